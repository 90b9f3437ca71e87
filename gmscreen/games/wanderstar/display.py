"""How a Wanderstar sheet is shown, and the rules reference."""

from collections.abc import Mapping, Sequence

from gmscreen.core.state import Combatant
from gmscreen.core.wording import counted, label, listing
from gmscreen.games.wanderstar.pack import FULL_NAMES, NODES, TRACKS, Node, WanderstarPack
from gmscreen.games.wanderstar.sheet import armor_of, marked
from gmscreen.games.wanderstar.skills import modifier, skill_name
from gmscreen.play.display import Cell, TimelineMark, Topic


class WanderstarDisplay:
    columns = {"Physical": "Phys", "Mental": "Ment", "Momentum": "Mom", "Armor": "Armor"}
    public_fields = (*NODES, "trauma", "momentum", "armor", "worn", "cover")
    charted = "momentum"
    moments = {"wound": TimelineMark("w", "warn")}
    search_examples = ("momentum", "trauma", "cover", "weapons")

    def __init__(self, pack: WanderstarPack) -> None:
        self.pack = pack

    def cells(self, who: Combatant) -> Sequence[Cell]:
        tracks = [self._track(who, nodes) for nodes in TRACKS.values()]
        momentum = Cell()
        if (held := who.number("momentum")) is not None:
            momentum = Cell(str(held), "accent" if held else "bad", (held, max(6, held)))
        armor = Cell(str(armor_of(self.pack, who)), "good" if who.text("cover") else "plain")
        return (
            (Cell("mook", "dim"), Cell(), momentum, Cell())
            if who.flag("mook")
            else (*tracks, momentum, armor)
        )

    def sheet(self, who: Combatant) -> Sequence[Sequence[tuple[str, str]]]:
        traits = [(label(key), who.text(key)) for key in FULL_NAMES if who.text(key) in ("adv", "dis")]
        traits += [
            (skill_name(self.pack, skill), f"{modifier(self.pack, who, skill):+}")
            for skill in who.family("skill")
        ]
        gear = [
            (label(key), who.text(key))
            for key in ("boon", "damage", "worn", "cover", "radiation")
            if key in who.sheet
        ]
        gear += [(label(name), str(dice)) for name, dice in who.family("weapon").items()]
        gear += [("", "sealed")] * who.flag("sealed") + [("", "has reacted")] * bool(who.amount("reactions"))
        return traits, gear

    def health(self, who: Combatant) -> str:
        if any(who.flag(lasting) for _, lasting in TRACKS.values()):
            return "badly hurt"
        return "hurt" if marked(self.pack, who) else "unhurt"

    def derived(self, who: Combatant) -> Mapping[str, object]:
        usual = {**dict.fromkeys(FULL_NAMES, "neutral"), "worn": 0, "radiation": self.pack.armor.radiation}
        figures = {key: who.sheet.get(key, value) for key, value in usual.items()}
        return {**figures, "armor": armor_of(self.pack, who), "trauma": marked(self.pack, who)}

    def _track(self, who: Combatant, nodes: tuple[Node, Node]) -> Cell:
        pips = "".join("●" if who.flag(node) else "○" for node in nodes)
        worst = next((node for node in reversed(nodes) if who.flag(node)), None)
        if worst is None:
            return Cell(pips, "dim")
        return Cell(
            f"{pips} {self.pack.nodes[worst].label}", "bad" if worst == nodes[1] else "warn", short=pips
        )

    def reference(self) -> Sequence[Topic]:
        pack = self.pack
        momentum, rulings, tests = pack.momentum, pack.rulings, pack.tests
        name = {node: pack.nodes[node].label for node in NODES}
        ranks = ", ".join(
            f"{rank} {bonus:+}" for rank, bonus in {"untrained": tests.untrained, **pack.ranks}.items()
        )
        above = "At or above" if rulings.equal_to_armor_hurts else "Above"
        double = "twice it or more" if rulings.exactly_double_is_two else "more than twice it"
        rows = {
            "Tests": [
                (
                    "Roll",
                    f"{tests.dice} plus skill; {tests.target} or more succeeds, and exactly {tests.target} is a barely",
                ),
                ("Effect", f"The total less {tests.target}"),
                ("Ranks", ranks),
                ("Opposed", f"The higher total wins; a tie goes to the {rulings.opposed_tie}"),
                (
                    "Tilt",
                    f"Advantage is {tests.advantage} and Disadvantage {tests.disadvantage}. They never stack, and they cancel",
                ),
            ],
            "Skills": [
                (s.label, FULL_NAMES.get(s.characteristic or "", "no characteristic"))
                for s in pack.skills.values()
            ],
            "Momentum costs": [
                ("Start", str(momentum.start) + (f", up to {momentum.cap}" if momentum.cap else "")),
                ("char", f"{momentum.char}: Advantage from an Advantaged characteristic"),
                ("boon", f"{momentum.boon}: Advantage from a Boon"),
                ("adv", f"{momentum.adv}: Advantage from the situation or from gear"),
                (
                    "Reaction",
                    f"{momentum.reaction}, after {counted(momentum.free_reactions, 'free one')} each round",
                ),
                ("Trauma", f"Gains {momentum.trauma} for each {rulings.momentum_for}"),
            ],
            "Combat": [
                (
                    "Initiative",
                    f"{tests.dice}, highest first, tilted free by {FULL_NAMES[tests.initiative]}. Foes act last",
                ),
                ("Attack", f"A {skill_name(pack, tests.attack)} test. One hit drops a mook"),
                ("Foe's attack", f"The target's {skill_name(pack, tests.avoid)} test to avoid it"),
                ("Round", f"{pack.round_seconds} seconds"),
            ],
            "Armor and cover": [
                (
                    "Armor",
                    f"{pack.armor.base}, plus what is worn, plus cover. {above} it is 1 trauma; {double} is 2",
                ),
                *((f"{label(grade)} cover", f"+{bonus}") for grade, bonus in pack.armor.cover.items()),
                *((label(worn), f"+{bonus}") for worn, bonus in pack.armor.worn.items()),
            ],
            "Weapons": [(label(weapon), str(dice)) for weapon, dice in pack.weapons.items()],
            "Trauma and wounds": [
                *(
                    (label(track), f"{name[light]}, then {name[lasting]}, which lasts")
                    for track, (light, lasting) in TRACKS.items()
                ),
                *(
                    (n.label, f"Disadvantage on {listing(map(label, n.hinders), 'and')}")
                    for n in pack.nodes.values()
                    if n.hinders
                ),
                ("No node left", f"The character is {rulings.no_node_left}"),
                (
                    "First aid",
                    f"A {skill_name(pack, tests.first_aid)} test clears {name['wounded']} or {name['shaken']}",
                ),
            ],
            "Radiation": [
                (
                    "Each round",
                    f"An intensity {'at or above' if rulings.equal_to_rating_hits else 'above'} the rating is 1 lasting trauma",
                ),
                ("Rating", f"{pack.armor.radiation} unless the sheet says otherwise. A sealed suit protects"),
            ],
        }
        return [Topic(title, lines) for title, lines in rows.items()]
