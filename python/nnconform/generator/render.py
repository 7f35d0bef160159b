"""Compiles specs, and renders them as the text of the generated files."""

import json
from dataclasses import replace
from functools import cache

import jinja2

from nnconform.element_types import ELEMENTS, OPERAND_TYPES
from nnconform.generator import __version__, cpp, layout, schema
from nnconform.generator.adapter_forms import adapter_forms
from nnconform.generator.call_struct import call_struct
from nnconform.generator.catalog import Listing
from nnconform.generator.constraints import ALL_AXES
from nnconform.generator.example_body import example_body
from nnconform.generator.expression import expression_text
from nnconform.generator.loader import Loader
from nnconform.generator.mistakes import Mistakes
from nnconform.generator.operation import load_operation
from nnconform.generator.patterns import read_patterns
from nnconform.generator.spec_folder import SpecFile, SpecFolder


@cache
def environment() -> jinja2.Environment:
    result = jinja2.Environment(
        loader=jinja2.PackageLoader("nnconform.generator"),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
    )
    result.globals.update(BANNER=layout.BANNER, VERSION=__version__, ALL_AXES=ALL_AXES)
    result.globals.update(ELEMENTS=ELEMENTS, OPERAND_TYPES=OPERAND_TYPES)
    result.filters.update(
        call_struct=call_struct,
        camel=cpp.camel_case,
        cell=lambda text: " ".join(str(text).split()).replace("|", r"\|"),
        comment=cpp.comment,
        compact_json=json.JSONEncoder(separators=(",", ":")).encode,
        example_body=example_body,
        expression=expression_text,
        float_literal=cpp.float_literal,
        function_name=cpp.function_name,
        quoted=cpp.string_literal,
        spec_path=lambda place: place.label,
        wide_literal=lambda value: f"{value}.0L" if isinstance(value, int) else value.hex(),
    )
    return result


@cache
def _json_schema() -> str:
    header = {
        "$comment": f"{layout.BANNER}. Do not edit.",
        "$schema": "https://json-schema.org/draft/2020-12/schema",
    }
    return json.dumps(header | schema.Spec.model_json_schema(), indent=1) + "\n"


class Renderer:
    """Gives files as their text, by their path inside the output folder."""

    def __init__(self, folder: SpecFolder, mistakes: Mistakes) -> None:
        self._folder = folder
        self._mistakes = mistakes
        self._loader = Loader(folder.fragments, mistakes)
        self._template = environment().get_template

    def operation(self, file: SpecFile) -> tuple[Listing, dict[str, str]]:
        op = load_operation(file, self._folder, self._loader, self._mistakes)
        headers = {
            "kernel": f"kernels/{op.path(op.listing.family, op.stem)}.h",
            "fast_kernel": self._folder.fast_kernel(file),
        }
        listing = replace(
            op.listing,
            forms=adapter_forms(op.signature),
            standard_names=op.spec.standard_names,
            lines=op.lines(),
        )
        return listing, {
            op.path(path.format(op.stem)): self._template(template).render(headers, op=op)
            for template, path in layout.FOR_EACH_OPERATION.items()
        }

    def lines(self, ops: list[Listing]) -> str:
        return self._template("lines.cpp.j2").render(ops=ops, pack=self._folder.pack)

    def patterns(self) -> dict[str, str]:
        patterns = read_patterns(self._folder.patterns, self._mistakes)
        template = self._template(f"{layout.PATTERNS}.j2")
        return {layout.PATTERNS: template.render(patterns=patterns, array=cpp.Arrays())}

    def lists(self, ops: list[Listing]) -> dict[str, str]:
        templates = layout.FOR_A_PACK if self._folder.pack else layout.FOR_BUILT_IN_OPERATIONS
        files = {path: self._template(name).render(ops=ops) for name, path in templates.items()}
        return files | {layout.JSON_SCHEMA: _json_schema()}
