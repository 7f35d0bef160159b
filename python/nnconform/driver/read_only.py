"""Finds out whether a driver wrote to its inputs or to the model's constants."""

from .elements import Array
from .interface import Execution
from .model import Model
from .wire import Header


class ReadOnlyData:
    """Copies of the arrays. They stay writable, since some engines take no others."""

    def __init__(self, model: Model) -> None:
        self._watched: list[tuple[str, Array, bytes]] = []
        for number, graph in enumerate(model.graphs):
            for index, operand in enumerate(graph.operands):
                self._watch(f"constant operand {index} of graph {number}", operand.data)

    def watch_inputs(self, execution: Execution) -> None:
        for position, array in enumerate(execution.inputs):
            self._watch(f"input {position}", array)

    def report(self) -> Header:
        """What a reply says of them."""
        for name, array, copy in self._watched:
            if array.tobytes() != copy:
                return {"modified": name}
        return {}

    def _watch(self, name: str, array: Array | None) -> None:
        if array is not None:
            self._watched.append((name, array, array.tobytes()))
