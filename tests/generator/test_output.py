import json
import re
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


def cases(project):
    texts = re.findall(r'R"\((.*?)\)"', project.generated("cases/scale.cpp"), re.DOTALL)
    return {case["name"]: case["graphs"][0]["operands"] for case in map(json.loads, texts)}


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
    assert changed == [project.out / "cases/scale.cpp"]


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


def test_real_values_become_codes(project):
    operands = cases(project)["scale/two_rows/quant8"]
    assert operands[0]["data"] == [102, 104, 106, 92, 110, 112]
    assert operands[3]["data"] == [104, 108, 112, 76, 130, 136]
    assert (operands[3]["scale"], operands[3]["zero_point"]) == (0.5, 100)


def test_scalars_are_read_as_yaml_1_2(project):
    project.edit("[1, 2, 3]", "[1e1, 2., +3]")
    project.edit("squared: 1", "no: 1")
    project.edit("mode: plain", "mode: no")
    operands = cases(project)["scale/two_rows/float32"]
    assert operands[0]["data"][:3] == [10, 2, 3]
    assert operands[2]["data"] == [1]


def test_each_check_has_a_negative_test_and_a_row_in_the_docs(project):
    ids = re.findall(r'\.id = "(.*?)"', project.generated("tables/scale.cpp"))
    assert {"SCALE.positive", "SCALE.factors.shape", "SCALE.output.zero_point"} < set(ids)
    assert "SCALE.input.shape" not in ids  # It only binds symbols, so it could never fail.
    assert re.findall(r'Negative, "(.*?)"', project.generated("tests/scale_test.cpp")) == ids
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
