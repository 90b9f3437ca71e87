"""The save that a creature's notes attach to its hit: "Sedative dart: Body save or be drowsy"."""

import re

from gmscreen.core.due_roll import DueRoll
from gmscreen.core.events import Told
from gmscreen.core.state import Combatant
from gmscreen.games.mothership.terms import Roll, Terms, due_roll
from gmscreen.play.due_line import owe
from gmscreen.play.game import Draft

# The price must end its sentence, so that none with a proviso is half applied.
_SAVE_OR_PRICE = (
    r"(?P<save>body|fear|sanity) save or (?:(?:be|become|fall|get) )?(?:knocked )?"
    r"(?:(?:takes? )?(?P<dice>[0-9]*d[0-9]+) (?:damage|dmg)|gains?"
    r" (?P<stress>[0-9]*d?[0-9]+) stress|(?P<condition>(?!die\b|panic\b)[a-z]+(?: under| away| overboard)?)"
    r"(?P<length> for (?:[0-9]*d?[0-9]+|an?|one|two|three) (?:round|minute|hour)s?)?)(?=[.;)]|$| (?-i:[A-Z]))"
)


def owe_any_rider(draft: Draft, striker: Combatant, damage: DueRoll) -> None:
    """One that names no weapon goes with every hit."""
    after_the_weapon = (
        rf"{re.escape(damage.weapon)}(?::|:? [0-9d+]+(?: damage| dmg)?,?(?: and| plus)?) (?:on a hit,? )?(?:an? )?|"
        if damage.weapon
        else ""
    )
    found = re.search(
        rf"(?i)(?:{after_the_weapon}(?:^|[.;] |special: )on a hit,? ){_SAVE_OR_PRICE}", striker.text("notes")
    )
    if not found:
        _remind_of_any_other_save(draft, striker, damage)
        return
    # Stress that is the price replaces the 1 that a failure costs.
    terms = Terms(no_stress=bool(found["stress"]))
    for name in damage.targets:
        target = draft.state.find(name)
        if target and target.status == "ok":
            save = due_roll(Roll.CHECK, name, terms).but(tested=found["save"].lower(), cause=damage.weapon)
            owe(draft, save.but(on_failure=_price_in(found), secret=damage.secret))


def _remind_of_any_other_save(draft: Draft, striker: Combatant, damage: DueRoll) -> None:
    """A price in other words, such as "or forget a friend", is the GM's to apply."""
    rider = rf"(?i){re.escape(damage.weapon)}\b[^.;]*?(?P<words>(?:body|fear|sanity) save\b[^.;:]*)"
    if damage.weapon and (found := re.search(rider, striker.text("notes"))):
        draft.emit(Told(text=f"Your notes add: {found['words'].strip()}", chore=True))


def _price_in(rider: re.Match[str]) -> str:
    if rider["dice"]:
        return f"takes {rider['dice']}"
    if rider["stress"]:
        return f"gains {rider['stress']} stress"
    return f"is {rider['condition'].capitalize()}{rider['length'] or ''}"
