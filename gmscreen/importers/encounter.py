"""A party or an encounter in TOML, in the snapshot's own shape."""

import re
from collections.abc import Iterator
from typing import Any

from gmscreen import files
from gmscreen.core.fields import read_text
from gmscreen.core.refusal import Refused
from gmscreen.core.state import Side, State
from gmscreen.core.words import fold, nearest
from gmscreen.importers.entries import Entry, Reader, as_text
from gmscreen.packs import known_packs, load_pack
from gmscreen.store.snapshot import HEADER_KEYS, refuse_if_newer

_PEOPLE: dict[str, Side | None] = {"combatants": None, "pcs": "pc", "allies": "ally", "foes": "foe"}
_SINGULAR = {
    "combatant": "combatants",
    "pc": "pcs",
    "ally": "allies",
    "foe": "foes",
    "clock": "clocks",
    "hazard": "hazards",
}


class Source:
    """A TOML file, with its top-level keys in their usual spelling."""

    def __init__(self, name: str, text: str) -> None:
        refuse_if_newer(text.encode(), name)
        self.name, self.text = name, text
        spelled = {fold(key): key for key in (*HEADER_KEYS, *State.model_fields)} | _SINGULAR
        self.document: dict[str, Any] = {}
        for key, value in files.parse_toml(text, name).items():
            usual = spelled.get(fold(key), fold(key))
            if isinstance(value, list) and isinstance(self.document.get(usual), list):
                value = self.document[usual] + value
            self.document[usual] = value

    def entries(self, reader: Reader, key: str) -> Iterator[Entry]:
        """Each entry of a list, with the reader pointed at its lines."""
        value = self.document.get(key, [])
        heads = [
            found
            for found in re.finditer(r"(?m)^[ \t]*\[\[\s*\"?(\w+)\"?\s*\]\]", self.text)
            if _SINGULAR.get(fold(found[1]), fold(found[1])) == key
        ]
        for at, entry in enumerate(value if isinstance(value, list) else [value]):
            start = heads[at].start() if at < len(heads) else 0
            rest = "\n" * self.text.count("\n", 0, start) + self.text[start:]
            head = heads[at][1] if at < len(heads) else key
            reader.where = lambda inner, rest=rest, head=head: files.located(
                self.name, rest, head, *filter(None, [inner])
            )  # type: ignore[misc]
            yield reader.keyed(entry)
        self.point(reader)

    def point(self, reader: Reader) -> None:
        reader.where = lambda key: files.located(self.name, self.text, *filter(None, [key]))

    def check_game(self, reader: Reader) -> None:
        self.point(reader)
        for key in ("game", "rules"):
            with reader.at(key):
                named = as_text(self.document.get(key, "")).lower()
                game = load_pack(named).game if named in known_packs() else named if key == "game" else ""
                if game and game != reader.table.state.game:
                    raise Refused(
                        f"this file is for {game}, and this session plays {reader.table.game.pack.title}."
                    )

    def threads(self, reader: Reader) -> list[str]:
        value = self.document.get("threads", [])
        with reader.at("threads"):
            return [read_text(as_text(thread)) for thread in (value if isinstance(value, list) else [value])]


def read_encounter(reader: Reader, name: str, text: str) -> None:
    source, prep = Source(name, text), reader.prep
    source.check_game(reader)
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
    prep.hazards += map(reader.hazard, source.entries(reader, "hazards"))
    prep.clocks += map(reader.clock, source.entries(reader, "clocks"))
    prep.threads += source.threads(reader)
    if source.document.get("fight") or source.document.get("due"):
        reader.remark(
            "Its turn order and due rolls were left out. gmscreen fork starts a session from the whole snapshot"
        )
