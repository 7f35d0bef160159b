"""Writes the generated pages of docs/reference: build/bin/nnconform-python ci/reference_pages.py

Each page comes from the code that it describes, so edit a description there. tests/test_manual.py
fails if a page is out of date.
"""

import ast
import inspect
import os
import re
import subprocess
import typing
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

from pydantic import BaseModel

import nnconform
from nnconform.element_types import NNAPI_TYPES, OPERAND_TYPES
from nnconform.generator import expression_types, limits, patterns, schema

ROOT = Path(__file__).resolve().parents[1]
FOLDER = ROOT / "docs/reference"
PROGRAMS = ROOT / os.environ.get("NNCONFORM_BUILD", "build") / "bin"


def table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [heads, ["---"] * len(heads), *rows]
    cells = ([" ".join(cell.split()).replace("|", r"\|") for cell in line] for line in lines)
    return "\n".join(f"| {' | '.join(line)} |" for line in cells)


def printed_by(program: str, *arguments: str) -> str:
    # The help shows the default driver, and argparse fits its text to the terminal.
    environment = {"PATH": os.environ["PATH"], "COLUMNS": "100"}
    command = [str(PROGRAMS / program), *arguments]
    text = subprocess.check_output(command, text=True, env=environment)
    return re.sub(r"\n{3,}", "\n\n", text).strip()


def comment_on(file: Path, pattern: str) -> str:
    """The comment beside the first line that matches, or else above that line."""
    lines = file.read_text().splitlines()
    number = next(number for number, line in enumerate(lines) if re.search(pattern, line))
    for line, before in (lines[number], r"\S  +"), (lines[number - 1], r"^ *"):
        if found := re.search(rf"{before}(?:#|//) (.*)", line):
            return found[1]
    raise ValueError(f"{file}:{number + 1}: this needs a comment, which the manual shows")


def commands() -> Iterator[str]:
    yield "# Commands"
    yield "What each command prints with `--help`."
    overview = printed_by("nnconform", "--help")
    listed = overview.lower().partition("subcommands:")[2].split("\n\n")[0]
    names = re.findall(r"^  (\w+)", listed, re.M)
    words = [["nnconform"], *(["nnconform", name] for name in names)]
    for command in [*words, *(["nnconform-gen", *more] for more in ([], ["new"], ["fill"]))]:
        yield f"## {' '.join(command)}"
        yield f"```text\n{printed_by(*command, '--help')}\n```"


def terms() -> Iterator[str]:
    yield "# Terms"
    yield "What `nnconform describe terms` prints."
    yield f"```text\n{printed_by('nnconform', 'describe', 'terms')}\n```"


def parts_of(annotation: object) -> Iterator[object]:
    yield annotation
    for argument in typing.get_args(annotation):
        yield from parts_of(argument)


def is_model(part: object) -> typing.TypeGuard[type[BaseModel]]:
    return typing.get_origin(part) is None and inspect.isclass(part) and issubclass(part, BaseModel)


def title_of(model: type[BaseModel]) -> str:
    name = model.__name__
    name = name if model.__module__ == schema.__name__ else f"Pattern{name.strip('_')}"
    return re.sub(r"(?<=.)(?=[A-Z])", " ", name.replace("PatternPattern", "Pattern")).capitalize()


def key_tables(root: type[BaseModel]) -> Iterator[str]:
    """A table for this class of the schema, and for each class that it holds."""
    models = [root]
    for model in models:
        model.model_rebuild()
        rows = []
        for name, field in model.model_fields.items():
            if not field.description:
                raise ValueError(f"{model.__name__}.{name} needs a docstring for the manual")
            parts = list(parts_of(field.annotation))
            held = list(dict.fromkeys(filter(is_model, parts)))
            models += [each for each in held if each not in models]
            literals = [part for part in parts if typing.get_origin(part) is typing.Literal]
            values = [f"`{each}`" for part in literals for each in typing.get_args(part) if each]
            values += [f"[{t}](#{t.lower().replace(' ', '-')})" for t in map(title_of, held)]
            default = "required" if field.is_required() else ""
            if field.default and not field.is_required():
                default = f"`{field.default}`"
            rows.append([f"`{field.alias or name}`", field.description, ", ".join(values), default])
        yield f"### {title_of(model)}"
        yield " ".join((model.__doc__ or "").split())
        yield table(["key", "meaning", "takes", "default"], rows)


def spec_keys() -> Iterator[str]:
    source = Path(expression_types.__file__)

    def functions(found: dict[str, list[expression_types.Overload]]) -> str:
        rows = []
        for name, overloads in found.items():
            forms = (f"({', '.join(map(str, given))}) → {result}" for given, result in overloads)
            rows.append([f"`{name}`", comment_on(source, f'^    "{name}": '), "; ".join(forms)])
        return table(["function", "gives", "types"], rows)

    yield "# Keys and functions of the spec language"
    yield "[The spec language](spec-language.md) explains how these fit together."
    yield "## Keys of a spec"
    yield from key_tables(schema.Spec)
    yield from key_tables(schema.Graph)
    yield "### Fragment"
    shared = ", ".join(f"`{name}`" for name in schema.Part.model_fields)
    yield f"A fragment can hold these keys of a spec: {shared}."
    yield f"`params`: {schema.Fragment.model_fields['params'].description}"
    yield "## Functions"
    yield functions(expression_types.HELPERS)
    yield "## Random choices"
    yield "Only an expression under `sample.draw` can use these."
    yield functions(expression_types.CHOICES)
    yield "## Properties of an operand"
    yield table(
        ["property", "gives", "type"],
        (
            [f"`.{name}`", comment_on(source, f'^    "{name}": '), str(kind)]
            for name, (kind, _) in expression_types.ATTRIBUTES.items()
        ),
    )
    yield "## Keys of a graph pattern"
    yield from key_tables(patterns._File)
    yield from key_tables(patterns._Tensor)


def element_types() -> Iterator[str]:
    yield "# Element types"
    yield (
        "NNAPI has the types that are marked. ONNX has the tensors whose name does not start with"
        " `quant`, and the scalars and lists of `int64`, `float32` and `string`. An element that is"
        " narrower than a byte is stored in the low bits of a byte of its own."
    )
    rows = []
    for each in OPERAND_TYPES:
        element = each.element
        is_number = element.kind in ("float", "signed", "unsigned")
        ends = (
            f"{x:.6g}" if element.kind == "float" else str(x) for x in (each.lowest, each.highest)
        )
        rows.append(
            [
                f"`{each.container}: {'true' if each.container == 'subgraph' else each.name}`",
                f"`{each.c_name if each in NNAPI_TYPES else each.plain_name}`",
                f"`NNC_{each.c_name}`",
                str(element.bits or ""),
                " to ".join(ends) if is_number else "",
                "yes" if each in NNAPI_TYPES else "",
            ]
        )
    yield table(["in a spec", "in a case file", "in C", "bits", "range", "NNAPI"], rows)
    yield "An ONNX case file calls a tensor by its name in a spec, such as `float32`."


def cpp_limits(path: str, *names: str) -> Iterator[list[str]]:
    """Those constants of the file, or else all of them."""
    file = ROOT / path
    pattern = r"constexpr \w+ (k\w+) = (?:\w+\{)?([\d']+)\}?(?: << (\d+))?;"
    found = {name: value for name, *value in re.findall(pattern, file.read_text())}
    for name in names or found:
        base, shift = found[name]
        value = int(base.replace("'", "")) << int(shift or 0)
        yield [comment_on(file, f" {name} = "), f"{value:,}"]


def limit_tables() -> Iterator[str]:
    heads = ["limit on", "at most"]
    yield "# Limits"
    yield "Past a limit, nnconform stops or fails the case, with a message that names the limit."
    yield "## Models and cases"
    yield table(heads, cpp_limits("model/limits.h"))
    yield "## Reading an ONNX file"
    yield "Protobuf limits a `.onnx` file to 2 GiB, not counting its external data."
    yield table(heads, cpp_limits("formats/onnx/budget.h"))
    yield "## Drivers"
    yield table(
        heads,
        [
            *cpp_limits("drivers/protocol/wire.h"),
            *cpp_limits("drivers/protocol/wire.cpp", "kMostStrayText"),
            *cpp_limits("harness/runner/driver_client.cpp", "kPayloadSlack"),
            *cpp_limits("harness/runner/process.cpp", "kLongestLog"),
        ],
    )
    yield "## Specs"
    yield table(
        heads,
        (
            [comment_on(Path(limits.__file__), f"^{name} = "), f"{value:,}"]
            for name, value in vars(limits).items()
            if name.isupper()
        ),
    )


def plugin_header() -> Iterator[str]:
    path = "drivers/include/nnconform/plugin.h"
    yield "# The plug-in header"
    yield f"`{path}`, which [a driver in C](../how-to/write-a-driver.md) includes."
    yield f"```c\n{(ROOT / path).read_text()}```"


def python_api() -> Iterator[str]:
    yield "# The Python library"
    yield (
        "The names in the package `nnconform`. [The guide](../how-to/test-a-kernel-in-python.md)"
        " has examples."
    )
    definitions = {
        node.name: (file, node)
        for file in (ROOT / "python/nnconform/library").glob("*.py")
        for node in ast.parse(file.read_text()).body
        if isinstance(node, ast.FunctionDef | ast.ClassDef)
    }
    for name in sorted(nnconform.__all__, key=lambda name: name[0].isupper()):
        file, node = definitions[name]
        yield f"## {name}"
        if isinstance(node, ast.FunctionDef):
            lines = file.read_text().splitlines()[node.lineno - 1 : node.body[0].lineno - 1]
            yield "\n".join(["```text", *lines, "```"])
        yield ast.get_docstring(node) or ""
        if isinstance(node, ast.ClassDef) and (rows := list(members_of(file, node))):
            yield table(["member", "type", "meaning"], rows)


def members_of(file: Path, definition: ast.ClassDef) -> Iterator[list[str]]:
    for node in definition.body:
        if isinstance(node, ast.AnnAssign):
            comment = file.read_text().splitlines()[node.lineno - 1].partition("  # ")[2]
            yield [f"`{ast.unparse(node.target)}`", f"`{ast.unparse(node.annotation)}`", comment]
        elif isinstance(node, ast.FunctionDef) and node.returns and node.name[0] != "_":
            given = ", ".join(each.arg for each in node.args.args[1:])
            name = node.name if node.decorator_list else f"{node.name}({given})"
            yield [f"`{name}`", f"`{ast.unparse(node.returns)}`", ast.get_docstring(node) or ""]


PAGES: dict[str, Callable[[], Iterator[str]]] = {
    "commands.md": commands,
    "element-types.md": element_types,
    "limits.md": limit_tables,
    "plugin-header.md": plugin_header,
    "python-api.md": python_api,
    "spec-keys.md": spec_keys,
    "terms.md": terms,
}


def text_of(page: str) -> str:
    notice = "<!-- Generated by ci/reference_pages.py. Do not edit. -->"
    return "\n\n".join([notice, *filter(None, PAGES[page]())]) + "\n"


if __name__ == "__main__":
    for each in PAGES:
        (FOLDER / each).write_text(text_of(each))
