"""Writing what a call would print to a file of the GM's choice."""

import os
from pathlib import Path

from gmscreen.core.refusal import Refused
from gmscreen.session import folders
from gmscreen.store import files
from gmscreen.store.log import LOG
from gmscreen.store.snapshot import SNAPSHOT


def write_output(name: str, text: str) -> None:
    """Writes the text as UTF-8 in place of any file of that name, whole or not at all."""
    with files.refuse_os_errors(f"write {name}"):
        path = files.typed_path(name)
        if path.exists() and not path.is_file():
            raise Refused(f"{name or path} is not a file. Give --output a file's name.")
        # A link is written through, as the shell would.
        path = Path(os.path.realpath(path))
        if path.name.lower() in (LOG, SNAPSHOT) and folders.is_session(path.parent):
            raise Refused(f"{name} is a session's own file. Give --output another name.")
        files.replace_file(path, text.encode(errors="replace"), durable=True)
