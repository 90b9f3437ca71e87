"""Pronouns that the grammar would pass over, and so lose whom a line is about."""

import re
from collections.abc import Sequence
from itertools import islice

from gmscreen.commands.speech import patterns
from gmscreen.commands.speech.paraphrases.wordings import foes_standing, the_foe_meant
from gmscreen.commands.speech.sentence import Sentence
from gmscreen.core.english import in_digits, in_every_form
from gmscreen.core.events import Event, Rolled, RollFellDue
from gmscreen.core.kinds_of_word import is_a_thing_to_carry
from gmscreen.core.names import typed
from gmscreen.core.refusal import Refused
from gmscreen.play import places
from gmscreen.play.game import Draft

_DONE_TO_SOMEONE = re.compile(
    r"(?i)(?P<who>[^,]+?) (?P<verb>[a-z]+)(?: at| (?:an?|the|his|her) [a-z ]+ on)?"
    r" (?P<pronoun>him|her|it)(?= *(?:$|[,?@0-9]|(?:with|using|for|up|point|down)\b))"
)
_A_LATER_CLAUSE = re.compile(
    r"(?i)(?P<head>[^,\"]+?(?:,? [0-9 ]+)?)(?P<joint>,(?: and)?| and) (?:he|she|it)(?P<fate>(?:['’]s)? .+)"
)
_OF_A_VICTIM = re.compile(
    r"(?i)(?:['’]s| is| gets) (?!out of|at |in |using|aiming|an? |[0-9])"
    r"| (?:dies|falls|goes down|collapses|flees|surrenders|screams|staggers|catches fire)\b| drops(?:$| dead)"
)
_OF_A_PC = re.compile(r"(?i) (?:gains|loses|drops|(?:makes|needs|must make) an? \w+ save)\b")
_OF_FOES = re.compile(r"(?i)(?:go for|attack|charge|give up|surrender|flee|run (?:off|away)|scatter|die)\b")
_LINES_TO_LOOK_BACK = 5
_STRIKING = in_every_form("attack hit")
_HELPING = in_every_form("help assist heal treat patch bandage stabilise stabilize revive use inject")


def _with_its_object_named(sentence: Sentence) -> str:
    """In "Ace shoots her", she is the only foe there, or else the one whom the last line was about."""
    found = _DONE_TO_SOMEONE.match(sentence.line)
    doers = sentence.names_called(found["who"]) if found else ()
    if not found or len(doers) != 1:
        return sentence.line
    draft, verb = sentence.draft, found["verb"].lower()
    doer = draft[doers[0]]
    is_a_thing = found["pronoun"].lower() == "it"
    if verb in _HELPING and not is_a_thing:
        friends = [name for name in _just_spoken_of(draft) if draft[name].side == "pc" and name != doer.name]
        meant = friends[0] if len(friends) == 1 else ""
    elif verb in sentence.attack_verbs and doer.side == "pc":
        foes = foes_standing(sentence)
        spoken_of = [name for name in _just_spoken_of(draft) if name in foes]
        meant = the_foe_meant(sentence, foes) or (spoken_of[0] if len(spoken_of) == 1 else "")
    else:
        return sentence.line
    if is_a_thing and not meant:
        return sentence.line
    if not meant:
        raise Refused(f"Who is '{found['pronoun']}'? Say the name.")
    return sentence.line[: found.start("pronoun")] + typed(meant) + sentence.line[found.end() :]


def _with_its_victim_named(sentence: Sentence) -> str:
    """In "Ace shoots the guard, he dies", it is not Ace."""
    found = _A_LATER_CLAUSE.fullmatch(sentence.line)
    head = sentence.of(found["head"]) if found else None
    verb = head.bare[head.after_its_subject : head.after_its_subject + 1] if head and head.subject else []
    if not (found and head and verb and verb[0] in sentence.attack_verbs | _STRIKING):
        return sentence.line
    victims = head.names_between(head.after_its_subject, len(head.words))
    if len(victims) != 1:
        return sentence.line
    is_a_pc = sentence.draft[victims[0]].side == "pc"
    if not (_OF_A_VICTIM.match(found["fate"]) or (is_a_pc and _OF_A_PC.match(found["fate"]))):
        return sentence.line
    return f"{found['head']}{found['joint']} {typed(victims[0])}{found['fate']}"


def _just_spoken_of(draft: Draft) -> list[str]:
    last: Sequence[Event] = draft.events or [event for events in islice(draft.past(), 1) for event in events]
    return [name for name in draft.state.names if name in _names_in(last)]


def _names_in(events: Sequence[Event]) -> list[str]:
    """Those whom they are about, and those whose attacks they answer."""
    rolls = [event.due for event in events if isinstance(event, Rolled | RollFellDue)]
    return [
        *(getattr(event, "who", "") for event in events),
        *(name for due in rolls for name in (due.who, *due.targets)),
    ]


def _with_both_named(sentence: Sentence) -> str:
    """In "Ace drags Bram behind the cart, both get cover", they are the two whom the line has named."""
    found = patterns.fullmatch(
        r"(?i)(?P<head>[^,\"]+?)(?P<joint>,(?: and)?| and) (?:they both|both of them|both) (?P<deed>[a-z]+(?: .+)?)",
        sentence.line,
    )
    head = sentence.of(found["head"]) if found else None
    names = head.names_between(0, len(head.words)) if head and head.subject else []
    if head and len(doers := head.names_between(0, 1)) == 2:
        names = doers
    is_of_things = (
        found is not None
        and is_a_thing_to_carry(found["deed"])
        and found["deed"].endswith("s")
        and " " not in found["deed"]
    )
    if found and is_of_things:
        return f"{found['head']}{found['joint']} 2 {found['deed']}"
    if not found or not names or sentence.of(found["deed"]).subject:
        return sentence.line
    if len(names) != 2:
        raise Refused("Who are 'both'? Say their names.")
    return f"{found['head']}{found['joint']} {' and '.join(map(typed, names))} {found['deed']}"


def _without_a_name_alone_for_the_same_again(sentence: Sentence) -> str:
    found = patterns.fullmatch(
        r"(?i)(?:and )?(?P<who>[^,]+?),? (?:too|as well)|same for (?P<other>[^,]+)", sentence.line
    )
    if found and sentence.people_called(found["who"] or found["other"]) and not sentence.draft.state.due:
        raise Refused("Say again what happens to them.")
    return sentence.line


def _with_the_only_clock_named(sentence: Sentence) -> str:
    found = patterns.fullmatch(
        r"(?i)(?P<verb>tick|advance|untick) the clock(?P<rest> (?:twice|once|by \w+|[0-9]+)|)", sentence.line
    )
    clocks = [clock.name for clock in sentence.draft.state.clocks if not clock.owner]
    return (
        f"{found['verb']} {typed(clocks[0])}{found['rest']}" if found and len(clocks) == 1 else sentence.line
    )


def _without_the_steps_to_them(sentence: Sentence) -> str:
    """In "Ace runs to Bram and treats him", the running needs no test, and he is Bram."""
    found = patterns.fullmatch(
        r"(?i)(?P<who>[^,]+?) (?:runs|rushes|hurries|crawls|gets|moves|dashes)(?: over| up| back)? to (?P<other>[^,]+?),? and"
        r" (?P<deed>[a-z]+s [^,]*?)\b(?:him|her)(?P<rest>(?:,| with| up| for| [0-9]).*|)",
        sentence.line,
    )
    mention = (
        sentence.people_called(found["other"]) if found and sentence.people_called(found["who"]) else None
    )
    return (
        f"{found['who']} {found['deed']}{mention.text}{found['rest']}" if found and mention else sentence.line
    )


def _with_the_witnesses_named(sentence: Sentence) -> str:
    """With the crew split, those who can see it are those who are there."""
    found = patterns.match(
        r"(?i)(?:everyone|everybody|anyone|those) (?:who|that) (?:can (?:see|hear)|sees?|saw|hears?) (?:it|him|her|them|this|that) ",
        sentence.line,
    )
    if not found:
        return sentence.line
    is_placed = places.has_crew(sentence.draft.state, places.scene(sentence.draft)) and places.in_use(
        sentence.draft.state
    )
    return f"{'everyone here' if is_placed else 'everyone'} {sentence.line[found.end() :]}"


def _with_the_other_few_named(sentence: Sentence) -> str:
    """Of three dogs, "the other two" are those whom the latest line about any of them was not about."""
    found = patterns.match(
        r"(?i)the other (?P<count>two|three|four)(?: (?P<kind>[a-z-]+s))? (?=[a-z])", sentence.line
    )
    if not found:
        return sentence.line
    foes = foes_standing(sentence)
    of_their_kind = sentence.names_called(found["kind"] or "")
    if found["kind"] and not of_their_kind:
        return sentence.line
    others = [name for name in foes if name in (of_their_kind or foes)]
    count = int(in_digits(found["count"]))
    for events in islice(sentence.draft.past(), _LINES_TO_LOOK_BACK) if len(others) > count else ():
        if spoken_of := set(others) & set(_names_in(events)):
            others = [name for name in others if name not in spoken_of]
            break
    is_of_the_foes = len(others) == count and (found["kind"] or _OF_FOES.match(sentence.line, found.end()))
    return (
        f"{','.join(map(typed, others))} {sentence.line[found.end() :]}" if is_of_the_foes else sentence.line
    )


def _with_the_roller_who_spends_named(sentence: Sentence) -> str:
    """While a roll is due, the one who "spends" something for it is the one who owes it."""
    due = sentence.draft.state.due
    if due and sentence.bare[:1] in (["he"], ["she"]) and sentence.bare[1:2] in (["spends"], ["burns"]):
        return f"{typed(due[0].who)} {sentence.line[sentence.words[1].start :]}"
    return sentence.line


def _with_all_of_them_named(sentence: Sentence) -> str:
    """In "the guards collapse, all dead", it is all of the guards, and not everyone at the table."""
    found = patterns.fullmatch(
        r"(?i)(?P<head>[^,\"]+)(?P<joint>,(?: and)?| and) (?:they['’]re |they are |they )?all(?: of them)? (?:are )?(?P<rest>[a-z]+)",
        sentence.line,
    )
    head = sentence.of(found["head"]) if found else None
    names = head.names_between(0, len(head.words)) if head else []
    if not found or not names:
        return sentence.line
    named_last = head.names_between(head.after_its_subject, len(head.words)) if head else []
    them = ",".join(map(typed, named_last if named_last[1:] else names))
    return f"{found['head']}{found['joint']} {them} {found['rest']}"


REWORDINGS = (
    _with_all_of_them_named,
    _with_the_roller_who_spends_named,
    _with_the_other_few_named,
    _without_the_steps_to_them,
    _with_the_witnesses_named,
    _with_its_victim_named,
    _with_the_only_clock_named,
    _with_its_object_named,
    _with_both_named,
    _without_a_name_alone_for_the_same_again,
)
