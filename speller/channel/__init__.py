"""P(w|c): how likely someone who meant c is to type w."""
