"""Builds the package of each other language, from its recipe in corpora/."""
