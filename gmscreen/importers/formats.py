"""Which reader a file or a paste goes to."""

from functools import cache
from pathlib import Path

from gmscreen.core.names import printable
from gmscreen.core.refusal import Refused
from gmscreen.games.mothership.readers import exports, stat_blocks
from gmscreen.importers.entry_reader import EntryReader
from gmscreen.importers.prep import Prep
from gmscreen.importers.spreadsheet import read_spreadsheet
from gmscreen.importers.toml_file import read_encounter
from gmscreen.play.draft import Draft
from gmscreen.play.fields import Fields
from gmscreen.play.file_values import MAX_LINES, limit
from gmscreen.store import files
from gmscreen.store.packs import load_pack, rules_from

_SPREADSHEETS = (".xlsx", ".xls", ".ods", ".numbers")


def reader_for(draft: Draft, source: str) -> EntryReader:
    return EntryReader(draft, Prep(printable(source)), lambda: _other_games(draft.state.game))


def read_file(draft: Draft, path: Path) -> Prep:
    name, suffix = path.name, path.suffix.lower()
    if suffix in _SPREADSHEETS:
        raise Refused(f"{name} is a spreadsheet's own format. Save it as CSV (UTF-8), and load that.")
    text, reader = files.read_text(path), reader_for(draft, name)
    reader.point_at(name)
    with reader.at():
        limit(text.count("\n"), "lines", MAX_LINES)
    if not text.strip():
        raise Refused(f"{name} is empty.")
    if suffix == ".toml":
        read_encounter(reader, name, text)
    elif suffix == ".json":
        _only_in(exports.GAME, draft, f"{name}, line 1: a character export")
        exports.read_export(reader, name, text)
    elif suffix not in (".csv", ".tsv") and stat_blocks.looks_like_stat_blocks(text):
        _only_in(stat_blocks.GAME, draft, f"{name}, line {stat_blocks.first_line(text)}: a stat block")
        stat_blocks.read_stat_blocks(reader, name, text)
    else:
        read_spreadsheet(reader, name, text)
    prep = reader.prep
    if not (prep.recruits or prep.clocks or prep.hazards or prep.threads):
        raise Refused(f"{name} has no combatants, clocks or hazards in it.")
    return prep


def read_paste(draft: Draft, text: str, hidden: bool) -> Prep:
    _only_in(stat_blocks.GAME, draft, "A stat block")
    reader = reader_for(draft, "")
    stat_blocks.read_stat_blocks(reader, "", text)
    if hidden:
        reader.prep.hide_foes()
    return reader.prep


def _only_in(game: str, draft: Draft, what: str) -> None:
    if draft.state.game != game:
        raise Refused(f"{what} is for {game.title()}, and this session plays {draft.game.pack.title}.")


@cache
def _other_games(game: str) -> dict[str, Fields]:
    packs = {
        pack.game: pack
        for pack in map(load_pack, sorted(files.toml_files(files.SHIPPED / "rules"), reverse=True))
    }
    return {
        pack.pack["title"]: rules_from(pack).game.sheets.fields
        for name, pack in packs.items()
        if name != game
    }
