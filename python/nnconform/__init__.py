"""The Python side of nnconform.

`generator` compiles the specs, `driver` serves the protocol, and `engines` holds the adapters.
"""
