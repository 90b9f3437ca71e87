"""Rolls: falling due, being thrown by hand or by the app, and being answered."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from gmscreen.core.dice import MAX_NUMBER, Dice, Throw, parse_dice
from gmscreen.core.events import Moment, Rolled, RollFellDue, RollSettled, Told
from gmscreen.core.names import pick
from gmscreen.core.odds import higher, lower
from gmscreen.core.refusal import MissingStat, Refused
from gmscreen.core.state import DueRoll, Outcome
from gmscreen.core.wording import counted, label, listing
from gmscreen.play.draft import Draft
from gmscreen.play.game import Ask, Procedure

# Answering everything stops here, so that a cascade cannot run for ever.
MAX_CHAIN = 500


@dataclass(frozen=True)
class Answer:
    """What a line says about the dice. `called` is a finished total; `later` leaves the roll due."""

    how: Literal["unsaid", "app", "faces", "called", "word", "later"] = "unsaid"
    numbers: tuple[int, ...] = ()
    word: str = ""


class DiceNeeded(Exception):
    """A preview has come to dice that the app would roll."""

    def __init__(self, due: DueRoll, ask: Ask, sizes_effect: bool = False) -> None:
        self.due = due
        self.ask = ask
        self.sizes_effect = sizes_effect


def procedure_for(draft: Draft, due: DueRoll) -> Procedure:
    found = draft.game.procedures.get(due.procedure) or _SHARED.get(due.procedure)
    if found is None:
        raise Refused(f"These rules have no '{due.procedure}' roll. Type skip to drop it.")
    return found


def ask_for(draft: Draft, due: DueRoll) -> Ask:
    return procedure_for(draft, due).ask(draft, due)


def title_of(draft: Draft, due: DueRoll) -> str:
    try:
        return ask_for(draft, due).title
    except Refused:
        return label(due.what or due.kind)


def owe(draft: Draft, due: DueRoll) -> None:
    draft.emit(RollFellDue(due=due, title=title_of(draft, due)))


def drop(draft: Draft, dues: Sequence[DueRoll], how: Literal["skipped", "dropped"] = "dropped") -> None:
    for due in dues:
        draft.emit(RollSettled(due=due, how=how))


def call_for(
    draft: Draft, wanted: Sequence[DueRoll], answer: Answer, group: bool = False, settles: bool = True
) -> None:
    """A command asks for rolls. One is made at once; a group's fall due, unless dice came with them.

    A roll that was already due is settled by this one, unless the command is news and `settles` nothing.
    """
    if answer.how == "later" or (answer.how == "unsaid" and (group or draft.by_clock)):
        for due in wanted:
            _leave_due(draft, due)
        return
    rest = list(answer.numbers)
    for at, due in enumerate(wanted):
        queued = _queued(draft, due) if settles else None
        due = _merged(queued, due)
        share = answer
        if rest and len(wanted) > 1:
            dice = ask_for(draft, due).dice or Dice()
            size = 1 if len(answer.numbers) == len(wanted) else dice.count * dice.throws
            size = len(rest) if at == len(wanted) - 1 else size
            share, rest = Answer(answer.how, tuple(rest[:size])), rest[size:]
        elif answer.numbers and len(wanted) > 1:
            raise Refused(f"The dice ran out before {due.who}. Give dice for each, or none to make them due.")
        _make(draft, due, share, queued)


def answer_due(draft: Draft, answer: Answer, who: Sequence[str], words: tuple[str, ...], bonus: int) -> None:
    """Answer the first due roll, of those named if any, that this kind of answer suits."""
    if not (dues := _owed_by(draft, who)):
        raise _none_due(who)
    due = next((due for due in dues if _suits(draft, due, answer)), dues[0])
    alike = [one for one in dues if one.but(who=due.who) == due]
    if len(alike) > 2 and len(answer.numbers) == len(alike) and all(_one_die(draft, one) for one in alike):
        # Round the table: one number each.
        for one, number in zip(alike, answer.numbers, strict=True):
            _make(draft, _merged(one, one.but(words=words, bonus=bonus)), Answer("faces", (number,)), one)
        return
    _make(draft, _merged(due, due.but(words=words, bonus=bonus)), answer, due)


def answer_all(draft: Draft, who: Sequence[str]) -> None:
    """Have the app roll what is due, and what that makes due. Rolls that lack a stat stay."""
    if not _owed_by(draft, who):
        raise _none_due(who)
    stuck: dict[DueRoll, Refused] = {}
    for _ in range(MAX_CHAIN):
        due = next((due for due in _owed_by(draft, who) if due not in stuck), None)
        if due is None:
            break
        try:
            with draft.attempt():
                _make(draft, due, Answer("app"), due)
                drop_orphans(draft)
        except Refused as refusal:
            stuck[due] = refusal
    if not draft.events:
        raise next(iter(stuck.values()))
    if draft.state.due:
        draft.emit(Told(text=f"{counted(len(draft.state.due), 'roll')} still due", chore=True))


def skip(draft: Draft, who: Sequence[str], every: bool) -> None:
    if not (dues := _owed_by(draft, who)):
        raise _none_due(who)
    drop(draft, dues if every else dues[:1], "skipped")


def side_roll(draft: Draft, who: str, title: str, expression: str | int) -> int:
    """Dice that size an effect. They take the next number typed on the line, or the app rolls them."""
    dice = parse_dice(str(expression))
    if not dice.pools:
        return dice.modifier
    due = DueRoll(who=who, kind="effect", procedure="roll", dice=str(dice))
    answer = Answer("faces", (draft.spare.pop(0),)) if draft.spare else Answer("app")
    return _throw(draft, due, Ask(title, dice), answer, side=True).total


def drop_orphans(draft: Draft) -> None:
    """A roll goes when its owner is gone or dead, or when all that it was aimed at is."""

    def lost(name: str, in_death: bool = True) -> bool:
        who = draft.state.find(name)
        return who is None or (in_death and who.status == "dead")

    for due in draft.state.due:
        # A blow that has landed still does its damage, whatever became of the one who struck.
        orphan = bool(due.who) and lost(due.who, due.kind != "damage")
        aimless = bool(due.targets) and all(lost(name) and not _veiled(draft, name) for name in due.targets)
        out_of_it = (
            due.kind == "initiative"
            and not orphan
            and (not draft.state.fight or draft[due.who].status != "ok")
        )
        if orphan or aimless or out_of_it:
            drop(draft, [due])
        if orphan and not aimless and due.kind == "damage" and due.who in due.targets:
            # The first of several targets only stood in as the owner.
            others = tuple(name for name in due.targets if draft.state.find(name))
            owe(draft, due.but(who=others[0], targets=others))


def _one_die(draft: Draft, due: DueRoll) -> bool:
    ask = ask_for(draft, due)
    return bool(ask.judge and ask.dice and ask.dice.count * ask.dice.throws == 1)


def _owed_by(draft: Draft, who: Sequence[str]) -> list[DueRoll]:
    return [due for due in draft.state.due if not who or due.who in who]


def _none_due(who: Sequence[str]) -> Refused:
    return Refused(f"No roll is due from {listing(who)}." if who else "No roll is due.")


def _veiled(draft: Draft, name: str) -> bool:
    return (who := draft.state.find(name)) is not None and who.veil is not None


def _leave_due(draft: Draft, due: DueRoll) -> None:
    # The due line asks for a missing stat, but anything else that is wrong is refused now.
    with suppress(MissingStat):
        ask_for(draft, due)
    owe(draft, due)


def _queued(draft: Draft, due: DueRoll) -> DueRoll | None:
    """The due roll that a command names. A plain check names any check of the same stat or skill."""

    def named(queued: DueRoll) -> bool:
        if due.procedure == "damage":
            return queued.kind == "damage" and queued.targets == due.targets
        if queued.who != due.who:
            return False
        if due.procedure == "check" and not due.targets:
            return queued.what == due.what and queued.kind in ("check", "hazard")
        alike = due.targets in ((), queued.targets) and due.dice in ("", queued.dice)
        return queued.procedure == due.procedure and alike

    return next(filter(named, draft.state.due), None)


def _merged(queued: DueRoll | None, due: DueRoll) -> DueRoll:
    if queued is None:
        return due
    return queued.but(
        words=tuple(dict.fromkeys(queued.words + due.words)),
        what=due.what or queued.what,
        skill=due.skill or queued.skill,
        bonus=due.bonus + queued.bonus,
        dice=due.dice or queued.dice,
    )


def _suits(draft: Draft, due: DueRoll, answer: Answer) -> bool:
    try:
        ask = ask_for(draft, due)
    except Refused:
        return answer.how != "word"
    if answer.how == "word":
        return bool(ask.choices)
    return not answer.numbers or (not ask.choices and (ask.moot or ask.dice is None or bool(ask.dice.pools)))


def _make(draft: Draft, due: DueRoll, answer: Answer, queued: DueRoll | None) -> None:
    procedure = procedure_for(draft, due)
    ask = procedure.ask(draft, due)
    if queued:
        draft.emit(RollSettled(due=queued))
    dice = ask.dice
    typed = len(answer.numbers)
    if dice and dice.count == 1 and answer.how == "faces":
        draft.spare = list(answer.numbers[dice.throws :])
        answer = Answer("faces", answer.numbers[: dice.throws])
    outcome: Outcome | None = None
    if ask.choices:
        total = _choose(draft, due, ask, answer)
    elif dice and not dice.pools:
        if not ask.moot and (answer.word or answer.numbers not in ((), (dice.modifier,))):
            raise Refused(f"{ask.title} takes no dice. Type @ to apply it, or skip.")
        total = dice.modifier
    else:
        rolled = _throw(draft, due, ask, answer)
        total, outcome = rolled.total, rolled.outcome
    for cost in ask.costs:
        draft.emit(cost)
    with draft.consequences():
        procedure.follow(draft, due, total, outcome)
    if draft.spare and dice:
        raise Refused(
            f"{', '.join(filter(None, [ask.title, ask.goal]))}: {dice} takes {dice.expected()}; got {typed}."
        )


def _choose(draft: Draft, due: DueRoll, ask: Ask, answer: Answer) -> int:
    if answer.how == "word":
        return ask.choices.index(pick(answer.word, ask.choices, "choice"))
    if answer.numbers:
        raise Refused(f"{ask.title} takes a word: @ and {listing(ask.choices)}.")
    if draft.rng is None:
        raise DiceNeeded(due, ask)
    return draft.rng.randrange(len(ask.choices))


def _throws(draft: Draft, due: DueRoll, ask: Ask, answer: Answer, side: bool) -> list[Throw]:
    dice = ask.dice
    if answer.how == "word":
        raise Refused(f"'{answer.word}' is not a roll. Type the numbers on the dice, like @ 5 2 6.")
    if dice is None:
        if not answer.numbers:
            raise draft.missing(due.who, "damage")
        if not 0 <= (total := sum(answer.numbers)) <= MAX_NUMBER:
            raise Refused(f"{ask.title} is a total from 0 to {MAX_NUMBER}, not {total}.")
        return [Throw(total, str(total))]
    if answer.how == "called":
        return [dice.called(answer.numbers[0])]
    if answer.how == "faces":
        try:
            return dice.read(answer.numbers)
        except Refused as refusal:
            roll = ", ".join(filter(None, [due.who, ask.title, ask.goal]))
            raise Refused(f"{roll}: {refusal}") from None
    if draft.rng is None:
        raise DiceNeeded(due, ask, side)
    return dice.roll(draft.rng)


def _throw(draft: Draft, due: DueRoll, ask: Ask, answer: Answer, side: bool = False) -> Rolled:
    throws = _throws(draft, due, ask, answer, side)
    keep = min if ask.dice and ask.dice.twice < 0 else max
    kept = keep(throws, key=lambda throw: ask.merit(throw.total))
    working = kept.working
    if len(throws) > 1:
        shown = kept.working.rpartition(" ")[2]
        working = f"{throws[0].working} and {throws[1].working}, keeps {shown}"
    outcome = ask.judge(kept.total) if ask.judge else None
    critical: Moment = "critical" if outcome and outcome.startswith("critical") else ""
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
        odds=None if odds is None else round(float(odds), 4),
        by_app=not answer.numbers,
        open=ask.open and "secret" not in due.words,
        side=side,
        moment=ask.moment(kept.total) if ask.moment else critical,
    )
    draft.emit(rolled)
    return rolled


def _ask_plain(draft: Draft, due: DueRoll) -> Ask:
    dice = parse_dice(due.dice)
    return Ask("Roll", dice, merit=lower if dice.percentile else higher, open=True)


_SHARED = {"roll": Procedure(_ask_plain, lambda draft, due, total, outcome: None)}
