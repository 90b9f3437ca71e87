"""A roll in a line that fits no shape, found by what the line holds: who, at whom, with what, and the dice."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from gmscreen.commands.arguments import Argument, Cursor, People
from gmscreen.commands.speech.paraphrases.deeds import own_skills_for, rolls_for_a_deed
from gmscreen.commands.speech.paraphrases.said import NO_ATTACK, Paraphrase, Said
from gmscreen.commands.speech.sentence import Sentence
from gmscreen.commands.speech.words import NEVER_LEFT_OUT, is_only_its_start
from gmscreen.commands.verb import Verb
from gmscreen.core.english import LITTLE_WORDS, in_every_form
from gmscreen.core.names import typed
from gmscreen.core.refusal import Refused

_ROLLING = in_every_form("check test save roll")
_TRYING = in_every_form("try attempt")
_ATTACKING = in_every_form(
    "attack hit strike charge swing lunge empty unload finish rush hack stomp tackle hook ram"
)
_BARGAINING = in_every_form("haggle negotiate bargain")
_WINNING_OVER = _BARGAINING | in_every_form("persuade convince intimidate bluff lie deceive trick con")
_SPENDING = in_every_form("spend burn")
_VERSUS = ("vs", "versus", "against", "opposed")
# With one of these, the line says more than a roll.
_CHANGES_THE_GAME = in_every_form(
    "gain lose heal kill damage dmg secret easy hard difficult tough extra or fail pass succeed fumble crit botch miss"
)
_BEFORE_A_NOUN = ("the", "his", "her", "their", "its", "a", "an", "'s", "of")
_STARTS_A_CLAUSE = (",", ":", "and", "so", "then", "while", "as")


@dataclass
class _Gist:
    """What a line holds after its subject, but for its dice."""

    others: list[str] = field(default_factory=list)
    # The stats or skills that are named, and those after "vs".
    tested: list[str] = field(default_factory=list)
    opposing: list[str] = field(default_factory=list)
    details: list[str] = field(default_factory=list)
    story: list[str] = field(default_factory=list)
    # The first thing that is tested follows "using" or "with".
    is_tested_by_a_means: bool = False


def a_check_by_its_gist(said: Said, verbs: Mapping[str, Verb]) -> Iterator[Paraphrase]:
    """Vance hurls the drum at the guard, strength check 29; Ace tries to talk him down, persuade vs his deceive."""
    _, what, details, *_ = verbs["check"].arguments
    gist = _gist_of(said, details, what)
    if gist and said.rest.partition(" ")[0].lower() in (_WINNING_OVER if gist.others else _BARGAINING):
        # This is a roll even with no dice, where to watch or follow someone may be only story.
        said = said._replace(dice=said.dice or "?")
    if gist and gist.details and gist.story and own_skills_for(said, said.rest.partition(" ")[0]):
        said = said._replace(dice=said.dice or "?")
    if gist and any(re.fullmatch(r"[0-9]+\+", detail) for detail in gist.details):
        # A number to reach shows that it is a roll.
        said = said._replace(dice=said.dice or "?")
    if (
        gist
        and not gist.tested
        and (gist.details or gist.others or said.dice == "?")
        and (said.dice or gist.opposing)
    ):
        gist.tested = rolls_for_a_deed(said, said.rest, verbs)[:1]
    if not gist or not gist.tested:
        return
    # In "pilots them out with dex", the skill is what is tested.
    own = own_skills_for(said, said.rest.partition(" ")[0])
    gist.tested = list(dict.fromkeys([*own, *gist.tested]))
    if gist.others and gist.tested[0] in said.sentence.attack_verbs:
        # To shoot someone is an attack, though Shoot may be a skill.
        return
    if _is_an_attack_on_someone_unclear(said, gist):
        return
    was_tried = not _TRYING.isdisjoint(gist.story)
    if not (said.dice or was_tried or gist.opposing or not _ROLLING.isdisjoint(gist.story)):
        return
    rival = ""
    if gist.opposing:
        if len(gist.others) != 1:
            return
        rival = f"vs {typed(gist.others[0])} {' '.join(gist.opposing)}"
    dice = said.dice or ("?" if was_tried else "")
    # In "persuades him using int", the deed's skill is tested, where the rules let a stat go with it.
    for deed in [*_rolls_for_its_deeds(said, verbs), ""] if gist.is_tested_by_a_means and not own else [""]:
        words = ["check", said.subject, deed, *gist.tested, *gist.details, rival, dice]
        yield "check", [" ".join(word for word in words if word)]


def _rolls_for_its_deeds(said: Said, verbs: Mapping[str, Verb]) -> list[str]:
    """The last clause is nearest to the dice, so it comes first."""
    clauses = re.split(r", | and ", re.sub(r"(?i)\b(?:tries|attempts) to ", "", said.rest))
    return [roll for clause in reversed(clauses) for roll in rolls_for_a_deed(said, clause, verbs)]


def is_a_blow_with_their_weapon(said: Said) -> bool:
    """As in "hacks at the eel with her machete using str", which is no plain test of Strength."""
    sentence = said.sentence
    later = range(sentence.after_its_subject, len(sentence.words))
    words = {sentence.bare[at] for at in later}
    weapons = [
        weapon.split()[-1] for name in said.who.names for weapon in sentence.draft[name].family("weapon")
    ]
    has_a_target = any(sentence.people_in_full_at(at) or sentence.is_a_name_in_doubt(at) for at in later)
    is_a_blow = not words.isdisjoint(_ATTACKING | sentence.attack_verbs)
    is_aimed = sentence.bare[sentence.after_its_subject + 1 : sentence.after_its_subject + 2] == ["at"]
    return has_a_target and is_a_blow and (is_aimed or not words.isdisjoint(weapons))


def _is_an_attack_on_someone_unclear(said: Said, gist: _Gist) -> bool:
    """As in "shoots it", or "shoots the guard" where there are two."""
    sentence = said.sentence
    if gist.others or not gist.story or gist.story[0] not in sentence.attack_verbs:
        return False
    later = range(sentence.after_its_subject, len(sentence.words))
    return any(
        sentence.bare[at] in ("it", "him") or sentence.is_a_name_in_doubt(at) for at in later
    ) or gist.story[1:2] == ["her"]


def an_attack_by_its_gist(said: Said, verbs: Mapping[str, Verb]) -> Iterator[Paraphrase]:
    """Vance empties his revolver into the guard 85; Ace charges the guard and hits him with the maul 5 6."""
    draft = said.sentence.draft
    gist = _gist_of(said, verbs["attack"].arguments[2])
    if (
        not gist
        or len(gist.others) != 1
        or not NO_ATTACK.isdisjoint(gist.story)
        or said.rest.endswith(" for")
    ):
        return
    attacker, target = draft[said.who.names[0]], draft[gist.others[0]]
    names_a_stat = any(word in draft.game.checks for word in gist.story)
    sides = {attacker.side, target.side}
    if names_a_stat or len(sides) == 1 or sides == {"pc", "ally"}:
        return
    is_peaceful = not draft.state.fight and "foe" not in sides
    if is_peaceful and not (said.dice or gist.details):
        # As in "cuts a deal with the purser".
        return
    has_a_weapon = any(typed(weapon) in gist.details for weapon in attacker.family("weapon"))
    means = re.search(
        r"(?i)\b(?:with|using) (?:his|her|their|its|the|an?) ([a-z -]+?)(?: using .+|[^a-z -].*)?$", said.rest
    )
    if means and not has_a_weapon and means[1].split()[0].lower() in gist.story:
        if _ATTACKING.isdisjoint(gist.story):
            return
        raise Refused(
            f"{attacker.name} has no weapon called {means[1].strip()}. Give it with its dice first."
        )
    # Its verb is not among the story if they have a skill of that name.
    verb = said.rest.partition(" ")[0].lower()
    by_weapon = [word for word in (verb, *gist.story) if word in said.sentence.attack_verbs]
    rest = " ".join([typed(target.name), *gist.details, said.dice])
    if by_weapon and not has_a_weapon:
        # What is thrown may be anything, where one shoots with a gun.
        if by_weapon[-1] not in in_every_form("throw lob"):
            yield "attack", [f"{said.subject} {by_weapon[-1]} {rest}"]
    elif by_weapon or (said.dice and (has_a_weapon or not _ATTACKING.isdisjoint(gist.story))):
        yield "attack", [f"attack {said.subject} {rest}"]
    elif has_a_weapon and means:
        yield "attack", [f"attack {said.subject} {rest} ?"]


def _gist_of(said: Said, details: Argument, tested: Argument | None = None) -> _Gist | None:
    """It is None if any word would be lost that could matter."""
    whole = said.sentence
    sentence = whole.of(f"{said.subject} {said.rest}")
    gist = _Gist()
    position = sentence.after_its_subject
    while position < len(sentence.words):
        length = _take_next(gist, sentence, position, said.who, details, tested)
        if not length:
            return None
        position += length
    is_opposed = any(word in _VERSUS[:2] or word == "opposed" for word in gist.story)
    buys_something = bool(gist.details) or said.dice.startswith("adv")
    spends_for_nothing = not _SPENDING.isdisjoint(gist.story) and not buys_something
    if (is_opposed and not gist.opposing) or spends_for_nothing:
        return None
    gist.others = list(dict.fromkeys(gist.others))
    gist.tested = list(dict.fromkeys(gist.tested))
    return gist


def _take_next(
    gist: _Gist, sentence: Sentence, position: int, who: People, details: Argument, tested: Argument | None
) -> int:
    """Files the next words, and returns how many they are. It is 0 for words that make the line something else."""
    word, before = sentence.bare[position], sentence.bare[position - 1]
    cursor = sentence.cursor(position, (who,))
    is_the_rivals = any(earlier in _VERSUS for earlier in gist.story)
    mention = sentence.people_in_full_at(position)
    if mention and isinstance(mention.thing, People):
        gist.others += [name for name in mention.thing.names if name not in who.names]
        follows_a_break = (
            position == sentence.after_its_subject
            or before in _STARTS_A_CLAUSE
            or "," in sentence.bare[position : mention.end]
        )
        starts_their_own_clause = follows_a_break and mention.thing.names != who.names
        return 0 if starts_their_own_clause else mention.end - position
    is_a_noun = (
        before in _BEFORE_A_NOUN
        and not is_the_rivals
        and _ROLLING.isdisjoint(sentence.bare[position + 1 : position + 3])
    )
    if tested and not is_a_noun and (found := _in_full(tested, cursor)):
        if not gist.tested:
            gist.is_tested_by_a_means = not {"using", "with"}.isdisjoint(
                sentence.bare[position - 2 : position]
            )
        (gist.opposing if is_the_rivals else gist.tested).append(found[0])
        return found[1]
    if found := _in_full(details, cursor):
        if is_the_rivals and gist.opposing:
            return 0
        gist.details.append(found[0])
        return found[1]
    if (
        word in NEVER_LEFT_OUT
        or word in _CHANGES_THE_GAME
        or re.search("[0-9=]", sentence.words[position].raw)
    ):
        return 0
    gist.story.append(word)
    return 1


def _in_full(argument: Argument, cursor: Cursor) -> tuple[str, int] | None:
    """The longest reading of the next words, unless it takes a word for the start of a name."""
    word = cursor.words[0].bare
    if word in LITTLE_WORDS:
        return None
    heard = [one for one in argument.spoken(cursor) if not is_only_its_start(argument, word, *one)]
    return max(heard, key=lambda one: one[1], default=None)
