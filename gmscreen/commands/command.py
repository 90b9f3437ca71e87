"""A line that has been understood, and running it on a draft."""

import re
from typing import Any, NamedTuple

from gmscreen.commands.arguments import Newcomer, Rounds, ToRoll
from gmscreen.commands.verb import Verb
from gmscreen.core.refusal import MissingStat, Refused
from gmscreen.play.fields import Setting, find_field
from gmscreen.play.game import Draft
from gmscreen.play.roster import edit
from gmscreen.play.sheets import in_full, sheet_fields


class Command(NamedTuple):
    """A line that has been understood: its verb, and a value for each of the verb's arguments."""

    verb: Verb
    values: tuple[object, ...]
    # Stats typed on the line, for a sheet that turns out to lack them.
    supplied: tuple[Setting, ...] = ()
    # The command with its verb first.
    line: str = ""
    # The rest of the line, if that holds further commands. It is read once this one has run.
    then: str = ""
    # Where more follows: this command as it was said, and those whom it starts with, as they would be typed.
    said: str = ""
    subject: str = ""
    # For a check, what is said of each who fails it, such as "takes 2d10".
    on_failure: str = ""
    # For a check, the command that runs for each who passes it.
    on_success: str = ""
    # A clause of the line that was passed over. The GM is told, in case it was meant for the rules.
    story: str = ""

    @property
    def is_plain_play(self) -> bool:
        """It changes the game, and is no note or the like, which would take any words."""
        return self.verb.acts_on == "draft" and not self.verb.quotes_anything

    @property
    def ends_in_text(self) -> bool:
        """It, or the last of the commands that it was put as, takes any words."""
        return (
            self.verb.quotes_anything or re.search("(?:^|; )(?:say|tell|note|thread) ", self.then) is not None
        )

    def run(self, subject: object) -> Any:
        """Runs the verb on what it acts on."""
        return self.verb.run(subject, *self.values)

    def run_on(self, draft: Draft) -> None:
        """Runs it as play. Where a sheet lacks a stat that the line supplies, that is filled in and it is run again."""
        rolled = self._replace(values=tuple(_with_dice_rolled(draft, value) for value in self.values))
        unused = list(self.supplied)
        draft.on_failure = self.on_failure
        draft.on_success = self.on_success
        while True:
            try:
                with draft.attempt():
                    rolled.run(draft)
                break
            except MissingStat as missing:
                setting = next((one for one in unused if _supplies(draft, one, missing)), None)
                if setting is None:
                    raise
                unused.remove(setting)
                edit(draft, missing.who, [setting])
        if unused:
            raise Refused(
                f"{self.verb.name} has no use for '{unused[0].key}=' here. To change a sheet, use set."
            )


def _with_dice_rolled(draft: Draft, value: object) -> object:
    """A value in which any dice that stood for a number have been rolled."""
    match value:
        case ToRoll():
            return value.rolled(draft)
        case Rounds(ToRoll() as dice):
            return Rounds(dice.rolled(draft))
        case Newcomer(name, ToRoll() as dice):
            return Newcomer(name, dice.rolled(draft), is_counted=True)
        case tuple() if value and isinstance(value[0], Newcomer):
            return tuple(_with_dice_rolled(draft, one) for one in value)
    return value


def _supplies(draft: Draft, setting: Setting, missing: MissingStat) -> bool:
    fields = sheet_fields(draft.game)
    for one in in_full(fields, setting):
        key, _ = find_field(fields, one.key, draft[missing.who].sheet)
        if key == missing.field:
            return True
    return False
