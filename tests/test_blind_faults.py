"""Each fault of the blind test fails the model of its report, so a miss is the suite's."""

import math

import pytest

from support import nnconform, write_cases

F32, I32 = "TENSOR_FLOAT32", "TENSOR_INT32"


class Graph:
    """Builds a case whose expected values the reference computes."""

    def __init__(self, op_set):
        self.op_set = op_set
        self.float = "float32" if op_set == "onnx" else F32
        self.operands, self.operations, self.inputs, self.subgraphs = [], [], [], []

    def operand(self, lifetime, kind=None, **keys):
        self.operands.append({"type": kind or self.float, "lifetime": lifetime, **keys})
        return len(self.operands) - 1

    def constant(self, shape, data=None, kind=None, lifetime="constant", **keys):
        count = math.prod(keys.get("actual_shape", shape))
        data = data or [(i * 7 + len(self.operands)) % 11 - 4.5 for i in range(count)]
        return self.operand(lifetime, kind, shape=shape, data=data, **keys)

    def input(self, *arguments, **keys):
        self.inputs.append(self.constant(*arguments, lifetime="input", **keys))
        return self.inputs[-1]

    def whole(self, *numbers):
        return self.constant([len(numbers)], list(numbers), "int64")

    def scalars(self, *numbers):
        return [self.operand("constant", "INT32", data=[number]) for number in numbers]

    def attribute(self, value):
        if isinstance(value, Graph):
            self.subgraphs.append(value)
            return self.operand("subgraph", "subgraph", data=[len(self.subgraphs)])
        kind = {int: "int64", float: "float32", str: "string"}[type(value)]
        return self.operand("constant", f"{kind}_scalar", data=[value])

    def op(self, name, *inputs, result=None, results=1, version=None, **attributes):
        operation = {"op": name, "inputs": list(inputs)}
        if attributes:
            operation["attributes"] = {key: self.attribute(v) for key, v in attributes.items()}
        if version:
            operation["version"] = version
        unknown = {} if self.op_set == "onnx" else {"shape": []}
        outputs = [self.operand("temporary", **unknown | (result or {})) for _ in range(results)]
        self.operations.append(operation | {"outputs": outputs})
        return outputs[0] if results == 1 else outputs

    def written(self):
        """What nothing reads is an output."""
        read = {index for operation in self.operations for index in operation["inputs"]}
        for index, operand in enumerate(self.operands):
            if operand["lifetime"] == "temporary" and index not in read:
                operand["lifetime"] = "output"
        outputs = [i for i, operand in enumerate(self.operands) if operand["lifetime"] == "output"]
        parts = {"operands": self.operands, "operations": self.operations, "inputs": self.inputs}
        return parts | {"outputs": outputs}


def convolved(g):
    return g.op("Conv", g.input([1, 2, 3, 3]), g.constant([2, 2, 1, 1]))


def normalized(g, x):
    parameters = [g.constant([2], data) for data in ([2, -3], [1, 2], [1, -1], [4, 9])]
    return g.op("BatchNormalization", x, *parameters)


def layer_norm_scale_broadcast(g):
    x = g.input([2, 4])
    centered = g.op("Sub", x, g.op("ReduceMean", x, g.whole(-1)))
    variance = g.op("ReduceMean", g.op("Pow", centered, g.constant([], [2])), g.whole(-1))
    unit = g.op("Div", centered, g.op("Sqrt", g.op("Add", variance, g.constant([], [1e-5]))))
    g.op("Add", g.op("Mul", unit, g.constant([1])), g.constant([4]))


def shared_expand_dropped(g):
    wide = g.op("Expand", g.input([1, 3]), g.whole(2, 3))
    g.op("Add", wide, g.input([2, 3]))
    g.op("Neg", wide)


def conv_adds_into_shared(g):
    shortcut = g.op("Neg", g.input([1, 2, 3, 3]))
    g.op("Mul", g.op("Add", convolved(g), shortcut), shortcut)


def relu_over_batch_norm_output(g):
    norm = normalized(g, convolved(g))
    g.operands[norm]["lifetime"] = "output"
    g.op("Relu", norm)


def if_transpose_resize(g):
    branches = {"then_branch": Graph("onnx"), "else_branch": Graph("onnx")}
    for branch in branches.values():
        branch.op("Neg", branch.constant([1, 2, 2, 1]))
    chosen = g.op("If", g.input([], [1], "bool"), **branches)
    scales = g.constant([4], [1, 1, 2, 2])
    g.op("Resize", g.op("Transpose", chosen), g.operand("omitted"), scales)


def sliced(g, x, start, end, axis):
    return g.op("Slice", x, g.whole(start), g.whole(end), g.whole(axis))


def typed(g, name, kind, *inputs, **keys):
    return g.op(
        name, *[g.input(*each, kind=kind) for each in inputs], result={"kind": kind}, **keys
    )


def convolution(g, image, filters, stride, name="CONV_2D"):
    operands = g.input(image), g.constant(filters), g.constant(filters[:1])
    if name == "CONV_2D":
        return g.op(name, *operands, *g.scalars(1, stride, stride, 0))
    nchw = g.operand("constant", "BOOL", data=[0])
    return g.op(name, *operands, *g.scalars(0, 0, 0, 0, stride, stride, 0), nchw)


def signed_mean_of_other_axes(g):
    codes = {"kind": "TENSOR_QUANT8_ASYMM_SIGNED", "scale": 0.5}
    x = g.input([1, 2, 2, 2], [7, 7, 3, 5, 2, 4, 6, 2], **codes)
    g.op("MEAN", x, g.constant([1], [3], I32), *g.scalars(1), result=codes)


ONNX = {
    "Mul/blind.reciprocal_times_dropout": lambda g: g.op(
        "Mul", g.op("Div", g.constant([], [1]), g.input([3])), g.op("Dropout", g.input([3]))
    ),
    "Add/blind.product_plus_larger": lambda g: g.op(
        "Add", g.op("MatMul", g.input([3, 3]), g.input([3, 1])), g.input([1, 4])
    ),
    "Add/blind.layer_norm_scale_broadcast": layer_norm_scale_broadcast,
    "Slice/blind.slices_across_concat": lambda g: sliced(
        g, g.op("Concat", g.input([2, 4]), g.input([2, 4]), axis=0), 0, 2, 1
    ),
    "Expand/blind.shared_expand_dropped": shared_expand_dropped,
    "Add/blind.conv_adds_into_shared": conv_adds_into_shared,
    "BatchNormalization/blind.batch_norm_past_relu": lambda g: normalized(
        g, g.op("Relu", convolved(g))
    ),
    "Relu/blind.relu_over_batch_norm_output": relu_over_batch_norm_output,
    "Slice/blind.slice_through_broadcast": lambda g: sliced(
        g, g.op("Add", g.input([1, 5, 3]), g.constant([1, 1, 3])), 1, 5, 1
    ),
    "Add/blind.bias_after_reduce_sum": lambda g: g.op(
        "Add", g.op("ReduceSum", g.input([1, 6, 4]), g.whole(-1), keepdims=0), g.constant([6])
    ),
    "Resize/blind.if_transpose_resize": if_transpose_resize,
    "ArgMin/blind.long_arg_min_takes_last": lambda g: g.op(
        "ArgMin", g.input([16], [0] * 4 + [-1] * 12, "int32"), result={"kind": "int64"}
    ),
    "LayerNormalization/blind.layer_norm_two_outputs": lambda g: g.op(
        "LayerNormalization", g.input([2, 4]), g.constant([4]), results=2
    ),
    "LayerNormalization/blind.variance_in_one_pass": lambda g: g.op(
        "LayerNormalization", g.input([1, 4], [80000, 80001, 80002, 80003]), g.constant([4])
    ),
    "Celu/blind.celu_negative_alpha": lambda g: g.op("Celu", g.input([1], [-0.5]), alpha=-0.5),
    "Min/blind.half_minimum_compares_bits": lambda g: typed(
        g, "Min", "float16", ([3], [1, 2, -3]), ([3], [4, -5, -6]), version=13
    ),
    "Softmax/blind.softmax_of_lowest": lambda g: g.op(
        "Softmax", g.input([1, 2], [-3.4028234663852886e38] * 2)
    ),
    "Hardmax/blind.hardmax_negative_axis": lambda g: g.op("Hardmax", g.input([3, 2]), axis=-2),
    "MatMul/blind.batches_after_65535": lambda g: g.op(
        "MatMul", g.op("Expand", g.input([1]), g.whole(65536, 1, 1)), g.input([1, 1])
    ),
    "MatMul/blind.bfloat16_product": lambda g: typed(g, "MatMul", "bfloat16", [[2, 3]], [[3, 2]]),
    "MatMul/blind.product_of_no_rows": lambda g: g.op(
        "MatMul", g.input([1, 0, 3]), g.constant([3, 2])
    ),
    "Tile/blind.zero_repeats": lambda g: g.op("Tile", g.input([4]), g.whole(0)),
    "Einsum/blind.einsum_keeps_extents": lambda g: g.op(
        "Einsum", g.input([-1, 3], actual_shape=[4, 3]), equation="mc->m"
    ),
}

NNAPI = {
    "TRANSPOSE_CONV_2D/blind.narrow_strided_deconvolution": lambda g: convolution(
        g, [1, 1, 4, 2], [17, 1, 3, 2], 2, "TRANSPOSE_CONV_2D"
    ),
    "FULLY_CONNECTED/blind.batches_after_groups_of_four": lambda g: g.op(
        "FULLY_CONNECTED", g.input([5, 3]), g.constant([2, 3]), g.constant([2]), *g.scalars(0)
    ),
    "CONV_2D/blind.one_pixel_of_7x7": lambda g: convolution(g, [1, 14, 14, 2], [3, 3, 3, 2], 2),
    "CONV_2D/blind.two_channels_into_one": lambda g: convolution(g, [1, 2, 2, 2], [1, 1, 1, 2], 1),
    "CONV_2D/blind.strided_convolution_fails": lambda g: convolution(
        g, [1, 4, 4, 1], [1, 3, 3, 1], 2
    ),
    "DEQUANTIZE/blind.zero_point_in_odd_rows": lambda g: g.op(
        "DEQUANTIZE", g.input([1, 1, 17, 3], [9] * 51, "TENSOR_QUANT8_ASYMM", scale=1, zero_point=1)
    ),
    "MEAN/blind.signed_mean_of_other_axes": signed_mean_of_other_axes,
}

# The one model that shows a second fault.
ALSO_FAILS = {"CONV_2D/blind.strided_convolution_fails": {"CONV_2D/blind.one_pixel_of_7x7"}}


@pytest.fixture(scope="module")
def cases(tmp_path_factory):
    written = []
    for op_set, builders in (("onnx", ONNX), ("nnapi", NNAPI)):
        for fault, build in builders.items():
            graph = Graph(op_set)
            build(graph)
            graphs = [each.written() for each in (graph, *graph.subgraphs)]
            written.append({"name": fault, "opset": op_set, "graphs": graphs})
            if fault.startswith("Einsum"):
                written[-1]["x_nnconform"] = {"procedure": "twice"}
    return write_cases(tmp_path_factory.mktemp("blind"), *written)


@pytest.mark.parametrize(("op_set", "builders"), [("onnx", ONNX), ("nnapi", NNAPI)])
def test_every_blind_fault_has_a_model_here(op_set, builders):
    listed = nnconform("list", "--faults", "--opset", op_set).stdout.split()
    assert {fault for fault in listed if "/blind." in fault} == set(builders)


@pytest.mark.parametrize("fault", [*ONNX, *NNAPI])
def test_a_fault_fails_its_own_model_and_passes_the_others(run, cases, fault):
    done = run(cases, "-j1", "--driver=seeded", f"--driver-option=fault={fault}")
    failing = {fault} | ALSO_FAILS.get(fault, set())
    assert done.statuses == {name: "fail" if name in failing else "pass" for name in ONNX | NNAPI}
