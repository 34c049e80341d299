"""The C records and constants that compiled modules share.

records.pxd defines them for Cython, and records.pyi describes them to type checkers.
"""
