"""Lines about rolls on the GM's own tables."""

import re

from gmscreen.commands.speech.sentence import Sentence
from gmscreen.core.due_roll import RollKind
from gmscreen.core.events import Rolled, Told
from gmscreen.core.names import exact, typed


def _with_a_table_by_its_last_words(sentence: Sentence) -> str:
    """ "Roll toy chest" is the table called In the toy chest."""
    found = re.fullmatch(r"(?i)roll (?:the )?(?P<words>[a-z][a-z' ]+?),?(?P<die> [0-9]+|)", sentence.line)
    tables = [table.name for table in sentence.draft.state.tables]
    meant = [
        name
        for name in tables
        if found and f" {name.lower().rstrip('?')}".endswith(f" {found['words'].lower()}")
    ]
    if not found or len(meant) != 1 or sentence.draft.state.due:
        return sentence.line
    return f"roll {typed(meant[0])}{' @' if found['die'] else ''}{found['die']}"


def _with_a_table_named(sentence: Sentence) -> str:
    """In "Vance, body memories, he rolled a 3", the table's name holds no Body save."""
    found = re.fullmatch(
        r"(?i)(?P<who>[^,]+), (?P<table>[^,]+), (?:s?he )?(?:rolled|rolls|got) (?:an? )?(?P<die>[0-9]+)",
        sentence.line,
    )
    table = exact(found["table"], [one.name for one in sentence.draft.state.tables]) if found else None
    if not (found and table and sentence.people_called(found["who"])):
        return sentence.line
    return f"roll {typed(table)} for {found['who']} @ {found['die']}"


def _with_the_last_row_read_out(sentence: Sentence) -> str:
    """After a roll on a table, "share that" gives the players its words."""
    if not re.fullmatch(
        r"(?i)(?:share|read) (?:that|the result)(?: out)?(?: (?:with|to) (?:everyone|them|the players))?",
        sentence.line,
    ):
        return sentence.line
    last = list(next(iter(sentence.draft.past()), ()))
    tables = [
        at for at, event in enumerate(last) if isinstance(event, Rolled) and event.due.kind == RollKind.TABLE
    ]
    words = [event.text for event in last[tables[0] :] if isinstance(event, Told)] if len(tables) == 1 else []
    return f"say {words[0]}" if len(words) == 1 else sentence.line


REWORDINGS = (
    _with_a_table_by_its_last_words,
    _with_a_table_named,
    _with_the_last_row_read_out,
)
