"""The built-in suite never fails a driver that is right, however it computes."""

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
}


def driver(variant):
    return ["--driver", "seeded", "--driver-option", f"variant={variant}"]


def assert_nothing_fails(done):
    assert done.exit_status == 0, done.printed
    assert len(done.named("pass")) > 10 * len(done.named("unsupported"))


def test_every_variant_is_listed_here():
    done = nnconform("run", *driver("no_such"), "--op=ADD")
    offered = done.stderr.partition("with one of")[2].splitlines()[0]
    assert offered.split() == [*CHANGED, "tf32", "fp16", "bf16"]  # test_precision.py has those.


@pytest.mark.parametrize("variant", CHANGED)
def test_every_case_of_the_changed_operations_passes(run, exported_suite, variant):
    assert_nothing_fails(run(exported_suite, *driver(variant), *CHANGED[variant]))


@pytest.mark.parametrize("variant", ["float32", "flush_to_zero"])
def test_onnx_cases_pass_on_the_variants_that_change_them(run, variant):
    assert_nothing_fails(run("--opset=onnx", *driver(variant)))


@pytest.mark.parametrize(
    "variant", ["reversed", "pairwise", "fma", "float16_arithmetic", "winograd"]
)
def test_onnx_sums_pass_however_they_are_taken(run, variant):
    ops = "Conv" if variant == "winograd" else ONNX_SUMS
    assert_nothing_fails(run("--opset=onnx", "--op", ops, *driver(variant)))
