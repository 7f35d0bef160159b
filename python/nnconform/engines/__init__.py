"""Drivers for engines that have a Python API. Each runs as `python -m` of its package."""
