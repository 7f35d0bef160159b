"""What all engines that read ONNX files share. NNAPI's models are translated for them."""

import threading
from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypeAlias

from nnconform.driver import (
    Array,
    Driver,
    Execute,
    Execution,
    Model,
    Options,
    Prepared,
    StartError,
    Unsupported,
)
from nnconform.engines.onnxruntime import TRANSLATIONS, Builder, Translation
from nnconform.engines.onnxruntime.nodes import Scope
from nnconform.engines.onnxruntime.protos import infer_shapes, model_proto, model_text

# Takes the inputs, and the seconds after which a loop must end, if there is such a limit.
Run: TypeAlias = Callable[[Sequence[Array], float | None], Sequence[Array]]


class OnnxEngine(Driver):
    op_sets = ("nnapi", "onnx")
    # What an engine says of a translation tells nothing of an invalid NNAPI model.
    validated_op_sets: tuple[str, ...] = ("onnx",)
    onnx_file = True
    # Engines choose some kernels only when they see the inputs.
    declines_late = True
    two_models = True
    lowered_op_sets = ("nnapi",)

    def __init__(
        self, options: Options, translations: Mapping[str, Translation] = TRANSLATIONS
    ) -> None:
        self._translations = translations
        self._dump = options.text("dump", "")
        if self._dump and (Path(self._dump).is_dir() or not Path(self._dump).parent.is_dir()):
            raise StartError(f"option 'dump' is '{self._dump}', must be a file in a folder")

    @abstractmethod
    def load(self, file: bytes) -> Run:
        """Hands the bytes of a .onnx file to the engine."""

    def prepare(self, model: Model) -> Prepared | Execute:
        if model.onnx_file is None:
            return _TranslatedModel(self._load_translated, model)
        run = self._dump_and_load(model.onnx_file)
        count = len(model.main.inputs)
        return lambda execution: run([execution.input(i) for i in range(count)], None)

    def _dump_and_load(self, file: bytes) -> Run:
        if self._dump:
            Path(self._dump).write_bytes(file)
        return self.load(file)

    def lower(self, model: Model) -> str:
        return model_text(self._translate(model))

    def _translate(self, model: Model) -> Scope:
        builder = Builder(model, self._translations, infer_shapes)
        main = model.main
        fed = [index for index in main.inputs if main.operands[index].lifetime == "input"]
        return builder.graph(
            [(main.operands[index].dtype, main.operands[index].shape) for index in fed],
            lambda *values: builder.call(main, dict(zip(fed, values, strict=True))),
        )

    def _load_translated(self, model: Model) -> Run:
        scope = self._translate(model)
        run = self._dump_and_load(model_proto(scope).SerializeToString())
        loops = any(node.operator == "Loop" for node in scope.all_nodes())
        return lambda inputs, seconds: run(inputs, seconds if loops else None)


class _TranslatedModel(Prepared):
    """An optional input that an execution leaves out changes the graph, which is loaded anew."""

    def __init__(self, load: Callable[[Model], Run], model: Model) -> None:
        self._load = load
        self._model = model
        self._lock = threading.Lock()
        self._runs: dict[frozenset[int], Run] = {}
        try:
            self._runs[frozenset()] = load(model)
        except Unsupported:
            raise
        except Exception:
            # An input of unknown shape may only hold the place of one that is always left out,
            # and then need not fit the graph. If it is given, the execution meets this error again.
            shapes = [model.main.operands[index].shape for index in model.main.inputs]
            if all(shape is not None and None not in shape for shape in shapes):
                raise

    def execute(self, execution: Execution) -> Sequence[Array]:
        given = zip(self._model.main.inputs, execution.inputs, strict=True)
        absent = frozenset(index for index, value in given if value is None)
        with self._lock:
            if absent not in self._runs:
                self._runs[absent] = self._load(self._without(absent))
        inputs = [value for value in execution.inputs if value is not None]
        return self._runs[absent](inputs, execution.loop_timeout)

    def release(self) -> None:
        self._runs.clear()

    def _without(self, absent: frozenset[int]) -> Model:
        main, *others = self._model.graphs
        operands = tuple(
            replace(operand, lifetime="omitted") if index in absent else operand
            for index, operand in enumerate(main.operands)
        )
        return replace(self._model, graphs=(replace(main, operands=operands), *others))
