"""A last look at a spoken line that came to one command: a clause that was taken for story may be another."""

import re

from gmscreen.commands.arguments import People
from gmscreen.commands.choosing import deed_in
from gmscreen.commands.command import Command
from gmscreen.commands.line_reader import LineReader
from gmscreen.core.names import typed
from gmscreen.core.refusal import Refused
from gmscreen.core.state import Clock
from gmscreen.play.game import Draft

# The first has two words at least, and the second starts with no number, which would be dice.
_BETWEEN_CLAUSES = re.compile(r'(?i)(?<= )\S+?(?P<joint>,(?: and| then)? | and )(?=["a-z])')
# At a line's end, these say when or how much, and so are never mere story.
_AN_ENDING_THAT_MATTERS = re.compile(
    r"(?i),? (?P<ending>in (?:an?|[0-9]+|two|three|five|ten) (?:round|minute|hour|day|week)s?|after the fight"
    r"|at the end of (?:the|this) round|next round|on (?:his|her|its|their) next"
    r" turn|ignoring (?:armou?r|cover)|(?:[0-9]|three|four) times"
    r"|with a (?:bonus|penalty)|by half)$"
)
_A_COUNT_THAT_IS_NO_DAMAGE = re.compile(
    r"(?i) takes? (\w+ (?:shots|swings|steps|turns|next round|next turn)\b|(?:five|ten)$|one (?:in|to) the \w+$)"
)
_A_ROLL_WITH_A_PRICE = re.compile(r"(?i)\b(?:makes?|pass(?:es)?|rolls?) an? (\w+ (?:save|check|test)),? or ")
_A_PRICE_AT_THE_END = re.compile(r"(?i)\b(?:save|check|test)\b[^,]*,? or ((?:he|she|they) [a-z]+ [a-z ]+)$")
_A_SKILL_WITH_A_MEANS = re.compile(
    r"(?i) (?:rolls|tests) (?!it |again )(?P<skill>[a-z]+) using (?:his |her )?(?P<means>[a-z]+)"
)
_A_DEED_WITH_A_MEANS = re.compile(
    r"(?i)(?P<deed>\S+ \S+ [^,]+) using (?:his |her )?(?P<means>[a-z]+),?(?P<dice>(?: [0-9])*)"
)
_ON_A_FAILURE = re.compile(
    r"(?i)\b(?:on (?:a )?fail(?:ure)?|otherwise|(?:for each|per) fail(?:ure)?|if (?:he|she|they) fails?)\b"
)
_TIME_SPENT = re.compile(
    r"(?i)\bspends? (?:the|an?|\w+) (?:hour|day|night|week|fortnight|month|morning|afternoon|evening)s?\b"
)
_GOING_FOR_CARE = re.compile(
    r"(?i) to (?:get|have|be)\b[a-z' ]* (treated|healed|repaired|cured|fixed|mended)$"
)
_A_SKILL_THAT_RISES = re.compile(
    r"(?i)['’]s [a-z ]+ (?:goes|gone) (?:up|down)|['’]s [a-z ]+ (?:rises|improves|increases|drops)\b"
    r"|(?:['’]s [a-z]+ is| has [a-z]+) [0-4]$| gets \+[0-9] (?:to|in) [a-z]+$"
)
_A_HOLD_WITH_A_ROLL = re.compile(
    r"(?i) (?:grabs|grapples|pins|chokes|trips|stuns|blinds) \D+[a-z],? ([0-9]{2})$"
)
_A_PRONOUN_FIRST = re.compile(r"(?i)^(?:he|she|it|they)\b")
_DONE_TO_ONESELF = ("tag", "remove", "kill", "cover", "go", "drop")
_MOST_CLAUSES = 3


def with_every_clause(language: LineReader, draft: Draft, line: str, command: Command) -> Command:
    """The command, or else the two that the line's halves are, if it lost one of them or took it for text."""
    joints = list(_BETWEEN_CLAUSES.finditer(line))
    if command.then or not command.is_plain_play or len(joints) >= _MOST_CLAUSES:
        return command
    if joints and language.sentence(draft, line).quotes_more_than_names:
        return command
    for joint in joints:
        head = line[: joint.start("joint")]
        tail = line[joint.end() :]
        said_first = language.sentence(draft, head)
        subject = said_first.subject
        names_another = len(said_first.names_between(0, len(head.split()))) > 1
        named_tail = tail if names_another else _with_its_pronoun_named(tail, subject)
        second = deed_in(language, draft, named_tail) if " " in tail else None
        if second is None and subject and command.verb.name == "attack":
            second = _their_own_deed(language, draft, subject, tail)
        first = deed_in(language, draft, head) if second else None
        if not first or not second or first.then or _says_it_twice(first, second, tail):
            continue
        second_subject = language.sentence(draft, named_tail).subject
        # In "Vance tries the door, Vance strength", the first only says what the roll is for.
        if first.verb.takes_bare_dice and second.verb.takes_bare_dice and subject == second_subject:
            continue
        stands_alone = second_subject and second.verb.name != "answer"
        if stands_alone or command.line.strip() in (first.line, second.line):
            is_of_a_part = re.match(r"(?i)(?:his|her) ", tail)
            return first._replace(then=named_tail if is_of_a_part else tail, said=head, subject=subject)
    return command


def with_one_roll_for_one_deed(language: LineReader, draft: Draft, command: Command) -> Command:
    """In "Vance hacks the door, intellect with hacking 18", the deed only says what the roll is for."""
    who = command.values[0] if command.verb.name == "check" and command.line.endswith("?") else None
    if not (isinstance(who, People) and command.then) or language.sentence(draft, command.then).subject:
        return command
    roll = deed_in(language, draft, f"{','.join(map(typed, who.names))} {command.then}")
    return roll if roll and roll.verb is command.verb and roll.values[:2] == command.values[:2] else command


def with_a_pc_only_hiding(language: LineReader, draft: Draft, line: str, command: Command) -> Command:
    """One who "stays hidden" hides from the foes. Hidden from the players, they would lose their own seat."""
    who = command.values[0] if command.values else None
    hides_them = command.verb.name == "hide" or re.fullmatch(r"set .* hidden", command.line)
    if not (hides_them and isinstance(who, People)) or re.search(
        r"(?i)\bplayers?\b|^(?:hide|conceal) ", line
    ):
        return command
    if any(draft[name].side != "pc" for name in who.names):
        return command
    hiding = language.verb_first(
        draft, language.verbs["tag"], f"tag {','.join(map(typed, who.names))} Hiding"
    )
    return hiding._replace(then=command.then)


def refuse_an_ending_that_was_lost(language: LineReader, draft: Draft, line: str, command: Command) -> None:
    is_only_another_command = not (
        command.then or command.on_failure or command.verb.name in ("check", "hazard")
    )
    if is_only_another_command and command.is_plain_play and (roll := _A_ROLL_WITH_A_PRICE.search(line)):
        raise Refused(f"The {roll[1]} would be left out there. Give it a line of its own.")
    is_a_bare_check = command.verb.name == "check" and not (command.then or command.on_failure)
    if is_a_bare_check and (price := _A_PRICE_AT_THE_END.search(line)):
        raise Refused(f"'{price[1]}' was not understood as what a failure brings. Say it after the roll.")
    if command.verb.name == "check" and _A_SKILL_THAT_RISES.search(line):
        raise Refused("Say the skill's new rank, or its modifier as a number.")
    if command.verb.name == "go" and not command.then and (care := _GOING_FOR_CARE.search(line)):
        raise Refused(f"Nothing would be {care[1]} by that. Say where they go, and then what is done there.")
    if command.verb.name == "set" and re.search(r"(?i) immune to .* for \w+ (?:round|minute|hour)", line):
        raise Refused("An immunity has no length. Leave that out, and clear it with set when it ends.")
    if command.verb.name == "tag" and not command.then and (roll := _A_HOLD_WITH_A_ROLL.search(line)):
        raise Refused(f"Is {roll[1]} a roll, or how many rounds? Say attacks, or for so many rounds.")
    if command.verb.name == "set" and re.search(r"(?i) is still down$", line):
        raise Refused("Prone, or out of the fight? Say which.")
    if command.verb.name == "hit" and (found := _A_COUNT_THAT_IS_NO_DAMAGE.search(line)):
        raise Refused(f"'{found[1]}' is no damage to take now. Say it in other words.")
    found = _AN_ENDING_THAT_MATTERS.search(line)
    if not found or command.then or not command.is_plain_play:
        return
    without_it = deed_in(language, draft, line[: found.start()])
    # An arrival's last words may be read as the way in which they come.
    as_read = command.line.replace(" open", "").split()
    if (
        without_it
        and without_it.line.replace(" open", "").split() == as_read
        and command.verb.name != "round"
    ):
        raise Refused(
            f"'{found['ending']}' would change nothing there. Leave it out, or for what comes later, start a clock."
        )


def refuse_a_failure_that_was_lost(line: str, command: Command) -> None:
    """What "on a failure" leads to would happen whatever the dice say."""
    is_a_bare_check = command.verb.name == "check" and not (command.on_failure or command.on_success)
    if is_a_bare_check and _ON_A_FAILURE.search(line):
        raise Refused(
            "A failure's price can only fall on the one who fails. Say anything else after the roll."
        )


def refuse_a_removal_that_is_not_meant(draft: Draft, line: str, command: Command) -> None:
    """To be dismissed, or taken out of the order, is not to leave the game."""
    removed = command.values[0] if command.verb.name == "remove" else None
    if (
        isinstance(removed, Clock)
        and removed.filled
        and not removed.full
        and re.match("(?i)clear (?!all |both )", line)
    ):
        raise Refused("Empty it, or take it away? Say reset or remove.")
    friends = (
        [name for name in removed.names if draft[name].side in ("pc", "ally")]
        if isinstance(removed, People)
        else []
    )
    is_of_the_order = re.search(
        r"(?i)^(?:remove|take|drop) .* (?:from|out of) (?:the )?(?:initiative|fight|combat|(?:turn )?order)$",
        line,
    )
    is_anothers_deed = re.search(r"(?i)\S (?:dismiss(?:es)?|removes?) ", line) and any(
        draft[name].side == "pc" for name in friends
    )
    if friends and (is_of_the_order or is_anothers_deed):
        raise Refused(
            f"That would take {friends[0]} off the table. Say where they go, or type remove and the name alone."
        )


def refuse_attacks_by_each_on_all(command: Command) -> None:
    """Four foes who set upon five PCs do not each strike all five."""
    groups = [value for value in command.values if isinstance(value, People) and len(value.names) > 1]
    is_a_blast = re.search(r"(?i)grenade|bomb|charge", command.line)
    if command.verb.name == "attack" and len(groups) > 1 and not is_a_blast:
        raise Refused("Who goes for whom? Give each target a line, or a clause, of its own.")


def with_its_deeds_skill(language: LineReader, draft: Draft, line: str, command: Command) -> Command:
    """In "Ace intimidates Marl using strength", Strength only takes the place of the skill's usual characteristic."""
    found = _A_DEED_WITH_A_MEANS.fullmatch(line)
    is_a_bare_test = (
        found and command.verb.name == "check" and found["means"].lower().startswith(str(command.values[1]))
    )
    alone = deed_in(language, draft, f"{found['deed']} ?") if found and is_a_bare_test else None
    if not (found and alone) or alone.verb is not command.verb or alone.values[1] == command.values[1]:
        return command
    subject = language.sentence(draft, line).subject
    return (
        deed_in(language, draft, f"{subject} {alone.values[1]} using {found['means']}{found['dice']}")
        or command
    )


def refuse_a_skill_that_was_lost(line: str, command: Command) -> None:
    """One that nobody has would be left out, for a bare test of what is used."""
    found = _A_SKILL_WITH_A_MEANS.search(line)
    if (
        found
        and command.verb.name == "check"
        and str(command.values[1]).lower().startswith(found["means"][:3].lower())
    ):
        raise Refused(f"No skill is called '{found['skill']}'. If it is one, say {found['skill']} untrained.")


def _their_own_deed(language: LineReader, draft: Draft, subject: str, clause: str) -> Command | None:
    """The "flees" of "the guard shoots Vance and flees". In "and kills him", that is what the roll is for."""
    deed = deed_in(language, draft, f"{subject} {clause}") if clause.split()[0].endswith("s") else None
    who = deed.values[0] if deed and deed.values else None
    is_theirs = isinstance(who, People) and ",".join(map(typed, who.names)) == subject
    return deed if deed and is_theirs and deed.verb.name in _DONE_TO_ONESELF else None


def _with_its_pronoun_named(clause: str, subject: str) -> str:
    clause = re.sub(
        r"(?i)^(?:his|her) (?=\w+ (?:is|are) )",
        lambda found: f"{subject}'s " if subject else found[0],
        clause,
    )
    return _A_PRONOUN_FIRST.sub(lambda found: subject or found[0], clause)


def _says_it_twice(first: Command, second: Command, second_clause: str) -> bool:
    """As "the husk grabs Voss, he's grappled" does."""
    are_conditions = first.verb.name == second.verb.name == "tag"
    return first.line == second.line or (are_conditions and _A_PRONOUN_FIRST.match(second_clause) is not None)


def with_lost_time_named_as_story(line: str, command: Command) -> Command:
    """Several may spend the same week, so it does not pass by itself."""
    spent = _TIME_SPENT.search(line)
    if not spent or command.story or command.then or command.verb.moves_time or not command.is_plain_play:
        return command
    takes_its_own_time = command.verb.name in ("treat", "shore", "sleep", "tag")
    return (
        command if takes_its_own_time else command._replace(story=f"{spent[0]}. Say so if that time passes")
    )
