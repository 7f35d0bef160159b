"""Each mistake stops generation with its file, line and cause."""

import re

import pytest

RULE = "all(f > 0 for f in factors)"
OUTPUTS = "    outputs:\n      output: {shape: [2, 3], data: [2, 4, 6, -12, 15, 18]}\n"

# What is replaced, by what, the cause, and the text on the line named if that is another line.
MISTAKES = [
    ("15, 18]", "15]", "data too short: 5 values, but shape [2, 3] has 6", None),
    ("15, 18]", "15, 18, 21]", "data too long: 7 values", None),
    ("[-4, 5, 6]", "[-4, 5]", "data too short: this item has shape [2]", None),
    ("[-4, 5, 6]", "[-4, 5, 6, 7]", "data too long", None),
    ("factors: [2, 3]", "factors: [2, 3, 4]", "data too long: 'factors' has N = 3", None),
    ("factors: [2, 3]", "factors: [[2, 3]]", "'factors' has rank 2, must have 1", None),
    ("factors: [2, 3]", "factors: [2, 3.5]", "wrong type: 3.5 must be a whole number", None),
    ("factors: [2, 3]", "factors: 2", "wrong type: 'factors' is a tensor", None),
    ("factors: [2, 3]", "factors: {type: float32, data: [2, 3]}", "is int32 in this row", None),
    ("mode: plain", "mode: [0]", "wrong type: 'mode' is a scalar", None),
    ("[1, 2, 3]", "[1, 2, three]", "wrong type: 'three' must be a number", None),
    ("      mode: plain\n", "", "wrong operand count", "name: two_rows"),
    ("tensor: int32", "tensor: int128", "unknown tensor type 'int128'", None),
    ("scalar: int32", "scalar: T", "unknown scalar type 'quant8'", None),
    ("{T: quant8,", "{T: quant9,", "unknown type 'quant9'", None),
    ("      - float32", "      - float16", "unknown type row 'float16'", None),
    ("mode: plain", "mode: cubed", "unknown value of 'mode': 'cubed'", None),
    ("mode: plain", "mood: plain", "unknown input 'mood'\n  hint: did you mean 'mode'?", None),
    ("summary:", "sumary:", "unknown key 'sumary'\n  hint: did you mean 'summary'?", None),
    ("shape: [N]}", "shap: [N]}", "unknown key 'shap'\n  hint: did you mean 'shape'?", None),
    ("zero_point: 100", "zeropoint: 100", "unknown key 'zeropoint'", None),
    ("quantized_like: input", "quantized_like: inptu", "unknown operand 'inptu'", None),
    ("{factors:", "{factor:", "unknown operand 'factor'", None),
    ("let:", "include: [nonesuch]\nlet:", "unknown fragment 'nonesuch'", "include"),
    ("{name: factors,", "{name: input,", "duplicate name 'input'", None),
    ("cells:", "mode:", "duplicate name 'mode'", "  mode: N"),
    ("rules:", "own_limits: {positive: {require: N < 9, says: x}}\nrules:", "duplicate rule", None),
    ("rules:", "sample: {layers: {wide: {D: 384}}}\nrules:", "unknown draw 'D'", None),
    (
        "rules:",
        f"sample: {{sweeps: {{all: {{N: {[*range(17)]}, C: {[*range(17)]}}}}}}}\nrules:",
        "over the limit of 256 cases in a sweep",
        None,
    ),
    (
        "rules:",
        "sample: {special_values: [nan], special_inputs: [factors]}\nrules:",
        "'factors' is not an input tensor of floats",
        None,
    ),
    (
        "rules:",
        "sample: {special_values: [nan], special_inputs: []}\nrules:",
        "no input gets these values",
        None,
    ),
    ("code: 1000", "code: 1000\ncode: 1001", "duplicate key 'code'", "code: 1001"),
    ("mode: plain", "mode: plain\n      mode: 1", "duplicate key 'mode'", "mode: 1"),
    ("100}}\n", "100}}\n  - {name: two_rows, source: x}\n", "duplicate example name", "source: x"),
    ("cells:", "double:", "the name 'double' is reserved", None),
    ("[1, 2, 3]", "[1, 2, 78]", "78 is outside the quantized range of this quant8, -50 to", None),
    ("15, 18]", "15, -51]", "-51 is outside the quantized range", None),
    ("data: [2, 4, 6, -12", "stored: [2, 4, 6, 256", "256 is outside the quantized range", None),
    ("[1, 2, 3]", "[1, 2, 3.1]", "3.1 is not a multiple of the scale 0.5", None),
    ("factors: [2, 3]", "factors: [2, 2147483648]", "is outside the range of this int32", None),
    ("scale: 0.5", "scale: 0", "scale is 0, must be above zero", None),
    ("scale: 0.5", "scale: 1e-60", "must be above zero", None),
    ("{T: quant8,", "{T: {type: quant8, scale: 0},", "should be greater than 0", None),
    ("zero_point: 100", "zero_point: 256", "zero point is 256, must be from 0 to 255", None),
    ("{input: {scale: 0.5, zero_point: 100}}", "{}", "has no scale", "input: [[1"),
    (OUTPUTS, "", "the example 'two_rows' has no outputs", "name: two_rows"),
    ("    source: worked out from the formula\n", "", "'source' is missing", "name: two_rows"),
    (RULE, "all(f > for f in factors)", "bad expression", None),
    (RULE, "all(f > 0 for f in factor)", "unknown name 'factor'", None),
    (RULE, "every(f > 0 for f in factors)", "unknown helper 'every'", None),
    (RULE, "input.shap == [1]", "unknown attribute 'shap'", None),
    (RULE, "N + C", "`N + C` is int, must be bool", None),
    (RULE, "factors > 0", "it mixes list of int and int", None),
    (RULE, "min(N) > 0", "`min` cannot take (int)", None),
    (RULE, "all(N > 0 for N in factors)", "hides another name", None),
    (RULE, "mode == 'cubed'", "unknown value 'cubed'", None),
    (RULE, "output[0] > 0", "the values of the output 'output' are not known", None),
    (RULE, "__import__('os').system('true')", "unknown helper", None),
    ("N * C", "N ** C", "is not defined for int", None),
    ("N * C", "cells + 1", "'cells' depends on itself", None),
    ("code: 1000", "code: 010", "could be octal or decimal", None),
    ("code: 1000", "code: many", "'many' should be a valid integer", None),
    ("code: 1000", "format: 2", "spec format 2", None),
    ("code: 1000", "code: 1000: 1", "not YAML", None),
    ("op: SCALE", "op: OTHER", "must be <family>/other.yaml", None),
    ("quantized_like: input", "min: 0", "`min` belongs on an input", None),
    ("code: 1000", "code: 1000\nheavy: no", "valid boolean\n  hint: write true or false", "heavy"),
    ("code: 1000", 'code: "1000"', "hint: write a number without quotes", None),
    ("code: 1000", "code: 1000.5", "should be a valid integer", None),
    ("code: 1000", "code: 1_000", "should be a valid integer", None),
    ("code: 1000", "code: " + "9" * 5000, "too many digits", None),
    ("code: 1000", "code: !!int 1000", "YAML tags are not read", None),
    ("code: 1000", "code: 1000\n---\nop: OTHER", "a second YAML document", "op: OTHER"),
    ("code: 1000", "Code: 1000", "unknown key 'Code'\n  hint: did you mean 'code'?", None),
    ("code: 1000", "format: 2\nnew_key: 1", "a later one needs a later nnconform", "format"),
    ("op: SCALE", "```yaml\nop: SCALE", "remove the Markdown code fence", "```"),
    ("  cells:", "\tcells:", "indent with spaces", None),
    ("each factor is positive", "1e3", "valid string\n  hint: put it in quotes", None),
    ("each factor is positive", "each\x07", "the control character U+0007", None),
    ("    says:", "    when: !mode\n    says:", "YAML tags are not read", "when"),
    ("    says:", "    when:\n    says:", "the key 'when' has no value", "when"),
    ('"[0] * N"}', "max(N, C)}", "the key 'C)' has no value", None),
    ("[1, 2, 3]", "[1, 2, 1e999]", "the number 1e999 is too large", None),
    ("[1, 2, 3]", "[1, 2, 03]", "could be octal or decimal", None),
    ("shape: [N]}", "shape: [*S]}", 'a rest symbol needs quotes: "*S"', None),
    ("shape: [N]}", "shape: &s [*s]}", "follows no complete anchor", None),
    ("shape: [N]}", "<<: {shape: [N]}}", "no merge key", None),
    ("{shape: [2, 3],", "{ignored: no, shape: [2, 3],", "must be true or false", None),
    ("{T: quant8,", "{T: [],", "'T' has no type in this row", None),
    ("scalar: int32", "scalar: TENSOR_INT32", "unknown scalar type", None),
    (RULE, '"N > 0 # so is C\n      and C > 0"', "cannot hold a comment", None),
    (RULE, "all(true for () in rows(factors, 1))", "cannot be unpacked", None),
]


@pytest.mark.parametrize(("old", "new", "cause", "line"), MISTAKES, ids=[m[2] for m in MISTAKES])
def test_mistake(project, old, new, cause, line):
    project.edit(old, new)
    status, complaints = project.generate()
    assert status == 2
    place = f"{project.spec}:{project.line_of(line or new)}"
    assert re.search(
        rf"{re.escape(place)}:\d+: error: .*{re.escape(cause)}", complaints, re.DOTALL
    ), complaints
    assert not project.out.exists()


def test_an_op_needs_an_example(project):
    project.edit(project.text[project.text.index("examples:") :], "")
    assert f"{project.spec}:1:1: error: SCALE has no example" in project.generate()[1]


def test_two_specs_cannot_share_a_code(project):
    project.write("demo/other.yaml", project.text.replace("SCALE", "OTHER"))
    assert f"{project.spec}:2:7: error: duplicate code 1000" in project.generate()[1]


def test_all_mistakes_are_reported_at_once_and_each_once(project):
    project.edit("N * C", "N *")
    project.edit(RULE, "cells > nothing")
    project.edit("15, 18]", "15]")
    project.edit("mode: plain", "mode: cubed")
    assert project.generate()[1].count(": error: ") == 3


def test_a_mistake_in_a_fragment_names_the_fragment(project):
    project.write("fragments/extra.yaml", "let:\n  twice: 2 * nothing\n")
    project.edit("let:", "include: [extra]\nlet:")
    assert "fragments/extra.yaml:2:10: error: unknown name 'nothing'" in project.generate()[1]
