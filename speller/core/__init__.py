"""What every model stands on: its file, its hash tables, and the C records."""
