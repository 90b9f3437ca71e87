"""The games. Each is one package whose game.py holds `GAME`, found by the name in a pack's `game` key."""

import importlib
import pkgutil
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from gmscreen.commands.verb import Verb
from gmscreen.core.refusal import Refused
from gmscreen.core.wording import listing
from gmscreen.play.game import Game
from gmscreen.play.pack import Pack


@dataclass(frozen=True)
class GamePackage:
    """`build` gets a pack that has passed `schema`."""

    schema: type[Pack]
    build: Callable[[Any], Game]
    verbs: Iterable[Verb]


def game_package(name: str) -> GamePackage:
    known = [module.name for module in pkgutil.iter_modules(__path__)]
    if name not in known:
        raise Refused(f"This gmscreen has no game called '{name}'. It has {listing(known, 'and')}.")
    package: GamePackage = importlib.import_module(f"{__name__}.{name}.game").GAME
    return package
