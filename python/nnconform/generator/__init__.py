"""Turns operation specs into validation tables, kernel arguments, tests and docs."""

__version__ = "0.1.0"
