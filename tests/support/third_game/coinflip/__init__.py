"""The smallest whole game: d6 at or over a target, and Grit that damage wears down."""

from gmscreen.commands.arguments import Amount, Details, Thrown, Who
from gmscreen.commands.verb import Verbs
from gmscreen.commands.verbs import rolls
from gmscreen.core.dice import parse_dice
from gmscreen.core.state import DueRoll, Place
from gmscreen.games import GamePackage
from gmscreen.play import fields
from gmscreen.play.damage import ask_damage, follow_damage
from gmscreen.play.game import Ask, Cell, Game, Procedure, Topic
from gmscreen.play.pack import Pack
from gmscreen.play.rolls import call_for


class CoinflipPack(Pack):
    target: int


class Sheets:
    fields = fields.by_name(fields.number("grit", "What is left", 3))

    def implied(self, sheet, key, value):
        return {key: value}

    def complete(self, sheet, side):
        return {"grit": 3} | sheet

    fresh = carried = staticmethod(dict)


class Combat:
    def seat(self, table, who):
        return Place(name=who, rank=table[who].side == "foe")

    def number(self, table, who, number):
        return Place(name=who, rank=-number, number=number)

    def harm(self, table, who, amount, due):
        table.change(who, "grit", max(0, table.need(who, "grit") - amount))
        if not table[who].amount("grit"):
            table.set_status(who, "down")

    def danger(self, table, who, dice, due):
        return ""

    engage = round_ended = round_started = fight_ended = revived = staticmethod(lambda *_: None)


class Display:
    columns = {"Grit": "Grit"}
    public_fields = ("grit",)
    charted = "grit"

    def cells(self, who):
        return [Cell(who.text("grit"), "good", (who.amount("grit"), 3))]

    def sheet(self, who):
        return [[("Grit", who.text("grit"))]]

    def health(self, who):
        return "hurt" if who.amount("grit") < 3 else "unhurt"

    def derived(self, who):
        return {}

    def reference(self):
        return [Topic("Daring", [("Roll", "A d6")])]


def ask_dare(table, due):
    target = table.game.pack.target
    return Ask(
        "Dare",
        parse_dice("1d6"),
        f"for {target}+",
        judge=lambda n: "success" if n >= target else "failure",
        open=True,
    )


def follow_dare(table, due, total, outcome):
    if outcome == "failure":
        table.game.combat.harm(table, due.who, 1, due)


VERBS = Verbs("Coinflip")
VERBS.add("hit", Who(), Amount("AMOUNT"), Details("HOW"), Thrown(bare=False), help="Damage", example="hit 1")(
    rolls.hit
)


@VERBS.add("dare", Who(), Thrown(), help="Risk some Grit", example="dare")
def dare(table, who, answer):
    call_for(
        table, [DueRoll(who=name, kind="check", procedure="check") for name in who.names], answer, who.group
    )


def build(pack):
    procedures = {
        "check": Procedure(ask_dare, follow_dare, ("success", "failure")),
        "damage": Procedure(ask_damage, follow_damage),
    }
    return Game(
        pack,
        Sheets(),
        Combat(),
        Display(),
        procedures,
        hazards={},
        checks=("dare",),
        scopes=("dare",),
        roll_words=(),
    )


GAME = GamePackage(CoinflipPack, build, VERBS)
