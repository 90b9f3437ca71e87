"""Using an item up, and what the pack says that it does."""

import re

from gmscreen.core.events import Told
from gmscreen.core.kinds_of_word import is_used_up
from gmscreen.core.names import exact
from gmscreen.core.refusal import Refused
from gmscreen.core.wording import listing
from gmscreen.play import conditions, gear
from gmscreen.play.game import Draft
from gmscreen.play.pack import ItemRule
from gmscreen.play.scripts import perform, run_commands, unattended
from gmscreen.play.throwing import Answer, roll_for_effect

_WHAT_THE_DICE_ARE_FOR = {"tag": "how long", "hit": "damage", "heal": "healing"}
_DICE = re.compile(r"(?<!\S)[0-9]+d[0-9]+(?:[+-][0-9]+)?(?!\S)", re.IGNORECASE)


def use(draft: Draft, user: str, item: str, on: str, answer: Answer) -> None:
    """Typed numbers are the totals of the item's dice, in order. The app rolls any that are left."""
    if answer.how in ("later", "word"):
        raise Refused("An item's dice cannot wait. Give them after @, or leave them to the app.")
    if gear.is_equipment(draft.game, draft[user], item):
        if on != user or answer.numbers:
            raise Refused(f"The {item} is not used up. To strike with it, type attack.")
        gear.take_up(draft, user, item)
        return
    rule = draft.game.pack.items.get(item, ItemRule())
    has_it = any(exact(held.name, rule.cures) for held in draft[on].conditions)
    if rule.cures and not (rule.does or has_it):
        raise Refused(
            f"The {item} only ends {listing(rule.cures)}, and {on} has none. For anything else, use heal."
        )
    is_one_of_a_stock = gear.carried(draft[user]).get(item, 0) > 1
    is_kept = not (item in draft.game.pack.items or is_one_of_a_stock or is_used_up(item))
    if not is_kept:
        gear.spend(draft, user, item)
    text = f"{user} uses the {item}" if on == user else f"{user} uses the {item} on {on}"
    draft.emit(Told(text=text, who=user, others=(on,), open=draft[user].side == "pc"))
    left = gear.carried(draft[user]).get(item)
    if not is_kept:
        draft.add(f"{left} left" if left else "It is used up")
    conditions.end_where(draft, lambda held: bool(exact(held.name, rule.cures)), ran_out=False, among=[on])
    draft.spare_dice = list(answer.numbers)
    lines = [_with_dice_rolled(draft, on, item, line) for line in rule.does]
    if draft.spare_dice:
        raise Refused(f"The {item} takes {len(answer.numbers) - len(draft.spare_dice)} numbers after @.")
    if len(lines) == 1 and not rule.cures:
        # If the one thing that it does cannot be done, it is not spent.
        with unattended(draft, on):
            perform(draft, lines[0])
    else:
        run_commands(draft, f"The {item}", lines, on)
    if draft.state.find(on):
        draft.game.item_used(draft, on, rule.trait)


def _with_dice_rolled(draft: Draft, who: str, item: str, line: str) -> str:
    verb = line.split()[0]
    title = f"{item.capitalize()} ({_WHAT_THE_DICE_ARE_FOR.get(verb, verb)})"
    return _DICE.sub(lambda dice: str(roll_for_effect(draft, who, title, dice[0])), line)
