"""`nnconform-gen new`: a spec, a kernel and for a pack an oracle, to start an operation from."""

import os
import zlib
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from nnconform.generator import output, schema
from nnconform.generator.catalog import VENDOR_SHIFT
from nnconform.generator.identity import is_built_in
from nnconform.generator.loader import Loader
from nnconform.generator.mistakes import Mistakes, UsageError
from nnconform.generator.render import environment
from nnconform.generator.schema_values import OpName
from nnconform.generator.spec_folder import FRAGMENTS, built_in_specs, read_folder

_LAST_OWN_CODE = (1 << VENDOR_SHIFT) - 1
_VENDOR_NUMBERS = (1 << (31 - VENDOR_SHIFT)) - 1


def _name(text: str) -> str:
    try:
        return TypeAdapter[str](OpName).validate_python(text)
    except ValidationError:
        raise UsageError(f"'{text}' is not a name like ACME_GELU") from None


def _existing(specs: Path, *, pack: bool) -> list[schema.Spec]:
    if not specs.exists():
        return []
    mistakes = Mistakes()
    folder = read_folder(specs, mistakes, pack=pack)
    loader = Loader(folder.fragments, mistakes)
    found = []
    for file in (file for file in folder.specs if file.set_folder != "onnx"):
        with mistakes.recorded():
            found.append(loader.load(file).spec)
    if mistakes:
        cause = "no free code can be chosen until these specs load:"
        raise UsageError("\n".join([cause, *mistakes.messages()]))
    return found


def _vendor(op: str, given: str | None, others: list[schema.Spec]) -> str:
    own = next((spec.vendor for spec in others if spec.vendor), None)
    vendor = _name(given) if given else own or op.partition("_")[0]
    if own not in (None, vendor):
        raise UsageError(f"a pack has one vendor, and this one's is {own}")
    if not op.startswith(f"{vendor}_"):
        suggestion = f"{'ACME' if vendor == op else vendor}_{op}"
        raise UsageError(f"{op} lacks a vendor prefix; name it like {suggestion}")
    return vendor


def _free_code(vendor: str | None, others: list[schema.Spec]) -> int:
    if not any(spec.code for spec in others):
        # From the name, so that two vendors' packs are unlikely to clash.
        return (zlib.crc32(str(vendor).encode()) % _VENDOR_NUMBERS + 1) << VENDOR_SHIFT
    last = max(spec.code or 0 for spec in others)
    if last & _LAST_OWN_CODE == _LAST_OWN_CODE:
        raise UsageError(f"there is no code after {last:#x}")
    return last + 1


def write_starter(
    name: str, specs: Path, kernels: Path, vendor: str | None, family: str | None
) -> list[Path]:
    """The op is a built-in one if `specs` are the built-in specs, and otherwise a pack's."""
    op = _name(name)
    pack = specs.resolve() != built_in_specs().resolve()
    if family is not None and (not family.isidentifier() or family == FRAGMENTS):
        raise UsageError(f"'{family}' is not a family like `pooling`")
    if is_built_in(op):
        raise UsageError(f"there is already a built-in operation {op}")
    others = _existing(specs, pack=pack)
    for spec in others:
        if spec.op.replace("_", "") == op.replace("_", ""):
            raise UsageError(f"there is already an operation {spec.op}, at {spec.at('op')}")
    if vendor and not pack:
        raise UsageError(f"{specs} holds the built-in specs; give your pack's with --specs")
    vendor = _vendor(op, vendor, others) if pack else None
    values = {"op": op, "vendor": vendor, "code": _free_code(vendor, others)}
    values["generated"] = "generated" if pack else "generated/nnapi"
    stem = Path(family or "", op.lower()) if pack else Path("nnapi", family or "custom", op.lower())
    templates = {
        specs / f"{stem}.yaml": "new/spec.yaml.j2",
        kernels / f"{stem}.h": "new/kernel.h.j2",
    } | ({specs / f"{stem}.py": "new/oracle.py.j2"} if pack else {})
    files = {
        path: environment().get_template(template).render(values).encode()
        for path, template in templates.items()
    }
    for path in filter(os.path.lexists, files):
        raise UsageError(f"{path} exists already; nothing was written")
    output.apply_changes(output.Changes(write=files))
    return list(files)
