"""The spec language's page is complete, and a spec of each released format still opens."""

import re
import shutil
import typing
from pathlib import Path

from nnconform.generator import limits, schema, schema_values
from nnconform.generator.example_data import TENSOR_KEYS
from nnconform.generator.expression_types import ATTRIBUTES, CHOICES, HELPERS
from nnconform.generator.operand_types import TYPES

ROOT = Path(__file__).resolve().parents[2]
PAGE = (ROOT / "docs/spec-language.md").read_text()
PROSE = re.sub(r"```.*?```", "", PAGE, flags=re.DOTALL)
WORDS = set(re.findall(r"\w+", " ".join(re.findall(r"`(.*?)`", PROSE, re.DOTALL))))


def choices_in(annotation):
    if typing.get_origin(annotation) is typing.Literal:
        return {str(choice) for choice in typing.get_args(annotation)}
    return set().union(*map(choices_in, typing.get_args(annotation)))


def test_every_key_and_keyword_is_on_the_page():
    models = [m for m in vars(schema).values() if getattr(m, "__module__", "") == schema.__name__]
    fields = [item for m in models for item in getattr(m, "model_fields", {}).items()]
    keys = {info.alias or name for name, info in fields} | set(TENSOR_KEYS)
    keywords = set().union(*(choices_in(info.annotation) for _, info in fields))
    assert {"with", "bias_of", "exact_when"} < keys
    assert choices_in(schema_values.Variation) < keywords
    assert (keys | keywords) - WORDS == set()


def test_every_function_attribute_and_type_is_on_the_page():
    assert {*HELPERS, *CHOICES, *ATTRIBUTES, *TYPES["tensor"], *TYPES["scalar"]} - WORDS == set()


def test_every_limit_is_on_the_page():
    stated = re.findall(r"^\| .* \| ([\d,]+) \|$", PAGE.partition("\n## Limits")[2], re.MULTILINE)
    assert stated == [f"{value:,}" for name, value in vars(limits).items() if name.isupper()]


def test_the_frozen_specs_of_format_1_keep_their_meaning(project):
    shutil.rmtree(project.root / "specs")
    shutil.copytree(ROOT / "tests/formats/spec-1", project.root / "specs")
    page = project.generated("docs/row_scale.md")
    assert "| short+nchw | input, factors, mode, bias, nchw | output | 1 |" in page
    assert "| `ROW_SCALE.positive` | each factor is positive | error | at validation |" in page
    codes = re.sub(r"\s", "", project.generated("tests/row_scale_test.cpp"))
    assert "{102,104,106,92,110,112" in codes
    assert '.operation("ROW_SCALE", ' in project.generated("tests/repeat_test.cpp")
