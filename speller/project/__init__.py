"""Checks the files of a project: its settings, which files to read, and the pipeline."""
