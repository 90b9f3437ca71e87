"""The damage roll, as far as it is the same in every game."""

from gmscreen.core.dice import parse_dice
from gmscreen.core.due_roll import DueRoll, RollKind
from gmscreen.core.events import Struck
from gmscreen.core.refusal import Refused
from gmscreen.core.state import Outcome
from gmscreen.core.wording import label
from gmscreen.play.ask import Ask
from gmscreen.play.due_line import SharedProcedure, owe
from gmscreen.play.game import Draft
from gmscreen.play.weaknesses import weaknesses_of


def blow(striker: str, target: str, dice: str, weapon: str = "") -> DueRoll:
    """The damage roll for an attack that has hit."""
    return DueRoll(
        who=striker,
        kind=RollKind.DAMAGE,
        procedure=SharedProcedure.DAMAGE,
        targets=(target,),
        dice=dice,
        weapon=weapon,
    )


def damage_to(target: str, dice: str, cause: str = "") -> DueRoll:
    """The roll for damage that nobody struck. Its target stands in as its owner."""
    return blow(target, target, dice).but(cause=cause)


def record_blow(draft: Draft, target: str, due: DueRoll, figures: str = "", harms: bool = True) -> None:
    """Records where damage came from, before what it does."""
    striker = "" if due.who in due.targets else due.who
    draft.emit(
        Struck(
            who=target,
            by=striker,
            weapon=due.weapon,
            cause=due.cause,
            figures=figures,
            harms=harms,
            secret=due.secret,
        )
    )


def deal(draft: Draft, due: DueRoll) -> None:
    """Deals damage that nobody struck. A plain number lands at once, and dice fall due."""
    dice = parse_dice(due.dice)
    if dice.pools:
        owe(draft, due)
        return
    try:
        with draft.attempt():
            before = draft.state
            start = len(draft.events)
            draft.game.combat.harm(draft, due.targets[0], max(0, dice.modifier), due)
            if draft.state == before and not draft.by_roll:
                # The log has what a hazard did, and no line for each whom it did not harm.
                del draft.events[start:]
    except Refused:
        # A stat is missing, and the due line will ask for it.
        owe(draft, due)


def ask_damage(draft: Draft, due: DueRoll, tilt: int = 0) -> Ask:
    """What a damage roll asks for. If its dice are not known, the GM types the total."""
    dice = parse_dice(due.dice).tilted(tilt) if due.dice else None
    targets = _targets_present(draft, due)
    stakes = []
    if len(targets) == 1:
        stakes += [f"Its notes: {remark}" for remark in weaknesses_of(draft[targets[0]])]
        stakes += filter(None, [draft.game.combat.danger(draft, targets[0], dice, due)] if dice else [])
    title = f"{label(due.weapon)} damage" if due.weapon else "Damage"
    someone_struck = bool(due.who) and due.who not in due.targets
    return Ask(title, dice, aside=due.cause, stakes=tuple(stakes), open=someone_struck, towards="hits")


def follow_damage(draft: Draft, due: DueRoll, total: int, outcome: Outcome | None) -> None:
    for name in _targets_present(draft, due):
        draft.game.combat.harm(draft, name, max(0, total), due)


def _targets_present(draft: Draft, due: DueRoll) -> list[str]:
    return [name for name in due.targets if draft.state.find(name)]
