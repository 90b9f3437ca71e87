"""Rules packs: finding them, laying house rules over them, and checking them."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal, get_args, get_origin

from pydantic import BaseModel, ValidationError

from gmscreen.commands.language import Language
from gmscreen.core.events import RulesAdopted
from gmscreen.core.names import exact, fold, nearest, printable, unknown
from gmscreen.core.refusal import Refused
from gmscreen.core.wording import listing
from gmscreen.games import game_package
from gmscreen.play.game import Game
from gmscreen.store import files

DEFAULT_PACK = "mothership"

Data = dict[str, Any]

# Where pydantic's own words would speak of Python.
_FAULTS = {
    "missing": "this key is needed",
    "tuple_type": "it should be a list in [square brackets]",
    "dict_type": "it should be a table of keys",
}


@dataclass(frozen=True)
class Rules:
    """A pack in play. `adopted` holds all of it, so a session never needs the file again."""

    adopted: RulesAdopted
    game: Game
    language: Language


class _BadKey(Exception):
    def __init__(self, path: tuple[str, ...], why: str) -> None:
        self.path, self.why = path, why


def known_packs() -> dict[str, Path]:
    return files.toml_files(files.user_path("rules"), files.SHIPPED / "rules")


def rules_from(adopted: RulesAdopted) -> Rules:
    package = game_package(adopted.game)
    try:
        pack = package.schema.model_validate(adopted.pack)
    except ValidationError as error:
        fault = _first_fault(error)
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
        changes = _tidied(changes, schema, base.pack, ())
        if changes.get("game", base.game) != base.game:
            raise _BadKey(("game",), f"it extends a {base.game} pack, so it cannot be for another game.")
        pack = _merged(base.pack, changes)
        try:
            schema.model_validate(pack)
        except ValidationError as error:
            raise _first_fault(error) from None
    except _BadKey as bad:
        key = ".".join(bad.path)
        raise Refused(
            f"{files.located(source, text, *bad.path)}: {f'{key}: ' if key else ''}{bad.why}"
        ) from None
    house = _merged(base.house or ({"extends": base.name} if parent else {}), changes)
    return RulesAdopted(name=name, game=base.game, pack=pack, house=house)


def _base(parent: object, changes: Data, beside: Path, seen: tuple[Path, ...]) -> RulesAdopted:
    if parent is None:
        if "game" not in changes:
            key = nearest("extends", changes)
            raise _BadKey(
                (key,) if key else (), f'house rules start with a line like extends = "{DEFAULT_PACK}".'
            )
        try:
            game_package(str(changes["game"]))
        except Refused as refusal:
            raise _BadKey(("game",), str(refusal)) from None
        return RulesAdopted(name="", game=str(changes["game"]), pack={})
    try:
        path = _find(str(parent), beside)
    except Refused as refusal:
        raise _BadKey(("extends",), str(refusal)) from None
    return _from_file(path, seen)


def _first_fault(error: ValidationError) -> _BadKey:
    fault = error.errors()[0]
    path = tuple(str(part) for part in fault["loc"] if part not in ("str", "int", "[key]"))
    why = _FAULTS.get(fault["type"], fault["msg"])
    why = why.removeprefix("Value error, ").replace("Input should", "it should")
    if not path and ": " in why:
        key, _, why = why.partition(": ")
        path = tuple(key.split("."))
    return _BadKey(path, why.rstrip(".") + ".")


def _merged(base: Data, changes: Data) -> Data:
    merged = dict(base)
    for key, value in changes.items():
        old = merged.get(key)
        merged[key] = _merged(old, value) if isinstance(old, dict) and isinstance(value, dict) else value
    return merged


def _choices(kind: Any) -> list[str]:
    return (
        list(get_args(kind))
        if get_origin(kind) is Literal
        else [c for one in get_args(kind) for c in _choices(one)]
    )


def _tidied(value: Any, kind: Any, base: Any, path: tuple[str, ...]) -> Any:
    """The value with its keys and choices spelled as the schema spells them."""
    kind = get_args(kind)[0] if get_origin(kind) is Annotated else kind
    is_model = isinstance(kind, type) and issubclass(kind, BaseModel)
    if is_model and not isinstance(value, dict):
        raise _BadKey(path, f"it should be a table of keys: {listing(kind.model_fields, most=30)}.")
    if isinstance(value, str):
        return exact(value, _choices(kind)) or printable(value)
    if isinstance(value, bool) and kind is not bool:
        raise _BadKey(path, "it cannot be true or false.")
    if isinstance(value, list):
        return [_tidied(item, (get_args(kind) or (None,))[0], None, path) for item in value]
    if not isinstance(value, dict) or not (is_model or get_origin(kind) is dict):
        return value
    base = base if isinstance(base, dict) else {}
    closed = list(kind.model_fields) if is_model else _choices(get_args(kind)[0])
    tidy = {}
    for written, inner in value.items():
        key = exact(written, closed or base) or _new_key(written, closed, list(base), path)
        tidy[key] = _tidied(
            inner,
            kind.model_fields[key].annotation if is_model else get_args(kind)[1],
            base.get(key),
            (*path, key),
        )
    return tidy


def _new_key(key: str, closed: list[str], siblings: list[str], path: tuple[str, ...]) -> str:
    if closed:
        raise _BadKey(
            (*path, key),
            f"there is no such key. The nearest is {nearest(key, closed, 0)}; here you can set {listing(closed, most=30)}.",
        )
    close = nearest(key, siblings, 0.8)
    if close and fold(close) not in fold(key) and not key.isdigit():
        raise _BadKey(
            (*path, key), f"this looks like a slip for {close}. To add a new one, give it a name less alike."
        )
    return printable(key)
