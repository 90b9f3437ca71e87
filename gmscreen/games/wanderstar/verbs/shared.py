"""What Wanderstar's verbs share: the argument that names a skill, and the test that a line calls for."""

from collections.abc import Sequence

from gmscreen.commands.arguments import Choice, Cursor, Details, LooseWords, People, Readings
from gmscreen.commands.tokens import Word, joined
from gmscreen.core.due_roll import DueRoll, RollKind
from gmscreen.core.english import LITTLE_WORDS, another_form_among
from gmscreen.core.names import exact, matches, typed
from gmscreen.core.refusal import Refused
from gmscreen.games.wanderstar.pack import CHARACTERISTICS, FULL_NAMES, rules
from gmscreen.games.wanderstar.terms import ROLL_WORDS, Rival, Roll, Terms
from gmscreen.play.due_line import with_words
from gmscreen.play.game import Draft
from gmscreen.play.rolls import faces_needed
from gmscreen.play.throwing import Answer

SECTION = "Wanderstar"
TEST_DETAILS = Details(
    "adv|dis|boon|char|free +N", known=lambda cursor: [{"word": ROLL_WORDS}, {"word": CHARACTERISTICS}]
)
# The words that are passed over in any test.
OF_A_TEST = "roll make do attempt get throw need must give me has call try"

# Three letters are a characteristic's key, which is read as any other choice is.
_SHORTEST_FULL_NAME = 4
_MOST_WORDS_IN_A_SKILL = 3
# No verb ends so.
_ENDINGS_OF_A_SKILL = ("ics", "ion", "ine", "al")


def people_named(cursor: Cursor) -> list[People]:
    return [value for value in cursor.values if isinstance(value, People)]


def skills_of(draft: Draft, names: Sequence[str]) -> list[str]:
    """The pack's skills, and any more on these sheets."""
    on_sheets = [skill for name in names for skill in draft[name].family("skill")]
    return [*rules(draft).skills, *on_sheets]


def as_on_their_sheet(draft: Draft, name: str, skill: str) -> str:
    """One who has Pilot is not untrained in piloting."""
    theirs = draft[name].family("skill")
    return skill if skill in theirs else another_form_among(skill, theirs) or skill


def skills_that_others_have(draft: Draft) -> list[str]:
    crew = [who.name for who in draft.state.combatants if who.side == "pc"]
    return [*skills_of(draft, crew), *rules(draft).tests.other_skills]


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
        if not matches(text, self.names(cursor)):
            yield from self._not_as_on_the_sheet(cursor, text)
        for word_count, word in enumerate(cursor.words[1:_MOST_WORDS_IN_A_SKILL], 2):
            # A skill that neither the pack nor the sheet knows is tested only if the GM says so.
            if word.bare == "untrained" and not any(
                one.bare in LITTLE_WORDS for one in cursor.words[:word_count]
            ):
                name = joined(cursor.words[: word_count - 1]).lower()
                known = [*self.names(cursor), *cursor.draft.state.names]
                if name[0].isalpha() and not any(matches(part, known) for part in name.split()):
                    yield name, word_count
        for skill, word_count in super().read(cursor):
            says_untrained = [word.bare for word in cursor.words[word_count : word_count + 1]] == [
                "untrained"
            ]
            if says_untrained and not any(skill in cursor.draft[name].family("skill") for name in cursor.who):
                yield skill, word_count + 1
            yield skill, word_count

    def _not_as_on_the_sheet(self, cursor: Cursor, text: str) -> Readings:
        """A skill that this sheet lacks is untrained. Only its whole name shows that it is a skill at all."""
        others = skills_that_others_have(cursor.draft)
        yield from cursor.phrases(others)
        if untrained := exact(text, others):
            yield untrained, 1
        elif text.endswith(_ENDINGS_OF_A_SKILL) and (own := another_form_among(text, self.names(cursor))):
            yield own, 1

    def offers_for_a_strange_word(self, word: str) -> list[str]:
        return [f"{word} untrained"]

    def written(self, value: object, words: Sequence[Word]) -> str:
        is_new = len(words) > 1 and words[-1].bare == "untrained"
        return f"{typed(str(value))} untrained" if is_new else typed(str(value))


def _skills_of_the_last_named(cursor: Cursor) -> list[str]:
    names = [name for people in people_named(cursor)[-1:] for name in people.names]
    return [*skills_of(cursor.draft, names), *CHARACTERISTICS]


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
        tested=as_on_their_sheet(draft, who, skill),
        targets=(other,) if other else (),
        weapon=details.one("weapon"),
    )
    return with_words(draft.game, due, details.words, details.bonus)


def with_advantage_bought(draft: Draft, due: DueRoll, answer: Answer) -> DueRoll:
    """To name an Advantaged characteristic, and give a die more than the test takes, is to buy Advantage with it."""
    terms = Terms.of(due)
    named = terms.characteristic or (due.tested if due.tested in CHARACTERISTICS else "")
    is_advantaged = bool(named) and draft[due.who].text(named) == "adv"
    if is_advantaged and terms.characteristic and due.advantage:
        # "With her dex advantage" is one purchase, at the characteristic's price.
        return due.but(advantage=False, terms=terms.but(by_characteristic=True).stored())
    if is_advantaged and len(answer.numbers) == faces_needed(draft, due) + 1:
        return due.but(terms=terms.but(by_characteristic=True).stored())
    return due


def against(due: DueRoll, rival: Rival) -> DueRoll:
    return due.but(terms=Terms.of(due).but(rival=rival).stored())
