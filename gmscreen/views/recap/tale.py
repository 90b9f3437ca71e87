"""One night as a story. It is made from the log's facts alone, and leaves out the dice that changed nothing."""

from textwrap import shorten
from typing import NamedTuple

from gmscreen.core import events
from gmscreen.core.events import Event
from gmscreen.core.state import Combatant
from gmscreen.core.wording import counted, listing
from gmscreen.play.conditions import caption
from gmscreen.play.game import Game
from gmscreen.views.nights import Night
from gmscreen.views.recap.contests import Contests
from gmscreen.views.recap.dealings import Dealings
from gmscreen.views.recap.narrator import Narrator
from gmscreen.views.recap.scenes import Part, Scene, Several, StorySentence
from gmscreen.views.recap.turning_points import TurningPoints
from gmscreen.views.viewpoint import Viewpoint

# A page that was read out is cut to about this many characters.
_LONGEST_QUOTE = 280
# The conditions that settle how a story comes out, each with its words for one and for several.
_TOLD_CONDITIONS = {
    "Surrendered": (" surrenders", " surrender"),
    "Arrested": (" is arrested", " are arrested"),
    "Captured": (" is captured", " are captured"),
    "Restrained": (" is restrained", " are restrained"),
}


class Standing(NamedTuple):
    """How one of the crew stands."""

    name: str
    place: str
    figures: list[str]
    is_dead: bool = False


class Tale(NamedTuple):
    """A night's scenes, and where everyone stands at its end."""

    heading: str
    scenes: list[Scene]
    crew: list[Standing]


def tale_of(viewpoint: Viewpoint, night: Night) -> Tale:
    teller = _Teller(viewpoint, night)
    for step in night.steps:
        teller.narrator.turn_to(step)
        teller.turning_points.start_a_command()
        teller.dealings.start_a_command(step.events)
        for event in step.events:
            teller.tell(event)
    # Those who died on an earlier night have been told of.
    crew = [
        standing_of(viewpoint.game, who)
        for who in sorted(night.state.combatants, key=lambda who: who.side != "pc")
        if who.side in ("pc", "ally")
        and not who.has_walked_off
        and (who.status != "dead" or teller.narrator.person(who.name) in teller.died)
    ]
    return Tale(night.heading, teller.finished(), crew)


def standing_of(game: Game, who: Combatant) -> Standing:
    if who.status == "dead":
        return Standing(who.name, "", ["dead"], is_dead=True)
    figures = ["down"] if who.status == "down" else []
    if who.side == "pc":
        figures += game.display.standing(who)
    elif who.status == "ok":
        figures.append(f"an ally, {who.text('looks') or game.display.health(who)}")
    figures += [f"{caption(one)} (secret)" if one.secret else caption(one) for one in who.conditions]
    return Standing(who.name, who.place, figures)


class _Teller:
    """This tells each event that belongs in a story."""

    def __init__(self, viewpoint: Viewpoint, night: Night) -> None:
        self.narrator = Narrator(viewpoint)
        self.turning_points = TurningPoints(self.narrator)
        self.dealings = Dealings(self.narrator)
        self._contests = Contests(self.narrator)
        self.died: set[object] = set()
        # Each appears once, however often the crew comes back to them.
        self._met: set[object] = set()
        self._night = night
        # One of the crew in the last fight, whose place is the fight's.
        self._fighter = ""
        self._newcomers: list[Several] = []

    def finished(self) -> list[Scene]:
        self.narrator.tell_the_last_move()
        for listed in dict.fromkeys(self._newcomers):
            for person in list(listed.items):
                # One who was added and taken off again was a slip.
                if (
                    not isinstance(person, str)
                    and not self._night.state.find(person.name)
                    and person not in self.died
                ):
                    self.narrator.take_off_a_list(listed, person)
        return [scene for scene in self.narrator.scenes if scene.sentences]

    def tell(self, event: Event) -> None:
        match event:
            case events.Retyped():
                self.turning_points.start_a_command()
            case events.Struck():
                self.turning_points.struck(event)
            case events.StatusChanged():
                self.turning_points.status_changed(event)
                if event.new == "dead":
                    self.died.add(self.narrator.person(event.who))
            case events.Rolled():
                self.turning_points.rolled(event)
                self._contests.rolled(event)
            case events.Judged():
                self._judged(event)
            case events.SheetChanged():
                self._sheet_changed(event)
            case events.Told():
                self._told(event)
            case events.Renamed():
                self.narrator.rename(event.who, event.name)
            case _:
                self._tell_of_the_scene(event)
                self._tell_words(event)

    def _judged(self, ruling: events.Judged) -> None:
        if ruling.overruled:
            self.turning_points.overruled(ruling)
        self._contests.judged(ruling)

    def _tell_of_the_scene(self, event: Event) -> None:
        match event:
            case events.Joined():
                self._joined(event.combatant)
            case events.Shown() if (
                event.who in self.narrator.state.names and self.narrator.state[event.who].is_known
            ):
                self._appears(event.who)
            case events.FightStarted():
                self._fight_started()
            case events.FightEnded():
                words = f"The fight is over after {counted(event.rounds, 'round')}"
                self.narrator.add(StorySentence([words], closes_a_paragraph=True), self._fighter)
            case events.ClockTicked() if event.filled == event.size and ": " not in event.name:
                self.narrator.add(StorySentence([f"The clock fills: {event.name}"]))
            case events.ConditionGained() if (
                caption(event.condition) in _TOLD_CONDITIONS and not event.replaced
            ):
                verb = _TOLD_CONDITIONS[caption(event.condition)]
                self.narrator.add_to_a_list(verb, self.narrator.person(event.who), [None, verb], event.who)
            case events.ConditionGained() if event.condition.name == "Unconscious" and not self.narrator.pc(
                event.who
            ):
                verb = (" is knocked out", " are knocked out")
                self.narrator.add_to_a_list(verb, self.narrator.person(event.who), [None, verb], event.who)
            case events.StageReached():
                stage = f"'s {event.affliction} reaches stage {event.stage}"
                self.narrator.add(StorySentence([self.narrator.person(event.who), stage]), event.who)

    def _tell_words(self, event: Event) -> None:
        match event:
            case events.Narrated(read_out=True) | events.Shared():
                self.narrator.add(StorySentence([_opening_of(event.text)], kind="quote"), event.near)
            case events.Narrated():
                self.narrator.add(StorySentence([event.text], kind="said"), event.near)
            case events.Noted():
                self.narrator.add(StorySentence([f"Note: {event.text}"], kind="note"))
            case events.Confided():
                words = f"Only to {listing(event.to, 'and')}: {_opening_of(event.text)}"
                self.narrator.add(StorySentence([words], kind="note"))
            case events.Bookmarked():
                self.narrator.start_a_scene(event.name)

    def _sheet_changed(self, change: events.SheetChanged) -> None:
        if change.field == "place" and change.new and self.narrator.pc(change.who):
            self.narrator.moved_to(str(change.new))
        elif change.field == "credits":
            self.dealings.credits_changed(change)
        else:
            self.turning_points.sheet_changed(change)

    def _told(self, told: events.Told) -> None:
        if told.row:
            self.turning_points.row_found(told.who, told.row)
        elif told.story == "arrival":
            self._appears_unless_an_old_friend(told.who)
        elif told.story == "payment" and told.item:
            self.dealings.paid(told.others[0], told.who, told.item)
        elif told.story == "flight":
            person = self.narrator.person(told.who)
            self.narrator.add_to_a_list("flees", person, [None, (" flees", " flee")])
        elif told.story in ("deed", "payment"):
            self.narrator.add(StorySentence([told.text]), told.who)
        elif told.story == "find" and self.narrator.pc(told.who):
            self.dealings.found(told.who, told.item)

    def _joined(self, who: Combatant) -> None:
        self.narrator.forget(who.name)
        if who.side != "pc":
            if who.is_known:
                self._appears(who.name)
        elif self.narrator.has_begun or self._night.number > 1:
            person = self.narrator.person(who.name)
            listed = self.narrator.add_to_a_list(
                "joins", person, [None, (" joins", " join"), " the crew"], who.name
            )
            self._newcomers.append(listed)

    def _appears_unless_an_old_friend(self, name: str) -> None:
        who = self.narrator.state.find(name)
        if not (who and who.side == "ally" and self._night.number > 1):
            self._appears(name)

    def _appears(self, name: str) -> None:
        who = self.narrator.state.find(name)
        if who and who.status == "ok" and self.narrator.person(name) in self.died:
            self.narrator.forget(name)
        person = self.narrator.person(name)
        if person in self._met or (who and who.status == "dead"):
            return
        self._met.add(person)
        last = self.narrator.last
        in_the_last = [
            item for part in (last.parts if last else ()) if isinstance(part, Several) for item in part.items
        ]
        if person not in in_the_last:
            self.narrator.add_to_a_list("appears", person, [None, (" appears", " appear")], name)

    def _fight_started(self) -> None:
        state = self.narrator.state
        fighting = [state[slot.name] for slot in state.fight.slots] if state.fight else []
        foes = [self.narrator.person(who.name) for who in fighting if who.side == "foe" and who.is_known]
        self._met.update(foes)
        last = self.narrator.last
        if last and last.topic == "appears":
            # The fight's own sentence names them.
            appeared = next(part for part in last.parts if isinstance(part, Several))
            for foe in foes:
                self.narrator.take_off_a_list(appeared, foe)
        against: list[Part] = [" with ", Several(list(foes))] if foes else []
        self._fighter = next((who.name for who in fighting if who.side == "pc"), "")
        self.narrator.add(
            StorySentence(["A fight breaks out", *against], opens_a_paragraph=True), self._fighter
        )


def _opening_of(quote: str) -> str:
    """As many whole sentences as fit."""
    if len(quote) <= _LONGEST_QUOTE:
        return quote
    end = max(quote.rfind(stop, 0, _LONGEST_QUOTE) for stop in (". ", "! ", "? "))
    return f"{quote[: end + 1]} …" if end > 0 else shorten(quote, _LONGEST_QUOTE, placeholder=" …")
