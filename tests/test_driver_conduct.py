"""Faults of a driver beyond its answers: a lost device, writes to its inputs, races, its exit."""

import json
import os
import shlex
import signal
import subprocess
import time
from pathlib import Path

import pytest

from gate_support import write_baseline
from support import (
    BUILD,
    NNCONFORM,
    ROOT,
    add_case,
    nnconform,
    run_program,
    run_with_report,
    write_cases,
)

SHUTDOWN = "nnconform/driver-shutdown"
DEVICE_LOST = "nnconform/device-lost"


def python_driver(folder, conduct):
    words = [BUILD / "bin/nnconform-python", ROOT / "tests/conduct_driver.py", conduct, folder]
    return ["--driver", "exec:" + shlex.join(map(str, words))]


def reference_then(ending):
    return ["--driver", f"exec:{shlex.quote(str(BUILD / 'bin/nnconform-reference'))}; {ending}"]


def plugin(misbehaviour):
    return ["--driver", BUILD / "test/unruly.so", "--driver-option", f"misbehave={misbehaviour}"]


def sized(length, **tensor):
    return add_case(f"n{length}", a=range(length), b=[2] * length, **tensor)


def half(length):
    """A case that the Python driver declines honestly."""
    return sized(length, type="TENSOR_FLOAT16") | {"name": f"half{length}"}


def lines_of(path):
    return path.read_text().splitlines() if path.exists() else []


def eventually(condition):
    deadline = time.monotonic() + 60
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.02)
    return condition()


@pytest.mark.parametrize("jobs", [1, 3])
def test_a_device_that_is_lost_after_one_model_fails(run, tmp_path, jobs):
    cases = write_cases(tmp_path, *map(sized, range(1, 6)))
    done = run(cases, f"-j{jobs}", *python_driver(tmp_path, "one_model_ever"))
    assert (done.exit_status, len(done.named("pass"))) == (1, 1)
    assert "which it accepted earlier in the run: device lost" in done.printed


def test_a_device_that_is_lost_behind_an_honest_reason_fails_at_the_end(run, tmp_path):
    cases = write_cases(tmp_path, sized(1), half(1), sized(13), sized(2), sized(3))
    done = run(cases, "-j1", *python_driver(tmp_path, "lost_after_13"))
    assert (done.exit_status, done.named("fail")) == (1, [DEVICE_LOST])


def test_declining_the_very_model_that_it_accepted_fails(run, tmp_path):
    cases = write_cases(tmp_path, sized(1), sized(13), sized(13) | {"name": "again"}, sized(2))
    done = run(cases, "-j1", *python_driver(tmp_path, "declines_13_again"))
    assert done.statuses == {"n1": "pass", "n13": "pass", "again": "fail", "n2": "pass"}


def test_a_device_that_is_lost_with_a_process_fails(run, tmp_path):
    cases = write_cases(tmp_path, sized(1), sized(13), sized(2))
    done = run(cases, "-j1", *python_driver(tmp_path, "lost_in_crash"))
    assert done.statuses == {"n1": "pass", "n13": "crash", "n2": "fail"}


def test_a_device_that_is_lost_in_an_interruption_fails(run, tmp_path):
    cases = write_cases(tmp_path, sized(1), sized(13), sized(2))
    arguments = [cases, "-j1", *python_driver(tmp_path, "lost_in_hang")]
    command = [NNCONFORM, "run", *arguments, "--json", tmp_path / "report.json"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as runner:
        assert eventually((tmp_path / "lost").exists)
        runner.kill()
    assert run(*arguments, "--resume").statuses == {"n1": "pass", "n13": "fail", "n2": "fail"}


def test_honest_declines_cost_few_more_models(run, tmp_path):
    cases = write_cases(tmp_path, *(case(n) for n in range(1, 201) for case in (sized, half)))
    done = run(cases, "-j1", *python_driver(tmp_path, "honest"))
    assert (done.exit_status, len(done.named("pass"))) == (0, 200)
    assert len(done.named("unsupported")) == 200
    assert len(lines_of(tmp_path / "prepared")) < 410


@pytest.mark.parametrize("language", ["c", "python"])
@pytest.mark.parametrize(
    ("conduct", "place"),
    [
        ("writes_input", "input 1"),
        ("writes_input_in_release", "input 1"),
        ("writes_constant", "constant operand 2 of graph 0"),
    ],
)
def test_a_write_to_what_is_read_only_fails(run, tmp_path, language, conduct, place):
    cases = write_cases(tmp_path, add_case("unlucky", a=(13, 2)), add_case("after"))
    driver = plugin(conduct) if language == "c" else python_driver(tmp_path, conduct)
    done = run(cases, "-j1", *driver)
    assert done.statuses == {"unlucky": "fail", "after": "pass"}
    assert f"wrote to {place}" in done.results["unlucky"]["message"]


def test_a_retry_does_not_hide_a_graver_failure(run, tmp_path):
    cases = write_cases(tmp_path, sized(2))
    done = run(cases, "--retries=1", *python_driver(tmp_path, "worse_in_retry"))
    assert "in a retry: the driver wrote to input 1" in done.results["n2"]["message"]


def concurrent_case(folder):
    return write_cases(folder, sized(5) | {"x_nnconform": {"procedure": "concurrent"}})


@pytest.mark.parametrize("conduct", ["other_thread_wrong", "own_thread_wrong_once"])
def test_both_concurrent_executions_are_judged(run, tmp_path, conduct):
    done = run(concurrent_case(tmp_path), *python_driver(tmp_path, conduct))
    assert done.statuses == {"n5": "fail"}
    assert "1 of 5 elements differ" in done.results["n5"]["message"]


def test_the_host_returns_the_other_executions_output(run, tmp_path):
    faulty = f"exec:'{BUILD}/test/faulty-driver'"
    option = "--driver-option=fault=other_thread_wrong"
    done = run(concurrent_case(tmp_path), "--driver", faulty, option)
    assert "did not give what it gives alone" in done.results["n5"]["message"]


def test_concurrent_executions_need_not_round_alike(run, tmp_path):
    done = run(concurrent_case(tmp_path), *python_driver(tmp_path, "rounds_by_thread"))
    assert done.statuses == {"n5": "pass"}


@pytest.mark.parametrize(
    ("ending", "status", "message"),
    [
        ("echo last words >&2; exit 3", "crash", "exited with status 3 at shutdown"),
        ("echo last words; kill -9 $$", "crash", "killed by signal 9"),
        ("echo last words; sleep 600", "timeout", "did not exit within 10 s"),
    ],
)
def test_a_bad_end_fails_the_run(run, tmp_path, ending, status, message):
    cases = write_cases(tmp_path, *map(sized, range(1, 9)))
    done = run(cases, "-j2", "--timeout=10", *reference_then(ending), "--shrink", "--out", tmp_path)
    assert (done.exit_status, len(done.named("pass")), done.named(status)) == (1, 8, [SHUTDOWN])
    assert message in done.results[SHUTDOWN]["message"]
    assert "driver| last words" in done.printed


@pytest.mark.parametrize("ending", ["sleep 2", "seq 100000", "sleep 600 &"])
def test_a_slow_or_talkative_end_is_no_failure(run, tmp_path, ending):
    done = run(write_cases(tmp_path, sized(1)), "--timeout=1", *reference_then(ending))
    assert (done.exit_status, done.statuses) == (0, {"n1": "pass"})


def test_merge_and_the_gate_see_a_bad_end(tmp_path):
    cases = write_cases(tmp_path, *map(sized, range(1, 9)))
    shards = [tmp_path / f"{index}.json" for index in (1, 2)]
    driver = reference_then("exit 3")
    for index, path in enumerate(shards, 1):
        nnconform("run", cases, *driver, f"--shard={index}/2", "--json", path)
    baseline, junit = write_baseline(tmp_path), tmp_path / "junit.xml"
    done = run_with_report(tmp_path, "merge", *shards, "--baseline", baseline, "--junit", junit)
    assert (done.exit_status, done.results[SHUTDOWN]["gate"]) == (1, "regression")
    assert "exited with status 3 at shutdown" in junit.read_text()

    known = ["--baseline", tmp_path / "known.txt"]
    nnconform("run", cases, *driver, *known, "--update-baseline")
    assert nnconform("run", cases, *driver, *known, "--strict").returncode == 0


@pytest.mark.parametrize(("statuses", "is_kept"), [("pass|crash", True), ("crash", False)])
def test_a_good_end_refutes_only_an_entry_that_rules_it_out(tmp_path, statuses, is_kept):
    baseline = tmp_path / "known.txt"
    gate = [write_cases(tmp_path, sized(1)), "--driver=reference", "--baseline", baseline]
    nnconform("run", *gate, "--update-baseline")
    baseline.write_text(f"{baseline.read_text()}\nreason: At times.\n  {statuses} {SHUTDOWN}\n")
    assert nnconform("run", *gate, "--strict").returncode == (0 if is_kept else 1)
    nnconform("run", *gate, "--update-baseline")
    assert (SHUTDOWN in baseline.read_text()) == is_kept


def test_fuzz_and_googletest_see_a_bad_end(tmp_path):
    driver = reference_then("exit 3")
    fuzz = nnconform("fuzz", "--op=RELU", "--seed=1", "--case=1", *driver, cwd=tmp_path)
    gtest = run_program(BUILD / "bin/nnconform-gtest", "--gtest_filter=ADD.broadcast/*", *driver)
    for done in (fuzz, gtest):
        assert done.returncode == 1, done.stderr
        assert "exited with status 3 at shutdown" in done.stdout


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


@pytest.mark.parametrize("kill", [os.kill, os.killpg])
def test_a_killed_run_leaves_no_process(tmp_path, kill):
    pids = tmp_path / "pids"
    driver = f"exec:sleep 600 & echo $! >>'{pids}'; echo $$ >>'{pids}'; wait"
    command = [NNCONFORM, "run", write_cases(tmp_path, sized(1)), "--driver", driver]
    with subprocess.Popen(command, start_new_session=True) as runner:
        assert eventually(lambda: len(lines_of(pids)) == 2)
        assert all(map(is_running, lines_of(pids)))
        kill(runner.pid, signal.SIGKILL)
    assert eventually(lambda: not any(map(is_running, lines_of(pids))))


def test_time_in_which_nnconform_does_not_wait_is_not_the_drivers(tmp_path):
    command = [NNCONFORM, "run", write_cases(tmp_path, sized(1)), "--timeout=3"]
    command += python_driver(tmp_path, "waits_for_go")
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as runner:
        assert eventually((tmp_path / "waiting").exists)
        runner.send_signal(signal.SIGSTOP)
        time.sleep(3.5)
        (tmp_path / "go").touch()
        runner.send_signal(signal.SIGCONT)
    assert runner.returncode == 0


def error_case(name, *without_data, **output):
    case = add_case(name) | {"expect": "error"}
    operands = case["graphs"][0]["operands"]
    for index in without_data:
        del operands[index]["data"]
    operands[3] |= output
    return case


def test_an_error_case_does_not_pass_on_a_right_model(run, tmp_path):
    large = sized(20_000) | {"expect": "error"}
    large["graphs"][0]["operands"][3] = {"type": "TENSOR_FLOAT32", "lifetime": "output"}
    cases = [error_case("unknown size", 3, shape=[0]), error_case("no data", 0, 1, 3), large]
    done = run(write_cases(tmp_path, *cases))
    assert {name: result["message"] for name, result in done.results.items()} == {
        "unknown size": "the model ran",
        "n20000": "the model ran",
        "no data": "the case's model is valid, and input 0 has no data that could cause an error",
    }


@pytest.mark.parametrize(
    ("conduct", "status", "message"),
    [
        ("checks_nothing", "fail", "the model ran"),
        ("always_insufficient", "fail", "'insufficient', which is no refusal"),
        ("refuses_late", "pass", ""),
    ],
)
def test_an_invalid_model_without_data_is_fed_zeros(run, tmp_path, conduct, status, message):
    cases = write_cases(tmp_path, error_case("short output", 0, 1, 3, shape=[1]))
    result = run(cases, *python_driver(tmp_path, conduct)).results["short output"]
    assert result["status"] == status
    assert message in result.get("message", "")


def renamed(case, op):
    return json.dumps(case).replace('"ADD"', f'"{op}"')


@pytest.mark.parametrize("expect", ["pass", "invalid"])
def test_a_misspelt_operation_is_an_error(run, tmp_path, expect):
    done = run(write_cases(tmp_path, sized(1), renamed(sized(2) | {"expect": expect}, "ADDD")))
    assert done.exit_status == 2
    assert "cases.jsonl:2: error: the operation 'ADDD' has no spec" in done.printed


def test_an_operation_without_a_spec_is_legal_if_the_driver_runs_it(run, tmp_path):
    cases = write_cases(tmp_path, renamed(half(1), "ACME_SUM"), renamed(sized(1), "ACME_SUM"))
    done = run(cases, *python_driver(tmp_path, "honest"))
    assert (done.exit_status, done.statuses) == (0, {"half1": "unsupported", "n1": "pass"})
