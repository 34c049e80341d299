"""What users call: Speller and Prior."""
