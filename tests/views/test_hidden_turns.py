"""Whatever is played, neither the highlight nor anything else tells the players of a hidden foe."""

from collections import Counter
from contextlib import suppress
from copy import copy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.outputs import everything

from gmscreen.core.refusal import Refused

CREW = ("pc Ana speed=50 fear=40 combat=50 health=10", "pc Bo speed=50 fear=40 body=30 health=10")


INITIATIVE = {
    "mothership": ("init ana @ 10", "init bo @ 80"),
    "wanderstar": ("init ana @ 10", "init bo @ 4"),
}


EITHER_GAME = [
    "next",
    "next",
    "next",
    "round",
    "fight; act ana",
    "end",
    "tick door",
    "foe Drone",
    "tag ana Prone 1",
    "tag bo Held until=ana",
    "roll 2d6 open @ 3 4",
    "hold bo",
    "move bo before ana",
]


PUBLIC = {
    "mothership": [
        *EITHER_GAME,
        *INITIATIVE["mothership"],
        "check ana fear @ 77",
        "check bo fear ?",
        "answer bo 12",
        "panic ana @ 1",
        "hit ana 4",
        "heal ana 2",
        "hit brute 3",
        "attack ana brute @ 70",
    ],
    "wanderstar": [
        *EITHER_GAME,
        *INITIATIVE["wanderstar"],
        "check ana recon adv @ 6 6 1",
        "check bo recon ?",
        "answer bo 9",
        "trauma ana 1",
        "heal ana",
        "hit brute 4",
        "attack ana brute @ 2 2",
    ],
}


SECRET = [
    "foe 2 Lurker hidden",
    "foe Drone hidden",
    "foe Sniper hidden init=20",
    "remove lurker1",
    "tag lurker2 Dazed 1",
    "hit lurker2 1 @",
    "clock Doom 3 secret every=round",
    "tick doom",
    "note the butler",
    "thread the butler",
    "mark Here",
    "roll 3d6 secret",
    "roll 1d6 secret ?",
    "set brute damage=9d10 notes=Coward",
    "hazard Gas generic damage=1",
    "tag ana Infected secret",
]


HIDDEN_FROM_THE_START = (
    "foe Shade hidden",
    "move shade before ana",
    "foe Ghost hidden",
    "move ghost after bo",
)


SET_UP = {"mothership": (*CREW, "foe Brute health=30"), "wanderstar": ("pc Ana", "pc Bo", "foe Brute")}


def opening(pack):
    return (*SET_UP[pack], "clock Door 50 every=round open", "fight", *INITIATIVE[pack], "next")


class Spectator:
    """Plays lines, and after each works out for itself whom the players must see highlighted.

    During a hidden foe's turn that is whoever they last saw end or hold a turn in this round. If nobody has
    yet, it is the first of those they can see who is still to act.
    """

    def __init__(self, game, seen):
        self.game = game
        # Counts the lines that left a hidden foe with the turn, by the rule that gave the highlight.
        self.seen = seen
        self.last_to_act = ""

    @property
    def in_a_hidden_turn(self):
        state = self.game.session.state
        return state.active != "" and state[state.active].hidden

    def attempt(self, lines):
        """Plays lines with "; " between them, as far as the first that is refused."""
        with suppress(Refused):
            for line in lines.split("; "):
                self.play(line)

    def play_on_to_an_open_turn(self):
        while self.in_a_hidden_turn:
            self.play("next")

    def play(self, line):
        before = self.game.session.state
        self.game.play(line)
        state = self.game.session.state
        gave_up_the_turn = line in ("next", f"hold {before.active.lower()}")
        if state.round != before.round:
            self.last_to_act = ""
        elif gave_up_the_turn and before.active and not before[before.active].hidden:
            self.last_to_act = before.active

        if not self.in_a_hidden_turn:
            highlighted = state.active
        elif self.last_to_act:
            highlighted = self.last_to_act
            self.seen["it stays"] += 1
        else:
            highlighted = first_to_come(state)
            self.seen["it looks ahead"] += 1
        expected = state[highlighted].shown_name if highlighted else ""
        assert self.game.players.state.active == expected, line


def first_to_come(state):
    for mark in ("waiting", "holding"):
        for slot in state.fight.slots:
            who = state[slot.name]
            if slot.mark == mark and who.can_act and not who.hidden:
                return who.name
    return ""


@pytest.mark.parametrize("pack", PUBLIC)
@pytest.mark.parametrize(
    ("seating", "turns_before", "rule"),
    [("before ana", 0, "it looks ahead"), ("after ana", 1, "it stays"), ("after bo", 2, "it stays")],
)
def test_the_highlight_is_right_after_any_line_in_a_hidden_foes_turn(
    pack, seating, turns_before, rule, night
):
    game = night(pack, *opening(pack), "move brute after bo", "foe Shade hidden", f"move shade {seating}")
    seen = Counter()
    spectator = Spectator(game, seen)
    spectator.attempt("; ".join(["round", *["next"] * turns_before]))
    assert game.json["active"] == "Shade"
    start = game.session.state
    lines_to_try = dict.fromkeys(PUBLIC[pack] + SECRET)
    for lines in lines_to_try:
        seq = game.session.seq
        copy(spectator).attempt(lines)
        if game.session.seq > seq:
            game.play(f"undo {game.session.seq - seq}")
        assert game.session.state == start
    assert seen[rule] > len(lines_to_try) / 2


@pytest.mark.parametrize("pack", PUBLIC)
def test_games_that_differ_only_in_their_secrets_look_the_same(pack, night):
    seen = Counter()

    @settings(max_examples=15)
    @given(st.lists(st.sampled_from(PUBLIC[pack] + SECRET), min_size=10, max_size=25))
    def compare(script):
        candid = Spectator(night(pack, *opening(pack)), seen)
        secretive = Spectator(night(pack, *opening(pack), *HIDDEN_FROM_THE_START), seen)
        with candid.game.session, secretive.game.session:
            for lines in script:
                if lines not in SECRET:
                    candid.attempt(lines)
                secretive.attempt(lines)
                secretive.play_on_to_an_open_turn()
                assert everything(candid.game) == everything(secretive.game), lines

    compare()
    assert seen["it stays"] >= 3
    assert seen["it looks ahead"] >= 3
