"""What a Wanderstar pack holds."""

from typing import Literal, Self, cast, get_args

from pydantic import model_validator

from gmscreen.core.names import unknown
from gmscreen.core.state import Frozen
from gmscreen.play.draft import Draft
from gmscreen.play.pack import Change, Count, DiceOrNumber, Pack, Positive, RealDice

Characteristic = Literal["str", "dex", "end", "int"]
Node = Literal["wounded", "maimed", "shaken", "broken"]

CHARACTERISTICS: tuple[str, ...] = get_args(Characteristic)
FULL_NAMES = {"str": "Strength", "dex": "Dexterity", "end": "Endurance", "int": "Intellect"}
NODES: tuple[Node, ...] = get_args(Node)
# Each track's lighter node, then its lasting one.
TRACKS: dict[str, tuple[Node, Node]] = {"physical": ("wounded", "maimed"), "mental": ("shaken", "broken")}


class Tests(Frozen):
    dice: RealDice
    advantage: RealDice
    disadvantage: RealDice
    target: Positive
    untrained: Change
    attack: str
    avoid: str
    first_aid: str
    initiative: Characteristic


class Skill(Frozen):
    label: str
    characteristic: Characteristic | None = None


class Momentum(Frozen):
    start: Count
    char: Count
    boon: Count
    adv: Count
    trauma: Count
    cap: Count
    free_reactions: Count
    reaction: Count


class Protection(Frozen):
    base: Count
    radiation: Count
    cover: dict[str, Count]
    worn: dict[str, Count]


class NodeRule(Frozen):
    label: str
    hinders: tuple[str, ...] = ()


class Rulings(Frozen):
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


class WanderstarPack(Pack):
    tests: Tests
    ranks: dict[str, Change]
    skills: dict[str, Skill]
    momentum: Momentum
    armor: Protection
    weapons: dict[str, DiceOrNumber]
    nodes: dict[Node, NodeRule]
    rulings: Rulings

    @property
    def scopes(self) -> tuple[str, ...]:
        return (*self.skills, *CHARACTERISTICS, "initiative")

    @model_validator(mode="after")
    def _names_are_known(self) -> Self:
        for key in ("attack", "avoid", "first_aid"):
            if (skill := getattr(self.tests, key)) not in self.skills:
                raise ValueError(f"tests.{key}: {unknown(skill, self.skills, 'skill')}")
        for missing in set(NODES) - set(self.nodes):
            raise ValueError(f"nodes.{missing}: this key is needed")
        for name, node in self.nodes.items():
            for scope in set(node.hinders) - set(self.scopes):
                raise ValueError(f"nodes.{name}.hinders: {unknown(scope, self.scopes, 'roll')}")
        self.check_scopes(self.scopes)
        return self


def rules(draft: Draft) -> WanderstarPack:
    return cast(WanderstarPack, draft.game.pack)
