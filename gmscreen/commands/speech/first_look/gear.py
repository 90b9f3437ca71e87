"""Lines about gear that would lose a count, an item or its owner."""

import re
from itertools import islice

from gmscreen.commands.arguments.money import SUM
from gmscreen.commands.speech import patterns
from gmscreen.commands.speech.holes import weapon_meant
from gmscreen.commands.speech.sentence import Sentence
from gmscreen.core.english import PRONOUNS, plural, singular
from gmscreen.core.events import SheetChanged, Told
from gmscreen.core.kinds_of_word import could_be_a_dose, is_a_drug, is_a_thing_to_carry
from gmscreen.core.names import typed
from gmscreen.core.refusal import Refused
from gmscreen.core.wording import listing
from gmscreen.play import gear

_COMMANDS_TO_LOOK_BACK = 300
# An idiom has made one of these for each thing in a list.
_A_TAKING = re.compile(r"(?P<who>.+?) takes (?P<thing>.+) from (?P<owner>.+)")


def _with_a_find_counted(sentence: Sentence) -> str:
    """ "Takes both stimpaks" is two. Of "the stimpaks", where nobody has any, the count is asked for."""
    found = patterns.fullmatch(
        r"(?i)(?P<start>.+ (?:takes|grabs|pockets|picks up|finds|loots) )(?P<how_many>both|all the|the) (?P<items>[a-z -]+s)",
        sentence.line,
    )
    if not found:
        return sentence.line
    draft = sentence.draft
    item = gear.called(singular(found["items"].lower()), gear.known_items(draft.game))
    is_at_hand = any(item in gear.holdings(draft.game, who) for who in draft.state.combatants) or any(
        stack.name == item for place in draft.state.places for stack in place.dropped
    )
    if found["how_many"].lower() == "both" and (takings := _from_two_who_have_one(sentence, found["items"])):
        return takings
    if found["how_many"].lower() == "both" and not is_at_hand and is_a_thing_to_carry(found["items"]):
        return f"{found['start']}2 {found['items']}"
    if item and not is_at_hand and plural(item) != item:
        raise Refused(f"How many {plural(item)}? Say the number.")
    return sentence.line


def _from_two_who_have_one(sentence: Sentence, items: str) -> str:
    taker, item = sentence.one_called(sentence.subject), singular(items.lower())
    holders = gear.holders_near(sentence.draft, taker, item) if taker else []
    others = [name for name in holders if sentence.draft[name].side in ("foe", "npc")]
    takings = [f"hand {typed(name)} {item} to {typed(taker)} taken" for name in others]
    return "; ".join(takings) if len(others) == 2 else ""


def _with_an_absent_owner_left_alone(sentence: Sentence) -> str:
    """Of "Pim's ledger and 400 credits", found where Pim is not, nothing comes off Pim."""
    takings = [_A_TAKING.fullmatch(clause) for clause in sentence.line.split(", ")]
    first = takings[0]
    if not (first and takings[1:] and all(takings)):
        return sentence.line
    draft = sentence.draft
    taker, owner = sentence.one_called(first["who"]), sentence.one_called(first["owner"])
    if not (taker and owner) or draft[owner].place == draft[taker].place:
        return sentence.line
    if gear.holders_near(draft, owner, first["thing"].removeprefix("the ")):
        return sentence.line
    return ", then ".join(f"{typed(taker)} finds {taking['thing']}" for taking in takings if taking)


def _with_a_lost_weapon_got_back(sentence: Sentence) -> str:
    """It has the name and the dice that it had."""
    found = patterns.fullmatch(
        r"(?i)(?P<who>[^,]+?) (?:takes|grabs|gets|finds|retrieves|recovers) (?:back )?(?:his|her|their) (?P<item>[a-z -]+?)"
        r"(?: back| again)?(?: (?:from|off|out of) the (?P<source>[a-z -]+))?",
        sentence.line,
    )
    taker = sentence.one_called(found["who"]) if found else ""
    if not (found and taker) or sentence.names_called(found["source"] or ""):
        return sentence.line
    draft, ending = sentence.draft, f" {found['item']}".lower()
    still_in_play = [item for who in draft.state.combatants for item in gear.holdings(draft.game, who)]
    still_in_play += [stack.name for place in draft.state.places for stack in place.dropped]
    for events in islice(draft.past(), _COMMANDS_TO_LOOK_BACK):
        for event in events:
            if not (isinstance(event, SheetChanged) and event.who == taker and event.new is None):
                continue
            family, _, weapon = event.field.partition(".")
            if family == "weapon" and f" {weapon}".lower().endswith(ending) and weapon not in still_in_play:
                dice = f"={typed(event.old)}" if isinstance(event.old, str) else ""
                return f"set {typed(taker)} weapon.{typed(weapon)}{dice}"
    return sentence.line


def _with_a_numbered_thing_named(sentence: Sentence) -> str:
    """The 114 of "picks up Sample 114" is no count."""
    found = patterns.fullmatch(
        r"(?P<who>[^,]+?) (?:picks up|pockets|finds|grabs) (?:the )?(?P<item>[A-Z][a-z]+ [0-9]+)",
        sentence.line,
    )
    taker = sentence.one_called(found["who"]) if found else ""
    if not (found and taker) or sentence.of(found["item"]).could_matter(0):
        return sentence.line
    return f"give {typed(taker)} {typed(found['item'])}"


def _with_a_payment_as_a_purchase(sentence: Sentence) -> str:
    """One who pays 15 for a rope gets the rope."""
    found = patterns.fullmatch(
        rf"(?i)(?P<buyer>[^,]+) pays (?:(?P<seller>\D+) )?(?P<price>{SUM}) for (?P<thing>(?:an?|some|two|three|four|[0-9]+) [a-z -]+)",
        sentence.line,
    )
    if not found or not is_a_thing_to_carry(found["thing"]):
        return sentence.line
    seller = f" from {found['seller']}" if found["seller"] else ""
    return f"{found['buyer']} buys {found['thing']}{seller} for {found['price']}"


def _with_the_sellers_item_bought(sentence: Sentence) -> str:
    found = patterns.fullmatch(
        rf"(?i)(?P<buyer>[^,]+) pays (?P<seller>\D+) (?P<price>{SUM}) for (?:the|his|her|their) (?P<item>[a-z -]+)",
        sentence.line,
    )
    sellers = sentence.names_called(found["seller"]) if found else ()
    if not found or len(sellers) != 1:
        return sentence.line
    name = sellers[0]
    if name in gear.holders_near(sentence.draft, name, found["item"]):
        return f"{typed(name)} sells the {found['item']} to {found['buyer']} for {found['price']}"
    if sentence.draft[name].side != "pc" and is_a_thing_to_carry(found["item"]):
        return f"{found['buyer']} buys the {found['item']} from {typed(name)} for {found['price']}"
    return sentence.line


def _with_a_friends_item_handed_over(sentence: Sentence) -> str:
    """What is taken from a PC must be on their sheet."""
    found = patterns.fullmatch(
        r"(?i)(?P<taker>[^,]+) (?:takes|grabs|borrows) (?:an?|the|one) (?P<item>[a-z -]+) (?:from|off) (?P<owner>[^,]+)",
        sentence.line,
    )
    owners = sentence.of(found["owner"]).names_between(0, 1) if found else []
    if not found or len(owners) != 1 or sentence.draft[owners[0]].side != "pc":
        return sentence.line
    is_an_item = is_a_thing_to_carry(found["item"]) and sentence.people_called(found["owner"])
    return (
        f"hand {typed(owners[0])} {found['item']} to {found['taker']} taken" if is_an_item else sentence.line
    )


def _with_its_owner_named(sentence: Sentence) -> str:
    """One who "takes her flare gun", and has none, takes it from the one there who has."""
    found = patterns.fullmatch(
        r"(?i)(?P<taker>[^,]+) (?:takes|grabs|steals|snatches|confiscates|pockets|swipes)"
        r" (?P<whose>his|her|their|its|the) (?P<item>[a-z -]+)",
        sentence.line,
    )
    takers = sentence.names_called(found["taker"]) if found else ()
    if not found or len(takers) != 1 or could_be_a_dose(sentence.line):
        return sentence.line
    taker, item = takers[0], found["item"].lower()
    holders = gear.holders_near(sentence.draft, taker, item)
    is_theft = (
        patterns.search(r"(?i) (?:pockets|swipes|confiscates) the ", sentence.line)
        and holders
        and taker not in holders
    )
    if found["whose"].lower() == "the" and not is_theft:
        # It may be one that lies there, or another's.
        is_their_weapon = holders == [taker] and item in sentence.draft[taker].family("weapon")
        if not is_their_weapon or gear.lying_near(sentence.draft, taker):
            return sentence.line
    if taker in holders and is_a_thing_to_carry(item) and not is_a_drug(item):
        raise Refused(f"{taker} has the {item} already. For a second, say another, or whose it is.")
    if not holders or taker in holders:
        return sentence.line
    if holders[1:]:
        raise Refused(f"Whose {item}? Say it is from {listing(holders)}.")
    return f"hand {typed(holders[0])} {item} to {typed(taker)} taken"


def _without_an_unknown_amount(sentence: Sentence) -> str:
    if patterns.search(
        r"(?i) (?:sells|pawns|fences) \D+ for [0-9]+(?: ?cr\w*)? (?:each|apiece)$", sentence.line
    ):
        raise Refused("Say how many are sold, or the whole price.")
    if (
        patterns.search(r"(?i)[0-9](?: ?cr\w*)? (?:for|from) each of them$", sentence.line)
        and sentence.subject
    ):
        raise Refused("Say the whole sum, or name who pays whom.")
    if (
        patterns.search(r"(?i) sells (?:everything|it all|all (?:his|her|their) \w+)\b", sentence.line)
        and sentence.subject
    ):
        raise Refused("Name what is sold, so that it leaves the sheet.")
    return sentence.line


def with_a_kit_spent(sentence: Sentence) -> str:
    """Where first aid is a test, one who carries several medkits still counts them."""
    line = patterns.sub(
        r"(?i) (?:patches(?: up)?|treats|bandages|gives(?= \S+ first aid)) (.+?)(?: up| first aid)? with (an?|the|his|her) medkit",
        r" uses \2 medkit on \1",
        sentence.line,
    )
    found = patterns.search(r"(?i) uses (?:an?|the|his|her) medkit on ", line)
    names = sentence.names_between(0, 1) if found else []
    if not found or len(names) != 1 or gear.carried(sentence.draft[names[0]]).get("medkit", 0) < 2:
        return sentence.line
    first_aid = line.replace(found[0], " gives first aid to ")
    return f"use {typed(names[0])} medkit; {first_aid}"


def _with_the_last_item_named(sentence: Sentence) -> str:
    """In "Vance hands it to Ilse", it is what Vance has just got."""
    found = patterns.fullmatch(
        r"(?i)(?P<who>[^,]+?) (?P<verb>hands|gives|passes|tosses|drops|sells|uses|injects) it\b(?P<rest>(?: to| for) [^,]+|)",
        sentence.line,
    )
    draft = sentence.draft
    if not found or draft.events:
        return sentence.line
    names = sentence.names_called(found["who"])
    gains = {
        (event.who, event.field.partition(".")[2])
        for events in islice(draft.past(), 1)
        for event in events
        if isinstance(event, SheetChanged) and event.field.startswith(("gear.", "weapon.")) and event.new
    }
    gains = {(who, item) for who, item in gains if who in names or found["who"].lower() in PRONOUNS}
    if len(gains) != 1:
        return sentence.line
    who, item = gains.pop()
    return f"{typed(who)} {found['verb']} the {item}{found['rest']}"


def _with_a_letters_writer_kept(sentence: Sentence) -> str:
    """A letter from Voss is not taken from Voss."""
    found = patterns.fullmatch(
        r"(?i)(?P<start>(?P<who>\S+) .*\bfinds)(?P<more> .+ and)? an? (?P<item>(?:letter|note|message|order)s? from [a-z. ]+)",
        sentence.line,
    )
    if not found or not sentence.people_called(found["who"]):
        return sentence.line
    giving = f"give {found['who']} {typed(found['item'].lower())}"
    return f"{giving}; {found['start']}{found['more'].removesuffix(' and')}" if found["more"] else giving


def _with_its_giver_named(sentence: Sentence) -> str:
    """If "she" were passed over, the thing would come from nowhere. She is the one whom the last line was about."""
    found = patterns.fullmatch(
        r"(?i)(?:he|she) (?P<deed>(?:gives|hands|passes|tosses|lends) .+)", sentence.line
    )
    if not found or sentence.draft.events:
        return sentence.line
    last = sentence.last_events
    givers = {event.who for event in last if isinstance(event, SheetChanged | Told) and event.who}
    givers -= set(sentence.names_between(1, len(sentence.words)))
    if len(givers) != 1:
        raise Refused(f"Who is '{sentence.words[0].raw}'? Say the name.")
    return f"{typed(givers.pop())} {found['deed']}"


def _with_a_borrowed_item_taken(sentence: Sentence) -> str:
    """One who uses another's kit on them is the one who uses it."""
    found = patterns.fullmatch(
        r"(?i)(?P<who>[^,]+) uses (?P<owner>\S+)['’]s (?P<item>[a-z -]+) on (?P<other>[^,]+)", sentence.line
    )
    users, owners = (sentence.names_called(found[part]) if found else () for part in ("who", "owner"))
    if not found or len(users) != 1 or len(owners) != 1 or users == owners:
        return sentence.line
    user = typed(users[0])
    return f"hand {typed(owners[0])} {found['item']} to {user} taken; {user} uses the {found['item']} on {found['other']}"


def _with_one_for_each(sentence: Sentence) -> str:
    found = patterns.fullmatch(
        r"(?i)(?P<who>[^,]+) each (?:gets?|receives?) an? (?P<item>[a-z -]+)", sentence.line
    )
    takers = sentence.people_called(found["who"]) if found and is_a_thing_to_carry(found["item"]) else None
    return f"give {takers.text} {typed(found['item'])}" if found and takers else sentence.line


def _with_an_item_planted(sentence: Sentence) -> str:
    """The story must not say that it was handed over."""
    found = patterns.fullmatch(
        r"(?i)(?P<who>[^,]+?) plants (?:the|an?|his|her) (?P<item>[a-z -]+) on (?P<mark>[^,]+)", sentence.line
    )
    names = [sentence.names_called(found[part]) if found else () for part in ("who", "mark")]
    if not found or any(len(one) != 1 for one in names):
        return sentence.line
    planter, mark = (sentence.draft[one[0]] for one in names)
    moves = f"lose {typed(planter.name)} {found['item']}; give {typed(mark.name)} {typed(found['item'])}"
    if planter.side != "pc" and mark.side == "pc":
        raise Refused(
            f"{mark.name}'s player would see it among their gear. Keep it as a note, or as a secret condition."
        )
    is_for_the_players = planter.side == "pc" and mark.side != "pc" and mark.is_known
    story = f"; say {planter.shown_name} plants the {found['item']} on {mark.shown_name}."
    as_any_gift = f"{found['who']} hands the {found['item']} to {found['mark']}"
    return moves + story if is_for_the_players else as_any_gift


def _with_what_lies_there_named(sentence: Sentence) -> str:
    """ "The crates" are the crates of books that lie there, all of them."""
    found = patterns.fullmatch(
        r"(?i)(?P<who>[^,]+?) (?:picks up|takes|grabs) the (?P<things>[a-z]+)", sentence.line
    )
    names = sentence.names_called(found["who"]) if found else ()
    if not found or len(names) != 1:
        return sentence.line
    noun = singular(found["things"].lower())
    lying = gear.lying_near(sentence.draft, names[0]).values()
    stacks = [stack for stack in lying if stack.name.startswith(f"{noun} of ")]
    if len(stacks) != 1:
        _refuse_a_thing_that_lies_elsewhere(sentence, names[0], noun)
        return sentence.line
    count = 1 if noun == found["things"].lower() else stacks[0].count
    return f"give {typed(names[0])} {count} {typed(stacks[0].name)}"


def _refuse_a_thing_that_lies_elsewhere(sentence: Sentence, taker: str, noun: str) -> None:
    """ "The shotgun" that was dropped in another room would be made anew, with none of its dice."""
    draft = sentence.draft
    left_in = [
        place.name
        for place in draft.state.places
        if any(stack.name == noun and stack.fields for stack in place.dropped)
    ]
    if left_in and draft[taker].place not in left_in and not gear.holders_near(draft, taker, noun):
        raise Refused(
            f"The {noun} lies in {left_in[0]}, and {taker} is not there. For a new one, say a {noun}."
        )


def _with_their_gun_named(sentence: Sentence) -> str:
    """The "gun" that a guard drops is his SMG."""
    found = patterns.search(
        r"(?i) (?:drops|takes|grabs|hands|loses|picks up|gives \S+) (?:his|her|(?P<owner>[^,]+?)['’]s) (?P<gun>gun)\b",
        sentence.line,
    )
    owner = sentence.one_called(found["owner"] or sentence.subject) if found else ""
    if not (found and owner):
        return sentence.line
    who = sentence.draft[owner]
    gun = (
        None
        if "gun" in gear.holdings(sentence.draft.game, who)
        else weapon_meant(sentence.of("shoots").cursor(0), who, ())
    )
    return (
        f"{sentence.line[: found.start('gun')]}{gun}{sentence.line[found.end() :]}" if gun else sentence.line
    )


def _without_a_gift_that_another_holds(sentence: Sentence) -> str:
    found = patterns.fullmatch(
        r"(?i)(?P<who>[^,]+?) (?:hands|passes) the (?P<item>[a-z -]+) to [^,]+", sentence.line
    )
    giver = sentence.one_called(found["who"]) if found else ""
    holders = gear.holders_near(sentence.draft, giver, found["item"]) if found and giver else []
    if found and holders and giver not in holders and sentence.draft[giver].side == "pc":
        raise Refused(f"{giver} does not have the {found['item']}: {listing(holders, 'and')} does.")
    return sentence.line


REWORDINGS = (
    _with_an_absent_owner_left_alone,
    _with_a_lost_weapon_got_back,
    _with_a_numbered_thing_named,
    _without_a_gift_that_another_holds,
    _with_their_gun_named,
    _with_what_lies_there_named,
    _with_a_borrowed_item_taken,
    _with_one_for_each,
    _with_an_item_planted,
    _with_a_letters_writer_kept,
    _with_its_giver_named,
    _with_the_last_item_named,
    _with_a_find_counted,
    _with_a_payment_as_a_purchase,
    _with_the_sellers_item_bought,
    _with_a_friends_item_handed_over,
    _with_its_owner_named,
    _without_an_unknown_amount,
)
