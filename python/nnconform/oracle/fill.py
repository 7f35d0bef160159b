"""`nnconform-gen fill`: writes an oracle's results where an example has `outputs: {}`."""

import json
import math
import re
import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from nnconform.driver import Array, ChannelQuant, Operand
from nnconform.driver.elements import TYPES, dtype_of
from nnconform.element_types import OperandType
from nnconform.generator import limits, output, schema, spelling
from nnconform.generator.example_case import CaseBuilder, Data
from nnconform.generator.example_graphs import Json
from nnconform.generator.mistakes import Mistakes, Place, SpecError, unknown
from nnconform.generator.signature import Form, Signature, Slot
from nnconform.oracle.elements import Given
from nnconform.oracle.function import Oracle, describe_exception, load_oracles

_WIDTH = 100
_EMPTY_OUTPUTS = re.compile(r"(.*\boutputs[\"']?\s*:)\s*\{\s*\}(.*)", re.DOTALL)


def _given(item: Json) -> Given:
    """Floats stay as they are written, since all of an example's rows share its outputs."""
    type_: OperandType = TYPES[item["type"]]
    channels = item.get("channel_quant")
    operand = Operand(
        item["type"],
        "input",
        None,
        item.get("scale", 0),
        item.get("zero_point", 0),
        channels and ChannelQuant(channels["dim"], tuple(channels["scales"])),
    )
    stored = np.array(item["data"], np.float64 if operand.is_float else dtype_of(type_.element))
    return Given(operand, stored.reshape(item.get("actual_shape", item.get("shape", []))))


def _number(value: Any, digits: int) -> str:
    if not isinstance(value, float):
        return str(value).lower()
    if not math.isfinite(value):
        return ".nan" if math.isnan(value) else ".inf" if value > 0 else "-.inf"
    return f"{value:.{digits}g}"


def _nested(value: Any, digits: int) -> str:
    if isinstance(value, list):
        return f"[{', '.join(_nested(item, digits) for item in value)}]"
    return _number(value, digits)


def _tensor(slot: Slot, result: Array, row: int, digits: int) -> str:
    if result.size == 0 or slot.spec.compare in ("unspecified", "distribution"):
        return f"{{shape: {list(result.shape)}}}"
    type_ = slot.uses[row].type
    text = _nested((result != 0 if type_.domain == "bool" else result).tolist(), digits)
    return f"{{stored: {text}}}" if type_.quantized and slot.spec.view != "real" else text


def _row(entry: str | schema.TypedData, place: Place, signature: Signature) -> int:
    labels = [row.label for row in signature.rows]
    label = spelling.row_label(entry if isinstance(entry, str) else entry.row)
    if label not in labels:
        raise unknown(place, "type row", label, labels)
    return labels.index(label)


def _is_blank(layer: schema.ExampleData) -> bool:
    return "outputs" in layer.model_fields_set and not layer.outputs


def _blanks(oracle: Oracle) -> Iterator[tuple[schema.Example, Place, Data, list[int]]]:
    """Each `outputs: {}`, with the data that it answers and the rows that it serves."""
    signature = oracle.signature
    earlier: dict[str, Data] = {}
    for example in oracle.spec.examples:
        if example.like and example.like not in earlier:
            raise unknown(example.at("like"), "earlier example", example.like, earlier)
        data = earlier.get(example.like or "", Data()).overlaid(example, signature)
        earlier[example.name] = data
        entries = example.types or [signature.rows[0].label]
        rows = [_row(entry, example.at("types", i), signature) for i, entry in enumerate(entries)]
        if _is_blank(example):
            # The first row may hold the scales, but inputs of its own are not the example's.
            shared, first = data, entries[0]
            if not isinstance(first, str):
                shared = Data(data.values, data.overlaid(first, signature).quantization)
            yield example, example.at("outputs"), shared, rows
        for entry, row in zip(entries, rows, strict=True):
            if not isinstance(entry, str) and _is_blank(entry):
                yield example, entry.at("outputs"), data.overlaid(entry, signature), [row]


def _outputs(
    oracle: Oracle, example: schema.Example, data: Data, rows: list[int], mistakes: Mistakes
) -> dict[str, str]:
    signature, row = oracle.signature, rows[0]
    size = limits.Budget(limits.CASE_CHARACTERS, "characters of data in an op's cases")
    builder = CaseBuilder(signature, data, row, size, mistakes)
    inputs = [s for s in signature.slots.values() if s.role == "input" and s.name in data.values]
    given: dict[str, list[Given]] = {}
    for item in builder.graphs(Form("", inputs, [], ()))[0]["operands"]:
        given.setdefault(item["name"], []).append(_given(item))
    versions = [each for each in signature.versions if each <= (example.until or each)]
    try:
        results = oracle.compute(given, max(versions, default=0))
    except Exception as error:
        cause = f"the oracle failed on '{example.name}': "
        raise SpecError(
            example.at(), cause + describe_exception(error, oracle.name.path)
        ) from error
    if not results:
        raise SpecError(example.at(), f"the oracle gave '{example.name}' no output")
    texts = {}
    for name, members in results.items():
        slot = signature.slots[name]
        is_single = all(slot.uses[each].type.name not in ("float64", "any") for each in rows)
        is_real = all(slot.uses[each].type.domain != "integer" for each in rows)
        items = [_tensor(slot, each, row, 9 if is_single and is_real else 17) for each in members]
        texts[name] = f"[{', '.join(items)}]" if slot.spec.variadic else items[0]
    return texts


def _filled_line(line: str, place: Place, texts: dict[str, str], line_end: str) -> str:
    found = _EMPTY_OUTPUTS.fullmatch(line)
    if found is None or len(re.findall(r"\boutputs\b", line.partition("#")[0])) > 1:
        raise SpecError(place, "to have it filled, write `outputs: {}` on one line, once")
    before, after = found.groups()
    entries = [f"{name}: {text}" for name, text in texts.items()]
    if before.strip() != "outputs:" or after.strip()[:1] not in ("", "#"):
        return f"{before} {{{', '.join(entries)}}}{after}"
    indent = " " * (before.index("outputs") + 2)
    lines = [
        wrapped
        for entry in entries
        for wrapped in textwrap.wrap(
            entry,
            _WIDTH,
            initial_indent=indent,
            subsequent_indent=f"{indent}  ",
            break_on_hyphens=False,
        )
    ]
    return line_end.join([before + after.rstrip(), *lines]) + after[len(after.rstrip("\r\n")) :]


def _filled_file(path: Path, fillings: dict[Place, dict[str, str]]) -> bytes:
    """All else stays as it was saved: comments, the encoding, any BOM and the line ends."""
    data = path.read_bytes()
    encoding = json.detect_encoding(data).removesuffix("-sig")
    if encoding in ("utf-16", "utf-32"):  # Named with its byte order, the BOM is kept as text.
        encoding += "-le" if data.startswith(b"\xff\xfe") else "-be"
    text = data.decode(encoding)
    lines = re.findall(r"[^\r\n]*(?:\r\n?|\n|$)", text)
    line_end = lines[0][len(lines[0].rstrip("\r\n")) :] or "\n"
    for place, texts in fillings.items():
        lines[place.line - 1] = _filled_line(lines[place.line - 1], place, texts, line_end)
    return "".join(lines).encode(encoding)


def fill_examples(specs: Path, mistakes: Mistakes) -> list[Place]:
    """Where it has filled outputs in. It writes nothing if any mistake is recorded."""
    files: dict[Path, bytes] = {}
    places: list[Place] = []
    for oracle in load_oracles(specs, mistakes):
        with mistakes.recorded():
            fillings = {
                place: _outputs(oracle, example, data, rows, mistakes)
                for example, place, data, rows in _blanks(oracle)
            }
            if fillings:
                path = oracle.spec.at().path
                files[path.resolve()] = _filled_file(path, fillings)
                places += fillings
    if not mistakes:
        modes = {path: path.stat().st_mode for path in files}
        output.apply_changes(output.Changes(write=files))
        for path, mode in modes.items():
            path.chmod(mode)
    return places
