"""Finding sessions: the folder that a name means, the GM's saves, and the shipped examples."""

import os
from pathlib import Path

from gmscreen.core.refusal import Refused
from gmscreen.core.wording import listing
from gmscreen.store import files
from gmscreen.store.log import LOG, Log
from gmscreen.store.snapshot import SNAPSHOT

EXAMPLES = files.SHIPPED / "saves"
_DEMO = "-demo"


def is_session(folder: Path) -> bool:
    return files.is_file(folder / LOG) or files.is_file(folder / SNAPSHOT)


def locate(name: str) -> Path:
    """A path as it stands. A bare name is a session here if there is one, and otherwise in the GM's saves."""
    path = files.typed_path(name)
    if path.name in (LOG, SNAPSHOT) and files.is_file(path.parent / LOG):
        return path.parent
    if not name.strip():
        raise Refused("A session needs a name.")
    empty = os.path.isdir(path) and not any(path.iterdir())  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
    snapshot_file = files.is_file(path) and path.suffix.lower() == ".toml"
    if (
        len(path.parts) != 1
        or name.endswith(("/", os.sep))
        or name.startswith(".")
        or is_session(path)
        or empty
        or snapshot_file
    ):
        return path
    return files.user_path("saves") / name


def saved(folder: Path | None = None) -> list[Path]:
    """The GM's sessions, the last played first."""
    logs = (folder or files.user_path("saves")).glob(f"*/{LOG}")
    return [log.parent for log in sorted(logs, key=lambda log: (-log.stat().st_mtime, log))]


def existing(name: str) -> Path:
    """A session to read: the GM's, a snapshot's file, or a shipped example."""
    path = files.typed_path(name)
    if path.name == SNAPSHOT and files.is_file(path.parent / LOG) and Log(path.parent).damaged:
        # The snapshot holds what a damaged log no longer can.
        return path
    for place in (locate(name), EXAMPLES / name):
        if is_session(place) or files.is_file(place):
            return place
    names = [folder.name for folder in (*saved(), *saved(EXAMPLES))]
    raise Refused(
        f"There is no session at {locate(name)}. Name a session's folder, or one of {listing(names)}."
    )


def demos() -> dict[str, Path]:
    return {
        folder.name.removesuffix(_DEMO): folder
        for folder in sorted(saved(EXAMPLES))
        if folder.name.endswith(_DEMO)
    }
