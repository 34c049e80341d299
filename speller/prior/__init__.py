"""P(c): which words there are, how likely each is, and how its neighbours change that."""
