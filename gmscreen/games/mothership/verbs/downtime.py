"""Verbs for what the crew does between dangers: sleep, treatments and shore leave."""

from collections.abc import Sequence

from gmscreen.commands.arguments import (
    Choice,
    Cursor,
    Details,
    DiceThrown,
    LooseWords,
    Number,
    People,
    Readings,
    Vocabulary,
    Who,
)
from gmscreen.commands.arguments.lengths import LengthOrUntil
from gmscreen.commands.speech.holes import Heard, one_of
from gmscreen.commands.speech.sayings import Hole, Sayings
from gmscreen.commands.verb import Verbs
from gmscreen.commands.verbs.groups import on_their_feet
from gmscreen.core.events import ClockRemoved, RollSettled
from gmscreen.core.refusal import Refused
from gmscreen.core.wording import listing
from gmscreen.games.mothership import downtime, effects, treatments
from gmscreen.games.mothership.hazards.radiation import LETHAL_DOSE
from gmscreen.games.mothership.pack import SAVES, STATS, rules
from gmscreen.games.mothership.terms import Roll
from gmscreen.games.mothership.verbs.shared import SECTION, options
from gmscreen.play import conditions
from gmscreen.play.due_line import answerable, nothing_due, with_words
from gmscreen.play.game import Draft
from gmscreen.play.pack import lacking
from gmscreen.play.rolls import call_for
from gmscreen.play.throwing import Answer

VERBS = Verbs(SECTION)

_TREATED = (effects.BLEEDING.lower(), "dying", LETHAL_DOSE.lower())
_AROUND_A_PORT = ("class", "port")


def _the_crew(cursor: Cursor) -> Heard:
    if cursor.words[0].bare in ("they", "we"):
        yield "pcs", 1


def _make_the_saves(draft: Draft, roll: Roll, who: People, details: LooseWords, answer: Answer) -> None:
    """A rest that has run its course has left its saves due. They are made now, as any that a line calls for."""
    owed = [due for name in who.names for due in draft.state.due if (due.who, due.procedure) == (name, roll)]
    if answer.numbers and not owed:
        why = "time would stop before the rest is over" if draft.state.time_left else "no save is needed"
        raise Refused(f"Leave the dice out: {why}.")
    is_only_called_for = answer.how == "later" or (answer.how == "unsaid" and who.group)
    if not is_only_called_for:
        saves = [with_words(draft.game, due, details.words) for due in owed]
        call_for(draft, saves, answer)


@VERBS.add(
    "sleep",
    Who(),
    LengthOrUntil("LENGTH", optional=True),
    options("now adv|dis", ("now", "adv", "dis")),
    DiceThrown(bare=False),
    help="Six hours pass, or none with now. Once a day, a Body Save then restores all Health",
    example="sleep pcs",
    moves_time=True,
    sayings=Sayings(
        shapes=(
            "WHO sleep",
            "THEY sleep",
            "WHO go sleep|bed",
            "WHO (turn in|bed down)",
            "WHO heal [up] overnight",
            "WHO body save heal [up] overnight → now",
        ),
        holes={"THEY": Hole(_the_crew, fills="WHO")},
        idle="get some night to good make try",
        by_name=False,
        is_common_in_story=True,
        examples=("the crew sleeps",),
    ),
)
def sleep(draft: Draft, who: People, seconds: int | None, details: LooseWords, answer: Answer) -> None:
    downtime.sleep(draft, who.names, seconds, passes_time="now" not in details.words)
    _make_the_saves(draft, Roll.SLEEP, who, details, answer)


class _Port(Choice):
    """A class of port: c, class C, or C-class port."""

    def read(self, cursor: Cursor) -> Readings:
        if not self.names(cursor):
            raise lacking("ports")
        words = [word.bare.removesuffix("-class") for word in cursor.words]
        for length in (3, 2, 1):
            named = [word for word in words[:length] if word not in _AROUND_A_PORT]
            if length <= len(words) and len(named) == 1 and named[0] in self.names(cursor):
                yield named[0], length
        yield from super().read(cursor)


@VERBS.add(
    "shore",
    Who(),
    _Port("PORT", names=lambda cursor: list(rules(cursor.draft).ports), what="class of port"),
    options("free now adv|dis", ("free", "now", "adv", "dis")),
    DiceThrown(),
    help="Shore leave at a port of class C, B, A, S or X. It is paid for, its days pass, and a Sanity Save relieves Stress",
    example="shore okoro c free",
    moves_time=True,
    sayings=Sayings(
        shapes=("shore leave PORT", "WHO (go ashore|take leave) PORT"),
        idle="take go on leave",
        by_name=False,
        examples=("the crew takes shore leave at a class C port",),
    ),
)
def shore(draft: Draft, who: People, port: str, details: LooseWords, answer: Answer) -> None:
    who = on_their_feet(draft, who)
    downtime.go_ashore(
        draft, who.names, port, is_free="free" in details.words, passes_time="now" not in details.words
    )
    _make_the_saves(draft, Roll.SHORE, who, details, answer)


def _a_save_that_points_could_go_on(cursor: Cursor) -> Heard:
    has_points = any(
        due.procedure == Roll.CONVERT and due.who in cursor.who for due in cursor.draft.state.due
    )
    if has_points and cursor.words[0].bare in SAVES:
        yield cursor.words[0].bare, 1


@VERBS.add(
    "convert",
    Who(owing=Roll.CONVERT, many=False),
    Choice("SAVE", names=lambda cursor: SAVES, what="save"),
    Number("N", low=1, dice=False),
    help="Put some of the points from shore leave on one save, and leave the rest due",
    example="convert vance fear 1",
    sayings=Sayings(
        shapes=(
            "WHO put N [point] in|into|on SAVE",
            "[WHO] N OWED",
            "[WHO] +N OWED",
            "WHO add N [point] to OWED",
        ),
        holes={"OWED": Hole(_a_save_that_points_could_go_on, fills="SAVE", is_a_cue=True)},
        by_name=False,
        is_common_in_story=True,
        examples=("Vance puts 2 in Fear",),
    ),
)
def convert(draft: Draft, who: People, save: str, points: int) -> None:
    due = next(
        (due for due in answerable(draft) if (due.who, due.procedure) == (who.names[0], Roll.CONVERT)), None
    )
    if due is None:
        raise nothing_due(draft, f"{who.names[0]} has no points from shore leave to put on a save.")
    draft.emit(RollSettled(due=due))
    with draft.following(due):
        downtime.convert(draft, due, save, points)


def _words_for_a_treatment(cursor: Cursor) -> Sequence[Vocabulary]:
    treatments = rules(cursor.draft).treatments
    return [
        {
            "treatment": [said for name, one in treatments.items() for said in (name, *one.said)],
            "word": ("free", "now"),
        },
        {"aim": (*STATS, *SAVES, "wounds", "min stress", "minimum stress")},
        {"aim": [condition.name for name in cursor.who for condition in cursor.draft[name].conditions]},
    ]


@VERBS.add(
    "treat",
    Who(),
    Details("TREATMENT STAT free now", known=_words_for_a_treatment, bonus=False),
    DiceThrown(bare=False),
    help="Stop Bleeding and any countdown to death. Or buy a treatment, such as medpod, whose time passes",
    example="treat ilse",
    sayings=Sayings(
        done_to="treat stabilize stabilise bandage",
        shapes=(
            "[BY] first aid WHO",
            "BY give WHO first aid",
            "BY give first aid to WHO",
            "WHO get|buy|undergo|use|see|enter|visit|book TREATMENT",
            "WHO is|get treated [by] TREATMENT",
        ),
        holes={
            "TREATMENT": one_of(
                lambda cursor: _words_for_a_treatment(cursor)[0]["treatment"], "DETAIL", is_a_cue=True
            )
        },
        idle="bleeding wound do injection treatment session",
        examples=("Okoro stabilizes Ilse",),
    ),
)
def treat(draft: Draft, who: People, details: LooseWords, answer: Answer) -> None:
    said = details.one("treatment")
    if not said:
        if answer.numbers:
            raise Refused("First aid takes no dice. For Health, use heal.")
        _give_first_aid(draft, who)
        return
    name = next(name for name, one in rules(draft).treatments.items() if said in (name, *one.said))
    aim = "min_stress" if details.one("aim").endswith(" stress") else details.one("aim")
    draft.spare_dice = list(answer.numbers)
    treatments.undergo(
        draft, who.names, name, aim, is_free="free" in details.words, passes_time="now" not in details.words
    )
    if draft.spare_dice:
        raise Refused(f"That is more numbers than {name} has dice.")


def _give_first_aid(draft: Draft, who: People) -> None:
    conditions.end_where(
        draft, lambda condition: condition.name.lower() in _TREATED, ran_out=False, among=who.names
    )
    for clock in draft.state.clocks:
        if clock.owner in who.names:
            draft.emit(ClockRemoved(name=clock.name))
    if not draft.events:
        treatments = listing(rules(draft).treatments)
        advice = (
            f"For Health, use heal, or name a treatment: {treatments}"
            if treatments
            else "For Health, use heal"
        )
        raise Refused(f"{listing(who.names, 'and')} has no Bleeding and no countdown. {advice}.")
