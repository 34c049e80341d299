"""Words: finding them, telling them from what is not a word, and putting them back."""
