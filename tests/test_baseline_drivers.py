"""A gate must have tested the baseline's driver, and an update must lose nothing."""

import os
import subprocess
import time

import pytest

from gate_support import (
    cases_seen,
    compile_library,
    entries,
    gate,
    saved_run,
    scripted,
    write_baseline,
    wrong,
)
from support import BUILD, NNCONFORM, ROOT, add_case, nnconform, write_cases

FLOOR = ["--op=FLOOR", "-j1"]


@pytest.mark.parametrize("more", [[], ["--update-baseline"]])
def test_a_baseline_refuses_another_driver(run, tmp_path, more):
    baseline = tmp_path / "baseline.txt"
    run(*FLOOR, "--driver=seeded", "--baseline", baseline, "--update-baseline")
    before = baseline.read_text()
    for command in (
        ["run", *FLOOR],
        ["run", *FLOOR, "--driver=reference"],
        ["merge", saved_run(tmp_path, lambda _: None)],
    ):
        done = nnconform(*command, "--baseline", baseline, *more)
        assert (done.returncode, done.stdout, baseline.read_text()) == (2, "", before)
        assert "of the driver 'seeded', and this run is of 'reference'" in done.stderr

    baseline.write_text(before + "driver: ref*\n")
    assert run(*FLOOR, "--baseline", baseline, *more).exit_status == 0


def test_the_environment_gives_the_driver_unless_the_command_does(tmp_path):
    env = os.environ | {"NNCONFORM_DRIVER": "seeded"}
    done = nnconform("run", *FLOOR, "--baseline", write_baseline(tmp_path), env=env)
    assert (done.returncode, done.stdout.split()[:2]) == (0, ["driver", "seeded"])
    assert "driver reference" in nnconform("run", *FLOOR, "--driver=reference", env=env).stdout


def test_a_baseline_that_names_no_driver_needs_one_given(tmp_path):
    baseline = write_baseline(tmp_path, version=1)
    done = nnconform("run", *FLOOR, "--baseline", baseline)
    assert (done.returncode, "names no driver" in done.stderr) == (2, True)
    assert nnconform("run", *FLOOR, "--baseline", baseline, "--driver=reference").returncode == 0


@pytest.mark.parametrize("more", [[], ["--update-baseline"]])
def test_a_baseline_that_names_no_driver_refuses_a_run_that_contradicts_it(tmp_path, more):
    names = [f"n{n}" for n in range(10)]
    cases = write_cases(tmp_path, *map(add_case, names))
    for lines, command in [
        (["fail n1"], ["run", cases]),
        ([f"fail {name}" for name in names], ["run", cases, "--driver=seeded"]),
        (["unsupported op=ADD"], ["merge", saved_run(tmp_path, lambda _: None)]),
    ]:
        baseline = write_baseline(tmp_path, *lines, version=1)
        before = baseline.read_text()
        done = nnconform(*command, "--baseline", baseline, *more)
        assert (done.returncode, "names no driver" in done.stderr) == (2, True)
        assert baseline.read_text() == before


def test_refusing_invalid_models_alone_proves_nothing(run, tmp_path):
    saved = saved_run(tmp_path, lambda result: result["type"] != "invalid" and "unsupported")
    done = nnconform("merge", saved, "--markdown", tmp_path / "summary.md")
    assert (done.returncode, "but those that must be refused" in done.stderr) == (1, True)
    assert "but those that must be refused" in (tmp_path / "summary.md").read_text()
    assert gate(saved, write_baseline(tmp_path, "unsupported type!=invalid")).exit_status == 1
    assert nnconform("run", *FLOOR, "--filter=*/breaks/*").returncode == 0


def test_that_holds_for_a_run_that_writes_no_file():
    driver = f"--driver=exec:'{BUILD}/test/faulty-driver'"
    done = nnconform("run", "--op=ELU", "-j1", driver, "--driver-option=fault=level_1")
    assert (done.returncode, "but those that must be refused" in done.stderr) == (1, True)


@pytest.mark.parametrize(
    "status_of",
    [
        lambda _: "unsupported",
        lambda result: result["type"] != "invalid" and "unsupported",
        lambda _: "crash",
        lambda result: result["type"] != "invalid" and wrong("execution", 0),
        lambda result: result["op"] == "SUB" and wrong("declined", 0),
    ],
)
def test_a_dead_device_updates_nothing_but_its_results_are_written(tmp_path, status_of):
    baseline = write_baseline(tmp_path, "driver: reference", "fail add/broadcast/float32")
    before = baseline.read_text()
    done = gate(saved_run(tmp_path, status_of), baseline, "--update-baseline")
    assert (done.exit_status, done.report["exit_status"], baseline.read_text()) == (2, 2, before)
    assert "is not updated" in done.printed


def test_an_update_tells_a_missing_operation_from_a_dead_device(run, tmp_path):
    baseline = tmp_path / "baseline.txt"
    update = ["--baseline", baseline, "--update-baseline"]
    dead = scripted(tmp_path, {"*": ["unsupported"]})
    assert (run(*dead, *update).exit_status, baseline.exists()) == (2, False)

    plugin = compile_library(tmp_path / "relu.so", (ROOT / "examples/drivers/relu.c").read_text())
    assert run(*FLOOR, "--driver", plugin, *update).exit_status == 0
    assert entries(baseline) == ["unsupported op=FLOOR"]


def test_a_device_that_dies_during_the_run_updates_nothing(run, tmp_path):
    baseline = write_baseline(tmp_path)
    before = baseline.read_text()
    # The first case passes once, so that no example does.
    arguments = scripted(tmp_path, {1: ["pass", "crash"], "*": ["crash"]})
    done = run(*arguments, "--baseline", baseline, "--update-baseline")
    assert (done.exit_status, baseline.read_text()) == (2, before)
    assert "no output after 'n1'" in done.printed


def test_a_saved_run_may_end_in_an_operation_that_is_withdrawn(tmp_path):
    saved = saved_run(tmp_path, lambda result: result["op"] == "SUB" and "unsupported")
    assert gate(saved, write_baseline(tmp_path), "--update-baseline").exit_status == 0


def update_around(folder, meanwhile):
    """Does something while the case n2 waits."""
    baseline = write_baseline(folder, "suite: cases.jsonl")
    command = [NNCONFORM, "run", *scripted(folder, {1: ["fail"], 2: ["wait"]}), "--filter=n*"]
    command += ["--baseline", baseline, "--update-baseline", "--json", folder / "results.json"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        while 2 not in cases_seen(folder):
            assert process.poll() is None
            time.sleep(0.02)
        meanwhile(baseline)
        (folder / "go on").touch()
    return process.returncode, baseline


def test_an_update_keeps_what_was_written_during_its_run(tmp_path):
    def edit(baseline):
        baseline.write_text(baseline.read_text() + "reason: My notes.\n  fail other\n")

    status, baseline = update_around(tmp_path, edit)
    assert (status, entries(baseline)) == (0, ["fail other", "fail n1 kind=refused"])


def test_an_edit_that_is_half_done_costs_neither_the_edit_nor_the_run(tmp_path):
    status, baseline = update_around(tmp_path, lambda path: path.write_text("format: 2\nreas"))
    assert (status, baseline.read_text()) == (2, "format: 2\nreas")
    assert '"n6"' in (tmp_path / "results.json").read_text()


def test_updates_at_one_time_take_turns(tmp_path):
    baseline, names = tmp_path / "baseline.txt", list("abcdef")
    cases = write_cases(tmp_path, *(add_case(name, expected=[9, 9]) for name in names))
    command = [NNCONFORM, "run", cases, "-j1", "--baseline", baseline, "--update-baseline"]
    runs = [subprocess.Popen([*command, "--filter", name]) for name in names]
    assert [process.wait() for process in runs] == [0] * len(names)
    assert sorted(line.split()[1] for line in entries(baseline)) == names


def test_an_entry_for_another_release_neither_excuses_nor_is_dropped(run, tmp_path, monkeypatch):
    arguments = scripted(tmp_path, {2: ["crash"]})
    lines = ["crash n2 release=2.*,3.0-RC?", "crash n3 release!=2.*,3.0-rc?"]
    baseline = write_baseline(tmp_path, *lines)
    for version, status in {"2.6.1": 0, "12.6": 1, "3.0-rc1": 0}.items():
        monkeypatch.setenv("SCRIPTED_VERSION", version)
        assert run(*arguments, "--baseline", baseline, "--strict").exit_status == status
    assert run(*arguments, "--baseline", baseline, "--update-baseline").exit_status == 0
    assert set(lines) < set(baseline.read_text().splitlines())
