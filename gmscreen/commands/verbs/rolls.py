"""Verbs for rolls that belong to no one game, and the parts that each game's own rolling verbs share."""

import re
from contextlib import suppress
from itertools import cycle
from typing import get_args

from gmscreen.commands.arguments import Choice, Cursor, Details, DiceThrown, LooseWords, People, Who
from gmscreen.commands.arguments.thrown import ROLL_OPTIONS, LabelledDice, Throws
from gmscreen.commands.speech.holes import SHARED_HOLES, Heard, carried_weapon, one_of, weapon_verb
from gmscreen.commands.speech.sayings import Hole, Sayings
from gmscreen.commands.verb import Verbs
from gmscreen.core.dice import Dice, parse_dice
from gmscreen.core.due_roll import DueRoll, RollKind
from gmscreen.core.english import forms_of
from gmscreen.core.refusal import Refused
from gmscreen.core.state import Outcome
from gmscreen.play import answering, nearby, rolls
from gmscreen.play.answering import Among
from gmscreen.play.damage import damage_to
from gmscreen.play.due_line import SharedProcedure, answerable, ask_for, with_words
from gmscreen.play.game import Draft
from gmscreen.play.overrule import overrule
from gmscreen.play.tables import table_roll
from gmscreen.play.throwing import HIT_OR_MISS, OUTCOMES_AS_SAID, PASS_OR_FAIL, Answer, make_roll

VERBS = Verbs("Rolls")

_OUTCOMES: dict[str, Outcome] = {
    **{outcome: outcome for outcome in get_args(Outcome)},
    "crit": "critical success",
    "fumble": "critical failure",
    "pass": "success",
}


def refuse_dice_for_several_attacks(who: People, answer: Answer) -> None:
    if who.group and answer.numbers:
        raise Refused("Several attacks fall due one by one. Leave out the dice, then answer each.")


# How each game's `hit` and `heal` are said.
HIT_SAYINGS = Sayings(
    done_to="hit damage dmg hurt harm",
    shapes=(
        "[WHO] take|suffer|receive AMOUNT",
        "~ WHO get|eat AMOUNT damage|dmg",
        "[WHO] -AMOUNT",
        "WHO AMOUNT damage|dmg",
        "AMOUNT damage|dmg WHO",
        "AMOUNT to WHO",
        "[BY] deal|do|inflict|apply AMOUNT to WHO",
        "SOURCE deal|do|inflict AMOUNT to WHO",
        "SOURCE hit|hurt|burn|scorch|spray|splash|blast|shock|crush|catch WHO for AMOUNT",
        "BY hit WHO for AMOUNT",
        "BY hit WHO AMOUNT damage|dmg",
        # With dice, "shoots Vance for 2d10" could be an attack that is yet to hit.
        "BY STRIKES WHO (for FIGURE|FIGURE damage|FIGURE dmg) → FIGURE",
    ),
    holes={"STRIKES": weapon_verb(), "SOURCE": SHARED_HOLES["NAME"]._replace(fills="")},
    idle="damage dmg another from cold frost acid electric electrical falling impact crushing",
    examples=("Vance takes 5", "-5", "12 damage to Stalker", "Okoro hits Stalker for 12"),
)


def _a_charge_that_is_no_price(cursor: Cursor) -> Heard:
    """With no fight on, one who is no enemy and "charges everyone 50" wants to be paid."""
    draft = cursor.draft
    is_peaceful = not draft.state.fight and all(draft[name].side in ("npc", "ally") for name in cursor.who)
    if cursor.words[0].bare in forms_of("charge") and not (
        is_peaceful and cursor.words[-1].digits.isdecimal()
    ):
        yield "", 1


def attack_sayings(always_at_hand: tuple[str, ...] = ()) -> Sayings:
    """How each game's `attack` is said. The pack gives the verbs that go with its weapons."""
    return Sayings(
        words="atk att strike",
        shapes=(
            "[WHO] STRIKES [TARGET] → STRIKES",
            # With no dice or weapon, "hits" could as well say that the attack has already succeeded.
            "WHO hit|crit TARGET FACES",
            "WHO (hit back|pick off) TARGET",
            "WHO hit TARGET WEAPON → WEAPON",
            "? WHO hit TARGET",
            "WHO (swing|jump|pounce|ambush|go for|lunge|rush|target|lash out|gang up) TARGET",
            "WHO CHARGES TARGET",
            "WHO open up TARGET",
            "WHO (unload|lay into|tear into|let loose|let rip) TARGET",
            "WHO >|->|--> TARGET",
            "WHO turn WEAPON TARGET → WEAPON",
            "WHO WEAPON TARGET → WEAPON",
            "TARGET is|get attack|shoot|charge|target by WHO",
            "? WHO TARGET FACES",
        ),
        holes={
            "STRIKES": weapon_verb(always_at_hand),
            "WEAPON": Hole(carried_weapon),
            "CHARGES": Hole(_a_charge_that_is_no_price, is_a_cue=True),
        },
        never_before_a_name="to",
        idle="aim draw open take return roll get make try again against back vs",
    )


COVER_SAYINGS = Sayings(
    shapes=(
        "WHO (leave|break|lose|drop|exit|no|not|no longer|out of) cover → none",
        "remove|clear|no cover → none",
        "uncover → none",
        "WHO is (exposed|in open) → none",
        "[BY] drag|pull|push|shove WHO in|into|behind cover",
        "WHO cover is (gone|destroyed|blown|blown apart|blown away) → none",
    ),
    idle="""wait take get go duck dive move run find seek hide crouch is has in into behind give put come step from should
        actually flip crawl scramble hunker down""",
)


def at_once_if_plain(amount: Dice, answer: Answer) -> Answer:
    """The answer for an amount. A plain number has nothing to wait for, so it applies unless the GM says otherwise."""
    if not amount.pools and answer.how == "unsaid":
        return Answer("app")
    return answer


def hit(draft: Draft, who: People, amount: Dice, details: LooseWords, answer: Answer) -> None:
    """What each game's `hit` runs: one roll, applied to each of those named."""
    if not amount.pools and amount.modifier < 0:
        raise Refused("Damage cannot be negative. Use heal to give Health back.")
    damage = damage_to(who.names[0], str(amount)).but(targets=who.names)
    rolls.call_for(draft, [with_words(draft.game, damage, details.words)], at_once_if_plain(amount, answer))


@VERBS.add(
    "roll",
    LabelledDice("DICE|TABLE [LABEL]"),
    Details("adv|dis|open", known=lambda cursor: [{"word": ROLL_OPTIONS}], bonus=False),
    DiceThrown(bare=False),
    short="r",
    help="Any dice: 2d10+3, 3D, 3d6kh2, d%, d66, 1d10x10, 2d10 [+]; or a table, for WHO. The players see it if it is open",
    example="roll 2d10+3",
    sayings=Sayings(
        words="throw",
        shapes=(
            "~ DICE",
            "BY roll [on] NAMED [table] → NAMED for BY",
            "roll [on] NAMED [table] i (get|roll) N → NAMED @ N",
            "roll on NAMED [table] N → NAMED @ N",
        ),
        holes={"NAMED": one_of(lambda cursor: [table.name for table in cursor.draft.state.tables])},
        idle="me give i",
        near="table dice random",
        named_after_another=True,
        examples=("2d10", "roll 1d10+2 falling crates", "roll 1d10 2d6"),
    ),
)
def roll(draft: Draft, wanted: Throws, details: LooseWords, answer: Answer) -> None:
    if wanted.table:
        on_table = table_roll(wanted.table, wanted.who).but(secret="open" not in details.words)
        # A clock's table does not wait for the GM's dice.
        answer = Answer("app") if answer.how == "unsaid" else answer
        on_table = with_words(draft.game, on_table, details.words)
        is_due = any(due.kind == RollKind.TABLE and due.cause == wanted.table for due in draft.state.due)
        rolls.call_for(draft, [on_table], answer, settles=is_due and not draft.is_unattended)
        return
    is_bare = len(wanted.dice) == 1 and not (wanted.label or details.words) and answer.how != "later"
    if is_bare and (damage := _damage_that_lacks_dice(draft)):
        make_roll(
            draft, damage.but(dice=str(wanted.dice[0])), Answer("app") if answer.how == "unsaid" else answer
        )
        return
    plain = DueRoll(who="", kind=RollKind.PLAIN, procedure=SharedProcedure.PLAIN, cause=wanted.label)
    due = with_words(draft.game, plain.but(secret="open" not in details.words), details.words)
    rolls.call_for(draft, [due.but(dice=str(dice.tilted(due.typed_tilt))) for dice in wanted.dice], answer)


def _damage_that_lacks_dice(draft: Draft) -> DueRoll | None:
    """Dice that are typed while the due line asks for such damage are that damage."""
    first = next(iter(answerable(draft)), None)
    is_asked_for = first and first.kind == RollKind.DAMAGE and not first.dice and not draft.is_unattended
    return first if is_asked_for else None


def _rolls_owed(cursor: Cursor) -> list[str]:
    """What the due rolls of those named are called."""
    owed = [due for due in cursor.draft.state.due if not cursor.who or due.who in cursor.who]
    return [name for due in owed for name in answering.names_of(due)]


def _a_table_roll_that_is_owed(cursor: Cursor) -> Heard:
    """With one due, "his wound is a 3" is that roll. "His fear is 30" is still his sheet."""
    word = cursor.words[0].bare
    if word in _rolls_owed(cursor) and word not in cursor.draft.game.checks:
        yield word, 1


def _dice_of_the_first_due_roll(cursor: Cursor) -> Heard:
    with suppress(Refused):
        for due in cursor.draft.state.due[:1]:
            if str(ask_for(cursor.draft, due).dice) == str(parse_dice(cursor.words[0].text)):
                yield "", 1


def _the_most_damage(cursor: Cursor) -> Heard:
    for due in cursor.draft.state.due[:1]:
        if due.kind == RollKind.DAMAGE and cursor.words[0].bare in ("damage", "dmg"):
            with suppress(Refused):
                if dice := ask_for(cursor.draft, due).dice:
                    yield str(dice.span()[1] + dice.modifier), 1


def _damage_with_its_bonus_added(cursor: Cursor) -> Heard:
    """Of 2d6+1, "7 damage" is 7, where a bare 7 is what the dice show."""
    owed = [
        due
        for due in cursor.draft.state.due
        if due.kind == RollKind.DAMAGE and (not cursor.who or due.who in cursor.who)
    ]
    with suppress(Refused):
        dice = ask_for(cursor.draft, owed[0]).dice if owed else None
        if dice and dice.pools and dice.modifier and cursor.words[0].digits.isdecimal():
            yield cursor.words[0].digits, 1


def _tilt_of_a_due_roll(cursor: Cursor) -> Heard:
    word = cursor.words[0].bare
    is_owed = any(due.who in cursor.who for due in cursor.draft.state.due)
    has_dice = any(map(str.isdecimal, cursor.line[cursor.words[0].end :]))
    if (
        is_owed
        and word in ("advantage", "disadvantage")
        and not has_dice
        and "next" not in cursor.line.lower()
    ):
        yield word[:3], 1
    elif (
        is_owed and not has_dice and re.fullmatch("[+-][0-9]+", cursor.words[0].raw) and not cursor.words[1:]
    ):
        yield cursor.words[0].raw, 1


def _choices_due(cursor: Cursor) -> list[str]:
    choices = [due for due in cursor.draft.state.due if due.kind == RollKind.CHOICE]
    return [choice for due in choices for choice in ask_for(cursor.draft, due).choices]


def _outcome_of_a_due_roll(cursor: Cursor) -> Heard:
    """With no roll due, "success" is offered as an overrule."""
    word = cursor.words[0].bare
    due = cursor.draft.state.due
    is_of_an_attack = word in HIT_OR_MISS and any(one.procedure == "attack" for one in due)
    if (due and word in PASS_OR_FAIL) or (is_of_an_attack and not cursor.words[1:]):
        yield word, 1


def _every_roll(cursor: Cursor) -> Heard:
    if cursor.words[0].bare in ("rolls", "saves", "checks", "tests", "everything", "others"):
        yield "all", 1


_WHICH_ROLL = Choice(
    "ROLL",
    optional=True,
    names=_rolls_owed,
    what="due roll",
    synonyms={"dmg": "damage", "init": "initiative"},
)
_OF_A_ROLL = (
    "this he she they it him them that is was i you me roll get dice die save check test table result by"
)


@VERBS.add(
    "answer",
    Who(anyone=True),
    _WHICH_ROLL,
    Details("adv|dis…", known=lambda cursor: [{"word": cursor.draft.game.roll_words}]),
    DiceThrown(),
    help="Answer a due roll. The verb can be left out: 34, vance 34, @ for the app's dice, @ all",
    example="answer @",
    sayings=Sayings(
        shapes=(
            "FACES",
            "@ all → @ all",
            "THEIRDICE [come to] FACES",
            "FACES THEIRDICE",
            "THEIRDICE",
            "WHO is ROLL save|check|test|roll is FACES",
            "WHO is OWED is FACES",
            "@ PICK → @ PICK",
            "PICK → @ PICK",
            "~ [WHO] OUTCOME → @ OUTCOME",
            "~ DETAIL",
            "DETAIL it|that → ?",
            "(make it|make that|it should be|that should be) DETAIL ROLL → ?",
            "WHO at|with|has|get TILTED → TILTED ?",
            "yes|ok|okay|yep|sure|auto",
            "roll ROLL",
            "roll WHO 's ROLL",
            "~ roll",
            "roll (them|it) all → @ all",
            "roll those|these|them → @ all",
            "roll|do all|everything|others → @ all",
            "WHO deal|do|inflict|hits FACES",
            "[WHO] deal|do|inflict FINAL [damage|dmg] → @ =FINAL",
            "[WHO] FINAL damage|dmg [total] → damage @ =FINAL",
            "[WHO] hits for FACES → damage",
            "come to FACES",
            "max|maximum|full HIGHEST → @ =HIGHEST",
        ),
        holes={
            "THEIRDICE": Hole(_dice_of_the_first_due_roll, is_a_cue=True),
            "TILTED": Hole(_tilt_of_a_due_roll),
            "FINAL": Hole(_damage_with_its_bonus_added, is_a_cue=True),
            "OWED": Hole(_a_table_roll_that_is_owed, fills="ROLL", is_a_cue=True),
            "HIGHEST": Hole(_the_most_damage),
            "PICK": one_of(_choices_due),
            "OUTCOME": Hole(_outcome_of_a_due_roll),
        },
        idle=f"{_OF_A_ROLL} has make app auto can come up deal do only bonus go ahead",
        settles_a_due_roll=True,
        examples=("34", "Vance rolls 34", "Vance 12, Ilse 67", "14 damage", "roll it"),
    ),
)
def answer_due(draft: Draft, who: People, which: str | None, details: LooseWords, answer: Answer) -> None:
    if answer.how == "unsaid" and not (who.names or which or details.words) and nearby.is_asked(draft):
        nearby.answer(draft, draft.state.names)
    elif answer.word.lower() == "all" or (who.group and answer.how in ("app", "unsaid")):
        answering.answer_all(draft, Among(who.names, which))
    elif answer.how == "later" and (details.words or details.bonus):
        owing = [
            Among((name,), which) for name in who.names if any(due.who == name for due in draft.state.due)
        ]
        for among in owing or [Among(who.names, which)]:
            answering.amend(draft, among, details.words, details.bonus)
    elif answer.how == "later":
        raise Refused("That roll is due already. Give its dice, or @ to have the app roll it.")
    elif len(who.names) > 1 and answer.word.lower() in OUTCOMES_AS_SAID:
        for name in who.names:
            if name not in who.swept_in or any(due.who == name for due in draft.state.due):
                answering.answer_due(draft, answer, Among((name,), which), details.words, details.bonus)
    elif len(who.names) > 1 and not who.swept_in and len(answer.numbers) in (1, len(who.names)):
        # "Vance and Ilse both rolled 45", or one number each.
        for name, number in zip(who.names, cycle(answer.numbers)):
            theirs = Answer(answer.how, (number,))
            answering.answer_due(draft, theirs, Among((name,), which), details.words, details.bonus)
    else:
        answering.answer_due(draft, answer, Among(who.names, which), details.words, details.bonus)


@VERBS.add(
    "skip",
    Who(anyone=True),
    _WHICH_ROLL,
    help="Waive the first due roll, or one's first; skip all waives every one",
    example="skip all",
    sayings=Sayings(
        words="waive cancel dismiss nope no nobody",
        shapes=(
            "WHO [do] not [need|have] roll",
            "(skip|cancel|waive|forget|clear|never mind|no) EVERY",
            "never mind ROLL",
            "forget|ignore|drop ROLL",
            "no damage",
            "do not bother",
            "no need",
            "cancel|forget attack",
            "no ROLL",
        ),
        holes={"EVERY": Hole(_every_roll, fills="WHO", is_a_cue=True)},
        idle=f"{_OF_A_ROLL} need due never mind",
        examples=("no", "no all"),
    ),
)
def skip(draft: Draft, who: People, which: str | None) -> None:
    living = [combatant.name for combatant in draft.state.combatants if combatant.status != "dead"]
    if who.group and all(name in who.names for name in living):
        # Naming everyone also waives the rolls that are nobody's.
        answering.skip(draft, Among((), which), every=True)
    elif not (who.names or which) and nearby.is_asked(draft):
        nearby.answer(draft, ())
    elif who.names == (draft.state.active,) and not draft.state.due:
        raise Refused(f"No roll is due from {draft.state.active}. To skip their turn, type next.")
    else:
        answering.skip(draft, Among(who.names, which), every=who.group)


@VERBS.add(
    "overrule",
    Who(many=False, anyone=True),
    Choice("OUTCOME", names=lambda cursor: _OUTCOMES, what="outcome", synonyms=OUTCOMES_AS_SAID),
    short="o",
    help="Replace the outcome of the last roll, or of one's last, and its consequences with it",
    example="overrule success",
    sayings=Sayings(
        words="override",
        shapes=(
            "actually OUTCOME",
            "(make|call|count) (it|that) OUTCOME",
            "that is OUTCOME",
            "that|it [should] count OUTCOME",
            "give him|her|them OUTCOME",
            "? OUTCOME",
            "wait|oops that is OUTCOME",
        ),
        idle="that is it as roll no he she they actually",
        examples=("actually that was a success",),
    ),
)
def overrule_last(draft: Draft, who: People, outcome: str) -> None:
    overrule(draft, _OUTCOMES[outcome], who.names[0] if who.names else "")
