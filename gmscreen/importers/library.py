"""The library: foes, parties and encounters kept by name, the GM's own over the shipped ones."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path

from gmscreen.core.names import as_name, exact
from gmscreen.core.refusal import Refused
from gmscreen.core.state import Combatant
from gmscreen.importers.formats import read_file
from gmscreen.importers.prep import lasting
from gmscreen.play.draft import Draft
from gmscreen.play.roster import check_name, series_of, unhurt
from gmscreen.store import files
from gmscreen.store.document import combatant_entry, to_toml


class Library:
    def __init__(self, game: str, warn: Callable[[str], None]) -> None:
        self.game, self._warn = game, warn
        self.own = files.user_path("library") / game
        self._read: dict[tuple[Path, int], list[Combatant]] = {}

    def files(self) -> dict[str, Path]:
        return files.toml_files(files.SHIPPED / "library" / self.game, self.own)

    def kinds(self, draft: Draft) -> dict[str, Combatant]:
        """Every sheet by name, the latest saved winning. A shipped PC's name is free for the GM's own use."""
        kinds: dict[str, Combatant] = {}
        for mine, stamp, path in sorted(
            (p.parent == self.own, p.stat().st_mtime_ns, p) for p in self.files().values() if p.exists()
        ):
            if (path, stamp) not in self._read:
                try:
                    self._read[path, stamp] = [who for who, _ in read_file(draft, path).recruits]
                except Refused as refusal:
                    self._read[path, stamp] = []
                    self._warn(f"A library file was passed over. {refusal}")
            for who in self._read[path, stamp]:
                if mine or who.side != "pc":
                    kinds.pop(exact(who.name, kinds) or who.name, None)
                    kinds[who.name] = who if who.side == "pc" else unhurt(draft, who)
        return kinds

    def entry(self, draft: Draft, names: Sequence[str], title: str) -> tuple[Path, bytes]:
        """The file that keeps these combatants: PCs as they are, and others unhurt, counted by kind."""
        entries: dict[str, dict[str, object]] = {}
        for who in (draft[name] for name in names):
            if who.side == "pc":
                entries[who.name] = combatant_entry(
                    who.but(sheet=draft.game.sheets.carried(who.sheet), conditions=lasting(who))
                )
            else:
                count = sum(series_of(name) == series_of(who.name) for name in names)
                # One foe kept under a title is called by it from then on.
                series = as_name(title) if title and len(names) == 1 else series_of(who.name)
                check_name(series)
                entry = combatant_entry(unhurt(draft, who).but(name=series))
                entries.setdefault(series, entry | ({"count": count} if count > 1 else {}))
        if not title and len(entries) > 1:
            raise Refused("Give the group a name, like keep pcs as night-shift.")
        stem = "-".join(re.findall(r"\w+", (title or next(iter(entries))).lower()))[:80] or "kept"
        return self.own / f"{stem}.toml", to_toml(
            {"game": self.game, "combatants": list(entries.values())}
        ).encode()
