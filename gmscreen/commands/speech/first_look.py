"""What is named or reworded in a spoken line before the grammar sees it, since it would be read as something else."""

import re
from collections.abc import Mapping

from gmscreen.commands.arguments import People
from gmscreen.commands.arguments.money import SUM
from gmscreen.commands.speech.paraphrases.which_one import with_a_part_of_a_group_named
from gmscreen.commands.speech.sentence import Sentence
from gmscreen.commands.speech.skill_of_the_deed import with_the_skill_of_its_deed
from gmscreen.commands.speech.whom_it_befalls import with_whom_it_befalls_named
from gmscreen.commands.speech.whose_save import with_its_roller_named
from gmscreen.commands.verb import Verb
from gmscreen.core.english import plural, singular
from gmscreen.core.kinds_of_word import is_a_thing_to_carry
from gmscreen.core.names import exact, matches, typed
from gmscreen.core.refusal import Refused
from gmscreen.play import gear


def after_a_first_look(sentence: Sentence, verbs: Mapping[str, Verb]) -> Sentence:
    rewordings = (
        with_a_part_of_a_group_named,
        with_whom_it_befalls_named,
        with_its_roller_named,
        lambda said: with_the_skill_of_its_deed(said, verbs),
        _with_a_find_counted,
        _with_a_skill_replaced,
        _with_a_payment_as_a_purchase,
        _with_a_friends_item_handed_over,
        _with_arrivals_apart,
        _with_a_newcomer_added,
        _with_those_who_spot_the_crew_shown,
        _with_each_due_roll_of_a_kind,
        lambda said: _with_a_kit_spent(said) if "aid" in verbs else said.line,
    )
    for reword in rewordings:
        if (plainer := reword(sentence)) != sentence.line:
            sentence = sentence.of(plainer)
    return sentence


def _with_a_find_counted(sentence: Sentence) -> str:
    """ "Takes both stimpaks" is two. Of "the stimpaks", where nobody has any, the count is asked for."""
    found = re.fullmatch(
        r"(?i)(?P<start>.+ (?:takes|grabs|pockets|picks up|finds) )(?P<how_many>both|all the|the) (?P<items>[a-z -]+s)",
        sentence.line,
    )
    if not found:
        return sentence.line
    draft = sentence.draft
    item = gear.called(singular(found["items"].lower()), gear.known_items(draft.game))
    is_at_hand = any(item in gear.holdings(draft.game, who) for who in draft.state.combatants) or any(
        stack.name == item for place in draft.state.places for stack in place.dropped
    )
    if found["how_many"].lower() == "both" and not is_at_hand and is_a_thing_to_carry(found["items"]):
        return f"{found['start']}2 {found['items']}"
    if item and not is_at_hand and plural(item) != item:
        raise Refused(f"How many {plural(item)}? Say the number.")
    return sentence.line


def _with_a_skill_replaced(sentence: Sentence) -> str:
    """Vance's guns should be firearms. To set the second alone would leave both."""
    found = re.fullmatch(r"(?i)(?P<who>.+)['’]s (?P<old>[a-z -]+) should be (?P<new>[a-z -]+)", sentence.line)
    names = sentence.names_between(0, 1) if found else []
    if not found or len(names) != 1:
        return sentence.line
    skills = sentence.draft[names[0]].family("skill")
    old = exact(found["old"], skills)
    is_a_rank = matches(found["new"], ("untrained", "trained", "experienced", "expert", "master"))
    if not old or is_a_rank:
        return sentence.line
    return f"set {typed(names[0])} skill.{typed(old)}= skill.{typed(found['new'])}={skills[old]}"


def _with_each_due_roll_of_a_kind(sentence: Sentence) -> str:
    """ "Roll the wounds" is all of them, and no others."""
    found = re.fullmatch(r"(?i)roll (?:the|their|both|all the) (?P<kind>[a-z]+)s", sentence.line)
    is_due = found and any(due.kind == found["kind"].lower() for due in sentence.draft.state.due)
    return f"answer {found['kind']} @ all" if found and is_due else sentence.line


def _with_a_kit_spent(sentence: Sentence) -> str:
    """Where first aid is a test, one who carries several medkits still counts them."""
    names = sentence.names_between(0, 1) if re.search(r"(?i) uses an? medkit on ", sentence.line) else []
    if len(names) != 1 or gear.carried(sentence.draft[names[0]]).get("medkit", 0) < 2:
        return sentence.line
    first_aid = re.sub(r"(?i) uses an? medkit on ", " gives first aid to ", sentence.line)
    return f"use {typed(names[0])} medkit; {first_aid}"


def _with_those_who_spot_the_crew_shown(sentence: Sentence) -> str:
    """When a PC spots a guard, the guard is shown, and so it is the other way round. One who is hidden only watches."""
    found = re.fullmatch(
        r"(?i)(?:meanwhile,? )?(?P<foes>[^,]+?) (?:spot|notice|surround|corner|challenge)s? (?P<seen>[^,]+)",
        sentence.line,
    )
    mention = sentence.people_called(found["foes"]) if found else None
    if not (found and mention and isinstance(mention.thing, People)):
        return sentence.line
    foes = [sentence.draft[name] for name in mention.thing.names]
    is_of_the_crew = found["seen"].lower() == "them" or sentence.people_called(found["seen"])
    are_in_the_open = all(who.side == "foe" and not who.hidden for who in foes)
    return f"reveal {mention.text}" if is_of_the_crew and are_in_the_open else sentence.line


def _with_a_payment_as_a_purchase(sentence: Sentence) -> str:
    """One who pays 15 for a rope gets the rope."""
    found = re.fullmatch(
        rf"(?i)(?P<buyer>[^,]+) pays (?:(?P<seller>\D+) )?(?P<price>{SUM}) for (?P<thing>(?:an?|some|two|three|four|[0-9]+) [a-z -]+)",
        sentence.line,
    )
    if not found or not is_a_thing_to_carry(found["thing"]):
        return sentence.line
    seller = f" from {found['seller']}" if found["seller"] else ""
    return f"{found['buyer']} buys {found['thing']}{seller} for {found['price']}"


def _with_a_friends_item_handed_over(sentence: Sentence) -> str:
    """What is taken from a PC must be on their sheet."""
    found = re.fullmatch(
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


def _with_arrivals_apart(sentence: Sentence) -> str:
    """In "Keth and three trackers arrive", each may be here already or still in the notes."""
    found = re.fullmatch(
        r"(?i)(?P<leader>[^,0-9]+) and (?P<others>(?:[0-9]|two|three|four|five|six) [a-z -]+s) arrive(?P<where> \D+|)",
        sentence.line,
    )
    if not found:
        return sentence.line
    return f"{found['leader']} arrives{found['where']}, then {found['others']} arrive{found['where']}"


def _with_a_newcomer_added(sentence: Sentence) -> str:
    """The "joins" of "Lin joins as an ally" is no part of her name."""
    found = re.fullmatch(
        r"(?i)(?P<name>[^,]+?) joins (?:them |us |the crew |the party )?as an? (?P<side>ally|contractor|npc|foe|pc)",
        sentence.line,
    )
    return (
        f"{found['side']} {found['name']}"
        if found and not sentence.people_called(found["name"])
        else sentence.line
    )
