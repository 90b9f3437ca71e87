"""A party or an encounter in TOML, in the snapshot's own shape."""

import re
import unicodedata
from collections.abc import Iterator
from functools import partial
from typing import Any

from gmscreen.core.locating import located
from gmscreen.core.names import fold, nearest, pick
from gmscreen.core.refusal import Refused
from gmscreen.core.state import Side, State
from gmscreen.importers.clock_and_hazard_entries import read_clock, read_hazard
from gmscreen.importers.entry_reader import EntryReader
from gmscreen.play.file_values import FileEntry, as_text, limit
from gmscreen.store import files
from gmscreen.store.packs import known_packs, load_pack
from gmscreen.store.snapshot import HEADER_KEYS, refuse_if_newer

_MAX_THREADS = 2000
_PEOPLE: dict[str, Side | None] = {"combatants": None, "pcs": "pc", "allies": "ally", "foes": "foe"}
_SINGULAR = {
    "combatant": "combatants",
    "pc": "pcs",
    "ally": "allies",
    "foe": "foes",
    "clock": "clocks",
    "hazard": "hazards",
}


class TomlFile:
    """A TOML file, with its top-level keys in their usual spelling."""

    def __init__(self, name: str, text: str) -> None:
        refuse_if_newer(text.encode(), name)
        self.name, self.text = name, unicodedata.normalize("NFC", text)
        spelled = {fold(key): key for key in (*HEADER_KEYS, *State.model_fields)} | _SINGULAR
        self.document: dict[str, Any] = {}
        for key, value in files.parse_toml(self.text, name).items():
            usual = spelled.get(fold(key), fold(key))
            if isinstance(value, list) and isinstance(self.document.get(usual), list):
                value = self.document[usual] + value
            self.document[usual] = value

    def entries(self, reader: EntryReader, key: str) -> Iterator[FileEntry]:
        """Each entry of a list, with the reader pointed at its lines."""
        value = self.document.get(key, [])
        heads = [
            found
            for found in re.finditer(r"(?m)^[ \t]*\[\[\s*\"?(\w+)\"?\s*\]\]", self.text)
            if _SINGULAR.get(fold(found[1]), fold(found[1])) == key
        ]
        entries = value if isinstance(value, list) else [value]
        self.point(reader)
        with reader.at(key):
            limit(len(entries), key)
        for at, entry in enumerate(entries):
            start, head = (heads[at].start(), heads[at][1]) if at < len(heads) else (0, key)
            reader.where = partial(self._located, start, head)
            yield reader.keyed(entry)
        self.point(reader)

    def _located(self, start: int, head: str, key: str) -> str:
        rest = "\n" * self.text.count("\n", 0, start) + self.text[start:]
        return located(self.name, rest, head, *filter(None, [key]))

    def point(self, reader: EntryReader) -> None:
        reader.where = lambda key: located(self.name, self.text, *filter(None, [key]))

    def check_game(self, reader: EntryReader) -> None:
        self.point(reader)
        for key in ("game", "rules"):
            with reader.at(key):
                named = as_text(self.document.get(key, "")).lower()
                game = load_pack(named).game if named in known_packs() else named if key == "game" else ""
                if game and game != reader.draft.state.game:
                    raise Refused(
                        f"this file is for {game}, and this session plays {reader.draft.game.pack.title}."
                    )

    def threads(self, reader: EntryReader) -> list[str]:
        value = self.document.get("threads", [])
        with reader.at("threads"):
            threads = value if isinstance(value, list) else [value]
            limit(len(threads), "threads", _MAX_THREADS)
            return [text for text in map(as_text, threads) if text]


def read_encounter(reader: EntryReader, name: str, text: str) -> None:
    source, prep = TomlFile(name, text), reader.prep
    source.check_game(reader)
    with reader.at():
        limit(len(source.document), "keys and tables")
    known = [*_PEOPLE, *HEADER_KEYS, *State.model_fields, "title", "name", "description"]
    for key in source.document:
        if key not in known:
            with reader.at(key):
                if close := nearest(key, known, 0.8):
                    raise Refused(f"'{key}' is not known here. Did you mean {close}?")
            reader.remark(f"Not understood, so left out: {key}")
    for key, side in _PEOPLE.items():
        for entry in source.entries(reader, key):
            reader.recruit(entry, side)
    prep.hazards += (read_hazard(reader, entry) for entry in source.entries(reader, "hazards"))
    hazards = [hazard.name for hazard in (*reader.draft.state.hazards, *prep.hazards)]
    for entry in source.entries(reader, "clocks"):
        prep.clocks.append(clock := read_clock(reader, entry))
        if clock.starts:
            with reader.at("starts"):
                pick(clock.starts, hazards, "hazard")
    prep.threads += source.threads(reader)
    if source.document.get("fight") or source.document.get("due"):
        reader.remark(
            "Its turn order and due rolls were left out. gmscreen fork starts a session from the whole snapshot"
        )
