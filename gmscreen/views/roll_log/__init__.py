"""A command's facts as lines of the roll log, each with its working."""

from gmscreen.views.roll_log.entry import LogEntry
from gmscreen.views.roll_log.rolls import roll_heading
from gmscreen.views.roll_log.telling import entries_of

__all__ = ["LogEntry", "entries_of", "roll_heading"]
