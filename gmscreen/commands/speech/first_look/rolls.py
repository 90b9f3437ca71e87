"""Lines about rolls that are due, and the hazards behind them."""

import re

from gmscreen.commands.speech import patterns
from gmscreen.commands.speech.difficulty import NUMBER_NEEDED
from gmscreen.commands.speech.sentence import Sentence
from gmscreen.core.due_roll import DueRoll, RollKind
from gmscreen.core.english import PRONOUNS, in_digits
from gmscreen.core.names import matches, typed
from gmscreen.core.refusal import Refused
from gmscreen.play import nearby
from gmscreen.play.answering import is_the_players
from gmscreen.play.numbering import series_of

_THE_APP = r"(?:(?:let )?(?:the )?app|I|I['’]ll)"
_A_ROLL = r"(?P<roll>[a-z]+ (?:save|check|test))"
_THE_APP_ROLLS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"{_THE_APP} rolls? (?P<who>[^,]+)['’]s (?P<roll>[a-z ]+?)(?: for (?:him|her|them))?",
        rf"(?:{_THE_APP} )?rolls? an? {_A_ROLL} for (?P<who>[^, ]+)",
        rf"(?P<who>\S+) (?P<roll>[^?@]+), {_THE_APP} rolls?(?: it)?(?: for (?:him|her|them))?",
        r"(?P<who>\S+) (?P<roll>[^?@]+), roll(?: it)? for (?:him|her|them)",
    )
]


def _with_each_due_roll_of_a_kind(sentence: Sentence) -> str:
    """ "Roll the wounds" is all of them, and no others."""
    found = patterns.fullmatch(r"(?i)roll (?:the|their|both|all the) (?P<kind>[a-z]+)s", sentence.line)
    is_due = found and any(due.kind == found["kind"].lower() for due in sentence.draft.state.due)
    return f"answer {found['kind']} @ all" if found and is_due else sentence.line


def _without_a_roll_that_is_not_due(sentence: Sentence) -> str:
    """With none due, "roll the wound" would wound whoever is selected."""
    found = patterns.fullmatch(r"(?i)roll the (?!rest)(?P<name>[a-z]+)", sentence.line)
    name = found["name"].lower() if found else ""
    if name in sentence.draft.game.procedures and not any(
        due.procedure == name for due in sentence.draft.state.due
    ):
        raise Refused(f"No {name} roll is due. To call for one, say whose it is.")
    return sentence.line


def _with_each_attack_met(sentence: Sentence) -> str:
    """One who "parries both" owes two tests, and each is a parry."""
    found = patterns.fullmatch(
        r"(?i)(?P<who>[^,]+?) (?P<verb>parries|dodges|blocks) (?:both|them both|them all|all)(?: of them| attacks| shots| blows)?"
        r"[:,]?(?P<dice>(?: [0-9]+,?| and| then)*)",
        sentence.line,
    )
    due = [one for one in sentence.draft.state.due if one.targets and one.kind == RollKind.CHECK]
    if not (found and due):
        return sentence.line
    is_a_pronoun = found["who"].lower() in PRONOUNS
    names = [due[0].who] if is_a_pronoun else sentence.names_between(0, 1)
    attackers = [one.targets[0] for one in due if [one.who] == names]
    throws = [part for part in re.split(",| and| then", found["dice"]) if part.strip()]
    if not throws:
        throws = [" ?" for _ in attackers]
    if not attackers[1:]:
        return sentence.line
    if len(throws) != len(attackers):
        raise Refused(f"That is {len(attackers)} tests. Put a comma between their dice.")
    return "; ".join(
        f"{typed(names[0])} {found['verb']} {typed(attacker)}{dice}"
        for attacker, dice in zip(attackers, throws, strict=True)
    )


def _with_a_due_roll_answered(sentence: Sentence) -> str:
    """While a Wound roll is due, "wound is a 5" is its die, and sets nothing that has that word in its name."""
    found = patterns.fullmatch(
        r"(?i)(?:the )?(?P<kind>[a-z]+)(?: roll)? (?:is|was) (?:an? )?(?P<die>[0-9]+)", sentence.line
    )
    found = found or patterns.fullmatch(
        r"(?i)\S+ (?:got|gets|rolled|rolls) (?:an? )?(?P<die>[0-9]+) (?:for|on) (?:the |his |her )?(?P<kind>[a-z]+)",
        sentence.line,
    )
    kinds = [due.kind for due in sentence.draft.state.due if due.kind != RollKind.DAMAGE]
    return (
        f"answer {sentence.subject} {found['kind']} @ {found['die']}"
        if found and found["kind"].lower() in kinds
        else sentence.line
    )


def _without_a_needless_trigger(sentence: Sentence) -> str:
    """To trigger a hazard is to start it, so for one that is running the GM must mean something else."""
    found = patterns.fullmatch(r"(?i)(?:trigger|set off) (?:the )?(.+)", sentence.line)
    running = [hazard.name for hazard in sentence.draft.state.hazards if not hazard.dormant]
    if found and (names := matches(found[1], running)):
        raise Refused(
            f"{names[0]} is running already, and strikes as time passes. Type round, or call for the roll."
        )
    return sentence.line


def _without_a_second_try_at_nothing(sentence: Sentence) -> str:
    """With only a stat named, it would be a bare test, and not the first aid or the attack that was tried before."""
    if patterns.search(r"(?i) tries (?:it )?again (?:on|at) \S+ (?:using|with) ", sentence.line):
        raise Refused("Say again what is tried, as in first aid or an attack.")
    return sentence.line


def _with_a_reroll_as_a_correction(sentence: Sentence) -> str:
    found = patterns.fullmatch(
        r"(?i)(?:(?P<who>[^,]+?) re-?rolls|re-?roll)(?: it| that| the \w+)?[,:]?"
        r"(?: and)?(?: gets| got)?(?: an?)?(?P<dice>(?: [0-9]+,?)*)",
        sentence.line,
    )
    who = (found["who"] or "") if found else ""
    if not found or (who and who.lower() not in PRONOUNS and not sentence.people_called(who)):
        return sentence.line
    if not found["dice"]:
        raise Refused("Say what the new dice show, like reroll 34. For the app's dice, undo and roll again.")
    return f"meant {who} rolled{found['dice']}"


def _without_a_no_that_waives_nothing(sentence: Sentence) -> str:
    """With no roll due, the "no" of "no, Ilse stays" only leads in."""
    if (number := patterns.fullmatch(r"(?i)no, ([0-9]+)", sentence.line)) and not sentence.draft.state.due:
        return f"meant {number[1]}"
    found = patterns.fullmatch(r"(?i)no, (?P<rest>.+ (?:stays?|waits?|remains?)\b\D*)", sentence.line)
    if found and not sentence.draft.state.due:
        raise Refused(f"To take the last line back, type undo first. Then say {found['rest']}.")
    return sentence.line


def _with_only_those_near_named(sentence: Sentence) -> str:
    found = patterns.fullmatch(
        r"(?i)only (?P<who>.+) (?:is|was|are|were) (?:close|near)(?: enough| it|by)?", sentence.line
    )
    return found["who"] if found and nearby.is_asked(sentence.draft) else sentence.line


def _with_one_number_for_each(sentence: Sentence) -> str:
    """ "2 each" answers every roll that was called for with the first."""
    line = sentence.draft.state.due
    if not line:
        return sentence.line
    first = line[0]
    is_from_a_hazard = (
        first.kind == RollKind.DAMAGE and first.cause and sentence.draft[first.who].side == "pc"
    )
    verbs = "rolled|take" if is_from_a_hazard else "rolled"
    found = patterns.fullmatch(
        rf"(?i)([0-9]+) each|(?:everyone|they all|they each|they both) (?:{verbs}) (?:an? )?([0-9]+)",
        sentence.line,
    )
    if not found:
        return sentence.line
    alike = [due for due in line if (due.group, due.kind) == (first.group, first.kind)]
    return "; ".join(f"answer {typed(due.who)} @ {found[1] or found[2]}" for due in alike)


def _with_the_app_rolling(sentence: Sentence) -> str:
    """To roll for someone is to take the roll from their phone."""
    for wording in _THE_APP_ROLLS:
        found = wording.fullmatch(sentence.line)
        if found and len(sentence.names_called(found["who"])) == 1:
            return f"{found['who']} {found['roll']} @"
    return sentence.line


def _with_the_one_who_owes_it_named(sentence: Sentence) -> str:
    """The "deckhand" that rolls is the one that owes a roll, and the "harpoon" that does 14 is the one whose damage is due."""
    found = patterns.fullmatch(
        r"(?i)(?:the )?(?P<what>[a-z -]+) (?P<verb>rolls|does) (?P<dice>[0-9][0-9 ]*)", sentence.line
    )
    if not found or sentence.names_called(found["what"]):
        return sentence.line
    ending = f" {found['what'].lower()}"
    owed = [
        due
        for due in sentence.draft.state.due
        if f" {series_of(due.who).lower()}".endswith(ending)
        or (due.kind in (RollKind.DAMAGE, RollKind.HAZARD) and ending in _what_causes(due))
    ]
    if len({due.who for due in owed}) != 1:
        return sentence.line
    is_a_total = found["verb"].lower() == "does" and owed[0].kind == RollKind.DAMAGE
    answer = f"damage @ ={found['dice']}" if is_a_total else f"@ {found['dice']}"
    return f"answer {typed(owed[0].who)} {answer}"


def _what_causes(due: DueRoll) -> str:
    return f" {due.weapon} {due.cause}".lower().replace("alight", "fire flames burning")


def _with_a_choice_made(sentence: Sentence) -> str:
    found = patterns.fullmatch(
        r"(?i)(?P<who>[^,]+) (?:picks|chooses|goes with) (?P<choice>[a-z -]+)", sentence.line
    )
    choosing = [due.who for due in sentence.draft.state.due if due.kind == RollKind.CHOICE]
    names = sentence.names_called(found["who"]) if found and choosing else ()
    return (
        f"answer {typed(names[0])} @ {found['choice']}"
        if found and names and names[0] in choosing
        else sentence.line
    )


def _with_its_means_joined_on(sentence: Sentence) -> str:
    """ ", using dex" is no second roll."""
    return (
        sentence.line
        if '"' in sentence.line
        else patterns.sub(r"(?i), (?=using (?:his |her )?[a-z]+(?:$|,? [0-9?]))", " ", sentence.line)
    )


def _without_a_no_that_is_about_something_else(sentence: Sentence) -> str:
    """ "No, Vance is still in the galley" waives no roll."""
    found = patterns.fullmatch(
        r"(?i)no, (?P<rest>\S+ (?:is|are) (?:still |actually )?(?:in|at|on) .+)", sentence.line
    )
    return found["rest"] if found else sentence.line


def _with_a_grant_that_waits(sentence: Sentence) -> str:
    """To grant advantage is not to roll for them."""
    found = patterns.fullmatch(
        r"(?i)(?:give (?:him|her|them) )?free advantage(?: on (?:that|it|this))?", sentence.line
    )
    return "answer free adv ?" if found and sentence.draft.state.due else sentence.line


def _with_what_is_left_on_a_clock(sentence: Sentence) -> str:
    """A clock with 2 segments left is no smaller for it."""
    found = patterns.fullmatch(
        r"(?i)(?:the )?(?P<clock>[a-z' -]+?)(?: clock)? has (?P<left>\w+)(?: segments?| ticks?| steps?)? (?:left|to go|remaining)",
        sentence.line,
    )
    clocks = {clock.name: clock for clock in sentence.draft.state.clocks}
    names = matches(found["clock"], clocks) if found and in_digits(found["left"]).isdecimal() else []
    if not found or len(names) != 1:
        return sentence.line
    return f"set {typed(names[0])} filled={max(0, clocks[names[0]].size - int(in_digits(found['left'])))}"


def _with_a_new_number_to_reach(sentence: Sentence) -> str:
    found = patterns.fullmatch(
        rf"(?i)(?:(?:make |set )?(?:the )?{NUMBER_NEEDED}(?: to)?(?: an?)? (?P<plain>[0-9]+)\+?"
        r"|(?:make (?:it|that) |it['’]s |it is )?(?:an? )?(?P<marked>[0-9]+)\+)",
        sentence.line,
    )
    is_due = any(due.kind == RollKind.CHECK for due in sentence.draft.state.due[:1])
    if not (found and is_due) or sentence.draft.events:
        return sentence.line
    return f"answer {found['plain'] or found['marked']}+ ?"


def _with_the_one_who_picks_named(sentence: Sentence) -> str:
    """While a choice is due, the "she" who puts or picks something is the one who owes it."""
    found = patterns.match(r"(?i)(?:he|she) (?=(?:puts|picks|chooses) )", sentence.line)
    choosing = [due.who for due in sentence.draft.state.due if is_the_players(sentence.draft, due)]
    return f"{typed(choosing[0])} {sentence.line[found.end() :]}" if found and choosing else sentence.line


def _with_a_no_that_overrules(sentence: Sentence) -> str:
    found = patterns.fullmatch(
        r"(?i)(?:no|actually),? (?:it|that|he|she) (?:(?P<works>hits|succeeds|passes|works)|misses|fails)",
        sentence.line,
    )
    if not found or any(due.kind == RollKind.CHECK for due in sentence.draft.state.due):
        return sentence.line
    return "overrule success" if found["works"] else "overrule failure"


REWORDINGS = (
    _with_what_is_left_on_a_clock,
    _with_a_new_number_to_reach,
    _with_the_one_who_picks_named,
    _with_a_no_that_overrules,
    _with_a_grant_that_waits,
    _with_its_means_joined_on,
    _without_a_no_that_is_about_something_else,
    _with_a_choice_made,
    _with_the_one_who_owes_it_named,
    _with_the_app_rolling,
    _with_one_number_for_each,
    _with_only_those_near_named,
    _with_a_reroll_as_a_correction,
    _without_a_no_that_waives_nothing,
    _without_a_second_try_at_nothing,
    _with_each_due_roll_of_a_kind,
    _without_a_roll_that_is_not_due,
    _with_each_attack_met,
    _with_a_due_roll_answered,
    _without_a_needless_trigger,
)
