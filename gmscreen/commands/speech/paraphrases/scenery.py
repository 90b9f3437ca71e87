"""Turns of speech about clocks and hazards."""

import re
from collections.abc import Iterator

from gmscreen.commands.speech.paraphrases.said import Paraphrase
from gmscreen.commands.speech.sentence import Sentence
from gmscreen.commands.verbs.notes import thread_said_to_be_over
from gmscreen.core.english import SHORTEST_START
from gmscreen.core.names import typed
from gmscreen.core.refusal import Refused
from gmscreen.play import places


def _every_clock_or_hazard(sentence: Sentence) -> Iterator[Paraphrase]:
    found = re.fullmatch(
        r"(?i)(clear|remove|delete|hide|reveal) (?:all (?:of )?)?(?:the )?(clocks|hazards)", sentence.line
    )
    if not found:
        return
    verb = found[1].lower() if found[1].lower() in ("hide", "reveal") else "remove"
    kind = found[2].lower()
    state = sentence.draft.state
    things = state.clocks if kind == "clocks" else state.hazards
    if not things:
        raise Refused(f"There are no {kind}.")
    yield verb, [f'{verb} "{thing.name}"' for thing in things]


def _clocks(sentence: Sentence) -> Iterator[Paraphrase]:
    line = sentence.line
    if found := re.fullmatch(r"(?i)(?:reset|empty) (?:the )?(.+?)(?: clock)?(?: to (?:0|zero))?", line):
        yield "set", [f"set {found[1]} filled=0"]
    if found := re.fullmatch(
        r"(?i)(?:start|restart|unfreeze) (?:the )?(.+?) (?:clock|countdown|timer)(?: again)?", line
    ):
        yield "resume", [f"resume {found[1]}"]
    if found := re.fullmatch(r"(?i)remind me in (.+?) (?:that|to|about) ([^\"]+)", line):
        yield "clock", [f'clock "{found[2]}" {found[1]}']
    if found := re.fullmatch(r"(?i)(?:an? )?(?:new )?(hidden|secret|open) (clock|hazard) (.+)", line):
        secrecy = "open" if found[1].lower() == "open" else "secret"
        plainer = f"{found[2]} {found[3]} {secrecy}"
        yield found[2].lower(), [plainer]
        yield found[2].lower(), [re.sub(r"^(\w+) (\D+) (?=[0-9])", r'\1 "\2" ', plainer)]
    yield from _every_clock_or_hazard(sentence)
    if found := re.fullmatch(r"(?i)(?:clear|remove|delete) (.+(?:,| and) .+)", line):
        yield "remove", [f"remove {name}" for name in re.split(r"(?i),? and |, ", found[1])]
    found = re.fullmatch(r"(?i)the (.+) thread ((?:is|has been) .+)", line)
    if found and thread_said_to_be_over(sentence.draft, f"{found[1]} {found[2]}"):
        yield "thread", [f"thread {found[1]} {found[2]}"]
    if found := re.fullmatch(r"clock ([A-Z][A-Za-z' -]+) ([0-9]+\b.*)", line):
        yield "clock", [f'clock "{found[1]}" {found[2]}']


def _a_hazard(sentence: Sentence) -> Iterator[Paraphrase]:
    """Hazard Spores, Body save or 1d5 damage, in the Lab."""
    line = sentence.line
    if not re.match(r"(?i)(?:add a )?hazard ", line):
        return
    line = re.sub(r"(?i)\b(?:or (?:take )?)?([0-9]*d[0-9+]*|[0-9]+) (?:damage|dmg)\b", r"damage \1", line)
    line = re.sub(
        r"(?i)\b(\w+)(?: (?:save|check|test))?(?: to (?:avoid|resist)| avoids(?: it)?| negates)",
        r"check \1",
        line,
    )
    line = re.sub(
        r"(?i),? (?:for half|halves(?: it)?|half on a (?:success|pass))(?: damage)?", ", half", line
    )
    for short_name in (name for name in sentence.draft.game.checks if len(name) == SHORTEST_START):
        line = re.sub(rf"(?i)\b{short_name}\w+(?: (?:check|test))", f"check {short_name}", line)
    line = re.sub(r"(?i) (?:a|per) round\b", " every round", line)
    line = re.sub(r"(?i)\b(\S+) rads\b", r"radiation \1", line)
    line = re.sub(r"(?i)^(hazard (?:radiation|cold|heat))(?= .*\b(?:save|check)\b)", r"\1 generic", line)
    line = re.sub(r"(?i)\b(?<!check )(\w+) (?:save|test)\b", r"check \1", line)
    yield "hazard", [re.sub(r"(?i) in (?:the )?(?!.* and )([a-z' -]+)$", r' at="\1"', line)]


def _a_place_made_safe(sentence: Sentence) -> Iterator[Paraphrase]:
    found = re.fullmatch(
        r"(?i)(?:the )?(.+) (?:is repressuri[sz]ed|repressuri[sz]es|has air again)", sentence.line
    )
    place = places.known_place(sentence.draft.state, found[1]) if found else None
    for hazard in sentence.draft.state.hazards:
        if place and (hazard.place, hazard.kind) == (place, "vacuum"):
            yield "remove", [f"remove {typed(hazard.name)}"]


def _a_place_made_dangerous(sentence: Sentence) -> Iterator[Paraphrase]:
    found = re.fullmatch(
        r"(?i)(?:[^,]+, )?(?:the )?([^,]+?) "
        r"(?:loses pressure|has no air|is airless|decompresses|depressuri[sz]es"
        r"|is (?:now )?(?:in|open to) (?:a |hard )?vacuum(?: now)?)",
        sentence.line,
    )
    place = places.known_place(sentence.draft.state, found[1]) if found else None
    if place and "vacuum" in sentence.draft.game.hazards:
        yield "hazard", [f'hazard "{place} vacuum" vacuum at="{place}"']


def _a_place_on_fire(sentence: Sentence) -> Iterator[Paraphrase]:
    found = re.fullmatch(
        r"(?i)(?:the )?(.+) (?:is on fire|catches fire|is burning)|fire in (?:the )?(.+)", sentence.line
    )
    if found and (place := places.known_place(sentence.draft.state, found[1] or found[2])):
        raise Refused(f"How much does it do a round? Type it like hazard Fire 1d10 at={typed(place)}.")
    yield from ()


def _an_empty_hazard(sentence: Sentence) -> Iterator[Paraphrase]:
    if found := re.fullmatch(
        r"(?i)(?:nobody|no one) is in (?:the )?(.+?)(?: any ?more| now)?", sentence.line
    ):
        yield "leave", [f"leave all {found[1]}"]


def _harm_from_a_thing(sentence: Sentence) -> Iterator[Paraphrase]:
    found = re.fullmatch(
        r"(?i)(?:the|an?) [a-z ]+s (?:on|onto|into|over) (.+) for (\S+ (?:\w+ )?damage)", sentence.line
    )
    found = found or re.fullmatch(
        r"(?i)the [a-z ]+ (?:hits|burns|catches|hurts) (.+) for (\S+(?: damage)?)", sentence.line
    )
    if found and not sentence.subject:
        yield "hit", [f"{found[1]} takes {found[2]}"]


RULES = (
    _clocks,
    _a_hazard,
    _a_place_made_dangerous,
    _a_place_made_safe,
    _a_place_on_fire,
    _an_empty_hazard,
    _harm_from_a_thing,
)
