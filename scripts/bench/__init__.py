"""The metrics, the peers' adapters, and the fetching of test data."""
