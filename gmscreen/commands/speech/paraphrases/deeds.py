"""Turns of speech that call for a roll."""

import re
from collections.abc import Iterator, Mapping

from gmscreen.commands.speech.paraphrases.said import WHOSE, Paraphrase, Said
from gmscreen.commands.verb import Verb
from gmscreen.core.english import LITTLE_WORDS, forms_of
from gmscreen.core.names import typed
from gmscreen.core.refusal import Refused
from gmscreen.play.throwing import PASS_OR_FAIL

_TRYING = r"(?:tries|try|attempts?|wants?) to "
_USING_TO = re.compile(rf"(?i)uses? {WHOSE}(.+?) to (?:try to )?(.+)")


def an_attack_by_its_means(said: Said) -> Iterator[Paraphrase]:
    """Vance uses his rifle to shoot the guard."""
    if found := _USING_TO.fullmatch(said.rest):
        yield "attack", [f"{said.subject} {found[2]} with {found[1]} {said.dice}"]


def _a_means_to_an_end(said: Said) -> Iterator[Paraphrase]:
    """Vance uses hacking to open the door."""
    if found := _USING_TO.fullmatch(said.rest):
        for verb in ("dodge", "aid"):
            yield verb, [f"{said.subject} {found[2]} with {found[1]} {said.dice}"]
        if said.is_story(found[2], may_name_an_attack=True) and (
            said.dice or not said.person_in(found[2].partition(" ")[2])
        ):
            yield "check", [f"{said.subject} {found[1]} {said.dice or '?'}"]


def _a_roll_amid_story(said: Said) -> Iterator[Paraphrase]:
    """Vance slips past the cameras, speed 34; Ace rolls recon to find the hatch."""
    for mark in reversed(list(re.finditer(r"(?i),\s+|:\s+|\s-\s|\s(?:with|using)\s+", said.rest))):
        story, roll = said.rest[: mark.start()], said.rest[mark.end() :]
        is_only_tried = bool(re.match(_TRYING, story))
        has_its_own_subject = not mark[0].strip().isalpha() and bool(said.person_in(roll.partition(" ")[0]))
        # In "asks around, streetwise using int", a skill stands between the comma and "using".
        is_after_another_mark = mark[0].strip().isalpha() and "," in story
        is_plain = " and " not in f" {story} " and not is_after_another_mark
        if is_plain and said.is_story(story, may_name_an_attack=is_only_tried):
            yield "check", [f"{'' if has_its_own_subject else said.subject} {roll} {said.dice}".strip()]
    found = re.fullmatch(r"(?i)(?P<roll>.+?) (?:to|for|on) (?P<purpose>.+)", said.rest)
    if found and not re.match(_TRYING, said.rest):
        purpose = found["purpose"]
        if said.is_story(purpose, may_name_an_attack=True) and not _names_a_detail(said, purpose):
            yield "check", [f"{said.subject} {found['roll']} {said.dice}"]


def _names_a_detail(said: Said, text: str) -> bool:
    """Whether the words hold a skill of theirs, which would add to the roll."""
    skills = [skill for name in said.who.names for skill in said.sentence.draft[name].family("skill")]
    return any(re.search(rf"(?i)\b{re.escape(skill)}\b", text) for skill in skills)


def a_roll_by_its_deed(said: Said, verbs: Mapping[str, Verb]) -> Iterator[Paraphrase]:
    """Vance hacks the console 34. Dice, or "tries to", show that it is a roll, and the rules say which."""
    deed, was_tried = re.subn(rf"(?i)^{_TRYING}", "", said.rest)
    verb, _, story = deed.partition(" ")
    is_their_trade = bool(story) and _is_their_own_skill(said, verb)
    if (
        not (verb and (said.dice or was_tried or is_their_trade) and said.is_story(story))
        or verb.lower() in LITTLE_WORDS
    ):
        return
    if _names_a_detail(said, story) or re.search(r"(?i)\b(with|using)\b|,", story):
        return
    if verb.lower() in said.sentence.attack_verbs and said.names_another:
        # To shoot someone is an attack, though Shoot may be a skill.
        return
    for roll in rolls_for_a_deed(said, deed, verbs):
        yield "check", [f"check {said.subject} {roll} {said.dice or '?'}"]


def _is_their_own_skill(said: Said, verb: str) -> bool:
    """One who has Hacking, and hacks the safe, is to roll. To open a door or walk home is only story."""
    skills = [skill.lower() for name in said.who.names for skill in said.sentence.draft[name].family("skill")]
    return not said.who.group and any(
        skill.removesuffix("ing") == verb.lower().removesuffix("s") for skill in skills
    )


def own_skills_for(said: Said, verb: str) -> list[str]:
    """One who pilots uses Pilot."""
    theirs = [skill for name in said.who.names for skill in said.sentence.draft[name].family("skill")]
    return [typed(skill) for skill in theirs if verb.lower() in forms_of(skill.lower())]


def rolls_for_a_deed(said: Said, deed: str, verbs: Mapping[str, Verb]) -> list[str]:
    """What could be rolled for the verb that a deed starts with, the likeliest first."""
    verb, _, story = deed.lower().partition(" ")
    # To hack at something is to attack it.
    if not verb or story.startswith("at "):
        return []
    doing = verbs["check"].sayings.holes["DOING"]
    by_the_rules = list(dict.fromkeys(text for text, _ in doing.read(said.cursor(deed))))
    # One who intimidates uses Intimidation.
    stem = verb.removesuffix("s").removesuffix("e")
    nouns = [stem + ending for ending in ("ion", "ing")]
    skills = [noun for noun in nouns if (noun, 1) in verbs["check"].arguments[1].spoken(said.cursor(noun))]
    # One who persuades is untrained in Persuade, if another at the table has that skill.
    at_the_table = {skill for who in said.sentence.draft.state.combatants for skill in who.family("skill")}
    others = [typed(skill) for skill in sorted(at_the_table) if verb in forms_of(skill.lower())]
    return [*own_skills_for(said, verb), *others, *(by_the_rules if len(by_the_rules) == 1 else ()), *skills]


def an_attack_by_its_roll(said: Said, verbs: Mapping[str, Verb]) -> Iterator[Paraphrase]:
    """Vance rolls 23 to hit the guard. Where the target dodges, a foe's number would pass for the dodge."""
    found = re.fullmatch(
        r"(?i)(?:rolls|rolled|gets|got) (?:an? )?(?P<dice>[0-9]+(?: [0-9]+)*) (?:to hit|to attack|against) (?P<target>.+)",
        said.rest,
    )
    if found and "dodge" in verbs and said.sentence.draft[said.who.names[0]].side in ("foe", "npc"):
        raise Refused("A foe does not roll to hit: its target dodges. Say whom it attacks, with no number.")
    if found:
        yield "attack", [f"attack {said.subject} {found['target']} @ {found['dice']}"]


def _a_check_with_only_its_outcome(said: Said) -> Iterator[Paraphrase]:
    """Vance fails his Fear save."""
    found = re.fullmatch(rf"(?i)(?P<outcome>[a-z]+) (?:on |at )?{WHOSE}(?P<roll>.+)", said.rest)
    if found and found["outcome"].lower() in PASS_OR_FAIL:
        yield "check", [f"check {said.subject} {found['roll']} {said.dice or '@ ' + found['outcome']}"]


RULES = (_a_check_with_only_its_outcome, _a_means_to_an_end, _a_roll_amid_story)
