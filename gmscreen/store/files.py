"""Where files live, and reading and writing them with errors that a GM can act on."""

import os
import re
import time
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import platformdirs

from gmscreen.core.refusal import Refused

MAX_BYTES = 2_000_000

_PACKAGE = Path(__file__).parent.parent
# A wheel carries the checkout's top-level folders inside the package.
SHIPPED = _PACKAGE / "shipped" if (_PACKAGE / "shipped").is_dir() else _PACKAGE.parent


def user_path(name: str) -> Path:
    """One of saves, library, rules, themes and config.toml."""
    if home := os.environ.get("GMSCREEN_HOME"):
        return Path(home) / name
    base = platformdirs.user_data_path if name in ("saves", "library") else platformdirs.user_config_path
    return base("gmscreen", appauthor=False) / name


def typed_path(text: str) -> Path:
    return Path(os.path.expanduser(text))  # noqa: PTH111 (Path.expanduser raises on an unknown user)


def is_file(path: Path) -> bool:
    return os.path.isfile(path)  # noqa: PTH113 (Path.is_file raises on a name that is too long)


def toml_files(*folders: Path) -> dict[str, Path]:
    """By name. A later folder's file wins."""
    return {path.stem: path for folder in folders for path in sorted(folder.glob("*.toml"))}


@contextmanager
def refuse_os_errors(doing: str) -> Iterator[None]:
    """Turns the system's errors into refusals."""
    try:
        yield
    except OSError as error:
        raise Refused(f"Could not {doing}: {error.strerror or error}.") from None


def decode(data: bytes, name: str, first_line: int = 1) -> str:
    try:
        return re.sub("\r\n?", "\n", data.decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + first_line
        raise Refused(f"{name}, line {line}: this is not UTF-8 text. Save it again as UTF-8.") from None


def read_text(path: Path, most: int = MAX_BYTES) -> str:
    with refuse_os_errors(f"read {path}"), path.open("rb") as file:
        data = file.read(most + 1)
    if len(data) > most:
        raise Refused(f"{path.name} is too large: the limit is {most // 1_000_000} MB.")
    return decode(data, path.name)


def parse_toml(text: str, name: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        found = re.fullmatch(r"(.*) \(at line (\d+), column \d+\)", str(error))
        line, why = (found[2], found[1]) if found else (text.rstrip().count("\n") + 1, str(error))
        where = f"{name}, line {line}" if isinstance(error, tomllib.TOMLDecodeError) else name
        raise Refused(f"{where}: this is not valid TOML. {why}.") from None


def replace_file(path: Path, data: bytes, durable: bool = False) -> None:
    """A reader finds the old file or the new one, never a part."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.new")
    try:
        with draft.open("wb") as file:
            file.write(data)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        # Windows refuses for a moment while another program has the file open.
        for pause in (0.02, 0.1, 0.3):
            with suppress(PermissionError):
                draft.replace(path)
                break
            time.sleep(pause)
        else:
            draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()
    if durable:
        # Windows cannot open a folder, and has no need to.
        with suppress(OSError):
            folder = os.open(path.parent, os.O_RDONLY)
            try:
                os.fsync(folder)
            finally:
                os.close(folder)


def unused(path: Path) -> Path:
    """The path, or the first of name-2, name-3… that is free."""
    number, free = 1, path
    while free.exists():
        number += 1
        free = path.with_name(f"{path.stem}-{number}{path.suffix}")
    return free
