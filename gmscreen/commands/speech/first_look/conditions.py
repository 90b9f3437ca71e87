"""Lines that give or end a condition in other words than its name alone."""

import re

from gmscreen.commands.speech.sentence import Sentence
from gmscreen.core.names import exact, typed

# What each of these words puts an end to.
_OPPOSITES = {
    "dry": "soaked wet drenched",
    "warm": "cold chilled freezing frozen hypothermic shivering",
    "cool": "overheated overheating feverish",
    "sober": "drunk drugged high",
    "calm": "frightened scared terrified nervous enraged frenzied furious rattled",
    "rested": "tired exhausted fatigued",
    "clean": "contaminated slimed filthy",
    "fed": "hungry starving",
    "steady": "dizzy dazed staggered",
    "unjammed": "jammed",
}
_VERBS_FOR_THEM = {
    "dries off": "dry",
    "dries out": "dry",
    "warms up": "warm",
    "cools off": "cool",
    "sobers up": "sober",
    "clears the jam": "unjammed",
}


def _with_an_opposite_as_an_end(sentence: Sentence) -> str:
    """One who "is dry now" is no longer Soaked."""
    found = re.fullmatch(
        rf"(?i)(?P<who>[^,]+?) (?:(?:is|are) (?:now )?(?P<state>[a-z]+)|(?P<verb>{'|'.join(_VERBS_FOR_THEM)}))(?: now| again)?",
        sentence.line,
    )
    if not found:
        return sentence.line
    state = (found["state"] or _VERBS_FOR_THEM[found["verb"].lower()]).lower()
    ended = _OPPOSITES.get(state, "").split()
    lines = [
        f"untag {typed(name)} {typed(held.name)}"
        for name in (sentence.names_called(found["who"]) if ended else ())
        for held in sentence.draft[name].conditions
        if held.name.lower() in ended
    ]
    return "; ".join(lines) or sentence.line


def _with_each_condition_ended(sentence: Sentence) -> str:
    found = re.fullmatch(
        r"(?i)(?P<who>[^,]+?) is(?:n['’]t| not| no longer) (?P<first>[a-z ]+) (?:or|and) (?P<second>[a-z ]+?)(?: any ?more)?",
        sentence.line,
    )
    names = sentence.names_called(found["who"]) if found else ()
    if not found or len(names) != 1:
        return sentence.line
    held = [condition.name for condition in sentence.draft[names[0]].conditions]
    ended = [name for part in ("first", "second") if (name := exact(found[part], held))]
    return (
        "; ".join(f"untag {typed(names[0])} {typed(name)}" for name in ended) if ended[1:] else sentence.line
    )


def _with_a_condition_of_two_words(sentence: Sentence) -> str:
    found = re.fullmatch(
        r"(?i)(?P<who>[^,]+?) (?:is|are|gets?) (?P<name>(?:dragged|pulled|sucked|swept) (?:under|overboard)|(?P<off>shut down))"
        r"(?P<length>(?(off) for [^,]+))",
        sentence.line,
    )
    bearers = sentence.people_called(found["who"]) if found else None
    if not (found and bearers):
        return sentence.line
    line = f"tag {bearers.text} {typed(found['name'].capitalize())}"
    return f"{line} {found['length'].removeprefix(' for ')} no_turn" if found["off"] else line


def _with_all_their_health_lost(sentence: Sentence) -> str:
    """To set it to 0 would bring none of what the rules then call for."""
    found = re.fullmatch(
        r"(?i)(?P<who>[^,]+?) (?:drops|goes|falls|is(?: down)?) (?:to|at) (?:0|zero) (?:health|hp)",
        sentence.line,
    )
    name = sentence.one_called(found["who"]) if found else ""
    health = sentence.draft[name].number("health") if name else None
    return f"{typed(name)} loses {health} health" if health else sentence.line


REWORDINGS = (
    _with_all_their_health_lost,
    _with_a_condition_of_two_words,
    _with_an_opposite_as_an_end,
    _with_each_condition_ended,
)
