"""Reads a .tflite file as a model of NNAPI. docs/reference/tflite.md describes the mapping."""
