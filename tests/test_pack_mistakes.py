"""A broken op pack does not pass, and each mistake is told with its place and its cause."""

import json
import re

import numpy as np
import pytest

from support import BUILD, ROOT, nnconform, run_program

ORACLE = "--driver", f"oracle:{ROOT / 'tests/pack/specs'}"
# The one case of its row in which PROBE_SIZED makes the mistake that it is told to.
CASE = "probe_sized/computed/K=33/"
SOME = "--filter", "*/computed/K=*"


@pytest.fixture(autouse=True)
def pack_loaded(monkeypatch):
    monkeypatch.setenv("NNCONFORM_OPS", str(BUILD / "test/probe_ops.so"))


def test_a_wrong_kernel_passes_against_itself_but_not_against_its_oracle(run, monkeypatch):
    monkeypatch.setenv("PROBE_MISTAKE", "tail")
    assert run("--op", "PROBE_SIZED", *SOME).exit_status == 0
    done = run("-j1", "--op", "PROBE_SIZED", *SOME, *ORACLE)
    assert done.exit_status == 1
    (failed,) = done.named("fail")
    assert failed.startswith(CASE)
    assert len(done.named("pass")) > 10


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        ("axis", r"asked for the element \[0, 33\] of 'x', which has shape \[\d+, 33\]"),
        ("flat", r"asked for the flat index \[33\] of 'codes', which has shape \[33\]"),
        ("row", r"asked for the row \[(\d+)\] of 'x', which has shape \[\1, 33\]"),
        ("matrix", r"asked for a matrix of shape \[\d+, 33\] of 'x'"),
        ("eigen", r"Eigen.*index < size\(\)"),
        ("pointer", r"went out of bounds, past the end of 'x'"),
        ("pointer_before", r"went out of bounds, before the start of 'x'"),
        ("write", r"went out of bounds, past the end of 'y'"),
        ("vector", r"__n < this->size\(\)"),
        ("throw", r"threw an exception: vector"),
        ("null", r"touched memory that is not its own"),
    ],
)
def test_a_bad_access_or_a_crash_names_the_case(monkeypatch, mistake, cause):
    monkeypatch.setenv("PROBE_MISTAKE", mistake)
    done = nnconform("run", "--op", "PROBE_SIZED", *SOME)
    assert done.returncode == 2
    assert re.search(cause, done.stderr), done.stderr
    assert "the kernel of PROBE_SIZED" in done.stderr
    assert f"in the case {CASE}" in done.stderr
    assert "'codes' of shape [33]" in done.stderr


def test_the_fuzzer_and_the_googletest_program_name_the_case_too(monkeypatch):
    monkeypatch.setenv("PROBE_MISTAKE", "axis")
    done = nnconform("fuzz", "--op", "PROBE_SIZED", "--count", "2000", "--seed", "1")
    assert (done.returncode, "in the case fuzz/1/" in done.stderr) == (2, True)
    monkeypatch.delenv("NNCONFORM_OPS")
    done = run_program(BUILD / "test/probe_ops_test", "--gtest_filter=PROBE_SIZED.*")
    assert (done.returncode, f"in the case {CASE}" in done.stderr) == (2, True)


def test_a_bad_access_in_the_reference_driver_costs_one_case(run, monkeypatch, tmp_path):
    cases = tmp_path / "cases.jsonl"
    cases.write_text(nnconform("export", "--op", "PROBE_SIZED", *SOME).stdout)
    monkeypatch.setenv("PROBE_MISTAKE", "axis")
    done = run(cases)
    (crashed,) = done.named("crash")
    assert crashed.startswith(CASE)
    assert "asked for the element [0, 33] of 'x'" in done.printed


@pytest.mark.parametrize(("command", "status"), [("coverage", 1), ("run", 2), ("bounds", 2)])
def test_an_op_with_no_computed_case_fails_and_counts_its_rejected_draws(command, status):
    done = nnconform(command, "--op", "PROBE_UNDRAWN")
    printed = done.stdout + done.stderr
    assert done.returncode == status
    assert re.search(r"specs/packed_dot/probe_undrawn\.yaml:1: .*thrown away, by cause", printed)
    for cause in [
        "it breaks the rule PROBE_UNDRAWN.short",
        "it does not meet entry 2 of `sample.require`",
        "the shape of 'codes' does not fit the number of values",
        "wait for each other, or for what has no value: K ",
    ]:
        assert re.search(rf"\d+  [a-z ]*{re.escape(cause)}", printed), printed


def test_stated_magnitudes_are_those_of_the_bound():
    exported = nnconform("export", "--op", "PROBE_SIZED", "--filter", "*/K=63/float32").stdout
    x, codes, y = json.loads(exported)["graphs"][0]["operands"]
    weights = np.array(codes["data"]) - 128
    sizes = np.abs(np.reshape(x["data"], x["shape"])) @ np.abs(weights)
    np.testing.assert_allclose(y["bound"], 2.0**-24 * (65 * sizes + 2 * np.abs(y["data"])), 0.02)


def test_too_many_magnitudes_are_refused():
    done = nnconform("run", "--op", "PROBE_MISSIZED", "--filter", "*/M=16/*")
    assert done.returncode == 2
    assert "probe_missized.yaml:1" in done.stderr
    assert "`accuracy.magnitudes` gives 'y' 17 numbers, must give 1 or 16" in done.stderr


def test_a_right_bound_holds_from_both_sides():
    done = nnconform("bounds", "--op", "PROBE_SIZED", *ORACLE)
    assert done.returncode == 0, done.stdout
    rows = re.findall(r"^  float32 +(.+?) +(right|wrong) +(\d+) +(\d+)", done.stdout, re.MULTILINE)
    assert len(rows) == 6
    for name, kind, cases, failed in rows:
        assert int(cases) > 10, name
        assert int(failed) == 0 if kind == "right" else int(failed) > 0.9 * int(cases), name


@pytest.mark.parametrize(
    ("op", "cause", "hint"),
    [
        ("tight", r"too tight in float32: a running sum at its worst fails", "accuracy.magnitudes"),
        ("loose", r"too loose in float32: .* pass results 0.098% too large", "accuracy.terms"),
    ],
)
def test_a_wrong_bound_is_told_with_a_case(op, cause, hint):
    done = nnconform("bounds", "--op", f"probe_{op}")
    assert done.returncode == 1
    place = rf"specs/packed_dot/probe_{op}\.yaml:1: error: the bound of PROBE_{op.upper()} is"
    assert re.search(rf"{place} {cause}.*\n  probe_{op}/computed/", done.stdout), done.stdout
    assert hint in done.stdout


def test_a_packs_onnx_op_needs_no_opset():
    assert nnconform("coverage", "--op", "PROBE_TOTAL").returncode == 0
