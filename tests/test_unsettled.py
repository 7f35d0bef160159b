"""A driver is not failed on an answer that nobody specifies."""

import json

import pytest

from support import BUILD, nnconform

ROUNDING_CAST = """
import numpy as np
from nnconform.driver import Unsupported, serve_function

def prepare(model):
    graph = model.main
    result = graph.operands[graph.outputs[0]]
    if [each.op for each in graph.operations] != ["CAST"] or result.dtype != np.int32:
        raise Unsupported("only one CAST to int32")
    return lambda execution: [np.rint(execution.input(0).astype(np.float64)).astype(np.int32)]

serve_function(prepare, name="rounding", version="1")
"""

UNSETTLED_EXAMPLES = {
    "cast/fractions": "fraction",
    "split/negative_axis": "negative-axis",
    "squeeze/negative_axis": "negative-axis",
    "strided_slice/empty_result": "end-before-begin",
}


@pytest.fixture
def rounding_cast(tmp_path):
    script = tmp_path / "rounding.py"
    script.write_text(ROUNDING_CAST)
    return ["--driver", f"exec:{BUILD}/bin/nnconform-python {script}", "--op", "CAST"]


def test_a_cast_that_rounds_fails_only_with_all_rules(run, rounding_cast):
    done = run(*rounding_cast)
    assert done.exit_status == 0, done.printed
    assert len(done.named("pass")) > 50
    assert "nobody specifies" in done.results["cast/fractions/float32-int32"]["message"]
    failed = run(*rounding_cast, "--all-rules").named("fail")
    assert {name.split("/")[1] for name in failed} == {"fractions"}


def test_a_case_that_is_not_sent_is_not_held_against_the_driver(run, rounding_cast, tmp_path):
    # As written when the driver still passed every one of these.
    baseline = tmp_path / "baseline.txt"
    baseline.write_text("format: 1\nsuite: built-in\n")
    selection = [*rounding_cast, "--filter", "cast/*/float32-int32"]
    for gate in (["--baseline", baseline], ["--require", "CAST"]):
        done = run(*selection, *gate)
        assert done.named("unsupported") == ["cast/fractions/float32-int32"]
        assert done.exit_status == 0, done.printed
        merged = nnconform("merge", tmp_path / "report.json", *gate)
        assert merged.returncode == 0, merged.stdout + merged.stderr


def test_an_exported_case_stays_unsettled(run, rounding_cast, tmp_path):
    cases = tmp_path / "cases.jsonl"
    cases.write_text(nnconform("export", "--filter", "cast/fractions/*").stdout)
    assert set(run(cases, *rounding_cast).statuses.values()) == {"unsupported"}
    assert run(cases, *rounding_cast, "--all-rules").named("fail")


def test_no_feature_level_requires_an_unsettled_answer():
    listed = nnconform("list", "--op", "CAST", "--feature-level", 8).stdout
    assert "cast/saturated/" in listed
    assert "cast/fractions/" not in listed


def test_an_example_is_unsettled_with_all_its_variations_or_with_none(exported_suite):
    found = {}
    with exported_suite.open() as lines:
        for case in map(json.loads, lines):
            if case["expect"] == "pass":
                example = "/".join(case["name"].split("/")[:2])
                rule = case["x_nnconform"].get("rule", "")
                found.setdefault(example, set()).add(rule.partition(".")[2])
    unsettled = {example: rules for example, rules in found.items() if rules != {""}}
    assert unsettled == {example: {rule} for example, rule in UNSETTLED_EXAMPLES.items()}


@pytest.mark.parametrize(
    "name",
    [
        "bidirectional_sequence_lstm/breaks/coupled-aux-weights-declared",
        "cast/breaks/input-as-declared-as-output",
        "detection_postprocessing/breaks/divisor_x.min",
        "lstm/breaks/documented-activation",
        "rnn/breaks/documented-activation",
    ],
)
def test_a_driver_need_not_differ_from_the_documentation(name):
    exported = nnconform("export", "--op", name.partition("/")[0], "--filter", name).stdout
    assert json.loads(exported)["x_nnconform"]["optional_rule"]
