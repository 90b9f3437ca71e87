"""The parts of this package, put together as one game."""

from gmscreen.games import GamePackage
from gmscreen.games.mothership import (
    attacks,
    checks,
    downtime,
    effects,
    harm,
    hazards,
    items,
    new_pcs,
    panic,
    stress,
    turns,
    weapon_effects,
    wounds,
)
from gmscreen.games.mothership.display import MothershipDisplay
from gmscreen.games.mothership.pack import SAVES, SCOPES, STATS, WOUND_TYPES, MothershipPack
from gmscreen.games.mothership.sheet import MothershipSheets
from gmscreen.games.mothership.terms import DAMAGE_WORDS, ROLL_WORDS, SYNONYMS, read_terms
from gmscreen.games.mothership.verbs import VERBS
from gmscreen.games.mothership.verbs.idioms import IDIOMS
from gmscreen.play.game import Game, Procedure


def build(pack: MothershipPack) -> Game:
    procedures: dict[str, Procedure] = {}
    of_a_fight = (attacks, checks, effects, harm, panic, stress, turns, weapon_effects, wounds)
    for module in (*of_a_fight, downtime, hazards, items, new_pcs):
        procedures.update(module.PROCEDURES)
    return Game(
        pack=pack,
        sheets=MothershipSheets(pack),
        combat=turns.MothershipCombat(),
        display=MothershipDisplay(pack),
        procedures=procedures,
        hazards=hazards.KINDS,
        checks=STATS + SAVES,
        scopes=SCOPES,
        roll_words=(*ROLL_WORDS, "noskill", *WOUND_TYPES, *DAMAGE_WORDS),
        read_terms=read_terms,
        item_used=items.used,
        ran_out=downtime.ran_out,
        never_items=("panic", "wound"),
        waivers={"stress": "nostress"},
        synonyms=lambda people: SYNONYMS,
    )


GAME = GamePackage(MothershipPack, build, VERBS, IDIOMS)
