"""An argument that names combatants, clocks or hazards alike."""

from collections.abc import Iterable
from dataclasses import dataclass

from gmscreen.commands.arguments.base import Cursor, NearMiss, People, Readings
from gmscreen.commands.arguments.who import Who
from gmscreen.core.names import matches, nearest, typed, unknown
from gmscreen.core.state import Clock, Hazard, State
from gmscreen.core.wording import listing
from gmscreen.play.roster import GROUPS

Thing = People | Clock | Hazard


def _scenery(state: State) -> list[tuple[str, Clock | Hazard]]:
    return [*(("clock", clock) for clock in state.clocks), *(("hazard", hazard) for hazard in state.hazards)]


@dataclass(frozen=True)
class AnyThing(Who):
    """Where a clock and a hazard share a name, clock:NAME and hazard:NAME tell them apart."""

    label: str = "WHO|CLOCK|HAZARD"
    gives = Thing

    def read(self, at: Cursor) -> Readings:
        state, word = at.draft.state, at.words[0]
        kind, colon, rest = word.text.partition(":")
        scenery = _scenery(state)
        if colon and kind.lower() in ("clock", "hazard"):
            scenery, text, people = [pair for pair in scenery if pair[0] == kind.lower()], rest, []
        else:
            text, people = word.text, state.names
        for name, size in at.phrases(thing.name for _, thing in scenery):
            yield next(thing for _, thing in scenery if thing.name == name), size
        names = [*people, *(thing.name for _, thing in scenery)]
        found = matches(text, names)
        # A countdown is named after its owner, who is the one meant.
        things = [
            (kind, one)
            for kind, one in scenery
            if one.name in found and getattr(one, "owner", "") not in found
        ]
        rivals = [name for name in found if name in people] + [
            f"{kind}:{typed(thing.name)}" for kind, thing in things
        ]
        if (
            word.bare in GROUPS
            or len(word.parts) > 1
            or word.raw.endswith(",")
            or not scenery
            or (found and not things)
            or (people and not found and not nearest(text, [thing.name for _, thing in scenery]))
        ):
            yield from super().read(at)
        elif len(rivals) == 1:
            yield things[0][1], 1
        else:
            yield from ((People((name,)), size) for name, size in at.phrases(people))
            if rivals:
                raise NearMiss(f"'{text}' could be {listing(rivals)}. Type more of it.")
            raise unknown(text, names, "combatant, clock or hazard")

    def offers(self, at: Cursor, begun: str) -> Iterable[str]:
        return [*super().offers(at, begun), *(typed(thing.name) for _, thing in _scenery(at.draft.state))]
