"""ONNX Runtime's own back end, which appends the time of each call to a file."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

# Unbuffered, since some cases crash the engine.
_LOG = os.open(os.environ["NNCONFORM_ENGINE_TIMES"], os.O_WRONLY | os.O_APPEND)


@contextmanager
def _metered() -> Iterator[None]:
    start = time.perf_counter()
    try:
        yield
    finally:
        os.write(_LOG, b"%f\n" % (time.perf_counter() - start))


with _metered():
    import onnxruntime.backend


class _Prepared:
    def __init__(self, prepared: Any) -> None:
        self._prepared = prepared

    def run(self, inputs: list[Any]) -> Any:
        with _metered():
            return self._prepared.run(inputs)

    def __del__(self) -> None:
        with _metered():
            del self._prepared


def prepare(model: Any, device: str) -> _Prepared:
    with _metered():
        return _Prepared(onnxruntime.backend.prepare(model, device))
