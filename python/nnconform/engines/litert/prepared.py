"""A model on its way to any engine that reads TFLite files."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeAlias

from nnconform.driver import Array, Execution, Model, Prepared

from .net import Net
from .translate import translate

Run: TypeAlias = Callable[[list[Array]], Sequence[Array]]


def _as_executed(model: Model, execution: Execution) -> Model:
    """The model with the shapes of this execution's inputs, and without those left out."""
    graph = model.main
    operands = list(graph.operands)
    for index, value in zip(graph.inputs, execution.inputs, strict=True):
        if value is None:
            operands[index] = replace(operands[index], lifetime="omitted")
        else:
            operands[index] = replace(operands[index], shape=value.shape)
    inputs = tuple(index for index in graph.inputs if operands[index].lifetime == "input")
    main = replace(graph, operands=tuple(operands), inputs=inputs)
    return replace(model, graphs=(main, *model.graphs[1:]))


class PreparedModel(Prepared):
    """Loaded at once if the inputs' shapes are known, and again whenever they are others."""

    def __init__(self, load: Callable[[list[Net]], Run], model: Model) -> None:
        self._load = load
        self._model = model
        nets = translate(model)
        self._shapes = [model.main.operands[index].shape for index in model.main.inputs]
        known = all(shape is not None and None not in shape for shape in self._shapes)
        self._run = load(nets) if known else None

    def execute(self, execution: Execution) -> Sequence[Array]:
        shapes = [None if value is None else value.shape for value in execution.inputs]
        if self._run is None or shapes != self._shapes:
            self._run = self._load(translate(_as_executed(self._model, execution)))
            self._shapes = list(shapes)
        return self._run([value for value in execution.inputs if value is not None])
