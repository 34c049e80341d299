"""Finds the words that a typed word might have been meant for."""
