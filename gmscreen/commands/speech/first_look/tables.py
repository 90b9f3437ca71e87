"""Lines about rolls on the GM's own tables."""

from gmscreen.commands.speech import patterns
from gmscreen.commands.speech.sentence import Sentence
from gmscreen.core.due_roll import RollKind
from gmscreen.core.english import LITTLE_WORDS, singular
from gmscreen.core.events import Rolled, Told
from gmscreen.core.names import exact, typed
from gmscreen.play import places


def _with_a_table_by_its_last_words(sentence: Sentence) -> str:
    """ "Roll toy chest" is the table called In the toy chest."""
    found = patterns.fullmatch(
        r"(?i)roll (?:the )?(?P<words>[a-z][a-z' ]+?),?(?P<die> [0-9]+|)", sentence.line
    )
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
    found = patterns.fullmatch(
        r"(?i)(?P<who>[^,]+), (?P<table>[^,]+), (?:(?:s?he )?(?:rolled|rolls|got) (?:an? )?)?(?P<die>[0-9]+)",
        sentence.line,
    )
    table = exact(found["table"], [one.name for one in sentence.draft.state.tables]) if found else None
    if not (found and table and sentence.people_called(found["who"])):
        return sentence.line
    return f"roll {typed(table)} for {found['who']} @ {found['die']}"


def _with_the_last_row_read_out(sentence: Sentence) -> str:
    """After a roll on a table, "share that" gives the players its words."""
    found = patterns.fullmatch(
        r"(?i)(?:share|read|give) (?:that(?: [a-z]+)??|the result)(?: out)?(?:"
        r" (?:with|to) (?:everyone|them|the players|(?P<who>[^,]+)))?",
        sentence.line,
    )
    if not found or (found["who"] and not sentence.people_called(found["who"])):
        return sentence.line
    last = list(sentence.last_events)
    tables = [
        at for at, event in enumerate(last) if isinstance(event, Rolled) and event.due.kind == RollKind.TABLE
    ]
    words = [event.text for event in last[tables[0] :] if isinstance(event, Told)] if len(tables) == 1 else []
    verb = f"tell {found['who']}:" if found["who"] else "say"
    return f"{verb} {words[0]}" if len(words) == 1 else sentence.line


def _with_a_table_that_is_asked_about(sentence: Sentence) -> str:
    """ "What's on the tannoy?" and "another rumour" roll the only table that has that word in its name."""
    found = patterns.fullmatch(
        r"(?i)(?:what(?:['’]s| is| comes)(?: on| in| down| over| out of)? the|any|(?:give me |roll )?another) (?P<words>[a-z ]+)\??",
        sentence.line,
    )
    if not found or sentence.draft.state.due or sentence.names_between(0, len(sentence.words)):
        return sentence.line
    said = {singular(word) for word in found["words"].lower().split()} - LITTLE_WORDS
    meant = [
        table.name
        for table in sentence.draft.state.tables
        if said & {singular(word) for word in table.name.lower().split()}
    ]
    is_a_place = places.known_place(sentence.draft.state, found["words"])
    return f"roll {typed(meant[0])}" if len(meant) == 1 and not is_a_place else sentence.line


REWORDINGS = (
    _with_a_table_that_is_asked_about,
    _with_a_table_by_its_last_words,
    _with_a_table_named,
    _with_the_last_row_read_out,
)
