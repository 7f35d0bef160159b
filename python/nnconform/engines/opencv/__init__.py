"""The driver for OpenCV."""
