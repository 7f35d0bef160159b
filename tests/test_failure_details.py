"""A failure shows what is needed to judge it."""

import re
import sys

import pytest

from support import BUILD, ROOT, add_case, nnconform, write_cases

WRONG_ENGINE = """
import sys
sys.path.insert(0, {python!r})
from nnconform.driver import Driver, serve

class Wrong(Driver):
    lowered_op_sets = ("nnapi",)

    def prepare(self, model):
        return lambda execution: [execution.input(0) * 0 + {value}]

    def lower(self, model):
        return "fill(" + model.main.operations[0].op + ")"

serve(Wrong)
"""


def filling(folder, value):
    """A driver that never sees an output buffer."""
    script = folder / "wrong.py"
    script.write_text(WRONG_ENGINE.format(python=str(ROOT / "python"), value=value))
    return "--driver", f"exec:{sys.executable} {script}"


def case_of(op, operands):
    inputs = [i for i, operand in enumerate(operands) if operand["lifetime"] == "input"]
    last = len(operands) - 1
    operations = [{"op": op, "inputs": list(range(last)), "outputs": [last]}]
    graph = {"operands": operands, "operations": operations, "inputs": inputs, "outputs": [last]}
    return {"format": 1, "name": "wrong", "graphs": [graph]}


def tensor(lifetime, shape, data, element="FLOAT32"):
    return {"type": f"TENSOR_{element}", "lifetime": lifetime, "shape": shape, "data": list(data)}


def scalars(*values):
    return [{"type": "INT32", "lifetime": "constant", "data": [value]} for value in values]


@pytest.mark.parametrize(
    ("case", "element", "inputs"),
    [
        (
            case_of(
                "ADD",
                [
                    tensor("input", [2, 3], range(6)),
                    tensor("constant", [3], [10, 20, 30]),
                    *scalars(0),
                    tensor("output", [2, 3], [10, 21, 32, 13, 99, 35]),
                ],
            ),
            "[1, 1]",
            ["a[1, 1] = 4", "b[1] = 20"],
        ),
        (
            case_of(
                "MAX_POOL_2D",
                [
                    tensor("input", [1, 4, 4, 1], range(16)),
                    *scalars(2, 2, 2, 2, 2, 0),
                    tensor("output", [1, 2, 2, 1], [5, 7, 99, 15]),
                ],
            ),
            "[0, 1, 0, 0]",
            ["input[0, 2..3, 0..1, 0] = 8, 9, 12, 13"],
        ),
        (
            case_of(
                "GATHER",
                [
                    tensor("input", [4], [5, 6, 7, 8]),
                    *scalars(0),
                    tensor("input", [2], [0, 3], "INT32"),
                    tensor("output", [2], [5, 99]),
                ],
            ),
            "[1]",
            ["input[3] = 8", "indices[1] = 3"],
        ),
    ],
)
def test_the_inputs_behind_the_worst_element_are_shown(run, tmp_path, case, element, inputs):
    done = run(write_cases(tmp_path, case))
    behind = done.results["wrong"]["detail"]["behind"]
    assert behind == {"element": f"output 0 at {element}", "inputs": inputs}
    assert all(line in done.printed for line in inputs)


def test_a_code_that_is_one_off_is_the_mildest_error(run, tmp_path):
    codes = {"type": "TENSOR_QUANT8_ASYMM", "shape": [3], "scale": 1, "zero_point": 0}
    operands = [
        codes | {"lifetime": "input", "data": [1, 2, 3]},
        tensor("constant", [1], [3], "INT32"),
        codes | {"lifetime": "output", "data": [1, 3, 200]},
    ]
    done = run(write_cases(tmp_path, case_of("RESHAPE", operands) | {"tolerance": {"steps": 0}}))
    assert done.results["wrong"]["detail"]["maps"][0]["rows"] == [".14"]


def test_a_value_that_only_equals_the_fill_pattern_is_not_called_unwritten(run, tmp_path):
    case = add_case("wrong", type="TENSOR_QUANT8_ASYMM", scale=1, zero_point=0)
    result = run(write_cases(tmp_path, case), *filling(tmp_path, 0xFD)).results["wrong"]
    assert "actual 253" in result["message"]
    assert "unwritten" not in result["message"]
    assert result["detail"]["maps"][0]["rows"] == ["44"]


def test_a_python_adapter_shows_what_it_gave_its_engine(run, tmp_path):
    done = run(write_cases(tmp_path, add_case("wrong")), *filling(tmp_path, 0))
    assert done.results["wrong"]["detail"]["lowered"] == "fill(ADD)"
    assert re.search(r"the engine got:\s+fill\(ADD\)", done.printed)


def test_a_plugin_shows_it_even_after_a_crash(run, tmp_path):
    cases = write_cases(tmp_path, add_case("lost", a=[13, 1]))
    done = run(cases, "--driver", BUILD / "test/unruly.so", "--driver-option=misbehave=abort")
    assert done.statuses == {"lost": "crash"}
    assert done.results["lost"]["detail"]["lowered"] == "one loop for ADD"


@pytest.mark.parametrize(
    ("driver", "operator"),
    [
        ("onnxruntime", r"= Add \("),
        ("litert", "ADD "),
        ("onednn", r"binary \(.+\): (f32 t[01] \[2\], ){2}f32 t2 \[2\]\nit returns t2"),
        ("xnnpack", r"xnn_create_\w+_nd.* on \(1, \[2\], 1, \[2\], (t[01] \[2\], ){2}t2 \[2\]\)"),
        ("armnn", r"t2 Float32 \[2\] = (Addition|ElementwiseBinary)Layer\(t[01], t[01]\)"),
    ],
)
def test_the_shipped_adapters_show_their_translation(
    run, tmp_path, driver_arguments, driver, operator
):
    done = run(write_cases(tmp_path, add_case("wrong", expected=[0, 0])), *driver_arguments(driver))
    assert re.search(operator, done.results["wrong"]["detail"]["lowered"])


def test_a_driver_that_is_slow_to_start_is_told_of_the_timeout(tmp_path):
    cases = write_cases(tmp_path, add_case("one"))
    done = nnconform("run", cases, "--driver=exec:exec sleep 600", "--timeout=1")
    assert done.returncode == 2
    assert "if it needs longer to start, give a larger --timeout" in done.stderr
