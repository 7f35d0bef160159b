"""Past a limit, the refusal is clear and cheap. Below it, large models run."""

import resource
import subprocess

import pytest

from bench.large_cases import chain_case, nested_case, wide_case
from support import SANITIZED, add_case, nnconform, write_cases


def cap_memory_and_time():
    resource.setrlimit(resource.RLIMIT_CPU, (120, 120))
    if not SANITIZED:  # A sanitizer reserves terabytes of addresses.
        resource.setrlimit(resource.RLIMIT_AS, (2**31, 2**31))


def capped(*arguments, **options):
    return nnconform(*arguments, preexec_fn=cap_memory_and_time, **options)


def declared_as(shape):
    case = add_case("large", shape=shape) | {"expect": "valid"}
    for operand in case["graphs"][0]["operands"]:
        if operand["lifetime"] != "constant":
            del operand["data"]
    return case


@pytest.mark.parametrize(
    ("case", "rule"),
    [
        (declared_as([2**30]), "operand.size"),
        (declared_as([2**32 - 1] * 4), "operand.size"),
        (declared_as([1] * 33), "limit.rank"),
        (nested_case(65), "limit.graph-nesting"),
        (nested_case(20_000), "limit.graph-nesting"),
    ],
    ids=["size", "overflow", "rank", "nesting", "deep nesting"],
)
def test_a_model_past_a_limit(tmp_path, case, rule):
    done = capped("validate", write_cases(tmp_path, case))
    assert done.returncode == 1
    assert f"[{rule}]" in done.stdout + done.stderr


@pytest.mark.parametrize(
    "case", [chain_case(20_000), wide_case(20_000), nested_case(64)], ids=lambda case: case["name"]
)
def test_a_large_model_runs(tmp_path, case):
    done = capped("run", "-j1", write_cases(tmp_path, case))
    assert (done.returncode, done.stderr) == (0, "")


def test_a_small_case_cannot_ask_for_a_huge_buffer(tmp_path):
    case = add_case("huge")
    output = case["graphs"][0]["operands"][3]
    del output["data"]
    output |= {"shape": [], "actual_shape": [2**31] * 3, "ignored": True}
    done = capped("run", "-j1", write_cases(tmp_path, case))
    assert done.returncode == 2
    assert "operands[3]: the shape" in done.stderr


def test_an_endless_case_is_refused():
    with subprocess.Popen(["yes", '{"a": [' + "1, " * 1000], stdout=subprocess.PIPE) as lines:
        with subprocess.Popen(
            ["tr", "-d", "\\n"], stdin=lines.stdout, stdout=subprocess.PIPE
        ) as endless:
            done = capped("run", "-j1", "-", stdin=endless.stdout)
            endless.kill()
        lines.kill()
    assert done.returncode == 2
    assert "longer than the limit of 256 MiB" in done.stderr
