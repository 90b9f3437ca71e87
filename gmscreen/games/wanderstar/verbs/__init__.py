"""Wanderstar's verbs, in the order that the help lists them."""

from dataclasses import replace

from gmscreen.commands.speech.sayings import Sayings
from gmscreen.commands.verbs import rolls, roster, turns
from gmscreen.commands.verbs.turns import fight_with_opening
from gmscreen.games.wanderstar.verbs import fighting, skills, trauma, upkeep

# The game has no rule for surprise. It takes the word so that it can say what to do instead.
VERBS = (
    *skills.VERBS,
    *fighting.VERBS,
    *trauma.VERBS,
    *upkeep.VERBS,
    upkeep.NIGHT,
    fight_with_opening("surprise", also_said=("ambush",), example="fight free"),
    # The game has no rule for rest, so it is only time passing.
    turns.VERBS["time"].also_said(
        Sayings(
            shapes=(
                "they|we|party|crew|everyone|everybody|pcs rest|sleep LENGTH",
                "they|we|party|crew|everyone|everybody|pcs rest|sleep [overnight|night] → 8h",
                "sleep pcs|crew|everyone → 8h",
            )
        )
    ),
    rolls.VERBS["skip"].also_said(fighting.A_FOE_MISSES),
    skills.with_a_target(rolls.VERBS["answer"]).also_said(skills.SPENDING_ON_A_DUE_ROLL),
    replace(roster.VERBS["set"], example="set jinx credits=40").also_said(
        Sayings(
            shapes=(
                "WHO get|gain +N armor|armour → worn+=N",
                "WHO gain N armor|armour → worn+=N",
                "WHO lose N armor|armour → worn-=N",
            )
        )
    ),
    roster.VERBS["pc"].also_said(
        Sayings(examples=("pc Ace dex advantage, recon trained, boon Nose for Trouble",))
    ),
)
