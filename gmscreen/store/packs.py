"""Rules packs: finding them, laying house rules over them, and checking them."""

from dataclasses import dataclass
from pathlib import Path

from pydantic import ValidationError

from gmscreen.commands.language import Language
from gmscreen.core.events import RulesAdopted
from gmscreen.core.names import exact, fold, nearest, printable, unknown
from gmscreen.core.refusal import Refused
from gmscreen.core.wording import listing
from gmscreen.games import game_package
from gmscreen.play.game import Game
from gmscreen.store import files
from gmscreen.store.house_rules import BadKey, Data, first_fault, merged, tidied

DEFAULT_PACK = "mothership"


@dataclass(frozen=True)
class Rules:
    """A pack in play. `adopted` holds all of it, so a session never needs the file again."""

    adopted: RulesAdopted
    game: Game
    language: Language


def known_packs() -> dict[str, Path]:
    return files.toml_files(files.user_path("rules"), files.SHIPPED / "rules")


def rules_from(adopted: RulesAdopted) -> Rules:
    package = game_package(adopted.game)
    try:
        pack = package.schema.model_validate(adopted.pack)
    except ValidationError as error:
        fault = first_fault(error)
        raise Refused(
            f"The session's rules do not fit this gmscreen. {'.'.join(fault.path)}: {fault.why}"
        ) from None
    return Rules(adopted, package.build(pack), Language(package.verbs))


def load_pack(name: str) -> RulesAdopted:
    """A pack by its name, or from a file."""
    return _from_file(_find(name, Path()), ())


def pack_from(name: str, house: Data, source: str) -> RulesAdopted:
    """The rules that a snapshot names."""
    return _laid_over(name, house, source, "", Path(), ()) if house else load_pack(name)


def _find(name: str, beside: Path) -> Path:
    packs = known_packs()
    if found := exact(name, packs):
        return packs[found]
    for path in (beside / files.typed_path(name), beside / files.typed_path(name + ".toml")):
        if files.is_file(path):
            return path
    if name.lower().endswith(".toml"):
        raise Refused(f"There is no file {name}. Name a pack's file, or one of {listing(packs)}.")
    raise unknown(name, packs, "rules pack")


def _from_file(path: Path, seen: tuple[Path, ...]) -> RulesAdopted:
    if path.resolve() in seen:
        raise Refused(f"{path.name} extends itself, by way of {listing((one.name for one in seen), 'and')}.")
    text = files.read_text(path)
    data = files.parse_toml(text, path.name)
    adopted = _laid_over(printable(path.stem), data, path.name, text, path.parent, (*seen, path.resolve()))
    return adopted.but(house={}) if path.parent == files.SHIPPED / "rules" else adopted


def _laid_over(
    name: str, data: Data, source: str, text: str, beside: Path, seen: tuple[Path, ...]
) -> RulesAdopted:
    changes = {key: value for key, value in data.items() if fold(key) != "extends"}
    parent = next((value for key, value in data.items() if fold(key) == "extends"), None)
    try:
        base = _base(parent, changes, beside, seen)
        schema = game_package(base.game).schema
        changes = tidied(changes, schema, base.pack, ())
        if changes.get("game", base.game) != base.game:
            raise BadKey(("game",), f"it extends a {base.game} pack, so it cannot be for another game.")
        pack = merged(base.pack, changes)
        try:
            schema.model_validate(pack)
        except ValidationError as error:
            raise first_fault(error) from None
    except BadKey as bad:
        key = ".".join(bad.path)
        raise Refused(
            f"{files.located(source, text, *bad.path)}: {f'{key}: ' if key else ''}{bad.why}"
        ) from None
    house = merged(base.house or ({"extends": base.name} if parent else {}), changes)
    return RulesAdopted(name=name, game=base.game, pack=pack, house=house)


def _base(parent: object, changes: Data, beside: Path, seen: tuple[Path, ...]) -> RulesAdopted:
    if parent is None:
        if "game" not in changes:
            key = nearest("extends", changes)
            raise BadKey(
                (key,) if key else (), f'house rules start with a line like extends = "{DEFAULT_PACK}".'
            )
        try:
            game_package(str(changes["game"]))
        except Refused as refusal:
            raise BadKey(("game",), str(refusal)) from None
        return RulesAdopted(name="", game=str(changes["game"]), pack={})
    try:
        path = _find(str(parent), beside)
    except Refused as refusal:
        raise BadKey(("extends",), str(refusal)) from None
    return _from_file(path, seen)
