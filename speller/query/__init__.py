"""Search queries: the likeliest whole query, and completion."""
