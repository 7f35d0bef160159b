"""Loads translated models into ONNX Runtime's sessions and runs them."""

import threading
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import onnxruntime
from onnxruntime.capi import onnxruntime_pybind11_state as status

from nnconform.driver import (
    Array,
    Driver,
    Execution,
    Model,
    Options,
    Prepared,
    StartError,
    Unsupported,
)

from .builder import Builder, Translation
from .nodes import Nodes, Scope
from .protos import infer_shapes, model_proto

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
# The engine has no status of its own for this.
_NEEDS_FALLBACK = "fallback to CPU EP has been explicitly disabled"


def _find_provider(name: str) -> str:
    available: list[str] = onnxruntime.get_available_providers()
    for provider in available:
        if name.lower() in (provider.lower(), provider.removesuffix(_SUFFIX).lower()):
            return provider
    names = ", ".join(provider.removesuffix(_SUFFIX) for provider in available)
    raise StartError(f"provider '{name}' is not in this build of ONNX Runtime, which has: {names}")


class OnnxRuntimeDriver(Driver):
    concurrent = True

    def __init__(
        self, options: Options, translations: Mapping[str, Translation], name: str
    ) -> None:
        self.name = name
        self.version = onnxruntime.__version__
        self._translations = translations
        self._provider = _find_provider(options.text("provider", _CPU))
        self._provider_options = options.with_prefix("provider.")
        self._level = _LEVELS[options.choice("optimization", _LEVELS, "all")]
        self._disabled = [name for name in options.text("disable", "").split(",") if name]
        self._threads = options.integer("threads", 1, minimum=1, maximum=1024)
        self._config = options.with_prefix("config.")
        self._dump = options.text("dump", "")
        if self._provider == _CPU and self._provider_options:
            raise StartError("the CPU provider takes no 'provider.' options")
        if _NO_FALLBACK in self._config:
            raise StartError(f"'{_NO_FALLBACK}' follows from the provider, and cannot be set")
        if self._dump and (Path(self._dump).is_dir() or not Path(self._dump).parent.is_dir()):
            raise StartError(f"option 'dump' is '{self._dump}', must be a file in a folder")
        self._check_provider_starts()

    def prepare(self, model: Model) -> Prepared:
        return _PreparedModel(self, model)

    def load(self, model: Model) -> "_Session":
        builder = Builder(model, self._translations, infer_shapes)
        main = model.main
        fed = [index for index in main.inputs if main.operands[index].lifetime == "input"]
        scope = builder.graph(
            [(main.operands[index].dtype, main.operands[index].shape) for index in fed],
            lambda *values: builder.call(main, dict(zip(fed, values, strict=True))),
        )
        serialized = model_proto(scope).SerializeToString()
        if self._dump:
            Path(self._dump).write_bytes(serialized)
        try:
            return _Session(self._open(serialized, alone=self._provider != _CPU), scope)
        except status.NotImplemented as error:
            raise Unsupported(str(error)) from error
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
    def __init__(self, session: onnxruntime.InferenceSession, scope: Scope) -> None:
        self._session = session
        self._input_names = [value.name for value in scope.inputs]
        self._loops = any(node.operator == "Loop" for node in scope.all_nodes())

    def run(self, inputs: Sequence[Array], loop_timeout: float) -> Sequence[Array]:
        feeds = dict(zip(self._input_names, inputs, strict=True))
        settings = onnxruntime.RunOptions()
        settings.log_severity_level = _FATAL_ONLY
        timer = threading.Timer(loop_timeout, setattr, (settings, "terminate", True))
        if self._loops:
            timer.start()
        try:
            return list(self._session.run(None, feeds, settings))
        except status.Fail as error:
            if settings.terminate:
                raise TimeoutError(f"a loop outlasted its {loop_timeout:g} seconds") from error
            raise
        finally:
            timer.cancel()


class _PreparedModel(Prepared):
    """An optional input that an execution leaves out changes the graph, which is loaded anew."""

    def __init__(self, driver: OnnxRuntimeDriver, model: Model) -> None:
        self._driver = driver
        self._model = model
        self._lock = threading.Lock()
        self._sessions: dict[frozenset[int], _Session] = {}
        try:
            self._sessions[frozenset()] = driver.load(model)
        except status.Fail:
            # An input of unknown shape may only hold the place of one that is always left out,
            # and then need not fit the graph. If it is given, the execution meets this error again.
            shapes = [model.main.operands[index].shape for index in model.main.inputs]
            if all(shape is not None and None not in shape for shape in shapes):
                raise

    def execute(self, execution: Execution) -> Sequence[Array]:
        given = zip(self._model.main.inputs, execution.inputs, strict=True)
        absent = frozenset(index for index, value in given if value is None)
        with self._lock:
            if absent not in self._sessions:
                self._sessions[absent] = self._driver.load(self._without(absent))
        inputs = [value for value in execution.inputs if value is not None]
        return self._sessions[absent].run(inputs, execution.loop_timeout)

    def release(self) -> None:
        self._sessions.clear()

    def _without(self, absent: frozenset[int]) -> Model:
        main, *others = self._model.graphs
        operands = tuple(
            replace(operand, lifetime="omitted") if index in absent else operand
            for index, operand in enumerate(main.operands)
        )
        return replace(self._model, graphs=(replace(main, operands=operands), *others))
