"""Shows an experiment's records: as tables for a terminal, and with plots in one HTML page."""
