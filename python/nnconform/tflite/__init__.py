"""Reads a .tflite file as a model of NNAPI. docs/tflite.md describes the mapping."""
