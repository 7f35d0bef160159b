"""An engine behind ONNX's back-end API: `prepare(model, device).run(inputs)`."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any
from unittest import SkipTest

import onnx

from nnconform.driver import Array, Options, StartError, Unsupported

from .engine import OnnxEngine, Run


@contextmanager
def _not_implemented() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        # ONNX's own test runner has back ends raise a SkipTest, and ONNX Runtime's has a class.
        declined = isinstance(error, NotImplementedError | SkipTest)
        if declined or type(error).__name__ == "NotImplemented":
            raise Unsupported(str(error) or "not implemented") from error
        raise


class BackendDriver(OnnxEngine):
    def __init__(self, options: Options, backend: Any, name: str) -> None:
        super().__init__(options)
        if not callable(getattr(backend, "prepare", None)):
            raise StartError(f"'{name}' has no function prepare(model, device)")
        self._backend = backend
        self._device = options.text("device", "CPU")
        self._keywords = options.with_prefix("prepare.")
        self.name = name
        self.version = str(getattr(backend, "__version__", self.version))
        self.concurrent = getattr(backend, "concurrent", False) is True
        if getattr(backend, "validates", True) is False:
            self.validated_op_sets = ()
        if hasattr(backend, "supports_device") and not backend.supports_device(self._device):
            raise StartError(f"'{name}' does not support the device '{self._device}'")

    def load(self, file: bytes) -> Run:
        model = onnx.load_from_string(file)
        is_compatible = getattr(self._backend, "is_compatible", None)
        with _not_implemented():
            if is_compatible and not is_compatible(model, self._device):
                raise Unsupported("the back end says that it is not compatible with the model")
            prepared = self._backend.prepare(model, self._device, **self._keywords)

        def run(inputs: Sequence[Array], loop_timeout: float | None) -> Sequence[Array]:
            with _not_implemented():
                outputs: Sequence[Array] = prepared.run(list(inputs))
            return outputs

        return run
