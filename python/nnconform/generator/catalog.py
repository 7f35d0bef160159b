"""What must hold between the operations of a folder, and of a pack's names and codes."""

from dataclasses import dataclass, field
from typing import Any

from nnconform.generator.mistakes import Mistakes, Place, SpecError
from nnconform.generator.spec_folder import SpecFile

# As in NNAPI's extensions, the high bits of a code are the vendor's, and 0 for NNAPI's own.
VENDOR_SHIFT = 16


@dataclass
class Listing:
    """What the lists of all operations need of one."""

    op: str
    code: int | None
    vendor: str | None
    op_set: str
    set_folder: str
    family: str
    stem: str  # The name of its files.
    summary: str
    positions: dict[str, list[int]]  # The line and column of some of these keys.
    forms: dict[str, Any] | None = None  # As `adapter_forms` gives them.
    standard_names: dict[str, str] | None = None
    lines: dict[str, str] = field(default_factory=dict)  # As `Operation.lines` gives them.

    @property
    def namespace(self) -> str:
        return f"{self.set_folder or 'op'}_{self.stem}"

    def path(self, *inner: str) -> str:
        """A path in `generated/` or in `kernels/`."""
        return "/".join(filter(None, (self.set_folder, *inner)))


@dataclass
class Entry:
    file: SpecFile
    listing: Listing

    def at(self, key: str) -> Place:
        line, column = self.listing.positions[key]
        return Place(self.file.path, line, column)


def _refuse_duplicates(entries: list[Entry], mistakes: Mistakes) -> None:
    first: dict[object, Entry] = {}
    for entry in entries:
        listing = entry.listing
        # C++ names drop the underscores.
        for key, value in (("op", listing.op.replace("_", "")), ("code", listing.code)):
            other = first.setdefault((listing.set_folder, value), entry)
            if value is not None and other is not entry:
                cause = f"duplicate {key} {getattr(listing, key)}"
                mistakes.add(SpecError(entry.at(key), cause, f"it is also at {other.at(key)}"))


def _refuse_second_vendor(entries: list[Entry], mistakes: Mistakes) -> None:
    first = next((entry for entry in entries if entry.listing.code), entries[0])
    vendor, prefix = first.listing.vendor, (first.listing.code or 0) >> VENDOR_SHIFT
    for entry in entries:
        if entry.listing.vendor != vendor:
            cause = f"a pack has one vendor, and {first.at('vendor')} says {vendor}"
            mistakes.add(SpecError(entry.at("vendor"), cause))
        elif entry.listing.code and entry.listing.code >> VENDOR_SHIFT != prefix:
            cause = f"a pack's codes share their high bits, and {first.at('code')} has {prefix:#x}"
            mistakes.add(SpecError(entry.at("code"), cause))


def check_catalog(entries: list[Entry], mistakes: Mistakes, *, pack: bool) -> None:
    _refuse_duplicates(entries, mistakes)
    if pack and entries:
        _refuse_second_vendor(entries, mistakes)
