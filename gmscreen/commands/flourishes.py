"""Words at a line's end that add only colour, and that could pass for a part of a name, a range or a kind of wound."""

import re

from gmscreen.commands.choosing import deed_in
from gmscreen.commands.command import Command
from gmscreen.commands.line_reader import LineReader
from gmscreen.play.game import Draft

_A_FLOURISH = re.compile(
    r"(?i)(?:,? (?:anyway|quietly|at last|at once|for good|for the first time|of course|by"
    r" accident|under fire|behind (?:his|her) back|like an? [a-z]+"
    r"|in a (?:hurry|rage|flash)|with an? (?:grin|smile|sigh|scream|shrug|curse|roar)|to (?:be safe|save time)"
    r"|before anyone can [a-z]+|as the [a-z]+ [a-z]+|and (?:it hurts|swears|curses|says nothing|looks [a-z]+ed))"
    r"|, (?:no problem|badly|fast|poor thing|screaming|swearing|cursing|laughing|[a-z]+ing everywhere))$"
)


def without_its_flourish(reader: LineReader, draft: Draft, line: str) -> Command | None:
    """The command without such words, unless they name someone or are a part of its text."""
    found = _A_FLOURISH.search(line)
    if not found:
        return None
    flourish = reader.sentence(draft, found[0].strip(" ,"))
    if any(flourish.names_someone(position) for position in range(len(flourish.words))):
        return None
    command = deed_in(reader, draft, line[: found.start()])
    return command if command and not command.verb.quotes_anything else None
