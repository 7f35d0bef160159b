"""A driver that crashes, hangs or talks nonsense costs one case, and leaves no process behind."""

import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from support import BUILD, NNCONFORM, ROOT, add_case, nnconform, write_cases


@pytest.fixture
def cases(tmp_path):
    return write_cases(
        tmp_path, add_case("before"), add_case("unlucky", a=(13, 2)), add_case("after")
    )


@pytest.fixture
def plugin(tmp_path):
    """A copy, so that its path tells this test's processes from all others."""
    return shutil.copy(BUILD / "test/unruly.so", tmp_path)


def raw_driver(misbehaviour):
    return f"exec:'{sys.executable}' '{ROOT}/tests/raw_driver.py' {misbehaviour}"


def hosts_of(plugin):
    found = []
    for entry in Path("/proc").glob("[0-9]*/cmdline"):
        try:
            if entry.read_bytes().endswith(f"nnconform-host\0{plugin}\0".encode()):
                found.append(entry)
        except OSError:
            continue
    return found


def eventually(condition):
    deadline = time.monotonic() + 20
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.02)
    return condition()


@pytest.mark.parametrize(
    ("misbehaviour", "status", "message"),
    [
        ("print", "pass", ""),
        ("error", "fail", "the execution failed: unlucky"),
        ("abort", "crash", "killed by signal 6"),
        ("exit", "crash", "exited with status 0 in 'execute'"),
        ("abort_leaving_child", "crash", "killed by signal 6"),
        ("abort_in_release", "crash", "in 'release'"),
        ("hang", "timeout", "did not answer 'execute' within 2 s"),
        ("hang_with_child", "timeout", "did not answer"),
        ("flood", "timeout", "did not answer"),
    ],
)
def test_plugin(run, cases, plugin, misbehaviour, status, message):
    option = f"misbehave={misbehaviour}"
    done = run(cases, "--driver", plugin, "--driver-option", option, "--timeout=2", "--jobs=1")
    assert done.statuses == {"before": "pass", "unlucky": status, "after": "pass"}
    assert message in done.results["unlucky"].get("message", "")
    assert len(done.results["unlucky"].get("log", "")) < 20_000
    assert done.exit_status == (0 if status == "pass" else 1)
    assert eventually(lambda: not hosts_of(plugin))


@pytest.mark.parametrize("misbehaviour", ["print", "abort"])
def test_what_an_engine_prints_stays_with_its_case(run, cases, plugin, misbehaviour):
    option = f"misbehave={misbehaviour}"
    done = run(cases, "--driver", plugin, "--driver-option", option, "--jobs=1", "--verbose")
    assert done.results["unlucky"]["log"] == "chatter \x01 from the engine\n"
    assert "chatter" not in done.results["after"].get("log", "")
    assert r"driver| chatter \x01 from the engine" in done.printed


@pytest.mark.parametrize(
    ("misbehaviour", "status", "message"),
    [
        ("none", "pass", ""),
        ("print", "pass", ""),
        ("binary_garbage", "fail", "bytes that do not start a message"),
        ("bad_json", "fail", "not JSON"),
        ("oversized_header", "fail", "too large"),
        ("deep_header", "fail", "nested deeper"),
        ("shared_bytes", "fail", "more bytes than the payload"),
        ("long_data", "fail", "12 bytes"),
        ("huge_shape", "fail", "shape"),
        ("huge_message", "fail", "nono..."),
        ("declines_late", "fail", "the execution failed"),
        ("exit_in_mid_frame", "crash", "exited with status 0"),
        ("endless_log", "timeout", "did not answer"),
        ("unknown_status", "fail", "must be one of done, insufficient, error"),
        ("no_outputs", "fail", "0 outputs came back, expected 1"),
        ("short_data", "fail", "holds 4 bytes, must hold 8"),
        ("data_past_payload", "fail", "outputs[0].size"),
        ("oversized", "fail", "too large"),
        ("two_replies", "fail", "more than one reply"),
        ("half_a_reply", "timeout", "did not answer"),
    ],
)
def test_raw_protocol(run, cases, misbehaviour, status, message):
    done = run(cases, "--driver", raw_driver(misbehaviour), "--timeout=2", "--jobs=1")
    assert done.statuses == {"before": "pass", "unlucky": status, "after": "pass"}
    assert message in done.results["unlucky"].get("message", "")


@pytest.mark.parametrize(
    ("ending", "misbehaviour", "processes"),
    [
        (signal.SIGINT, "hang_with_child", 2),
        (signal.SIGTERM, "hang_with_child", 2),
        (signal.SIGKILL, "hang_with_child", 2),
    ],
)
def test_an_interrupted_run_takes_its_drivers_along(cases, plugin, ending, misbehaviour, processes):
    option = f"--driver-option=misbehave={misbehaviour}"
    with subprocess.Popen(
        [NNCONFORM, "run", cases, "--driver", plugin, option, "--jobs=1"],
        stdout=subprocess.DEVNULL,
        # A shell's background jobs inherit an ignored SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as runner:
        assert eventually(lambda: len(hosts_of(plugin)) == processes)
        runner.send_signal(ending)
        assert runner.wait() == -ending
    assert eventually(lambda: not hosts_of(plugin))


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_run_says_how_to_go_on(cases, plugin, tmp_path, ending):
    driver = ["--driver", plugin, "--driver-option=misbehave=hang_with_child"]
    with subprocess.Popen(
        [NNCONFORM, "run", cases, *driver, "--jobs=1", "--json", tmp_path / "results.json"],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as runner:
        assert eventually(lambda: len(hosts_of(plugin)) == 2)
        runner.send_signal(ending)
        assert runner.wait() == -ending
        assert "results.json.partial. Repeat the command with --resume" in runner.stderr.read()


def test_a_driver_that_stops_reading_costs_one_case(run, tmp_path):
    large = add_case("large", b=[1] * 200_000, a=[2] * 200_000)
    large["graphs"][0]["operands"][1]["lifetime"] = "constant"
    large["graphs"][0]["inputs"] = [0]
    cases = write_cases(tmp_path, add_case("unlucky", a=(13, 2)), large, add_case("after"))
    done = run(cases, "--driver", raw_driver("stops_reading"), "-j1", "--timeout", 2)
    assert done.statuses == {"unlucky": "pass", "large": "timeout", "after": "pass"}


def test_a_driver_that_crashes_on_every_case(run, tmp_path):
    cases = write_cases(tmp_path, *(add_case(f"case {n}", a=(13, n)) for n in range(20)))
    done = run(cases, "--driver", raw_driver("exit_in_mid_frame"))
    assert (done.exit_status, len(done.named("crash"))) == (1, 20)


def test_negative_cases_do_not_go_to_a_driver_that_does_not_validate(run, plugin):
    done = run("--driver", plugin, "--filter", "add/breaks/*")
    assert set(done.statuses.values()) == {"unsupported"}
    assert done.exit_status == 1
    assert "no case reached a verdict" in done.printed


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--driver", "nonesuch"], "there is no driver 'nonesuch'"),
        (["--driver", "exec:echo broken >&2; exit 3"], "exited with status 3 in 'hello'\nbroken"),
        (["--driver", ROOT / "LICENSE"], "invalid ELF header"),
        (["--driver", BUILD / "test/unruly.so", "--driver-option", "x=1"], "unknown option x"),
    ],
)
def test_a_driver_that_does_not_start_is_status_2(cases, arguments, message):
    done = nnconform("run", cases, *arguments)
    assert done.returncode == 2
    assert message in done.stderr
