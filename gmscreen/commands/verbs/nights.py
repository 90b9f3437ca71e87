"""Verbs for the story across game nights."""

import re
from collections.abc import Callable

from gmscreen.commands.arguments import Details, LooseWords, RestOfLine
from gmscreen.commands.arguments.earlier import TONIGHT, WhichNight
from gmscreen.commands.speech.sayings import Sayings
from gmscreen.commands.verb import Verb, Verbs
from gmscreen.commands.verbs.session import Result, SessionActions
from gmscreen.core.english import LITTLE_WORDS, in_digits, in_every_form
from gmscreen.core.events import Narrated
from gmscreen.core.names import as_name, matches
from gmscreen.core.refusal import Refused
from gmscreen.play import nights, places
from gmscreen.play.game import Draft

VERBS = Verbs("Session")
SESSION_VERBS = Verbs("Session", acts_on="session")

_WHAT_NIGHT_DOES = in_every_form("fall come pass descend end begin set settle draw close go wear drag is has")
_ONLY_FOR_SOMEONE = re.compile(r"(?i)(?P<message>\S+ only: .+)")
_TO_SOMEONE = re.compile(r"(?:(?i:privately|secretly|quietly|only|just) to|to|To(?= \S+:)) (?P<message>.+)")


def _starts_with_a_pc(draft: Draft, text: str) -> bool:
    crew = [who.name for who in draft.state.combatants if who.side == "pc"]
    first = text.split()[0].rstrip(":,")
    return first.lower() not in LITTLE_WORDS and bool(matches(first, crew))


def night_verb(what_comes_back: str, renew: Callable[[Draft], None]) -> Verb:
    """The verb that starts a night, for a game that `renews` something each night."""
    verbs = Verbs("Session")

    @verbs.add(
        "night",
        RestOfLine("TITLE", optional=True),
        help=f"Start the next game night, with a title that the players see{what_comes_back}",
        example="night The Long Dark",
        quotes_anything=True,
        sayings=Sayings(
            shapes=(
                "new|next|start night|session",
                "start|begin next night|session",
                "new|next|start night|session called|titled|: REST",
            ),
            by_name=False,
            idle="game new",
            is_common_in_story=True,
            examples=("new session",),
        ),
    )
    def night(draft: Draft, title: str) -> None:
        if title.partition(" ")[0].rstrip(",.;:") in _WHAT_NIGHT_DOES:
            raise Refused(
                "That would start the next game night. For story, start with say. A title takes a capital."
            )
        number, _, rest = title.replace(":", " ", 1).partition(" ")
        if in_digits(number.lower()) == str(nights.number_of_tonight(draft.state, draft.past()) + 1):
            # In "night two", that is the number that it gets anyway.
            title = rest.strip(" -–—") if not rest[:1].isalpha() else title
        nights.start_the_next(draft, as_name(title) if title else "")
        renew(draft)

    return verbs["night"]


NIGHT = night_verb("", lambda draft: None)


@VERBS.add(
    "say",
    RestOfLine("TEXT", hashes=True),
    help="A line of story, which the players see and the recap keeps",
    example="say The lights go out, deck by deck.",
    quotes_anything=True,
    sayings=Sayings(
        shapes=("(narrate|announce) REST",),
        by_name=False,
        is_common_in_story=True,
        examples=("narrate The hull groans",),
    ),
)
def say(draft: Draft, text: str) -> None:
    found = _TO_SOMEONE.fullmatch(text) or _ONLY_FOR_SOMEONE.fullmatch(text)
    if found and _starts_with_a_pc(draft, found["message"]):
        # It is not for the whole table.
        draft.perform(draft, f"tell {found['message']}")
        return
    ticking = re.search(r"(?i)(?:,|;| and| then) tick (?:the )?([a-z' -]+?)(?: [0-9])?$", text)
    if ticking and matches(ticking[1], [clock.name for clock in draft.state.clocks]):
        raise Refused("The players would get all of that as story. Give the tick a line of its own.")
    draft.emit(Narrated(text=text, near=places.witness_in(draft.state, _where_it_happens(draft, text))))


def _where_it_happens(draft: Draft, story: str) -> str:
    """Story that starts with someone's name is where they are, if any of the crew is too."""
    for who in draft.state.combatants:
        name = who.shown_name
        starts_with_them = story.startswith((f"{name} ", f"{name.split()[-1]} "))
        if who.is_known and starts_with_them and places.has_crew(draft.state, who.place):
            return who.place
    return places.scene(draft)


@SESSION_VERBS.add(
    "recap",
    WhichNight("NIGHT", optional=True, low=1, dice=False),
    Details("full gm", known=lambda cursor: [{"word": ("full", "gm")}], bonus=False),
    help="Write tonight's story to a file, fit to post. full adds every roll, and gm your secrets",
    example="recap",
    runs_when_picked=True,
    sayings=Sayings(
        shapes=(
            "export|write|make|save recap",
            "write up night|session",
            "end|finish|close|wrap [of] session|night",
            "that is it|all tonight",
            "call it night",
        ),
        idle="tonight night session up",
        by_name=False,
        examples=("write the recap",),
    ),
)
def recap(session: SessionActions[Result], night: int | None, details: LooseWords) -> Result:
    return session.recap(night or TONIGHT, is_full="full" in details.words, is_the_gms="gm" in details.words)


@SESSION_VERBS.add(
    "previously",
    help="Where everyone is and how they stand, with the running clocks and open threads",
    example="previously",
    runs_when_picked=True,
    sayings=Sayings(
        shapes=(
            "where were we [question]",
            "who is where [question]",
            "~ threads",
            "what happened last time|week|session [question]",
            "where is everyone|everybody|party|crew [question]",
        ),
        by_name=False,
        examples=("where were we?",),
    ),
)
def previously(session: SessionActions[Result]) -> Result:
    return session.previously()
