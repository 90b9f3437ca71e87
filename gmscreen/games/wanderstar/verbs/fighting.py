"""Verbs for attacks, dodges and initiative."""

from collections.abc import Sequence

from gmscreen.commands.arguments import (
    Cursor,
    Details,
    DiceThrown,
    LooseWords,
    People,
    Vocabulary,
    Who,
)
from gmscreen.commands.arguments.items import carried_and_named, unless_they_have_their_own
from gmscreen.commands.speech.holes import Heard, one_of, people_who
from gmscreen.commands.speech.sayings import Hole, Sayings
from gmscreen.commands.verb import Verbs
from gmscreen.commands.verbs.groups import at_the_fight, attackers
from gmscreen.commands.verbs.rolls import attack_sayings, refuse_dice_for_several_attacks
from gmscreen.commands.verbs.turns import EVERYONES_INITIATIVE
from gmscreen.core.due_roll import DueRoll
from gmscreen.core.english import in_every_form
from gmscreen.core.names import typed
from gmscreen.core.state import Combatant, State
from gmscreen.games.wanderstar import attacks
from gmscreen.games.wanderstar.pack import BANDS, CHARACTERISTICS, rules
from gmscreen.games.wanderstar.terms import (
    GRADE_WORDS,
    ROLL_WORDS,
    UNARMED,
    Rival,
    Roll,
)
from gmscreen.games.wanderstar.turns import initiative_roll
from gmscreen.games.wanderstar.verbs.shared import (
    OF_A_TEST,
    SECTION,
    TEST_DETAILS,
    against,
    people_named,
    roll_of_skill,
    skills_of,
    skills_that_others_have,
    with_advantage_bought,
)
from gmscreen.play.due_line import answerable, nothing_due, replace_due, with_words
from gmscreen.play.fight import come_to_blows
from gmscreen.play.game import Draft
from gmscreen.play.rolls import call_for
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


_FIGHT_DETAILS = Details("WEAPON SKILL RANGE adv|dis|boon|char|free", known=_words_for_a_fight)


def _the_foe_being_dodged(cursor: Cursor) -> Heard:
    """One whose attack the first due roll is to avoid."""
    foes = [name for due in cursor.draft.state.due[:1] if due.procedure == Roll.DODGE for name in due.targets]
    for text, word_count in Who(many=False).spoken(cursor):
        if text in map(typed, foes):
            yield text, word_count


A_FOE_MISSES = Sayings(shapes=("ATTACKER miss",), holes={"ATTACKER": Hole(_the_foe_being_dodged)})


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
            call_for(draft, [with_advantage_bought(draft, test, answer)], answer, who.group)
        attacks.use_up_if_thrown(draft, name, details.one("weapon"))


def _foe_attacks(draft: Draft, foe: str, victim: str, details: LooseWords, answer: Answer) -> None:
    skill = details.one("skill") or rules(draft).tests.avoid
    dodge = roll_of_skill(draft, Roll.DODGE, victim, skill, details, foe)
    # The line is about the foe, so its adv and dis are the foe's.
    theirs = Rival(advantage=dodge.advantage, disadvantage=dodge.disadvantage)
    dodge = against(dodge.but(advantage=False, disadvantage=False), theirs)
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
        idle=f"he she they test attack shot {OF_A_TEST} from against",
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
    call_for(draft, [with_advantage_bought(draft, test, answer)], answer)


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
    TEST_DETAILS,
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
