"""One writer at a time. The system holds the lock, so a crash leaves none behind."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from gmscreen.core.refusal import Refused
from gmscreen.store import files
from gmscreen.store.file_names import title_of


@contextmanager
def writing(folder: Path) -> Iterator[None]:
    """Holds a session's lock, or refuses at once if another writer has it."""
    # Readers never need filelock, and it is slow to import.
    from filelock import FileLock, Timeout

    lock = FileLock(folder / "writer.lock", thread_local=False)
    with files.refuse_os_errors(f"write in {folder}"):
        files.make_folder(folder)
        try:
            lock.acquire(timeout=0)
        except Timeout:
            raise Refused(
                f"{title_of(folder.name)} is already open in another gmscreen. Close that one, or look on with show, watch or replay."
            ) from None
    try:
        yield
    finally:
        lock.release()
