"""Esc with another key hard on its heels.

Textual reads such a pair as an Option key (Esc then 5 becomes ∞) or drops the Esc, and no setting changes
that. Option keys do not reach many terminals anyway, so here each pair is made two keys again.
"""

from types import SimpleNamespace
from typing import Any, cast

from textual._ansi_sequences import ANSI_SEQUENCES_KEYS
from textual.keys import Keys

# These start a longer sequence, or are Option with Tab or Backspace.
_LEFT_ALONE = "[O\x1b\t\x7f"


def part_pairs() -> None:
    sequences = cast(dict[str, Any], ANSI_SEQUENCES_KEYS)
    for character in map(chr, range(128)):
        if character not in _LEFT_ALONE:
            keys = (
                (SimpleNamespace(value=character),)
                if character.isprintable()
                else sequences.get(character, ())
            )
            sequences["\x1b" + character] = (Keys.Escape, *keys)
