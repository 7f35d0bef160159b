"""Turns Android's .mod.py test specs into cases, for `nnconform import`.

A spec calls the classes in operands.py, models.py, examples.py and variations/, whose names and
arguments are Android's. Once it has run, each example becomes a `Graph`, each variation makes
another `Graph` of that, and case.py writes them.
"""
