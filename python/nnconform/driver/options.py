"""The values of --driver-option."""

from collections.abc import Collection, Mapping

from .errors import StartError


class Options:
    """A key that the driver has not asked for by the time it has started is an error."""

    def __init__(self, values: Mapping[str, str] | None = None) -> None:
        self._values = dict(values or {})
        self._known: set[str] = set()

    def text(self, key: str, default: str) -> str:
        self._known.add(key)
        return self._values.get(key, default)

    def choice(self, key: str, choices: Collection[str], default: str) -> str:
        value = self.text(key, default)
        if value not in choices:
            raise StartError(f"option '{key}' is '{value}', must be one of: {', '.join(choices)}")
        return value

    def flag(self, key: str, default: bool = False) -> bool:
        return self.choice(key, ("true", "false"), str(default).lower()) == "true"

    def integer(self, key: str, default: int, minimum: int = 0, maximum: int = 2**31 - 1) -> int:
        value = self.text(key, str(default))
        try:
            if minimum <= int(value) <= maximum:
                return int(value)
        except ValueError:
            pass
        raise StartError(
            f"option '{key}' is '{value}', must be an integer from {minimum} to {maximum}"
        )

    def with_prefix(self, prefix: str) -> dict[str, str]:
        """The options whose keys start with `prefix`, without it."""
        keys = [key for key in self._values if key.startswith(prefix)]
        self._known.add(prefix + "KEY")
        return {key.removeprefix(prefix): self.text(key, "") for key in keys}

    def check_all_known(self) -> None:
        for key in self._values:
            if key not in self._known:
                known = ", ".join(sorted(self._known)) or "none"
                raise StartError(f"unknown option '{key}'; this driver's options are: {known}")
