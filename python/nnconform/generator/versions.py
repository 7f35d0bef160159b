"""Which of an op's versions have a part of it, and what feature level that part needs."""

from dataclasses import dataclass

from nnconform.generator import schema
from nnconform.generator.mistakes import SpecError

_HIGHEST_LEVEL = 8
UNVERSIONED = (0,)


@dataclass(frozen=True)
class Availability:
    versions: tuple[int, ...]  # A run of the op's versions. It may be empty.
    level: int = 1


def versions_of(spec: schema.Spec) -> tuple[int, ...]:
    if spec.versions != sorted(set(spec.versions)):
        raise SpecError(spec.at("versions"), "the versions must rise")
    if spec.until is not None and spec.until < max(spec.versions, default=spec.until + 1):
        raise SpecError(spec.at("until"), "`until` needs `versions` that come before it")
    return tuple(spec.versions) or UNVERSIONED


def availability(part: schema.Versioned, versions: tuple[int, ...]) -> Availability:
    if versions != UNVERSIONED:
        last = versions[-1] if part.until is None else part.until
        return Availability(tuple(version for version in versions if part.since <= version <= last))
    if part.until is not None:
        raise SpecError(part.at_key("until"), "`until` needs the op to have `versions`")
    if part.since > _HIGHEST_LEVEL:
        cause = f"the feature level is {part.since}, must be at most {_HIGHEST_LEVEL}"
        raise SpecError(part.at("since"), cause, "for a version, give the op `versions`")
    return Availability(versions, part.since)


def required_availability(part: schema.Versioned, versions: tuple[int, ...]) -> Availability:
    found = availability(part, versions)
    if not found.versions:
        raise SpecError(part.at(), f"none of the op's versions {list(versions)} has this")
    return found


def joined(a: Availability, b: Availability, versions: tuple[int, ...]) -> Availability | None:
    """Nothing if there is a gap between the two."""
    both = sorted({*a.versions, *b.versions})
    run = tuple(version for version in versions if both[0] <= version <= both[-1])
    return Availability(run) if len(run) == len(both) else None
