"""Turns of speech that tell the app what to roll, read out or change."""

import re
from collections.abc import Iterator

from gmscreen.commands.arguments import Cursor, People
from gmscreen.commands.arguments.items import listed_items
from gmscreen.commands.speech.paraphrases.said import Paraphrase
from gmscreen.commands.speech.sentence import Sentence
from gmscreen.commands.tokens import split
from gmscreen.core.names import exact, matches, typed
from gmscreen.core.refusal import Refused
from gmscreen.play import gear, places

# Enough to tell Infected from "infection".
_LETTERS_OF_A_STEM = 5


def _rolls(sentence: Sentence) -> Iterator[Paraphrase]:
    line = sentence.line
    if found := re.fullmatch(r"(?i)(roll .*[a-z]),? ([0-9]+(?: [0-9]+)*)", line):
        yield "roll", [f"{found[1]} @ {found[2]}"]
    if found := re.fullmatch(r"(?i)(.+) twice( at .+)?", line):
        yield "attack", [f"{found[1]}{found[2] or ''} ?"] * 2
    if found := re.fullmatch(r"(?i)(.+) twice( at .+)?,? ([0-9]+),? and ([0-9]+)", line):
        yield "attack", [f"{found[1]}{found[2] or ''} @ {number}" for number in (found[3], found[4])]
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


def _asking(sentence: Sentence) -> Iterator[Paraphrase]:
    line = sentence.line
    if found := re.fullmatch(r"(?i)(?:what(?:['’]s| is| was)(?: in)?|remind me of) the ([a-z ]+)\??", line):
        yield "search", [f"search {found[1]}"]
    if found := re.fullmatch(r"(?i)how (?:many|much) \D+ (?:does|has) (.+?) (?:have|got)(?: left)?\??", line):
        yield "look", [f"look {found[1]}"]
    if found := re.fullmatch(
        r"(?i)who(?: has|['’]s got| is carrying| carries) (?:the|an?) ([a-z -]+)\??", line
    ):
        yield "search", [f"search {found[1]}"]
    is_about_the_turn = re.fullmatch(
        r"(?i)(?:whose (?:turn|go)(?: is it)?|who(?:['’]s| is) up)(?: now)?\??", line
    )
    if is_about_the_turn and sentence.draft.state.active:
        yield "look", [f"look {typed(sentence.draft.state.active)}"]


def _telling(sentence: Sentence) -> Iterator[Paraphrase]:
    line = sentence.line
    if found := re.fullmatch(
        r"(?i)(?:describe|read(?= (?:the |(?-i:[A-Z]))(?!.* (?:out|aloud)$))) (?!.* (?:to|for) )(?:the )?(.+)",
        line,
    ):
        is_the_scene = found[1].lower() in ("room", "place", "scene")
        place = (
            places.scene(sentence.draft)
            if is_the_scene
            else places.known_place(sentence.draft.state, found[1])
        )
        if not (place and places.has_crew(sentence.draft.state, place)):
            raise Refused(f"To read it yourself, type look {found[1]}. For the players, type share or say.")
        yield "share", [f"share {typed(place)} with pcs in {typed(place)}"]
    if found := re.fullmatch(r"(?i)share (?:it|this|(?:the|this) (?:room|place))( with .+)?", line):
        yield "share", [f"share{found[1] or ''}"]
    found = re.fullmatch(
        r"(?i)(?:share|read|show|describe) (?:the )?(.+) (?:with|to) (?:everyone|those|them"
        r"|whoever|the (?:people|pcs|players))(?: who)?(?: is| are)? t?here",
        line,
    )
    if found and (place := places.known_place(sentence.draft.state, found[1])):
        yield "share", [f"share {typed(place)} with pcs in {typed(place)}"]
    sources = {page.source for page in sentence.draft.state.pages if page.source}
    if re.fullmatch(r"(?i)(?:reload|refresh|re-?read) (?:my |the )?notes", line) and len(sources) == 1:
        yield "load", [f"load {typed(sources.pop())}"]
    if re.fullmatch(r"(?i)(?:someone|a voice) (?:says|shouts|screams|whispers)\b.+", line):
        yield "say", [f"say {line[0].upper()}{line[1:]}"]
    if re.fullmatch(
        r"(?i)previously,? on\b\D*|(?:remind me,? )?(?:where (?:did we leave off|were we|we (?:were|left off))"
        r"|what happened last (?:time|week|night|session))\??",
        line,
    ):
        yield "previously", ["previously"]
    if found := re.fullmatch(r"(?i)handout(?: for (?:everyone|all|the players))?: (.+)", line):
        yield "say", [f"say {found[1]}"]
    if found := re.fullmatch(r"(?i)(?:reveal|tell (?:them|everyone|the players)) that (.+)", line):
        yield "say", [f"say {found[1][0].upper()}{found[1][1:]}"]


def _reading_out(sentence: Sentence) -> Iterator[Paraphrase]:
    line = sentence.line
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
        if (found["who"] or "").lower() == "them" and (here := _the_party_in_the_scene(sentence)):
            listeners = f"with {here}"
        if line.lower() in (f"read {page}".lower(), f"read the {page}".lower()):
            raise Refused("Read it out to the players, or to yourself? Start with share, or with look.")
        if found["who"] or line.lower().startswith("read"):
            yield "share", [f"share {page} {listeners}"]


def _the_party_in_the_scene(sentence: Sentence) -> str:
    """With the crew split, "them" is those in the scene."""
    scene = places.scene(sentence.draft)
    return f"pcs in {typed(scene)}" if places.witness_in(sentence.draft.state, scene) else ""


def _a_cut_to_another_place(sentence: Sentence) -> Iterator[Paraphrase]:
    state = sentence.draft.state
    found = re.fullmatch(
        r"(?i)(?:(?:meanwhile|back|over),? (?:back )?(?:at|in|on)|(?:cut|back|cut back) to) (?:the )?([^,]+?)\.*",
        sentence.line,
    )
    if someone := re.fullmatch(r"(?i)(?:back|cut|cut back) to (\S+?)(?:,? and \S+)?", sentence.line):
        # In a fight, it is their turn again.
        names = sentence.names_called(someone[1])
        verb = "act" if state.fight and len(names) == 1 and state.fight.slot(names[0]) else "select"
        yield verb, [f"{verb} {someone[1]}"]
    place = places.known_place(state, found[1]) if found else None
    for who in places.those_in(state, place) if place else ():
        if who.side == "pc":
            yield "select", [f"select {typed(who.name)}"]


def _a_groups_turn(sentence: Sentence) -> Iterator[Paraphrase]:
    """It goes to the first of them who has yet to act."""
    found = re.fullmatch(r"(?i)(?:it['’]s |it is |now )?(.+?s)['’]? (?:turn|go)", sentence.line)
    fight = sentence.draft.state.fight
    mention = sentence.people_called(found[1]) if found else None
    if fight and mention and isinstance(mention.thing, People):
        for slot in fight.slots:
            if (
                slot.name in mention.thing.names
                and slot.mark == "waiting"
                and sentence.draft[slot.name].can_act
            ):
                yield "act", [f"act {typed(slot.name)}"]


def _the_dice_of_an_item(sentence: Sentence) -> Iterator[Paraphrase]:
    """The speargun does 2d10 damage."""
    found = re.fullmatch(
        r"(?i)(?:(?:the|an?) )?(?P<item>[a-z -]+) (?:does|deals|is) (?P<dice>[0-9]+d[0-9+]*)(?: damage| dmg)?",
        sentence.line,
    )
    if not found:
        return
    draft = sentence.draft
    lines = [
        f"set {typed(who.name)} weapon {typed(item)} {found['dice']}"
        for who in draft.state.combatants
        for item in gear.holdings(draft.game, who)
        if exact(found["item"], [item, item.split()[-1]])
    ]
    if lines:
        yield "set", lines


def _anothers_item(sentence: Sentence) -> Iterator[Paraphrase]:
    line = sentence.line
    found = re.fullmatch(r"(?i)give (?P<owner>.+)['’]s (?P<item>.+) to (?P<other>.+)", line) or re.fullmatch(
        r"(?i)give (?P<other>.+?) (?:the )?(?P<owner>\S+(?: [0-9]+)?)['’]s (?P<item>.+)", line
    )
    if found:
        yield "hand", [f"hand {found['owner']} {found['item']} to {found['other']} taken"]


def _a_list_of_gifts(sentence: Sentence) -> Iterator[Paraphrase]:
    """Give Vance a rope, a lamp and 3 flares."""
    taker = sentence.people_in_full_at(1) if sentence.bare[:1] == ["give"] and sentence.words[2:] else None
    if taker is None or taker.end == len(sentence.words):
        return
    things = sentence.line[sentence.words[taker.end].start :].removesuffix(" each")
    if items := listed_items(Cursor(sentence.draft, things, split(things), (taker.thing,))):
        yield "give", [f'give {taker.text} {count} "{item}"' for count, item in items]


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


def _a_secret_condition_told(sentence: Sentence) -> Iterator[Paraphrase]:
    """To reveal that Vance is infected is more than story, if he secretly is."""
    found = re.fullmatch(
        r"(?i)(?:reveal|tell (?:them|everyone|the players)) that (?P<who>.+?) (?:is|was) (?P<state>[a-z -]+)\.?",
        sentence.line,
    )
    if not found:
        return
    for name in sentence.of(found["who"]).names_between(0, 1):
        secrets = [one.name for one in sentence.draft[name].conditions if one.secret]
        if secret := exact(found["state"], secrets):
            yield "tag", [f"tag {typed(name)} {typed(secret)} open"]


RULES = (
    _rolls,
    _a_secret_condition_told,
    _asking,
    _telling,
    _reading_out,
    _a_cut_to_another_place,
    _a_groups_turn,
    _the_dice_of_an_item,
    _anothers_item,
    _a_list_of_gifts,
    _a_condition_kept_or_shown,
)
