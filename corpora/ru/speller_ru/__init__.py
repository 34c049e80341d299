"""Russian for speller. Use it as `--prior ru`."""
