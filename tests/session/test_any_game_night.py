"""Whatever the GM types, in whatever order, the log, the undo and the turn order hold."""

import re
import tempfile
import tomllib
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test
from support.night import Night

from gmscreen.commands.completion import complete
from gmscreen.core.events import FightStarted, Left, Renamed, RoundStarted, TimePassed, TurnEnded, TurnStarted
from gmscreen.core.evolve import evolve, replay
from gmscreen.core.refusal import Refused
from gmscreen.core.state import State
from gmscreen.session.fix import recent
from gmscreen.session.preview import foresee
from gmscreen.store.document import from_document, to_document, to_toml
from gmscreen.store.packs import load_pack, rules_from
from gmscreen.views.panes.clocks import clocks
from gmscreen.views.panes.due_line import due_line

PACKS = ("mothership", "mothership-1e", "wanderstar")

# In a line, <slot> is one of that slot's values and (a|b) is one of the two.
SHARED_LINES = """
fight (||surprise|free|bands)
next
next
next
next
hold (|<who>)
act <who>
move <who> (before|after) <who>
round
time (|5s|25s|10m|8h|3d)
end
roll <dice> (|adv|secret|?)
answer (|<who>) <answer>
answer <answer>
answer @ all
skip (|<crowd>)
overrule (|<who>) (success|failure|barely|crit|fumble)
pc <name> <sheet>
foe (|2) <name> <sheet> (|hidden|mook|init=9)
ally <name> <sheet>
set <crowd> (<edit>|<edit>|status=down|status=dead|side=foe|side=pc|name=<name>|init=3)
set <clock> (filled=0|size=2|every=round|every=|name=Fuse|then="<then>")
set <hazard> (dormant|dormant=no|rise=2|rise=-1|grace=1)
remove (<who>|<who>|<clock>|<hazard>|fallen)
hide (<who>|<clock>|<hazard>)
reveal (<who>|<clock>|<hazard>)
revive <crowd>
kill <who>
tag <crowd> <condition> (|1|2|25s|until=<who>) (|adv|dis once|no_turn|damage=2|damage=1d5|secret)
untag <crowd> <condition>
clock <clock> (1|2|4) (|every=round|every=round|every=4s|every=10m) (|repeat|secret) (|then="<then>"|starts=<hazard>)
tick <clock> (|2|-1)
hazard <hazard> (<kind>|<kind>|generic damage=<dice>|generic check=<check> every=20s) (||rise=1|dormant|grace=1)
enter <crowd> <hazard> (|grace=1)
leave <crowd> (|<hazard>)
note a #note
thread Who (cut|paid) it?
close (cut|paid)
mark The reveal
init <crowd> <thrown>
check <crowd> <check> <edge> <thrown>
attack (<who>|<crowd>) <who> (|<weapon>) <edge> <thrown>
hit <crowd> <dice> <harm> (|||?)
heal <crowd> (1|2)
cover <crowd> (<cover>|none)
select <who>
load (crew|ambush)
rules <pack>
"""
MOTHERSHIP_LINES = """
stress <crowd> (1|-3|19|1d5)
panic <crowd> (|adv|class) (|@ 1|@ 8|@ 18|@ 19|?)
rest <crowd> <thrown>
wound <crowd> (|blunt|bleeding|gunshot|fire|gore) (|@ 7|@ 9|?)
death <crowd> (|@ 0|@ 1|?)
vitals <crowd>
bleed <crowd> (2|-1)
treat <crowd>
reload <crowd>
night
"""
WANDERSTAR_LINES = """
check <who> <check> <edge> vs <who> <check> <edge> <thrown>
dodge <who> <who> <edge> <thrown>
trauma <crowd> (1|2) <harm>
aid <who> <who> <edge> <thrown>
recover <crowd> (wounded|maimed|shaken|broken)
momentum <crowd> (2|-1)
night
dodge <edge> <thrown>
"""
SHARED_SLOTS = {
    "crowd": "<who>|<who>|<who>|<who>,<who>|pcs|foes|all|",
    "name": 'Drone|Šakal|李明|"Ana [android]"|O\'Neil|Ada|[/]',
    "clock": "Reactor|Door",
    "hazard": "Leak|Smoke",
    "dice": "3|12|25|9999|2d10|3D|1d10x10|2d10[+]",
    "condition": "Prone|Stunned|Unconscious|Bleeding|Dazed",
    "answer": "@|@|@|1|4|7|9|18|66|4 5|=9|@ body",
    "then": "tick Reactor|tick Door|hit all 9|remove Ada|foe Imp; move Bo after Imp|fight|check pcs <check>"
    "|foe Imp; init Imp @ 5|set all status=down|@ all|remove Leak|overrule failure",
}
STATS = "strength=30 speed=35 intellect=40 combat=45 sanity=30 fear=25 body=30"
GAMES = {
    "mothership": (
        MOTHERSHIP_LINES,
        {
            "sheet": "|health=8 instinct=40 damage=2d10|max_wounds=2|class=android health=9 " + STATS,
            "edit": "health-=4|health=|stress=20|max_wounds=1|armor=vaccsuit|air=20s|fear=|skill.zero=|ap=5",
            "kind": "radiation level=2|radiation level=3|toxic|vacuum|corrosive damage=3|temperature",
            "check": "fear|sanity|body|speed|instinct",
            "edge": "||adv|dis|nostress|+10|trained",
            "thrown": "||?|@ 5|@ 77|@ 95|@ 11 88",
            "weapon": "revolver|unarmed|vibechete|shotgun long|grenade",
            "harm": "||gunshot|fire+|gore aa|direct|wounds",
            "cover": "light|heavy",
            "pack": "mothership|mothership-1e",
        },
        (
            f"pc Ada class=marine health=12 armor=vaccsuit weapon=revolver skill.zero=expert {STATS}",
            f"pc Bo class=scientist health=8 stress=18 {STATS}",
            f"pc Cy class=teamster health=10 {STATS}",
            "foe 2 Drone health=10 max_wounds=2 instinct=40 damage=2d10",
            "hazard Leak radiation level=2",
        ),
    ),
    "wanderstar": (
        WANDERSTAR_LINES,
        {
            "sheet": "|damage=3D|dex=adv boon=Luck skill.athletics=1|worn=carapace sealed",
            "edit": "momentum=0|momentum+=2|dex=dis|sealed|radiation=9|wounded|boon=",
            "kind": "radiation intensity=3|radiation intensity=2D",
            "check": "athletics|deceive|survival|dex",
            "edge": "|||adv|dis|boon|char|free|+1",
            "thrown": "||?|@ 2|@ 8|@ 12|@ =9",
            "weapon": "sidearm|mental",
            "harm": "||mental|lasting",
            "cover": "solid",
            "pack": "wanderstar",
        },
        (
            "pc Ada dex=adv boon=Luck weapon=sidearm skill.ranged=experienced",
            "pc Bo dex=dis worn=4 wounded",
            "pc Cy skill.athletics=trained shaken",
            "foe 2 Drone damage=3D",
            "hazard Leak radiation intensity=2D",
        ),
    ),
}


def lines_for(pack):
    return [line for line in (SHARED_LINES + GAMES[pack.removesuffix("-1e")][0]).splitlines() if line]


def filled(line, slots, choose):
    while found := re.search(r"\(([^()]*)\)", line) or re.search(r"<(\w+)>", line):
        options = found[1] if found[0][0] == "(" else slots[found[1]]
        line = line[: found.start()] + choose(options.split("|")) + line[found.end() :]
    return " ".join(line.split())


class GameNight(RuleBasedStateMachine):
    def __init__(self, pack):
        super().__init__()
        _, slots, self.cast = GAMES[pack.removesuffix("-1e")]
        self.lines, self.slots = lines_for(pack), SHARED_SLOTS | slots
        self.folder = tempfile.TemporaryDirectory()
        self.night = Night(Path(self.folder.name) / "night", pack)
        self.session = self.night.session
        # The state after each command in force, and who has had a turn in its round.
        self.course = [(self.session.state, frozenset())]
        self.undone = []

    @initialize(fighting=st.booleans())
    def gather(self, fighting):
        for line in (*self.cast, "clock Reactor 3 every=round", *["fight"] * fighting):
            self.submit(line)

    @rule(chance=st.randoms(use_true_random=True))
    def type_some_lines(self, chance):
        for _ in range(4):
            line = self.line(chance)
            self.hints(line)
            self.submit(line)

    @rule(chance=st.randoms(use_true_random=True))
    def type_a_line_key_by_key(self, chance):
        line = self.line(chance)
        for end in range(len(line) + 1):
            self.hints(line[:end])
        self.submit(line)

    @rule(back=st.integers(1, 4))
    def fix_a_line_to_what_it_was(self, back):
        """Played again with the same dice it changes nothing, and it is one step to undo."""
        lines = recent(self.session.history)[:back]
        with suppress(Refused):
            self.session.submit(f"fix {len(lines) or 1} {lines[-1].text if lines else 'next'}")
            fixed = self.session.state
            self.session.submit("undo")
            self.undone[:] = [(fixed, self.course[-1][1])]
            assert fixed == self.session.state == self.course[-1][0]

    @rule()
    def pass_the_turn(self):
        self.submit("next" if self.session.state.fight else "fight")

    @rule(back=st.booleans())
    def undo_or_redo(self, back):
        if back and len(self.course) > 1:
            self.session.submit("undo")
            self.undone.append(self.course.pop())
        elif not back and self.undone:
            self.session.submit("redo")
            self.course.append(self.undone.pop())
        assert self.session.state == self.course[-1][0]

    def line(self, chance):
        names = "|".join(f'"{name}"' for name in self.session.state.names) or "Nobody"
        return filled(chance.choice(self.lines), self.slots | {"who": names}, chance.choice)

    def hints(self, line):
        with suppress(Refused):
            foresee(self.session, line)
        complete(self.session.rules.language, self.session.draft(), line, lambda source, begun: ())
        assert self.session.state == self.course[-1][0]

    def submit(self, line):
        (before, acted), seq = self.course[-1], self.session.seq
        try:
            step = self.session.submit(line).step
        except Refused:
            step = None
        if step is None:
            assert (self.session.seq, self.session.state) == (seq, before), line
            return
        state = self.session.state
        self.course.append((state, self.turns_hold(line, before, acted, step.events)))
        self.undone.clear()
        self.nothing_dangles(state, line)
        assert from_document(tomllib.loads(to_toml(to_document(state)))) == state, line
        clocks(state, self.session.rules.game, 40)
        for due in state.due:
            due_line(self.session.draft(), due)

    def turns_hold(self, line, state, acted, events):
        """Keeps its own count of turns, and gives who has had one this round."""
        cuts_round_short = line.startswith(("round", "time"))
        for event in events:
            match event:
                case TurnStarted() | TurnEnded():
                    assert event.who not in acted, f"{event.who} acts twice: {line}"
                    acted |= {event.who} if isinstance(event, TurnEnded) else set()
                case TimePassed() if state.fight and not cuts_round_short:
                    owed = {p.name for p in state.fight.places if p.mark != "out" and state[p.name].can_act}
                    assert owed <= acted, f"{owed - acted} skipped: {line}"
                    cuts_round_short = True
                case RoundStarted() | FightStarted():
                    acted = frozenset()
                case Left():
                    acted -= {event.who}
                case Renamed():
                    acted = frozenset(event.name if name == event.who else name for name in acted)
            state = evolve(state, event)
        return acted

    def nothing_dangles(self, state, line):
        names = state.names
        assert len(set(names)) == len(names), line
        assert {due.who for due in state.due} <= {"", *names}, line
        assert {one.who for hazard in state.hazards for one in hazard.inside} <= set(names), line
        if fight := state.fight:
            assert sorted(place.name for place in fight.places) == sorted(names), line
            waiting = any(p.mark in ("waiting", "holding") and state[p.name].can_act for p in fight.places)
            assert fight.active in names or not (fight.active or waiting), line
        for who in state.combatants:
            assert self.session.rules.game.sheets.complete(who.sheet, who.side) == who.sheet, line

    def teardown(self):
        with self.folder:
            live = self.session.state
            self.night.reopen()
            with self.night.session as reopened:
                in_force = reversed(list(reopened.history.back_from(reopened.seq)))
                assert replay(State(), (event for record in in_force for event in record.events)) == live
                assert reopened.state == live


@pytest.mark.parametrize("pack", PACKS)
def test_the_lines_cover_every_verb_of_the_table(pack):
    declared = {
        name for name, verb in rules_from(load_pack(pack)).language.verbs.items() if verb.acts_on == "draft"
    }
    assert {line.split()[0] for line in lines_for(pack)} >= declared


@pytest.mark.parametrize("pack", PACKS)
def test_any_game_night(pack):
    run_state_machine_as_test(
        lambda: GameNight(pack), settings=settings(max_examples=10, stateful_step_count=40)
    )
