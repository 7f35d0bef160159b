"""The Python side of nnconform.

    y = nnconform.reference("Conv", x, w, strides=[2, 2], opset="onnx")
    nnconform.assert_conforms(my_conv(x, w), "Conv", x, w, strides=[2, 2], opset="onnx")

Those come from `library`. `generator` compiles the specs, `driver` serves the protocol, and
`engines` holds the adapters.
"""

__all__ = [
    "Case",
    "Conformance",
    "Diagnostic",
    "InvalidCall",
    "ModelCheck",
    "ModelError",
    "NodeResult",
    "Output",
    "Quantized",
    "Undecided",
    "Validation",
    "assert_conforms",
    "cases",
    "check",
    "compare",
    "load_ops",
    "parametrize",
    "reference",
    "validate",
]

# The generator and every driver import this package, and must not pay for NumPy or the extension.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from .library import (
        Case,
        Conformance,
        Diagnostic,
        InvalidCall,
        ModelCheck,
        ModelError,
        NodeResult,
        Output,
        Quantized,
        Undecided,
        Validation,
        assert_conforms,
        cases,
        check,
        compare,
        load_ops,
        parametrize,
        reference,
        validate,
    )
else:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'nnconform' has no attribute '{name}'")
        from . import library

        return getattr(library, name)

    def __dir__() -> list[str]:
        return [*globals(), *__all__]
