"""German for speller. Use it as `--prior de`."""
