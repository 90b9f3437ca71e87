"""A check that says what passing it brings: "Ilse intellect, on a success tick repairs"."""

import re
from contextlib import suppress
from dataclasses import replace

from gmscreen.commands.arguments import People
from gmscreen.commands.choosing import would_be_refused
from gmscreen.commands.command import Command
from gmscreen.commands.line_reader import LineReader
from gmscreen.commands.or_else import dice_apart
from gmscreen.commands.speech.sentence import Sentence
from gmscreen.core.names import typed
from gmscreen.core.refusal import Refused
from gmscreen.play.game import Draft
from gmscreen.play.throwing import THE_ROLLER, with_the_roller_named

_PASSING = (
    r"(?:on (?:a )?(?:success|pass)|if (?:they|he|she|you) (?:pass(?:es)?|succeeds?|makes? it)|if it works"
    r"|success means|(?:and )?(?:anyone|everyone|those) who pass(?:es)?|(?:and )?whoever passes)"
)
_FAILING = r"(?:on (?:a )?fail(?:ure)?|if (?:they|he|she|you) fails?|if not|otherwise|or else)"
_REWARD_LAST = re.compile(
    rf"(?i)(?P<check>.+?)[,;:.]? {_PASSING}[,:]? (?P<reward>.+?)(?:[,;.]? (?:and )?{_FAILING}[,:]? (?P<price>.+))?"
)
_REWARD_FIRST = re.compile(rf"(?i), (?P<reward>[^,]+) (?P<passing>{_PASSING})(?P<dice>,? [0-9?@ ]+)?$")
_DAMAGE = r"(?P<damage>[0-9][0-9d+]*(?: (?!save)[a-z]+){0,2}?)"
_FOR_HALF = r"(?:for half(?: damage)?|to (?:halve it|take half)|halves(?: it)?)"
_HALVING = (
    rf"(?i)(?P<who>[^,]+?) takes? {_DAMAGE}(?:,| with) (?:an? )?(?P<roll>\w+ (?:save|check)) {_FOR_HALF}(?P<dice>.*)",
    rf"(?i)(?P<who>[^,]+?) makes? an? (?P<roll>\w+ (?:save|check)) (?:for half of|against) {_DAMAGE}(?: for half)?(?P<dice>,.*|)",
)
_A_PATCH = re.compile(
    r"(?i)\b(?:patch|seal|mend|repair|fix)\w* (?:his|her|their|(?P<whose>\S+)['’]s) (?:vacc ?)?suit\b"
)
_A_CURE = re.compile(
    r"(?i)\b(?:stabili[sz]es?|(?<!with )surgery|operates on|stitches|bandages|treats|heals)\b[^,0-9]*(?:(?<=[a-z] )[0-9])?(?=[,:])"
)


def check_with_a_reward(reader: LineReader, draft: Draft, line: str) -> Command | None:
    line = _with_a_halving_spelled_out(line)
    line = _REWARD_FIRST.sub(r", \g<passing> \g<reward>\g<dice>", line)
    found = _REWARD_LAST.fullmatch(line)
    if found is None:
        return None
    reward, dice = dice_apart(found["reward"])
    price = f" or {found['price']}" if found["price"] else ""
    check = _check_in(reader, draft, found["check"], dice, price)
    if check is None:
        return None
    if re.fullmatch(r"(?i)(?:(?:they|he|she) )?(?:takes? )?(?:only )?half(?: damage)?", reward):
        reward = f"{check.on_failure} halved"
    for wording in _wordings_of(reward):
        if _would_run(reader, draft, check, wording):
            return _with_its_reward(check, wording)
    rest = reader.sentence(draft, reward)
    is_of_the_scenery = rest.bare[0] in ("the", "it") and not rest.names_between(0, len(rest.words))
    if is_of_the_scenery and not re.search("[0-9]", reward):
        return check._replace(story=reward)
    raise Refused(f"'{reward}' was not understood as what a success brings. Say it after the roll.")


def _with_a_halving_spelled_out(line: str) -> str:
    for pattern in _HALVING if re.search("(?i)hal[fv]", line) else ():
        if found := re.fullmatch(pattern, line):
            return found.expand(r"\g<who> makes a \g<roll> or takes \g<damage>, on a success half\g<dice>")
    return line


def _check_in(reader: LineReader, draft: Draft, said: str, dice: str, price: str) -> Command | None:
    """Dice go at the end of the check, or of its price."""
    with suppress(Refused):
        check = reader.parse(draft, f"{said}{dice}{price}")
        if check and check.verb.name == "check" and not check.then and " vs " not in check.line:
            return check._replace(story="")
    return None


def _wordings_of(reward: str) -> list[str]:
    """A deed with no subject is the roller's."""
    deed = re.sub(r"(?i)^(?:they|he|she|you) ", "", reward)
    is_their_deed = deed != reward or deed.split()[0].endswith("s")
    theirs = f"{THE_ROLLER} {deed}"
    return [theirs, reward] if is_their_deed else [reward, theirs]


def _would_run(reader: LineReader, draft: Draft, check: Command, reward: str) -> bool:
    tested = check.values[0]
    assert isinstance(tested, People)
    trial = replace(draft, selected=tested.names[0])
    with suppress(Refused):
        command = reader.parse(trial, with_the_roller_named(reward, tested.names[0]))
        is_play = command and command.verb.acts_on == "draft" and not command.verb.moves_time
        if command and is_play and not command.story and command.verb.name != "answer":
            return not would_be_refused(reader, trial, command)
    return False


def _with_its_reward(check: Command, reward: str) -> Command:
    return check._replace(line=f"{check.line}, on a success {reward}", on_success=reward)


def with_its_cure(reader: LineReader, sentence: Sentence, command: Command) -> Command:
    """A check to stabilise someone, or to patch a suit, does so if it passes.

    Any other heals nobody, and the GM must not think that it has.
    """
    is_only_a_check = command.verb.name == "check" and not (command.then or command.story)
    if is_only_a_check and (suit := _A_PATCH.search(sentence.line)):
        patch = f"patch {suit['whose'] or sentence.subject}"
        if _would_run(reader, sentence.draft, command, patch):
            return _with_its_reward(command, patch)
    cure = _A_CURE.search(sentence.line) if is_only_a_check else None
    if not cure:
        return command
    patients = sentence.names_between(sentence.after_its_subject, len(sentence.words))
    is_first_aid = re.match(r"(?i)stabili|bandages", cure[0]) and len(patients) == 1
    first_aid = f"treat {typed(patients[0])}" if is_first_aid else ""
    is_the_games = reader.first_verb(sentence.draft, first_aid) is not None
    if is_the_games and _would_run(reader, sentence.draft, command, first_aid):
        return _with_its_reward(command, first_aid)
    return command._replace(story=f"{cure[0]}. Say what comes of it")
