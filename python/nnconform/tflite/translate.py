"""Walks the file's operators: folds each, maps it, or keeps it under its own name."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from nnconform.engines.litert.net import FLOAT32

from .builder import BrokenRuleError, Builder, Mapping, Validate, filled
from .errors import InvalidError, NoMappingError
from .file import File, Operator
from .folding import fold
from .graph import OUT_OF_SCOPE, Graph, Operation, Value, is_quantized, omitted
from .mappings import CUSTOM_MAPPINGS, MAPPINGS, ON_REAL_NUMBERS
from .node import Node
from .tensors import MOST_ELEMENTS, Tensor

_DOMAIN = "tflite"
_GLUE = ("DEQUANTIZE", "QUANTIZE", "RESHAPE", "TILE")


def _results(mapping: Mapping, builder: Builder, node: Node) -> list[Value]:
    given = mapping(builder, node)
    return [given] if isinstance(given, Value) else list(given)


def _in_float(mapping: Mapping, builder: Builder, node: Node) -> list[Value]:
    inputs = [
        builder.as_float(value) if value and is_quantized(value.element) else value
        for value in node.inputs
    ]
    floats = replace(node, inputs=inputs, outputs=[replace(node.outputs[0], element=FLOAT32)])
    return [builder.emit("QUANTIZE", _results(mapping, builder, floats)[0], gives=node.element)]


def _map(mapping: Mapping, builder: Builder, node: Node) -> list[Value]:
    try:
        return _results(mapping, builder, node)
    except NoMappingError as error:
        if node.op not in ON_REAL_NUMBERS or not is_quantized(node.element):
            raise
        builder.operations.clear()
        builder.remarks[:] = [f"are computed in float32 and then quantized, since {error}"]
        return _in_float(mapping, builder, node)


def _contradicts(tensor: Tensor, value: Value) -> bool:
    """A tensor that declares no extents may have any."""
    found = value.shape or (1,)
    return len(tensor.shape) > len(tensor.open_axes) and (
        len(tensor.shape) != len(found)
        or any(n != found[i] for i, n in enumerate(tensor.shape) if i not in tensor.open_axes)
    )


def _input(tensor: Tensor, extents: dict[str, int]) -> Value:
    axes = range(len(tensor.shape))
    symbols = [f"{tensor.name}.{axis}" if axis in tensor.open_axes else "" for axis in axes]
    shape = tuple(extents.get(symbols[axis], tensor.shape[axis]) for axis in axes)
    # Any model takes a batch of 1, but not every image of one pixel.
    is_sure = shape == tensor.shape and not any(symbols[1:] or symbols)
    return Value(tensor.element, shape, is_guessed=not is_sure, symbols=symbols)


class _Translator:
    def __init__(self, file: File, validate: Validate) -> None:
        self._file = file
        self._validate = validate
        self._graph = Graph()
        self._values: dict[Tensor, Value] = {}
        self._readers = Counter(tensor for each in file.operators for tensor in each.inputs)
        self._remarks: Counter[tuple[str, str]] = Counter()

    def run(self, extents: dict[str, int]) -> tuple[Graph, list[str]]:
        for tensor in self._file.inputs:
            self._graph.inputs.append(_input(tensor, extents))
            self._define(tensor, self._graph.inputs[-1])
        for position, operator in enumerate(self._file.operators):
            name = operator.outputs[0].name if operator.outputs else f"operator#{position}"
            try:
                self._add(operator, name)
            except InvalidError as error:
                raise InvalidError(f"node '{name}' ({operator.name}): {error}") from error
        for tensor in self._file.outputs:
            self._add_output(tensor)
        return self._graph, self._notes()

    def _define(self, tensor: Tensor, value: Value) -> None:
        if tensor in self._values:
            raise InvalidError(f"'{tensor.name}' already has a value")
        value.name = tensor.name
        if value.shape == (1,) and not tensor.shape and value.data is None:
            value.shape = ()
        self._values[tensor] = value

    def _value(self, tensor: Tensor) -> Value:
        if tensor in self._values:
            return self._values[tensor]
        value = Value(tensor.element, tensor.shape, tensor.data)
        if tensor.is_variable:
            # A second reader would see what the first one left in it.
            is_fresh = self._readers[tensor] == 1 and tensor not in self._file.outputs
            if is_fresh and value.is_in_scope and value.size <= MOST_ELEMENTS:
                value = filled(tensor.shape, tensor.element.zero_point, tensor.element)
            else:
                value = Value(OUT_OF_SCOPE, tensor.shape)
        elif value.size == 0:
            value.data = np.empty(0, tensor.element.dtype) if value.rank == 1 else None
        elif tensor.data is None:
            raise InvalidError(f"'{tensor.name}' is no input or constant, and is not yet written")
        self._define(tensor, value)
        return value

    def _add(self, operator: Operator, name: str) -> None:
        inputs = [self._value(tensor) if tensor else None for tensor in operator.inputs]
        node = Node(operator.name, inputs, operator.outputs, operator.options)
        if written := next((t for t in node.outputs if t.data is not None), None):
            raise InvalidError(f"it writes the constant '{written.name}'")
        is_guessed = any(value.is_guessed for value in inputs if value)
        builder = Builder(self._validate)
        try:
            results = self._convert(node, operator.is_custom, builder)
        except (InvalidError, NoMappingError) as error:
            if isinstance(error, NoMappingError) or is_guessed:
                doubt = "" if isinstance(error, NoMappingError) else " with these extents"
                if str(error):
                    self._remarks[node.op, f"are not mapped, since {error}{doubt}"] += 1
                return self._keep(operator, name, is_guessed)
            if not isinstance(error, BrokenRuleError):
                raise
            self._append(builder.operations, name, builder.operations[-1])
            return self._keep(operator, f"{name}/{node.op}", is_guessed=True, is_inserted=True)
        self._remarks.update((node.op, remark) for remark in builder.remarks)
        for tensor, value in zip(node.outputs, results, strict=True):
            value.is_guessed = is_guessed
            if not is_guessed and _contradicts(tensor, value):
                self._show_contradiction(tensor, value)
            self._define(tensor, value)
        if operations := builder.operations:
            writer = next(each for each in operations if results[0] in each.outputs)
            main = next((each for each in (writer, *operations) if each.op not in _GLUE), writer)
            main.outputs[0].name = main.outputs[0].name or name  # A result goes by this name.
            self._append(operations, name, main)
        return None

    def _convert(self, node: Node, is_custom: bool, builder: Builder) -> list[Value]:
        mapping = (CUSTOM_MAPPINGS if is_custom else MAPPINGS).get(node.op)
        results = fold(node) if node.outputs and not is_custom else None
        if results is None and not mapping:
            raise NoMappingError
        if results is None and mapping and node.outputs:
            results = _map(mapping, builder, node)
        if not results or len(results) != len(node.outputs):
            raise InvalidError(f"it has {len(node.outputs)} output(s), which is not what it gives")
        return results

    def _show_contradiction(self, tensor: Tensor, value: Value) -> None:
        if value.data is not None or 0 in tensor.shape:
            found = list(value.shape)
            raise InvalidError(
                f"'{tensor.name}' has the shape {list(tensor.shape)}, must be {found}"
            )
        value.shape, value.is_guessed = tensor.shape, True  # The validator then says why.

    def _append(self, operations: Sequence[Operation], name: str, main: Operation | None) -> None:
        seen: Counter[str] = Counter()
        for each in operations:
            each.is_inserted = each is not main
            seen[each.op] += each.is_inserted
            suffix = each.op if seen[each.op] == 1 else f"{each.op}_{seen[each.op]}"
            each.name = f"{name}/{suffix}" if each.is_inserted else name
            for role, values in (("input", each.inputs), ("output", each.outputs)):
                for position, value in enumerate(values):
                    if not value.name and value.form != "omitted":
                        value.name = f"{each.name}/{role}_{position}"
        self._graph.operations += operations

    def _keep(
        self, operator: Operator, name: str, is_guessed: bool, is_inserted: bool = False
    ) -> None:
        inputs = [self._value(each) if each else omitted(FLOAT32) for each in operator.inputs]
        # A result that is declared like an input most likely has that input's open extents.
        alike = {(t.shape, t.open_axes): self._value(t).shape for t in operator.inputs[::-1] if t}
        outputs = []
        for tensor in operator.outputs:
            shape = alike.get((tensor.shape, tensor.open_axes), tensor.shape)
            is_open = bool(tensor.open_axes) or not tensor.shape
            outputs.append(Value(tensor.element, shape, is_guessed=is_guessed or is_open))
            self._define(tensor, outputs[-1])
        self._graph.operations.append(
            Operation(operator.name, inputs, outputs, name, is_inserted, _DOMAIN)
        )

    def _add_output(self, tensor: Tensor) -> None:
        """NNAPI wants each output written by an operation, and listed once."""
        try:
            value = self._value(tensor)
        except InvalidError as error:
            raise InvalidError(f"no node writes the output '{tensor.name}'") from error
        graph = self._graph
        is_written = value.data is None and value not in graph.inputs and not tensor.is_variable
        if not is_written or value in graph.outputs:
            copy = replace(value, data=None)
            graph.operations.append(
                Operation(
                    "CAST",
                    [value],
                    [copy],
                    f"{tensor.name}/CAST",
                    is_inserted=True,
                    domain=_DOMAIN if value.element.scales[1:] else "",
                )
            )
            value = copy
        graph.outputs.append(value)

    def _notes(self) -> list[str]:
        notes = [f"{count} {op} node(s) {remark}" for (op, remark), count in self._remarks.items()]
        notes += [
            f"input '{value.name}' has open extents, and is read as {list(value.shape)}"
            for value in self._graph.inputs
            if any(value.symbols)
        ]
        if any(tensor.is_narrowed and value.data is None for tensor, value in self._values.items()):
            notes.append("int64 tensors are read as int32, since NNAPI has no wider integers")
        if self._file.other_graphs:
            notes.append(f"{self._file.other_graphs} graph(s) after the first are not read")
        return notes


def translate(file: File, extents: dict[str, int], validate: Validate) -> tuple[Graph, list[str]]:
    """The graph, and a sentence for each way in which it falls short of the file."""
    return _Translator(file, validate).run(extents)
