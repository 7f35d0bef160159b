"""The operand types, under the names that specs use."""

from nnconform.element_types import ELEMENTS, OPERAND_TYPES, Container, OperandType

ANY = OperandType("tensor", "any", "any", "", ELEMENTS["graph"], "other")
TYPES: dict[Container, dict[str, OperandType]] = {
    container: {t.name: t for t in (*OPERAND_TYPES, ANY) if t.container == container}
    for container in ("tensor", "scalar", "list", "subgraph")
}
