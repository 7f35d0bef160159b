"""Mistakes in attributes, versions and op sets are reported with their cause."""

import pytest

SHIFT = """\
op: ShiftAll
versions: [9, 13]
summary: Adds a number.
types:
  - {T: float32}
  - {T: int64, since: 13}
inputs:
  - {name: x, tensor: T}
attributes:
  - {name: by, scalar: int64, default: 1}
  - {name: mode, scalar: string, one_of: [up, down], default: up, since: 13}
outputs:
  - {name: y, tensor: T, shape: x.shape}
examples:
  - name: single
    source: worked out from the formula
    inputs: {x: 2}
    attributes: {by: 3}
    outputs: {y: 5}
"""


@pytest.fixture
def shift(project):
    def generate(old="", new=""):
        assert old in SHIFT
        project.write("onnx/demo/shift_all.yaml", SHIFT.replace(old, new))
        return project.generate()

    return generate


def test_each_op_set_has_its_own_folder(project, shift):
    assert shift() == (0, "")
    assert "kernels::onnx::shift_all(" in project.generated("onnx/bindings/shift_all.cpp")
    assert ", TensorFloat32).values(" in project.generated("onnx/tests/shift_all_test.cpp")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("[9, 13]", "[13, 9]", "the versions must rise"),
        ("types:", "standard_names: {data: by}\ntypes:", "unknown input 'by'"),
        ("versions: [9, 13]", "code: 7", "the ops of onnx have no code"),
        ("versions: [9, 13]\n", "", "for a version, give the op `versions`"),
        ("up, since: 13", "up, since: 14", "none of the op's versions [9, 13] has this"),
        ("{T: float32}", "{T: float32, since: 13}", "version 9 of the op has no type row"),
        ("{by: 3}", "{mode: up}", "version 9 of ShiftAll has no example"),
        ("{by: 3}", "{mode: sideways}", "unknown value of 'mode': 'sideways'"),
        ("{by: 3}", "{step: 3}", "unknown attribute 'step'"),
        ("int64, default: 1", "int64, trailing: true", "`trailing` belongs on an input"),
        ("one_of: [up, down], default: up", "one_of: {up: 0}", "lists its legal values"),
        ("x.shape}", "chars(3)}", "`chars` takes one string"),
        ("x, tensor: T", "x, scalar: int64", "only an attribute can be a scalar"),
        ("{T: float32}", "{T: quant8}", "unknown tensor type 'quant8'"),
    ],
)
def test_mistake(shift, old, new, cause):
    status, complaints = shift(old, new)
    assert status == 2
    assert cause in complaints


def test_a_free_string_cannot_end_the_literal_that_holds_it(project):
    free = SHIFT.replace("one_of: [up, down], default: up, since: 13", "optional: true")
    project.write("onnx/demo/shift_all.yaml", free.replace("{by: 3}", "{mode: 'f(x)\"  y'}"))
    assert r'.strings({"f(x)\"  y"});' in project.generated("onnx/tests/shift_all_test.cpp")


def test_a_mean_needs_its_scale(project):
    drawn = SHIFT.replace("x.shape}", "x.shape, compare: distribution, drawn_from: by}")
    project.write("onnx/demo/shift_all.yaml", drawn.replace("by", "mean"))
    status, complaints = project.generate()
    assert status == 2
    assert "'mean' must be a scalar attribute, and 'scale' the next" in complaints
