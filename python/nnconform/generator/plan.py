"""Works out what must change in the output folder, compiling only what has changed."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from nnconform.generator import cache, output
from nnconform.generator.cache import Record
from nnconform.generator.catalog import Entry, Listing, check_catalog
from nnconform.generator.mistakes import Mistakes
from nnconform.generator.spec_folder import SpecFile, SpecFolder

if TYPE_CHECKING:
    from nnconform.generator.render import Renderer


@dataclass
class Plan:
    changes: output.Changes = field(default_factory=output.Changes)
    records: dict[str, Record] = field(default_factory=dict)  # True once the changes are made.


class Planner:
    def __init__(
        self, folder: SpecFolder, out: Path, known: dict[str, Record], mistakes: Mistakes
    ) -> None:
        self._folder = folder
        self._out = out
        self._known = known
        self._mistakes = mistakes
        self._plan = Plan()
        self._generator = cache.digest(cache.generator_digest(), str(folder.pack))
        fragments = folder.fragments.values()
        self._fragments = cache.digest(*(part for f in fragments for part in (f.label, f.data)))

    @cached_property
    def _renderer(self) -> "Renderer":
        # Imported late, because its libraries take longer to load than an idle run takes in all.
        from nnconform.generator.render import Renderer

        return Renderer(self._folder, self._mistakes)

    def plan(self, lines_file: Path | None = None) -> Plan:
        """Incomplete if any mistake was recorded."""
        entries = self._add_operations()
        check_catalog(entries, self._mistakes, pack=self._folder.pack)
        if self._folder.patterns:
            self._add_patterns()
        if not self._mistakes:
            listings = sorted((e.listing for e in entries), key=lambda op: (op.set_folder, op.op))
            self._add_lists(listings)
            if lines_file:
                self._add_lines(listings, str(lines_file.absolute()))
            wanted = {name for record in self._plan.records.values() for name in record.digests}
            self._plan.changes.remove = output.orphans(wanted, self._out)
        return self._plan

    def _reuse(self, key: str) -> Record | None:
        record = self._known.get(key)
        if record is None or not record.holds_in(self._out):
            return None
        self._plan.records[key] = record
        return record

    def _add(self, key: str, texts: dict[str, str], listing: Listing | None = None) -> None:
        files = {name: text.encode() for name, text in texts.items()}
        self._plan.changes.write |= output.differing(files, self._out)
        digests = {name: cache.digest(data) for name, data in files.items()}
        self._plan.records[key] = Record(digests, listing)

    def _key_of(self, file: SpecFile) -> str:
        fast_kernel = self._folder.fast_kernel(file) or ""
        return cache.digest(self._generator, self._fragments, file.label, file.data, fast_kernel)

    def _add_operations(self) -> list[Entry]:
        specs = self._folder.specs
        keys = {file.label: self._key_of(file) for file in specs}
        if stale := [file for file in specs if not self._reuse(keys[file.label])]:
            from nnconform.generator.workers import compile_specs  # Late, as the renderer is.

            for label, compiled in compile_specs(self._folder, stale, self._mistakes).items():
                self._add(keys[label], compiled.texts, compiled.listing)
                self._plan.records[keys[label]].warned = compiled.warned
        records = [(file, self._plan.records.get(keys[file.label])) for file in specs]
        return [
            Entry(file, record.listing) for file, record in records if record and record.listing
        ]

    def _add_patterns(self) -> None:
        parts = (part for file in self._folder.patterns for part in (file.label, file.data))
        key = cache.digest(self._generator, *parts)
        if not self._reuse(key):
            self._add(key, self._renderer.patterns())

    def _add_lists(self, listings: list[Listing]) -> None:
        facts = [replace(op, positions={}, lines={}) for op in listings]
        key = cache.digest(self._generator, ascii(facts))
        if not self._reuse(key):
            self._add(key, self._renderer.lists(listings))

    def _add_lines(self, listings: list[Listing], path: str) -> None:
        key = cache.digest(self._generator, path, ascii(listings))
        if not self._reuse(key):
            self._add(key, {path: self._renderer.lines(listings)})
