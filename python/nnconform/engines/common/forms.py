"""Finds which of its spec's forms an operation has, and so where each named operand is.

`forms.json` is generated from the specs of NNAPI's operations. Asking for a name that the spec
lacks, or about an operation that has no table, raises LookupError.
"""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any


@cache
def _tables() -> Any:
    return json.loads(Path(__file__).with_name("forms.json").read_bytes())["ops"]


def _positions(names: list[str], variadic: list[str], count: int) -> dict[str, range] | None:
    """None if the list cannot be that long. A variadic operand takes all that the others leave."""
    positions, first = {}, 0
    for name in names:
        length = max(count + 1 - len(names), 0) if name in variadic else 1
        positions[name] = range(first, first + length)
        first += length
    return positions if first == count else None


def _accepts(wanted: str, found: str) -> bool:
    return found != "SUBGRAPH" if wanted == "any" else found == wanted


class Signature:
    def __init__(self, op: str, input_types: Sequence[str], output_types: Sequence[str]) -> None:
        if op not in _tables():
            raise LookupError(f"{op} has no built-in spec to name its operands")
        self._op, self._table = op, _tables()[op]
        for form in self._table["forms"]:
            inputs = _positions(form["inputs"], self._table["variadic"], len(input_types))
            outputs = _positions(form["outputs"], self._table["variadic"], len(output_types))
            if inputs is None or outputs is None:
                continue
            runs = [[input_types[at] for at in run] for run in inputs.values()]
            runs += [[output_types[at] for at in run] for run in outputs.values()]
            # A form lists no types if the counts alone tell it from the others.
            if not form["types"] or any(
                all(_accepts(t, found) for t, run in zip(row, runs, strict=True) for found in run)
                for row in form["types"]
            ):
                self.form: str = form["name"]
                self._positions = {"input": inputs, "output": outputs}
                return
        raise LookupError(f"{op} has no form with these operands")

    def takes(self, name: str, role: str = "input") -> bool:
        """Whether any form of the operation has this operand."""
        return any(name in form[f"{role}s"] for form in self._table["forms"])

    def positions(self, name: str, role: str = "input") -> range:
        """Empty if this form leaves the operand out."""
        if not self.takes(name, role):
            raise LookupError(f"{self._op} has no {role} '{name}'")
        return self._positions[role].get(name, range(0))

    def position(self, name: str, role: str = "input") -> int:
        positions = self.positions(name, role)
        if not positions:
            raise LookupError(f"this {self._op} does not list the {role} '{name}'")
        return positions[0]

    def default_of(self, name: str) -> float:
        if name not in self._table["defaults"]:
            raise LookupError(f"{self._op} has no constant default for '{name}'")
        return float(self._table["defaults"][name])
