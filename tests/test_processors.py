"""The same programs on an x86-64 processor without AVX, where an AVX instruction would trap."""

import json
import platform
import shutil

import pytest

from no_skips import allowed_on_ci
from support import BUILD, run_program

NEHALEM = ["qemu-x86_64", "-cpu", "Nehalem"]
FAST_OPS = (
    "CONV_2D,GROUPED_CONV_2D,DEPTHWISE_CONV_2D,FULLY_CONNECTED,"
    "AVERAGE_POOL_2D,MAX_POOL_2D,ROI_ALIGN,BATCH_MATMUL,LSTM"
)

pytestmark = [
    pytest.mark.skipif(platform.machine() != "x86_64", reason=allowed_on_ci("this is not x86-64")),
    pytest.mark.skipif(not shutil.which(NEHALEM[0]), reason="qemu-user is not installed"),
]


def test_the_reference_passes_without_avx(run):
    driver = " ".join([*NEHALEM, str(BUILD / "bin/nnconform-reference")])
    done = run("--driver", f"exec:{driver}", "--op", FAST_OPS, "--quick")
    assert done.exit_status == 0, done.printed
    assert len(done.named("pass")) > 100


def test_the_baseline_loops_are_chosen_and_are_right(tmp_path):
    report = tmp_path / "report.json"
    done = run_program(
        *NEHALEM,
        BUILD / "test/kernels_test",
        "--gtest_filter=*Fast*:Oracle.*:InstructionSets.*",
        f"--gtest_output=json:{report}",
    )
    assert done.returncode == 0, done.stdout + done.stderr
    suites = {suite["name"]: suite for suite in json.loads(report.read_text())["testsuites"]}
    assert suites["InstructionSets"]["testsuite"][0]["instruction_set"] == "baseline"
    assert {"Oracle", "All/FastKernel"} <= set(suites)


def test_matrix_products_have_the_same_bits(tmp_path):
    def digest(*emulator):
        report = tmp_path / "report.json"
        done = run_program(
            *emulator,
            BUILD / "test/kernels_test",
            "--gtest_filter=Oracle.HasTheSameBitsOnEveryInstructionSet",
            f"--gtest_output=json:{report}",
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return json.loads(report.read_text())["testsuites"][0]["testsuite"][0]["digest"]

    assert digest(*NEHALEM) == digest()
