"""Why a file, or one of its nodes, gives no operations of NNAPI."""


class UnreadableError(Exception):
    """The file is truncated, foreign or beyond a limit."""


class InvalidError(Exception):
    """The model is wrong by LiteRT's own rules."""


class NoMappingError(Exception):
    """The node may well be right, but NNAPI cannot express it."""
