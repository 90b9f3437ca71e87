"""Harm that no armor stops, as it is said: "swallows the acid", or "from the poison"."""

from itertools import takewhile

from gmscreen.commands.arguments import Cursor
from gmscreen.commands.arguments.people_lists import is_a_whole_name
from gmscreen.commands.speech.holes import Heard
from gmscreen.commands.speech.sayings import Hole, Sayings
from gmscreen.commands.speech.words import NEVER_LEFT_OUT
from gmscreen.core.english import in_every_form
from gmscreen.core.kinds_of_word import is_breathed_in

_TAKING_IN = in_every_form("swallow drink eat gulp inhale breathe choke drown suffocate starve")
_CAUSES = (
    "poison", "venom", "toxic", "internal", "infection", "fever", "drowning", "choking", "suffocation", "hunger",
    "thirst",
)  # fmt: skip


def harm_within_sayings(also: tuple[str, ...] = ()) -> Sayings:
    """For a game whose `hit` takes the word direct. It may have causes of its own `also`."""

    def harm_within(cursor: Cursor) -> Heard:
        clause = list(takewhile(str.isalpha, (word.bare for word in cursor.words)))
        clause = list(takewhile(lambda word: word not in ("and", "take", "takes", "damage"), clause))
        names_someone = any(is_a_whole_name(cursor.draft, word) for word in clause)
        if not clause or names_someone or not NEVER_LEFT_OUT.isdisjoint(clause):
            return
        names_a_cause = clause[-1] in (*_CAUSES, *also) or is_breathed_in(clause[-1])
        if clause[0] in _TAKING_IN or (names_a_cause and (clause[0] == "from" or len(clause) == 1)):
            yield "", len(clause)

    return Sayings(
        shapes=("WHO WITHIN take|suffer AMOUNT → direct", "WHO take|suffer AMOUNT WITHIN → direct"),
        holes={"WITHIN": Hole(harm_within, is_a_cue=True)},
    )
