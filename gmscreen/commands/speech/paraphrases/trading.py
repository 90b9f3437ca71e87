"""Turns of speech about buying and selling."""

import re
from collections.abc import Iterator

from gmscreen.commands.arguments import People
from gmscreen.commands.arguments.items import listed_items
from gmscreen.commands.arguments.money import SUM
from gmscreen.commands.speech.paraphrases.belongings import OWNING
from gmscreen.commands.speech.paraphrases.said import Paraphrase, Said
from gmscreen.core.english import LITTLE_WORDS, plural, singular
from gmscreen.core.kinds_of_word import is_a_conveyance
from gmscreen.core.names import typed
from gmscreen.core.refusal import Refused
from gmscreen.core.state import State
from gmscreen.play import gear
from gmscreen.play.roster import group

_A_SERVICE = re.compile(
    r"(?i)\b(?:drinks?|round|dinner|lunch|meal|passage|room|information|silence|surgery|treatment|repairs?|training)\b"
)


def _a_sale(said: Said) -> Iterator[Paraphrase]:
    """The buyer is only story, unless they are at the table. What is sold need not be on the sheet."""
    found = re.fullmatch(
        rf"(?i)(?:sells?|pawns?|fences?) (?P<what>.+?)(?: to (?P<buyer>\D+))? for {SUM}", said.rest
    )
    if found and said.is_a_body:
        yield from _a_sale_by_the_crew(said, found["what"], found["sum"])
    if not found or said.who.group:
        return
    buyer = said.person_in(found["buyer"] or "")
    if buyer:
        payment = f"pay {said.subject} {found['sum']} from {typed(buyer)}"
        yield "hand", [f"hand {said.subject} {found['what']} to {typed(buyer)}", payment]
        if said.sentence.draft[buyer].side == "pc":
            return
    what = re.sub(r"(?i)^all (?:of )?(?:the |his |her |their )?(?=[0-9])", "", found["what"])
    yield "lose", [f"lose {said.subject} {what} for {found['sum']}"]
    for friend in group(said.sentence.draft, "pcs"):
        # One of the crew may sell what another carries.
        if what.lower().startswith("the ") and friend not in said.who.names:
            yield "lose", [f"lose {typed(friend)} {what} for 0", f"pay {said.subject} {found['sum']}"]
    held = " ".join(gear.holdings(said.sentence.draft.game, said.sentence.draft[said.who.names[0]])).split()
    if not any(singular(word) in held for word in what.lower().split() if word not in LITTLE_WORDS):
        yield "pay", [f"pay {said.subject} {found['sum']}"]


def _a_sale_by_the_crew(said: Said, what: str, price: str) -> Iterator[Paraphrase]:
    """Whichever of them has it gives it up, and all share the price."""
    for name in said.who.names:
        yield "lose", [f"lose {typed(name)} {what} for 0", *said.gets(price)]
    yield "pay", said.gets(price)


def _a_purchase(said: Said) -> Iterator[Paraphrase]:
    """Vance buys drinks for everyone for 30; Vance buys a rope from the purser, 20 credits."""
    found = re.fullmatch(
        rf"(?i)(?:buys?|purchases?|rents?|hires?|gets?) (?P<what>.+?)(?: (?:from|at) (?P<seller>\D+?))?"
        rf"(?:,| for|(?P<at> at)|, costs?) {SUM}(?P<each> each)?",
        said.rest,
    )
    if not found:
        yield from _a_purchase_with_no_price(said)
        return
    is_a_ride = said.rest.lower().startswith(("hire", "rent")) and is_a_conveyance(found["what"])
    is_a_service = is_a_ride or _A_SERVICE.search(found["what"]) is not None
    is_bought = not said.rest.lower().startswith("get")
    owner, what = _for_whom(said, found["what"])
    items = listed_items(said.cursor(what), of_any_kind=is_bought and not is_a_service)
    is_for_each = found["each"] or (found["at"] and len(items) == 1)
    if is_for_each and not (len(items) == 1 and found["sum"].isdecimal()):
        return
    price = int(found["sum"]) * items[0][0] if is_for_each else found["sum"]
    gifts = [f'give {owner} {count} "{item}"' for count, item in items]
    seller = said.person_in(found["seller"] or "")
    if seller and items and not said.who.group:
        sales = [_from_the_sellers_own(said, seller, owner, count, item) for count, item in items]
        yield "pay", [f"pay {said.subject} -{price} {typed(seller)}", *sales]
    elif items or is_a_service:
        yield "pay", [*said.gets(f"-{price}"), *gifts]
    elif is_bought and not found["each"] and not said.is_a_body:
        yield "give", [f"give {said.subject} {found['what']} for {price}"]


def _for_whom(said: Said, what: str) -> tuple[str, str]:
    """Who gets what is bought, and the words without them: "Ilse a rope", or "a rope for Ilse"."""
    words = said.sentence.of(what)
    first = words.people_in_full_at(0)
    if first and words.words[first.end :] and words.bare[first.end] != "'s":
        return first.text, what[words.words[first.end].start :]
    thing, _, name = what.rpartition(" for ")
    other = said.person_in(name) if thing else None
    return (typed(other), thing) if other else (said.carrier, what)


def _from_the_sellers_own(said: Said, seller: str, buyer: str, count: int, item: str) -> str:
    """A trader's stock need not be on their sheet, but what is there changes hands."""
    draft = said.sentence.draft
    held = gear.holdings(draft.game, draft[seller])
    theirs = [one for one in held if one == item or one.endswith(f" {item}")]
    if len(theirs) == 1 and held[theirs[0]] >= count:
        return f'hand {typed(seller)} {count} "{theirs[0]}" to {buyer}'
    return f'give {buyer} {count} "{item}"'


def _a_purchase_with_no_price(said: Said) -> Iterator[Paraphrase]:
    found = re.fullmatch(
        rf"(?i)(?:buys?|purchases?|{OWNING}) (.+?),? (?P<free>for free|for nothing|on the house)", said.rest
    ) or re.fullmatch(r"(?i)(?:buys?|purchases?) (.+)(?P<free>)", said.rest)
    items = listed_items(said.cursor(found[1]), of_any_kind=True) if found and not found["free"] else []
    prices = [price_in_the_notes(said.sentence.draft.state, item) * int(count) for count, item in items]
    if found and prices and all(prices):
        yield from _a_purchase(said._replace(rest=f"{said.rest} for {sum(prices)}"))
        return
    if (
        found
        and not found["free"]
        and any("credits" in said.sentence.draft[name].sheet for name in said.who.names)
    ):
        raise Refused("For how much? End the line with the price, like for 50.")
    if found:
        yield "give", [f"give {said.subject} {found[1]}"]


def price_in_the_notes(state: State, item: str) -> int:
    """The 50 of "sun cloaks (50 cr)", or 0 unless the notes give it just one price."""
    priced = re.compile(
        rf"(?i)\b(?:{re.escape(item)}|{re.escape(plural(item))})(?: \(|[:,] | [-–—] | (?:costs?|for|at) | +)"
        r"(?P<price>[0-9][0-9,]*) ?(?:cr|credits)\b(?! (?:an?|per|for) )"
    )
    written = [found["price"] for found in state.found_in_pages(priced)] or list(_listed_prices(state, item))
    prices = {int(price.replace(",", "")) for price in written}
    return prices.pop() if len(prices) == 1 else 0


def _listed_prices(state: State, item: str) -> Iterator[str]:
    """A table's rows are kept with two spaces between cells. Under Price or Cost, a number needs no unit."""
    for page in state.pages:
        column = 0
        for passage in page.passages:
            cells = passage.text.lower().split("  ")
            titled = [at for at, cell in enumerate(cells) if at and cell.startswith(("price", "cost"))]
            if titled or len(cells) <= column:
                column = titled[0] if titled else 0
            elif column and cells[0] in (item, plural(item)) and re.fullmatch("[0-9][0-9,]*", cells[column]):
                yield cells[column]


def _from_whoever_has_it(said: Said) -> Iterator[Paraphrase]:
    """Quill takes the lens; Quill buys the lens for 300; Quill pays 300 for the lens."""
    found = re.fullmatch(
        rf"(?i)(?:takes|grabs|steals|snatches|confiscates|(?P<buys>buys)) the (?P<item>\D+?)(?(buys) for {SUM})",
        said.rest,
    ) or re.fullmatch(rf"(?i)pays {SUM} for the (?P<item>\D+)", said.rest)
    if not found or said.who.group:
        return
    if holder := gear.only_holder_near(said.sentence.draft, said.who.names[0], found["item"]):
        handing = f"hand {typed(holder)} {found['item']} to {said.subject}"
        if found["sum"]:
            yield "pay", [f"pay {said.subject} -{found['sum']} {typed(holder)}", handing]
        else:
            yield "hand", [f"{handing} taken"]


def _sold_to_another(said: Said) -> Iterator[Paraphrase]:
    """Quill sells Vance a map for 20, or a map to Vance. It is his purchase."""
    found = re.fullmatch(
        rf"(?i)sells (?P<buyer>.+?) (?P<what>(?:an?|the|some|[0-9]+) .+) for {SUM}", said.rest
    ) or re.fullmatch(rf"(?i)sells (?P<what>.+?) to (?P<buyer>\D+) for {SUM}", said.rest)
    buyer = said.person_in(found["buyer"]) if found else None
    is_a_trader = not said.who.group and said.sentence.draft[said.who.names[0]].side != "pc"
    if found and buyer and (is_a_trader or found.start("buyer") < found.start("what")):
        purchase = f"buys {found['what']} from {said.subject} for {found['sum']}"
        yield from _a_purchase(said._replace(who=People((buyer,)), subject=typed(buyer), rest=purchase))


# These come before the rules about money, which would see only a sum.
FIRST_RULES = (_from_whoever_has_it, _sold_to_another)
RULES = (_a_sale, _a_purchase)
