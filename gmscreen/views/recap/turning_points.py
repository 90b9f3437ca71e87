"""Telling of blows, falls, criticals and the game's own moments, each with its cause."""

from dataclasses import dataclass, field

from gmscreen.core import events
from gmscreen.core.due_roll import RollKind
from gmscreen.core.state import CRITICALS, PASSES, Outcome
from gmscreen.core.wording import label
from gmscreen.views.recap.narrator import Narrator
from gmscreen.views.recap.scenes import Bracket, Part, Person, Several, StorySentence


@dataclass(eq=False)
class _Lately:
    """What has lately happened to one person, which the next thing may follow from."""

    # What struck them, who did, and with what. It holds for one command, or while they are down.
    source: list[Part] = field(default_factory=list)
    striker: Person | None = None
    weapon: str = ""
    is_down: bool = False
    # A roll that it calls for, such as one on a table of wounds, may kill them a command later.
    last_blow: events.Struck | None = None
    last_blow_at: int = 0
    # The sentence on their last harm, and the one on their last roll.
    harm: StorySentence | None = None
    harm_in_words: str = ""
    roll: events.Rolled | None = None
    roll_told: StorySentence | None = None
    # A critical failure that nothing has come of yet.
    fumble: StorySentence | None = None
    # Where the row of their next roll on a table goes.
    bracket: Bracket | None = None
    fell_among: Several | None = None


class TurningPoints:
    """This tells the events that change how a night is going."""

    def __init__(self, narrator: Narrator) -> None:
        self._narrator = narrator
        self._display = narrator.viewpoint.game.display
        self._lately: dict[Person, _Lately] = {}
        self._struck_now: list[_Lately] = []
        self._commands = 0
        # The command is an overrule, so what it takes back never happened.
        self._is_mending = False

    def start_a_command(self) -> None:
        for lately in self._struck_now:
            if not lately.is_down:
                lately.source, lately.striker, lately.harm = [], None, None
        self._struck_now = []
        self._commands += 1
        self._is_mending = False

    def struck(self, blow: events.Struck) -> None:
        lately = self._of(blow.who)
        lately.striker = self._narrator.person(blow.by) if blow.by else None
        lately.last_blow = blow
        lately.last_blow_at = self._commands
        lately.weapon = blow.weapon
        lately.harm = None
        if lately.striker:
            lately.source = [
                lately.striker,
                f"'s {blow.weapon}" if blow.weapon not in ("", "unarmed") else "",
            ]
        else:
            lately.source = [blow.cause] if blow.cause else []
        self._struck_now.append(lately)

    def sheet_changed(self, change: events.SheetChanged) -> None:
        words = self._display.harm_in_words(change)
        if not words or change.chore or not self._narrator.pc(change.who):
            return
        lately = self._of(change.who)
        if lately.harm and lately.harm is self._narrator.last:
            # One blow did both.
            lately.harm.parts[1] = f"{lately.harm.parts[1]} and {_again(words, str(lately.harm.parts[1]))}"
            return
        if words == lately.harm_in_words:
            words = words.replace("takes a ", "takes another ")
        else:
            lately.harm_in_words = words
        lately.bracket = Bracket()
        source = [" from " if words.startswith("takes") else " by ", *lately.source] if lately.source else []
        parts: list[Part] = [self._narrator.person(change.who), f" {words}", *source, lately.bracket]
        lately.harm = self._narrator.add(StorySentence(parts), change.who)
        self._struck_now.append(lately)

    def status_changed(self, change: events.StatusChanged) -> None:
        lately = self._of(change.who)
        person = self._narrator.person(change.who)
        was_just_struck = lately.last_blow_at == self._commands - 1
        if lately.last_blow and was_just_struck and change.by_roll and not lately.source:
            self.struck(lately.last_blow)
        if self._is_mending and change.new == "ok" and lately.fell_among:
            self._narrator.take_off_a_list(lately.fell_among, person)
        elif change.new == "ok":
            self._narrator.add_to_a_list("up", person, [None, (" is", " are"), " back up"], change.who)
        elif self._narrator.pc(change.who):
            self._pc_falls(change, lately, person)
        elif change.new != change.old:
            self._other_falls(change, lately, person)
        lately.is_down = change.new != "ok"
        self._struck_now.append(lately)

    def rolled(self, roll: events.Rolled) -> None:
        name = roll.due.who
        if roll.row:
            self.row_found(name, roll.row)
        if not roll.outcome:
            return
        lately = self._of(name)
        lately.roll, lately.roll_told = roll, None
        self._tell_its_outcome(lately, roll, roll.outcome, roll.moment)

    def row_found(self, name: str, row: str) -> None:
        if bracket := self._of(name).bracket:
            bracket.words.append(row)

    def overruled(self, ruling: events.Judged) -> None:
        self._is_mending = True
        lately = self._of(ruling.who)
        if lately.roll_told:
            self._narrator.take_back(lately.roll_told)
        lately.roll_told = None
        if lately.roll:
            moment = "" if ruling.outcome in PASSES else lately.roll.moment
            self._tell_its_outcome(lately, lately.roll, ruling.outcome, moment)

    def _of(self, name: str) -> _Lately:
        return self._lately.setdefault(self._narrator.person(name), _Lately())

    def _tell_its_outcome(self, lately: _Lately, roll: events.Rolled, outcome: Outcome, moment: str) -> None:
        name = roll.due.who
        mark = self._display.moments.get(moment)
        fumble, lately.fumble = lately.fumble, None
        if not (outcome in CRITICALS or (mark and mark.in_words)) or not self._narrator.pc(name):
            return
        person = self._narrator.person(name)
        if not (mark and mark.in_words):
            lately.roll_told = self._narrator.add(
                StorySentence([person, *self._critical(roll, outcome)]), name
            )
            lately.fumble = None if outcome in PASSES else lately.roll_told
            return
        lately.bracket = Bracket()
        if fumble and fumble is self._narrator.last:
            self._narrator.take_back(fumble)
            parts = [*fumble.parts, f", and {mark.in_words}", lately.bracket]
        else:
            charted = self._display.charted
            cause = " after that failure" if fumble else _goal_as_a_cause(roll.goal, label(charted))
            parts = [person, f" {mark.in_words}{cause}", lately.bracket]
        lately.roll_told = self._narrator.add(StorySentence(parts), name)

    def _critical(self, roll: events.Rolled, outcome: Outcome) -> list[Part]:
        if roll.towards == "attacks":
            deed = "lands a critical hit" if outcome in PASSES else "fumbles an attack"
            if roll.due.targets:
                return [f" {deed} on ", self._narrator.person(roll.due.targets[0])]
            return [f" {deed}"]
        if roll.due.kind == RollKind.INITIATIVE:
            return [" is first to move, with a critical" if outcome in PASSES else " fumbles the initiative"]
        title = roll.title.rpartition("(")[2].rstrip(")")
        title = title if title.endswith(("Save", "check")) else f"{title} check"
        article = "an" if title[0] in "AEIOU" else "a"
        return [f" {'aces' if outcome in PASSES else 'fumbles'} {article} {title}"]

    def _pc_falls(self, change: events.StatusChanged, lately: _Lately, person: Person) -> None:
        if change.new == change.old:
            self._narrator.add(StorySentence([person, " is alive, but still down"]), change.who)
            return
        words = "dies" if change.new == "dead" else "goes down"
        if lately.harm and lately.harm is self._narrator.last and not lately.is_down:
            lately.harm.parts.append(f", and {words}")
            lately.harm.is_grave = True
            return
        by = (
            [", killed by " if change.new == "dead" else ", felled by ", *lately.source]
            if lately.source
            else []
        )
        self._narrator.add(StorySentence([person, f" {words}", *by], is_grave=True), change.who)

    def _other_falls(self, change: events.StatusChanged, lately: _Lately, person: Person) -> None:
        is_dead = change.new == "dead"
        # One who is finished off later may have died by any hand.
        if lately.striker and (change.old == "ok" or lately in self._struck_now):
            weapon = f" with the {lately.weapon}" if lately.weapon not in ("", "unarmed") else ""
            topic = (lately.striker, weapon, is_dead)
            verb = " kills " if is_dead else " brings down "
            lately.fell_among = self._narrator.add_to_a_list(
                topic, person, [lately.striker, verb, None, weapon], lately.striker.name
            )
        else:
            cause = f" ({lately.source[0]})" if lately.source and is_dead else ""
            forms = (" dies", " die") if is_dead else (" goes down", " go down")
            lately.fell_among = self._narrator.add_to_a_list(
                (cause, is_dead), person, [None, forms, cause], change.who
            )


def _again(words: str, so_far: str) -> str:
    """ "is Maimed" after "is Wounded" is "Maimed", and "takes a Wound" after itself is "another"."""
    return "another" if words in so_far else words.removeprefix("is ")


def _goal_as_a_cause(goal: str, figure: str) -> str:
    """The figure that a roll was made against, from a goal such as "needs over Nerve 7"."""
    _, found, rest = goal.partition(f"{figure} ")
    return f" at {figure} {rest.split()[0].rstrip(',')}" if found and rest else ""
