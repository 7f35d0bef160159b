"""Each ONNX spec has the versions, operands, attributes and types that `onnx.defs` gives its op."""

import itertools

import pytest

from nnconform.generator.mistakes import Mistakes
from nnconform.generator.operation import load_operations
from support import ROOT

defs = pytest.importorskip("onnx.defs", reason="onnx is not installed")

OLDEST_OPSET = 9
OUT_OF_SCOPE = {"string", "complex64", "complex128"}
STRING_TENSORS = {"value_string", "value_strings"}
ATTRIBUTE_TYPES = {
    "INT": "int64_scalar",
    "FLOAT": "float32_scalar",
    "STRING": "string_scalar",
    "INTS": "int64_list",
    "FLOATS": "float32_list",
    "STRINGS": "string_list",
    "GRAPH": "subgraph",
}
SPECS = [
    op for op in load_operations(ROOT / "specs", Mistakes()) if op.listing.set_folder == "onnx"
]
each_spec = pytest.mark.parametrize("op", SPECS, ids=lambda op: op.spec.op)


def schemas_of(op):
    every = (
        s for s in defs.get_all_schemas_with_history() if (s.name, s.domain) == (op.spec.op, "")
    )
    rising = sorted(every, key=lambda schema: schema.since_version)
    oldest = max((s.since_version for s in rising if s.since_version <= OLDEST_OPSET), default=0)
    return [schema for schema in rising if schema.since_version >= oldest]


def live_schemas(op):
    return [schema for schema in schemas_of(op) if schema.since_version in op.spec.versions]


def slots_of(op, role, version):
    slots = op.signature.slots.values()
    return [slot for slot in slots if slot.role == role and version in slot.available.versions]


def tensor_types(names):
    plain = {name[len("tensor(") : -1] for name in names if name.startswith("tensor(")}
    return {{"float": "float32", "double": "float64"}.get(n, n) for n in plain - OUT_OF_SCOPE}


@each_spec
def test_it_lists_every_version(op):
    schemas = schemas_of(op)
    gone = schemas.pop().since_version - 1 if schemas[-1].deprecated else None
    assert op.spec.versions == [schema.since_version for schema in schemas]
    assert op.spec.until == gone


@each_spec
def test_each_version_has_its_attributes(op):
    for schema in live_schemas(op):
        slots = slots_of(op, "attribute", schema.since_version)
        found = {slot.spec.called or slot.name: slot for slot in slots}
        wanted = {
            name: attribute
            for name, attribute in schema.attributes.items()
            if attribute.type.name in (*ATTRIBUTE_TYPES, "TENSOR") and name not in STRING_TENSORS
        }
        assert found.keys() == wanted.keys(), schema.since_version
        for name, attribute in wanted.items():
            place = (schema.since_version, name)
            kind = ATTRIBUTE_TYPES.get(attribute.type.name)
            slot = found[name]
            assert slot.uses[0].type.plain_name == kind if kind else slot.container == "tensor", (
                place
            )
            assert slot.optional or attribute.required, place
            if attribute.default_value.name:
                assert slot.spec.default is not None, place


@each_spec
def test_each_version_takes_its_operands_in_every_type(op):
    for schema in live_schemas(op):
        version = schema.since_version
        slots = slots_of(op, "input", version) + slots_of(op, "output", version)
        formal = [*schema.inputs, *schema.outputs]
        variadic = [each.option.name == "Variadic" for each in formal]
        assert [slot.spec.variadic for slot in slots] == variadic, version
        allowed = {c.type_param_str: c.allowed_type_strs for c in schema.type_constraints}
        # An operand of any type, or of strings alone, has no column to compare.
        typed = [
            (slot, each.type_str)
            for slot, each in zip(slots, formal, strict=True)
            if "other" not in slot.domains
        ]
        variables = {name: tensor_types(allowed.get(name, [name])) for _, name in typed}
        wanted = {
            tuple(dict(zip(variables, choice, strict=True))[name] for _, name in typed)
            for choice in itertools.product(*variables.values())
        }
        found = {
            tuple(slot.uses[number].type.name for slot, _ in typed)
            for number, row in enumerate(op.signature.rows)
            if version in row.available.versions
        }
        # A spec may leave out the pairs that the standard's text forbids, but no operand's type.
        assert found <= wanted, version
        assert list(map(set, zip(*found, strict=True))) == list(map(set, zip(*wanted, strict=True)))
