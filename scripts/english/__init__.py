"""The steps that build the shipped models. build_models.py runs them."""
