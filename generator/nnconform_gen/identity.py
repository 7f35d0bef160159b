"""What an operation's name, code and file name must be."""

from functools import cache

from nnconform_gen import schema
from nnconform_gen.catalog import VENDOR_SHIFT, Listing
from nnconform_gen.mistakes import SpecError
from nnconform_gen.spec_folder import FRAGMENTS, SpecFolder, built_in_specs, yaml_files


@cache
def _built_in_names() -> frozenset[str]:
    paths = (path for path in yaml_files(built_in_specs()) if path.parent.name != FRAGMENTS)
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
    if spec.code >> VENDOR_SHIFT == 0:
        cause = f"the code {spec.code} has no vendor prefix; codes below 0x10000 are NNAPI's"
        hint = f"put a number of your own in the high bits, as in {0x1234_0000 + spec.code:#x}"
        raise SpecError(spec.at("code"), cause, hint)


def family_of(spec: schema.Spec, folder: SpecFolder) -> str:
    """A pack's build makes `kernels/pack/<op>.h` lead to the kernel, wherever that is."""
    return "pack" if folder.pack else spec.at().path.parent.name


def check_identity(spec: schema.Spec, folder: SpecFolder) -> None:
    if folder.pack:
        _check_vendor(spec)
    elif spec.vendor:
        hint = "build it with nnconform_add_ops, or give --pack"
        raise SpecError(spec.at_key("vendor"), "only an op pack has a vendor", hint)
    # The build finds an op's kernel and generated files by this name.
    path, stem = spec.at().path, spec.op.lower()
    in_family = path.parent.parent == folder.root and path.parent.name.isidentifier()
    if folder.pack and path.stem.lower() != stem:
        raise SpecError(spec.at("op"), f"the spec of {spec.op} must be named {stem}.yaml")
    if not folder.pack and (path.stem.lower() != stem or not in_family):
        cause = f"the spec of {spec.op} must be <family>/{stem}.yaml"
        raise SpecError(spec.at("op"), cause, "a family is a folder named like `pooling`")


def listing_of(spec: schema.Spec, folder: SpecFolder) -> Listing:
    positions = {key: [spec.at(key).line, spec.at(key).column] for key in ("op", "code", "vendor")}
    family = family_of(spec, folder)
    return Listing(spec.op, spec.code, spec.vendor, family, spec.summary, positions)
