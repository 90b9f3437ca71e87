"""Verbs for clocks."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from gmscreen.commands.arguments import (
    Choice,
    Cursor,
    NewName,
    Number,
    Readings,
    Settings,
)
from gmscreen.commands.speech.holes import SHARED_HOLES, Heard, one_of
from gmscreen.commands.speech.sayings import Hole, Sayings
from gmscreen.commands.tokens import Word
from gmscreen.commands.verb import Verbs
from gmscreen.core.dice import MAX_NUMBER
from gmscreen.core.duration import read_duration
from gmscreen.core.names import exact, only
from gmscreen.core.refusal import Refused
from gmscreen.core.state import Clock
from gmscreen.play import clocks
from gmscreen.play.fields import Setting
from gmscreen.play.game import Draft
from gmscreen.play.rolled_settings import with_dice_rolled

VERBS = Verbs("Clocks and hazards")


def _clocks(draft: Draft) -> dict[str, Clock]:
    return {clock.name: clock for clock in draft.state.clocks}


_CLOCK = Choice("CLOCK", optional=True, names=lambda cursor: _clocks(cursor.draft), what="clock")


def checked_clock(draft: Draft, clock: Clock, settings: Sequence[Setting]) -> Clock:
    """The clock with the settings made. Its commands may name those yet to come, so only their verbs are checked."""
    edited = clocks.edited_clock(clock, with_dice_rolled(draft, clocks.CLOCK_FIELDS, settings))
    for line in clocks.commands_of(edited):
        draft.vet(draft, line)
    return edited


def _part_full(cursor: Cursor) -> Heard:
    if found := re.fullmatch("([0-9]+)/([0-9]+)", cursor.words[0].raw):
        yield f"{found[2]} filled={found[1]}", 1


class Countdown(NamedTuple):
    """A clock's size, given as the game time in which it fills."""

    seconds: int


class _Size(Number):
    """A number of segments, or a length of time."""

    gives = int | Countdown

    def read(self, cursor: Cursor) -> Readings:
        for word_count in (2, 1):
            with suppress(Refused):
                if word_count <= len(cursor.words):
                    length = " ".join(word.digits for word in cursor.words[:word_count])
                    yield Countdown(read_duration(length.rstrip(","))), word_count
                    return
        size = Word(cursor.words[0].raw.removesuffix(","), cursor.words[0].start)
        yield from super().read(replace(cursor, words=[size, *cursor.words[1:]]))

    def spoken(self, cursor: Cursor) -> Heard:
        """In a sentence, a length is more likely how often it ticks."""
        return Number(self.label, low=1).spoken(cursor)


def _clocks_in_use(cursor: Cursor) -> list[str]:
    """One that came with the GM's notes, and has not started, may still be made by hand."""
    state = cursor.draft.state
    notes = " ".join(
        passage.text for page in state.pages for passage in page.passages if passage.kind != "command"
    )
    return [clock.name for clock in state.clocks if clock.filled or clock.then or clock.name not in notes]


@VERBS.add(
    "clock",
    NewName(
        "NAME",
        spaces=True,
        taken=_clocks_in_use,
        ends_at=lambda cursor: ("size", "segments"),
    ),
    _Size("SIZE|LENGTH", low=1),
    Settings(
        'every=round|10m open repeat then="COMMAND" starts=HAZARD',
        fields=lambda cursor: clocks.CLOCK_FIELDS,
    ),
    help="Add a clock, ticked by hand, by round or by game time; with a length, a countdown. The players see it if it is open",
    example="clock Airlock 4 every=round",
    sayings=Sayings(
        shapes=(
            "clock|countdown|timer NAME",
            "NAME clock|countdown|timer",
            "SIZE clock|countdown|timer called|named|for NAME",
            "clock|countdown|timer called|named|for NAME",
            "clock|countdown|timer NAME PARTFULL → PARTFULL",
            "NAME in SIZE rounds|round → every=round",
            "clock|countdown|timer NAME SIZE rounds|round → every=round",
            "NAME in SIZE minutes|minute|min → every=1m",
            "NAME in SIZE hours|hour → every=1h",
        ),
        holes={"PARTFULL": Hole(_part_full)},
        idle="add new start make create set up segment step tick part slice box size need i another give me",
        by_name=False,
        examples=("start a 4 segment clock called Airlock", "clock Patrol 6 every 10 minutes"),
    ),
)
def add_clock(draft: Draft, name: str, size: int | Countdown, settings: tuple[Setting, ...]) -> None:
    if isinstance(size, Countdown):
        clock = clocks.countdown(name.removesuffix(" in"), size.seconds)
    else:
        clock = Clock(name=name, size=size, secret=True)
    if from_the_notes := exact(name, _clocks(draft)):
        clock = clock.but(name=from_the_notes)
    clocks.set_clock(draft, checked_clock(draft, clock, settings), was=from_the_notes or "")


def _paused_clocks(cursor: Cursor) -> list[str]:
    return [clock.name for clock in cursor.draft.state.clocks if clock.paused]


def _set_paused(draft: Draft, name: str | None, paused: bool) -> None:
    could_be = [clock.name for clock in draft.state.clocks if clock.paused != paused]
    clock = _clocks(draft)[only(name, could_be, f"clock that is {'running' if paused else 'paused'}")]
    if clock.paused != paused:
        clocks.set_clock(draft, clock.but(paused=paused), was=clock.name)


@VERBS.add(
    "pause",
    _CLOCK,
    help="Keep game time, and other clocks, from ticking a clock",
    example="pause reactor",
    sayings=Sayings(
        shapes=("pause|freeze|halt|stop CLOCK", "CLOCK (stop|pause|freeze|is paused)"),
        idle="clock",
        by_name=False,
        is_common_in_story=True,
    ),
)
def pause(draft: Draft, name: str | None) -> None:
    _set_paused(draft, name, True)


@VERBS.add(
    "resume",
    _CLOCK,
    help="Let a paused clock run on",
    example="resume reactor",
    sayings=Sayings(
        shapes=("resume|unpause CLOCK", "CLOCK resume", "restart PAUSED"),
        holes={"PAUSED": one_of(_paused_clocks, fills="CLOCK", is_a_cue=True)},
        idle="clock",
        by_name=False,
    ),
)
def resume(draft: Draft, name: str | None) -> None:
    _set_paused(draft, name, False)


@VERBS.add(
    "tick",
    _CLOCK,
    Number("N", optional=True, low=-MAX_NUMBER),
    short="k",
    help="Fill a clock's next segments, or empty some with -N",
    example="tick reactor 2",
    sayings=Sayings(
        words="advance",
        shapes=(
            "CLOCK +N → N",
            "CLOCK -N → -N",
            "+N CLOCK → N",
            "-N CLOCK → -N",
            "mark|bump|push|increase CLOCK",
            f"fill CLOCK → {MAX_NUMBER}",
            f"CLOCK (go off|is full|run out|fill) → {MAX_NUMBER}",
            "add|fill|mark N CLOCK",
            "CLOCK (go up|move|rise|climb|grow|build|progress)",
            "(untick|rewind|roll back|reduce) CLOCK → -1",
            "(untick|rewind|roll back|reduce) CLOCK N → -N",
            "tick|wind|turn|move|set|knock|put|roll CLOCK back|down → -1",
            "tick|wind|turn|move|set|knock|put|roll CLOCK back|down N → -N",
            "tick|advance CLOCK twice → 2",
            "CLOCK tick|advance twice → 2",
            "CLOCK (back|down|go back|go down|drop|fall) N → -N",
            "[SOURCE] raise|tick|advance CLOCK",
            "take N off CLOCK → -N",
            "CLOCK go back → -1",
        ),
        idle="clock by segment step forward up once",
        holes={"SOURCE": SHARED_HOLES["NAME"]._replace(fills="")},
        near="fill",
        examples=("advance the Reactor by 2", "Reactor +1"),
    ),
)
def tick(draft: Draft, name: str | None, segments: int | None) -> None:
    present = _clocks(draft)
    clock = present[only(name, list(present), "clock")]
    if clock.paused and draft.is_unattended:
        return
    if segments is None:
        segments = 1
    if segments > 0 and clock.full:
        raise Refused(f"{clock.name} is already full. Empty it with set {clock.name} filled=0, or remove it.")
    clocks.tick(draft, clock, segments)
