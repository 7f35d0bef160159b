"""Writes subgraphs as a .tflite file."""

from typing import Any

import flatbuffers
import numpy as np
from ai_edge_litert import schema_py_generated as schema
from flatbuffers import flexbuffers

from .net import Net, Operator, Tensor

_SCHEMA_VERSION = 3
_BUFFER_ALIGNMENT = 16
_ABSENT = -1
_UNKNOWN = -1

# A kernel serves every version of its operator, but for these is not registered for version 1.
_LOWEST_VERSIONS = {"BROADCAST_TO": 2}

# An operator's options table is its name in CamelCase, but for these.
_OPTION_TABLES = {
    "AVERAGE_POOL_2D": "Pool2D",
    "BATCH_MATMUL": "BatchMatMul",
    "BIDIRECTIONAL_SEQUENCE_LSTM": "BidirectionalSequenceLSTM",
    "BIDIRECTIONAL_SEQUENCE_RNN": "BidirectionalSequenceRNN",
    "L2_NORMALIZATION": "L2Norm",
    "L2_POOL_2D": "Pool2D",
    "LSH_PROJECTION": "LSHProjection",
    "LSTM": "LSTM",
    "MAX_POOL_2D": "Pool2D",
    "MEAN": "Reducer",
    "MULTINOMIAL": "Random",
    "REDUCE_ALL": "Reducer",
    "REDUCE_ANY": "Reducer",
    "REDUCE_MAX": "Reducer",
    "REDUCE_MIN": "Reducer",
    "REDUCE_PROD": "Reducer",
    "RNN": "RNN",
    "SUM": "Reducer",
    "SVDF": "SVDF",
    "UNIDIRECTIONAL_SEQUENCE_LSTM": "UnidirectionalSequenceLSTM",
    "UNIDIRECTIONAL_SEQUENCE_RNN": "SequenceRNN",
}


def options_table(operator: str) -> str:
    """The name of a builtin operator's options in the schema."""
    return _OPTION_TABLES.get(operator, operator.title().replace("_", "")) + "Options"


class _AlignedBuffer:
    """The schema asks for an alignment that its generated Python does not give."""

    def __init__(self, data: bytes) -> None:
        self._data = data

    def Pack(self, builder: Any) -> Any:  # noqa: N802
        builder.Prep(_BUFFER_ALIGNMENT, len(self._data))
        vector = builder.CreateByteVector(self._data)
        schema.BufferStart(builder)
        schema.BufferAddData(builder, vector)
        return schema.BufferEnd(builder)


def _tensor(tensor: Tensor, buffers: list[Any]) -> Any:
    element = tensor.element
    signature = [_UNKNOWN if extent is None else extent for extent in tensor.shape or ()]
    shape = [abs(extent) for extent in signature]
    if tensor.inferred_shape is not None:
        shape = tensor.inferred_shape
        signature = [_UNKNOWN] * len(shape) if _UNKNOWN in signature else shape
    table = schema.TensorT(
        name=str(tensor.index),
        type=getattr(schema.TensorType, element.dtype.name.upper()),
        shape=shape,
        shapeSignature=signature if _UNKNOWN in signature else None,
        isVariable=tensor.is_variable,
    )
    if element.scales:
        table.quantization = schema.QuantizationParametersT(
            scale=np.array(element.scales, np.float32),
            zeroPoint=np.full(len(element.scales), element.zero_point, np.int64),
            quantizedDimension=element.channel_axis,
        )
    if tensor.data is not None:
        table.buffer = len(buffers)
        buffers.append(_AlignedBuffer(tensor.data.tobytes()))
    return table


def _is_builtin(name: str) -> bool:
    return hasattr(schema.BuiltinOperator, name)


def _operator(operator: Operator, opcodes: dict[str, int]) -> Any:
    table = schema.OperatorT(
        opcodeIndex=opcodes.setdefault(operator.name, len(opcodes)),
        inputs=[tensor.index if tensor else _ABSENT for tensor in operator.inputs],
        outputs=[tensor.index for tensor in operator.outputs],
        intermediates=[tensor.index for tensor in operator.intermediates] or None,
    )
    if not _is_builtin(operator.name):
        table.customOptions = np.frombuffer(flexbuffers.Dumps(operator.options), np.uint8)
    elif operator.options:
        kind = options_table(operator.name)
        table.builtinOptionsType = getattr(schema.BuiltinOptions, kind)
        table.builtinOptions = getattr(schema, f"{kind}T")(**operator.options)
    return table


def _opcode(name: str) -> Any:
    codes = schema.BuiltinOperator
    code = getattr(codes, name, codes.CUSTOM)
    return schema.OperatorCodeT(
        builtinCode=code,
        version=_LOWEST_VERSIONS.get(name, 1),
        deprecatedBuiltinCode=min(code, codes.PLACEHOLDER_FOR_GREATER_OP_CODES),
        customCode=None if _is_builtin(name) else name,
    )


def serialize(nets: list[Net]) -> bytes:
    buffers = [schema.BufferT()]  # The first stands for "no data".
    opcodes: dict[str, int] = {}
    subgraphs = [
        schema.SubGraphT(
            tensors=[_tensor(tensor, buffers) for tensor in net.tensors],
            operators=[_operator(operator, opcodes) for operator in net.operators],
            inputs=[tensor.index for tensor in net.inputs],
            outputs=[tensor.index for tensor in net.outputs],
        )
        for net in nets
    ]
    model = schema.ModelT(
        version=_SCHEMA_VERSION,
        operatorCodes=[_opcode(name) for name in opcodes],
        subgraphs=subgraphs,
        buffers=buffers,
    )
    builder = flatbuffers.Builder()
    builder.Finish(model.Pack(builder), b"TFL3")
    return bytes(builder.Output())
