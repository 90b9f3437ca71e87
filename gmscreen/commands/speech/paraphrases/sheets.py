"""Turns of speech that change a stat, a skill or armor."""

import re
from collections.abc import Iterator

from gmscreen.commands.speech.paraphrases.said import WHOSE, Paraphrase, Said
from gmscreen.core.english import LITTLE_WORDS
from gmscreen.core.names import exact, typed
from gmscreen.core.refusal import Refused
from gmscreen.play import gear
from gmscreen.play.sheets import own_fields

# Everyone has this much Armor already.
_MOST_POINTS_THAT_CAN_ONLY_BE_ADDED = 3
_IN_NO_SKILL = LITTLE_WORDS | {"nothing", "something", "everything", "little", "fast", "quickly"}


def _a_change_of_armor(said: Said) -> Iterator[Paraphrase]:
    if found := re.fullmatch(
        r"(?i)(?:swaps?|trades?|changes?) (?:his|her|their) [a-z ]+ for (.+)", said.rest
    ):
        for verb in ("use", "set"):
            yield verb, [f"{said.subject} puts on {found[1]}"]


def _armor_mended(said: Said) -> Iterator[Paraphrase]:
    """In a fight there is only time for a patch."""
    found = re.fullmatch(
        r"(?i)(?P<verb>repairs?|mends?|fix(?:es)?|replaces?) (?:his|her|their|(?P<owner>.+)['’]s) [a-z ]*(?:suit|armou?r|dress)",
        said.rest,
    )
    name = (said.person_in(found["owner"]) if found["owner"] else said.who.names[0]) if found else None
    if not found or not name:
        return
    if said.sentence.draft.state.fight and not found["verb"].lower().startswith("replace"):
        yield "patch", [f"patch {typed(name)}"]
    elif armor := said.sentence.draft[name].text("armor"):
        yield "set", [f"set {typed(name)} armor={typed(armor)}"]


def _a_skill_learnt(said: Said) -> Iterator[Paraphrase]:
    found = re.fullmatch(
        r"(?i)(?:learns?|trains?(?: in)?|is (?:now )?trained in|(?:gains?|gets?) the skill) (?P<skill>[a-z -]+?)"
        r"(?:,? (?:at |as )?(?P<rank>trained|experienced|expert|master))?",
        said.rest,
    )
    # One also learns the truth, or that something is so.
    if (
        found
        and not said.names_another
        and _IN_NO_SKILL.isdisjoint(found["skill"].lower().split())
        and len(found["skill"].split()) <= 2
    ):
        # A skill that the rules know has its rank in the book.
        is_known = exact(found["skill"], said.sentence.draft.game.sheets.fields["skill"].members)
        rank = found["rank"] or ("" if is_known else "trained")
        yield "set", [f"set {said.subject} skill {found['skill']} {rank}"]


def _a_skill_lost(said: Said) -> Iterator[Paraphrase]:
    found = re.fullmatch(
        r"(?i)(?:loses|forgets) (?:the skill (?P<after>.+)|(?:the|his|her) (?P<before>.+) skill)", said.rest
    )
    skills = said.sentence.draft[said.who.names[0]].family("skill")
    if found and (skill := exact(found["after"] or found["before"], skills)):
        yield "set", [f"set {said.subject} skill.{typed(skill)}="]


def _a_new_level(said: Said) -> Iterator[Paraphrase]:
    if found := re.fullmatch(r"(?i)(.+) (?:goes up|goes down|goes|rises|drops|improves) to (\S+)", said.rest):
        yield "set", [f"set {said.subject} {found[1]} {found[2]}"]
    if found := re.fullmatch(
        r"(?i)(?:improves|raises|trains) (?:his |her |their )?(.+?) (?:up )?to (\S+)", said.rest
    ):
        yield "set", [f"set {said.subject} {found[1]} {found[2]}"]


def _armor_by_its_points(said: Said) -> Iterator[Paraphrase]:
    """The points are the garment's own, so where a game adds what is worn to a base, they are added."""
    found = re.fullmatch(
        rf"(?i)(?P<verb>wears|puts on|is wearing|has|buys) {WHOSE}(?:new |spare )?(?P<name>[a-z -]+?)"
        r"(?: for (?P<price>[0-9]+))?,? "
        r"\(?(?:(?P<stat>armou?r|ap|worn) |(?:armou?r |worn )?\+)(?P<points>[0-9]+)(?: armou?r)?\)?"
        r"(?:,? for (?P<later_price>[0-9]+))?",
        said.rest,
    )
    if not found or (found["verb"].lower() == "has" and not found["stat"]):
        return
    price = found["price"] or found["later_price"]
    payment = [f"pay {said.subject} -{price}"] if price else []
    if "garment" in said.sentence.draft.game.sheets.fields:
        points = int(found["points"])
        if (found["stat"] or "").lower().startswith("armo") and points > _MOST_POINTS_THAT_CAN_ONLY_BE_ADDED:
            raise Refused(
                f"Is that Armor {points} in all, or {points} more? Say the points that it adds, like +2."
            )
        yield "give", [f'give {said.subject} "{found["name"].lower()} +{found["points"]}"', *payment]
    else:
        yield "set", [f"set {said.subject} {found['stat'] or 'armor'} {found['points']}", *payment]


def _a_sealed_suit(said: Said) -> Iterator[Paraphrase]:
    if "sealed" not in said.sentence.draft.game.sheets.fields:
        return
    if re.fullmatch(
        rf"(?i)(?:puts? on|wears?|dons?) {WHOSE}(?:sealed |vacc |rad |pressure |space )+suits?", said.rest
    ):
        yield "set", [f"set {said.subject} sealed"]
    is_sealed = said.sentence.draft[said.who.names[0]].flag("sealed")
    if is_sealed and re.fullmatch(rf"(?i)takes? off {WHOSE}[a-z ]*suits?", said.rest):
        yield "set", [f"set {said.subject} sealed=no"]


def _armor_of_unknown_worth(said: Said) -> Iterator[Paraphrase]:
    found = re.fullmatch(rf"(?i)(?:puts? on|wears?|dons?) {WHOSE}(?P<item>[a-z -]+)", said.rest)
    who = said.sentence.draft[said.who.names[0]]
    is_clothing = found and re.search(
        r"(?i)(?:suit|vest|jacket|coat|armou?r|mesh|plate|mail|cloth)$", found["item"]
    )
    if found and is_clothing and gear.called(found["item"], {item: item for item in gear.carried(who)}):
        raise Refused(f"How much armor is the {found['item']}? End the line with its points, like armor 2.")
    yield from ()


def _training_begun(said: Said) -> Iterator[Paraphrase]:
    """It takes game years, so it is a condition until the GM gives the skill."""
    if found := re.fullmatch(
        r"(?i)(?:starts?|begins?) (?:training in|training|studying|learning) ([a-z -]+)", said.rest
    ):
        yield "tag", [f'tag {said.subject} "Training in {found[1]}"']


def _an_immunity(said: Said) -> Iterator[Paraphrase]:
    found = re.fullmatch(
        r"(?i)(?:(?:is|are) (?:unaffected by|not (?:affected|harmed|hurt) by|safe from)"
        r"|(?:is|are)n['’]t (?:affected|harmed|hurt) by|ignores?) (?:the )?(?P<harm>[a-z -]+)",
        said.rest,
    )
    hazards = [f"{hazard.name} {hazard.kind}".lower() for hazard in said.sentence.draft.state.hazards]
    if found and any(found["harm"].lower() in one for one in hazards):
        yield "set", [f'set {said.subject} immune+="{found["harm"].lower()}"']


def _a_field_of_their_own(said: Said) -> Iterator[Paraphrase]:
    """Vance loses the bane Short Fuse, where the rules have no such field and the sheet does."""
    found = re.fullmatch(
        r"(?i)(?P<verb>gains|gets|loses) (?:the|a|a new|his|her) (?P<key>[a-z]+),? ?(?P<text>[^\"]*)",
        said.rest,
    )
    draft = said.sentence.draft
    own = own_fields(draft.game, draft[said.who.names[0]].sheet)
    key = exact(found["key"], own) if found else None
    if not (found and key) or said.who.group:
        return
    entries = str(own[key]).split(", ")
    if found["verb"].lower() != "loses":
        kept = [*entries, found["text"]]
    elif lost := exact(found["text"], entries) or (not found["text"] and not entries[1:] and entries[0]):
        kept = [entry for entry in entries if entry != lost]
    else:
        raise Refused(f"{said.who.names[0]}'s {key} is {own[key]}.")
    if all(kept):
        yield "set", [f'set {said.subject} {key}="{", ".join(kept)}"']


def _a_skill_trained(said: Said) -> Iterator[Paraphrase]:
    found = re.fullmatch(
        r"(?i)spends (?:the|an?|\w+) (?:day|week|month|afternoon)s? (?:training|learning|studying|practi[cs]ing)(?: in)? ([a-z ]+)",
        said.rest,
    )
    if found:
        yield "set", [f"{said.subject} learns {found[1]}"]


def _experience_spent(said: Said) -> Iterator[Paraphrase]:
    if found := re.fullmatch(r"(?i)(?:spends?|loses?) ([0-9]+) xp(?: (?:to learn|on) ([a-z ]+))?", said.rest):
        learning = [f"{said.subject} learns {found[2]}"] if found[2] else []
        yield "set", [f"set {said.subject} xp-={found[1]}", *learning]


def _a_bane_gained(said: Said) -> Iterator[Paraphrase]:
    """No game has a field for it, so it is one of the GM's own."""
    found = re.fullmatch(
        r"(?i)(?:gains|gets|has|takes) (?:the|an?|a new) bane(?: ?:| called)? ([a-z' -]+)", said.rest
    )
    if found and not said.who.group:
        banes = filter(None, (said.sentence.draft[said.who.names[0]].text("bane"), found[1]))
        yield "set", [f"set {said.subject} bane={typed(', '.join(banes))}"]


RULES = (
    _a_bane_gained,
    _experience_spent,
    _a_skill_trained,
    _an_immunity,
    _a_field_of_their_own,
    _a_change_of_armor,
    _armor_mended,
    _a_skill_learnt,
    _a_skill_lost,
    _training_begun,
    _a_new_level,
    _armor_by_its_points,
    _a_sealed_suit,
    _armor_of_unknown_worth,
)
