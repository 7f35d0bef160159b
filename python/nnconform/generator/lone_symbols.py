"""Finds shape symbols that are used once. One ties no two extents, so it may be a typo."""

import difflib
import re
from collections import Counter
from collections.abc import Iterator

from nnconform.generator.loader import Source
from nnconform.generator.mistakes import Mistakes, unknown
from nnconform.generator.names import Names, pattern

# The keys that can name a symbol. Prose, types and examples do not count.
_OPERAND_KEYS = ("shape", "default", "min", "above", "max", "scale", "zero_point")
_PART_KEYS = {
    "let": True,
    "may_be_empty": True,
    "used_once": True,
    "rules": {"__all__": {"require", "when"}},
    "own_limits": {"__all__": {"require"}},
    "levels": {"__all__": {"when"}},
    "unsettled": {"__all__": {"when"}},
    "disputed": {"__all__": {"when"}},
    "sample": {"draw", "require", "cases", "sweeps", "layers"},
    "accuracy": {"terms", "roundoff", "extra", "exact_when", "magnitudes"},
}


def _texts(source: Source) -> Iterator[str]:
    for operand in (*source.inputs, *source.attributes, *source.outputs):
        yield from (str(getattr(operand, key)) for key in _OPERAND_KEYS)
    for part in source.parts:
        yield str(part.model_dump(include=_PART_KEYS))  # type: ignore[arg-type]


def check_symbols(source: Source, names: Names, mistakes: Mistakes) -> None:
    for part in source.parts:
        for index, symbol in enumerate(part.used_once):
            if symbol not in names.symbols:
                raise unknown(part.at("used_once", index), "shape symbol", symbol, names.symbols)
    uses = Counter(re.findall(r"\w+", " ".join(_texts(source)).replace("\\n", " ")))
    for symbol, (site, *_) in names.symbols.items():
        axis = [entry.lstrip("*") for entry in pattern(site.slot)].index(symbol)
        place = site.slot.spec.at("shape", axis)
        # A pack's author cannot mend a built-in fragment.
        if uses[symbol] > 1 or not place.label.startswith("specs/"):
            continue
        effect = "only the kernel can give it a value" if site.slot.output else "any extent will do"
        others = {name.lower(): name for name in names.symbols if name != symbol}
        close = difflib.get_close_matches(symbol.lower(), others, n=1)
        guess = f"did you mean '{others[close[0]]}'? " if close else ""
        mistakes.warn(
            place,
            f"the shape symbol '{symbol}' is used once, so {effect}; it is probably a typo",
            f"{guess}if it is right, add `used_once: [{symbol}]` to the spec",
        )
