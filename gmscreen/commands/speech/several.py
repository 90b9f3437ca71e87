"""Where one command of a line ends and the next starts, and what the next takes from it."""

import re
from collections.abc import Sequence
from itertools import pairwise

from gmscreen.commands.arguments import DiceThrown, People
from gmscreen.commands.arguments.people_lists import is_a_whole_name
from gmscreen.commands.command import Command
from gmscreen.commands.parsing import Clause
from gmscreen.commands.speech.sentence import Sentence
from gmscreen.commands.tokens import Word, split
from gmscreen.core.english import PRONOUNS, is_a_unit_of_time
from gmscreen.core.names import typed
from gmscreen.play.game import Draft
from gmscreen.play.throwing import Answer

_MOST_SPLITS_TRIED = 16
_VERSUS = re.compile(r" (vs|versus|against) ")
_BETWEEN_COMMANDS = ("and", "then", "while")


def where_another_could_start(
    draft: Draft, line: str, words: Sequence[Word], vocabulary: frozenset[str]
) -> list[int]:
    """Positions after a comma or the like, and then those after a number. Of each, the last comes first."""
    after_a_mark = []
    after_a_number = []
    for earlier, word in pairwise(words):
        if word.bare in _BETWEEN_COMMANDS or (earlier.digits.isdecimal() and is_a_unit_of_time(word.bare)):
            continue
        if word.bare in ("with", "from") or (
            word.bare == "for" and not line[word.end :].lstrip()[:1].isdecimal()
        ):
            # It says how the last command was done or what for, where "for 17" could be its damage.
            continue
        if earlier.raw.endswith((",", ";", ".")) or earlier.bare in _BETWEEN_COMMANDS:
            after_a_mark.append(word.start)
        elif _is_a_plain_number(earlier) and (word.bare in vocabulary or _is_a_subject(draft, word)):
            after_a_number.append(word.start)
        elif _is_a_plain_number(word) and earlier.raw.isalpha() and _VERSUS.search(line, 0, word.start):
            # The rival's dice, in "Ace recon 8 vs Sniper deceive 6".
            after_a_number.append(word.start)
    return [*reversed(after_a_mark), *reversed(after_a_number)][:_MOST_SPLITS_TRIED]


def could_follow(draft: Draft, first: Command, rest: str) -> bool:
    """Whether the rest of a line could be a command. Numbers after a roll with no dice are more likely its dice."""
    if _is_a_subject(draft, split(rest)[0]):
        return True
    given = list(zip(first.verb.arguments, first.values, strict=True))
    if any(isinstance(one, DiceThrown) and one.bare and value == Answer() for one, value in given):
        return False
    has_a_rival = any(isinstance(one, Clause) and value for one, value in given)
    return has_a_rival or any(map(str.isalpha, rest))


def whom_it_is_about(earlier: Command) -> str:
    """The one person whom a later command is about if it names nobody, or "" if that is in doubt."""
    people = next((value for value in earlier.values if isinstance(value, People)), People(()))
    if len(people.names) != 1:
        return ""
    # In "Vance kills the drone and takes 5", it is not the drone.
    is_done_to_them = bool(earlier.subject) and earlier.subject != typed(people.names[0])
    return "" if is_done_to_them else people.names[0]


def with_its_subject(rest: Sentence, earlier: Command) -> str:
    """A clause such as "takes 5" or "he is prone", after the names that the line starts with. Any other gives ""."""
    if not earlier.subject or not rest.words or rest.subject:
        return ""
    first = rest.bare[0]
    named = [value for value in earlier.values if isinstance(value, People) and value.names]
    if first in PRONOUNS and len(rest.words) > 1 and len(named) == 1 and rest.draft.selected:
        return earlier.subject + rest.line[rest.words[0].end :]
    is_a_verb_of_theirs = first.endswith("s") or first in ("are", "have")
    return f"{earlier.subject} {rest.line}" if is_a_verb_of_theirs else ""


def with_its_subject_and_verb(said: Sentence, earlier: Command) -> str:
    """The "a wound" of "Vance takes 5 and a wound", with "Vance takes" said again. Any other clause gives ""."""
    is_a_roll = earlier.verb.takes_bare_dice
    first = split(earlier.then)[0]
    verb = said.bare[said.after_its_subject : said.after_its_subject + 1]
    is_another_state = verb in (["is"], ["are"]) and len(split(earlier.then)) == 1
    is_more_of_it = first.digits.isdecimal() or first.bare in ("a", "an") or is_another_state
    if is_a_roll or not is_more_of_it or not earlier.subject or not verb or not verb[0].isalpha():
        return ""
    return f"{earlier.subject} {verb[0]} {earlier.then}"


def with_its_verb(rest: Sentence, earlier: Command) -> str:
    """The "Ilse 3" of "hit Vance 5 and Ilse 3", with the verb said again. Any other clause gives ""."""
    takes_any_words = any(argument.free for argument in earlier.verb.arguments)
    is_only_a_number_more = (
        len(rest.words) == rest.after_its_subject + 1 and rest.words[-1].digits.isdecimal()
    )
    if (
        (earlier.subject and not (is_only_a_number_more and earlier.verb.name == "hit"))
        or takes_any_words
        or not rest.subject
    ):
        return ""
    return f"{earlier.verb.name} {rest.line}"


def only_says_it_again(earlier: Command, command: Command) -> bool:
    """Whether it starts the fight again, or passes the turn in other words, as in "Vance is done, next up".

    "next, next" passes two.
    """
    in_the_same_words = earlier.then.lower().startswith(earlier.said.lower())
    if command.verb.name == earlier.verb.name == "fight":
        # "The raiders attack, roll initiative."
        return True
    return command.verb.moves_time and command.line == earlier.line and not in_the_same_words


def _is_a_subject(draft: Draft, word: Word) -> bool:
    """The 2 of Guard 2 is not."""
    return word.bare in PRONOUNS or (not word.text.isdecimal() and is_a_whole_name(draft, word.text))


def _is_a_plain_number(word: Word) -> bool:
    return word.raw.lstrip("+-=").isdecimal()
