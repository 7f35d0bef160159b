import json
import re
from collections import Counter
from pathlib import Path

import jsonschema
import pytest

from nnconform.generator.mistakes import Mistakes
from nnconform.generator.spec_folder import SpecFile
from nnconform.generator.yaml_reader import parse_yaml

ROOT = Path(__file__).resolve().parents[2]


def read_yaml(path):
    return parse_yaml(SpecFile(path, path.read_bytes(), ""), Mistakes())


def snapshot(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def statements(project, test):
    text = project.generated("tests/scale_test.cpp")
    return re.search(rf'_TEST\(SCALE, "{test}"\) {{\n(.*?)\n}}', text, re.DOTALL)[1].splitlines()


def changed_lines(project, old, new):
    """The lines of generated/ that an edit to the spec removes, and those that it adds."""

    def lines():
        assert project.generate() == (0, "")
        files = snapshot(project.out).items()
        return Counter((path, line) for path, text in files for line in text.decode().splitlines())

    before = lines()
    project.edit(old, new)
    after = lines()
    return [line for _, line in before - after], [line for _, line in after - before]


def test_check_fails_on_stale_output_and_writes_nothing(project):
    assert project.generate("--check")[0] == 1
    assert not project.out.exists()
    project.generate()
    assert project.generate("--check") == (0, "")
    before = snapshot(project.out)
    project.edit("each factor is", "every factor is")
    status, complaints = project.generate("--check")
    assert status == 1
    assert "tables/scale.cpp: stale" in complaints
    assert snapshot(project.out) == before


def test_only_files_whose_text_changes_are_rewritten(project):
    project.generate()
    inodes = {path: path.stat().st_ino for path in snapshot(project.out)}
    project.edit("15, 18]", "15, 19]")
    project.generate()
    changed = [path for path, inode in inodes.items() if path.stat().st_ino != inode]
    assert changed == [project.out / "tests/scale_test.cpp"]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("15, 18]", "15, 19]"),
        (
            "examples:\n",
            "examples:\n  - {name: x, source: x, inputs: {input: [[1]], factors: [1], mode: 0},"
            " outputs: {output: [[1]]}}\n",
        ),
        ("f > 0", "f > cells"),
        (
            "rules:\n",
            "rules:\n  few: {require: N < 9, says: few, violate: {input.shape: [9, C]}}\n",
        ),
    ],
)
def test_an_edit_to_an_example_or_a_rule_does_not_recompile_the_kernel(project, old, new):
    project.generate()
    paths = [
        project.out / name for name in ("args/scale.h", "bindings/scale.cpp", "tables/scale.h")
    ]
    inodes = [path.stat().st_ino for path in paths]
    project.edit(old, new)
    assert project.generate("--check")[0] == 1
    assert project.generate() == (0, "")
    assert [path.stat().st_ino for path in paths] == inodes


def test_the_output_does_not_depend_on_where_the_specs_are(project):
    project.generate()
    assert not any(str(project.root).encode() in text for text in snapshot(project.out).values())


def test_an_example_is_a_test_with_named_operands_whose_real_values_become_codes(project):
    assert statements(project, "two_rows/quant8") == [
        '  test.input("input", TensorQuant8, {2, 3}).quantized(0.5, 100).values({',
        "      102, 104, 106, 92, 110, 112,",
        "  });",
        '  test.input("factors", TensorInt32, {2}).values({2, 3});',
        '  test.constant("mode", Int32).values({0});  // plain',
        '  test.expect("output", TensorQuant8, {2, 3}).quantized(0.5, 100).values({',
        "      104, 108, 112, 76, 130, 136,",
        "  });",
    ]


def test_a_rule_is_a_test_that_shows_its_edit_and_its_id(project):
    assert statements(project, "breaks/positive") == [
        '  test.edit("factors = [0] * N");',
        '  test.expect_error("SCALE.positive");',
    ]


def test_a_comment_in_a_spec_changes_no_generated_line(project):
    assert changed_lines(project, "op: SCALE", "# A remark.\nop: SCALE") == ([], [])


def test_a_new_rule_changes_no_line_of_another(project):
    rule = "  few: {require: N < 9, says: there are few rows, violate: {input.shape: [9, C]}}\n"
    removed, added = changed_lines(project, "rules:\n", f"rules:\n{rule}")
    assert removed == []
    assert '  test.expect_error("SCALE.few");' in added


def test_line_numbers_go_to_a_file_outside_the_output(project):
    lines = project.root / "build/spec_lines.cpp"
    for comment in ("", "# A remark.\n"):
        project.edit("op: SCALE", f"{comment}op: SCALE")
        assert project.generate("--lines", str(lines)) == (0, "")
        found = re.search(r'SCALE.positive " ".*scale.yaml:(\d+)"', lines.read_text())
        assert int(found[1]) in (project.line_of("positive:"), project.line_of("require:"))


def test_scalars_are_read_as_yaml_1_2(project):
    project.edit("[1, 2, 3]", "[1e1, 2., +3]")
    project.edit("squared: 1", "no: 1")
    project.edit("mode: plain", "mode: no")
    lines = statements(project, "two_rows/float32")
    assert ".values({10, 2, 3, " in lines[0]
    assert lines[2].endswith(".values({1});  // no")


def test_each_check_has_a_negative_test_and_a_row_in_the_docs(project):
    ids = re.findall(r'\.id = "(.*?)"', project.generated("tables/scale.cpp"))
    assert {"SCALE.positive", "SCALE.factors.shape", "SCALE.output.zero_point"} < set(ids)
    assert "SCALE.input.shape" not in ids  # It only binds symbols, so it could never fail.
    assert re.findall(r'expect_\w+\("(.*?)"', project.generated("tests/scale_test.cpp")) == ids
    assert re.findall(r"\| `(SCALE\..*?)`", project.generated("docs/scale.md")) == ids


def test_the_kernel_gets_named_and_typed_arguments(project):
    members = re.findall(r"^  (.*);", project.generated("args/scale.h"), re.MULTILINE)
    assert set(members) == {
        "Input<double> input",
        "Input<int32_t> factors",
        "Index mode",
        "Output<double> output",
        "Index N",
        "Index C",
        "Index cells",
    }


def test_a_fragment_takes_parameters(project):
    fragment = """
        params: {p: "", lowest: 0}
        inputs:
          - {name: "${p}step", scalar: int32, min: $lowest, trailing: true, default: 5}
    """
    project.write("fragments/step.yaml", fragment)
    project.edit("outputs:\n  - {", "  - {use: step, with: {p: row_, lowest: 2}}\noutputs:\n  - {")
    page = project.generated("docs/scale.md")
    assert "| basic+row_step | input, factors, mode, row_step |" in page
    assert "`SCALE.row_step.min` | it is at least 2" in page


def test_the_json_schema_accepts_every_spec_and_refuses_a_wrong_key(project):
    validator = jsonschema.Draft202012Validator(json.loads(project.generated("spec.schema.json")))
    paths = list(ROOT.glob("specs/*/*/*.yaml"))
    assert paths
    for path in paths:
        validator.validate(read_yaml(path))
    project.edit("shape: [N]}", "shap: [N]}")
    with pytest.raises(jsonschema.ValidationError):
        validator.validate(read_yaml(project.spec))
