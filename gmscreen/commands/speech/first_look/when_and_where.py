"""Lines that say when or where a deed is done, which the deed's own verb would pass over."""

import re

from gmscreen.commands.speech import patterns
from gmscreen.commands.speech.sentence import Sentence
from gmscreen.core.events import TimePassed
from gmscreen.core.names import typed
from gmscreen.core.time_of_day import DAY
from gmscreen.play import places

_A_LATER_TIME = re.compile(
    r"(?i)(?:(?:the )?(?:next|following) (?P<next>morning|day)|(?:in the|come|(?:they )?wait until) (?:the )?morning"
    r"|(?:at|come|(?:they )?wait until) (?P<dawn>dawn|first light))(?: comes)?(?:[,:]? (?P<deed>\S+ .+))?"
)
_A_LENGTH = r"(?:half an|an?|[0-9]+|two|three|five|ten|twenty) (?:minute|hour|day)s?"
_SHORTEST_NIGHT = 6 * 3600
_MORNING, _DAWN = "8am", "6am"
_A_DEED_IN_A_PLACE = re.compile(
    r"(?i)(?P<who>[^,]+?) (?P<deed>(?:sleep|rest|camp|wait|spend|buy|sell|find|drop|reload|recover|takes? cover)s?\b[^,]*?)"
    r" (?:in|at|on|inside) (?:the )?(?P<place>[^,0-9]+?)(?P<rest> for (?:[0-9]|an? |two |three |eight ).*|)"
)


def _with_a_time_of_day_reached(sentence: Sentence) -> str:
    """By our ruling, morning is 8:00 and dawn 6:00. Where no time of day is kept, a night is 8 hours."""
    found = _A_LATER_TIME.fullmatch(sentence.line)
    if not found:
        return sentence.line
    slept = sum(event.seconds for event in sentence.last_events if isinstance(event, TimePassed))
    if _SHORTEST_NIGHT <= slept < DAY and sentence.draft.state.time_offset is None:
        # The last command was that night.
        return found["deed"] or f"say {sentence.line.capitalize()}."
    if sentence.draft.state.time_offset is not None:
        length = _DAWN if found["dawn"] else _MORNING
    else:
        length = "1d" if (found["next"] or "").lower() == "day" else "8h"
    return f"time {length}; {found['deed']}" if found["deed"] else f"time {length}"


def _with_the_way_to_where_it_happens(sentence: Sentence) -> str:
    """PCs who rest, shop or find something in another place go there first."""
    found = _A_DEED_IN_A_PLACE.fullmatch(sentence.line)
    draft = sentence.draft
    place = places.known_place(draft.state, found["place"]) if found else None
    if found and not place and patterns.match(r"(?i)rests? for ", found["deed"]):
        return f"{found['who']} {found['deed']}"
    # To "wait in" a place is only to go there.
    if not (found and place) or patterns.fullmatch(r"(?i)(?:wait|drop)s?", found["deed"] + found["rest"]):
        return sentence.line
    who = "the crew here" if found["who"].lower() in ("they", "we") else found["who"]
    doers = [draft[name] for name in sentence.names_called(who)]
    if not doers or any(one.side != "pc" for one in doers):
        return sentence.line
    deed = f"{found['who']} {found['deed']}{found['rest']}"
    if all(one.place == place for one in doers):
        return deed
    return f"go {who} {typed(place)}; {deed}"


def _with_a_sleep_until_morning(sentence: Sentence) -> str:
    found = patterns.fullmatch(
        r"(?i)(?P<sleeping>.+ (?:sleep|rest)s?) (?:until|till) (?:the )?(?:(?P<dawn>dawn)|morning)",
        sentence.line,
    )
    if not found:
        return sentence.line
    if sentence.draft.state.time_offset is None:
        return found["sleeping"]
    return f"{found['sleeping']} until {_DAWN if found['dawn'] else _MORNING}"


def _with_the_time_of_a_journey_passed(sentence: Sentence) -> str:
    found = patterns.fullmatch(
        rf"(?i)(?P<move>[^,]+ (?:arrive|return|come|go|goe|head|show)s?\b[^,]*?),? "
        rf"(?:(?P<later>{_A_LENGTH}) later|after (?P<after>{_A_LENGTH})|for (?P<stay>{_A_LENGTH}))",
        sentence.line,
    )
    if (
        not found
        or " and " in sentence.line[found.start("move") + len(sentence.subject) :].partition(" to ")[2]
    ):
        return sentence.line
    if found["stay"]:
        return (
            f"{found['move']}, then {found['stay']} passes"
            if " to " in found["move"] and "sleep" not in found["move"]
            else sentence.line
        )
    return f"{found['later'] or found['after']} passes, then {found['move']}"


REWORDINGS = (
    _with_a_time_of_day_reached,
    _with_a_sleep_until_morning,
    _with_the_time_of_a_journey_passed,
    _with_the_way_to_where_it_happens,
)
