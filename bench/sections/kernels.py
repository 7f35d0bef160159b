"""The heavy kernels beside their peers, and in each arithmetic."""

import json
import os
import subprocess
import time

from bench.measure import Bench, BenchError, duration, ratio, table

LAYERS = {
    "conv_3x3": "convolution 3x3, 1x56x56x64 to 64",
    "conv_1x1": "convolution 1x1, 1x56x56x64 to 64",
    "depthwise": "depthwise 3x3, 1x112x112x32",
    "dense_1": "fully connected, 1 x 1024 x 1000",
    "dense_64": "fully connected, 64 x 1024 x 1000",
    "batched": "batched product, 12 x 128 x 64 x 128",
    "average_pool": "average pool 3x3 stride 2, 1x112x112x64",
    "max_pool": "max pool 3x3 stride 2, 1x112x112x64",
}
ROI_ALIGN = "ROI_ALIGN, 1x50x50x256, 100 regions, 7x7, 2 samples"
KINDS = ("float32", "quant8", "quant8_signed")
PEERS = ("XNNPACK", "oneDNN")
METHOD = (
    "Each time is the least CPU time of one NNAPI layer on one thread, as the `reference` driver "
    "executes a prepared model. A peer gets the same buffers, packs its weights beforehand, and "
    "has to agree with our result. A `-` is a layer that it lacks. Our quant8 weights have a zero "
    "point; oneDNN takes them signed and without one."
)


def onnx_runtime_roi_align(repetitions: int) -> float:
    """Seconds for the map and regions of bench/kernels.cpp, in NCHW, which is all that it takes."""
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # It is read at the import.
    try:
        import numpy as np
        import onnxruntime
        from onnx import TensorProto, helper
    except ImportError as error:
        raise BenchError(f"{error}; docs/performance.md says what the benchmarks need") from error

    corners = []
    for r in range(100):
        x, y = r * 37 % 320, r * 53 % 320
        corners.append([x, y, x + 32 + r * 71 % 448, y + 32 + r * 97 % 448])
    maps = np.random.default_rng(0).uniform(-1, 1, (1, 256, 50, 50)).astype(np.float32)
    inputs = {"map": maps, "rois": np.array(corners, np.float32), "batch": np.zeros(100, np.int64)}
    node = helper.make_node(
        "RoiAlign",
        list(inputs),
        ["output"],
        coordinate_transformation_mode="output_half_pixel",
        output_height=7,
        output_width=7,
        sampling_ratio=2,
        spatial_scale=1 / 16,
    )
    declared = [
        helper.make_tensor_value_info("map", TensorProto.FLOAT, maps.shape),
        helper.make_tensor_value_info("rois", TensorProto.FLOAT, [100, 4]),
        helper.make_tensor_value_info("batch", TensorProto.INT64, [100]),
    ]
    result = helper.make_tensor_value_info("output", TensorProto.FLOAT, [100, 256, 7, 7])
    model = helper.make_model(
        helper.make_graph([node], "roi_align", declared, [result]),
        opset_imports=[helper.make_opsetid("", 16)],
        ir_version=8,
    )
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    session = onnxruntime.InferenceSession(
        model.SerializeToString(), options, providers=["CPUExecutionProvider"]
    )
    times = []
    for _ in range(repetitions + 1):
        start = time.thread_time()
        session.run(None, inputs)
        times.append(time.thread_time() - start)
    return min(times)


def versions(bench: Bench) -> str:
    """What the program says of itself in the head of any report."""
    command = [
        str(bench.program("nnconform-bench")),
        "--benchmark_filter=^kernels/dense_1/quant8$",
        "--benchmark_min_time=0.002",
        "--benchmark_format=json",
    ]
    context = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)[
        "context"
    ]
    missing = "was not found in a current release (see NNCONFORM_BENCH_PEERS)"
    peers = ", ".join(f"{peer} {context.get(peer, missing)}" for peer in PEERS)
    return f"Our loops use {context['instruction_set']}. The peers: {peers}."


def report(bench: Bench) -> str:
    onnx_runtime = onnx_runtime_roi_align(bench.repetitions)
    seconds = bench.seconds("kernels")

    def beside_peers(name: str, kind: str) -> list[str]:
        ours = seconds[f"{name}/{kind}"]
        peers = [seconds.get(f"{name}/{kind}/{peer}") for peer in PEERS]
        fastest = min(filter(None, peers), default=None)
        times = (duration(each) if each else "-" for each in (ours, *peers))
        return [LAYERS[name], *times, ratio(ours, fastest) if fastest else "-"]

    def beside_onnx_runtime(layout: str, ours: float) -> list[str]:
        return [layout, duration(ours), duration(onnx_runtime), ratio(ours, onnx_runtime)]

    def beside_float32(name: str) -> list[str]:
        oracle = seconds[f"{name}/oracle"] / seconds[f"{name}/float32"]
        return [LAYERS.get(name, "ROI_ALIGN"), f"{oracle:.0f}"]

    layouts = {"NHWC": seconds["roi_align/float32"], "NCHW": seconds["roi_align/nchw"]}
    layouts |= {
        f"NHWC, {kind}": seconds[f"roi_align/{kind}"] for kind in ("quant8", "quant8_signed")
    }
    tables = [
        table(
            [kind, "ours", *PEERS, "ratio to the faster"],
            (beside_peers(name, kind) for name in LAYERS if f"{name}/{kind}" in seconds),
        )
        for kind in KINDS
    ]
    tables += [
        table(
            [ROI_ALIGN, "ours", "ONNX Runtime (NCHW)", "ratio"],
            (beside_onnx_runtime(*each) for each in layouts.items()),
        ),
        "The oracle computes expected values in float64, with code that is written to be read.",
        table(
            ["layer", "the oracle's time / our float32 time"],
            map(beside_float32, [*LAYERS, "roi_align"]),
        ),
    ]
    return "\n\n".join(["## The kernels", f"{METHOD} {versions(bench)}", *tables])
