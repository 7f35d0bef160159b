"""Each engine stays at its baseline, and each finding still shows in it."""

import json
from pathlib import Path

import pytest
import yaml

from support import ROOT, nnconform

# A baseline's name, and the driver and options that it is about.
ENGINES = {
    "armnn": ("armnn",),
    "litert": ("litert",),
    "litert-reference": ("litert", "kernels=reference"),
    "litert-xnnpack": ("litert", "kernels=xnnpack"),
    "onednn": ("onednn", "isa=avx2"),
    "onnxruntime": ("onnxruntime",),
    "xnnpack": ("xnnpack",),
}
# There is time for a third of the quick suite. LiteRT's optimized kernels hang on a case of 1/3.
SHARDS = dict.fromkeys(ENGINES, "1/3") | {
    "litert": "2/3",
    "litert-reference": "2/3",
    "litert-xnnpack": "3/3",
}
# Each engine that reads ONNX, and the part of the quick suite that there is time for.
ONNX_ENGINES = {
    "onnxruntime": ("--shard", "1/3"),
    "opencv": ("--shard", "1/2"),
    "openvino": ("--shard", "1/12"),
    "tract": ("--shard", "2/16"),
}
# These write past a buffer, which may end any number of later cases.
DAMAGES_THE_HEAP = {
    "opencv": {"AffineGrid", "CausalConvWithState", "DFT", "Einsum", "LinearAttention"},
    "openvino": {"ConstantOfShape", "Identity", "Transpose"},
}
# Arm NN has a slow kernel, and 20.08 one that damages the heap and so ends a later case.
PATIENCE = ("--retries", 1, "--timeout", 120)
FINDINGS = sorted((ROOT / "findings").rglob("*.jsonl"))


def test_every_baseline_is_gated():
    assert {path.stem for path in (ROOT / "baselines").glob("*.txt")} == set(ENGINES)
    assert {path.stem for path in (ROOT / "baselines/onnx").iterdir()} == set(ONNX_ENGINES)


@pytest.mark.parametrize("name", ENGINES)
def test_quick_suite_against_the_baseline(run, driver_arguments, name):
    baseline = ROOT / f"baselines/{name}.txt"
    selection = ["--quick", "--shard", SHARDS[name]]
    done = run(*selection, *driver_arguments(*ENGINES[name]), "--baseline", baseline, *PATIENCE)
    assert done.exit_status == 0, done.printed
    assert len(done.named("pass")) > 300
    assert "Not explained yet" not in baseline.read_text()


@pytest.mark.parametrize("name", ONNX_ENGINES)
def test_quick_onnx_suite_against_the_baseline(run, driver_arguments, name):
    baseline = ROOT / f"baselines/onnx/{name}.txt"
    selection = ["--opset", "onnx", "--quick", *ONNX_ENGINES[name]]
    if name in DAMAGES_THE_HEAP:
        listed = nnconform("list", "--ops", "--opset", "onnx").stdout.split()
        selection += ["--op", ",".join(sorted(set(listed) - DAMAGES_THE_HEAP[name]))]
    gate = [*driver_arguments(name), "--baseline", baseline]
    done = run(*selection, *gate)
    regressions = [each for each in done.results.values() if each.get("gate") == "regression"]
    assert done.exit_status == (1 if regressions else 0), done.printed
    # An earlier case may have damaged the process, so a few get a second run in one of their own.
    assert len(regressions) <= 5, done.printed
    for each in regressions:
        alone = run("--opset=onnx", "--op", each["op"], "--filter", each["name"], *gate)
        assert alone.exit_status == 0, alone.printed
    assert len(done.named("pass")) > 100
    assert "Not explained yet" not in baseline.read_text()


@pytest.mark.parametrize("name", ["opencv", "openvino", "tract"])
def test_an_engine_that_reads_onnx_takes_nnapis_suite(run, driver_arguments, name):
    done = run("--opset", "nnapi", "--filter", "relu/computed/*/float32", *driver_arguments(name))
    assert len(done.named("pass")) > 5, done.printed


def test_the_reference_passes_every_reproducer(run):
    done = run(ROOT / "findings")
    assert done.exit_status == 0, done.printed
    assert len(done.named("pass")) == len(FINDINGS)


def is_this_processor(has=(), lacks=()):
    words = set(Path("/proc/cpuinfo").read_text().split())
    return words.issuperset(has) and words.isdisjoint(lacks)


@pytest.fixture
def status_of_finding(run, driver_arguments, monkeypatch):
    def status(path, **environment):
        case = json.loads(path.read_text())
        for name, value in (case.get("x_environment", {}) | environment).items():
            monkeypatch.setenv(name, value)
        driver = driver_arguments(path.parent.name, *case.get("x_driver_options", []))
        done = run(path, *driver, "-j1")
        return done.statuses[case["name"]], done.report["driver"]["version"]

    return status


@pytest.mark.parametrize("path", FINDINGS, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_finding_shows_in_its_engine(status_of_finding, path):
    case = json.loads(path.read_text())
    status, release = status_of_finding(path)
    known = yaml.safe_load((path.parent / "findings.yaml").read_text())
    if release in set(known["releases"]) - set(known["findings"][path.stem]["seen_in"]):
        assert status in ("pass", "unsupported")
    elif is_this_processor(**case.get("x_processor", {})):
        assert status == case["x_status"]
    else:
        assert status == "pass"


def test_the_suite_finds_the_padding_that_arm_nn_folds_away(run, driver_arguments):
    done = run("--filter", "conv_2d/graph/pad_conv/*/float32", *driver_arguments("armnn"))
    lost = {"20.08": "value", "23.08": "mirror"}[done.report["driver"]["version"]]
    assert done.statuses[f"conv_2d/graph/pad_conv/{lost}/float32"] == "fail"
    assert done.statuses["conv_2d/graph/pad_conv/value_zero/float32"] == "pass"


def test_the_uninitialized_projection_is_right_on_a_zeroed_heap(status_of_finding):
    path = ROOT / "findings/armnn/lstm-projection-reads-uninitialized.jsonl"
    assert status_of_finding(path, MALLOC_PERTURB_="255")[0] == "pass"
