"""A spec's `oracle` key. Reading it runs nothing."""

from pathlib import Path
from typing import NamedTuple

from nnconform.generator import schema
from nnconform.generator.mistakes import Place, SpecError
from nnconform.generator.signature import Signature


class OracleName(NamedTuple):
    path: Path
    function: str
    place: Place


def find_oracle(spec: schema.Spec, signature: Signature) -> OracleName | None:
    if spec.oracle is None:
        return None
    place = spec.at("oracle")
    file, _, function = spec.oracle.rpartition(":")
    if not file.endswith(".py") or not function.isidentifier():
        cause = f"the oracle '{spec.oracle}' must be FILE.py:FUNCTION"
        raise SpecError(place, cause, "the file is found from the spec's own folder")
    if any(slot.container == "subgraph" for slot in signature.slots.values()):
        raise SpecError(place, "an op that has a subgraph cannot have an oracle")
    path = place.path.parent / file
    if not path.is_file():
        raise SpecError(place, f"the oracle's file {path} does not exist")
    return OracleName(path, function, place)
