"""Esc with another key hard on its heels.

Textual reads such a pair as an Option key (Esc then 5 becomes ∞) or drops the Esc, and no setting changes
that. Most Option keys do nothing here, so each pair is made two keys again, but for those that edit by the word.
"""

from typing import Any, NamedTuple, cast

from textual.keys import Keys

# A terminal on macOS sends Option with Left, Right or Delete as Esc and one of these.
WORD_KEY_LETTERS = "bfd"

# These start a longer sequence, or are Option with Tab or Backspace.
_LEFT_ALONE = "[O\x1b\t\x7f"
_ESCAPE = "\x1b"
_ASCII_CODES = range(128)


class _NamedKey(NamedTuple):
    """A key by its name. It stands in for a member of Textual's `Keys`, which has none for these."""

    value: str


def split_escape_pairs() -> None:
    """Makes Textual read Esc and the key after it as two keys."""
    try:
        from textual._ansi_sequences import ANSI_SEQUENCES_KEYS
    except ImportError:
        # The table is private, so any release may move it. Only a key in the instant after Esc depends on it.
        return
    # Textual declares its dict of sequences as read-only.
    sequences = cast(dict[str, Any], ANSI_SEQUENCES_KEYS)
    for code in _ASCII_CODES:
        character = chr(code)
        if character in _LEFT_ALONE:
            continue
        if character in WORD_KEY_LETTERS:
            sequences[_ESCAPE + character] = (_NamedKey(f"alt+{character}"),)
        elif character.isprintable():
            sequences[_ESCAPE + character] = (Keys.Escape, _NamedKey(character))
        else:
            sequences[_ESCAPE + character] = (Keys.Escape, *sequences.get(character, ()))
