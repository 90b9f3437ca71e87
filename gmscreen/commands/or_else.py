"""A check that says what failing it brings: "everyone makes a Body save or takes 2d10"."""

import re
from contextlib import suppress
from dataclasses import replace

from gmscreen.commands.arguments import People
from gmscreen.commands.command import Command
from gmscreen.commands.line_reader import LineReader
from gmscreen.core.names import typed
from gmscreen.core.refusal import Refused
from gmscreen.play.game import Draft

_OR = re.compile(
    r"(?i),? (?:or else|or|otherwise|on (?:a )?fail(?:ure)?|if (?:they|he|she|you) fails?"
    r"|(?:and )?(?:anyone|everyone|those) who fails?|(?:and )?whoever fails)[,:]? (?:(?:they|he|she) )?"
)
_PRICE_FIRST = re.compile(r"(?i), ([^,]+) (?:on (?:a )?fail(?:ure)?|if (?:they|he|she|you) fails?)$")
_UNLESS = re.compile(
    r"(?i)^(?P<who>.+?) (?P<price>(?:takes?|gains?|loses?|is|are) .+?),?"
    r" unless (?:they|he|she) (?:pass|make|succeed)\w* (?:at |on )?(?P<check>.+)"
)
_DICE_AT_THE_END = re.compile(
    r"(?i)(?:(?:, |,? (?:and )?(?=\w+ (?:roll|got|get)|rolled))(?:(?:\w+ )?(?:rolls?|rolled|gets?|got) )?(?:an? )?| @ )"
    r"(?P<dice>[0-9]+(?:,? (?:and )?[0-9]+)*)$| (?P<later>\?)$"
)
# What these and a game's own verbs do to someone can be taken back, if the check is overruled.
_SHARED_PRICES = ("tag", "set", "kill")


def check_with_a_price(reader: LineReader, draft: Draft, line: str) -> Command | None:
    line = _PRICE_FIRST.sub(r" or \1", line)
    line = _UNLESS.sub(r"\g<who> makes \g<check> or \g<price>", line)
    found = _OR.search(line)
    if found is None:
        return None
    price, dice = dice_apart(line[found.end() :])
    said = line[: found.start()] + dice
    price = re.sub(r"(?i)\b(?:be|are|get(?= [a-z]+$))\b", "is", price)
    try:
        check = reader.parse(draft, said)
    except Refused:
        return None
    if check is None or check.verb.name != "check" or check.then or " vs " in check.line:
        return None
    for wording in (price, f"takes {price}", f"gains {price}"):
        with suppress(Refused):
            if verb_names := _verbs_of_a_price(reader, draft, check, wording):
                check = _without_the_usual_price(reader, draft, check, verb_names)
                return check._replace(line=f"{check.line} or {wording}", on_failure=wording)
    return None


def dice_apart(clause: str) -> tuple[str, str]:
    """A clause without the check's dice that end it, and those as they would follow the check."""
    found = _DICE_AT_THE_END.search(clause)
    if not found:
        return clause, ""
    faces = " ".join(re.findall("[0-9]+", found["dice"] or ""))
    return clause[: found.start()], f" @ {faces}" if faces else " ?"


def _without_the_usual_price(
    reader: LineReader, draft: Draft, check: Command, verb_names: list[str]
) -> Command:
    waivers = [draft.game.waivers[name] for name in verb_names if name in draft.game.waivers]
    if not waivers:
        return check
    before_the_dice, *dice = re.split(r"(?= [@?])", check.line, maxsplit=1)
    return reader.verb_first(draft, check.verb, " ".join([before_the_dice, *waivers]) + "".join(dice))


def _verbs_of_a_price(reader: LineReader, draft: Draft, check: Command, price: str) -> list[str]:
    """The verbs that the words come to, or none unless all that they do falls on the one who fails."""
    tested = check.values[0]
    assert isinstance(tested, People)
    first = reader.parse(draft, f"{typed(tested.names[0])} {price}")
    verb_names = []
    for command in reader.in_turn(replace(draft), first) if first else ():
        is_the_games = command.verb.section == check.verb.section and command.verb is not check.verb
        who = command.values[0] if command.values else None
        is_theirs = isinstance(who, People) and who.names == tested.names[:1]
        # Dice on the line are the check's, and never those of its price.
        if "@" in command.line or not (is_theirs and (is_the_games or command.verb.name in _SHARED_PRICES)):
            return []
        verb_names.append(command.verb.name)
    return verb_names
