"""The verb for a test, and what may be said of one that is due."""

import re
from collections.abc import Sequence
from dataclasses import replace

from msgspec import structs

from gmscreen.commands.arguments import (
    Cursor,
    Details,
    DiceThrown,
    Keyword,
    LooseWords,
    People,
    Vocabulary,
    Who,
)
from gmscreen.commands.parsing import Clause
from gmscreen.commands.speech.difficulty import NUMBER_NEEDED
from gmscreen.commands.speech.holes import SHARED_HOLES, Heard
from gmscreen.commands.speech.sayings import Hole, Sayings
from gmscreen.commands.verb import Verb, Verbs
from gmscreen.commands.verbs.groups import able_to_act
from gmscreen.core.due_roll import RollKind
from gmscreen.core.english import forms_of
from gmscreen.core.names import exact, typed
from gmscreen.games.wanderstar.pack import FULL_NAMES, rules
from gmscreen.games.wanderstar.terms import (
    TARGET_WORD,
    Roll,
    read_rival,
)
from gmscreen.games.wanderstar.verbs.shared import (
    OF_A_TEST,
    SECTION,
    SKILL,
    TEST_DETAILS,
    against,
    as_on_their_sheet,
    roll_of_skill,
    with_advantage_bought,
)
from gmscreen.play.game import Draft
from gmscreen.play.rolls import call_for
from gmscreen.play.throwing import Answer

VERBS = Verbs(SECTION)


_VERSUS = Clause(
    "vs WHO SKILL",
    arguments=(
        Keyword("vs", synonyms=("versus", "against", "v")),
        Who(optional=False, many=False),
        SKILL,
        TEST_DETAILS,
    ),
)


def _number_needed(cursor: Cursor) -> Heard:
    said = " ".join(word.digits.lower() for word in cursor.words)
    if found := re.match(rf"(?:{NUMBER_NEEDED}|against)(?: an?)? ([0-9]+)(?= |$)", said):
        yield found[1], len(found.group().split())


def _could_be_a_skill(cursor: Cursor) -> Heard:
    """A word such as stealth or electronics, and not a verb such as aims."""
    word = cursor.words[0].bare
    if word.isalpha() and (not word.endswith("s") or word.endswith(("ics", "ss"))):
        yield word, 1


def _skill_for_a_verb(cursor: Cursor) -> Heard:
    pack = rules(cursor.draft)
    theirs = [skill for name in cursor.who[:1] for skill in cursor.draft[name].family("skill")]
    for verb, skills in pack.skills_for_verbs.items():
        if cursor.words[0].bare not in forms_of(verb):
            continue
        if own := next((found for skill in skills if (found := exact(skill, theirs))), None):
            yield typed(own), 1
            return
    for key, skill in pack.skills.items():
        if any(cursor.words[0].bare in forms_of(verb) for verb in skill.verbs):
            yield key, 1


def _rival_with_the_usual_skill(cursor: Cursor) -> Heard:
    """A lie is met with Psychology, where the line says no other skill."""
    said_before = cursor.line[: cursor.words[0].start].lower().split()
    skills = [skill for tested, skill in rules(cursor.draft).resisted_with.items() if tested in said_before]
    for text, word_count in Who(many=False).spoken(cursor) if skills else ():
        if all(word.digits.isdecimal() or not word.bare.isalpha() for word in cursor.words[word_count:]):
            yield f"{text} {skills[0]}", word_count


def _momentum_for_a_due_test(cursor: Cursor) -> Heard:
    """All of "spends a Momentum", where that ends the line."""
    owed = [due for due in cursor.draft.state.due if due.who in cursor.who and due.kind == RollKind.CHECK]
    said = " ".join(word.digits.lower() for word in cursor.words)
    follows_a_number = cursor.line[: cursor.words[0].start].rstrip()[-1:].isdecimal()
    if owed and re.fullmatch("(a |1 )?momentum", said) and not follows_a_number:
        yield "adv", len(cursor.words)


def _characteristic_for_a_due_test(cursor: Cursor) -> Heard:
    word = cursor.words[0].bare
    is_owed = any(due.who in cursor.who and due.tested for due in cursor.draft.state.due)
    for key, name in FULL_NAMES.items():
        if is_owed and word in (key, name.lower()):
            yield f"using {key}", 1


def with_a_target(answer: Verb) -> Verb:
    """The answer verb, which here may also say what a due test must reach."""

    def known(cursor: Cursor) -> Sequence[Vocabulary]:
        # In a spoken line, a target is a part of the test that it follows.
        targets = re.findall(TARGET_WORD, cursor.line) if cursor.line.startswith("answer ") else []
        return [{"word": (*cursor.draft.game.roll_words, *targets)}]

    arguments = [
        structs.replace(one, known=known) if isinstance(one, Details) else one for one in answer.arguments
    ]
    return replace(answer, arguments=tuple(arguments))


SPENDING_ON_A_DUE_ROLL = Sayings(
    shapes=(
        # This could as well be plain spending, and with a shape for each the GM is asked.
        "WHO spend|burn|use MOMENTUM",
        "WHO spend|burn [N] momentum [to] use|on|for CHAR → CHAR ?",
        "WHO spend|burn [N] momentum [to] use|on|for CHAR FACES → CHAR",
        "WHO use CHAR → CHAR ?",
        "WHO use CHAR FACES → CHAR",
        "WHO invoke|activate DETAIL FACES",
    ),
    holes={
        "MOMENTUM": Hole(_momentum_for_a_due_test, fills="DETAIL", is_a_cue=True),
        "CHAR": Hole(_characteristic_for_a_due_test, is_a_cue=True),
    },
)


@VERBS.add(
    "check",
    Who(),
    SKILL,
    structs.replace(TEST_DETAILS, label=f"{TEST_DETAILS.label} TARGET+", pattern=TARGET_WORD),
    _VERSUS,
    DiceThrown(),
    short="c",
    help="A test, or with vs an opposed one. For a group, a roll falls due for each",
    example="check jinx deceive boon vs guard psychology @ 5 2 6",
    sayings=Sayings(
        shapes=(
            "SKILL",
            "WHO (need|must|has to) SKILL → ?",
            "NEEDED → NEEDED+",
            "? WHO NEW → NEW untrained",
            "? [WHO] DOING → DOING",
            "WHO [DEED] RIVAL SKILL vs|versus|against THEIRS → vs RIVAL THEIRS",
            "WHO [DEED] RIVAL opposed SKILL → SKILL vs RIVAL SKILL",
            "opposed VERSUS → VERSUS",
            "WHO SKILL vs|versus|against RESISTER → vs RESISTER",
            "WHO SKILL oppose by RIVAL THEIRS → vs RIVAL THEIRS",
            "opposed WHO SKILL vs|versus|against RIVAL → SKILL vs RIVAL SKILL",
            "[opposed] SKILL between WHO and RIVAL → SKILL vs RIVAL SKILL",
            "[opposed] WHO vs|versus RIVAL SKILL → SKILL vs RIVAL SKILL",
            "spend|burn|use [a|1] momentum for|on DETAIL",
            "? WHO DOING RIVAL → DOING",
            "? WHO DEED RIVAL SKILL",
            "WHO DOING RIVAL oppose by THEIRS → DOING vs RIVAL THEIRS",
            "momentum for|on DETAIL",
        ),
        holes={
            "NEW": Hole(_could_be_a_skill, is_free=True),
            "DOING": Hole(_skill_for_a_verb, is_a_cue=True),
            "NEEDED": Hole(_number_needed, is_a_cue=True),
            "DEED": SHARED_HOLES["NAME"]._replace(fills=""),
            "RIVAL": Hole(Who(many=False).spoken),
            "RESISTER": Hole(_rival_with_the_usual_skill),
            "THEIRS": Hole(SKILL.spoken),
            "VERSUS": Hole(_VERSUS.spoken),
        },
        idle=f"test save skill {OF_A_TEST} i want from",
        examples=("Jinx deceive 9", "everyone roll recon", "Jinx deceive vs Guard psychology"),
    ),
)
def check(
    draft: Draft,
    who: People,
    skill: str,
    details: LooseWords,
    versus: tuple[bool, People, str, LooseWords] | None,
    answer: Answer,
) -> None:
    who = able_to_act(draft, who)
    if versus:
        _, resister, their_skill, their_details = versus
        rival = read_rival(
            as_on_their_sheet(draft, resister.names[0], their_skill), their_details.words, their_details.bonus
        )
        tests = [
            roll_of_skill(draft, Roll.OPPOSED, name, skill, details, resister.names[0]) for name in who.names
        ]
        dues = [against(test, rival) for test in tests]
    else:
        dues = [roll_of_skill(draft, Roll.CHECK, name, skill, details) for name in who.names]
    call_for(draft, [with_advantage_bought(draft, due, answer) for due in dues], answer, who.group)
