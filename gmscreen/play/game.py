"""What a game supplies, and the `Draft` that its rules work on. They share a module because each names the other.

Nothing outside a game's package asks which game it is.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from random import Random
from typing import Protocol

from msgspec import Struct

from gmscreen.core.dice import Dice
from gmscreen.core.due_roll import DueRoll
from gmscreen.core.duration import read_duration
from gmscreen.core.events import Event, Rolled
from gmscreen.core.names import typed
from gmscreen.core.refusal import MissingStat, Refused
from gmscreen.core.state import Combatant, Condition, Hazard, Outcome, Sheet, Side, Slot, Value
from gmscreen.core.wording import label
from gmscreen.play.ask import Ask
from gmscreen.play.display import Display
from gmscreen.play.doses import Dose, seconds_to_strike
from gmscreen.play.fields import Fields
from gmscreen.play.first_play import Call, FirstPlay, last_answer_in
from gmscreen.play.pack import Pack
from gmscreen.play.recorder import Recorder
from gmscreen.play.renaming import Renaming
from gmscreen.play.terms import GameTerms


@dataclass(frozen=True, eq=False, repr=False)
class Game:
    """One game, built from a rules pack."""

    pack: Pack
    sheets: Sheets
    combat: Combat
    display: Display
    procedures: Mapping[str, Procedure]
    hazards: Mapping[str, HazardKind]
    # What a generic hazard may call for.
    checks: Sequence[str]
    # What a condition may tilt.
    scopes: Sequence[str]
    # Words that may be added to the answer to a due roll.
    roll_words: Sequence[str]
    # What a line's words mean for a roll, besides adv, dis and secret.
    read_terms: Callable[[Sequence[str]], GameTerms] = lambda words: GameTerms()
    # What the game makes of someone's being given an item with this trait, once the item has done its work.
    item_used: Callable[[Draft, str, str], None] = lambda draft, who, trait: None
    # What the game makes of a condition's time running out on someone.
    ran_out: Callable[[Draft, str, Condition], None] = lambda draft, who, condition: None
    # Nouns of the rules that are no fields of a sheet, and that nobody can carry.
    never_items: tuple[str, ...] = ()
    # What the game has to say once the GM has let so many seconds pass.
    waited: Callable[[Draft, int], None] = lambda draft, seconds: None
    # For a verb that the GM may name as a failure's price, the roll word that waives the usual price of its kind.
    waivers: Mapping[str, str] = field(default_factory=dict)
    # Other words for the options of a roll that these people are in.
    synonyms: Callable[[Sequence[Combatant]], Mapping[str, str]] = lambda people: {}


class Procedure(Struct, frozen=True, eq=False):
    """One kind of roll: what to throw, and what comes of it."""

    ask: Callable[[Draft, DueRoll], Ask]
    # It is given the total and the outcome. It makes all that comes of them, so that `overrule` can make it again.
    follow: Callable[[Draft, DueRoll, int, Outcome | None], None]
    # The outcomes that the GM may overrule it to.
    outcomes: tuple[Outcome, ...] = ()
    # If it is still due when the fight ends, it is dropped.
    ends_with_fight: bool = False
    # It is a player's own choice, which the app does not make along with the dice that it is asked to roll.
    is_the_players: bool = False
    # The game's `roll_words` that only this roll takes. An answer with one of them is for such a roll.
    own_words: tuple[str, ...] = ()
    # What follows depends on the number as well as the outcome, so a bare "pass" is no answer.
    needs_its_number: bool = False


class Sheets(Protocol):
    """A game's sheets: their fields, starting values and bounds."""

    @property
    def fields(self) -> Fields: ...

    def implied(self, sheet: Sheet, key: str, value: Value) -> Mapping[str, Value | None]:
        """The fields that setting one field sets, itself included: armor by name brings its points."""

    def complete(self, sheet: Sheet, side: Side) -> Sheet:
        """The sheet with its starting values filled in and its bounds kept."""

    def fresh(self, sheet: Sheet) -> Sheet:
        """The sheet of another of the same kind, unhurt."""

    def carried(self, sheet: Sheet) -> Sheet:
        """The sheet as it comes to a new session: still hurt, but out of cover and out of the fight."""


class Combat(Protocol):
    """A game's turn order and damage, and what it does as rounds and fights go by."""

    def first_slot(self, draft: Draft, who: str) -> Slot:
        """Where someone stands before any initiative is rolled."""

    def numbered_slot(self, draft: Draft, who: str, number: int) -> Slot:
        """Where someone stands who has been given an initiative number."""

    def joined_fight(self, draft: Draft, who: str, opening: str) -> None:
        """Makes their initiative due. `opening` is how the fight opens, if it is doing so now in a special way."""

    def round_ended(self, draft: Draft) -> None: ...

    def round_started(self, draft: Draft, sat_out: Sequence[str]) -> None: ...

    def fight_ended(self, draft: Draft) -> None: ...

    def revived(self, draft: Draft, who: str) -> None: ...

    def harm(self, draft: Draft, who: str, amount: int, due: DueRoll) -> None:
        """Applies damage. The damage roll's terms say what kind it is."""

    def danger(self, draft: Draft, who: str, dice: Dice, due: DueRoll) -> str:
        """The odds that damage from these dice matters, in words."""


class HazardKind(ABC):
    """A kind of hazard. Unless it says otherwise, it strikes at each round's end, or at each `every`."""

    help = ""
    # A hazard of this kind must have one of these settings. A bare number on its line is the first.
    needs: tuple[str, ...] = ()
    # A hazard that has one of these words in its name, and nothing else, is of this kind.
    said: tuple[str, ...] = ()

    def fields(self, game: Game) -> Fields:
        return {}

    def shelter(self, draft: Draft, dose: Dose) -> str:
        """Why this combatant comes to no harm, if they do not."""
        return ""

    def every(self, draft: Draft, hazard: Hazard) -> int:
        """Seconds between strikes, or 0 for each round."""
        every = str(hazard.settings.get("every", "round"))
        return 0 if every == "round" else read_duration(every)

    def wait(self, draft: Draft, dose: Dose) -> int | None:
        """Seconds until it next strikes this combatant, or None if it never will."""
        if self.shelter(draft, dose):
            return None
        return seconds_to_strike(draft.state, draft.game.pack, dose.exposure, self.every(draft, dose.hazard))

    def set_up(self, draft: Draft, hazard: Hazard) -> None:  # noqa: B027 (most kinds need nothing)
        """The hazard has been added."""

    def left(self, draft: Draft, who: str) -> None:  # noqa: B027 (most kinds need nothing)
        """Someone has come out of it."""

    def elapse(self, draft: Draft, dose: Dose, seconds: int) -> None:  # noqa: B027 (most kinds need nothing)
        """Time has passed for someone inside, struck or not."""

    @abstractmethod
    def strike(self, draft: Draft, dose: Dose) -> None: ...

    @abstractmethod
    def outlook(self, draft: Draft, dose: Dose) -> str:
        """What the next strike would be, and how likely."""


def _no_commands(draft: Draft, line: str) -> None:
    raise Refused("Commands cannot be run here.")


@dataclass
class Draft(Recorder):
    """One command while it is being decided: its events so far, and all that the rules may consult.

    Nothing in a draft is saved until the session's writer commits its events.
    """

    game: Game
    # The app's dice. With none this is a preview, which stops where the app would roll.
    rng: Random | None = None
    selected: str = ""
    # What the ids of new rolls start with: the number of the log line that is being written.
    origin: str = "1"
    # What the command did before, if a fix is playing it again.
    first_play: FirstPlay | None = None
    # The events of each earlier command, latest first.
    past: Callable[[], Iterable[Sequence[Event]]] = tuple
    # The sheets in the library, by name.
    library: Callable[[], Mapping[str, Combatant]] = dict
    # The PCs whose players have a seat on the phones, while those are on.
    seated: Callable[[], Collection[str]] = tuple
    # One runs a clock's command, and the other only refuses one that no clock could run.
    perform: Callable[[Draft, str], None] = _no_commands
    vet: Callable[[Draft, str], None] = _no_commands
    # Given drafts from before and after a renaming, it rewords a clock's command to mean what it did.
    reword: Callable[[Draft, Draft, Renaming, str], str] = lambda before, after, renaming, line: line

    # Numbers typed on the line that no roll has used yet.
    spare_dice: list[int] = field(default_factory=list, init=False)
    # The dice that sized a roll's effects before it was overruled, which size them again.
    effects_sized: list[Rolled] = field(default_factory=list, init=False)
    # The clocks that have gone off at this moment of game time.
    clocks_rung: set[str] = field(default_factory=set, init=False)
    # How many tables and stages have been set off at this moment of game time, and how many are under way.
    links_made: int = field(default=0, init=False)
    links_open: int = field(default=0, init=False)
    # The pages whose commands are running.
    cues_running: list[str] = field(default_factory=list, init=False)
    # What failing and passing bring, for the checks that the running command calls for.
    on_failure: str = field(default="", init=False)
    on_success: str = field(default="", init=False)
    # A command that was written ahead of time is running, such as a clock's.
    is_unattended: bool = field(default=False, init=False)
    # While one does, this is whom the GM has selected.
    gms_selection: str = field(default="", init=False)
    # The group that a roll joins if it falls due now.
    roll_group: int = field(default=0, init=False)
    _rolls_numbered: int = field(default=0, init=False)

    def __post_init__(self) -> None:
        self.roll_group = 1 + max((due.group for due in self.state.due), default=0)

    @property
    def bound_to(self) -> FirstPlay | None:
        """What the command did before, if it may now answer only the rolls that it answered then."""
        return self.first_play if self.first_play and self.first_play.bound else None

    def with_id(self, due: DueRoll, effect: str = "") -> DueRoll:
        """A roll that is being called for, under the id that it had before a fix, or else under a new one."""
        known_id = ""
        if self.first_play:
            source = last_answer_in(self.events) if self.by_roll else ""
            known_id = self.first_play.id_of(Call(due, source, effect), self.events)
        return due.but(id=known_id or self.new_roll_id())

    def new_roll_id(self) -> str:
        # A snapshot from another session brings rolls with that session's ids.
        taken = {due.id for due in self.state.due}
        while True:
            self._rolls_numbered += 1
            roll_id = f"{self.origin}.{self._rolls_numbered}"
            if roll_id not in taken:
                return roll_id

    def need(self, who: str, field: str) -> int:
        """A number from a sheet, which the rules cannot go on without."""
        value = self[who].number(field)
        if value is None:
            raise self.missing(who, field)
        return value

    def missing(self, who: str, field: str) -> MissingStat:
        """The refusal that asks for a field which a sheet lacks."""
        family, dot, member = field.partition(".")
        example = self.game.sheets.fields[family].example
        return MissingStat(who, field, label(field), f"{family}{dot}{typed(member)}={example}")

    @contextmanager
    def chores(self) -> Iterator[None]:
        """What is recorded inside is the GM's bookkeeping, unless it is a clock that does it."""
        before = self.chore
        self.chore = not self.is_unattended
        try:
            yield
        finally:
            self.chore = before

    @contextmanager
    def following(self, roll: DueRoll) -> Iterator[None]:
        """What is recorded inside comes of this roll, and what falls due joins its group if it has one."""
        before = self.roll_group
        self.roll_group = roll.group or before
        try:
            with self.consequences():
                yield
        finally:
            self.roll_group = before

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """What is done inside is taken back if it is refused."""
        state = self.state
        event_count = len(self.events)
        spare_dice = list(self.spare_dice)
        clocks_rung = set(self.clocks_rung)
        try:
            yield
        except Refused:
            self.state = state
            del self.events[event_count:]
            self.spare_dice = spare_dice
            self.clocks_rung = clocks_rung
            raise
