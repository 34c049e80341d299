"""Reads what users give to learn from: corpora, lists, pairs and ARPA models."""
