"""What a Wanderstar pack holds."""

from typing import Annotated, Literal, get_args

from gmscreen.core.frozen import Frozen
from gmscreen.play.fields import UNKNOWN, read_dice
from gmscreen.play.game import Draft
from gmscreen.play.pack import Change, Count, Pack, Positive, RealDice, check_names
from gmscreen.play.schema import BadKey, ReadBy

Characteristic = Literal["str", "dex", "end", "int"]
Node = Literal["wounded", "maimed", "shaken", "broken"]
Band = Literal["close", "short", "medium", "long"]

BANDS: tuple[Band, ...] = get_args(Band)
CHARACTERISTICS: tuple[str, ...] = get_args(Characteristic)
FULL_NAMES = {"str": "Strength", "dex": "Dexterity", "end": "Endurance", "int": "Intellect"}
NODES: tuple[Node, ...] = get_args(Node)
# Each track's lighter node, then its lasting one.
TRACKS: dict[str, tuple[Node, Node]] = {"physical": ("wounded", "maimed"), "mental": ("shaken", "broken")}
LIGHT_NODES = tuple(light for light, _ in TRACKS.values())
# For each lighter node, the field which says that lasting trauma marked it.
LASTING_FIELDS = {node: f"lasting_{node}" for node in LIGHT_NODES}


def parts_of_a_weapon(text: str) -> tuple[str, Band | None, bool]:
    """The dice, the range band, and whether it has Spread. Text that is none of these is refused."""
    words = text.replace(",", " ").split()
    traits = [word.lower() for word in words]
    dice = " ".join(word for word in words if word.lower() not in (*BANDS, "range", "spread", UNKNOWN))
    band = next((band for band in reversed(BANDS) if band in traits), None)
    return read_dice(dice) if dice else "", band, "spread" in traits


def _weapon(text: str) -> str:
    parts_of_a_weapon(text)
    return text


class Tests(Frozen):
    """These are the dice and the target of a test, and the skills that the rules call for by themselves."""

    dice: RealDice
    advantage: RealDice
    disadvantage: RealDice
    target: Positive
    untrained: Change
    attack: str
    unarmed: tuple[str, ...] = ("athletics",)
    # The last words of the names of weapons that are used with the `unarmed` skills.
    close_weapons: tuple[str, ...] = ()
    # Skills that a sheet may have in place of `attack` and `first_aid`.
    also_attack: tuple[str, ...] = ()
    also_first_aid: tuple[str, ...] = ()
    # Words that are surely skills, and so may be tested untrained.
    other_skills: tuple[str, ...] = ()
    avoid: str
    first_aid: str
    initiative: Characteristic


class Skill(Frozen):
    """This is a skill that the rules know by name."""

    label: str
    characteristic: Characteristic | None = None
    # Verbs for which a test of it is offered.
    verbs: tuple[str, ...] = ()


class Momentum(Frozen):
    """These are the amounts of Momentum that are gained and spent."""

    start: Count
    # The prices of Advantage: from a characteristic, from a Boon, and from the situation or gear.
    char: Count
    boon: Count
    adv: Count
    # What taking Trauma gains.
    trauma: Count
    # 0 is no cap.
    cap: Count
    free_reactions: Count
    # The price of each reaction after the free ones.
    reaction: Count


class Protection(Frozen):
    """These are the numbers that Armor and the Radiation rating are made from."""

    base: Count
    # The Radiation rating of a sheet that gives none.
    radiation: Count
    cover: dict[str, Count]
    worn: dict[str, Count]


class NodeRule(Frozen):
    """A node's rule says what that node of Trauma is called, and what marking it does."""

    label: str
    # The rolls that it gives Disadvantage on.
    hinders: tuple[str, ...] = ()


class Rulings(Frozen):
    """These settle what the rules leave open."""

    opposed_tie: Literal["resister", "actor"]
    weak_characteristic_tilts: bool
    momentum_for: Literal["hit", "trauma"]
    initiative_ties: Literal["pcs", "foes"]
    foes_take_trauma: bool
    equal_to_armor_hurts: bool
    exactly_double_is_two: bool
    lasting_spills_over: bool
    no_node_left: Literal["down", "dead"]
    equal_to_rating_hits: bool
    aid_gets_up: bool
    attacker_tilts_dodge: bool
    beyond_its_band: Literal["dis", "nothing"] = "dis"
    spread_within: Band = "close"


class WanderstarPack(Pack):
    """This is a whole Wanderstar pack, with a field for each table of its TOML file."""

    tests: Tests
    ranks: dict[str, Change]
    skills_for_verbs: dict[str, tuple[str, ...]] = {}
    resisted_with: dict[str, str] = {}
    skills: dict[str, Skill]
    momentum: Momentum
    armor: Protection
    weapons: dict[str, Annotated[str, ReadBy(_weapon)]]
    nodes: dict[Node, NodeRule]
    rulings: Rulings

    @property
    def scopes(self) -> tuple[str, ...]:
        """The rolls that a condition or a node can tilt."""
        return (*self.skills, *CHARACTERISTICS, "initiative")

    def __post_init__(self) -> None:
        check_names(("tests", "attack"), [self.tests.attack], self.skills, "skill")
        check_names(("tests", "avoid"), [self.tests.avoid], self.skills, "skill")
        check_names(("tests", "first_aid"), [self.tests.first_aid], self.skills, "skill")
        for node in NODES:
            if node not in self.nodes:
                raise BadKey(("nodes", node), "this key is needed")
        for node, rule in self.nodes.items():
            check_names(("nodes", node, "hinders"), rule.hinders, self.scopes, "roll")
        self.check_scopes(self.scopes)


def rules(draft: Draft) -> WanderstarPack:
    """The pack that a draft is played with."""
    pack = draft.game.pack
    assert isinstance(pack, WanderstarPack)
    return pack
