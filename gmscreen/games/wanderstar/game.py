"""The parts of this package, put together as one game."""

from gmscreen.games import GamePackage
from gmscreen.games.wanderstar import attacks, radiation, skills, trauma, turns
from gmscreen.games.wanderstar.display import WanderstarDisplay
from gmscreen.games.wanderstar.pack import CHARACTERISTICS, WanderstarPack
from gmscreen.games.wanderstar.sheet import WanderstarSheets
from gmscreen.games.wanderstar.verbs import VERBS
from gmscreen.play.game import Game


def build(pack: WanderstarPack) -> Game:
    parts = (attacks, radiation, skills, trauma, turns)
    return Game(
        pack=pack,
        sheets=WanderstarSheets(pack),
        combat=turns.WanderstarCombat(),
        display=WanderstarDisplay(pack),
        procedures={name: procedure for part in parts for name, procedure in part.PROCEDURES.items()},
        hazards={"radiation": radiation.Radiation()},
        checks=(*pack.skills, *CHARACTERISTICS),
        scopes=pack.scopes,
        roll_words=skills.WORDS,
    )


GAME = GamePackage(WanderstarPack, build, VERBS)
