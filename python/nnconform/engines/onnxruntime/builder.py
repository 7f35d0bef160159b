"""Ties a model's operands to ONNX values, and runs the translations over a graph."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import TypeAlias

import numpy as np

from nnconform.driver import Graph, Model, Shape, Unsupported
from nnconform.engines.common import OperandView, OperationView, needed_operations

from .nodes import Dim, Nodes, Scope, Value

Translation: TypeAlias = Callable[["Builder", OperationView], Value | Sequence[Value]]
InferShapes: TypeAlias = Callable[[Scope, Mapping[Value, Shape]], dict[str, Shape]]


class Builder(Nodes):
    """Quantized operations take ONNX's QDQ form, which the engine fuses into integer kernels."""

    def __init__(
        self, model: Model, translations: Mapping[str, Translation], infer_shapes: InferShapes
    ) -> None:
        super().__init__()
        self._model = model
        self._translations = translations
        self._infer_shapes = infer_shapes
        self._values: dict[int, Value] = {}  # By operand, in the graph being translated.

    def raw(self, operand: OperandView) -> Value:
        """The operand as it is stored."""
        if operand.is_constant:
            return self.constant(operand.array())
        if operand.index not in self._values:
            operand.refuse("has no value")
        return self._values[operand.index]

    def real(self, operand: OperandView) -> Value:
        """The numbers that the operand stands for: float32 if it is quantized."""
        value = self.raw(operand)
        return self.dequantize(value, operand) if operand.is_quantized else value

    def wide(self, operand: OperandView) -> Value:
        """The same in float32, for a composition whose steps must not round to float16."""
        return self.real(operand).cast(np.float32)

    def like(self, operand: OperandView, target: OperandView) -> Value:
        """The operand as `target` would store it, for operations that only move data."""
        return self.requantize(self.raw(operand), operand, target)

    def requantize(self, value: Value, source: OperandView, target: OperandView) -> Value:
        same = (source.scale, source.zero_point) == (target.scale, target.zero_point)
        if same or not source.is_quantized:
            return value
        return self.stored(self.dequantize(value, source), target)

    def dequantize(self, codes: Value, operand: OperandView, axis: int | None = None) -> Value:
        """`axis` is where the channels are, if `codes` has been rearranged."""
        if not operand.is_quantized:
            return codes
        if channels := operand.channel_quant:
            return self.scaled(codes, channels.scales, axis=channels.dim if axis is None else axis)
        return self.scaled(codes, operand.scale, operand.zero_point)

    def scaled(
        self, codes: Value, scale: float | Sequence[float], zero_point: int = 0, axis: int = 0
    ) -> Value:
        scales = np.array(scale, np.float32)
        zeros = np.full(scales.shape, zero_point, codes.dtype)
        per_axis = {"axis": axis} if scales.ndim else {}
        return self.node("DequantizeLinear", codes, scales, zeros, result=np.float32, **per_axis)

    def stored(self, value: Value, operand: OperandView) -> Value:
        """Quantizes a float for a quantized operand, and otherwise casts."""
        if not operand.is_quantized or value.dtype.kind != "f":
            return value.cast(operand.dtype)
        scale = np.array(operand.scale, np.float32)
        zero = np.array(operand.zero_point, operand.dtype)
        return self.node("QuantizeLinear", value.cast(np.float32), scale, zero, result=zero.dtype)

    def indices(self, operand: OperandView) -> Value:
        """An integer tensor as the int64 that ONNX wants."""
        if operand.is_constant:
            return self.constant(operand.array(), np.int64)
        return self.raw(operand).cast(np.int64)

    def integer(self, operand: OperandView) -> Dim:
        return operand.as_int() if operand.is_constant else self.indices(operand).reshape(1)

    def integers(self, operand: OperandView) -> Sequence[Dim]:
        if operand.is_constant:
            return operand.as_ints()
        flat = self.indices(operand).reshape(-1)
        return [flat.slice(0, i, i + 1) for i in range(math.prod(operand.extents))]

    def extent(self, operand: OperandView, axis: int) -> Dim:
        known = operand.shape[axis] if operand.shape else None
        if known is not None:
            return known
        return self.node("Gather", self.node("Shape", self.raw(operand)), [axis])

    def extents(self, operand: OperandView) -> list[Dim]:
        return [self.extent(operand, axis) for axis in range(operand.rank)]

    def subgraph(self, operand: OperandView) -> Graph:
        if operand.graph is None:
            operand.refuse("is not a subgraph")
        return self._model.graphs[operand.graph]

    def call(self, graph: Graph, arguments: Mapping[int, Value]) -> list[Value]:
        """Adds a graph's operations, given the values of its inputs by operand."""
        outer, self._values = self._values, dict(arguments)
        first_node = len(self.scope.nodes)
        for op in needed_operations(graph):
            self._complete_shapes(op, graph, first_node)
            self._translate(op)
        results = [self.raw(OperandView.of(graph, index, "an output")) for index in graph.outputs]
        self._values = outer
        return results

    def _translate(self, op: OperationView) -> None:
        if op.name not in self._translations:
            raise Unsupported(f"{op.name}: ONNX has no operator for it")
        try:
            results = self._translations[op.name](self, op)
        except Unsupported as error:
            raise Unsupported(f"{op.name}: {error}") from error
        values = [results] if isinstance(results, Value) else results
        if len(values) < len(op.outputs):
            raise ValueError(f"{op.name}'s translation gave {len(values)} of its outputs")
        # Trailing outputs may be left off an operation's list.
        for operand, value in zip(op.outputs, values, strict=False):
            self._values[operand.index] = self.stored(value, operand)

    def _complete_shapes(self, op: OperationView, graph: Graph, first_node: int) -> None:
        """Fills in what the model leaves unknown about results that `op` reads."""
        open_positions = [
            position
            for position, operand in enumerate(op.inputs)
            if operand.lifetime in ("temporary", "output")
            and (operand.shape is None or None in operand.shape)
        ]
        if not open_positions:
            return
        shapes = {value: graph.operands[index].shape for index, value in self._values.items()}
        sources = (self._values[index] for index in graph.inputs if index in self._values)
        inputs = {value: shapes.pop(value) for value in dict.fromkeys(sources)}
        so_far = Scope(inputs, self.scope.constants, self.scope.nodes[first_node:])
        inferred = self._infer_shapes(so_far, shapes)
        for position in open_positions:
            operand = op.inputs[position]
            shape = inferred.get(self.raw(operand).name, operand.shape)
            op.inputs[position] = replace(operand, shape=shape)
