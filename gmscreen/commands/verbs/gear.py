"""Verbs for gear and credits."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from gmscreen.commands.arguments import Cursor, DiceThrown, Keyword, Number, People, Who
from gmscreen.commands.arguments.items import AnyItem, HeldItem, InThePlural
from gmscreen.commands.arguments.money import Credits, Price, is_said_of_a_body
from gmscreen.commands.speech.holes import SHARED_HOLES, Heard
from gmscreen.commands.speech.sayings import Hole, Sayings
from gmscreen.commands.verb import Verbs
from gmscreen.core.english import LITTLE_WORDS
from gmscreen.core.kinds_of_word import could_be_a_dose, is_a_drug
from gmscreen.core.names import typed
from gmscreen.core.refusal import Refused
from gmscreen.play import gear, items
from gmscreen.play.game import Draft
from gmscreen.play.throwing import Answer

VERBS = Verbs("Places and gear")


class _Count(Number):
    """In a sentence, a number is a count only just before what it counts."""

    def spoken(self, cursor: Cursor) -> Heard:
        before = cursor.line[: cursor.words[0].start].lower().split()[-1:]
        after = cursor.line[cursor.words[0].end :].lower().split()[:1]
        if after and before != ["for"] and after[0] not in ("credits", "cr", *LITTLE_WORDS):
            yield from super().spoken(cursor)


_COUNT = _Count("N", optional=True, low=1)


def _how_many(draft: Draft, who: People, count: int | None, item: str) -> int:
    if count is None and isinstance(item, InThePlural):
        return gear.holdings(draft.game, draft[who.names[0]])[item]
    return count or 1


def _found_by_one(read: Callable[[Cursor], Heard]) -> Callable[[Cursor], Heard]:
    """What a group finds is not given to each of them."""
    return lambda cursor: read(cursor) if len(cursor.who) < 2 or "each" in cursor.line.lower() else iter(())


def _known_item(cursor: Cursor) -> Heard:
    if is_said_of_a_body(cursor.line):
        return iter(())
    return ((typed(item), word_count) for item, word_count in AnyItem().known(cursor))


def _known_item_but_equipment(cursor: Cursor) -> Heard:
    """That one has a weapon or armor is for set. Nor is a question an order."""
    for item, word_count in AnyItem().known(cursor):
        is_equipment = any(
            gear.is_equipment(cursor.draft.game, cursor.draft[name], item) for name in cursor.who
        )
        is_counted_anew = any(item in gear.carried(cursor.draft[name]) for name in cursor.who) and bool(
            re.search("[0-9]", cursor.line[: cursor.words[0].start].split()[-1])
        )
        if not (is_equipment or is_counted_anew) and cursor.line.lower().split()[0] not in (
            "does",
            "who",
            "do",
            "has",
        ):
            yield typed(item), word_count


def _item_that_does_something(cursor: Cursor) -> Heard:
    rules = cursor.draft.game.pack.items
    if any(word.bare in ("from", "off", "out") for word in cursor.words):
        # To take one from the cabinet is to get one.
        return
    with suppress(Refused):
        for held, word_count in HeldItem().read(cursor):
            item = str(held)
            # One who "takes the first aid kit" picks it up.
            does_something = item in rules and bool(rules[item].does or rules[item].cures)
            if is_a_drug(item) or (does_something and not item.endswith("kit")):
                yield typed(item), word_count


def _is_anothers(cursor: Cursor) -> bool:
    """To take "the lens" beside the one who has it is to take theirs."""
    found = re.search(r"(?i) the (.+)", cursor.line)
    return bool(found and cursor.who and gear.only_holder_near(cursor.draft, cursor.who[0], found[1]))


def _item_only_to_have(cursor: Cursor) -> Heard:
    """One who has a pill and "takes a pill" swallows it."""
    if could_be_a_dose(cursor.line) or _is_anothers(cursor):
        return iter(())
    return (heard for heard in _known_item(cursor) if heard not in list(_item_that_does_something(cursor)))


@VERBS.add(
    "give",
    Who(),
    Keyword("spare", optional=True),
    _COUNT,
    AnyItem(),
    Price("for PRICE", optional=True),
    help="Give any item, perhaps at a price. A weapon or armor that the rules know is ready to use, but spare armor is carried",
    example="give vance 2 flare",
    sayings=Sayings(
        shapes=(
            "WHO (get|receive|carry|is given) [N] KNOWN",
            "WHO (find|pick up|loot) [N] FOUND → spare",
            "WHO take|grab [N] TOHAVE → spare",
            "WHO has [N] NOWEAPON",
            "WHO pick KNOWN [back] up",
            "give [N] KNOWN to WHO",
            "WHO pocket [N] NEW",
            "? WHO (pick up|loot|take|grab|find|get|has) [N] NEW",
        ),
        holes={
            "FOUND": Hole(_found_by_one(_known_item), fills="ITEM"),
            "NEW": Hole(_found_by_one(AnyItem().spoken), fills="ITEM", is_free=True),
            "KNOWN": Hole(_known_item, fills="ITEM"),
            "NOWEAPON": Hole(_known_item_but_equipment, fills="ITEM"),
            "TOHAVE": Hole(_item_only_to_have, fills="ITEM"),
        },
        by_name=False,
        is_common_in_story=True,
        near="gear inventory",
        examples=("Vance picks up a keycard",),
    ),
)
def give(
    draft: Draft, who: People, spare: bool | None, count: int | None, item: str, price: int | None
) -> None:
    for name in who.names:
        gear.give(draft, name, item, count or 1, is_a_spare=bool(spare))
        if price:
            gear.pay(draft, name, -price)


def _item_that_anyone_has(cursor: Cursor) -> Heard:
    """Whose it is comes later in the line."""
    heard: set[tuple[str, int]] = set()
    game = cursor.draft.game
    # A crowd of one kind has the same things, and need be asked only once.
    one_of_each = {tuple(gear.holdings(game, who)): who for who in cursor.draft.state.combatants}
    for who in one_of_each.values():
        heard.update(HeldItem().spoken(replace(cursor, values=(People((who.name,)),))))
    return iter(sorted(heard))


@VERBS.add(
    "hand",
    Who(many=False),
    _COUNT,
    HeldItem(),
    Keyword("to", optional=True),
    Who("OTHER", optional=False, many=False),
    Keyword("taken", optional=True),
    help="Pass an item from one to another, as it is. With taken, the log says that the other took it",
    example="hand vance flare to okoro",
    sayings=Sayings(
        shapes=(
            "WHO hand|give|pass|toss|lend|return|present|deliver|throw|slip [N] ITEM to OTHER",
            "WHO hand|give|pass|toss|lend OTHER [N] ITEM",
            "OTHER take|steal|grab|snatch|loot|get|salvage|strip|pull|borrow [N] ANYONES from|off WHO → taken",
        ),
        holes={"ANYONES": Hole(_item_that_anyone_has, fills="ITEM")},
        idle="over back bag pack pocket belt hand body corpse",
        by_name=False,
        is_common_in_story=True,
        examples=("Vance gives Ilse the flare",),
    ),
)
def hand(
    draft: Draft,
    who: People,
    count: int | None,
    item: str,
    _to: bool | None,
    other: People,
    taken: bool | None,
) -> None:
    gear.hand(draft, who.names[0], other.names[0], str(item), _how_many(draft, who, count, item), bool(taken))


@VERBS.add(
    "drop",
    Who(many=False),
    _COUNT,
    HeldItem(),
    help="Leave an item in the place. give picks it up again",
    example="drop vance flare",
    sayings=Sayings(
        shapes=("WHO (drop|ditch|put down|stash|plant) [N] ITEM", "WHO leave [N] ITEM [behind|here]"),
        by_name=False,
        is_common_in_story=True,
        examples=("Vance drops the flare",),
    ),
)
def drop(draft: Draft, who: People, count: int | None, item: str) -> None:
    gear.drop(draft, who.names[0], str(item), _how_many(draft, who, count, item))


def _held_and_used_up(cursor: Cursor) -> Heard:
    """One who "uses the rifle" attacks."""
    if cursor.words[0].bare in ("all", "both"):
        return
    with suppress(Refused):
        for item, word_count in HeldItem().read(cursor):
            if not gear.is_equipment(cursor.draft.game, cursor.draft[cursor.who[0]], str(item)):
                yield HeldItem().written(item, ()), word_count


def _carried_and_not_only_in_use(cursor: Cursor) -> Heard:
    with suppress(Refused):
        for item, word_count in HeldItem().read(cursor):
            if item in gear.carried(cursor.draft[cursor.who[0]]):
                yield HeldItem().written(item, ()), word_count


@VERBS.add(
    "lose",
    Who(many=False),
    _COUNT,
    HeldItem(),
    Price("for PRICE", optional=True),
    help="Take an item out of the game. With a price, it is sold",
    example="lose vance flare",
    sayings=Sayings(
        shapes=(
            "WHO (sell|pawn|fence|trade in) [N] ITEM",
            "sell WHO [N] ITEM",
            "WHO (lose|use up|throw away|give away|hand over|hand in|turn in|break|destroy|is down) [N] CARRIED",
            "WHO (no longer has|discard|get rid of) CARRIED",
            "WHO throw|toss ITEM away",
            "cross off WHO CARRIED",
            "WHO CARRIED is (gone|lost|stolen|destroyed|broken|used up|confiscated)",
        ),
        holes={"CARRIED": Hole(_carried_and_not_only_in_use, fills="ITEM")},
        by_name=False,
        is_common_in_story=True,
        examples=("Vance sells the flare for 20",),
    ),
)
def lose(draft: Draft, who: People, count: int | None, item: str, price: int | None) -> None:
    gear.lose(draft, who.names[0], str(item), _how_many(draft, who, count, item), is_sold=price is not None)
    if price:
        gear.pay(draft, who.names[0], price)


def _what_is_worn(cursor: Cursor) -> Heard:
    is_dressed = any(gear.wears_armor(cursor.draft.game, cursor.draft[name]) for name in cursor.who)
    if cursor.words[0].bare in ("armor", "armour") or (cursor.words[0].bare == "suit" and is_dressed):
        yield "", 1
    with suppress(Refused):
        for item, word_count in HeldItem().read(cursor):
            if gear.is_armor(cursor.draft.game, str(item)):
                yield "", word_count


@VERBS.add(
    "stow",
    Who(),
    help="Take armor off, and carry it. use puts it on again",
    example="stow vance",
    sayings=Sayings(
        shapes=("WHO (take off|get out of|strip off|stow|remove) WORN", "WHO take WORN off"),
        holes={"WORN": Hole(_what_is_worn, is_a_cue=True)},
        by_name=False,
        examples=("Vance takes off his armor",),
    ),
)
def stow(draft: Draft, who: People) -> None:
    for name in who.names:
        gear.take_armor_off(draft, name)


def _a_mask_that_is_carried(cursor: Cursor) -> Heard:
    return (
        heard for heard in _held_and_used_up(cursor) if heard[0].strip('"').endswith(("mask", "rebreather"))
    )


def _known_item_that_they_lack(cursor: Cursor) -> Heard:
    if not list(HeldItem().spoken(cursor)):
        yield from _known_item_but_equipment(cursor)


def _spare_equipment(cursor: Cursor) -> Heard:
    with suppress(Refused):
        who = cursor.draft[cursor.who[0]] if cursor.who else None
        for item, word_count in HeldItem().read(cursor):
            if who and item in gear.carried(who) and gear.is_equipment(cursor.draft.game, who, str(item)):
                yield typed(str(item)), word_count


@VERBS.add(
    "use",
    Who(many=False),
    HeldItem(),
    Keyword("on", optional=True),
    Who("OTHER", many=False, anyone=True),
    DiceThrown(bare=False),
    help="Spend an item, and do what the rules say that it does. A spare weapon or suit is put to use",
    example="use vance flare",
    sayings=Sayings(
        shapes=(
            "WHO use|apply SPENT [on OTHER]",
            "WHO (inject|swallow|light|drink|eat|crack|ignite|smoke|detonate|set off) SPENT",
            "WHO take|pop|swallow|inject POTENT",
            "WHO (put on|strap on|pull on|don) MASK",
            # This is refused, with what they do have.
            "WHO use|apply|inject|swallow LACKED [on OTHER]",
            "WHO put SPARE [back] on",
            "WHO (wear|don|equip|ready|draw|put on|climb into|change [back] into|switch [back] to) SPARE",
        ),
        holes={
            "SPENT": Hole(_held_and_used_up, fills="ITEM"),
            "LACKED": Hole(_known_item_that_they_lack, fills="ITEM"),
            "SPARE": Hole(_spare_equipment, fills="ITEM", is_a_cue=True),
            "MASK": Hole(_a_mask_that_is_carried, fills="ITEM"),
            "POTENT": Hole(_item_that_does_something, fills="ITEM"),
        },
        by_name=False,
        is_common_in_story=True,
        examples=("Vance uses a flare",),
    ),
)
def use(draft: Draft, who: People, item: str, _on: bool | None, other: People, answer: Answer) -> None:
    user = who.names[0]
    items.use(draft, user, str(item), other.names[0] if other.names else user, answer)


def _a_sum(cursor: Cursor) -> Heard:
    """A sum with no sign. It has its unit, or its verb has no other meaning."""
    if is_said_of_a_body(cursor.line):
        return
    with suppress(Refused):
        for amount, word_count in Credits("SUM").read(cursor):
            if cursor.words[0].raw[0].isalnum():
                yield str(amount) if isinstance(amount, int) else cursor.words[0].raw, word_count


def _a_sum_of_credits(cursor: Cursor) -> Heard:
    is_marked = cursor.words[0].bare.endswith("cr")
    return ((text, word_count) for text, word_count in _a_sum(cursor) if is_marked or word_count > 1)


@VERBS.add(
    "pay",
    Who(),
    Credits("N"),
    Keyword("from", optional=True),
    Who("OTHER", many=False, anyone=True),
    help="Pay someone credits, perhaps from another's purse, or with -N have them spend",
    example="pay vance 200",
    sayings=Sayings(
        shapes=(
            "WHO pay|bribe|tip|repay [OTHER] SUM → -SUM",
            "WHO pay SUM to OTHER → -SUM",
            "pay STRANGER SUM from WHO → -SUM",
            "WHO give|hand|lend CREDITS to OTHER → -CREDITS",
            "WHO spend|lose CREDITS → -CREDITS",
            "WHO get|find|earn|gain|receive|win|loot|pocket|take|grab|steal|collect|borrow|make CREDITS [from OTHER] → CREDITS",
            "[OTHER] give|hand|lend WHO CREDITS → CREDITS",
            "[OTHER] charge WHO CREDITS → -CREDITS",
        ),
        holes={
            "STRANGER": SHARED_HOLES["NAME"]._replace(fills=""),
            "SUM": Hole(_a_sum),
            "CREDITS": Hole(_a_sum_of_credits, is_a_cue=True),
        },
        idle="each",
        by_name=False,
        is_common_in_story=True,
        examples=("Vance spends 20 credits",),
    ),
)
def pay(draft: Draft, who: People, amount: int, _from: bool | None, other: People) -> None:
    for name in who.names:
        if not other.names:
            gear.pay(draft, name, amount)
        elif amount >= 0:
            gear.transfer(draft, other.names[0], name, amount)
        else:
            gear.transfer(draft, name, other.names[0], -amount)
