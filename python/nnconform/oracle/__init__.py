"""Runs the Python functions that specs name as their `oracle`. See docs/reference/kernels.md."""
