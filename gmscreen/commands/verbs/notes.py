"""Verbs for the GM's own records: notes, threads and bookmarks."""

import re
from collections.abc import Sequence

from gmscreen.commands.arguments import Cursor, RestOfLine
from gmscreen.commands.speech.holes import SHARED_HOLES, Heard
from gmscreen.commands.speech.sayings import Hole, Sayings
from gmscreen.commands.verb import Verbs
from gmscreen.core.english import LITTLE_WORDS, singular
from gmscreen.core.events import Bookmarked, Noted, ThreadClosed, ThreadOpened
from gmscreen.core.names import pick, typed
from gmscreen.core.refusal import Refused
from gmscreen.play.game import Draft

VERBS = Verbs("Session")

_LETTERS_THAT_TELL = 4

_DONE_IN_SECRET = ("roll", "check", "test", "save", "attack", "clock", "hazard", "foe")


def _a_secret(cursor: Cursor) -> Heard:
    """All that follows a first word, unless it names a roll or the like that is to be made in secret."""
    is_a_thing_done = any(word.bare.rstrip("s,") in _DONE_IN_SECRET for word in cursor.words)
    if cursor.line[: cursor.words[0].start].strip().isalpha() and not is_a_thing_done:
        yield from SHARED_HOLES["REST"].read(cursor)


def _a_reminder_with_no_time(cursor: Cursor) -> Heard:
    """One "in 2 hours" is a countdown, and "remind me who" is a question."""
    if not re.match(r"(?i)remind me,? (?:in|of|what|who|where|when|why|how|which) ", cursor.line):
        yield from SHARED_HOLES["REST"].read(cursor)


@VERBS.add(
    "note",
    RestOfLine("TEXT", hashes=True),
    help="A note in the log, for you alone",
    example="note The hatch code is 4471",
    quotes_anything=True,
    sayings=Sayings(
        shapes=(
            "(note|notes|remember|remember that|reminder|memo|log|gm note|write down|jot down) REST",
            "remind me [later] [that] UNTIMED",
            "secret SECRET",
            "(add|make|take) note REST",
            "(write down|jot down) that REST",
            "(secret note|private note|gm only|gm note|note to self|secret|clue|idea|lore|gm|fact|rumor|rumour) : REST",
            "(secret note|private note|note to self) REST",
        ),
        holes={
            "SECRET": Hole(_a_secret, fills="TEXT", is_free=True, is_any_text=True),
            "UNTIMED": Hole(_a_reminder_with_no_time, fills="TEXT", is_free=True, is_any_text=True),
        },
        by_name=False,
        examples=("remember that the hatch code is 4471",),
    ),
)
def note(draft: Draft, text: str) -> None:
    draft.emit(Noted(text=text))


def _threads_with(draft: Draft, text: str) -> list[str]:
    """The open threads that hold the text, or else each of its words."""
    words = [word for word in text.casefold().split() if word not in LITTLE_WORDS and word != "thread"]
    threads = draft.state.threads
    if not words and "thread" in text.casefold().split():
        return list(threads)
    holding = [thread for thread in threads if text.casefold() in thread.casefold()] or [
        thread for thread in threads if words and all(word in thread.casefold() for word in words)
    ]
    return holding or (_threads_about(threads, words) if "thread" in text.casefold().split() else [])


def _threads_about(threads: Sequence[str], words: list[str]) -> list[str]:
    """A thread may be told of in other words than its own. Those are meant that have most of them, in any form."""
    starts = [
        word[:_LETTERS_THAT_TELL] for word in words if len(word) >= _LETTERS_THAT_TELL and word != "about"
    ]
    shared = {thread: sum(f" {start}" in f" {thread.casefold()}" for start in starts) for thread in threads}
    most = max(shared.values(), default=0)
    return [thread for thread in threads if shared[thread] == most > 0 and most * 2 >= len(starts)]


def thread_said_to_be_over(draft: Draft, text: str) -> str:
    """What `close` is to be given for "the line is resolved: it was Voss", or "" if the words say no such thing."""
    text = re.sub(r"(?i)^(resolved|solved|closed|answered|done):? (.+)", r"\2 is \1", text)
    text = re.sub(r"(?i)^(?=(?:is|has been) )", "thread ", text)
    found = re.fullmatch(
        r"(?i)(.+?) (?:is|has been) (?:resolved|solved|closed|answered|done|settled|over)(: .+)?\.?", text
    )
    if not found or not draft.state.threads:
        return ""
    # In other words than its own, it is the only one, or else close asks which.
    meant = found[1] if _threads_with(draft, found[1]) else "thread"
    is_said_of_a_thread = meant != "thread" or found[1].lower().startswith(("about ", "on ", "thread"))
    return f"{meant}{found[2] or ''}" if is_said_of_a_thread else ""


@VERBS.add(
    "thread",
    RestOfLine("TEXT", hashes=True),
    help="A loose end for next time",
    example="thread Who cut the coolant line?",
    quotes_anything=True,
    sayings=Sayings(
        shapes=("(thread|loose end|hook|todo) REST",),
        idle="add new open",
        by_name=False,
        examples=("loose end: who cut the line",),
    ),
)
def thread(draft: Draft, text: str) -> None:
    if resolved := thread_said_to_be_over(draft, text):
        close(draft, resolved)
    elif draft.state.threads and re.search(r"(?i) (?:is|has been) (?:resolved|solved|answered)$", text):
        raise Refused("Which thread is that? Type close and a word of it.")
    elif text not in draft.state.threads:
        draft.emit(ThreadOpened(text=text))


@VERBS.add(
    "close",
    RestOfLine("THREAD", source="thread"),
    help="Close a thread, named by any word of it. What follows a colon is kept as a note",
    example="close coolant",
    sayings=Sayings(
        shapes=("close|resolve thread REST", "resolve REST"), by_name=False, examples=("resolve coolant",)
    ),
)
def close(draft: Draft, text: str) -> None:
    if re.fullmatch(r"(?i)(?:both|all|every)(?: the)?(?: threads?)?", text) and draft.state.threads:
        for thread in draft.state.threads:
            draft.emit(ThreadClosed(text=thread))
        return
    text, _, ending = text.partition(": ") if text not in draft.state.threads else (text, "", "")
    matching = _threads_with(draft, text)
    if len(matching) == 1:
        meant = matching[0]
    else:
        meant = pick(text, matching or draft.state.threads, "thread")
    draft.emit(ThreadClosed(text=meant))
    if ending:
        draft.emit(Noted(text=f"{meant} {ending}" if meant.endswith(("?", ".")) else f"{meant}: {ending}"))


@VERBS.add(
    "mark",
    RestOfLine("NAME"),
    help="A bookmark on the replay's timeline",
    example="mark The reveal",
    quotes_anything=True,
    sayings=Sayings(
        shapes=("bookmark|scene|chapter REST",),
        idle="add new",
        by_name=False,
        examples=("bookmark The reveal",),
    ),
)
def mark(draft: Draft, name: str) -> None:
    found = re.fullmatch(r"(?i)(.*\bthread\b.*?) (?:as )?(?:resolved|solved|closed|answered|done)", name)
    if found and draft.state.threads:
        close(draft, found[1])
        return
    if counted := re.fullmatch(r"(?i)(?:off )?(?:another|one more|an?|one) (.+)", name):
        _refuse_what_a_clock_counts(draft, counted[1])
    draft.emit(Bookmarked(name=name))


def _refuse_what_a_clock_counts(draft: Draft, thing: str) -> None:
    for clock in draft.state.clocks:
        if singular(thing.lower()) == singular(clock.name.lower()):
            raise Refused(
                f"To advance the clock, type tick {typed(clock.name)}. For a bookmark, use other words."
            )
