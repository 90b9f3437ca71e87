"""Verbs for the players' phones."""

import re
from contextlib import suppress
from dataclasses import replace

from gmscreen.commands.arguments import Cursor, People, RestOfLine, Who
from gmscreen.commands.arguments.base import NearMiss, Readings
from gmscreen.commands.speech.holes import Heard
from gmscreen.commands.speech.sayings import Hole, Sayings
from gmscreen.commands.tokens import Word
from gmscreen.commands.verb import Verbs
from gmscreen.commands.verbs.screen import ScreenActions
from gmscreen.commands.verbs.session import Result, SessionActions
from gmscreen.core.events import Confided, Narrated
from gmscreen.core.names import matches
from gmscreen.core.refusal import Refused
from gmscreen.play.game import Draft
from gmscreen.play.roster import group

_MOST_WORDS_OF_NAMES = 16
_SAID_OF_SOMEONE = {
    "is",
    "was",
    "has",
    "had",
    "will",
    "can",
    "did",
    "does",
    "just",
    "looks",
    "seems",
    "knows",
}

_SECTION = "Phones"
SCREEN_VERBS = Verbs(_SECTION, acts_on="screen")
VERBS = Verbs(_SECTION)
SESSION_VERBS = Verbs(_SECTION, acts_on="session")


def _off(cursor: Cursor) -> Heard:
    if cursor.words[0].bare in ("off", "stop", "disable", "disconnect"):
        yield "off", 1


@SCREEN_VERBS.add(
    "phones",
    RestOfLine("ADDRESS", optional=True),
    help="Serve the players' page on the local network, and show its QR code. off stops it, and new makes a new address",
    example="phones",
    runs_when_picked=True,
    sayings=Sayings(
        shapes=(
            "start|enable|connect|show phones",
            "turn on phones",
            "turn phones on",
            "[show] qr [code]",
            "OFF phones",
            "turn OFF phones",
            "turn phones OFF",
        ),
        by_name=False,
        holes={"OFF": Hole(_off, fills="ADDRESS", is_a_cue=True)},
        near="mobile web tv",
        examples=("show the qr code", "turn off the phones"),
    ),
)
async def phones(screen: ScreenActions, words: str) -> None:
    await screen.switch_phones(words)


def players_of(draft: Draft, who: People) -> tuple[str, ...]:
    """The PCs among those named. Anyone else has no player to be told."""
    names = tuple(name for name in who.names if draft[name].side == "pc")
    if not names or (len(names) < len(who.names) and not who.group):
        raise Refused("Only a PC has a player to tell.")
    return names


def is_the_whole_crew(draft: Draft, who: People) -> bool:
    crew = [name for name in group(draft, "pcs") if draft[name].status != "dead"]
    return who.group and set(crew) <= set(who.names)


class _Addressees(Who):
    """A colon may end the names."""

    def read(self, cursor: Cursor) -> Readings:
        for count, word in enumerate(cursor.words[:_MOST_WORDS_OF_NAMES], 1):
            if word.raw.endswith(":") and word.raw != ":":
                names = [*cursor.words[: count - 1], Word(word.raw.removesuffix(":"), word.start)]
                with suppress(Refused):
                    yield from (one for one in super().read(replace(cursor, words=names)) if one[1] == count)
                break
        for people, count in super().read(cursor):
            following = [word.bare for word in cursor.words[count : count + 1]]
            if (
                isinstance(people, People)
                and count > 1
                and people.names[1:]
                and set(following) & _SAID_OF_SOMEONE
            ):
                # In "tell Lark, Yusuf is lying", Yusuf must not get it.
                raise NearMiss(
                    f"Is that for {people.names[-1]}, or about them? Put a colon after whom it is for."
                )
            yield people, count


@VERBS.add(
    "tell",
    _Addressees(optional=False),
    RestOfLine("TEXT", hashes=True),
    help="A private message, which reaches only those players' phones",
    example="tell vance Your reflection blinked first.",
    quotes_anything=True,
    sayings=Sayings(
        shapes=(
            "whisper|message|dm|text [to] WHO REST",
            "tell only|just WHO REST",
        ),
        by_name=False,
        is_common_in_story=True,
        near="secret private",
        examples=("whisper to Vance Run",),
    ),
)
def tell(draft: Draft, who: People, text: str) -> None:
    second = re.search(r"(?i)(?:,|;| and| then) tell (\S+?):? ", text)
    if second and any(draft[name].side == "pc" for name in matches(second[1], draft.state.names)):
        raise Refused("All of that would go to the first. Give each message a line of its own.")
    text = re.sub(
        r"(?i)^(?:privately|secretly|quietly|in private|in secret|alone|only)(?:[:,] ?| that )(?=\S)",
        "",
        text,
    )
    text = re.sub(
        r"^(?:(?:privately|secretly|in private|in secret) (?=\S)|that (?=(?:the|an?|s?he|they|you|there|his|her|[A-Z]\S+) ))",
        "",
        text,
    )
    if is_the_whole_crew(draft, who):
        draft.emit(Narrated(text=text))
    else:
        draft.emit(Confided(to=players_of(draft, who), text=text))


@SESSION_VERBS.add(
    "unseat",
    Who(optional=False),
    help="Free a seat, so that another phone can take it",
    example="unseat vance",
    sayings=Sayings(shapes=("free WHO 's seat",), by_name=False, examples=("free Vance's seat",)),
)
def unseat(session: SessionActions[Result], who: People) -> Result:
    return session.unseat(who.names)
