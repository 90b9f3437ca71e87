"""What people carry, and its changing hands. A weapon or armor in use is on the sheet as such, and spares are gear."""

import re

from gmscreen.core.dice import MAX_NUMBER
from gmscreen.core.english import plural, singulars
from gmscreen.core.events import Prepared, StoryPart, Told
from gmscreen.core.kinds_of_word import could_be_taken, is_used_up
from gmscreen.core.names import exact, fold
from gmscreen.core.refusal import Refused
from gmscreen.core.state import Combatant, Sheet, Stack, Value
from gmscreen.play import places
from gmscreen.play.conditions import HOLDS
from gmscreen.play.fields import Field, Setting
from gmscreen.play.game import Draft, Game
from gmscreen.play.secrecy import meet_by_giving
from gmscreen.play.sheets import MAX_CREDITS

# One who runs out of these still counts them.
COUNTED_TO_ZERO = "magazine"

_MOST_KINDS = 200
# Where armor is a mere number, a garment carries its points in its name: flak jacket +2.
GARMENT = re.compile(r"(?P<name>.+) \+(?P<points>[0-9]{1,3})")
_NOTHING_IS_WORN = Field("", "For a game that has no armor", str)


def so_many(count: int, item: str) -> str:
    return item if count == 1 else f"{count} {plural(item)}"


def carried(who: Combatant) -> dict[str, int]:
    """Someone's gear, without what is in use."""
    return {item: count for item, count in who.family("gear").items() if isinstance(count, int) and count}


def holdings(game: Game, who: Combatant) -> dict[str, int]:
    """How many someone has of each item, those in use included."""
    counts = carried(who)
    for item in (*who.family("weapon"), _armor_worn(game, who)):
        if item:
            counts[item] = counts.get(item, 0) + 1
    return counts


def lying_near(draft: Draft, name: str) -> dict[str, Stack]:
    place = draft.state.place(draft[name].place)
    return {stack.name: stack for stack in place.dropped} if place else {}


def known_items(game: Game) -> dict[str, str]:
    """The items, weapons and armor that the pack knows, by their names and by their other words."""
    worn = _worn_field(game)
    known = {name: name for name in (*_known_weapons(game), *worn.choices)} | dict(worn.spoken)
    known.pop("unarmed", None)
    return known | {said: name for name, rule in game.pack.items.items() for said in (name, *rule.said)}


def called(text: str, names: dict[str, str]) -> str | None:
    """The item that some words spell, in the singular or the plural."""
    for spelling in (text, *singulars(text)):
        if found := exact(spelling, names):
            return names[found]
    folded = fold(text)
    return next((item for name, item in names.items() if fold(plural(name)) == folded), None)


def give(draft: Draft, name: str, item: str, count: int, is_a_spare: bool = False) -> None:
    """If such an item lies where they are, it is that one which they pick up."""
    stack = Stack(name=item, count=count)
    garment = _as_a_garment(draft.game, item)
    if garment and garment["name"] in carried(draft[name]):
        # They had it already, and its points are now known.
        spend(draft, name, garment["name"])
        _tell(draft, name, f"{name} puts on the {item}")
        _receive(draft, name, stack)
        return
    if (
        is_a_spare
        and item not in lying_near(draft, name)
        and (fallen := _fallen_with(draft, name, item, count))
    ):
        hand(draft, fallen, name, item, count, is_taken=True)
        return
    if lying := lying_near(draft, name).get(item):
        stack = lying.but(count=count)
        _leave_lying(draft, name, lying.but(count=lying.count - count))
    text = f"{name} {'picks up' if lying else 'gets'} {_with_article(stack)}"
    found = Told(text=text, who=name, open=draft[name].side == "pc", story="find", item=_with_article(stack))
    draft.emit(found.but(story="", item="") if lying else found)
    if (
        is_a_spare
        and wears_armor(draft.game, draft[name])
        and is_armor(draft.game, item)
        and not stack.fields
    ):
        _set_count(draft, name, item, draft[name].amount(f"gear.{item}") + count)
    else:
        _receive(draft, name, stack)


def holders_near(draft: Draft, name: str, words: str) -> list[str]:
    """Those in someone's place, themselves too, who have an item whose name ends in these words."""
    ending = f" {words}".lower()
    return [
        who.name
        for who in places.those_in(draft.state, draft[name].place)
        if any(f" {item}".endswith(ending) for item in holdings(draft.game, who))
    ]


def only_holder_near(draft: Draft, name: str, words: str) -> str:
    """The one other there who has "the lens". Of what the rules know, such as a revolver, there could be another."""
    has_it = holders_near(draft, name, words)
    is_one_of_a_kind = not called(words, known_items(draft.game)) and words.lower() not in lying_near(
        draft, name
    )
    return has_it[0] if is_one_of_a_kind and len(has_it) == 1 and has_it != [name] else ""


def _fallen_with(draft: Draft, finder: str, item: str, count: int) -> str:
    """One beside them who has it, and is beaten or held. What is picked up there is theirs, and no second one."""
    for who in draft.state.combatants:
        is_beside_them = who.place == draft[finder].place and who.name != finder and who.is_known
        is_helpless = not who.can_act or any(one.name.lower() in HOLDS for one in who.conditions)
        if (
            who.side in ("foe", "npc")
            and is_helpless
            and is_beside_them
            and holdings(draft.game, who).get(item, 0) >= count
        ):
            return who.name
    return ""


def hand(draft: Draft, giver: str, receiver: str, item: str, count: int, is_taken: bool) -> None:
    if giver == receiver:
        raise Refused(f"{giver} has it already.")
    stack = _give_up(draft, giver, item, count)
    if not is_taken:
        meet_by_giving(draft, giver, receiver)
    is_willing = draft[giver].status == "ok" and not is_taken
    things = _with_article(stack)
    text = (
        f"{giver} hands {things} to {receiver}" if is_willing else f"{receiver} takes {things} from {giver}"
    )
    # What the crew pass among themselves is no news.
    is_news = draft[giver].side != draft[receiver].side
    _tell(draft, giver, text, others=(receiver,), story="deed" if is_news else "")
    _receive(draft, receiver, stack)


def drop(draft: Draft, name: str, item: str, count: int) -> None:
    stack = _give_up(draft, name, item, count)
    place = draft[name].place
    _tell(draft, name, f"{name} drops {_with_article(stack)}{f' in {place}' if place else ''}")
    already = lying_near(draft, name).get(item)
    _leave_lying(draft, name, stack.but(count=min(MAX_NUMBER, count + already.count)) if already else stack)


def lose(draft: Draft, name: str, item: str, count: int, is_sold: bool) -> None:
    stack = _give_up(draft, name, item, count)
    text = f"{name} {'sells' if is_sold else 'loses'} {_with_article(stack)}"
    draft.emit(Told(text=text, who=name, open=draft[name].side == "pc", story="deed" if is_sold else ""))


def spend(draft: Draft, name: str, item: str) -> None:
    _give_up(draft, name, item, 1)


def is_equipment(game: Game, who: Combatant, item: str) -> bool:
    """Whether it is a weapon or armor, which is not used up."""
    return item in (*who.family("weapon"), *_known_weapons(game)) or is_armor(game, item)


def is_armor(game: Game, item: str) -> bool:
    return item in _worn_field(game).choices or _as_a_garment(game, item) is not None


def wears_armor(game: Game, who: Combatant) -> bool:
    return any(key in who.sheet for key in _worn_field(game).worn_keys)


def _as_a_garment(game: Game, item: str) -> re.Match[str] | None:
    return GARMENT.fullmatch(item) if "garment" in game.sheets.fields else None


def setting_to_use(game: Game, item: str) -> Setting | None:
    """What puts a weapon or armor that the pack knows on a new sheet."""
    if item in _worn_field(game).choices:
        return Setting(_worn_field(game).name, item)
    return Setting(f"weapon.{item}") if item in _known_weapons(game) else None


def take_armor_off(draft: Draft, name: str) -> None:
    if not wears_armor(draft.game, draft[name]):
        raise Refused(f"{name} wears no armor.")
    _tell(draft, name, f"{name} takes off their armor")
    _stow_armor(draft, name)


def take_up(draft: Draft, name: str, item: str) -> None:
    """Puts a spare weapon or suit to use."""
    if _is_in_use(draft.game, draft[name], item):
        raise Refused(f"{name}'s {item} is in use already.")
    _tell(draft, name, f"{name} readies the {item}")
    _receive(draft, name, _give_up(draft, name, item, 1))


def pay(draft: Draft, name: str, amount: int) -> None:
    if amount < 0 and "credits" not in draft[name].sheet:
        _tell(draft, name, f"{name} pays {-amount} credits")
        _warn_of_no_purse(draft, name)
        return
    before = draft[name].amount("credits")
    if before + amount < 0:
        raise Refused(f"{name} has only {before} credits.")
    if before + amount > MAX_CREDITS:
        raise Refused(f"The limit is {MAX_CREDITS:,} credits.")
    draft.change(name, "credits", before + amount, f"Credits {before:,} → {before + amount:,}")


def transfer(draft: Draft, payer: str, payee: str, amount: int) -> None:
    is_loot = draft[payer].status != "ok"
    if not is_loot:
        meet_by_giving(draft, payer, payee)
    text = (
        f"{payee} takes {amount:,} credits from {payer}"
        if is_loot
        else f"{payer} pays {payee} {amount:,} credits"
    )
    told = Told(
        text=text, who=payee, others=(payer,), story="payment", item="" if is_loot else f"{amount:,} credits"
    )
    draft.emit(told.but(open="pc" in (draft[payer].side, draft[payee].side)))
    # Nobody counts a purse that is not on the sheet.
    if "credits" in draft[payer].sheet:
        # A trader's sheet holds only what the crew has paid them.
        is_all_they_have = draft[payer].side == "pc" or is_loot
        pay(draft, payer, -amount if is_all_they_have else -min(amount, draft[payer].amount("credits")))
    elif draft[payer].side == "pc":
        _warn_of_no_purse(draft, payer)
    pay(draft, payee, amount)


def _warn_of_no_purse(draft: Draft, name: str) -> None:
    draft.emit(Told(text=f"{name}'s purse is not on the sheet, so nothing comes off it", chore=True))


def _with_article(stack: Stack) -> str:
    if stack.count > 1:
        return so_many(stack.count, stack.name)
    # "Sample 114" needs none.
    return stack.name if re.search(r"[a-z] [0-9]+$", stack.name) else f"the {stack.name}"


def _tell(draft: Draft, name: str, text: str, others: tuple[str, ...] = (), story: StoryPart = "") -> None:
    is_the_crews = "pc" in [draft[one].side for one in (name, *others)]
    draft.emit(Told(text=text, who=name, others=others, open=is_the_crews, story=story))


def _worn_field(game: Game) -> Field:
    return next((field for field in game.sheets.fields.values() if field.worn_keys), _NOTHING_IS_WORN)


def _known_weapons(game: Game) -> tuple[str, ...]:
    field = game.sheets.fields.get("weapon")
    return field.members if field else ()


def _armor_worn(game: Game, who: Combatant) -> str:
    worn = _worn_field(game)
    if who.text("garment"):
        return f"{who.text('garment')} +{who.amount(worn.name)}"
    return next((name for name in worn.choices if worn.read(name) == who.sheet.get(worn.name)), "")


def _is_in_use(game: Game, who: Combatant, item: str) -> bool:
    """Armor that is not as new does not count, so that a new suit takes its place."""
    if item == _armor_worn(game, who):
        return all(who.sheet.get(key) == value for key, value in _as_new(game, item).items())
    return item in who.family("weapon")


def _as_new(game: Game, item: str) -> Sheet:
    """What a weapon or armor that the pack knows puts on a sheet."""
    worn = _worn_field(game)
    if item in worn.choices:
        implied = game.sheets.implied({}, worn.name, worn.read(item))
    elif garment := _as_a_garment(game, item):
        implied = {worn.name: int(garment["points"]), "garment": garment["name"]}
    elif item in _known_weapons(game):
        implied = game.sheets.implied({}, f"weapon.{item}", True)
    else:
        implied = {}
    return {key: value for key, value in implied.items() if value is not None}


def _set_count(draft: Draft, name: str, item: str, count: int) -> None:
    if count > MAX_NUMBER or len(carried(draft[name]) | {item: count}) > _MOST_KINDS:
        raise Refused(f"One can carry {_MOST_KINDS} kinds of thing, and {MAX_NUMBER} of each.")
    keeps_a_zero = item == COUNTED_TO_ZERO
    draft.change_silently(name, f"gear.{item}", count if count or keeps_a_zero else None)


def _receive(draft: Draft, name: str, stack: Stack) -> None:
    who = draft[name]
    fields = stack.fields or _as_new(draft.game, stack.name) or _as_others_have_it(draft, stack.name)
    spares = stack.count
    if fields and not _is_in_use(draft.game, who, stack.name):
        spares -= 1
        if _worn_field(draft.game).name in fields:
            _stow_armor(draft, name)
        for key, value in fields.items():
            draft.change_silently(name, key, value)
    if spares:
        _set_count(draft, name, stack.name, who.amount(f"gear.{stack.name}") + spares)


def _as_others_have_it(draft: Draft, item: str) -> Sheet:
    """A shiv has the dice that the GM's notes, another's sheet or one that was dropped give it."""
    key = f"weapon.{item}"
    sheets = [who.sheet for who in (*draft.state.kinds, *draft.state.combatants)]
    sheets += [stack.fields for place in draft.state.places for stack in place.dropped]
    dice = {sheet[key] for sheet in sheets if key in sheet} or _dice_in_the_notes(draft, item)
    return {key: dice.pop()} if len(dice) == 1 and could_be_taken(item) else {}


def _dice_in_the_notes(draft: Draft, item: str) -> set[Value]:
    """The 1d10 of "Loot: bone saw (1d10)"."""
    written = re.compile(
        rf"(?i)\b{re.escape(item)}s? \((?P<dice>[0-9]+d[0-9]*(?:\+[0-9]+)?)(?: damage| dmg)?[,)]"
    )
    return set() if is_used_up(item) else {found["dice"] for found in draft.state.found_in_pages(written)}


def _stow_armor(draft: Draft, name: str) -> None:
    """Armor that is replaced is carried. Any that is not as new is renamed, so that it cannot be put on as new."""
    item = _armor_worn(draft.game, draft[name])
    fields = _take_off(draft, name, _worn_field(draft.game).worn_keys)
    if not (item or any(fields.values())):
        return
    if not item and "garment" in draft.game.sheets.fields:
        stowed = f"armor +{fields.get(_worn_field(draft.game).name, 0)}"
    elif not item:
        stowed = f"armor ({', '.join(f'{key} {value}' for key, value in fields.items())})"
    else:
        stowed = item if fields == _as_new(draft.game, item) else f"used {item}"
    _set_count(draft, name, stowed, draft[name].amount(f"gear.{stowed}") + 1)
    draft.add(f"Stows the {stowed}")


def _give_up(draft: Draft, name: str, item: str, count: int) -> Stack:
    """Takes items from someone, spares first."""
    who = draft[name]
    has = holdings(draft.game, who).get(item, 0)
    if has < count:
        raise Refused(f"{name} has only {has} {item if has == 1 else plural(item)}.")
    spares = carried(who).get(item, 0)
    if spares:
        _set_count(draft, name, item, max(0, spares - count))
    if count <= spares:
        return Stack(name=item, count=count)
    is_a_weapon = item in who.family("weapon")
    keys = (f"weapon.{item}", f"shots.{item}") if is_a_weapon else _worn_field(draft.game).worn_keys
    return Stack(name=item, count=count, fields=_take_off(draft, name, keys))


def _take_off(draft: Draft, name: str, keys: tuple[str, ...]) -> Sheet:
    taken = {key: value for key, value in draft[name].sheet.items() if key in keys}
    for key in taken:
        draft.change_silently(name, key, None)
    return taken


def _leave_lying(draft: Draft, name: str, stack: Stack) -> None:
    """Sets how many of an item lie where someone is. In no place, it is gone."""
    if place := draft.state.place(draft[name].place):
        others = tuple(other for other in place.dropped if other.name != stack.name)
        draft.emit(Prepared(places=(place.but(dropped=(*others, stack) if stack.count > 0 else others),)))
