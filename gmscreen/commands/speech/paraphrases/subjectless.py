"""Turns of speech that do not start with someone."""

import re
from collections.abc import Iterator

from gmscreen.commands.arguments import People
from gmscreen.commands.speech.holes import named
from gmscreen.commands.speech.paraphrases.said import Paraphrase
from gmscreen.commands.speech.sentence import Sentence
from gmscreen.core.names import exact, matches, typed
from gmscreen.play import gear, places
from gmscreen.play.roster import known_kinds

# Enough to tell Infected from "infection".
_LETTERS_OF_A_STEM = 5


def without_a_subject(sentence: Sentence) -> Iterator[Paraphrase]:
    for rule in (
        _rolls,
        _telling,
        _newcomers,
        _an_arrival,
        _clocks,
        _a_hazard,
        _a_cut_to_another_place,
        _harm_from_a_thing,
        _the_dice_of_an_item,
        _anothers_item,
        _an_empty_hazard,
        _a_condition_kept_or_shown,
    ):
        yield from rule(sentence)


def _rolls(sentence: Sentence) -> Iterator[Paraphrase]:
    line = sentence.line
    if found := re.fullmatch(r"(?i)(roll .*[a-z]),? ([0-9]+(?: [0-9]+)*)", line):
        yield "roll", [f"{found[1]} @ {found[2]}"]
    if found := re.fullmatch(r"(?i)(.+) twice( at .+)?", line):
        yield "attack", [f"{found[1]}{found[2] or ''} ?"] * 2
    if found := re.fullmatch(r"(?i)roll twice on (.+)|roll (?:on )?(.+) twice", line):
        yield "roll", [f"roll {found[1] or found[2]}"] * 2
    if re.fullmatch(r"(?i)roll (?:for )?(?:both|all|each)(?: of them)?|roll (?:for )?them both", line):
        yield "answer", ["answer @ all"]
    found = re.fullmatch(r"(?i)(?:roll (?:for )?|give me )an? (?:random )?([a-z]+)", line)
    tables = matches(found[1], [table.name for table in sentence.draft.state.tables]) if found else []
    if len(tables) == 1:
        yield "roll", [f"roll {typed(tables[0])}"]
    for table in sentence.draft.state.tables:
        rolling = rf"roll (?:on )?(?:the )?{re.escape(table.name)}(?: table)?"
        if found := re.fullmatch(rf"(?i)\D+, (?:so )?({rolling})(?: ([0-9]+))?", line):
            yield "roll", [f"{found[1]} @ {found[2] or ''}"]
    # The foreman bellows: everyone makes a fear save.
    found = re.fullmatch(r"(?i)[a-z' -]+ [a-z' -]+(?::|,? so) (.+ (?:save|check|test)\b.*)", line)
    if found and sentence.of(found[1]).subject:
        yield "check", [found[1]]


def _telling(sentence: Sentence) -> Iterator[Paraphrase]:
    line = sentence.line
    if found := re.fullmatch(r"(?i)(?:share|describe) (?:it|this|the room|(?P<page>.+))", line):
        yield "share", [f"share {found['page'] or ''}"]
    if found := re.fullmatch(r"(?i)handout(?: for (?:everyone|all|the players))?: (.+)", line):
        yield "say", [f"say {found[1]}"]
    if found := re.fullmatch(r"(?i)(?:reveal|tell (?:them|everyone|the players)) that (.+)", line):
        yield "say", [f"say {found[1][0].upper()}{found[1][1:]}"]
    if found := re.fullmatch(
        r"(?i)(?:read|show)(?: out)? (?:the )?(?P<page>.+?)(?: out| aloud)?(?: to (?P<who>.+))?", line
    ):
        page = (
            ""
            if found["page"].lower() in ("description", "intro", "text", "box text", "it")
            else found["page"]
        )
        listeners = (
            "" if (found["who"] or "them").lower() in ("them", "the table") else f"with {found['who']}"
        )
        if found["who"] or line.lower().startswith("read"):
            yield "share", [f"share {page} {listeners}"]


def _newcomers(sentence: Sentence) -> Iterator[Paraphrase]:
    line = sentence.line
    if found := re.fullmatch(r"(?i)(?:add|bring in|make) (.+) as (?:an? )?(ally|npc|foe|pc|neutral)", line):
        side = found[2].lower().replace("neutral", "npc")
        yield side, [f"{side} {found[1]}"]
    if found := re.fullmatch(r"(?i)roll up (?:an? )?(?:new )?(.+) (?:called|named) (.+)", line):
        yield "pc", [f"pc {found[2]} {found[1]} random"]
    if found := re.fullmatch(r"(?i)(?:hire|recruit) (?:an? [a-z -]+ (?:called|named) )?(.+)", line):
        yield "ally", [f"ally {found[1]}"]
    if found := re.fullmatch(r"(?i)the players know (.+) as (.+)", line):
        yield "set", [f"set {found[1]} alias={typed(found[2])}"]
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
        r"(?i)(?:an? (?:second|third|fourth|fifth|new) |(?P<count>[0-9]+|two|three|four|five|six)(?: more)? |the |an? )?"
        r"(?P<kind>[a-z -]+?) (?:is here|is there|(?:burst|come|appear|arrive|emerge|drop|crawl|join|rise|climb|step"
        r"|leap|pour|rush|storm|enter|walk|show|turn)s?\b)(?P<how>\D*)",
        sentence.line,
    )
    if not found or (sentence.subject and not found["count"]):
        return
    kinds = known_kinds(sentence.draft, pcs=False)
    cursor = sentence.of(found["kind"]).cursor(0)
    name = next((name for name, word_count in named(cursor, kinds) if word_count == len(cursor.words)), None)
    if name is None:
        return
    way_in = re.search(r"(?i)\b(?:into|in|at|to|onto) (?:the )?(.+)", found["how"])
    place = places.known_place(state, way_in[1]) if way_in else None
    where = f"at={typed(place)}" if place else ""
    side = kinds[name].side
    is_seen = "open" if side != "foe" else ""
    if re.search(r"(?i)\b(?:hidden|hiding|unseen|lurking)\b", found["how"]):
        is_seen = "hidden"
    yield side, [f"{side} {found['count'] or 1} {typed(name)} {where} {is_seen}"]


def _clocks(sentence: Sentence) -> Iterator[Paraphrase]:
    line = sentence.line
    if found := re.fullmatch(r"(?i)(?:reset|empty) (?:the )?(.+?)(?: clock)?(?: to (?:0|zero))?", line):
        yield "set", [f"set {found[1]} filled=0"]
    if found := re.fullmatch(r"(?i)(?:an? )?(?:new )?(hidden|secret|open) (clock|hazard) (.+)", line):
        yield found[2].lower(), [f"{found[2]} {found[3]}{' open' if found[1].lower() == 'open' else ''}"]
    if (
        re.fullmatch(r"(?i)(?:clear|remove|delete) (?:all )?(?:the )?clocks", line)
        and sentence.draft.state.clocks
    ):
        yield "remove", [f'remove "{clock.name}"' for clock in sentence.draft.state.clocks]
    if found := re.fullmatch(r"(?i)(?:clear|remove|delete) (.+(?:,| and) .+)", line):
        yield "remove", [f"remove {name}" for name in re.split(r"(?i),? and |, ", found[1])]
    if found := re.fullmatch(r"(?i)the (.+) thread is (?:resolved|closed|done|over)(: .+)?", line):
        yield "close", [f"close {found[1]}{found[2] or ''}"]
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
    line = re.sub(r"(?i)\b(\S+) rads\b", r"radiation \1", line)
    line = re.sub(r"(?i)^(hazard (?:radiation|cold|heat))(?= .*\b(?:save|check)\b)", r"\1 generic", line)
    line = re.sub(r"(?i)\b(?<!check )(\w+) (?:save|test)\b", r"check \1", line)
    yield "hazard", [re.sub(r"(?i) in (?:the )?([a-z' -]+)$", r' at="\1"', line)]


def _a_cut_to_another_place(sentence: Sentence) -> Iterator[Paraphrase]:
    state = sentence.draft.state
    found = re.fullmatch(
        r"(?i)(?:(?:meanwhile|back|over),? (?:back )?(?:at|in|on)|cut (?:back )?to) (?:the )?([^,]+?)\.*",
        sentence.line,
    )
    place = places.known_place(state, found[1]) if found else None
    for who in places.those_in(state, place) if place else ():
        if who.side == "pc":
            yield "select", [f"select {typed(who.name)}"]


def _harm_from_a_thing(sentence: Sentence) -> Iterator[Paraphrase]:
    found = re.fullmatch(
        r"(?i)(?:the|an?) [a-z ]+s (?:on|onto|into|over) (.+) for (\S+ (?:\w+ )?damage)", sentence.line
    )
    if found and not sentence.subject:
        yield "hit", [f"{found[1]} takes {found[2]}"]


def _the_dice_of_an_item(sentence: Sentence) -> Iterator[Paraphrase]:
    """The speargun does 2d10 damage."""
    found = re.fullmatch(
        r"(?i)(?:(?:the|an?) )?(?P<item>[a-z -]+) (?:does|deals|is) (?P<dice>[0-9]+d[0-9+]*)(?: damage| dmg)?",
        sentence.line,
    )
    draft = sentence.draft
    lines = [
        f"set {typed(who.name)} weapon {typed(item)} {found['dice']}"
        for who in (draft.state.combatants if found else ())
        for item in gear.holdings(draft.game, who)
        if found and exact(found["item"], [item, item.split()[-1]])
    ]
    if lines:
        yield "set", lines


def _anothers_item(sentence: Sentence) -> Iterator[Paraphrase]:
    line = sentence.line
    found = re.fullmatch(r"(?i)give (?P<owner>.+)['’]s (?P<item>.+) to (?P<other>.+)", line) or re.fullmatch(
        r"(?i)give (?P<other>.+?) (?:the )?(?P<owner>\S+(?: [0-9]+)?)['’]s (?P<item>.+)", line
    )
    if found:
        yield "hand", [f"hand {found['owner']} {found['item']} to {found['other']}"]


def _a_condition_kept_or_shown(sentence: Sentence) -> Iterator[Paraphrase]:
    """Hide Juno's infection."""
    found = re.fullmatch(r"(?i)(?P<verb>hide|reveal) (?P<who>.+)['’]s (?P<what>.+)", sentence.line)
    bearer = sentence.people_in_full_at(1) if found else None
    if found and bearer and isinstance(bearer.thing, People):
        held = [condition.name for condition in sentence.draft[bearer.thing.names[0]].conditions]
        for name in matches(found["what"][:_LETTERS_OF_A_STEM], held):
            yield (
                "tag",
                [
                    f"tag {bearer.text} {typed(name)} {'secret' if found['verb'].lower() == 'hide' else 'open'}"
                ],
            )


def _an_empty_hazard(sentence: Sentence) -> Iterator[Paraphrase]:
    if found := re.fullmatch(
        r"(?i)(?:nobody|no one) is in (?:the )?(.+?)(?: any ?more| now)?", sentence.line
    ):
        yield "leave", [f"leave all {found[1]}"]
