"""What the tests of prep share: the sample files, and loading text as a file."""

from pathlib import Path

from support.night import ROOT


def sample(name):
    return (ROOT / "tests/fixtures/prep" / name).read_text(encoding="utf-8")


def written(name, text):
    """Writes a file in the test's own folder, and gives the command that loads it."""
    Path(name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return f"load {name}"
