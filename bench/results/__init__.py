"""Measures what docs/results/ reports, and writes those pages."""
