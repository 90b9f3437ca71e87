"""Lines about prisoners, and the dead who are looted."""

from gmscreen.commands.speech import patterns
from gmscreen.commands.speech.paraphrases.wordings import foes_standing
from gmscreen.commands.speech.sentence import Sentence
from gmscreen.core.english import singular
from gmscreen.core.kinds_of_word import could_be_taken
from gmscreen.core.names import typed
from gmscreen.core.refusal import Refused
from gmscreen.core.state import Combatant
from gmscreen.play import gear, places
from gmscreen.play.conditions import holds_on, is_a_prisoner
from gmscreen.play.numbering import series_of


def _freeing(who: Combatant) -> str:
    """The commands that end every hold on someone, or "" if there is none."""
    return "; ".join(f"untag {typed(who.name)} {typed(hold)}" for hold in holds_on(who))


def _with_the_prisoners_named(sentence: Sentence) -> str:
    found = patterns.search(r"(?i)\bthe (?:prisoners?|captives?)\b(?!['’])", sentence.line)
    if not found or '"' in sentence.line or sentence.people_called(found[0]) or "says" in sentence.bare:
        return sentence.line
    here = places.those_in(sentence.draft.state, places.scene(sentence.draft))
    prisoners = [
        typed(who.name)
        for who in here
        if who.side in ("foe", "npc") and who.status == "ok" and is_a_prisoner(who)
    ]
    if not prisoners or (prisoners[1:] and not found[0].endswith("s")):
        return sentence.line
    return f"{sentence.line[: found.start()]}{','.join(prisoners)}{sentence.line[found.end() :]}"


def _with_a_hold_ended(sentence: Sentence) -> str:
    """One who slips their ropes, or is grabbed and "gets away", has not left the game. To cut the ropes is no attack."""
    found = patterns.fullmatch(
        r"(?i)(?P<who>[^,]+?) (?:escapes|gets away)(?: from (?:(?P<bonds>(?:the|his|her) (?:ropes?|bonds|cuffs))|[^,]+))?"
        r"|[^,]+? (?:cuts|unties) (?P<whose>[^,]+)['’]s (?:ropes?|bonds|restraints|ties)",
        sentence.line,
    )
    name = sentence.one_called(found["who"] or found["whose"]) if found else ""
    if not (found and name):
        return sentence.line
    who = sentence.draft[name]
    is_only_freed = found["bonds"] or found["whose"] or (sentence.draft.state.fight and who.side != "foe")
    if found["whose"] and not holds_on(who):
        raise Refused(f"{name} is not tied up.")
    return (_freeing(who) or sentence.line) if is_only_freed else sentence.line


def _with_one_who_is_dropped_let_go(sentence: Sentence) -> str:
    found = patterns.fullmatch(r"(?i)[^,]+ (?:drops|releases|lets go of) (?P<whom>[^,]+)", sentence.line)
    name = sentence.one_called(found["whom"]) if found else ""
    if not name or sentence.draft[name].side == "foe":
        return sentence.line
    return _freeing(sentence.draft[name]) or sentence.line


def _with_the_foes_who_surrender_named(sentence: Sentence) -> str:
    """ "Everyone but" their leader is not the crew."""
    found = patterns.fullmatch(
        r"(?i)every(?:one|body) (?:but|except) (?P<who>[^,]+?) (?P<deed>surrenders|flees|gives up)",
        sentence.line,
    )
    spared = sentence.names_called(found["who"]) if found else ()
    if not (found and spared) or sentence.draft[spared[0]].side != "foe":
        return sentence.line
    others = [
        typed(name)
        for name in foes_standing(sentence)
        if name not in spared and sentence.draft[name].is_known
    ]
    return f"{','.join(others)} {found['deed']}" if others else sentence.line


def _with_each_of_the_fallen_looted(sentence: Sentence) -> str:
    """As a group, "the mercs" would be only those who are standing."""
    found = patterns.fullmatch(r"(?i)(?P<who>[^,]+?) loots the (?:dead )?(?P<kind>[a-z]+s)", sentence.line)
    looter = sentence.one_called(found["who"]) if found else ""
    if not (found and looter):
        return sentence.line
    is_of_the_dead = found["kind"].lower() in ("bodies", "corpses")
    draft = sentence.draft
    victims = [
        who
        for who in places.those_in(draft.state, draft[looter].place)
        if who.side == "foe"
        and (who.amount("credits") or any(map(could_be_taken, gear.holdings(draft.game, who))))
        and (
            who.status != "ok"
            if is_of_the_dead
            else series_of(who.name).lower().endswith(singular(found["kind"].lower()))
        )
    ]
    if " dead " in sentence.line:
        victims = [who for who in victims if who.status != "ok"]
    return ", then ".join(f"{typed(looter)} loots {typed(who.name)}" for who in victims) or sentence.line


def _with_what_is_found_on_them_taken(sentence: Sentence) -> str:
    found = patterns.fullmatch(
        r"(?i)(?P<who>[^,]+?) searches (?P<whom>[^,]+?) and (?:finds|takes) (?:(?P<sum>[0-9]+)"
        r" ?(?:cr|credits)|(?:an?|the|his|her) (?P<item>[a-z -]+))",
        sentence.line,
    )
    taker, owner = (sentence.one_called(found[part]) if found else "" for part in ("who", "whom"))
    if not (found and taker and owner):
        return sentence.line
    if found["sum"] and sentence.draft[owner].amount("credits") >= int(found["sum"]):
        return f"pay {typed(taker)} {found['sum']} from {typed(owner)}"
    if found["item"] and owner in gear.holders_near(sentence.draft, taker, found["item"]):
        return f"hand {typed(owner)} {found['item']} to {typed(taker)} taken"
    return sentence.line


def _without_a_thing_handed_to_nobody(sentence: Sentence) -> str:
    found = patterns.fullmatch(
        r"(?i)(?P<who>[^,]+?) hands over (?:the|his|her) (?!.* to )[a-z -]+", sentence.line
    )
    giver = sentence.one_called(found["who"]) if found else ""
    if giver and sentence.draft[giver].side != "pc":
        raise Refused("To whom? End the line with to and a name.")
    return sentence.line


REWORDINGS = (
    _with_the_prisoners_named,
    _with_a_hold_ended,
    _with_one_who_is_dropped_let_go,
    _with_the_foes_who_surrender_named,
    _with_each_of_the_fallen_looted,
    _with_what_is_found_on_them_taken,
    _without_a_thing_handed_to_nobody,
)
