"""Verbs for damage, trauma and mending it."""

from gmscreen.commands.arguments import (
    Amount,
    Choice,
    Cursor,
    Details,
    DiceThrown,
    LooseWords,
    Number,
    People,
    Who,
)
from gmscreen.commands.speech.harm_within import harm_within_sayings
from gmscreen.commands.speech.holes import Heard, one_of
from gmscreen.commands.speech.sayings import Hole, Sayings
from gmscreen.commands.verb import Verbs
from gmscreen.commands.verbs import rolls
from gmscreen.core.dice import Dice
from gmscreen.core.english import forms_of, singulars
from gmscreen.core.names import only, typed
from gmscreen.core.refusal import Refused
from gmscreen.core.wording import listing
from gmscreen.games.wanderstar import radiation, trauma
from gmscreen.games.wanderstar.pack import CHARACTERISTICS, LIGHT_NODES, NODES, TRACKS, rules
from gmscreen.games.wanderstar.sheet import lasts, marked
from gmscreen.games.wanderstar.skills import best_of
from gmscreen.games.wanderstar.terms import GRADE_WORDS, ROLL_WORDS, Roll, read_terms
from gmscreen.games.wanderstar.verbs.shared import SECTION, roll_of_skill
from gmscreen.play.game import Draft
from gmscreen.play.generic_hazard import PAST_ARMOR
from gmscreen.play.rolls import call_for
from gmscreen.play.throwing import Answer

VERBS = Verbs(SECTION)


def _node_as_a_verb(cursor: Cursor) -> Heard:
    """Maims, for Maimed."""
    word = cursor.words[0].bare
    for node in NODES:
        if node != word and any(node in forms_of(stem) for stem in (word, *singulars(word))):
            yield node, 1


@VERBS.add(
    "hit",
    Who(),
    Amount("AMOUNT"),
    Details(
        "mental lasting direct radiation",
        known=lambda cursor: [{"word": (*GRADE_WORDS, PAST_ARMOR, "radiation")}],
        bonus=False,
    ),
    DiceThrown(bare=False),
    short="h",
    help="Damage against the armor bar (direct: its base alone), or a dose against the Radiation rating; -5 alone hits the selection",
    example="hit bram 3D @ 5 4 6",
    sayings=rolls.HIT_SAYINGS.plus(harm_within_sayings()),
)
def hit(draft: Draft, who: People, amount: Dice, details: LooseWords, answer: Answer) -> None:
    if "radiation" not in details.words:
        rolls.hit(draft, who, amount, details, answer)
        return
    doses = [radiation.radiation_roll(name, amount, "Radiation") for name in who.names]
    call_for(draft, doses, rolls.at_once_if_plain(amount, answer), who.group and bool(amount.pools))


def _too_few_to_be_damage(cursor: Cursor) -> Heard:
    if cursor.words[0].digits in ("1", "2"):
        yield cursor.words[0].digits, 1


@VERBS.add(
    "trauma",
    Who(),
    Number("N", optional=True, low=1, high=9),
    Details(
        "mental lasting NODE",
        known=lambda cursor: [{"word": (*GRADE_WORDS, "physical"), "node": NODES}],
        bonus=False,
    ),
    short="tr",
    help="Trauma outright, past armor",
    example="trauma jinx 1 lasting",
    sayings=Sayings(
        shapes=(
            "WHO [is|become|get] NODE → NODE",
            "WHO +NODE → NODE",
            "NODE on|to|for WHO → NODE",
            "[BY] MARKS WHO → MARKS",
            "WHO take N wound → N",
            "WHO take FEW mental → FEW mental",
            "WHO go from wounded|shaken to NODE → NODE",
        ),
        holes={
            "NODE": one_of(lambda cursor: NODES, is_a_cue=True),
            "MARKS": Hole(_node_as_a_verb, is_a_cue=True),
            "FEW": Hole(_too_few_to_be_damage),
        },
        idle="take suffer get gain give mark receive",
        examples=("Jinx takes 1 mental trauma", "Bram is wounded"),
    ),
)
def give_trauma(draft: Draft, who: People, points: int | None, details: LooseWords) -> None:
    nodes: list[str] = [node for node in NODES if node in details.found.get("node", ())]
    for node in nodes or [""]:
        _give_trauma(draft, who, points or 1, node, details)


def _give_trauma(draft: Draft, who: People, points: int, node: str, details: LooseWords) -> None:
    grades = [word for word in details.words if word in GRADE_WORDS]
    if node:
        grades = list(dict.fromkeys([*grades, *_grades_that_mark(node, points)]))
    amount = " ".join([str(points), *grades])
    for name in who.names:
        if node and draft[name].flag(node):
            raise Refused(f"{name} is {node} already. For more trauma, type trauma {typed(name)}.")
        draft.tell(f"{name} takes {amount} trauma", name)
        trauma.take_trauma(draft, name, points, read_terms(grades))


def _grades_that_mark(node: str, points: int) -> list[str]:
    grades = ["mental"] if node in TRACKS["mental"] else []
    # Two points reach the lasting node by themselves.
    if node not in LIGHT_NODES and points == 1:
        grades.append("lasting")
    return grades


@VERBS.add(
    "aid",
    Who(many=False),
    Who("TARGET", optional=False, many=False),
    Details(
        "NODE adv|dis|boon|char|free",
        known=lambda cursor: [{"word": ROLL_WORDS}, {"word": (*NODES, *CHARACTERISTICS)}],
    ),
    DiceThrown(),
    help="First aid: a test that clears a node, but never a lasting one",
    example="aid edda bram @ 4 5",
    sayings=Sayings(
        shapes=(
            "WHO give TARGET first aid",
            "WHO give first aid to TARGET",
            "WHO try|do first aid on TARGET [again]",
            "WHO treat|patch|bandage|tend|stabilize|stabilise TARGET",
            "WHO treat|patch|bandage|tend TARGET 's wound|injury",
            "WHO use medkit|medic|medicine on TARGET",
            "WHO medic|medicine on TARGET",
            "WHO stitch|sew TARGET up",
            "treat|bandage TARGET",
            "WHO calm TARGET down",
            "WHO calm|talk TARGET down first aid",
            "WHO calm|steady|soothe TARGET [down] medic|medicine",
            "WHO heal TARGET FACES",
            "aid TARGET by|from WHO",
            "aid TARGET WHO roll|get FACES",
        ),
        words="firstaid first-aid",
        idle="medic medicine first give do try perform apply up roll get test survival medic medicine medkit",
        examples=("Edda gives Bram first aid 4 5",),
    ),
)
def aid(draft: Draft, who: People, patient: People, details: LooseWords, answer: Answer) -> None:
    if not who.named and draft[who.names[0]].side == "foe" and draft[patient.names[0]].side != "foe":
        raise Refused("Who gives the first aid? Name them first.")
    tests = rules(draft).tests
    skill = best_of(rules(draft), draft[who.names[0]], tests.first_aid, tests.also_first_aid)
    call_for(draft, [roll_of_skill(draft, Roll.AID, who.names[0], skill, details, patient.names[0])], answer)


@VERBS.add(
    "heal",
    Who(),
    Number("N", optional=True, low=1),
    help="Clear nodes that first aid could, with no test",
    example="heal bram 1",
    sayings=Sayings(
        words="heal",
        done_to="heal",
        shapes=("[WHO] +N",),
        idle="trauma step node level point wound physical",
        examples=("Edda heals Bram",),
    ),
)
def heal(draft: Draft, who: People, points: int | None) -> None:
    for name in who.names:
        has_light_trauma = any(draft[name].flag(node) and not lasts(draft[name], node) for node in NODES)
        if who.group and not has_light_trauma:
            continue
        for node in trauma.treatable(draft, name)[: points or 1]:
            trauma.clear(draft, name, node)
    for name in who.names:
        if lasting := [
            rules(draft).nodes[node].label
            for node in NODES
            if draft[name].flag(node) and lasts(draft[name], node)
        ]:
            draft.tell(f"{name} is still {listing(lasting, 'and')}, which takes recover", name, routine=True)


def _node_labels(cursor: Cursor) -> list[str]:
    return [rule.label for rule in rules(cursor.draft).nodes.values()]


@VERBS.add(
    "recover",
    Who(),
    Choice("NODE|all", optional=True, names=lambda cursor: [*_node_labels(cursor), "all"], what="node"),
    help="Clear any node, even a lasting one such as Maimed, or all",
    example="recover bram wounded",
    sayings=Sayings(
        shapes=(
            "WHO [is] (no longer|not|lose) NODE",
            "clear|remove|heal|cure NODE",
            "WHO -NODE",
            "WHO NODE clear|heal|gone",
            "WHO shake off NODE",
            "WHO [is] fully|completely heal|recover → all",
            "WHO heal|rest up → all",
            "WHO heal|recover fully|completely → all",
            "WHO make full recovery → all",
            "? WHO rest|sleep → all",
            "? rest|sleep WHO → all",
            "heal WHO completely|fully → all",
            "clear|remove|heal all [of] WHO trauma → all",
            "clear|remove WHO 's trauma → all",
            "WHO no more NODE",
        ),
        idle="is from trauma",
        examples=("Bram is no longer wounded",),
    ),
)
def recover(draft: Draft, who: People, label: str | None) -> None:
    pack = rules(draft)
    all_marked = [each for name in who.names for each in marked(pack, draft[name])]
    if label == "all" and not all_marked:
        raise Refused(f"There is no trauma on {listing(who.names, 'or')}.")
    labels = all_marked if label == "all" else [only(label, list(dict.fromkeys(all_marked)), "marked node")]
    nodes = [node for node in NODES if pack.nodes[node].label in labels]
    to_clear = [(name, node) for name in who.names for node in nodes if draft[name].flag(node)]
    if not to_clear:
        raise Refused(f"{listing(who.names, 'and')} is not {label}.")
    for name, node in to_clear:
        trauma.clear(draft, name, node)
