"""The library: foes, parties and encounters kept by name, the GM's own over the shipped ones."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct

from gmscreen.core.names import as_name, exact
from gmscreen.core.refusal import Refused
from gmscreen.core.state import Combatant
from gmscreen.play.game import Draft
from gmscreen.play.numbering import series_of
from gmscreen.play.roster import carried_over, check_name, unhidden, unhurt
from gmscreen.store import files
from gmscreen.store.document import Document, combatant_entry, to_toml
from gmscreen.store.file_names import path_for, title_of

if TYPE_CHECKING:
    from gmscreen.importers.prep import Prep

_MAX_FILE_STEM = 80


class _FileVersion(Struct, frozen=True, order=True):
    """This is a library file as it was last saved. Those that sort later win."""

    is_gms_own: bool
    modified: int
    path: Path


class Library:
    """A library is one game's kept files: those that are shipped, and the GM's own."""

    def __init__(self, game: str, warn: Callable[[str], None]) -> None:
        self._game = game
        self._warn = warn
        self._gms_folder = files.user_path("library") / game
        self._already_read: dict[_FileVersion, list[Combatant]] = {}

    def files(self) -> dict[str, Path]:
        """Returns each file by the name that loads it."""
        found = files.toml_files(files.SHIPPED / "library" / self._game, self._gms_folder)
        return {title_of(stem): path for stem, path in found.items()}

    def scenarios(self) -> dict[str, Path]:
        """Returns each file of notes by the name that loads it."""
        return scenarios_in(files.SHIPPED / "library" / self._game) | scenarios_in(self._gms_folder)

    def path_for_title(self, title: str) -> Path:
        """Returns the file that `keep` writes under this title."""
        return path_for(self._gms_folder, f"{_file_stem(title)}.toml")

    def kinds(self, draft: Draft) -> dict[str, Combatant]:
        """Returns every sheet in the library by name. Of two with one name, the latest saved wins."""
        kinds: dict[str, Combatant] = {}
        for version in sorted(self._versions()):
            for who in self._combatants_in(draft, version):
                # A shipped PC's name is free for the GM's own use.
                if who.side == "pc" and not version.is_gms_own:
                    continue
                kinds.pop(exact(who.name, kinds) or who.name, None)
                kind = who if who.side == "pc" else unhurt(draft, who)
                # A shipped foe is hidden for its own encounter, not for every use of its name.
                kinds[who.name] = kind if version.is_gms_own else unhidden(kind)
        return kinds

    def entry(self, draft: Draft, names: Sequence[str], title: str) -> tuple[Path, bytes]:
        """Returns the path and contents of a file that keeps these combatants."""
        entries = _entries_to_keep(draft, names, title)
        if not title and len(entries) > 1:
            raise Refused("Give the group a name, like keep pcs as night-shift.")
        path = self.path_for_title(title or next(iter(entries)))
        text = to_toml({"game": self._game, "combatants": list(entries.values())})
        return path, text.encode()

    def _versions(self) -> list[_FileVersion]:
        return [
            _FileVersion(path.parent == self._gms_folder, path.stat().st_mtime_ns, path)
            for path in self.files().values()
            if path.exists()
        ]

    def _combatants_in(self, draft: Draft, version: _FileVersion) -> list[Combatant]:
        if version not in self._already_read:
            try:
                # Only its sheets are wanted, and checking its clocks' commands takes a while.
                recruits = _read(replace(draft, vet=lambda draft, line: None), version).recruits
            except Refused as refusal:
                recruits = []
                self._warn(f"A library file was passed over. {refusal}")
            self._already_read[version] = [recruit.with_averages(draft.game) for recruit in recruits]
        return self._already_read[version]


def _read(draft: Draft, version: _FileVersion) -> "Prep":
    # The file readers are large and slow to import, and a shipped file needs only one of them.
    if version.is_gms_own:
        from gmscreen.importers.formats import read_file

        return read_file(draft, version.path)
    from gmscreen.importers.entry_reader import EntryReader
    from gmscreen.importers.toml_file import read_encounter

    reader = EntryReader(draft, version.path.name)
    read_encounter(reader, version.path.read_text(encoding="utf-8"))
    return reader.prep


def scenarios_in(folder: Path) -> dict[str, Path]:
    return {path.stem: path for path in sorted(folder.glob("*.md"))}


def _entries_to_keep(draft: Draft, names: Sequence[str], title: str) -> dict[str, Document]:
    """Returns a file's entries by name: PCs as they are, and others unhurt and counted by kind."""
    entries: dict[str, Document] = {}
    for name in names:
        who = draft[name]
        if who.side == "pc":
            entries[name] = combatant_entry(carried_over(draft, who))
            continue
        # One foe kept under a title is called by it from then on.
        series = as_name(title) if title and len(names) == 1 else series_of(name)
        check_name(series)
        entry = combatant_entry(unhurt(draft, who).but(name=series))
        alike = [other for other in names if series_of(other) == series_of(name)]
        if len(alike) > 1:
            entry["count"] = len(alike)
        entries.setdefault(series, entry)
    return entries


def _file_stem(title: str) -> str:
    words = re.findall(r"\w+", title.lower())
    return "-".join(words)[:_MAX_FILE_STEM] or "kept"
