"""The parts of this package, put together as one game."""

from gmscreen.games import GamePackage
from gmscreen.games.wanderstar import attacks, opposed, radiation, skills, trauma, turns
from gmscreen.games.wanderstar.display import WanderstarDisplay
from gmscreen.games.wanderstar.pack import CHARACTERISTICS, WanderstarPack
from gmscreen.games.wanderstar.sheet import WanderstarSheets
from gmscreen.games.wanderstar.terms import ROLL_WORDS, read_terms, synonyms
from gmscreen.games.wanderstar.verbs import VERBS
from gmscreen.games.wanderstar.verbs.idioms import IDIOMS
from gmscreen.play.game import Game, Procedure
from gmscreen.play.generic_hazard import PAST_ARMOR


def build(pack: WanderstarPack) -> Game:
    procedures: dict[str, Procedure] = {}
    for module in (attacks, opposed, radiation, skills, trauma, turns):
        procedures.update(module.PROCEDURES)
    return Game(
        pack=pack,
        sheets=WanderstarSheets(pack),
        combat=turns.WanderstarCombat(),
        display=WanderstarDisplay(pack),
        procedures=procedures,
        hazards={"radiation": radiation.Radiation()},
        checks=(*pack.skills, *CHARACTERISTICS),
        scopes=pack.scopes,
        roll_words=(*ROLL_WORDS, *CHARACTERISTICS, PAST_ARMOR),
        read_terms=read_terms,
        synonyms=synonyms,
        never_items=("trauma", "wound"),
        waited=trauma.remind_that_time_heals_none,
    )


GAME = GamePackage(WanderstarPack, build, VERBS, IDIOMS)
