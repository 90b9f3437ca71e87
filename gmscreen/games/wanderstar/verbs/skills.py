"""Verbs for tests, attacks, dodges and initiative."""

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
from gmscreen.commands.arguments.items import carried_and_named, unless_they_have_their_own
from gmscreen.commands.parsing import Clause
from gmscreen.commands.speech.difficulty import NUMBER_NEEDED
from gmscreen.commands.speech.holes import SHARED_HOLES, Heard, one_of, people_who
from gmscreen.commands.speech.sayings import Hole, Sayings
from gmscreen.commands.verb import Verb, Verbs
from gmscreen.commands.verbs.groups import able_to_act, at_the_fight, attackers
from gmscreen.commands.verbs.rolls import attack_sayings, refuse_dice_for_several_attacks
from gmscreen.commands.verbs.turns import EVERYONES_INITIATIVE
from gmscreen.core.due_roll import DueRoll, RollKind
from gmscreen.core.english import forms_of, in_every_form
from gmscreen.core.names import exact, typed
from gmscreen.core.state import Combatant, State
from gmscreen.games.wanderstar import attacks
from gmscreen.games.wanderstar.pack import BANDS, CHARACTERISTICS, FULL_NAMES, rules
from gmscreen.games.wanderstar.terms import (
    GRADE_WORDS,
    ROLL_WORDS,
    TARGET_WORD,
    UNARMED,
    Rival,
    Roll,
    Terms,
    read_rival,
)
from gmscreen.games.wanderstar.turns import initiative_roll
from gmscreen.games.wanderstar.verbs.shared import (
    SECTION,
    SKILL,
    as_on_their_sheet,
    people_named,
    roll_of_skill,
    skills_of,
    skills_that_others_have,
)
from gmscreen.play.due_line import answerable, nothing_due, replace_due, with_words
from gmscreen.play.fight import come_to_blows
from gmscreen.play.game import Draft
from gmscreen.play.rolls import call_for, faces_needed
from gmscreen.play.roster import give_initiative
from gmscreen.play.terms import merged
from gmscreen.play.throwing import HIT_OR_MISS, Answer

VERBS = Verbs(SECTION)

_HIGHEST_INITIATIVE = 99


_PARRYING = in_every_form("parry block")


def _words_for_a_fight(cursor: Cursor) -> Sequence[Vocabulary]:
    draft = cursor.draft
    names = [name for people in people_named(cursor) for name in people.names]
    carried = unless_they_have_their_own(
        cursor, [weapon for name in names for weapon in draft[name].family("weapon")]
    )
    said = cursor.line.lower().split()
    is_a_parry = not _PARRYING.isdisjoint(said)
    return [
        {"word": ROLL_WORDS},
        {
            "weapon": [*carried, *unless_they_have_their_own(cursor, rules(draft).weapons), UNARMED],
            "skill": skills_of(draft, names),
            "word": (*GRADE_WORDS, *CHARACTERISTICS, *BANDS, "spread"),
        },
        {
            "weapon": carried_and_named(cursor),
            "skill": [
                *(skill for skill in rules(draft).tests.unarmed if is_a_parry),
                *(
                    skill
                    for skill in (*rules(draft).tests.unarmed, *skills_that_others_have(draft))
                    if skill in said
                ),
            ],
        },
    ]


_TEST_DETAILS = Details(
    "adv|dis|boon|char|free +N", known=lambda cursor: [{"word": ROLL_WORDS}, {"word": CHARACTERISTICS}]
)
_FIGHT_DETAILS = Details("WEAPON SKILL RANGE adv|dis|boon|char|free", known=_words_for_a_fight)
_VERSUS = Clause(
    "vs WHO SKILL",
    arguments=(
        Keyword("vs", synonyms=("versus", "against", "v")),
        Who(optional=False, many=False),
        SKILL,
        _TEST_DETAILS,
    ),
)
_OF_A_TEST = "roll make do attempt get throw need must give me has call try"


def _number_needed(cursor: Cursor) -> Heard:
    said = " ".join(word.digits.lower() for word in cursor.words)
    if found := re.match(rf"(?:{NUMBER_NEEDED}|against)(?: an?)? ([0-9]+)(?= |$)", said):
        yield found[1], len(found.group().split())


def _could_be_a_skill(cursor: Cursor) -> Heard:
    """A word such as stealth or electronics, and not a verb such as aims."""
    word = cursor.words[0].bare
    if word.isalpha() and (not word.endswith("s") or word.endswith(("ics", "ss"))):
        yield word, 1


def _with_advantage_bought(draft: Draft, due: DueRoll, answer: Answer) -> DueRoll:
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


def _against(due: DueRoll, rival: Rival) -> DueRoll:
    return due.but(terms=Terms.of(due).but(rival=rival).stored())


def _the_foe_being_dodged(cursor: Cursor) -> Heard:
    """One whose attack the first due roll is to avoid."""
    foes = [name for due in cursor.draft.state.due[:1] if due.procedure == Roll.DODGE for name in due.targets]
    for text, word_count in Who(many=False).spoken(cursor):
        if text in map(typed, foes):
            yield text, word_count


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
A_FOE_MISSES = Sayings(shapes=("ATTACKER miss",), holes={"ATTACKER": Hole(_the_foe_being_dodged)})


@VERBS.add(
    "check",
    Who(),
    SKILL,
    structs.replace(_TEST_DETAILS, label=f"{_TEST_DETAILS.label} TARGET+", pattern=TARGET_WORD),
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
            "WHO SKILL vs|versus RESISTER → vs RESISTER",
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
        idle=f"test save skill {_OF_A_TEST} i want from",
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
        dues = [_against(test, rival) for test in tests]
    else:
        dues = [roll_of_skill(draft, Roll.CHECK, name, skill, details) for name in who.names]
    call_for(draft, [_with_advantage_bought(draft, due, answer) for due in dues], answer, who.group)


@VERBS.add(
    "attack",
    Who(),
    Who("TARGET", optional=False, many=False),
    _FIGHT_DETAILS,
    DiceThrown(),
    short="a",
    help="A test to hit. When a foe attacks, its target's dodge falls due instead",
    example="attack bram guard @ 6 5",
    sayings=attack_sayings(always_at_hand=(UNARMED,)).plus(
        Sayings(
            shapes=("WHO AIM vs|versus|against|on|at TARGET",),
            holes={"AIM": one_of(lambda cursor: [rules(cursor.draft).tests.attack], is_a_cue=True)},
            idle="range",
            examples=("Bram shoots Guard 6 5", "Guard attacks Jinx"),
        )
    ),
)
def attack(draft: Draft, who: People, target: People, details: LooseWords, answer: Answer) -> None:
    refuse_dice_for_several_attacks(who, answer)
    victim = target.names[0]
    acting = attackers(draft, who, victim).names
    come_to_blows(draft, acting, victim, details.words)
    for name in acting:
        sides = (draft[name].side, draft[victim].side)
        if sides == ("npc", "pc") or (sides[0] == "foe" and sides[1] != "foe"):
            _foe_attacks(draft, name, victim, details, answer)
        else:
            skill = details.one("skill") or attacks.usual_skill(draft, name, details.one("weapon"))
            test = roll_of_skill(draft, Roll.ATTACK, name, skill, details, victim)
            test = test.but(weapon=test.weapon or attacks.weapon_for(draft, name, details.one("skill")))
            call_for(draft, [_with_advantage_bought(draft, test, answer)], answer, who.group)
        attacks.use_up_if_thrown(draft, name, details.one("weapon"))


def _foe_attacks(draft: Draft, foe: str, victim: str, details: LooseWords, answer: Answer) -> None:
    skill = details.one("skill") or rules(draft).tests.avoid
    dodge = roll_of_skill(draft, Roll.DODGE, victim, skill, details, foe)
    # The line is about the foe, so its adv and dis are the foe's.
    theirs = Rival(advantage=dodge.advantage, disadvantage=dodge.disadvantage)
    dodge = _against(dodge.but(advantage=False, disadvantage=False), theirs)
    outcome = HIT_OR_MISS.get(answer.word.lower())
    if outcome == "failure":
        draft.tell(f"{foe} misses {victim}", foe)
    elif outcome == "success":
        attacks.land_as_said(draft, dodge)
    elif attacks.can_react(draft, victim):
        call_for(draft, [dodge], answer, group=True, settles=False)
    else:
        attacks.land_unopposed(draft, dodge)


def _skill_for_a_parry(cursor: Cursor) -> Heard:
    if cursor.who and cursor.words[0].bare in _PARRYING:
        yield attacks.skill_for_a_parry(cursor.draft, cursor.who[0]), 1


def _owes_a_dodge(state: State, who: Combatant) -> bool:
    return any(due.procedure == Roll.DODGE and due.who == who.name for due in state.due)


@VERBS.add(
    "dodge",
    Who(many=False),
    Who("ATTACKER", many=False, anyone=True),
    _FIGHT_DETAILS,
    DiceThrown(),
    short="d",
    help="A test to avoid an attack. Failure makes damage due",
    example="dodge bram guard @ 5 4",
    sayings=Sayings(
        words="evade avoid",
        shapes=(
            "DODGER (duck|dive|dive aside|sidestep|weave) FACES",
            "WHO PARRIES [ATTACKER] → PARRIES",
        ),
        holes={"DODGER": people_who(_owes_a_dodge), "PARRIES": Hole(_skill_for_a_parry, is_a_cue=True)},
        idle=f"he she they test attack shot {_OF_A_TEST} from against",
        examples=("Bram dodges with a 9",),
    ),
)
def dodge(draft: Draft, who: People, attacker: People, details: LooseWords, answer: Answer) -> None:
    if attacker.names:
        dodger = who.names[0]
        foe = attacker.names[0]
        come_to_blows(draft, [foe], dodger, details.words)
        dodges = [due for due in answerable(draft) if due.procedure == Roll.DODGE]
        owed = next((due for due in dodges if (due.who, due.targets) == (dodger, (foe,))), None)
    else:
        owed = _first_dodge_owed(draft, who)
        dodger = owed.who
        foe = owed.targets[0]
    skill = details.one("skill") or rules(draft).tests.avoid
    test = roll_of_skill(draft, Roll.DODGE, dodger, skill, details, foe)
    if test.weapon in draft[dodger].family("weapon") and test.weapon not in draft[foe].family("weapon"):
        # A dodge's weapon is the one that may land, and not the one that parries.
        test = test.but(weapon="")
    if answer.how == "later" and owed:
        # It is due already, and goes on waiting with what the line adds.
        replace_due(draft, owed, merged(owed, test))
        return
    call_for(draft, [_with_advantage_bought(draft, test, answer)], answer)


@VERBS.add(
    "nododge",
    Who(many=False),
    help="Let the attack land, in place of a dodge that is due",
    example="nododge",
    sayings=Sayings(
        shapes=("[WHO] do|can not dodge|evade", "DODGER (is hit|take hit|take it)", "ATTACKER hits"),
        holes={"DODGER": people_who(_owes_a_dodge), "ATTACKER": Hole(_the_foe_being_dodged)},
        idle="take hit it he she they",
        examples=("Bram doesn't dodge",),
    ),
)
def forgo_dodge(draft: Draft, who: People) -> None:
    attacks.let_it_land(draft, _first_dodge_owed(draft, who))


def _first_dodge_owed(draft: Draft, who: People) -> DueRoll:
    for due in answerable(draft):
        if due.procedure == Roll.DODGE and (not who.named or due.who in who.names):
            return due
    from_whom = f" from {who.names[0]}" if who.named else ""
    raise nothing_due(draft, f"No dodge is due{from_whom}. Name the one who dodges, then the attacker.")


@VERBS.add(
    "init",
    Who(owing=Roll.INITIATIVE),
    _TEST_DETAILS,
    DiceThrown(),
    short="i",
    help="Roll initiative, or give a foe a number",
    example="init jinx @ 10",
    sayings=Sayings(
        shapes=(
            "WHO initiative",
            "initiative WHO",
            "initiative FACES",
            "WHO go|act on|at FACES",
            "set WHO initiative to FACES",
            "reroll|redo EVERYONES",
        ),
        holes={"EVERYONES": EVERYONES_INITIATIVE},
        idle="roll get make is has set",
        examples=("Jinx rolls 10 for initiative",),
    ),
)
def initiative(draft: Draft, who: People, details: LooseWords, answer: Answer) -> None:
    if len(answer.numbers) == 1 and all(draft[name].side == "foe" for name in who.names):
        for name in who.names:
            give_initiative(draft, name, min(_HIGHEST_INITIATIVE, answer.numbers[0]))
        return
    who = at_the_fight(draft, who)
    dues = [with_words(draft.game, initiative_roll(name), details.words, details.bonus) for name in who.names]
    call_for(draft, dues, answer, who.group)
