"""What to try with a line that is not just one command as it stands, in order of how little each assumes."""

import re
from contextlib import suppress
from dataclasses import replace
from functools import partial

from gmscreen.commands.beside_story import beside_a_clause_of_story
from gmscreen.commands.chaining import first_of_several
from gmscreen.commands.check_for_a_deed import check_for_a_deed
from gmscreen.commands.choosing import NotOneCommand, is_an_answer_not_owed, one_command, would_be_refused
from gmscreen.commands.command import Command
from gmscreen.commands.line_reader import LineReader
from gmscreen.commands.or_else import check_with_a_price
from gmscreen.commands.speech.paraphrases.rules import paraphrases
from gmscreen.commands.speech.paraphrases.scene_setting import after_their_story
from gmscreen.commands.speech.paraphrases.wordings import plainer_wording
from gmscreen.commands.speech.story import without_story
from gmscreen.core.kinds_of_word import WORDS_OF_HIDING
from gmscreen.core.refusal import Refused
from gmscreen.play.game import Draft

# A later clause that starts so is a command, which no paraphrase may pass over as story.
_PLAINLY_A_COMMAND = re.compile(r"(?i)(?:^|; )(?:is|are|has|takes|gains|loses|gets|goes|gives) ")
# Help must be given before the roll that it is for.
_HELP_SAID_LAST = re.compile(
    r"(?i)(?P<who>\S+) (?P<roll>.+), (?P<helper>\S+) helps[:,]?(?P<dice>(?:[ 0-9?@]|and)*)"
)
_NEVER_PASSED_OVER = (
    re.compile(rf"(?i)\b(?:{'|'.join(WORDS_OF_HIDING)}|(?<!in )secret)\b"),
    re.compile(
        r"(?i)\b(?:not(?! (?:affected|harmed|hurt) by)|never|without|except|unless)\b|n['’]t\b(?! (?:affected|harmed|hurt) by)"
    ),
)
_A_FURTHER_DEED = re.compile(r", [a-z]+s (?:an? |the |[0-9])|, is ")
_MOST_DEEDS_READ_TWICE = 1


def in_another_way(language: LineReader, draft: Draft, line: str) -> Command | None:
    """The line's first command, if there is a way to find one."""
    if found := _HELP_SAID_LAST.fullmatch(line):
        in_order = found.expand(r"\g<helper> helps \g<who>, \g<who> \g<roll>\g<dice>")
        # That there is help shows that it is a roll.
        as_said = _play_in(language, draft, in_order)
        return (
            as_said
            if as_said and not would_be_refused(language, draft, as_said)
            else _play_in(language, draft, f"{in_order} ?")
        )
    if command := _amid_story(language, draft, line):
        return command
    chain = first_of_several(language, draft, line, partial(one_command, language))
    if chain and len(_A_FURTHER_DEED.findall(chain.then)) > _MOST_DEEDS_READ_TWICE:
        # To try so many in other ways too would take seconds.
        return chain
    try:
        whole = in_plainer_words(language, draft, line) or check_with_a_price(language, draft, line)
    except Refused:
        chain = _chain_from_a_paraphrase(language, draft, line) or chain
        if chain and not would_be_refused(language, draft, chain):
            return chain
        raise
    if chain and not would_be_refused(language, draft, chain):
        return chain
    chain = _chain_from_a_paraphrase(language, draft, line) or chain
    if chain and (_PLAINLY_A_COMMAND.search(chain.then) or not would_be_refused(language, draft, chain)):
        return chain
    # A chain that would be refused comes last, for the sake of its refusal.
    return (
        whole
        or (None if chain else _after_a_clause_of_story(language, draft, line))
        or beside_a_clause_of_story(language, draft, line)
        or check_for_a_deed(language, draft, line)
        or chain
    )


def in_plainer_words(language: LineReader, draft: Draft, line: str) -> Command | None:
    sentence = language.sentence(draft, line)
    for verb_name, (first, *later) in paraphrases(sentence, language.verbs):
        if _loses_a_condition(line, " ".join((first, *later))):
            continue
        with suppress(Refused, NotOneCommand):
            command = one_command(language, draft, first)
            if command.verb.name == verb_name:
                return command._replace(then="; ".join(later), said=first) if later else command
    wording = plainer_wording(sentence)
    return _play_in(language, draft, wording) if wording else None


def _loses_a_condition(line: str, plainer: str) -> bool:
    """Whether a paraphrase has passed over a word that keeps something secret, or that reverses it."""
    return any(words.search(line) and not words.search(plainer) for words in _NEVER_PASSED_OVER)


def _chain_from_a_paraphrase(language: LineReader, draft: Draft, line: str) -> Command | None:
    """Paraphrase is slow, so it is tried only on a first clause, or on two."""

    def read(draft: Draft, head: str) -> Command | None:
        is_short = len(re.findall(r",|\band\b", head)) <= 1
        return in_plainer_words(language, draft, head) if is_short else None

    return first_of_several(language, draft, line, read)


def _amid_story(language: LineReader, draft: Draft, line: str) -> Command | None:
    """The command of a line that starts or ends with a clause of mere story."""
    for subject, rest in without_story(language.sentence(draft, line)):
        with suppress(Refused, NotOneCommand):
            # With no subject, "hide it" must not fall on whoever is selected.
            command = one_command(language, replace(draft, selected=subject), rest)
            is_after_their_story = line.endswith(rest)
            if is_after_their_story and is_an_answer_not_owed(draft, command, subject):
                continue
            if command.verb.acts_on == "draft":
                return _with_its_story(command, line.replace(rest, "", 1))
    return None


def _with_its_story(command: Command, story: str) -> Command:
    """What comes before a check only says what it is for."""
    story = re.sub(r"(?i),?(?: and)?(?: then)?$", "", story.strip(" ,"))
    return command if command.verb.name == "check" else command._replace(story=story)


def _after_a_clause_of_story(language: LineReader, draft: Draft, line: str) -> Command | None:
    for rest in after_their_story(language.sentence(draft, line)):
        if command := _play_in(language, draft, rest):
            subject = language.sentence(draft, line).subject
            deed = rest.removeprefix(subject)
            return _with_its_story(command, line.removesuffix(deed).removesuffix(f"then {subject}"))
    return None


def _play_in(language: LineReader, draft: Draft, line: str) -> Command | None:
    with suppress(Refused):
        if (command := language.parse(draft, line)) and command.verb.acts_on == "draft":
            return command
    return None
