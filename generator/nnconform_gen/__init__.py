"""Turns operation specs into validation tables, kernel arguments, tests and docs."""
