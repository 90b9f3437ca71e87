"""What Wanderstar's verbs share: the argument that names a skill, and the test that a line calls for."""

from collections.abc import Sequence
from dataclasses import dataclass

from gmscreen.commands.arguments import Choice, Cursor, LooseWords, People, Readings
from gmscreen.core.due_roll import DueRoll, RollKind
from gmscreen.core.names import exact
from gmscreen.core.refusal import Refused
from gmscreen.games.wanderstar.pack import CHARACTERISTICS, FULL_NAMES, rules
from gmscreen.games.wanderstar.terms import Roll
from gmscreen.play.due_line import with_words
from gmscreen.play.game import Draft

SECTION = "Wanderstar"

# Three letters are a characteristic's key, which is read as any other choice is.
_SHORTEST_FULL_NAME = 4


def people_named(cursor: Cursor) -> list[People]:
    return [value for value in cursor.values if isinstance(value, People)]


def skills_of(draft: Draft, names: Sequence[str]) -> list[str]:
    """The pack's skills, and any more on these sheets."""
    on_sheets = [skill for name in names for skill in draft[name].family("skill")]
    return [*rules(draft).skills, *on_sheets]


@dataclass(frozen=True, eq=False, repr=False)
class _SkillName(Choice):
    """A skill or a bare characteristic, by its key or in full."""

    def read(self, cursor: Cursor) -> Readings:
        text = cursor.words[0].text.lower()
        keys = {skill.label: key for key, skill in rules(cursor.draft).skills.items()}
        for label, word_count in cursor.phrases(keys):
            yield keys[label], word_count
        if one_word_label := exact(text, keys):
            yield keys[one_word_label], 1
        for key, name in FULL_NAMES.items():
            if len(text) >= _SHORTEST_FULL_NAME and name.lower().startswith(text):
                yield key, 1
        yield from super().read(cursor)


def _skills_of_the_last_named(cursor: Cursor) -> list[str]:
    return [*skills_of(cursor.draft, people_named(cursor)[-1].names), *CHARACTERISTICS]


SKILL = _SkillName("SKILL", names=_skills_of_the_last_named, what="skill")


def roll_of_skill(
    draft: Draft, roll: Roll, who: str, skill: str, details: LooseWords, other: str = ""
) -> DueRoll:
    """A test of someone's skill, with the line's words. `other` is the one that it is against, or for."""
    if who == other and roll != Roll.AID:
        raise Refused(f"{who} is on both sides of that. Name the one who acts, then the other.")
    due = DueRoll(
        who=who,
        kind=RollKind.CHECK,
        procedure=roll,
        tested=skill,
        targets=(other,) if other else (),
        weapon=details.one("weapon"),
    )
    return with_words(draft.game, due, details.words, details.bonus)
