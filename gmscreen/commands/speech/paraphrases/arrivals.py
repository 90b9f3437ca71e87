"""Turns of speech that bring someone to the table."""

import re
from collections.abc import Iterator

from gmscreen.commands.speech.adding import A_HEAD_COUNT, those_in_wait
from gmscreen.commands.speech.holes import named
from gmscreen.commands.speech.paraphrases.said import Paraphrase
from gmscreen.commands.speech.sentence import Sentence
from gmscreen.core.english import in_digits
from gmscreen.core.kinds_of_word import WORDS_OF_HIDING, is_a_conveyance
from gmscreen.core.names import shortened_to, typed
from gmscreen.core.refusal import Refused
from gmscreen.play import places
from gmscreen.play.numbering import series_of
from gmscreen.play.roster import known_kinds

_MOST_WORDS_OF_A_NAME = 4
_MAY_BE_UNSEEN = re.compile(
    r"(?i)\b(?:(?:is|are) (?:t?here|waiting)|quietly|silently|secretly|stealthily"
    r"|(?<!from )behind|(?<!from the )(?<!of the )(?:shadows?|dark))\b"
)
_MORE_THAN_AN_ARRIVAL = re.compile(
    r"(?i)\b(?:(?:with|and) (?:two|three|four|five|six|another|more)|disguised"
    r"|posing|pretending|dressed as|then|(?:is|are) t?here|ally|foe|enemy)\b|;"
)


def _newcomers(sentence: Sentence) -> Iterator[Paraphrase]:
    line = sentence.line
    if found := re.fullmatch(r"(?i)(?:add|bring in|make) (.+) as (?:an? )?(ally|npc|foe|pc|neutral)", line):
        side = found[2].lower().replace("neutral", "npc")
        yield side, [f"{side} {found[1]}"]
    if found := re.fullmatch(
        r"(?i)an? ([a-z -]+) (?:joins (?:them|the fight)|arrives|appears|bursts in): (.*[0-9].*)", line
    ):
        yield "foe", [f'foe "{found[1].title()}" open {found[2]}']
    if found := re.fullmatch(r"(?i)roll up (?:an? )?(?:new )?(.+) (?:called|named) (.+)", line):
        yield "pc", [f"pc {found[2]} {found[1]} random"]
    if found := re.fullmatch(
        r"(?i)(?:(?:they|the crew) )?(?:hire|recruit)s? (?:an? [a-z -]+ (?:called|named) )?(.+)", line
    ):
        hired = re.sub(r"(?i)^(?:an?|the) ", "", found[1])
        if not is_a_conveyance(hired.partition(",")[0]):
            yield "ally", [f"ally {hired[0].upper()}{hired[1:]}"]
    if found := re.fullmatch(r"(?i)the players know (.+) as (.+)", line):
        yield "set", [f"set {found[1]} alias={typed(found[2])}"]
    if found := re.fullmatch(r"(?i)(?:reveal|show|introduce) (.+) as (.+)", line):
        yield "set", [f"set {found[1]} alias={typed(found[2])} open"]
    if found := re.fullmatch(r"(?i)(.+) as mooks?", line):
        yield "foe", [f"{found[1]} mook"]
    if found := re.fullmatch(r"(?i)((?:add|put|place|spawn) .+) (?:to|into) (.+)", line):
        yield "foe", [f"{found[1]} in {found[2]}"]
    if found := re.fullmatch(
        r"(?i)(pc .+?),? roll(?:ed)? (?:him|her|them|the rest|(?:his|her|their) stats)(?: up)?", line
    ):
        yield "pc", [f"{found[1]} random"]


def _an_arrival(sentence: Sentence) -> Iterator[Paraphrase]:
    """Two wakers come into the canteen; Osgood is here. They are of a kind that the table or the notes know."""
    state = sentence.draft.state
    found = re.fullmatch(
        r"(?i)(?:an? (?:second|third|fourth|fifth|new) |another |(?P<count>[0-9]+|two|three|four|five|six)(?: more)? |the |an? )?"
        r"(?P<kind>[a-z. -]+?) (?:(?:is|are) (?:t?here|waiting|lurking|hiding|(?=(?:in|on|at) the ))"
        r"|(?:burst|come|appear|arrive|emerge|drop|crawl|join|rise|climb|step"
        r"|leap|pour|rush|storm|enter|walk|show|turn|meet|greet|wake|awaken|board)s?\b"
        r"|(?:unfold|roll|slither|lurch|shamble|stumble|swoop|creep|drift|swarm|spill|erupt"
        r"|surface|dive|tumble|stride|march|scuttle|lumber|jump|spring|stand|sit)s?"
        r"(?= (?:in|into|out|from|up|down|through)\b))(?P<how>\D*(?:(?<=[a-z] )[0-9]+$)?)",
        sentence.line,
    )
    if not found or (sentence.subject and not found["count"] and sentence.bare[0] != "another"):
        return
    ends_in_a_sum = found["how"][-1:].isdecimal() and not re.search(
        r"(?i) (?:of|from|in|into) \w+ [0-9]+$", found["how"]
    )
    if ends_in_a_sum or _MORE_THAN_AN_ARRIVAL.search(found["how"]):
        return
    is_one_more = sentence.bare[0] in ("a", "an", "another")
    name = kind_called(sentence, found["kind"])
    if name is None:
        return
    lurking = [who.name for who in state.combatants if who.hidden and series_of(who.name) == name]
    if lurking and not found["count"] and not is_one_more:
        if not re.search(r"(?i)\b(?:waiting|lurking|hiding|hidden)\b", sentence.line):
            yield "reveal", [f"reveal {','.join(map(typed, lurking))}"]
        return
    if waiting := those_in_wait(sentence.draft, sentence.line, found["count"] or "", name):
        if not _MAY_BE_UNSEEN.search(sentence.line) and set(WORDS_OF_HIDING).isdisjoint(sentence.bare):
            yield "reveal", [f"reveal {','.join(map(typed, waiting))}"]
        return
    # In "at the bar in the canteen", the place comes last.
    ways_in = re.findall(r"(?i)\b(?:into|in|on|at|to|onto) (?=(?:the )?([^,]+))", found["how"])
    place = next(filter(None, (places.known_place(state, way) for way in ways_in)), None)
    way_out = re.fullmatch(r"(?i) (?:up )?(?:out of|from) (?:the )?([^,]+)", found["how"])
    if way_out and (lair := places.known_place(state, way_out[1])) and places.has_crew(state, lair):
        place = lair
    if "waiting" in sentence.bare and not place:
        return
    where = f"at={typed(place)}" if place else ""
    side = known_kinds(sentence.draft, pcs=False)[name].side
    is_seen = side != "foe" or not _MAY_BE_UNSEEN.search(sentence.line)
    secrecy = "open" if is_seen and (not place or places.has_crew(state, place)) else ""
    if any(word in WORDS_OF_HIDING for word in sentence.bare):
        secrecy = "hidden"
    is_said_of_several = found["kind"].lower().endswith("s") and not name.lower().endswith("s")
    if is_said_of_several and side == "foe" and not found["count"]:
        raise Refused(f"How many {found['kind']}? Say the number.")
    count = found["count"] or ("1" if is_one_more else "")
    arrival = f"{side} {count} {typed(name)} {where} {secrecy}"
    state_in = re.search(
        r"(?i), (tied up|bound|chained|unconscious|asleep|dead|wounded|bleeding)(?: to the [a-z ]+)?$",
        found["how"],
    )
    yield side, [arrival, f"{typed(name)} is {state_in[1]}"] if state_in else [arrival]


def _a_head_count(sentence: Sentence) -> Iterator[Paraphrase]:
    """There are three eels: as many are added as that takes."""
    draft = sentence.draft
    found = A_HEAD_COUNT.fullmatch(sentence.line)
    name = kind_called(sentence, found["kind"]) if found else None
    if not (found and name and in_digits(found["count"]).isdecimal()):
        return
    place = places.known_place(draft.state, found["place"]) if found["place"] else places.scene(draft)
    if place is None:
        return
    there = [
        who
        for who in places.those_in(draft.state, place)
        if series_of(who.name) == name and who.status == "ok"
    ]
    more = int(in_digits(found["count"])) - len(there)
    if more <= 0:
        raise Refused(
            f"There {'are' if there[1:] else 'is'} {len(there)} already. To add others, say how many more."
        )
    side = known_kinds(draft, pcs=False)[name].side
    yield side, [f"{side} {more} {typed(name)} {f'at={typed(place)}' if place else ''}"]


def _one_who_is_still_in_the_notes(sentence: Sentence) -> Iterator[Paraphrase]:
    """An NPC comes into play, unseen, when a line is first about them."""
    if sentence.subject or "thread" in sentence.bare:
        return
    for length in range(min(_MOST_WORDS_OF_A_NAME, len(sentence.words) - 1), 0, -1):
        said = " ".join(word.text for word in sentence.words[:length])
        name = npc_called(sentence, re.sub(r"(?i)^the ", "", said)) if said.lower() != "the" else None
        if name and not sentence.draft.state.find(name):
            yield "npc", [f"npc {typed(name)}", sentence.line]
            return


def npc_called(sentence: Sentence, text: str) -> str | None:
    """The NPC in the GM's notes whom the words name."""
    name = kind_called(sentence, text)
    is_an_npc = any((kind.name, kind.side) == (name, "npc") for kind in sentence.draft.state.kinds)
    return name if is_an_npc else None


def kind_called(sentence: Sentence, text: str) -> str | None:
    cursor = sentence.of(text).cursor(0)
    kinds = known_kinds(sentence.draft, pcs=False)
    in_full = [name for name, word_count in named(cursor, kinds) if word_count == len(cursor.words)]
    return next(iter(in_full), None) or shortened_to(text, [kind.name for kind in sentence.draft.state.kinds])


RULES = (_newcomers, _a_head_count, _an_arrival, _one_who_is_still_in_the_notes)
