"""The driver for the evaluator of the onnx package."""
