"""The suite's graphs catch wrong rewrites, shrink, and ask no more of a claim than it says."""

import pytest

from gate_support import scripted
from support import run_with_report


def seeded(fault):
    return "--driver", "seeded", "--driver-option", f"fault={fault}"


@pytest.mark.parametrize(("opset", "op"), [("nnapi", "CONV_2D"), ("onnx", "Conv")])
def test_a_wrong_rewrite_passes_the_legal_form_and_fails_a_near_miss(run, opset, op):
    selection = f"--opset={opset}", f"--op={op}", "--filter=*/graph/pad_conv/*/float32"
    done = run(*selection, *seeded(f"{op}/shared.second_reader.pad"))
    forms = {name.split("/")[3]: status for name, status in done.statuses.items()}
    assert (forms["plain"], forms["read_after=pad"]) == ("pass", "fail")


def test_a_failing_pattern_shrinks_to_its_operations(run, tmp_path):
    selection = "--op=CONV_2D", "--filter=*/graph/pad_conv/*/float32"
    fault = seeded("CONV_2D/shipped.pad_into_conv_sides")
    (group,) = run(*selection, *fault, "--shrink", "--out", tmp_path).report["groups"]
    assert group["ops"] == ["PAD", "CONV_2D"]
    assert group["input_elements"] < 20


def test_the_fuzzer_drops_the_operations_that_a_fault_does_not_need(tmp_path):
    options = "--op=RELU,NEG,ADD,MUL", "--seed=1", "--count=300", "--out", tmp_path / "failures"
    done = run_with_report(tmp_path, "fuzz", *options, *seeded("RELU/memory.in_place"))
    assert done.report["groups"]
    for group in done.report["groups"]:
        assert "RELU" in group["ops"]
        assert len(group["ops"]) <= 3


@pytest.mark.parametrize(
    ("claim", "status"),
    [
        ("CONV_2D", "unsupported"),
        ("conv_2d/*", "unsupported"),
        ("CONV_2D,PAD", "fail"),
        ("*/graph/*", "fail"),
    ],
)
def test_a_graph_is_required_only_if_each_operation_is(run, tmp_path, claim, status):
    _, *declining = scripted(tmp_path, {"*": ["unsupported"]})
    name = "conv_2d/graph/pad_conv/plain/float32"
    assert run(*declining, f"--filter={name}", "--require", claim).statuses == {name: status}
