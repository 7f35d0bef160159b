"""The adapters' tables of forms, and the Python reader of them."""

import json

import numpy as np
import pytest

from nnconform.driver import Graph, Operand, Operation
from nnconform.engines.common import OperationView
from nnconform.engines.common.forms import Signature
from nnconform.generator.mistakes import Mistakes
from nnconform.generator.operation import load_operations
from support import ROOT

TENSOR = Operand("TENSOR_FLOAT32", "input", (1, 4, 4, 1))


def view(name, *inputs):
    step = Operation(name, tuple(range(1, len(inputs) + 1)), (0,))
    return OperationView(Graph((TENSOR, *inputs), (step,), (), ()), step)


def constant(value):
    kind = {bool: "BOOL", int: "INT32", float: "FLOAT32"}[type(value)]
    return Operand(kind, "constant", (), data=np.array(value))


def test_every_form_of_every_spec_is_found_in_every_type_row():
    ops = load_operations(ROOT / "specs", Mistakes())
    ops = [op for op in ops if op.listing.set_folder == "nnapi"]
    tables = json.loads((ROOT / "generated/forms.json").read_text())["ops"]
    assert set(tables) == {op.spec.op for op in ops}
    for op in ops:
        for form in op.signature.forms:
            lists = {
                role: [slot for slot in slots for _ in range(3 if slot.spec.variadic else 1)]
                for role, slots in (("input", form.inputs), ("output", form.outputs))
            }
            for row in range(len(op.signature.rows)):
                types = ([slot.uses[row].type.c_name for slot in each] for each in lists.values())
                found = Signature(op.spec.op, *types)
                assert form.label.startswith(found.form), op.spec.op
                for slot in op.signature.slots.values():
                    places = [at for at, other in enumerate(lists[slot.role]) if other is slot]
                    assert list(found.positions(slot.name, slot.role)) == places, op.spec.op


def test_an_operand_that_is_left_off_has_its_default():
    short = view("SOFTMAX", TENSOR, constant(0.5))
    assert (short.has("axis"), short.integer("axis"), short.real("beta")) == (False, -1, 0.5)
    assert view("SOFTMAX", TENSOR, constant(0.5), constant(2)).integer("axis") == 2


def test_an_omitted_operand_keeps_its_place():
    op = view("TRANSPOSE", TENSOR, Operand("TENSOR_INT32", "omitted", None))
    assert (op.has("permutation"), op.input("permutation").role) == (False, "input 1")


def test_a_wrong_name_is_an_error_and_not_an_absent_operand():
    op = view("RESIZE_BILINEAR", TENSOR, constant(2.0), constant(2.0))
    assert (op.form, op.takes("out_width"), op.takes("width")) == ("factors", True, False)
    with pytest.raises(LookupError, match="RESIZE_BILINEAR has no input 'nhwc'"):
        op.has("nhwc")
    with pytest.raises(LookupError, match="does not list the input 'out_width'"):
        op.input("out_width")
    with pytest.raises(LookupError, match="no constant default for 'out_width'"):
        op.integer("out_width")


def test_an_op_of_a_pack_is_read_by_position():
    op = view("ACME_GELU", TENSOR, constant(True))
    assert (op.input(0).rank, op.flag(1), op.has(2), op.int_or(2, 7)) == (4, True, False, 7)
    with pytest.raises(LookupError, match="ACME_GELU has no built-in spec"):
        op.input("input")
