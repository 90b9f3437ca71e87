"""Words that any reading of a line may pass over, and words that none may."""

from gmscreen.commands.arguments import Argument, Choice, Details
from gmscreen.core.names import exact

# These add nothing to any line.
FILLER = frozenset(
    """, : 's the a an his her its their my now then just please okay ok oh so well also and with using use uses at for
    of on to will let lets point points more each w/ in that too first anymore being""".split()  # noqa: SIM905
)
# These change what the words beside them mean.
NEVER_LEFT_OUT = frozenset(
    """actually sorry meant no not never if unless but except without instead question helps helping assists reroll re-roll called
    named swap himself herself twice""".split()  # noqa: SIM905
)


def is_only_its_start(argument: Argument, word: str, text: str, word_count: int) -> bool:
    """Whether one word was read as a name that it merely starts."""
    if word_count > 1 or not isinstance(argument, Choice | Details):
        return False
    name = text.strip('"').lower()
    return not exact(word, name.split()) and any(part.startswith(word) for part in name.split())
