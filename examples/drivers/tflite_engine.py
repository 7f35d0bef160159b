"""A driver for an engine that reads TFLite files. LiteRT's interpreter stands for yours."""

from ai_edge_litert.interpreter import Interpreter

from nnconform.driver import Array
from nnconform.engines.tflite import Run, serve_tflite


def load(file: bytes) -> Run:
    interpreter = Interpreter(model_content=file)
    interpreter.allocate_tensors()

    def run(inputs: list[Array]) -> list[Array]:
        for details, value in zip(interpreter.get_input_details(), inputs, strict=True):
            interpreter.set_tensor(details["index"], value)
        interpreter.invoke()
        return [interpreter.get_tensor(each["index"]) for each in interpreter.get_output_details()]

    return run


serve_tflite(load, name="my-tflite-engine", version="1.0")
