"""Results, baselines and reports know their op set, and terms take ONNX's names."""

import json

import pytest

from gate_support import entries, gate, outcomes, saved_run, write_baseline, wrong
from support import nnconform

SOFTMAX = ("--opset", "onnx", "--op", "Softmax")
BOTH = ("--opset", "onnx", "--op", "Softmax,Add")


def lacking(start):
    return lambda result: "unsupported" if result["name"].startswith(start) else None


@pytest.mark.parametrize("op_set", ["onnx", "onnx:17"])
def test_the_op_set_is_recorded_and_shown(run, tmp_path, op_set):
    done = run("--opset", op_set, "--op=softmax", "--markdown", tmp_path / "summary.md")
    assert done.report["run"]["opset"] == op_set
    assert "feature level" not in done.printed
    assert f"Op set `{op_set}`" in (tmp_path / "summary.md").read_text()
    for command in ("merge", "report"):
        assert f"op set {op_set}" in nnconform(command, tmp_path / "report.json").stdout


def test_shards_and_resumed_runs_are_of_one_op_set(tmp_path):
    paths = [tmp_path / "1.json", tmp_path / "2.json"]
    nnconform("run", "--op=softmax", "--opset=onnx", "--shard=1/2", "--json", paths[0])
    nnconform("run", "--op=softmax", "--opset=onnx:17", "--shard=2/2", "--json", paths[1])
    merged = nnconform("merge", *paths)
    resumed = nnconform("run", "--op=softmax", "--shard=1/2", "--json", paths[0], "--resume")
    for done in (merged, resumed):
        assert done.returncode == 2
        assert "is of the op set onnx, and" in done.stderr


@pytest.mark.parametrize(("made", "used"), [("nnapi", "onnx"), ("onnx:17", "nnapi")])
@pytest.mark.parametrize("update", [[], ["--update-baseline"]])
def test_a_baseline_of_the_other_op_set_is_refused(tmp_path, made, used, update):
    baseline = tmp_path / "baseline.txt"
    common = ("run", "--op=softmax", "--quick", "--driver=reference", "--baseline", baseline)
    assert nnconform(*common, "--opset", made, "--update-baseline").returncode == 0
    before = baseline.read_text()
    done = nnconform(*common, "--opset", used, *update)
    assert done.returncode == 2
    assert "a baseline of its own" in done.stderr
    assert baseline.read_text() == before


@pytest.mark.parametrize("term", ["op=CONV_2D", "softmax/*"])
def test_entries_tell_the_op_set_if_there_is_no_suite_line(tmp_path, term):
    baseline = write_baseline(tmp_path, f"unsupported {term}")
    saved = saved_run(tmp_path, lambda _: None, *SOFTMAX)
    done = nnconform("merge", saved, "--baseline", baseline, "--update-baseline")
    assert (done.returncode, "a baseline of NNAPI's" in done.stderr) == (2, True)
    assert term in baseline.read_text()


@pytest.mark.parametrize(
    "terms",
    [
        "op=softmax option.version=11",
        "op=SOFTMAX option.version>1 option.version<13",
        "Softmax-11/*",
    ],
)
def test_terms_select_a_version(tmp_path, terms):
    saved = saved_run(tmp_path, lacking("softmax-11/"), *BOTH)
    done = gate(saved, write_baseline(tmp_path, f"unsupported {terms}"), "--strict")
    assert done.exit_status == 0, done.printed
    assert outcomes(done, "expected") >= set(done.named("unsupported")) != set()


@pytest.mark.parametrize(
    ("written", "name"), [("bfloat16", "bfloat16"), ("double", "float64"), ("UINT64", "uint64")]
)
def test_terms_select_a_type(tmp_path, written, name):
    saved = saved_run(tmp_path, lambda r: wrong() if r.get("type") == name else None, *BOTH)
    done = gate(saved, write_baseline(tmp_path, f"fail type={written}"), "--strict")
    assert done.exit_status == 0, done.printed
    assert done.named("fail")


@pytest.mark.parametrize("pattern", ["Softmax", "softmax", "op=SOFTMAX", "softmax-13/*"])
def test_require_takes_onnx_names(tmp_path, pattern):
    saved = saved_run(tmp_path, lacking("softmax-13/"), *BOTH)
    assert nnconform("merge", saved).returncode == 0
    assert nnconform("merge", saved, "--require", pattern).returncode == 1


def test_an_update_of_some_operations_touches_only_theirs(tmp_path):
    baseline = tmp_path / "baseline.txt"
    gate(saved_run(tmp_path, lacking("add-"), *BOTH), baseline, "--update-baseline")
    assert "suite: built-in --opset onnx\n" in baseline.read_text()
    assert entries(baseline) == ["unsupported op=Add"]
    stale = ["  fail softmax-13/gone", "  fail add-14/gone"]
    baseline.write_text(baseline.read_text() + "\n".join(stale) + "\n")
    gate(saved_run(tmp_path, lambda _: None, *SOFTMAX), baseline, "--update-baseline")
    assert entries(baseline) == ["unsupported op=Add", "fail add-14/gone"]


def test_one_version_says_nothing_of_the_cases_that_it_lacks(tmp_path):
    baseline = tmp_path / "baseline.txt"
    gate(saved_run(tmp_path, lacking("softmax-11/"), *SOFTMAX), baseline, "--update-baseline")
    before = baseline.read_text()
    one = saved_run(tmp_path, lambda _: None, "--opset", "onnx:17", "--op", "Softmax")
    assert not any("-11/" in each["name"] for each in json.loads(one.read_text())["results"])
    assert gate(one, baseline, "--strict").exit_status == 0
    gate(one, baseline, "--update-baseline")
    assert baseline.read_text() == before


def test_feature_levels_are_not_onnx():
    done = nnconform("list", "--opset=onnx", "--feature-level=3")
    assert (done.returncode, "has no feature levels" in done.stderr) == (2, True)


def test_completion_knows_op_sets():
    def offered(*words):
        return nnconform("__complete", *words).stdout.split()

    assert offered("run", "--opset", "") == ["nnapi", "onnx"]
    assert "Softmax" in offered("run", "--opset", "onnx:17", "--op", "S")
    assert "SOFTMAX" not in offered("run", "--opset=onnx", "--op", "S")
    assert "Softmax" not in offered("run", "--op", "S")
