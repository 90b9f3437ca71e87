"""Lines about what people have and use up, as against what changes hands."""

import re

from gmscreen.commands.arguments import People
from gmscreen.commands.arguments.items import listed_items
from gmscreen.commands.speech import patterns
from gmscreen.commands.speech.sentence import Sentence
from gmscreen.core.english import singular
from gmscreen.core.kinds_of_word import is_used_up
from gmscreen.core.names import ending_with, exact, typed
from gmscreen.core.refusal import Refused
from gmscreen.play import gear


def _with_the_item_that_is_asked_after(sentence: Sentence) -> str:
    """Whoever has "the core" has the memory core, and not the Core Vault."""
    found = patterns.fullmatch(
        r"(?i)who(?: has|['’]s got| is carrying) (?:the |an? )?([a-z -]+)\??", sentence.line
    )
    held = {item for who in sentence.draft.state.combatants for item in who.family("gear")} if found else ()
    item = ending_with(found[1], held) if found else None
    return f"look {typed(item)}" if item else sentence.line


def _with_all_of_an_items_name(sentence: Sentence) -> str:
    """The vault key is not a key that is used on the Vault Mantis."""
    found = patterns.fullmatch(
        r"(?i)(?P<who>[^,]+?) uses (?:the|an?|his|her) (?P<item>[a-z'-]+ [a-z' -]+)", sentence.line
    )
    users = sentence.names_called(found["who"]) if found else ()
    if not found or len(users) != 1:
        return sentence.line
    item = exact(found["item"], gear.carried(sentence.draft[users[0]]))
    names_someone = item and sentence.of(item).names_between(0, len(item.split()))
    return f"use {typed(users[0])} {typed(item)}" if item and names_someone else sentence.line


def _with_every_thing_in_a_list(sentence: Sentence) -> str:
    """Beside a rifle and a rope, "fatigues" are gear too, and no story."""
    found = patterns.fullmatch(
        r"(?i)(?P<who>[^,]+?) (?:has|carries|is carrying|owns) (?P<things>.+(?:,| and) .+)", sentence.line
    )
    owner = sentence.one_called(found["who"]) if found else ""
    parts = re.split(r",? and |, ", found["things"]) if found and owner else []
    sure = [_giving_of(sentence, owner, part) or _giving_of(sentence, owner, f"a {part}") for part in parts]
    if all(sure) or not any(sure):
        return sentence.line
    lines = [
        line or _in_a_list_of_gear(sentence, owner, part) for line, part in zip(sure, parts, strict=True)
    ]
    return "; ".join(lines) if all(lines) else sentence.line


def _giving_of(sentence: Sentence, owner: str, words: str, of_any_kind: bool = False) -> str:
    items = listed_items(sentence.of(words).cursor(0, (People((owner,)),)), of_any_kind)
    return "; ".join(f"give {typed(owner)} {count} {typed(item)}" for count, item in items)


def _in_a_list_of_gear(sentence: Sentence, owner: str, words: str) -> str:
    """The command for words that only their neighbours show to be had, or ""."""
    if length := patterns.fullmatch(r"(?i)([0-9]+) ?m(?:et(?:re|er)s)? of ([a-z]+)", words):
        return f'give {typed(owner)} "{length[2]} ({length[1]}m)"'
    if purse := patterns.fullmatch(r"(?i)([0-9]+) ?(?:cr|credits)", words):
        return f"set {typed(owner)} credits={purse[1]}"
    means_nothing = (
        words.isalpha()
        and words.lower() not in sentence.vocabulary
        and not sentence.of(words).could_matter(0)
    )
    return _giving_of(sentence, owner, words, of_any_kind=True) if means_nothing else ""


def _without_a_thing_that_is_not_got(sentence: Sentence) -> str:
    if patterns.search(
        r"(?i) (?:has|takes) an? [a-z ]+ (?:of (?:radiation|poison|venom)$|(?:in|to|through) (?:his|her|its|the)"
        r" (?:leg|arm|shoulder|back|chest|gut|neck|side|thigh|eye|head)$)",
        sentence.line,
    ):
        raise Refused("Is that damage, or a condition? Say what is taken, or use tag.")
    found = patterns.fullmatch(
        r"(?i)(?P<who>[^,]+?) keeps (?:one|an?|the|[0-9]|two) (?P<item>[a-z -]+)", sentence.line
    )
    keepers = sentence.names_called(found["who"]) if found else ()
    if found and keepers and singular(found["item"].lower()) in gear.carried(sentence.draft[keepers[0]]):
        raise Refused(f"{keepers[0]} has that already. Say what is given away or dropped.")
    return sentence.line


def _with_a_meal_eaten_up(sentence: Sentence) -> str:
    """To use "noodles", of which no count is kept, would leave them on the sheet."""
    found = patterns.fullmatch(
        r"(?i)(?P<who>[^,]+?) (?:eats|drinks) (?:the|his|her) (?P<item>[a-z -]+)", sentence.line
    )
    eaters = sentence.names_called(found["who"]) if found else ()
    carried = gear.carried(sentence.draft[eaters[0]]) if len(eaters) == 1 else {}
    item = exact(found["item"], carried) if found else None
    if not item or carried[item] > 1 or is_used_up(item) or item in sentence.draft.game.pack.items:
        return sentence.line
    return f"use {typed(eaters[0])} {typed(item)}; set {typed(eaters[0])} gear.{typed(item)}=0"


def _with_each_using_their_own(sentence: Sentence) -> str:
    found = patterns.fullmatch(
        r"(?i)(?P<who>[^,]+?) (?:each )?(?:(?P<loses>loses?)|uses?|drinks?|eats?) (?:an?|1|one) (?P<item>[a-z -]+)",
        sentence.line,
    )
    users = sentence.names_called(found["who"]) if found else ()
    if not found or len(users) < 2 or not exact(found["item"], gear.carried(sentence.draft[users[0]])):
        return sentence.line
    return "; ".join(f"{'lose' if found['loses'] else 'use'} {typed(name)} {found['item']}" for name in users)


REWORDINGS = (
    _with_each_using_their_own,
    _with_every_thing_in_a_list,
    _without_a_thing_that_is_not_got,
    _with_a_meal_eaten_up,
    _with_all_of_an_items_name,
    _with_the_item_that_is_asked_after,
)
