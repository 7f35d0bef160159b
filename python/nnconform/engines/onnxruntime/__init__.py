"""The ONNX Runtime driver. Give `serve` further translations to run operations of your own:

    def gelu(b: Builder, op: OperationView) -> Value:
        return b.node("Gelu", b.real(op.input(0)))

    serve({"GELU": gelu})

A translation returns a value for each output. `Builder.stored` brings each to its operand's type.
"""

from collections.abc import Mapping

from nnconform import driver
from nnconform.engines.backend.telemetry import turn_telemetry_off
from nnconform.engines.common import OperandView, OperationView

from .builder import Builder, Translation
from .families import TRANSLATIONS
from .nodes import OPSET, Value

__all__ = [
    "OPSET",
    "TRANSLATIONS",
    "Builder",
    "OperandView",
    "OperationView",
    "Translation",
    "Value",
    "serve",
]


def serve(translations: Mapping[str, Translation] | None = None, name: str = "onnxruntime") -> None:
    """Runs the driver, with `translations` added to the built-in ones or replacing them."""

    def open_driver(options: driver.Options) -> driver.Driver:
        turn_telemetry_off()
        # Only this import needs the engine, so that its absence is a reply and not a crash.
        with driver.needs_packages("onnxruntime", "onnx"):
            from .runtime import OnnxRuntimeDriver
        return OnnxRuntimeDriver(options, {**TRANSLATIONS, **(translations or {})}, name)

    driver.serve(open_driver)
