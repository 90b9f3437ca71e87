"""A line that starts with someone, taken apart for the rules that paraphrase it."""

import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from gmscreen.commands.arguments import Cursor, People, Who
from gmscreen.commands.arguments.money import is_said_of_a_body, shares_of, sum_in
from gmscreen.commands.speech.sentence import Mention, Sentence
from gmscreen.commands.speech.words import NEVER_LEFT_OUT
from gmscreen.commands.tokens import split
from gmscreen.core.english import LITTLE_WORDS, in_every_form
from gmscreen.core.names import typed
from gmscreen.core.refusal import Refused

# A verb's name, and the commands to try. The first of them must be of that verb.
Paraphrase = tuple[str, Sequence[str]]

WHOSE = r"(?:his |her |their |its |the |an? )?"


# With one of these, what is left out as story would have changed the roll or the game.
_NO_MERE_STORY = in_every_form(
    """attack hit take lose gain heal kill advantage disadvantage adv dis help secret secretly spend dodge
    vs versus against opposed resist easy hard difficult tough tricky"""
)


# One may do these with a weapon and hurt nobody.
NO_ATTACK = in_every_form(
    """threaten cover aim point arm help hand give warn hold guard menace intimidate prod poke leave
    approach follow"""
)


class Said(NamedTuple):
    """A line that starts with someone: who, what follows, and any dice at its end."""

    sentence: Sentence
    who: People
    subject: str
    rest: str
    dice: str

    def cursor(self, text: str) -> Cursor:
        return Cursor(self.sentence.draft, text, split(text, comments=False), (self.who,))

    @property
    def is_a_body(self) -> bool:
        return is_said_of_a_body(self.sentence.line)

    def gets(self, amount: str) -> list[str]:
        """The commands by which they gain a sum, or with a minus spend it."""
        credits = sum_in(amount)
        if credits is None or not self.is_a_body:
            return [f"pay {self.subject} {amount}"]
        sign = "-" if credits < 0 else ""
        shares = zip(self.who.names, shares_of(abs(credits), len(self.who.names)), strict=True)
        return [f"pay {typed(name)} {sign}{share}" for name, share in shares]

    @property
    def carrier(self) -> str:
        """One of a body carries what it gets."""
        return typed(self.who.names[0]) if self.is_a_body else self.subject

    def is_story(self, text: str, may_name_an_attack: bool = False) -> bool:
        """Whether some of its words can be left out with nothing lost to the rules."""
        draft = self.sentence.draft
        # To cut a weld or shoot a lock is no attack.
        may_name_an_attack = may_name_an_attack or not self.names_another
        for name in draft.state.names:
            text = re.sub(rf"(?i)\b{re.escape(' '.join(name.split()[-2:]))}\b", "it", text)
        words = re.findall(r"[^\s,]+", text.lower())
        if any(
            stat in draft.game.checks
            for stat in re.findall(r"(?:with|using) (?:his|her) (\w+)", text.lower())
        ):
            return False
        attacks = frozenset() if may_name_an_attack else self.sentence.attack_verbs
        return all(
            word[0].isalpha()
            and word not in NEVER_LEFT_OUT
            and word not in _NO_MERE_STORY
            and word not in attacks
            and not (word in draft.game.checks and before not in ("the", "a", "his", "her"))
            for before, word in pairwise(["", *words])
        )

    @property
    def names_another(self) -> bool:
        sentence = self.sentence
        return any(
            sentence.names_someone(at)
            or sentence.is_a_name_in_doubt(at)
            or sentence.bare[at] in ("it", "him", "them")
            for at in range(sentence.after_its_subject, len(sentence.words))
        )

    def pc_in(self, text: str) -> bool:
        name = self.person_in(text)
        return name is not None and self.sentence.draft[name].side == "pc"

    def person_in(self, text: str) -> str | None:
        """The one combatant whom all these words name."""
        cursor = self.cursor(text)
        if text.lower() in LITTLE_WORDS:
            # "them" is not The Mother.
            return None
        with suppress(Refused):
            for people, word_count in Who(many=False).read(cursor) if cursor.words else ():
                if word_count == len(cursor.words) and isinstance(people, People):
                    return people.names[0]
        return None


def subject_of(sentence: Sentence) -> Mention | None:
    """Those whom the line starts by naming, if it goes on to say something of them."""
    subject = sentence.people_in_full_at(0) if sentence.words else None
    return subject if subject and subject.end < len(sentence.words) else None
