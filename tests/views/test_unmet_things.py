"""Whatever the GM does with what the players have not met changes no byte of what the players get."""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from support.night import Night
from support.outputs import EverySeat, everything
from support.random_lines import NOTES, grammar_for, verb_of
from support.session_files import as_document

from gmscreen.core.refusal import Refused
from gmscreen.ui.screens.live_input import pasted_lines

GAMES = 5
LINES = 60

# What these do is for all to see, whoever is named.
ALWAYS_PUBLIC = {
    "fight",
    "next",
    "act",
    "hold",
    "round",
    "time",
    "sleep",
    "shore",
    "end",
    "night",
    "pc",
    "ally",
    "reveal",
    "share",
    "say",
    "rules",
}
# A line with one of these shows something, or is about everyone.
NOT_A_SECRET = re.compile(
    r"open|hidden=no|side=|name=|fallen|all$|^load crew|^(skip|answer|overrule|dodge)( [^\"]|$)"
)
# These go by what is first in the due line or who is selected, which is not the same at the two tables.
NOT_THE_SAME_LINE = re.compile(
    r"fallen|all$|^load|^hold$|^(skip|answer|overrule|dodge)( [^\"]|$)|^hide|open=no"
)

UNMET = re.compile("Lurker|Shade|Ghoul|Wraith|Hullmite|Cantor|Wrecker|Claim Boss")
SECRET_SLOTS = {
    "crowd": "<who>|<who>,<who>",
    "name": "Lurker|Shade",
    "place": "Crypt|Crypt|Dock",
    "table": "Whispers|Signs",
    "affliction": "Rot",
    "clock": "Doom|Omen",
    "hazard": "Spores|Blight",
    "then": "tick Omen|note it stirs|foe Lurker hidden|roll 1d6|remove Spores",
}
PUBLIC_SLOTS = {
    "crowd": "<who>|<who>,<who>|pcs",
    "name": 'Imp|Imp|Šakal|"Ana [android]"',
    "then": "tick Reactor|hit pcs 1|check pcs <check>",
}

PREP = """
foes = [{name = "Lurker", count = 2}, {name = "Shade", alias = "A shape"}]
clocks = [{name = "Omen", size = 3, every = "round"}]
hazards = [{name = "Blight", kind = "generic", damage = "1", dormant = true}]
"""
BLOCKS = "Lurker [C:45 Claw 1d10 DMG I:30 W:2(20)]\nShade: C:20 Bite 1d5 DMG I:20 W:1(5)"


class LoadedDice(Random):
    """Dice that fall the same way throughout a line, so that a secret roll in it does not shift the others."""

    def __init__(self, fall):
        super().__init__()
        self.fall = fall

    def random(self):
        return self.fall


class TwoTables:
    """Two GMs play the same lines. One of them also does much that the players must not learn of."""

    def __init__(self, pack, folder, chance, done):
        self.pack = pack
        self.chance = chance
        self.done = done
        self.candid = Night(folder / "candid", pack)
        self.secretive = Night(folder / "secretive", pack)
        self.candid_seats = EverySeat(self.candid)
        self.secretive_seats = EverySeat(self.secretive)
        self.last_week = folder / "last-week"
        with Night(self.last_week, pack).session as session:
            for line in ("npc Shade", "foe Lurker", "clock Doom 9 every=1h"):
                session.submit(line)
        grammar = grammar_for(pack)
        self.public = replace(grammar, slots=grammar.slots | PUBLIC_SLOTS)
        self.secret = replace(grammar, slots=grammar.slots | SECRET_SLOTS)
        # The players must not be able to count these from the numbers of the Imps that they meet.
        self.secretive.play("foe 2 Imp hidden", "foe Lurker")
        for line in grammar.cast:
            self.at_both(f"{line} open" if verb_of(line) == "foe" else line)

    def assert_the_players_cannot_tell(self, which):
        assert everything(self.secretive) == everything(self.candid), which
        assert self.secretive_seats.pictures() == self.candid_seats.pictures(), which

    def close(self):
        self.candid.session.close()
        self.secretive.session.close()

    @property
    def unmet(self):
        return [name for name in self.secretive.names if UNMET.match(name)]

    @property
    def secret_names(self):
        return ["Imp 1", "Imp 2", *self.unmet]

    @property
    def in_a_fight(self):
        return self.secretive.session.state.fight is not None

    @property
    def out_of_sight(self):
        """What a line that brings in foes must end with, for them not to be met at once."""
        return " hidden" if self.in_a_fight else ""

    def in_public(self):
        verb = self.chance.choice([*self.public.verbs, "next", "next", "fight", "answer", "answer"])
        line = self.public.line(self.chance, self.candid.names, verb)
        if not NOT_THE_SAME_LINE.search(line) and self.at_both(line):
            self.done["public", verb] += 1

    def at_both(self, line):
        """Plays a line at both tables, or at neither if either refuses it."""
        secretive = self.secretive
        if verb_of(line) == "fight" and self.unmet:
            secretive.play("hide " + ",".join(f'"{name}"' for name in self.unmet))
        if line == "next" or verb_of(line) == "hold":
            self._pass_hidden_turns()
        fall = self.chance.random() * 0.99
        secretive.session.rng = self.candid.session.rng = LoadedDice(fall)
        time_before = secretive.json["time"]
        if self.candid.session.selected:
            # A newcomer turns up where the selection is.
            secretive.play(self._in_the_secretive_gms_names(f'select "{self.candid.session.selected}"'))
        try:
            secretive.play(self._in_the_secretive_gms_names(line))
        except Refused:
            return False
        if verb_of(line) == "time":
            # A secret clock may cut a wait short. To the players, that is a shorter wait.
            line = f"time {secretive.json['time'] - time_before}s"
        try:
            self.candid.play(line)
        except Refused:
            secretive.play("undo")
            return False
        if (
            verb_of(line) in ("sleep", "shore", "treat")
            and secretive.json["time"] != self.candid.json["time"]
        ):
            # A secret clock cut this wait short too, and these have no shorter form.
            secretive.play("undo")
            self.candid.play("undo")
            return False
        return True

    def _in_the_secretive_gms_names(self, line):
        theirs = [name for name in self.secretive.names if name not in self.secret_names]
        names = dict(zip(self.candid.names, theirs, strict=True))
        if verb_of(line) in ("pc", "foe", "ally", "npc"):
            return line
        return re.sub(r'(?<!name=)"([^"]+)"', lambda quoted: f'"{names.get(quoted[1], quoted[1])}"', line)

    def _pass_hidden_turns(self):
        # Only they may be left in the fight.
        for _ in self.secret_names:
            if self.secretive.session.state.active in self.secret_names:
                self.secretive.play("next")

    def settle_the_turn(self):
        """The secretive GM plays any hidden foe's turn that has come for sure."""
        fight = self.secretive.session.state.fight
        # In free order every turn is provisional, and the players' highlight holds still as for any hidden turn.
        if fight and (not fight.provisional or any(slot.mark == "acted" for slot in fight.slots)):
            self._pass_hidden_turns()

    def in_secret(self):
        routes = [self.loaded, self.kept, self.carried_over, self.edited, self.mended, self.about_a_pc]
        if self.pack != "wanderstar":
            routes.append(self.pasted)
        route = self.chance.choice(routes) if self.chance.random() < 0.3 else self.typed
        with suppress(Refused):
            if what := route():
                self.done["secret", what] += 1

    def typed(self):
        verb = self.chance.choice([verb for verb in self.secret.verbs if verb not in ALWAYS_PUBLIC])
        line = self.secret.line(self.chance, self.unmet, verb)
        # With a bare number, roll answers a roll that is due.
        if NOT_A_SECRET.search(line) or re.match(r"roll [0-9]+( |$)", line):
            return None
        if verb in ("foe", "npc", "load") and "hidden" not in line:
            line += self.out_of_sight
        if verb == "load" and "notes.md" not in line:
            # Its clock would reach the crew.
            self.secretive.play(line, "remove seals" if self.pack != "wanderstar" else "remove tug")
        else:
            self.secretive.play(line)
        return verb

    def about_a_pc(self):
        self.secretive.play(
            self.chance.choice(["tag ada Infected secret", "untag ada Infected", "set ada notes=Spy"])
        )
        return "about a PC"

    def pasted(self):
        self.secretive.play(*pasted_lines(self.secretive.session, BLOCKS + self.out_of_sight))
        return "pasted"

    def loaded(self):
        Path("prep.toml").write_text(PREP)
        self.secretive.play("load prep" + self.out_of_sight)
        return "loaded"

    def kept(self):
        self.secretive.play("foe Ghoul hidden alias=Figure", "keep ghoul", "remove ghoul", "load ghoul")
        self.secretive.play("foe Ghoul")
        return "kept"

    def carried_over(self):
        self.secretive.play(f"load {self.last_week}{self.out_of_sight}")
        return "carried over"

    def edited(self):
        session = self.secretive.session
        session.save_snapshot()
        number = session.seq
        with as_document(self.secretive.folder / "snapshot.toml") as document:
            for entry in document["combatants"]:
                if entry["name"] in self.unmet:
                    entry["conditions"] = ["Prone"]
            document["combatants"].append(
                {"name": f"Wraith{number}", "side": "foe", "hidden": self.in_a_fight}
            )
            document.setdefault("clocks", []).append({"name": f"Hex{number}", "size": 3})
        session.save_snapshot()
        assert f"Wraith{number}" in self.secretive.names
        return "edited"

    def mended(self):
        """A secret is put right after play has gone on, so that later lines are played again."""
        self.secretive.play("note the butler did it")
        for _ in range(3):
            self.in_public()
            self.settle_the_turn()
        self.secretive.play(self.chance.choice(["undo butler", "fix butler note the cook did it"]))
        return "mended"


def play_one_game(pack, folder, seed, done):
    chance = Random(seed)
    tables = TwoTables(pack, folder, chance, done)
    try:
        for _ in range(LINES):
            chance.choice([tables.in_public, tables.in_secret])()
            tables.settle_the_turn()
            latest = [step.text for step in tables.secretive.session.viewpoint.steps()][:8]
            tables.assert_the_players_cannot_tell((seed, latest))
    finally:
        tables.close()


@pytest.mark.parametrize("pack", ["mothership", "wanderstar"])
def test_what_the_players_have_not_met_changes_no_byte_of_their_output(pack, tmp_path):
    done = Counter()
    for seed in range(GAMES):
        play_one_game(pack, tmp_path / str(seed), seed, done)
    routes = {"loaded", "kept", "carried over", "edited", "mended"}
    assert routes <= {what for where, what in done if where == "secret"}


# Chance seldom has these accepted in secret, since each needs another to have gone before.
OF_A_SCENARIO = f"""
load {NOTES}
cue crypt again
npc Shade hidden at=Crypt
give shade 3 rope
hand shade rope to "Ghoul 1"
drop shade rope
give shade rope
lose shade rope for 5
use shade rope
pay shade 50
set shade worn_out=yes against=dis
affliction Rot 9d Itches; 9d Spreads `note it spreads`
tag ada,shade Rot
stage ada rot 2
untag ada,shade Rot
table Signs `note a`; `note b`
roll signs for ada
discard signs
daytime 14:00
clock Wake 9d
pause wake
resume wake
remove shade
remove wake
remove omen
"""


@pytest.mark.parametrize("pack", ["mothership", "wanderstar"])
def test_a_scenario_run_out_of_sight_changes_no_byte_of_the_players_output(pack, tmp_path):
    tables = TwoTables(pack, tmp_path, Random(0), Counter())
    try:
        for scene in ("go pcs Dock", "go Cy Mine", "fight Dock"):
            assert tables.at_both(scene)
            for line in OF_A_SCENARIO.strip().splitlines():
                tables.secretive.play(line)
                tables.assert_the_players_cannot_tell((scene, line))
    finally:
        tables.close()
