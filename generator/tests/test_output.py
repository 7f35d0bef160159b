import json
import re
from pathlib import Path

import jsonschema
import pytest

from nnconform_gen.located_yaml import read_yaml
from nnconform_gen.mistakes import Mistakes

ROOT = Path(__file__).resolve().parents[2]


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


def test_a_deleted_specs_files_go_and_strangers_stay(project):
    project.write("demo/other.yaml", project.text.replace("SCALE", "OTHER").replace("1000", "7"))
    project.generate()
    (project.out / "docs/mine.md").write_text("written by a user")
    project.spec.unlink()
    assert project.generate("--check")[0] == 1
    project.generate()
    assert list(project.out.rglob("scale*")) == []
    assert (project.out / "docs/mine.md").exists()


def test_a_write_that_fails_leaves_the_old_output_whole(project, monkeypatch):
    project.generate()
    before = snapshot(project.out)
    project.edit("each factor is", "every factor is")
    write_bytes = Path.write_bytes

    def fill_up(path, data):
        if "docs" in path.parts:
            raise OSError(28, "No space left on device")
        write_bytes(path, data)

    monkeypatch.setattr(Path, "write_bytes", fill_up)
    assert project.generate()[0] == 2
    assert snapshot(project.out) == before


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


def test_text_in_a_spec_cannot_become_code(project):
    project.edit("each factor is positive", r'"\"); exit(1); // \\\n??/"')
    assert r'.says = "\"); exit(1); // \\ \077\077/"' in project.generated("tables/scale.cpp")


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
    paths = [path for path in ROOT.glob("specs/*/*.yaml") if path.parent.name != "fragments"]
    assert paths
    for path in paths:
        validator.validate(read_yaml(path, Mistakes()))
    project.edit("shape: [N]}", "shap: [N]}")
    with pytest.raises(jsonschema.ValidationError):
        validator.validate(read_yaml(project.spec, Mistakes()))
