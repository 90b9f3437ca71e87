"""Making one roll: reading the dice that were typed, or having the app throw them, and what follows."""

from typing import Literal, NamedTuple

from gmscreen.core.dice import MAX_NUMBER, Dice, Throw, parse_dice
from gmscreen.core.due_roll import DueRoll, RollKind
from gmscreen.core.events import Moment, Picked, Rolled, RollSettled
from gmscreen.core.names import pick, typed
from gmscreen.core.refusal import Refused
from gmscreen.core.state import CRITICALS, PASSES, Outcome
from gmscreen.core.wording import listing
from gmscreen.play.ask import Ask
from gmscreen.play.due_line import SharedProcedure, procedure_for
from gmscreen.play.game import Draft
from gmscreen.play.scripts import run_as_a_link

# What may be said in place of the dice: of any check, and only of an attack. A miss is no failure to dodge.
PASS_OR_FAIL: dict[str, Outcome] = {
    **dict.fromkeys(("pass", "passes", "passed", "succeeds", "succeeded", "success"), "success"),
    **dict.fromkeys(("fail", "fails", "failed", "failure"), "failure"),
}
HIT_OR_MISS: dict[str, Outcome] = {
    **dict.fromkeys(("hit", "hits"), "success"),
    **dict.fromkeys(("miss", "misses", "missed"), "failure"),
}
OUTCOMES_AS_SAID = PASS_OR_FAIL | HIT_OR_MISS
THE_ROLLER = "they"


class Answer(NamedTuple):
    """What a line says about the dice."""

    # Nothing; that the app rolls; the faces; a finished total, as called out; a choice; or that the roll waits.
    how: Literal["unsaid", "app", "faces", "called", "word", "later"] = "unsaid"
    numbers: tuple[int, ...] = ()
    word: str = ""


class DiceNeeded(Exception):
    """A preview has come to dice that the app would roll."""

    def __init__(self, due: DueRoll, ask: Ask) -> None:
        self.due = due
        self.ask = ask
        self.sizes_effect = due.kind == RollKind.EFFECT


class PickNotRecorded(Refused):
    """A fix has come to a choice that the app made, and that the log does not hold."""


def make_roll(draft: Draft, due: DueRoll, answer: Answer) -> None:
    """Makes a roll and all that follows from it. One that has an id is waiting in the due line, and leaves it."""
    procedure = procedure_for(draft, due)
    ask = procedure.ask(draft, due)
    if waiting := (draft.state.still_due(due) if due.id else None):
        draft.emit(RollSettled(due=waiting))
    else:
        due = draft.with_id(due)

    dice = ask.dice
    numbers_typed = len(answer.numbers)
    if dice and dice.count == 1 and answer.how == "faces":
        # Further numbers are for the dice that size its effects.
        draft.spare_dice = list(answer.numbers[dice.throws :])
        answer = Answer("faces", answer.numbers[: dice.throws])

    outcome: Outcome | None = None
    if ask.choices:
        total = _choose(draft, due, ask, answer)
    elif dice and not dice.pools:
        total = _confirm(ask, dice, answer)
    elif procedure.outcomes and not procedure.needs_its_number and (called := outcome_called(ask, answer)):
        total = 0
        outcome = called
        draft.emit(_without_a_number(due, ask, outcome))
    else:
        rolled = _throw(draft, due, ask, answer)
        total = rolled.total
        outcome = rolled.outcome

    for cost in ask.costs:
        draft.emit(cost)
    with draft.following(due):
        follow(draft, due, total, outcome)
    if draft.spare_dice and dice:
        raise Refused(f"{_named(ask)}: {dice} takes {dice.expected()}; got {numbers_typed}.")


def outcome_called(ask: Ask, answer: Answer) -> Outcome | None:
    words = OUTCOMES_AS_SAID if ask.towards == "attacks" else PASS_OR_FAIL
    return words.get(answer.word.lower()) if ask.judge else None


def follow(draft: Draft, due: DueRoll, total: int, outcome: Outcome | None) -> None:
    """Does what the GM said of the outcome, and then what the rules say, since that may hang on what it cost."""
    if due.on_failure and outcome and outcome not in PASSES:
        run_as_a_link(draft, f"{due.who}'s failure", [f"{typed(due.who)} {due.on_failure}"], due.who)
    if due.on_success and outcome in PASSES:
        reward = with_the_roller_named(due.on_success, due.who)
        run_as_a_link(draft, f"{due.who}'s success", [reward], due.who)
    if not due.who or draft.state.find(due.who):
        procedure_for(draft, due).follow(draft, due, total, outcome)


def with_the_roller_named(reward: str, name: str) -> str:
    subject, _, deed = reward.partition(" ")
    return f"{typed(name)} {deed}" if subject == THE_ROLLER else reward


def roll_for_effect(draft: Draft, who: str, title: str, expression: str | int) -> int:
    """Throws dice that size an effect. They take the next number typed on the line, or the app rolls them."""
    dice = parse_dice(str(expression))
    if not dice.pools:
        return dice.modifier
    for sized in draft.effects_sized:
        if (sized.due.who, sized.title, sized.dice) == (who, title, str(dice)):
            draft.effects_sized.remove(sized)
            draft.add(f"{title} {dice}: {sized.total}, as rolled before")
            return sized.total
    due = DueRoll(who=who, kind=RollKind.EFFECT, procedure=SharedProcedure.PLAIN, dice=str(dice))
    due = draft.with_id(due, effect=title)
    if draft.spare_dice:
        answer = Answer("faces", (draft.spare_dice.pop(0),))
    else:
        answer = Answer("app")
    return _throw(draft, due, Ask(title, dice), answer).total


def _named(ask: Ask, who: str = "") -> str:
    """A roll as a refusal names it."""
    return ", ".join(part for part in (who, ask.title, ask.goal) if part)


def _choose(draft: Draft, due: DueRoll, ask: Ask, answer: Answer) -> int:
    if answer.how == "word":
        return ask.choices.index(pick(answer.word, ask.choices, "choice"))
    if answer.numbers:
        raise Refused(f"{ask.title} takes a word: @ and {listing(ask.choices)}.")
    if draft.rng is None:
        raise DiceNeeded(due, ask)
    choice = _picked_before(draft, due)
    if choice not in ask.choices:
        choice = draft.rng.choice(ask.choices)
    draft.emit(Picked(due=due, choice=choice))
    return ask.choices.index(choice)


def _picked_before(draft: Draft, due: DueRoll) -> str:
    """What the app picked for this choice before a fix, if it picked anything."""
    first = draft.first_play
    if first is None:
        return ""
    if due.id in first.chance.picks:
        return first.chance.picks[due.id]
    if first.bound and any(answered.id == due.id for answered in first.answered):
        raise PickNotRecorded(
            f"An earlier gmscreen did not record what it picked for {due.who}. Fix that command first, with @ and the word."
        )
    return ""


def _confirm(ask: Ask, amount: Dice, answer: Answer) -> int:
    """A plain number has nothing to throw. The GM may repeat it, but not change it."""
    contradicted = bool(answer.word) or answer.numbers not in ((), (amount.modifier,))
    if contradicted and not ask.moot:
        raise Refused(f"{ask.title} takes no dice. Type @ to apply it, or skip.")
    return amount.modifier


def _throw(draft: Draft, due: DueRoll, ask: Ask, answer: Answer) -> Rolled:
    throws = _throws(draft, due, ask, answer)
    keep = min if ask.dice and ask.dice.twice < 0 else max
    kept = keep(throws, key=lambda throw: ask.merit(throw.total))
    working = kept.working
    if len(throws) > 1:
        working = f"{throws[0].working} and {throws[1].working}, keeps {kept.kept}"
    outcome = ask.judge(kept.total) if ask.judge else None
    odds = ask.odds
    rolled = Rolled(
        due=due,
        title=ask.title,
        dice=str(ask.dice or ""),
        faces=tuple(face for throw in throws for face in throw.faces),
        total=kept.total,
        working=working,
        towards=ask.towards,
        goal=ask.goal,
        aside=ask.aside,
        outcome=outcome,
        verdict=ask.verdict(kept.total) if ask.verdict else "",
        row=ask.row(kept.total) if ask.row else "",
        odds=None if odds is None else round(float(odds), 4),
        by_app=not answer.numbers,
        open=ask.open and not due.secret,
        sizes_effect=due.kind == RollKind.EFFECT,
        moment=_moment(ask, kept.total, outcome),
    )
    draft.emit(rolled)
    return rolled


def _without_a_number(due: DueRoll, ask: Ask, outcome: Outcome) -> Rolled:
    return Rolled(
        due=due,
        title=ask.title,
        dice=str(ask.dice or ""),
        total=0,
        working="no number given",
        lacks_a_number=True,
        towards=ask.towards,
        goal=ask.goal,
        aside=ask.aside,
        outcome=outcome,
        open=ask.open and not due.secret,
    )


def _moment(ask: Ask, total: int, outcome: Outcome | None) -> Moment:
    if ask.moment:
        return ask.moment(total)
    return "critical" if outcome in CRITICALS else ""


def _throws(draft: Draft, due: DueRoll, ask: Ask, answer: Answer) -> list[Throw]:
    """One throw, or two where the better or the worse is kept."""
    if outcome_called(ask, answer):
        raise Refused(f"{_named(ask, due.who)}: what follows depends on the number, so give the dice.")
    if answer.how == "word":
        raise Refused(f"'{answer.word}' is not a roll. Type the numbers on the dice, like @ 5 2 6.")
    if ask.dice is None:
        return [_typed_total(draft, due, ask, answer)]
    if answer.how == "called":
        return [ask.dice.called(answer.numbers[0])]
    if answer.how == "faces":
        try:
            return ask.dice.read(answer.numbers)
        except Refused as refusal:
            raise Refused(f"{_named(ask, due.who)}: {refusal}") from None
    if draft.rng is None:
        raise DiceNeeded(due, ask)
    thrown_before = draft.first_play.chance.faces.get(due.id, ()) if draft.first_play else ()
    return ask.dice.roll(draft.rng, thrown_before)


def _typed_total(draft: Draft, due: DueRoll, ask: Ask, answer: Answer) -> Throw:
    """Damage whose dice are not known is whatever the GM says."""
    if not answer.numbers:
        is_carried = due.weapon in draft[due.who].family("weapon")
        raise draft.missing(due.who, f"weapon.{due.weapon}" if is_carried else "damage")
    total = sum(answer.numbers)
    if not 0 <= total <= MAX_NUMBER:
        raise Refused(f"{ask.title} is a total from 0 to {MAX_NUMBER}, not {total}.")
    return Throw(total=total, working=str(total), kept=str(total))
