"""Walks a model's graphs, and hands each operation to its translation."""

from nnconform.driver import Graph, Model, Unsupported
from nnconform.engines.common import OperandView, OperationView, needed_operations

from .families import TRANSLATIONS
from .net import Element, Net, Tensor
from .node import Node


class _GraphTranslator:
    def __init__(self, model: Model, graph: Graph, nets: list[Net]) -> None:
        self._model = model
        self._graph = graph
        self._nets = nets
        self._tensors: dict[int, Tensor] = {}
        self.net = Net()
        nets.append(self.net)

    def tensor(self, operand: OperandView) -> Tensor:
        if operand.index not in self._tensors:
            self._tensors[operand.index] = self.net.constant(operand.array(), Element.of(operand))
        return self._tensors[operand.index]

    def subgraph(self, operand: OperandView, is_loop_body: bool = False) -> int:
        assert operand.graph is not None
        position = len(self._nets)
        net = _GraphTranslator(self._model, self._model.graphs[operand.graph], self._nets).run()
        if is_loop_body:
            # LiteRT's body gives back every value, even those that it only reads.
            net.outputs += net.inputs[len(net.outputs) :]
        return position

    def run(self) -> Net:
        net = self.net
        for index in self._graph.inputs:
            operand = self._graph.operands[index]
            self._tensors[index] = net.tensor(Element.of(operand), operand.shape)
            net.inputs.append(self._tensors[index])
        for view in needed_operations(self._graph):
            try:
                self._add(view)
            except Unsupported as error:
                raise Unsupported(f"{view.name}: {error}") from error
        for index in self._graph.outputs:
            tensor = self._tensors[index]
            is_taken = tensor in net.inputs or tensor in net.outputs or tensor.data is not None
            net.outputs.append(net.copy(tensor) if is_taken else tensor)
        return net

    def _add(self, view: OperationView) -> None:
        if view.name not in TRANSLATIONS:
            raise Unsupported("LiteRT has no such operator")
        known = len(self.net.tensors)
        given = TRANSLATIONS[view.name](self.net, Node(view, self))
        results = [given] if isinstance(given, Tensor) else given
        for position, output in enumerate(view.outputs):
            tensor = self.net.convert(results[position], Element.of(output))
            if tensor.index >= known and output.shape is not None:
                tensor.shape = output.shape
            self._tensors[output.index] = tensor


def translate(model: Model) -> list[Net]:
    """The subgraphs of the LiteRT model, with the main one first."""
    nets: list[Net] = []
    _GraphTranslator(model, model.main, nets).run()
    return nets
