"""The parts of this package, put together as one game."""

from gmscreen.games import GamePackage
from gmscreen.games.mothership import attacks, checks, effects, harm, hazards, panic, stress, turns, wounds
from gmscreen.games.mothership.display import MothershipDisplay
from gmscreen.games.mothership.pack import SAVES, SCOPES, STATS, MothershipPack
from gmscreen.games.mothership.sheet import MothershipSheets
from gmscreen.games.mothership.verbs import VERBS
from gmscreen.play.game import Game


def build(pack: MothershipPack) -> Game:
    parts = (attacks, checks, effects, harm, hazards, panic, stress, turns, wounds)
    return Game(
        pack=pack,
        sheets=MothershipSheets(pack),
        combat=turns.MothershipCombat(),
        display=MothershipDisplay(pack),
        procedures={name: procedure for part in parts for name, procedure in part.PROCEDURES.items()},
        hazards=hazards.KINDS,
        checks=STATS + SAVES,
        scopes=SCOPES,
        roll_words=checks.WORDS,
    )


GAME = GamePackage(MothershipPack, build, VERBS)
