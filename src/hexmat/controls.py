"""Characters that a terminal, an editor or a browser would obey instead of showing."""

import re

_OVERRIDES = re.compile("[\u202a-\u202e\u2066-\u2069]")
_BREAKS = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029]")
_COMMANDS = re.compile(rf"[\x00-\x08\x0b-\x1f\x7f-\x9f]|{_OVERRIDES.pattern}")


def without_overrides(text: str) -> str:
    """Without the invisible marks that would turn round whatever is shown after the text. Pasting brings them in."""
    return text if text.isascii() else _OVERRIDES.sub("", text)


def is_one_line(text: str) -> bool:
    """Whether it is free of control characters and of every kind of line break."""
    return not _BREAKS.search(text)


def harmless(text: str) -> str:
    """With a space for each control character, but for tabs and line feeds."""
    return _COMMANDS.sub(" ", text)
