"""The HTTP API and its page. Start at `app`."""
