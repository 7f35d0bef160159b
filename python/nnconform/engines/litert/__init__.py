"""The driver for LiteRT (PyPI's ai-edge-litert), formerly TensorFlow Lite."""
