"""Turns of speech about getting, using and passing on gear."""

import re
from collections.abc import Iterator

from gmscreen.commands.arguments.items import listed_items
from gmscreen.commands.arguments.money import SUM
from gmscreen.commands.speech.holes import carried_weapon
from gmscreen.commands.speech.paraphrases.said import WHOSE, Paraphrase, Said
from gmscreen.core.english import in_digits, singular
from gmscreen.core.kinds_of_word import could_be_a_dose, could_be_taken
from gmscreen.core.names import typed
from gmscreen.core.refusal import Refused
from gmscreen.play import gear
from gmscreen.play.roster import pcs_in

OWNING = (
    r"(?:has got|has|have|carries|carry|is carrying|finds?|found|gets?|grabs?|takes?|pockets?|picks? up|loots?"
    r"|receives?|is given|swipes?|steals?|nicks?|lifts?(?= .+ (?:from|off|out of)"
    r" )|collects?|salvages?|scavenges?|recovers?|retrieves?|keeps?"
    r"|confiscates?|acquires?|bags?|borrows?|downloads?|gains?|snatch(?:es)?|packs?"
    r"|brings?|(?:pulls?|pries|digs?|fishes)(?= .+ (?:out of|from) ))"
)
_ONLY_OF_THINGS = re.compile(
    r"(?i)(?:pocket|swipe|nick|salvage|scavenge|borrow|steal)s? |carries |(?:take|grab|lift|pull|loot)s? .+ (?:from|off|out of) "
)
_PICKING_UP_A_THING = re.compile(
    r"(?i)picks? up the (?!.*\b(?:trail|tracks?|scent|signal|transmission|sound|pace|speed|slack|tab|bill|check|pieces|phone"
    r"|call|hint|habit|body|corpse|child|boy|girl|man|woman|passengers?|survivors?|others)\b)"
)


def _gear(said: Said) -> Iterator[Paraphrase]:
    """Vance has a medscanner and 2 stimpaks; Vance takes the keycard from the guard."""
    found = re.fullmatch(
        rf"(?i){OWNING} (?P<things>.+?)(?: (?:from|off|out of|in|on) (?P<source>.+))?", said.rest
    )
    # One who takes 4 of something unknown more likely suffers it.
    if (
        not found
        or re.search(r" to the ", found["things"])
        or could_be_a_dose(said.rest)
        or re.fullmatch(r"(?i)takes? (?:[0-9]+|two|three) (?:\w+|(?!.*s(?:,| and) ).*[^s])", said.rest)
    ):
        return
    draft = said.sentence.draft
    owner, is_possessive, _ = found["things"].replace("’", "'").partition("'s ")
    if is_possessive and said.person_in(owner):
        return
    holder = said.person_in((found["source"] or "").partition("'s ")[0])
    if (holder and draft[holder].side == "pc") or not said.is_story(found["source"] or ""):
        return
    is_surely_a_thing = bool(_ONLY_OF_THINGS.match(said.rest) or _PICKING_UP_A_THING.match(said.rest))
    items = listed_items(said.cursor(found["things"]), of_any_kind=is_surely_a_thing)
    if holder and any(item in gear.holdings(draft.game, draft[holder]) for _, item in items):
        return
    is_one_that_they_have = any(
        item in gear.holdings(draft.game, draft[name]) for name in said.who.names for _, item in items[:1]
    )
    if items and not (is_one_that_they_have and re.match(r"(?i)(?:the|his|her|their) ", found["things"])):
        is_one_find = (
            re.match(
                r"(?i)find|found|loot|pick|salvage|recover|steal|borrow|pack|(?:take|grab)s the ", said.rest
            )
            and "each" not in said.sentence.bare
        )
        # One of a group carries what it finds.
        taker = typed(said.who.names[0]) if is_one_find else said.carrier
        yield (
            "give",
            [f'give {taker} {"spare" if is_one_find else ""} {count} "{item}"' for count, item in items],
        )


def _several_doses(said: Said) -> Iterator[Paraphrase]:
    if found := re.fullmatch(r"(?i)(takes|uses|swallows|pops) (2|two|both|3|three) (.+)", said.rest):
        count = 2 if found[2].lower() == "both" else int(in_digits(found[2]))
        yield "use", [f"{said.subject} {found[1]} {singular(found[3])}"] * count


def _so_many_now(said: Said) -> Iterator[Paraphrase]:
    """Of something that they carry, "has 2" is all that they have."""
    found = re.fullmatch(
        r"(?i)(?:only |now )?has (?:only )?(?P<count>[0-9]+|no) (?P<items>\D+?)(?: left| now)?|is out of (?P<spent>\D+)",
        said.rest,
    )
    if not found or said.who.group:
        return
    held = gear.carried(said.sentence.draft[said.who.names[0]])
    names = {name: item for name, item in gear.known_items(said.sentence.draft.game).items() if item in held}
    item = gear.called(found["items"] or found["spent"], names | {name: name for name in held})
    count = found["count"] if (found["count"] or "").isdecimal() else "0"
    if item:
        yield "set", [f'set {said.subject} gear."{item}"={count}']


def _money_and_more(said: Said) -> Iterator[Paraphrase]:
    if found := re.fullmatch(rf"(?i)({OWNING}) ([0-9][0-9,]* ?(?:cr|credits))(?:,? and|,) (.+)", said.rest):
        for verb in ("pay", "set"):
            yield verb, [f"{said.subject} {found[1]} {found[2]}", f"{said.subject} {found[1]} {found[3]}"]
    found = re.fullmatch(
        rf"(?i)({OWNING}|(?:gives|hands) \S+) (.+?),? and ([0-9][0-9,]* ?(?:cr|credits))", said.rest
    )
    if found:
        yield "pay", [f"{said.subject} {found[1]} {found[3]}", f"{said.subject} {found[1]} {found[2]}"]


def _a_weapon_with_its_dice(said: Said) -> Iterator[Paraphrase]:
    """Vance buys a gauss rifle 4D for 1200."""
    found = re.fullmatch(
        rf"(?i)(?:buys?|{OWNING}) {WHOSE}(?P<name>[a-z][a-z -]+?),? "
        r"\(?(?:damage |dmg )?(?P<dice>[0-9]+d[0-9+]*)(?: damage| dmg)?\)?,?"
        rf"(?: for {SUM})?",
        said.rest,
    )
    if found and not said.person_in(found["name"]):
        price = [f"pay {said.subject} -{found['sum']}"] if found["sum"] else []
        yield "set", [f"set {said.subject} weapon {found['name']} {found['dice']}", *price]


def _several_things_handed(said: Said) -> Iterator[Paraphrase]:
    """Vance gives the chip and the recorder to Ilse. One who is no PC may give what is not on their sheet."""
    draft = said.sentence.draft
    giving = r"(?i)(?:gives?|hands?|passes|tosses|throws(?!.* at )|lends?) "
    found = re.fullmatch(rf"{giving}(?P<things>.+) to (?P<other>.+)", said.rest) or re.fullmatch(
        rf"{giving}(?P<other>.+?) (?P<things>(?:the|an?|his|her|their|some|two|three|four|[0-9]+) .+)",
        said.rest,
    )
    if found and (crew := re.fullmatch(r"(?i)(every(?:one|body))|them|the (?:crew|party)", found["other"])):
        if draft[said.who.names[0]].side != "pc" and (pcs := pcs_in(draft, draft[said.who.names[0]].place)):
            takers = ",".join(map(typed, pcs if crew[1] else pcs[:1]))
            if items := listed_items(said.cursor(found["things"])):
                yield "give", [f'give {takers} {count} "{item}"' for count, item in items]
        return
    other = said.person_in(found["other"]) if found else None
    if not found or not other or said.who.group:
        return
    giver = draft[said.who.names[0]]
    # A PC may have a cigarette for a stranger, though the sheet lists none.
    is_a_trifle = draft[other].side != "pc" and found["things"].lower().startswith(("a ", "an ", "some "))
    # "The golden ladle" is a thing, where "the nod" may be none.
    is_particular = giver.side != "pc" and re.match(r"(?i)the \S+ \S", found["things"]) is not None
    lines = [
        f'hand {said.subject} {count} "{item}" to {typed(other)}'
        if (giver.side == "pc" and not is_a_trifle) or item in gear.holdings(draft.game, giver)
        else f'give {typed(other)} {count} "{item}"'
        for count, item in listed_items(
            said.cursor(found["things"]), of_any_kind=said.rest.startswith("hand") or is_particular
        )
    ]
    if lines:
        yield lines[0].partition(" ")[0], lines


def _taken_from_its_owner(said: Said) -> Iterator[Paraphrase]:
    """Vance takes the guard's revolver."""
    found = re.fullmatch(rf"(?i){OWNING} (?P<owner>.+?)['’]s (?P<thing>.+)", said.rest)
    owner = said.person_in(found["owner"]) if found else None
    if not (found and owner) or said.who.group:
        return
    yield "hand", [f"hand {typed(owner)} {found['thing']} to {said.subject} taken"]
    items = listed_items(said.cursor(f"the {found['thing']}"))
    if said.sentence.draft[owner].side == "pc" or not items:
        return
    count, first = items[0]
    if said.rest.lower().startswith(("find", "found")) and not gear.called(
        first, gear.known_items(said.sentence.draft.game)
    ):
        # With its owner away, whose key it is matters.
        items[0] = (count, f"{found['owner'].lower().removeprefix('the ')}'s {first}")
    yield "give", [f'give {said.subject} {count} "{item}"' for count, item in items]


def _used_on_another(said: Said) -> Iterator[Paraphrase]:
    """Vance patches Ilse up with the first aid kit."""
    found = re.fullmatch(
        rf"(?i)(?:patch|stitch|treat|bandage|inject|dose|fix|jab|stick)e?s? (?:up )?(?P<other>.+?)(?: up)? with {WHOSE}(?P<item>\D+?)"
        r"(?:,? (?:for|healing|and heals|s?he (?:gets|heals)) (?P<healed>[0-9]+)(?: back| health| hp)?)?",
        said.rest,
    )
    if found and (other := said.person_in(found["other"])):
        healing = [f"heal {typed(other)} {found['healed']}"] if found["healed"] else []
        yield "use", [f"use {said.subject} {found['item']} on {typed(other)}", *healing]
    found = re.fullmatch(
        r"(?i)(?P<deed>uses \D+ on .+?|uses \D+), (?:rolls |rolled )?(?P<dice>[0-9]+)", said.rest
    )
    if found:
        yield "use", [f"{said.subject} {found['deed']} @ {found['dice']}"]
    found = re.fullmatch(rf"(?i)stops (?P<other>.+)['’]s bleeding with {WHOSE}(?P<item>.+)", said.rest)
    if found:
        yield "use", [f"use {said.subject} {found['item']} on {found['other']}"]
    found = re.fullmatch(r"(?i)uses (?P<owner>.+)['’]s (?P<item>.+ on .+)", said.rest)
    if found and (owner := said.person_in(found["owner"])):
        yield "use", [f"use {typed(owner)} {found['item']}"]


def _a_weapon_that_fails(said: Said) -> Iterator[Paraphrase]:
    found = re.fullmatch(r"(?i)(?P<weapon>.+?) (?:jams|is jammed)", said.rest)
    if found and any(carried_weapon(said.cursor(found["weapon"]))):
        yield "tag", [f"tag {said.subject} Jammed"]


def _taken_back(said: Said) -> Iterator[Paraphrase]:
    """Vance takes the chest back, from the only other one here who has it."""
    found = re.fullmatch(rf"(?i)(?:takes|gets) (?:back {WHOSE}(.+)|{WHOSE}(.+) back)", said.rest)
    if not found or said.who.group:
        return
    item = found[1] or found[2]
    taker = said.who.names[0]
    holders = [name for name in gear.holders_near(said.sentence.draft, taker, item) if name != taker]
    if len(holders) == 1:
        yield "hand", [f"hand {typed(holders[0])} {item} to {said.subject} taken"]


def _looted(said: Said) -> Iterator[Paraphrase]:
    """Vance loots the guard of all that can be carried. To search the guard is only to look."""
    found = re.fullmatch(
        r"(?i)(?:(?P<looks>search(?:es)?|frisks?)|loots?|strips?|takes? everything (?:from|off)) "
        r"(?P<other>.+?)(?:['’]s (?:body|corpse|pockets))?",
        said.rest,
    )
    other = said.person_in(found["other"]) if found else None
    if not found or not other or said.who.group:
        return
    if found["looks"]:
        yield "look", [f"look {typed(other)}"]
        return
    victim = said.sentence.draft[other]
    weapons = [name for name in victim.family("weapon") if could_be_taken(name)]
    lines = [
        f'hand {typed(other)} {count} "{item}" to {said.subject} taken'
        for item, count in gear.holdings(said.sentence.draft.game, victim).items()
        if item in weapons or item in gear.carried(victim)
    ]
    if credits := victim.amount("credits"):
        lines.append(f"pay {said.subject} {credits} from {typed(other)}")
    if not lines:
        raise Refused(f"{other} has nothing on their sheet to take. Say what is found.")
    yield lines[0].partition(" ")[0], lines


RULES = (
    _looted,
    _taken_back,
    _several_doses,
    _so_many_now,
    _money_and_more,
    _a_weapon_that_fails,
    _gear,
    _a_weapon_with_its_dice,
    _several_things_handed,
    _taken_from_its_owner,
    _used_on_another,
)
