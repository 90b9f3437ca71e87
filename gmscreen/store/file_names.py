"""A title as the name of a file or folder that Windows, macOS and Linux all allow, and back again.

What Windows forbids is written as in a web address, so `What now?` is kept in `What now%3F`. The name holds the
whole title, which therefore survives any copy of the folder.
"""

import os
import re
from contextlib import suppress
from pathlib import Path

from gmscreen.core.refusal import Refused

# Most file systems allow 255 bytes, and a file is written under a slightly longer name first.
_MOST_BYTES = 240

_FORBIDDEN = re.compile(
    r"""
    [<>:"/\\|?*\x00-\x1f]
    | [. ]\Z
    # The first letter of a device's name, which no extension makes safe.
    | \A(?=(?:con|prn|aux|nul|conin\$|conout\$|(?:com|lpt)[0-9¹²³])[ ]*(?:\.|\Z)).
    """,
    re.VERBOSE | re.IGNORECASE,
)
_ESCAPE = re.compile(r"%([0-7][0-9A-F])")


def safe_name(title: str) -> str:
    """Returns the name to store a title under. A title that is safe already is its own name."""
    return _FORBIDDEN.sub(lambda found: f"%{ord(found[0]):02X}", title)


def title_of(name: str) -> str:
    """Returns the title that a name stands for. A name that `safe_name` would not have made is its own title."""
    title = _ESCAPE.sub(lambda found: chr(int(found[1], 16)), name)
    return title if safe_name(title) == name else name


def path_for(folder: Path, title: str) -> Path:
    """Returns where a title is kept in a folder: under its safe name, unless something there has the very title."""
    name = safe_name(title)
    if name != title:
        # Asking whether the path exists would not do: on Windows `nul` always does, and `End.` means `End`.
        with suppress(OSError):
            if title in (path.name for path in folder.iterdir()):
                return folder / title
    return folder / name


def safe_path(path: Path) -> Path:
    """Returns where a typed path is kept, given that its last part is a title."""
    if path.name in ("", ".."):
        return path
    return path_for(path.parent, path.name)


def refuse_if_too_long(path: Path) -> None:
    """Refuses a new file or folder whose name some system could not hold."""
    size = len(os.fsencode(path.name))
    if size > _MOST_BYTES and not os.path.lexists(path):
        raise Refused(
            f"That name is too long: stored, it takes {size} bytes, and the limit is {_MOST_BYTES}."
        )
