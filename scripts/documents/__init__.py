"""What the benchmark of documents checks the readers against."""
