"""Reads the main graph of a .tflite file with the schema that LiteRT ships."""

import mmap
import struct
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from ai_edge_litert import schema_py_generated as schema

from nnconform.driver import Array
from nnconform.engines.litert.flatbuffer import options_table

from .errors import InvalidError, UnreadableError
from .tensors import Tensor, read_tensor

_IDENTIFIER = b"TFL3"
_ABSENT = -1
_BUILTINS = {code: name for name, code in vars(schema.BuiltinOperator).items() if name.isupper()}
_TRUNCATED = "is truncated or damaged: a part of it lies outside the file"


@dataclass(frozen=True)
class Operator:
    name: str
    is_custom: bool
    inputs: Sequence[Tensor | None]
    outputs: Sequence[Tensor]
    options: Any  # An object of the schema, or the bytes of a custom operator.


@dataclass(frozen=True)
class File:
    operators: Sequence[Operator]
    inputs: Sequence[Tensor]
    outputs: Sequence[Tensor]
    other_graphs: int


class _WholeSlices(mmap.mmap):
    """FlatBuffers has no verifier in Python, and would take a string that is cut short."""

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice) and index.stop > len(self):
            raise IndexError(index.stop)
        return super().__getitem__(index)


def _map(path: Path) -> mmap.mmap:
    try:
        if not path.is_file():
            raise UnreadableError("is not a regular file")
        with path.open("rb") as stream:
            if stream.read(8)[4:] != _IDENTIFIER:
                raise UnreadableError("is not a .tflite file: it lacks the identifier TFL3")
            return _WholeSlices(stream.fileno(), 0, access=mmap.ACCESS_READ)
    except OSError as error:
        raise UnreadableError(error.strerror) from error


def _text(raw: bytes | None) -> str:
    return (raw or b"").decode(errors="replace")


def _pick(items: Sequence[Any] | None, index: int, what: str) -> Any:
    if items is None or not 0 <= index < len(items):
        raise InvalidError(f"it names {what} {index}, but the file has {len(items or ())}")
    return items[index]


class _Reader:
    def __init__(self, content: mmap.mmap) -> None:
        self._content = content
        try:
            self._model = schema.ModelT.InitFromPackedBuf(content, 0)
        except (IndexError, OverflowError, TypeError, ValueError, struct.error) as error:
            raise UnreadableError(_TRUNCATED) from error
        self._tensors: list[Tensor] = []

    def read(self) -> File:
        if not self._model.subgraphs:
            raise InvalidError("the model has no graph")
        main = self._model.subgraphs[0]
        self._read_tensors(main.tensors or [])
        operators = []
        for position, table in enumerate(main.operators or []):
            try:
                operators.append(self._operator(table))
            except InvalidError as error:
                raise InvalidError(f"operator {position}: {error}") from error
        try:
            inputs, outputs = self._listed(main.inputs), self._listed(main.outputs)
        except InvalidError as error:
            raise InvalidError(f"the list of inputs or outputs: {error}") from error
        return File(operators, inputs, outputs, len(self._model.subgraphs) - 1)

    def _read_tensors(self, tables: list[Any]) -> None:
        taken = set()
        for index, table in enumerate(tables):
            name = _text(table.name)
            if not name or name in taken:
                name = f"{name or 'tensor'}#{index}"
            taken.add(name)
            if table.externalBuffer:
                raise UnreadableError(f"tensor '{name}' is in another file, which is not supported")
            try:
                self._tensors.append(read_tensor(table, name, self._bytes(table.buffer)))
            except InvalidError as error:
                raise InvalidError(f"tensor '{name}': {error}") from error

    def _bytes(self, index: int) -> Array | None:
        if index == 0:
            return None
        buffer = _pick(self._model.buffers, index, "buffer")
        if buffer.offset <= 1:  # Larger models keep their data after the flatbuffer.
            return buffer.data if buffer.data is not None and len(buffer.data) else None
        if buffer.offset + buffer.size > len(self._content):
            raise UnreadableError(_TRUNCATED)
        return np.frombuffer(self._content, np.uint8, buffer.size, buffer.offset)

    def _listed(self, indices: Array | None, may_be_absent: bool = False) -> list[Any]:
        return [
            None if may_be_absent and index == _ABSENT else _pick(self._tensors, index, "tensor")
            for index in ([] if indices is None else indices.tolist())
        ]

    def _operator(self, table: Any) -> Operator:
        opcode = _pick(self._model.operatorCodes, table.opcodeIndex, "operator code")
        code = max(opcode.builtinCode, opcode.deprecatedBuiltinCode)
        inputs, outputs = self._listed(table.inputs, True), self._listed(table.outputs)
        if code == schema.BuiltinOperator.CUSTOM:
            raw = b"" if table.customOptions is None else table.customOptions.tobytes()
            return Operator(_text(opcode.customCode) or "CUSTOM", True, inputs, outputs, raw)
        name = _BUILTINS.get(code, f"BUILTIN_{code}")
        kind = getattr(schema, f"{options_table(name)}T", None)
        options = table.builtinOptions
        if kind and not isinstance(options, kind):
            options = kind()
        return Operator(name, False, inputs, outputs, options)


def read_file(path: Path) -> File:
    return _Reader(_map(path)).read()
