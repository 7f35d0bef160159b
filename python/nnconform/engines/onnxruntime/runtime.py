"""Loads ONNX files into ONNX Runtime's sessions and runs them."""

import threading
from collections.abc import Mapping, Sequence

import numpy as np
import onnxruntime
from onnxruntime.capi import onnxruntime_pybind11_state as status

from nnconform.driver import Array, Options, StartError, Unsupported
from nnconform.engines.backend.declining import declining
from nnconform.engines.backend.engine import OnnxEngine, Run

from .builder import Translation
from .nodes import Nodes
from .protos import model_proto
from .values import from_engine, to_engine

_SUFFIX = "ExecutionProvider"
_CPU = "CPU" + _SUFFIX
_LEVELS = {
    "none": onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL,
    "basic": onnxruntime.GraphOptimizationLevel.ORT_ENABLE_BASIC,
    "extended": onnxruntime.GraphOptimizationLevel.ORT_ENABLE_EXTENDED,
    "all": onnxruntime.GraphOptimizationLevel.ORT_ENABLE_ALL,
}
_FATAL_ONLY = 4  # Errors come as exceptions too.
_NO_FALLBACK = "session.disable_cpu_ep_fallback"
# The engine has no status of its own for these.
_NEEDS_FALLBACK = "fallback to CPU EP has been explicitly disabled"
_LACKS = (
    "NOT_IMPLEMENTED",
    "Current official support for domain",
    "not currently registered",
    "Only .* is supported",
)


def _find_provider(name: str) -> str:
    available: list[str] = onnxruntime.get_available_providers()
    for provider in available:
        if name.lower() in (provider.lower(), provider.removesuffix(_SUFFIX).lower()):
            return provider
    names = ", ".join(provider.removesuffix(_SUFFIX) for provider in available)
    raise StartError(f"provider '{name}' is not in this build of ONNX Runtime, which has: {names}")


class OnnxRuntimeDriver(OnnxEngine):
    concurrent = True

    def __init__(
        self, options: Options, translations: Mapping[str, Translation], name: str
    ) -> None:
        super().__init__(options, translations)
        self.name = name
        self.version = onnxruntime.__version__
        self._provider = _find_provider(options.text("provider", _CPU))
        self._provider_options = options.with_prefix("provider.")
        self._level = _LEVELS[options.choice("optimization", _LEVELS, "all")]
        self._disabled = [name for name in options.text("disable", "").split(",") if name]
        self._threads = options.integer("threads", 1, minimum=1, maximum=1024)
        self._config = options.with_prefix("config.")
        if self._provider == _CPU and self._provider_options:
            raise StartError("the CPU provider takes no 'provider.' options")
        if _NO_FALLBACK in self._config:
            raise StartError(f"'{_NO_FALLBACK}' follows from the provider, and cannot be set")
        self._check_provider_starts()

    def load(self, file: bytes) -> Run:
        try:
            with declining(*_LACKS):
                return _Session(self._open(file, alone=self._provider != _CPU)).run
        except status.Fail as error:
            if _NEEDS_FALLBACK in str(error):
                raise Unsupported(f"{self._provider} does not take every node") from error
            raise

    def _open(self, model: bytes, alone: bool) -> onnxruntime.InferenceSession:
        """With `alone`, no node may be left to the CPU provider."""
        settings = onnxruntime.SessionOptions()
        settings.graph_optimization_level = self._level
        settings.intra_op_num_threads = self._threads
        settings.inter_op_num_threads = 1
        settings.log_severity_level = _FATAL_ONLY
        for key, value in (self._config | ({_NO_FALLBACK: "1"} if alone else {})).items():
            settings.add_session_config_entry(key, value)
        providers = [(self._provider, self._provider_options)]
        return onnxruntime.InferenceSession(
            model, settings, providers, disabled_optimizers=self._disabled, enable_fallback=False
        )

    def _check_provider_starts(self) -> None:
        """A provider whose libraries or device are missing is dropped with only a warning."""
        copy = Nodes().graph([(np.float32, (1,))], lambda value: [value])
        try:
            started = self._open(model_proto(copy).SerializeToString(), alone=False).get_providers()
        except Exception as error:
            raise StartError(f"{self._provider} did not start: {error}") from error
        if self._provider not in started:
            raise StartError(f"{self._provider} did not start: check its libraries and device")


class _Session:
    def __init__(self, session: onnxruntime.InferenceSession) -> None:
        self._session = session
        self._input_names = [value.name for value in session.get_inputs()]

    def run(self, inputs: Sequence[Array], loop_timeout: float | None) -> Sequence[Array]:
        feeds = dict(zip(self._input_names, map(to_engine, inputs), strict=True))
        settings = onnxruntime.RunOptions()
        settings.log_severity_level = _FATAL_ONLY
        timer = threading.Timer(loop_timeout or 0, setattr, (settings, "terminate", True))
        if loop_timeout is not None:
            timer.start()
        try:
            with declining(*_LACKS):
                outputs = self._session.run_with_ort_values(None, feeds, settings)
        except Exception as error:
            if settings.terminate:
                raise TimeoutError(f"a loop outlasted its {loop_timeout:g} seconds") from error
            raise
        finally:
            timer.cancel()
        return [from_engine(output) for output in outputs]
