"""The nnapi driver on our libneuralnetworks.so, and on libraries that differ from it in one way."""

import re

import pytest

from support import BUILD, ROOT, add_case, nnconform, run_program, write_cases

LIBRARY = BUILD / "lib/libneuralnetworks.so"
MODES = ["sync", "async", "burst", "reusable", "memory", "cache", "threads"]
# Between them: subgraphs, omitted operands, per-channel scales, and empty inputs and outputs.
FEW_OPS = "IF,WHILE,LSH_PROJECTION,DEQUANTIZE,SLICE"


def driver(**options):
    pairs = [("--driver-option", f"{key}={value}") for key, value in options.items()]
    return ["--driver", "nnapi", *(word for pair in pairs for word in pair)]


def reasons(done):
    return {done.results[name]["message"] for name in done.named("unsupported")}


def assert_passes(done):
    assert done.exit_status == 0, done.printed
    beyond_nnapi = re.compile("empty tensor|unknown size|at least one input and one output")
    assert all(map(beyond_nnapi.search, reasons(done))), reasons(done)


def test_the_quick_suite_passes(run):
    done = run(*driver(), "--quick", "--all-rules")
    assert_passes(done)
    assert len(done.named("unsupported")) < len(done.named("pass")) / 100


@pytest.mark.parametrize("mode", MODES[1:])
def test_each_mode_passes(run, mode):
    assert_passes(run(*driver(mode=mode), "--op", FEW_OPS, "--all-rules", "--timeout", 60))


def test_the_library_exports_what_its_header_declares():
    symbols = run_program("nm", "-D", "--defined-only", "--format=just-symbols", LIBRARY).stdout
    header = (ROOT / "drivers/neuralnetworks/include/nnconform/nnapi.h").read_text()
    declared = re.findall(r"(ANeuralNetworks\w+)\(", header)
    assert sorted(symbols.split()) == sorted([*declared, "ANeuralNetworks_getSLDriverImpl"])


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"device": "npu"}, "there is no device 'npu'; the library has: nnconform-reference"),
        ({"mode": "fast"}, "mode is 'fast', must be one of: sync, async"),
        ({"speed": "1"}, "there is no option 'speed'"),
        ({"library": "./missing.so"}, "missing.so: cannot open"),
        ({"library": "libm.so.6"}, "it is not an NNAPI library"),
        ({"library": "libm.so.6", "api": "support"}, "lacks ANeuralNetworks_getSLDriverImpl"),
    ],
)
def test_a_bad_option_is_explained(options, message):
    done = nnconform("run", *driver(**options), "--op", "ABS")
    assert done.returncode == 2
    assert message in done.stderr


def test_what_the_api_would_put_right_is_not_held_against_the_library(run, tmp_path):
    def chain(name, first_input, second_input):
        case = add_case(name) | {"expect": "invalid"}
        graph = case["graphs"][0]
        graph["operands"].append({"type": "TENSOR_FLOAT32", "shape": [2], "lifetime": "temporary"})
        graph["operations"] = [
            {"op": "NEG", "inputs": [first_input], "outputs": [3]},
            {"op": "NEG", "inputs": [second_input], "outputs": [4]},
        ]
        return case

    unlisted = chain("unlisted output", 0, 1)
    unlisted["graphs"][0]["operands"][4]["lifetime"] = "output"
    cases = write_cases(tmp_path, chain("out of order", 4, 0), chain("cycle", 4, 3), unlisted)
    assert run(cases, *driver()).statuses == {
        "out of order": "unsupported",
        "cycle": "pass",
        "unlisted output": "unsupported",
    }


@pytest.fixture
def run_vendor(run, monkeypatch):
    def run_with_quirk(quirk, mode, *arguments):
        monkeypatch.setenv("VENDOR_QUIRK", quirk)
        library = BUILD / "test/libvendor.so"
        options = driver(library=library, device="nnconform-reference", mode=mode)
        return run(*options, "--op", "ADD", *(arguments or ("--filter", "add/broadcast/float32*")))

    return run_with_quirk


@pytest.mark.parametrize("mode", MODES)
def test_a_support_library_passes(run_vendor, mode):
    done = run_vendor("", mode)
    assert done.exit_status == 0, done.printed
    assert bool(reasons(done)) == (mode == "async")


@pytest.mark.parametrize("mode", MODES[1:])
def test_a_mode_finds_a_defect_that_only_it_reaches(run_vendor, mode):
    assert run_vendor(mode, "sync").exit_status == 0
    assert run_vendor(mode, mode).named("fail")


def test_a_device_may_decline_an_operation(run_vendor):
    done = run_vendor("declines", "sync")
    assert set(done.statuses.values()) == {"unsupported"}
    assert "nnconform-reference does not support operation 0 (ADD)" in reasons(done)


def test_a_library_that_accepts_an_invalid_model_fails(run_vendor):
    assert run_vendor("", "sync", "--filter", "add/breaks/*").exit_status == 0
    assert run_vendor("lax", "sync", "--filter", "add/breaks/*").named("fail")
