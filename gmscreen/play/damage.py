"""The damage roll, as far as it is the same in every game."""

from gmscreen.core.dice import parse_dice
from gmscreen.core.state import DueRoll, Outcome
from gmscreen.core.wording import label
from gmscreen.play.draft import Draft
from gmscreen.play.game import Ask


def damage_due(who: str, target: str, dice: str, words: tuple[str, ...] = (), source: str = "") -> DueRoll:
    """Damage that `who` rolls against a target. Where nobody struck, the target stands as its owner."""
    return DueRoll(
        who=who, kind="damage", procedure="damage", targets=(target,), dice=dice, words=words, source=source
    )


def ask_damage(draft: Draft, due: DueRoll, tilt: int = 0) -> Ask:
    """With no dice, the GM types the total."""
    struck = bool(due.who) and due.who not in due.targets
    dice = parse_dice(due.dice).tilted(tilt) if due.dice else None
    targets = [name for name in due.targets if draft.state.find(name)]
    stakes = draft.game.combat.danger(draft, targets[0], dice, due) if dice and len(targets) == 1 else ""
    title = f"{label(due.weapon)} damage" if due.weapon else "Damage"
    return Ask(title, dice, aside=due.source, stakes=stakes, open=struck, towards="hits")


def follow_damage(draft: Draft, due: DueRoll, total: int, outcome: Outcome | None) -> None:
    for name in due.targets:
        if draft.state.find(name):
            draft.game.combat.harm(draft, name, max(0, total), due)
