"""The built-in suite never fails a driver that is right, however it computes."""

import numpy as np
import pytest

from support import nnconform

SUMS = (
    "CONV_2D,DEPTHWISE_CONV_2D,GROUPED_CONV_2D,TRANSPOSE_CONV_2D,FULLY_CONNECTED,BATCH_MATMUL,"
    "AVERAGE_POOL_2D,L2_POOL_2D,MEAN,REDUCE_SUM,SOFTMAX,LOG_SOFTMAX,L2_NORMALIZATION,"
    "INSTANCE_NORMALIZATION,LOCAL_RESPONSE_NORMALIZATION"
)
ONNX_SUMS = (
    "Conv,ConvTranspose,MatMul,Gemm,AveragePool,GlobalAveragePool,LpPool,GlobalLpPool,ReduceL1,"
    "ReduceL2,ReduceLogSum,ReduceMean,ReduceSum,ReduceSumSquare,Softmax,LogSoftmax,LpNormalization,"
    "LRN,InstanceNormalization,GroupNormalization,LayerNormalization,RMSNormalization,"
    "MeanVarianceNormalization"
)
EVERY_OP = ()
GRAPHS = ("--filter", "*/graph/*")

# What selects the operations that each variant changes.
CHANGED = {
    "float32": EVERY_OP,
    "reversed": ("--op", SUMS),
    "pairwise": ("--op", SUMS),
    "fma": ("--op", SUMS),
    "flush_to_zero": EVERY_OP,
    "winograd": ("--op", "CONV_2D"),
    "fixed_point_half_up": EVERY_OP,
    "fixed_point_half_even": EVERY_OP,
    "float16_storage": EVERY_OP,
    "float16_arithmetic": ("--op", SUMS),  # Elsewhere it is float16_storage.
    "fusing": GRAPHS,
}


def driver(variant):
    return ["--driver", "seeded", "--driver-option", f"variant={variant}"]


def assert_nothing_fails(done):
    assert done.exit_status == 0, done.printed
    declined = [
        name for name in done.named("unsupported") if not done.results[name].get("optional")
    ]
    assert len(done.named("pass")) > 10 * len(declined)


def test_every_variant_is_listed_here():
    done = nnconform("run", *driver("no_such"), "--op=ADD")
    offered = done.stderr.partition("with one of")[2].splitlines()[0]
    assert offered.split() == [*CHANGED, "tf32", "fp16", "bf16"]  # test_precision.py has those.


@pytest.mark.parametrize("variant", CHANGED)
def test_every_case_of_the_changed_operations_passes(run, exported_suite, variant):
    assert_nothing_fails(run(exported_suite, *driver(variant), *CHANGED[variant]))


@pytest.mark.parametrize(
    ("variant", "names"),
    [
        ("reversed", "*=70001,reduced/*"),
        ("winograd", "conv_2d/computed/layer=*"),
        ("float16_arithmetic", "*/layer=*/float16"),
        ("fixed_point_half_up", "*/layer=*/quant8"),
    ],
)
def test_the_large_cases_pass(run, variant, names):
    assert_nothing_fails(run(*driver(variant), "--op", SUMS, "--filter", names))


@pytest.mark.parametrize("variant", ["float32", "flush_to_zero"])
def test_onnx_cases_pass_on_the_variants_that_change_them(run, variant):
    assert_nothing_fails(run("--opset=onnx", *driver(variant)))


def test_onnx_graphs_pass_when_they_are_fused(run):
    assert_nothing_fails(run("--opset=onnx", *GRAPHS, *driver("fusing")))


@pytest.mark.parametrize(
    "variant", ["reversed", "pairwise", "fma", "float16_arithmetic", "winograd"]
)
def test_onnx_sums_pass_however_they_are_taken(run, variant):
    ops = "Conv" if variant == "winograd" else ONNX_SUMS
    assert_nothing_fails(run("--opset=onnx", "--op", ops, *driver(variant)))


def folder_of_one_node(folder, op, inputs, expected, **attributes):
    onnx = pytest.importorskip("onnx")
    from onnx_node_tests import write_test_folder

    def declared(name, values):
        element = onnx.helper.np_dtype_to_tensor_dtype(values.dtype)
        return onnx.helper.make_tensor_value_info(name, element, values.shape)

    graph = onnx.helper.make_graph(
        [onnx.helper.make_node(op, list(inputs), ["y"], **attributes)],
        op,
        [declared(name, values) for name, values in inputs.items()],
        [declared("y", expected)],
    )
    model = onnx.helper.make_model(graph, opset_imports=[onnx.helper.make_opsetid("", 22)])
    return write_test_folder(folder / op, model, [(list(inputs.values()), [expected])])


def test_winograd_may_mix_in_a_pixel_whose_weight_is_zero(run, tmp_path):
    x = np.full((1, 1, 3, 3), 0.1, np.float32)
    w = np.full((1, 1, 3, 3), 0.7, np.float32)
    x[..., 1, 1], w[..., 1, 1] = 100.3, 0
    exact = (x.astype(float) * w).sum(keepdims=True).astype(np.float32)
    folder = folder_of_one_node(tmp_path, "Conv", {"x": x, "w": w}, exact)
    assert run(folder, *driver("winograd")).statuses == {"Conv": "pass"}


def test_a_power_may_underflow_in_float16(run, tmp_path):
    x = np.array([[[0.00016, 1]]], np.float16)
    folder = folder_of_one_node(tmp_path, "LpPool", {"x": x}, x, kernel_shape=[1])
    assert run(folder, *driver("float16_arithmetic")).statuses == {"LpPool": "pass"}
