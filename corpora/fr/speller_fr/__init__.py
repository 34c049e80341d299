"""French for speller. Use it as `--prior fr`."""
