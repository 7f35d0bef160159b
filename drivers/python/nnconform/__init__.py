"""The Python side of nnconform: `driver` serves the protocol, and `engines` holds adapters."""
