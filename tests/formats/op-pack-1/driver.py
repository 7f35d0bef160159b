"""A driver that runs the pack's operations, and NNAPI's, on ONNX Runtime."""

from nnconform.engines.onnxruntime import Builder, OperationView, Value, serve


def gelu(b: Builder, op: OperationView) -> Value:
    approximate = ("none", "tanh")[op.int_or(1, 0)]
    return b.node("Gelu", b.real(op.input(0)), approximate=approximate)


def rms_norm(b: Builder, op: OperationView) -> Value:
    data, weight, epsilon = op.inputs
    return b.node(
        "RMSNormalization",
        b.real(data),
        b.real(weight),
        axis=-weight.rank,
        epsilon=epsilon.as_float(),
    )


def attention(b: Builder, op: OperationView) -> Value:
    query, key, value = (b.real(operand) for operand in op.inputs[:3])
    mask = b.raw(op.input(3)) if op.has(3) else None
    return b.node("Attention", query, key, value, mask, scale=op.input(4).as_float())


if __name__ == "__main__":
    serve(
        {"EXAMPLE_GELU": gelu, "EXAMPLE_RMS_NORM": rms_norm, "EXAMPLE_ATTENTION": attention},
        name="onnxruntime with the example ops",
    )
