"""Verbs for gear and credits."""

import re
from contextlib import suppress
from dataclasses import dataclass

from gmscreen.commands.arguments import Argument, Cursor, DiceThrown, Keyword, Number, People, Readings, Who
from gmscreen.commands.arguments.items import AnyItem, HeldItem
from gmscreen.commands.arguments.simple import number_or_dice
from gmscreen.commands.speech.holes import Heard
from gmscreen.commands.speech.sayings import Hole, Sayings
from gmscreen.commands.verb import Verbs
from gmscreen.core.dice import MINUS
from gmscreen.core.names import typed
from gmscreen.core.refusal import Refused
from gmscreen.play import gear, items
from gmscreen.play.game import Draft
from gmscreen.play.sheets import MAX_CREDITS
from gmscreen.play.throwing import Answer

VERBS = Verbs("Places and gear")

_COUNT = Number("N", optional=True, low=1)
_MULTIPLES = {"": 1, "k": 1000, "m": 1_000_000}


def _known_item(cursor: Cursor) -> Heard:
    return ((typed(item), word_count) for item, word_count in AnyItem().known(cursor))


def _item_that_does_something(cursor: Cursor) -> Heard:
    rules = cursor.draft.game.pack.items
    for item, word_count in AnyItem().known(cursor):
        if item in rules and (rules[item].does or rules[item].cures):
            yield typed(item), word_count


def _item_only_to_have(cursor: Cursor) -> Heard:
    """One who "takes a pill" swallows it."""
    return (heard for heard in _known_item(cursor) if heard not in list(_item_that_does_something(cursor)))


@VERBS.add(
    "give",
    Who(),
    _COUNT,
    AnyItem(),
    help="Give any item. A weapon or armor that the rules know is ready to use",
    example="give vance 2 flare",
    sayings=Sayings(
        shapes=(
            "WHO (get|find|receive|buy|carry|pick up|loot|is given) [N] KNOWN",
            "WHO take|grab [N] TOHAVE",
            "give [N] KNOWN to WHO",
            "WHO (pick up|buy|loot|pocket) [N] NEW",
        ),
        holes={
            "NEW": Hole(AnyItem().spoken, fills="ITEM", is_free=True),
            "KNOWN": Hole(_known_item, fills="ITEM"),
            "TOHAVE": Hole(_item_only_to_have, fills="ITEM"),
        },
        by_name=False,
        is_common_in_story=True,
        near="gear inventory",
        examples=("Vance picks up a keycard",),
    ),
)
def give(draft: Draft, who: People, count: int | None, item: str) -> None:
    for name in who.names:
        gear.give(draft, name, item, count or 1)


@VERBS.add(
    "hand",
    Who(many=False),
    _COUNT,
    HeldItem(),
    Keyword("to", optional=True),
    Who("OTHER", optional=False, many=False),
    help="Pass an item from one to another, as it is",
    example="hand vance flare to okoro",
    sayings=Sayings(
        shapes=(
            "WHO hand|give|pass|toss|lend [N] ITEM to OTHER",
            "WHO hand|give|pass|toss|lend OTHER [N] ITEM",
        ),
        idle="over back",
        by_name=False,
        is_common_in_story=True,
        examples=("Vance gives Ilse the flare",),
    ),
)
def hand(draft: Draft, who: People, count: int | None, item: str, _to: bool | None, other: People) -> None:
    gear.hand(draft, who.names[0], other.names[0], item, count or 1)


@VERBS.add(
    "drop",
    Who(many=False),
    _COUNT,
    HeldItem(),
    help="Leave an item in the place. give picks it up again",
    example="drop vance flare",
    sayings=Sayings(
        shapes=("WHO (drop|ditch|put down) [N] ITEM",),
        by_name=False,
        is_common_in_story=True,
        examples=("Vance drops the flare",),
    ),
)
def drop(draft: Draft, who: People, count: int | None, item: str) -> None:
    gear.drop(draft, who.names[0], item, count or 1)


def _held_and_used_up(cursor: Cursor) -> Heard:
    """One who "uses the rifle" attacks."""
    with suppress(Refused):
        for item, word_count in HeldItem().read(cursor):
            if not gear.is_equipment(cursor.draft.game, cursor.draft[cursor.who[0]], str(item)):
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
        shapes=("WHO use SPENT [on OTHER]", "WHO take|pop|swallow|inject POTENT"),
        holes={
            "SPENT": Hole(_held_and_used_up, fills="ITEM"),
            "POTENT": Hole(_item_that_does_something, fills="ITEM"),
        },
        by_name=False,
        is_common_in_story=True,
        examples=("Vance uses a flare",),
    ),
)
def use(draft: Draft, who: People, item: str, _on: bool | None, other: People, answer: Answer) -> None:
    user = who.names[0]
    items.use(draft, user, item, other.names[0] if other.names else user, answer)


@dataclass(frozen=True, eq=False, repr=False)
class _Credits(Argument):
    """This reads a sum such as -50, 1,200 credits or 2kcr, or dice for one."""

    gives = int

    def read(self, cursor: Cursor) -> Readings:
        text = cursor.words[0].digits.translate(MINUS).lower()
        found = re.fullmatch(r"([+-]?[0-9]{1,3}(?:,[0-9]{3})+|[+-]?[0-9]{1,12})(?:([km]?)cr|(k))?", text)
        if found:
            text = str(int(found[1].replace(",", "")) * _MULTIPLES[found[2] or found[3] or ""])
        amount = number_or_dice(text, "A sum of credits", -MAX_CREDITS, MAX_CREDITS, title="Credits")
        if [word.bare for word in cursor.words[1:2]] in (["credits"], ["credit"], ["cr"]):
            yield amount, 2
        yield amount, 1


def _a_sum(cursor: Cursor) -> Heard:
    """A sum with no sign. It has its unit, or its verb has no other meaning."""
    with suppress(Refused):
        for amount, word_count in _Credits("SUM").read(cursor):
            if cursor.words[0].raw[0].isalnum():
                yield str(amount) if isinstance(amount, int) else cursor.words[0].raw, word_count


def _a_sum_of_credits(cursor: Cursor) -> Heard:
    is_marked = cursor.words[0].bare.endswith("cr")
    return ((text, word_count) for text, word_count in _a_sum(cursor) if is_marked or word_count > 1)


@VERBS.add(
    "pay",
    Who(),
    _Credits("N"),
    help="Pay someone credits, or with -N have them spend",
    example="pay vance 200",
    sayings=Sayings(
        shapes=(
            "WHO pay SUM → -SUM",
            "WHO spend|lose CREDITS → -CREDITS",
            "WHO get|find|earn|gain|receive|win CREDITS → CREDITS",
            "give WHO CREDITS → CREDITS",
            "charge WHO CREDITS → -CREDITS",
        ),
        holes={"SUM": Hole(_a_sum), "CREDITS": Hole(_a_sum_of_credits, is_a_cue=True)},
        idle="each",
        by_name=False,
        is_common_in_story=True,
        examples=("Vance spends 20 credits",),
    ),
)
def pay(draft: Draft, who: People, amount: int) -> None:
    for name in who.names:
        gear.pay(draft, name, amount)
