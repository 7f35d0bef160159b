"""What an operation's name, code and file name must be."""

from functools import cache

from nnconform.generator import schema
from nnconform.generator.catalog import VENDOR_SHIFT, Listing
from nnconform.generator.loader import Source
from nnconform.generator.mistakes import SpecError
from nnconform.generator.op_sets import OpSet
from nnconform.generator.spec_folder import SpecFile, SpecFolder, built_in_specs, yaml_files


@cache
def _built_in_names() -> frozenset[str]:
    paths = yaml_files(built_in_specs() / "nnapi")
    return frozenset(path.stem.upper().replace("_", "") for path in paths)


def is_built_in(op: str) -> bool:
    """C++ names drop the underscores, so those make no difference."""
    return op.replace("_", "") in _built_in_names()


def _check_vendor(spec: schema.Spec) -> None:
    if is_built_in(spec.op):
        cause = f"{spec.op} clashes with a built-in operation"
        raise SpecError(spec.at("op"), cause, f"name it like {spec.vendor or 'ACME'}_{spec.op}")
    if not spec.vendor:
        hint = "add `vendor: ACME` with your own name, and start the op's name with it"
        raise SpecError(spec.at("op"), f"{spec.op} is in a pack, but has no vendor prefix", hint)
    if not spec.op.startswith(f"{spec.vendor}_"):
        cause = f"{spec.op} lacks its vendor prefix"
        raise SpecError(spec.at("op"), cause, f"name it {spec.vendor}_{spec.op}")
    if spec.code is not None and spec.code >> VENDOR_SHIFT == 0:
        cause = f"the code {spec.code} has no vendor prefix; codes below 0x10000 are NNAPI's"
        hint = f"put a number of your own in the high bits, as in {0x1234_0000 + spec.code:#x}"
        raise SpecError(spec.at("code"), cause, hint)


def _check_code(spec: schema.Spec, op_set: OpSet) -> None:
    if op_set.has_codes and spec.code is None:
        raise SpecError(spec.at(), "the key 'code' is missing")
    if not op_set.has_codes and spec.code is not None:
        raise SpecError(spec.at_key("code"), f"the ops of {op_set.name} have no code", "drop it")
    if spec.domain and (op_set.has_codes or not spec.vendor):
        raise SpecError(spec.at_key("domain"), "only a pack's op in onnx has a domain")


def _check_path(spec: schema.Spec, file: SpecFile, folder: SpecFolder) -> None:
    """The build finds an op's kernel and generated files by the name of its spec."""
    stem = file.path.stem.lower()
    # A name such as MaxPool gets underscores, wherever its author sees words in it.
    named = spec.op.lower() in (stem, stem.replace("_", "") if file.set_folder == "onnx" else "")
    if folder.pack and not named:
        raise SpecError(
            spec.at("op"), f"the spec of {spec.op} must be named {spec.op.lower()}.yaml"
        )
    family = file.path.parent
    in_family = family.parent == folder.root / file.set_folder and family.name.isidentifier()
    if not folder.pack and not (named and in_family):
        cause = f"the spec of {spec.op} must be <family>/{spec.op.lower()}.yaml"
        raise SpecError(spec.at("op"), cause, "a family is a folder named like `pooling`")
    if not folder.pack and spec.opset not in (None, file.set_folder or "nnapi"):
        raise SpecError(spec.at("opset"), f"the spec must be in the folder {spec.opset}/")


def domain_of(spec: schema.Spec, op_set: OpSet) -> str:
    return "" if op_set.has_codes else spec.domain or (spec.vendor or "").lower()


def check_identity(source: Source, file: SpecFile, folder: SpecFolder) -> None:
    spec = source.spec
    _check_code(spec, source.op_set)
    if folder.pack:
        _check_vendor(spec)
    elif spec.vendor:
        hint = "build it with nnconform_add_ops, or give --pack"
        raise SpecError(spec.at_key("vendor"), "only an op pack has a vendor", hint)
    _check_path(spec, file, folder)


def listing_of(source: Source, file: SpecFile, folder: SpecFolder) -> Listing:
    spec, op_set = source.spec, source.op_set.name
    positions = {key: [spec.at(key).line, spec.at(key).column] for key in ("op", "code", "vendor")}
    # A pack's build makes `kernels/pack/<op>.h` lead to the kernel, wherever that is.
    family = "pack" if folder.pack else file.path.parent.name
    stem = file.path.stem.lower()
    return Listing(
        spec.op,
        spec.code,
        spec.vendor,
        op_set,
        file.set_folder,
        family,
        stem,
        spec.summary,
        positions,
    )
