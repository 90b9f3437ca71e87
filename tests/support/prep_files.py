"""What the tests of prep share: the sample files, and loading text as a file."""

from pathlib import Path

from support.night import ROOT


def sample(name):
    return (ROOT / "tests/fixtures/prep" / name).read_text(encoding="utf-8")


def written(name, text):
    """The command that loads this text, from a file in the test's own folder."""
    Path(name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return f"load {name}"


def figures(who, *fields):
    return tuple(who[field] for field in " ".join(fields).split())
