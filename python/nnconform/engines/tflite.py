"""Runs NNAPI's suite on any engine that reads TFLite files.

def load(file: bytes) -> Run:
    network = my_engine.read(file)
    return lambda inputs: network.run(inputs)

serve_tflite(load, name="mine", version="1.0")
"""

from collections.abc import Callable, Sequence

from nnconform.driver import (
    Array,
    Driver,
    Model,
    Options,
    Prepared,
    Unsupported,
    needs_packages,
    serve,
)

Run = Callable[[list[Array]], Sequence[Array]]


def serve_tflite(load: Callable[[bytes], Run], *, name: str, version: str = "0") -> None:
    """`load` gets a .tflite file's bytes, and raises NotImplementedError for what it lacks."""

    def load_or_decline(file: bytes) -> Run:
        try:
            return load(file)
        except NotImplementedError as error:
            raise Unsupported(str(error) or "not implemented") from error

    class TfliteDriver(Driver):
        # A model with inputs of unknown shape reaches the engine only with its first inputs.
        declines_late = True
        lowered_op_sets = ("nnapi",)

        def __init__(self, options: Options) -> None:
            self.name, self.version = name, version
            with needs_packages("ai-edge-litert"):  # For the format's schema.
                from .litert.flatbuffer import serialize
                from .litert.prepared import PreparedModel
            self._prepare: Callable[[Model], Prepared] = lambda model: PreparedModel(
                lambda nets: load_or_decline(serialize(nets)), model
            )

        def prepare(self, model: Model) -> Prepared:
            return self._prepare(model)

        def lower(self, model: Model) -> str:
            from .litert.text import model_text

            return model_text(model)

    serve(TfliteDriver)
