"""The built-in suite fails a driver that is wrong in each way, and only where it is wrong."""

import shlex

import pytest

from support import BUILD, add_case, nnconform, run_program, write_cases


def faulty(fault):
    return ["--driver", f"exec:'{BUILD}/test/faulty-driver'", "--driver-option", f"fault={fault}"]


def test_with_no_fault_nothing_fails(run):
    done = run(*faulty("none"), "--op=ADD,BOX_WITH_NMS_LIMIT")
    assert done.exit_status == 0


@pytest.mark.parametrize(
    ("fault", "cases", "message"),
    [
        ("index_off_by_one", "generate_proposals/*/float32", "allowed error 0"),
        ("wrong_float16", "conv_2d/explicit_padding/float16", "1 of 24 elements differ"),
        ("nan", "max_pool_2d/same_padding/float32", "actual nan"),
        ("unwritten", "add/broadcast/*[26]", "may be unwritten"),
        ("last_unwritten", "add/broadcast/quant8", "1 of 12 elements differ"),
        ("overrun", "add/broadcast/float32", "wrote outside the buffer"),
        ("underrun", "add/broadcast/float32", "wrote outside the buffer"),
        ("flat_shape", "add/broadcast/float32", "shape is [12], expected [2, 3, 2]"),
        ("keeps_first_buffer", "add/broadcast/*/second_run", "may be unwritten"),
        ("keeps_first_inputs", "add/broadcast/*/second_run", "elements differ"),
        ("other_thread_fails", "add/broadcast/*/concurrent", "concurrent execution: wrong thread"),
        ("other_thread_overruns", "add/broadcast/*/concurrent", "wrote outside the buffer"),
        ("ignores_short_buffer", "add/broadcast/*/short_output", "was not 'insufficient'"),
        ("accepts_anything", "add/breaks/a.type", "was accepted, although it breaks ADD.a.type"),
        ("accepts_anything", "add/breaks/broadcastable", "the model ran"),
        ("refuses_everything", "add/broadcast/float32", "the model was refused: no"),
    ],
)
def test_fault_is_caught(run, fault, cases, message):
    done = run(*faulty(fault), "--filter", cases)
    assert done.exit_status == 1
    assert any(message in done.results[name]["message"] for name in done.named("fail"))


@pytest.mark.parametrize("code", [0xFC, 0xFD, 0xFE])
def test_an_unwritten_element_fails_even_where_the_poison_is_right(run, tmp_path, code):
    case = add_case("near", a=(1, code), b=(1, 0), type="TENSOR_QUANT8_ASYMM", scale=1)
    path = write_cases(tmp_path, case)
    assert run(path, *faulty("last_unwritten")).statuses == {"near": "fail"}
    assert run(path, *faulty("none")).statuses == {"near": "pass"}


def test_an_unwritten_element_fails_under_any_tolerance(run, tmp_path):
    case = add_case("lax", type="TENSOR_QUANT8_ASYMM", scale=1) | {"tolerance": {"steps": 255}}
    done = run(write_cases(tmp_path, case), *faulty("last_unwritten"))
    assert "element 1 was never written" in done.results["lax"]["message"]


def test_rules_that_nnapi_leaves_open_are_sent_on_request_only(run):
    arguments = [*faulty("accepts_anything"), "--filter", "add/breaks/activation.value"]
    assert set(run(*arguments).statuses.values()) == {"unsupported"}
    assert set(run(*arguments, "--all-rules").statuses.values()) == {"fail"}


def test_only_a_driver_that_says_so_runs_two_executions_at_once(run):
    cases = ["--filter", "add/broadcast/*/concurrent"]
    assert set(run(*cases).statuses.values()) == {"pass"}
    assert set(run(*faulty("none"), *cases).statuses.values()) == {"unsupported"}


def test_a_shared_scratch_buffer_fails_concurrent_cases_only(run):
    seeded = ["--driver", "seeded", "--driver-option", "fault=TRANSPOSE_CONV_2D/ST03"]
    failed = run(*seeded, "--op=TRANSPOSE_CONV_2D").named("fail")
    assert {name.rsplit("/", 1)[1] for name in failed} == {"concurrent"}


def test_cases_above_the_drivers_feature_level_are_unsupported(run):
    done = run(*faulty("level_1"), "--filter", "add/broadcast/float[13][26]")
    assert done.named("pass") == ["add/broadcast/float32"]
    assert done.named("unsupported") == ["add/broadcast/float16"]


def test_a_failure_names_the_spec_and_the_command_that_reruns_it(run):
    done = run(*faulty("nan"), "--op=ADD", "--verbose")
    result = done.results["add/broadcast/float32/relu"]
    assert result["origin"].startswith("specs/nnapi/elementwise/add.yaml:")
    assert f"rerun: {result['rerun']}" in done.printed
    again = run_program(*shlex.split(result["rerun"]))
    assert "0 passed, 1 failed" in again.stdout
    assert result["message"] in again.stdout


def test_googletest_runs_on_any_driver():
    gtest = [BUILD / "bin/nnconform-gtest", "--gtest_filter=ADD.broadcast/float*"]
    assert run_program(*gtest, *faulty("none")).returncode == 0
    done = run_program(*gtest, *faulty("wrong_float16"))
    assert done.returncode == 1
    assert "[       OK ] ADD.broadcast/float32 " in done.stdout
    assert "[  FAILED  ] ADD.broadcast/float16 " in done.stdout
    assert "specs/nnapi/elementwise/add.yaml:" in done.stdout


def test_googletest_takes_its_driver_from_the_environment_and_needs_a_verdict():
    gtest = [BUILD / "bin/nnconform-gtest", "--gtest_filter=MAX_POOL_2D.*"]
    done = run_program(*gtest, env={"NNCONFORM_DRIVER": str(BUILD / "test/unruly.so")})
    assert done.returncode == 77
    assert "no test reached a verdict" in done.stderr


def test_googletest_takes_a_printed_name():
    gtest = BUILD / "bin/nnconform-gtest"
    listed = nnconform("list", "--opset=onnx", "--filter=not-*/computed/*").stdout.split()
    for options in ([], ["--in-process"]):
        done = run_program(gtest, f"--gtest_filter={listed[-1]}", *options)
        assert (done.returncode, done.stdout.count("[       OK ] onnx_not.computed/")) == (0, 1)


def test_googletest_shows_the_edit_of_a_rule_that_is_not_enforced():
    gtest = [BUILD / "bin/nnconform-gtest", "--gtest_filter=conv_2d/breaks/window-fits"]
    done = run_program(*gtest, "--all-rules", *faulty("accepts_anything"))
    assert done.returncode == 1
    assert "edit: input.shape = [N, 1, 1, C]\n" in done.stdout
