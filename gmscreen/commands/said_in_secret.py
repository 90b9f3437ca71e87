"""A line that asks for secrecy must never run in the open, whichever way it was read."""

import re

from gmscreen.commands.arguments import People
from gmscreen.commands.command import Command
from gmscreen.core.refusal import Refused
from gmscreen.play.game import Draft

_IN_SECRET = re.compile(r"(?i)\b(?:secretly|in secret|privately|in private|on the sly|under the table)\b")
_PRIVATE_ALREADY = ("share", "roll")


def refuse_a_secret_that_would_show(draft: Draft, line: str, command: Command) -> None:
    if command.verb.acts_on != "draft" or command.verb.quotes_anything:
        return
    # Of several commands, each is judged by its own words. A paraphrase has only the line's.
    found = _IN_SECRET.search(command.said if command.said and line.startswith(command.said) else line)
    if not found or command.verb.name in _PRIVATE_ALREADY or "secret" in command.line.lower():
        return
    named = [name for value in command.values if isinstance(value, People) for name in value.names]
    for name in named:
        if draft[name].side == "pc":
            raise Refused(
                f"The players would see that, since it changes {name}'s sheet."
                f" Leave out '{found[0]}', or keep it as a note."
            )
