"""The C records and constants that compiled modules share.

records.pxd defines them for Cython, and the build writes records.pyi from it for type checkers.
"""
