"""Each module here has a function `report(bench: Bench) -> str`, which gives Markdown."""
