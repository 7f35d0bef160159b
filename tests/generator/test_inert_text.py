"""Nothing in a spec, or in its path, can become code in generated C++."""

import ast
import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nnconform.generator import cpp
from nnconform.generator.mistakes import Place, SpecError

ROOT = Path(__file__).resolve().parents[2]
ATTACK = '"); EVIL(); )" */ \\\n#define EVIL ??/ \\'
# Raw strings, strings and comments, as a compiler finds them.
INERT = re.compile(r'R"\(.*?\)"|"(?:\\[^\n]|[^"\\\n])*"|//[^\n]*(?<!\\)(?=\n)', re.DOTALL)


def code_of(project):
    assert project.generate() == (0, "")
    files = {name: text for name, text in project.snapshot().items() if name.endswith(("h", "pp"))}
    return {name: INERT.sub("", text.decode()) for name, text in files.items()}


def with_text(project, text):
    quoted = json.dumps(text)
    spec = project.text.replace("Multiplies each row by a factor.", quoted)
    spec = spec.replace("each factor is positive", quoted)
    spec = spec.replace("worked out from the formula", f"{quoted}\n    doc: {quoted}")
    spec = spec.replace("shape: [N]}", f"shape: [N], doc: {quoted}}}")
    spec += f"""
doc: {quoted}
notes: [{quoted}]
levels: [{{when: N > 1, since: 2, says: {quoted}}}]
unsettled: {{open: {{when: N > 2, says: {quoted}}}}}
skip_variations: {{relaxed: {quoted}}}
harmless_faults: {{{quoted}: {quoted}}}
accuracy: {{may_truncate: {quoted}}}
sample: {{cases: {{wide: {{{json.dumps(f"C#{text}")}: 9}}}}}}
"""
    project.write("demo/scale.yaml", spec)


def test_text_changes_only_strings(project):
    with_text(project, "harmless")
    clean = code_of(project)
    with_text(project, ATTACK)
    assert code_of(project) == clean
    assert "EVIL" in project.generated("tables/scale.cpp")


@given(st.text(st.characters(exclude_categories=["Cs"]) | st.sampled_from('"\\?07\n')))
def test_a_string_literal_holds_its_text_and_no_more(text):
    literal = cpp.string_literal(text)
    assert INERT.fullmatch(literal)
    assert "?" not in literal
    assert ast.literal_eval(f"b{literal}").decode() == " ".join(text.split())


@pytest.mark.parametrize("family", ["a\nEVIL();", 'a"b', "a\\", "a b"])
def test_a_family_must_be_a_name(project, family):
    project.spec.parent.rename(project.root / "specs" / family)
    assert "must be <family>/scale.yaml" in project.generate()[1]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("op: SCALE", 'op: "SCALE\\n"'),
        ("name: two_rows", 'name: "a)\\""'),
        ("  positive:", '  "positive\\n":'),
        ("squared: 1", '"a\\"": 1'),
        ("let:", 'forms: ["a\\""]\nlet:'),
        ("let:", 'sample: {draw: {"a\\"": 1}}\nlet:'),
        ("let:", 'sample: {draw: {"input.a\\"": 1}}\nlet:'),
        ("let:", 'sample: {cases: {"a\\"": {N: 1}}}\nlet:'),
        ("{factors:", '{"factors.\\"":'),
        ("N * C", "'\"N\"'"),
        ("shape: [N]}", "shape: [N], min: '0); EVIL(); (0'}"),
        ("shape: [N]}", "shape: [Né]}"),
        ("shape: [N]}", "shape: [EOF]}"),
        ("cells:", "M_PI:"),
        ("cells:", "Extents:"),
        ("let:", "groups: [int]\nlet:"),
        ("let:", "groups: [input]\nlet:"),
        ("let:", "groups: [fw]\nlet:\n  fw_class: 1"),
        ("let:", "groups: [fw]\nlet:\n  fw_1: 1"),
        ("f > 0 for f", "errno > 0 for errno"),
    ],
)
def test_a_name_that_cpp_cannot_take_is_refused(project, old, new):
    project.edit(old, new)
    status, complaints = project.generate()
    assert status == 2
    assert f"{project.spec}:" in complaints


@pytest.mark.skipif(not shutil.which("c++"), reason="there is no compiler")
def test_every_macro_that_generated_code_meets_is_refused():
    headers = ["validator/frame.h", "suite/sample/chooser.h", "cmath", "climits", "unistd.h"]
    printed = subprocess.run(
        ["c++", "-std=c++20", f"-I{ROOT}", "-dM", "-E", "-xc++", "-"],
        input="".join(f"#include <{header}>\n" for header in headers),
        capture_output=True,
        text=True,
        check=True,
    ).stdout
    # One that takes arguments, or stands for itself, leaves a variable of its name alone.
    macros = re.findall(r"^#define (\w+) (?!\1$)", printed, re.MULTILINE)
    assert "EOF" in macros

    def allowed(name):
        try:
            cpp.check_name(name, Place(Path()))
        except SpecError:
            return False
        return True

    assert [name for name in macros if allowed(name)] == []
    assert all(map(allowed, ["H_OUT", "SEQ_LEN", "BATCH", "E", "M", "K_MAX", "std", "gamma"]))
