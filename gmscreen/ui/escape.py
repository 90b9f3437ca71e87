"""Esc with another key hard on its heels.

Textual reads such a pair as an Option key (Esc then 5 becomes ∞) or drops the Esc, and no setting changes
that. Option keys do not reach many terminals anyway, so here each pair is made two keys again.
"""

from typing import Any, NamedTuple, cast

from textual._ansi_sequences import ANSI_SEQUENCES_KEYS
from textual.keys import Keys

# These start a longer sequence, or are Option with Tab or Backspace.
_LEFT_ALONE = "[O\x1b\t\x7f"
_ESCAPE = "\x1b"
_ASCII_CODES = range(128)


class _CharacterKey(NamedTuple):
    """A key that types a character. It stands in for a member of Textual's `Keys`, which has none for these."""

    value: str


def split_escape_pairs() -> None:
    """Makes Textual read Esc and the key after it as two keys."""
    # Textual declares its dict of sequences as read-only.
    sequences = cast(dict[str, Any], ANSI_SEQUENCES_KEYS)
    for code in _ASCII_CODES:
        character = chr(code)
        if character in _LEFT_ALONE:
            continue
        if character.isprintable():
            sequences[_ESCAPE + character] = (Keys.Escape, _CharacterKey(character))
        else:
            sequences[_ESCAPE + character] = (Keys.Escape, *sequences.get(character, ()))
