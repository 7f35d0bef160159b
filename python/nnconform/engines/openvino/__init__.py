"""The driver for OpenVINO."""
