"""Fitting and measuring the neural prior."""
