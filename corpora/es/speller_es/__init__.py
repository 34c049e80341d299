"""Spanish for speller. Use it as `--prior es`."""
