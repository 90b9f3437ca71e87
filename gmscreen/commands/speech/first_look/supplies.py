"""Lines about what people have and use up, as against what changes hands."""

import re

from gmscreen.commands.arguments import People
from gmscreen.commands.arguments.items import listed_items
from gmscreen.commands.speech.sentence import Sentence
from gmscreen.core.english import singular
from gmscreen.core.kinds_of_word import is_used_up
from gmscreen.core.names import ending_with, exact, typed
from gmscreen.core.refusal import Refused
from gmscreen.play import gear


def _with_the_item_that_is_asked_after(sentence: Sentence) -> str:
    """Whoever has "the core" has the memory core, and not the Core Vault."""
    found = re.fullmatch(r"(?i)who(?: has|['’]s got| is carrying) (?:the |an? )?([a-z -]+)\??", sentence.line)
    held = {item for who in sentence.draft.state.combatants for item in who.family("gear")} if found else ()
    item = ending_with(found[1], held) if found else None
    return f"look {typed(item)}" if item else sentence.line


def _with_all_of_an_items_name(sentence: Sentence) -> str:
    """The vault key is not a key that is used on the Vault Mantis."""
    found = re.fullmatch(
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
    found = re.fullmatch(
        r"(?i)(?P<who>[^,]+?) (?:has|carries|is carrying|owns) (?P<things>.+(?:,| and) .+)", sentence.line
    )
    owners = sentence.names_called(found["who"]) if found else ()
    if not found or len(owners) != 1:
        return sentence.line
    owner = typed(owners[0])
    lines = []
    has_a_sure_thing = has_another = False
    for part in re.split(r",? and |, ", found["things"]):
        cursor = sentence.of(part).cursor(0, (People(owners),))
        if items := listed_items(cursor) or listed_items(
            sentence.of(f"a {part}").cursor(0, (People(owners),))
        ):
            has_a_sure_thing = True
        elif length := re.fullmatch(r"(?i)([0-9]+) ?m(?:et(?:re|er)s)? of ([a-z]+)", part):
            has_another = True
            items = [(1, f"{length[2]} ({length[1]}m)")]
        elif re.fullmatch(r"(?i)[0-9]+ ?(?:cr|credits)", part):
            has_another = True
            lines.append(f"set {owner} credits={part.lower().rstrip('credits ')}")
        elif (
            part.isalpha()
            and not sentence.of(part).could_matter(0)
            and part.lower() not in sentence.vocabulary
        ):
            has_another = True
            items = listed_items(cursor, of_any_kind=True)
        if not items and not part[0].isdecimal():
            return sentence.line
        lines += [f"give {owner} {count} {typed(item)}" for count, item in items]
    is_all_read = len(lines) == len(re.split(r",? and |, ", found["things"]))
    return "; ".join(lines) if has_a_sure_thing and has_another and is_all_read else sentence.line


def _without_a_thing_that_is_not_got(sentence: Sentence) -> str:
    if re.search(
        r"(?i) (?:has|takes) an? [a-z ]+ (?:of (?:radiation|poison|venom)$|(?:in|to|through) (?:his|her|its|the)"
        r" (?:leg|arm|shoulder|back|chest|gut|neck|side|thigh|eye|chest|head)$)",
        sentence.line,
    ):
        raise Refused("Is that damage, or a condition? Say what is taken, or use tag.")
    found = re.fullmatch(
        r"(?i)(?P<who>[^,]+?) keeps (?:one|an?|the|[0-9]|two) (?P<item>[a-z -]+)", sentence.line
    )
    keepers = sentence.names_called(found["who"]) if found else ()
    if found and keepers and singular(found["item"].lower()) in gear.carried(sentence.draft[keepers[0]]):
        raise Refused(f"{keepers[0]} has that already. Say what is given away or dropped.")
    return sentence.line


def _with_a_meal_eaten_up(sentence: Sentence) -> str:
    """To use "noodles", of which no count is kept, would leave them on the sheet."""
    found = re.fullmatch(
        r"(?i)(?P<who>[^,]+?) (?:eats|drinks) (?:the|his|her) (?P<item>[a-z -]+)", sentence.line
    )
    eaters = sentence.names_called(found["who"]) if found else ()
    carried = gear.carried(sentence.draft[eaters[0]]) if len(eaters) == 1 else {}
    item = exact(found["item"], carried) if found else None
    if not item or carried[item] > 1 or is_used_up(item) or item in sentence.draft.game.pack.items:
        return sentence.line
    return f"use {typed(eaters[0])} {typed(item)}; set {typed(eaters[0])} gear.{typed(item)}=0"


def _with_each_using_their_own(sentence: Sentence) -> str:
    found = re.fullmatch(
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
