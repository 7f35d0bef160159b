"""Runs the Python functions that specs name as their `oracle`. See docs/oracles.md."""
