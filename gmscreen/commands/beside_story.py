"""The last way to read a line: a command beside a clause whose verb means nothing to the rules.

Unlike other story, such a clause may hold names.
"""

import re

from gmscreen.commands.arguments.where import place_at
from gmscreen.commands.choosing import deed_in
from gmscreen.commands.command import Command
from gmscreen.commands.line_reader import LineReader
from gmscreen.commands.speech.sentence import Sentence
from gmscreen.commands.speech.words import NEVER_LEFT_OUT
from gmscreen.core.english import LITTLE_WORDS, PRONOUNS, VERBS_OF_GOING, in_every_form, singulars
from gmscreen.core.kinds_of_word import WORDS_OF_HIDING, is_a_thing_to_carry
from gmscreen.core.names import exact, fold, typed
from gmscreen.core.refusal import NoCommand, Refused
from gmscreen.play.game import Draft

_BETWEEN_CLAUSES = re.compile(
    r"(?i)(?:[,:]|(?<=[a-z]{4})\.) (?:(?:and|so|then) )*| and (?:then )?| as | while "
)
_MOST_JOINTS = 3
# A clause with one of these is meant for the rules, though it was not understood.
VERBS_OF_THE_RULES = in_every_form(
    "has get gain lose take give hand pay buy sell spend heal hit attack kill die roll make need fail pass ambush ignore"
)
WORDS_OF_THE_RULES = frozenset(
    (
        *NEVER_LEFT_OUT,
        *WORDS_OF_HIDING,
        "secret",
        "advantage",
        "disadvantage",
        "damage",
        "save",
        "check",
        "test",
    )
)


def beside_a_clause_of_story(language: LineReader, draft: Draft, line: str) -> Command | None:
    """As in "Vance yells the password and the warden is stunned", or "the eel grabs Vance and drags him under"."""
    joints = list(_BETWEEN_CLAUSES.finditer(line))
    sentence = language.sentence(draft, line) if 0 < len(joints) <= _MOST_JOINTS else None
    if not sentence or sentence.quotes_more_than_names:
        return None
    # The "and" of a list of names parts no clauses.
    subject_end = sentence.words[sentence.after_its_subject - 1].end if sentence.subject else 0
    for joint in (one for one in joints if one.start() >= subject_end):
        head, tail = line[: joint.start()], line[joint.end() :]
        whole_tail = _with_a_subject(language, tail, language.sentence(draft, head))
        if whole_tail is None:
            return None
        for story, deed, as_said in ((head, whole_tail, head), (whole_tail, head, tail)):
            # The quickest test comes first.
            is_story = not deed[:1].isdecimal() and _reads_as_story(language.sentence(draft, story))
            command = deed_in(language, draft, deed) if is_story else None
            if command and _is_no_command(language, draft, story):
                return command._replace(story=f"{as_said}, {command.story}".rstrip(", "))
    return None


def _with_a_subject(language: LineReader, clause: str, earlier: Sentence) -> str | None:
    """It is None where "he" or "she" could be either of two whom the earlier clause names."""
    draft, subject = earlier.draft, earlier.subject
    first, _, rest = clause.partition(" ")
    named = earlier.names_between(0, len(earlier.words))
    if first.lower() == "they" and named[1:]:
        return f"{','.join(map(typed, named))} {rest}"
    if subject and first.lower() in PRONOUNS:
        return None if named[1:] else f"{subject} {rest}"
    is_an_order = first.lower() in language.vocabulary - LITTLE_WORDS and not first.endswith("s")
    has_its_own = (
        is_an_order or language.sentence(draft, clause).subject or first.lower() in ("the", "a", "an")
    )
    return clause if has_its_own or not subject else f"{subject} {clause}"


def _reads_as_story(clause: Sentence) -> bool:
    if len(clause.words) < 2:
        return False
    verb_at = clause.after_its_subject
    return _tells_of_a_deed(clause, verb_at) and not _holds_something_for_the_rules(clause, verb_at)


def _is_no_command(language: LineReader, draft: Draft, clause: str) -> bool:
    try:
        language.parse(draft, clause)
    except NoCommand:
        # To pick a lock is a roll, though the line does not say so.
        return deed_in(language, draft, f"{clause} ?") is None
    except Refused:
        pass
    return False


def _tells_of_a_deed(sentence: Sentence, verb_at: int) -> bool:
    """Whether someone or something does a thing in it. A bare "halved" or "at range" would qualify the command."""
    if verb_at == 0:
        return (
            sentence.bare[0] in ("the", "a", "an", "it", "we", "they", "something")
            and len(sentence.words) > 2
        )
    verb = "".join(sentence.bare[verb_at : verb_at + 1])
    is_an_attack = verb in sentence.attack_verbs and sentence.names_between(verb_at, len(sentence.words))
    is_a_verb = verb.endswith(("s", "ed")) or "," in sentence.subject or sentence.bare[0] in ("the", "they")
    return (
        is_a_verb
        and verb not in LITTLE_WORDS
        and not _is_a_bare_thing(sentence, verb_at)
        and not is_an_attack
    )


def _is_a_bare_thing(sentence: Sentence, position: int) -> bool:
    """As "binoculars" is, in a list of gear. A verb such as "rips" has more after it."""
    following = sentence.bare[position + 1 : position + 2]
    return following in ([], ["and"], [","]) and is_a_thing_to_carry(
        "".join(sentence.bare[position : position + 1]) or "it"
    )


def _holds_something_for_the_rules(sentence: Sentence, verb_at: int) -> bool:
    position = verb_at
    while position < len(sentence.words):
        word = sentence.words[position]
        if mention := sentence.people_in_full_at(position):
            position = mention.end
            continue
        is_a_number = word.digits.lstrip("+-")[:1].isdecimal() or word.setting is not None
        is_a_term = any(fold(one) in sentence.known_words for one in (word.bare, *singulars(word.bare)))
        is_a_stat = is_a_term and sentence.bare[position - 1] not in ("the", "a", "an")
        if is_a_number or is_a_stat or word.bare in WORDS_OF_THE_RULES or word.bare in VERBS_OF_THE_RULES:
            return True
        is_a_journey = sentence.bare[verb_at] in VERBS_OF_GOING and place_at(
            sentence.draft, sentence.words[position:]
        )
        if is_a_journey or exact(word.text, sentence.draft.game.pack.conditions):
            return True
        position += 1
    return False
