import json

import pytest

from support import add_case, nnconform, write_cases

# A survivor costs a run of all its op's cases, so CI takes each kind where it is cheap.
IN_ONE_OPERATION = (
    "swap.*,ignore.*,off_by_one.*,zero_point.*,first_scale.*,truncate.*,wrap.*,one_step.*,"
    "half_precision.*,six_bits.*,tail.*,first_batch,unwritten,stale.*,[A-Z][A-Z][0-9][0-9]"
)
SHIPPED_IN_GRAPHS = (
    "shipped.pad_*,shipped.activation_*,shipped.identity_*,shipped.cast_*,shipped.scale_*,"
    "shipped.same_size_*,shipped.consumed_*"
)
IN_UNUSUAL_RUNS = (
    "constant.*,fed.*,rerun.*,two_models.*,size.*,special.*,"
    "shipped.conv_*,shipped.sub_*,shipped.softmax_*,shipped.relu_*,shipped.TL03"
)


@pytest.mark.parametrize("op_set", ["nnapi", "onnx"])
def test_graphs_catch_wrong_rewrites(op_set):
    faults = f"--fault=rewrite.*,shared.*,{SHIPPED_IN_GRAPHS}"
    done = nnconform("strength", "--opset", op_set, "--filter=*/graph/*", faults, "--at-least=90")
    assert done.returncode == 0, done.stdout[done.stdout.find("survived") :]


@pytest.mark.parametrize(
    ("op_set", "ops"),
    [("nnapi", "CONV_2D,MAX_POOL_2D,SOFTMAX,SUB,RELU"), ("onnx", "Conv,MaxPool,Softmax,Sub,Relu")],
)
def test_constants_reruns_and_sizes_catch_their_faults(op_set, ops):
    faults = f"--fault={IN_UNUSUAL_RUNS}"
    done = nnconform("strength", "--opset", op_set, "--op", ops, faults, "--at-least=90")
    assert done.returncode == 0, done.stdout[done.stdout.find("survived") :]


@pytest.mark.parametrize("op_set", ["nnapi", "onnx"])
def test_the_built_in_suite_catches_the_seeded_faults(tmp_path, capsys, op_set):
    report = tmp_path / "strength.json"
    faults = f"--fault={IN_ONE_OPERATION}"
    done = nnconform("strength", "--opset", op_set, faults, "--at-least=99", "--json", report)
    with capsys.disabled():
        print(f"\nstrength of {op_set}: {done.stdout.splitlines()[-1]}")
    assert done.returncode == 0, done.stdout[done.stdout.find("survived") :]
    assert json.loads(report.read_text())["summary"]["faults"] >= 1000
    assert "/one_step." not in done.stdout[done.stdout.find("survived") :]


@pytest.fixture
def caught(tmp_path):
    def measure(*cases):
        report = tmp_path / "strength.json"
        path = write_cases(tmp_path, *cases)
        done = nnconform("strength", path, "--op=ADD", "--at-least=99", "--json", report)
        assert done.returncode == 1
        return {
            fault["id"] for fault in json.loads(report.read_text())["faults"] if fault["caught"]
        }

    return measure


def test_a_weak_suite_catches_only_what_it_exercises(caught):
    assert caught(add_case("small")) == {"ADD/unwritten"}
    assert "ADD/tail.4" in caught(add_case("five", a=[1] * 5, b=[2] * 5))


def test_a_case_that_a_right_driver_fails_catches_nothing(caught):
    assert caught(add_case("wrong", expected=[0, 0])) == set()


@pytest.mark.parametrize("op", ["Size", "If", "Pack"])
def test_a_first_execution_has_other_extents_captures_or_codes(run, op):
    fault = ("--driver", "seeded", "--driver-option", f"fault={op}/stale.inputs")
    assert run("--opset=onnx", "--op", op, "--filter=*/second_run", *fault).named("fail")


def test_fault_selects_by_name_or_id(tmp_path):
    path = write_cases(tmp_path, add_case("small"))
    done = nnconform("strength", path, "--op=ADD,SUB", "--fault=unwritten,ADD/tail.4")
    assert done.stdout.splitlines()[-1].startswith("1 of 3 faults caught")
    done = nnconform("strength", path, "--op=ADD", "--fault=no_such")
    assert (done.returncode, "no fault is selected" in done.stderr) == (2, True)


def test_a_constant_shows_only_the_fault_of_its_own_operand(caught):
    case = add_case("constant")
    graph = case["graphs"][0]
    graph["operands"][1]["lifetime"], graph["inputs"] = "constant", [0]
    assert caught(case) == {"ADD/unwritten", "ADD/constant.b"}
