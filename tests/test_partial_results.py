"""Interrupted runs, and runs of different cases that `merge` joins."""

import json
import os
from xml.etree import ElementTree

import pytest

from gate_support import entries, scripted, write_baseline
from support import add_case, nnconform, run_with_report, write_cases


@pytest.fixture
def journal(run, tmp_path):
    """Of a run that passed all four of its cases so far, and was killed while it wrote a fifth."""
    report = run(*scripted(tmp_path, {}), "--require=ADD").report
    lines = [{key: report[key] for key in ("format", "driver", "run")}, *report["results"][:5]]
    path = tmp_path / "killed.json.partial"
    path.write_text("\n".join(map(json.dumps, lines))[:-20])
    return path


def test_a_report_says_that_an_interrupted_run_is_partial(journal, tmp_path):
    absent = journal.with_suffix("")
    for given in (journal, absent, "-"):
        done = nnconform("report", given, input=journal.read_text())
        assert (done.returncode, "FAILED: 4 passed" in done.stdout) == (0, True), done.stderr
        assert "interrupted" in done.stdout
        assert "partial" in done.stdout.replace(journal.name, "")
    for form in ("--markdown", "--html"):
        assert "was interrupted" in nnconform("report", journal, form, "/dev/stdout").stdout
    junit = nnconform("report", journal, "--junit", "/dev/stdout").stdout
    assert int(ElementTree.fromstring(junit).get("errors")) > 0

    # A run replaces earlier results by a notice before it starts.
    nnconform("run", "--driver=nothing", "--json", tmp_path / "report.json")
    (tmp_path / "report.json").rename(absent)
    assert "FAILED: 4 passed" in nnconform("report", absent).stdout

    text = journal.read_text()
    journal.write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    assert "FAILED: 4 passed" in nnconform("report", journal).stdout
    journal.write_text(text[: text.index("\n")])
    assert "FAILED: 0 passed" in nnconform("report", journal).stdout
    journal.write_text(text[:40])
    done = nnconform("report", journal)
    assert (done.returncode, "before its first case" in done.stderr) == (2, True)


def test_an_interrupted_run_passes_no_gate_and_updates_no_baseline(journal, tmp_path):
    baseline = write_baseline(tmp_path, "crash n6")
    before = baseline.read_text()
    for given in (journal, journal.with_suffix("")):
        for more in ([], ["--update-baseline"]):
            done = nnconform("merge", given, "--baseline", baseline, *more)
            assert (done.returncode, "was interrupted" in done.stderr) == (2, True)
    assert baseline.read_text() == before


@pytest.fixture
def save(tmp_path):
    def run_into_file(*arguments, **options):
        path = tmp_path / f"part {len(list(tmp_path.iterdir()))}.json"
        done = nnconform("run", *arguments, "--json", path, **options)
        assert done.returncode < 2, done.stderr
        return path

    return run_into_file


def test_runs_of_different_operations_are_one_run(run, save, tmp_path):
    faulty = ["--quick", "--driver=seeded", "--driver-option=fault=ADD/tail.4"]
    plain = run("--op=ADD,FLOOR,NEG", *faulty)
    parts = [
        save("--op=NEG,FLOOR", *faulty, "--require=NEG"),
        save("--op=ADD,FLOOR", *faulty, "--shard=2/2"),
        save("--op=ADD,FLOOR", *faulty, "--shard=1/2"),
    ]
    merged = run_with_report(tmp_path, "merge", *parts)
    assert list(merged.statuses.items()) == list(plain.statuses.items())
    assert (merged.exit_status, merged.report["run"]["ops"]) == (1, ["ADD", "FLOOR", "NEG"])
    assert "shard 1/2 is missing" in nnconform("merge", *parts[:2]).stderr

    baseline = write_baseline(
        tmp_path, "  crash op=NEG subset=quick", "  crash op=SUB subset=quick"
    )
    assert nnconform("merge", *parts, "--baseline", baseline, "--update-baseline").returncode == 0
    crashes = [line for line in entries(baseline) if line.startswith("crash")]
    assert crashes == ["crash op=SUB subset=quick"]


def test_runs_of_different_filters_speak_only_of_their_cases(save, tmp_path):
    parts = [save("--filter=floor/*/float16"), save("--op=NEG", "--filter=type=int32")]
    baseline = write_baseline(tmp_path, "  crash type=float32")
    done = run_with_report(tmp_path, "merge", *parts, "--baseline", baseline, "--update-baseline")
    assert {result["op"] for result in done.results.values()} == {"FLOOR", "NEG"}
    assert done.report["run"]["filter"] == "floor/*/float16 or op=NEG type=int32"
    assert (done.exit_status, entries(baseline)) == (0, ["crash type=float32"])
    again = nnconform("merge", tmp_path / "report.json", "--baseline", baseline, "--strict")
    assert again.returncode == 0, again.stderr


def test_runs_of_different_files_are_one_run(save, tmp_path):
    files = [write_cases(tmp_path, add_case(name), name=f"{name}.jsonl") for name in "ba"]
    merged = run_with_report(tmp_path, "merge", *map(save, files))
    assert (merged.exit_status, list(merged.results)) == (0, ["b", "a"])
    assert merged.report["run"]["paths"] == list(map(str, files))
    twin = write_cases(tmp_path, add_case("a", a=[5, 6]), name="twin.jsonl")
    assert "each has a case 'a'" in nnconform("merge", save(files[1]), save(twin)).stderr


def test_merge_names_why_two_runs_cannot_be_joined(save, tmp_path):
    arguments = scripted(tmp_path, {2: ["pass", "fail"]})
    first = save(*arguments, "--filter=n[12]")
    others = [*arguments, "--filter=n[34]"]
    refusals = {
        "'n2' has the verdict pass in": save(*arguments, "--filter=n[23]"),
        'driver name is "script"': save(arguments[0], "--filter=n3"),
        'driver version is "1"': save(*others, env=os.environ | {"SCRIPTED_VERSION": "2"}),
        'precision is "fp32"': save(*others, "--precision=fp16"),
        "driver_options is": save(*others, "--driver-option=a=b"),
        "of the built-in suite": save(*arguments[1:], "--filter=add/computed/basic/float32"),
    }
    for cause, second in refusals.items():
        done = nnconform("merge", first, second)
        assert (done.returncode, cause in done.stderr) == (2, True), done.stderr
