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


def matmul_int4(b: Builder, op: OperationView) -> list[Value]:
    data, codes, scales = op.inputs
    sizes = {"K": data.extents[1], "N": codes.extents[0], "bits": 4, "block_size": 16}
    values = b.real(data), b.raw(codes), b.real(scales)
    return b.multiple("MatMulNBits", *values, results=[data.dtype], domain="com.microsoft", **sizes)


if __name__ == "__main__":
    serve(
        {
            "EXAMPLE_GELU": gelu,
            "EXAMPLE_RMS_NORM": rms_norm,
            "EXAMPLE_ATTENTION": attention,
            "EXAMPLE_MATMUL_INT4": matmul_int4,
        },
        name="onnxruntime with the example ops",
    )
