"""Choosing the session that a players' screen shows when none was named."""

from contextlib import suppress

from gmscreen.store.log import LOG
from gmscreen.store.open_screens import OpenScreen, open_screens


class Follower:
    """A follower picks the session that is being played, and picks none where it would have to guess.

    It stays with a screen until that closes. One that was open beside it may be next week's prep, so it takes
    over only once the GM plays on in it.
    """

    def __init__(self) -> None:
        self.followed: OpenScreen | None = None
        # More than one session could be the one that is being played.
        self.is_in_doubt = False
        # The screens that were open beside the followed one, each with its log's size at the time.
        self._passed_over: dict[OpenScreen, int] = {}

    def look(self) -> None:
        """Brings the choice up to date."""
        screens = open_screens()
        if self.followed in screens:
            self._passed_over = {screen: _log_size(screen) for screen in screens if screen != self.followed}
            return
        candidates = [screen for screen in screens if self._passed_over.get(screen) != _log_size(screen)]
        self.followed = candidates[0] if len(candidates) == 1 else None
        self.is_in_doubt = len(candidates) > 1


def _log_size(screen: OpenScreen) -> int:
    with suppress(OSError):
        return (screen.folder / LOG).stat().st_size
    return 0
