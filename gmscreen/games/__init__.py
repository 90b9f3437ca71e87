"""The games. Each is one package, found by the name in a pack's `game` key.

Its game.py holds `GAME`. If it has formats of its own to load, its `readers` package holds `READERS`.
"""

import importlib
import importlib.util
import pkgutil
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from gmscreen.commands.speech.paraphrases.idiom import Idiom
from gmscreen.commands.verb import Verb
from gmscreen.core.refusal import Refused
from gmscreen.core.wording import listing
from gmscreen.play.game import Game
from gmscreen.play.pack import Pack
from gmscreen.play.readers import Readers


class GamePackage(NamedTuple):
    """A game package is what a game declares, before any rules pack is chosen."""

    schema: type[Pack]
    # It is given a pack that has passed the schema.
    build: Callable[[Any], Game]
    verbs: Iterable[Verb]
    idioms: Sequence[Idiom] = ()


def game_names() -> list[str]:
    return [module.name for module in pkgutil.iter_modules(__path__)]


def game_package(name: str) -> GamePackage:
    known = game_names()
    if name not in known:
        raise Refused(f"This gmscreen has no game called '{name}'. It has {listing(known, 'and')}.")
    package: GamePackage = importlib.import_module(f"{__name__}.{name}.game").GAME
    return package


def game_readers(name: str) -> Readers:
    """Returns a game's readers, without importing the rest of the game."""
    module = f"{__name__}.{name}.readers"
    if importlib.util.find_spec(module) is None:
        return Readers()
    readers: Readers = importlib.import_module(module).READERS
    return readers
