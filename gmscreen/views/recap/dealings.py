"""Telling of what the crew finds, buys and is paid."""

from collections.abc import Sequence

from gmscreen.core.events import Event, SheetChanged, Told
from gmscreen.views.recap.narrator import Forms, Narrator
from gmscreen.views.recap.scenes import Agreeing, Part, Several, StorySentence


class Dealings:
    """This tells each gain once, in words that say how it came."""

    def __init__(self, narrator: Narrator) -> None:
        self._narrator = narrator
        self._command: Sequence[Event] = ()

    def start_a_command(self, events: Sequence[Event]) -> None:
        self._command = events

    def credits_changed(self, change: SheetChanged) -> None:
        gained = _credits_gained(change)
        if gained <= 0 or change.chore or not self._narrator.pc(change.who) or self._was_told(change.who):
            return
        if sale := self._sale_by(change.who):
            sale.parts.append(f" for {gained:,} credits")
            return
        verb = (f" gets {gained:,} credits", f" get {gained:,} credits each")
        person = self._narrator.person(change.who)
        if not self._narrator.add_to_the_last_list(verb, person):
            self._narrator.add_to_a_list(verb, person, [None, verb], change.who)

    def paid(self, payer: str, payee: str, amount: str) -> None:
        """The same sum to several is one sentence, and so is the same sum from several."""
        payments = [one for one in self._command if isinstance(one, Told) and one.story == "payment"]
        if len(payments) > 1 and {(one.who, one.item) for one in payments} == {(payee, amount)}:
            to_one: list[Part | Forms | None] = [
                None,
                (" pays ", " each pay "),
                self._narrator.person(payee),
                f" {amount}",
            ]
            self._narrator.add_to_a_list(("to", payee, amount), self._narrator.person(payer), to_one, payee)
            return
        if len(payments) > 1 and self._narrator.add_to_the_last_list(
            (payer, amount), self._narrator.person(payee)
        ):
            # It is one scene, though those who are paid may be in several places.
            return
        parts: list[Part | Forms | None] = [
            self._narrator.person(payer),
            " pays ",
            None,
            (f" {amount}", f" {amount} each"),
        ]
        self._narrator.add_to_a_list((payer, amount), self._narrator.person(payee), parts, payee)

    def found(self, name: str, item: str) -> None:
        """Several things for one person are one sentence, and so is one thing for several."""
        if self._narrator.is_setting_up:
            return
        verb = "buy" if self._has_paid(name) else "get"
        person = self._narrator.person(name)
        last = self._narrator.last
        if last and last.topic == verb:
            people, items = (part for part in last.parts if isinstance(part, Several))
            if items.items == [item] and person not in people.items:
                people.items.append(person)
                return
            if people.items == [person] and item not in items.items:
                items.items.append(item)
                return
        people = Several([person])
        parts: list[Part] = [people, Agreeing(people, f" {verb}s ", f" each {verb} "), Several([item])]
        self._narrator.add(StorySentence(parts, topic=verb), name)

    def _sale_by(self, name: str) -> StorySentence | None:
        """The last sentence, if it is of what this command had them part with, and they alone are paid."""
        last = self._narrator.last
        deeds = [
            one.text
            for one in self._command
            if isinstance(one, Told) and (one.story, one.who) == ("deed", name)
        ]
        payments = [one for one in self._command if isinstance(one, SheetChanged) and _credits_gained(one)]
        return last if last and deeds and last.parts == deeds and len(payments) == 1 else None

    def _was_told(self, name: str) -> bool:
        """Whether a payment has a sentence of its own, which names the payer."""
        return any(
            isinstance(event, Told) and (event.story, event.who) == ("payment", name)
            for event in self._command
        )

    def _has_paid(self, name: str) -> bool:
        return any(
            isinstance(event, SheetChanged) and event.who == name and _credits_gained(event) < 0
            for event in self._command
        )


def _credits_gained(change: SheetChanged) -> int:
    return int(change.new or 0) - int(change.old or 0) if change.field == "credits" else 0
