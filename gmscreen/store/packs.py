"""Finding rules packs, and following each one's `extends` to the pack that it builds on."""

from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import msgspec

from gmscreen.commands.language import Language
from gmscreen.core.events import RulesAdopted
from gmscreen.core.line_numbers import located
from gmscreen.core.names import exact, fold, nearest, printable, unknown
from gmscreen.core.refusal import Refused
from gmscreen.core.state import State
from gmscreen.core.wording import listing
from gmscreen.games import game_package
from gmscreen.play import tables
from gmscreen.play.game import Game
from gmscreen.play.schema import BadKey, built
from gmscreen.store import files
from gmscreen.store.house_rules import PackData, merged, tidied

DEFAULT_PACK = "mothership"


class Rules(NamedTuple):
    """These are the rules in play: a pack, with the game and the command language that are built from it."""

    # It holds the whole pack, so that a session never needs the file again.
    adopted: RulesAdopted
    game: Game
    language: Language


class _Source(NamedTuple):
    """A source is where a pack's data was written."""

    # What a refusal calls it.
    name: str
    # The TOML, in which a refusal looks for the bad key's line.
    text: str = ""
    # Where a file that it extends is looked for.
    folder: Path = Path()
    # The files that have been opened on the way here, to catch a pack that extends itself.
    opened: tuple[Path, ...] = ()


def known_packs() -> dict[str, Path]:
    """The user's packs and the shipped ones, by name. A shipped pack's name always means the shipped pack."""
    shipped = files.toml_files(files.SHIPPED / "rules")
    own = files.toml_files(files.user_path("rules"))
    return {name: path for name, path in own.items() if not exact(name, shipped)} | shipped


def own_summary(path: Path) -> str:
    """The summary in a pack's own file, since that of a pack which it extends may not be true of it."""
    data = files.parse_toml(files.read_text(path), path.name)
    summary = next((value for key, value in data.items() if fold(key) == "summary"), "")
    return printable(str(summary))


def chosen_pack(name: str) -> RulesAdopted:
    """Loads the pack that the user asks for. A name that is both their own pack's and a shipped one's is refused."""
    own = files.toml_files(files.user_path("rules"))
    clash = exact(name, own)
    if clash and exact(name, files.toml_files(files.SHIPPED / "rules")):
        raise Refused(
            f"{name} could be the pack that comes with gmscreen or your {own[clash]}. Give your file another name."
        )
    return load_pack(name)


def rules_from(adopted: RulesAdopted) -> Rules:
    """Builds the rules from a pack that a log holds."""
    package = game_package(adopted.game)
    game = _game_of(adopted.game, msgspec.json.encode(adopted.pack))
    return Rules(adopted, game, Language(package.verbs, package.idioms))


# A writer, its readers and a replay all build the same pack, and checking its every key takes a while.
@lru_cache(maxsize=8)
def _game_of(game_name: str, pack_as_json: bytes) -> Game:
    package = game_package(game_name)
    try:
        pack = built(package.schema, msgspec.json.decode(pack_as_json))
    except BadKey as fault:
        raise Refused(f"The session's rules do not fit this gmscreen. {fault.key}: {fault.why}") from None
    game = package.build(pack)
    # Every game can roll on the GM's tables.
    return replace(game, procedures={**game.procedures, **tables.PROCEDURES})


def load_pack(name: str) -> RulesAdopted:
    """Loads a pack by its name, or from a file."""
    return _from_file(_find(name, Path()), opened=())


def todays_version(state: State) -> RulesAdopted:
    """The pack that a session plays, as this gmscreen ships it, under the same house rules."""
    return pack_from(state.rules, state.house, "The session's house rules")


def pack_from(name: str, house: PackData, source: str) -> RulesAdopted:
    """Loads the rules that a snapshot names, or the house rules that it holds. A refusal calls it `source`."""
    if house:
        return _from_data(name, house, _Source(source))
    return load_pack(name)


def _find(name: str, folder: Path) -> Path:
    """The file of a known pack, or else a file of this name in the folder."""
    packs = known_packs()
    known_name = exact(name, packs)
    if known_name:
        return packs[known_name]
    for file_name in (name, f"{name}.toml"):
        path = folder / files.typed_path(file_name)
        if files.is_file(path):
            return path
    if name.lower().endswith(".toml"):
        raise Refused(f"There is no file {name}. Name a pack's file, or one of {listing(packs)}.")
    raise unknown(name, packs, "rules pack")


def _from_file(path: Path, opened: tuple[Path, ...]) -> RulesAdopted:
    return _shipped(path) if path.parent == files.SHIPPED / "rules" else _read(path, opened)


@cache
def _shipped(path: Path) -> RulesAdopted:
    """It is read once, since each file in the library asks which game its pack is for."""
    # Every gmscreen has this pack, so its name alone says what it holds.
    return _read(path, opened=()).but(house={})


def _read(path: Path, opened: tuple[Path, ...]) -> RulesAdopted:
    if path.resolve() in opened:
        names = [file.name for file in opened]
        raise Refused(f"{path.name} extends itself, by way of {listing(names, 'and')}.")
    text = files.read_text(path)
    source = _Source(path.name, text, folder=path.parent, opened=(*opened, path.resolve()))
    return _from_data(printable(path.stem), files.parse_toml(text, path.name), source)


def _from_data(name: str, data: PackData, source: _Source) -> RulesAdopted:
    try:
        return _laid_over_its_base(name, data, source)
    except BadKey as fault:
        where = located(source.name, source.text, *fault.path)
        if fault.key:
            where += f": {fault.key}"
        raise Refused(f"{where}: {fault.why}") from None


def _laid_over_its_base(name: str, data: PackData, source: _Source) -> RulesAdopted:
    extends = next((value for key, value in data.items() if fold(key) == "extends"), None)
    as_written = {key: value for key, value in data.items() if fold(key) != "extends"}
    base = _empty_base(as_written) if extends is None else _extended_pack(str(extends), source)

    schema = game_package(base.game).schema
    changes = tidied(as_written, schema, base.pack)
    if changes.get("game", base.game) != base.game:
        raise BadKey(("game",), f"it extends a {base.game} pack, so it cannot be for another game.")
    pack = merged(base.pack, changes)
    built(schema, pack)

    # The house rules are all the changes since the shipped pack, however many files they came by.
    earlier_house = base.house
    if extends and not earlier_house:
        earlier_house = {"extends": base.name}
    return RulesAdopted(name=name, game=base.game, pack=pack, house=merged(earlier_house, changes))


def _extended_pack(name: str, source: _Source) -> RulesAdopted:
    try:
        path = _find(name, source.folder)
    except Refused as refusal:
        raise BadKey(("extends",), str(refusal)) from None
    return _from_file(path, source.opened)


def _empty_base(data: PackData) -> RulesAdopted:
    """The base of a pack that extends none, which must then name its game."""
    if "game" not in data:
        misspelled = nearest("extends", data)
        path = (misspelled,) if misspelled else ()
        raise BadKey(path, f'house rules start with a line like extends = "{DEFAULT_PACK}".')
    game = str(data["game"])
    try:
        game_package(game)
    except Refused as refusal:
        raise BadKey(("game",), str(refusal)) from None
    return RulesAdopted(name="", game=game, pack={})
