"""What an engine adapter needs to find an operation's operands by the spec's names.

It is plain data, which the cache keeps as JSON and the Python adapters read as JSON.
"""

import re
from typing import Any

from nnconform.generator.expression import expression_text
from nnconform.generator.signature import Form, Signature, Slot

_NUMBER = re.compile(r"-?\d+(\.\d*)?(e[-+]?\d+)?")


def _may_count_alike(first: list[Slot], second: list[Slot]) -> bool:
    return len(first) == len(second) or any(slot.spec.variadic for slot in first + second)


def _needs_types(form: Form, signature: Signature) -> bool:
    return any(
        other is not form
        and _may_count_alike(form.inputs, other.inputs)
        and _may_count_alike(form.outputs, other.outputs)
        for other in signature.forms
    )


def _form(form: Form, signature: Signature) -> dict[str, Any]:
    rows = range(len(signature.rows) if _needs_types(form, signature) else 0)
    types = dict.fromkeys(tuple(slot.uses[row].type.c_name for slot in form.slots) for row in rows)
    return {
        "name": form.label.partition("+")[0],
        "inputs": [slot.name for slot in form.inputs],
        "outputs": [slot.name for slot in form.outputs],
        "types": [list(row) for row in types],
    }


def _constant_default(slot: Slot) -> float | None:
    """None if it has no default, or one that depends on other operands."""
    text = expression_text(slot.spec.default)
    if text in ("false", "true"):
        return float(text == "true")
    return float(text) if _NUMBER.fullmatch(text) else None


def adapter_forms(signature: Signature) -> dict[str, Any] | None:
    """None for an op set whose operations have one list, and attributes with names of their own."""
    if not signature.op_set.has_positional_scalars:
        return None
    slots = [slot for slot in signature.slots.values() if not slot.attribute]
    defaults = {slot.name: _constant_default(slot) for slot in slots}
    return {
        "forms": [_form(form, signature) for form in signature.forms],
        "variadic": [slot.name for slot in slots if slot.spec.variadic],
        "defaults": {name: value for name, value in defaults.items() if value is not None},
    }
