"""Candidates, the argmax of P(w|c) · P(c|context), and the decision to act on it."""
