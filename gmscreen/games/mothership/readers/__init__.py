"""The formats in which Mothership's creatures and characters are published.

Every game's sessions import this package, to tell a stat block from a command. Keep its imports light.
"""

from gmscreen.games.mothership.readers.exports import read_export
from gmscreen.games.mothership.readers.stat_block_text import (
    block_texts,
    has_stat_block,
    is_unmistakable,
    with_prose,
)
from gmscreen.games.mothership.readers.stat_blocks import read_stat_blocks
from gmscreen.play.readers import Readers, StatBlockFormat

READERS = Readers(
    stat_blocks=StatBlockFormat(
        found_in=has_stat_block,
        is_unmistakable=is_unmistakable,
        split=block_texts,
        with_prose=with_prose,
        read=read_stat_blocks,
    ),
    read_export=read_export,
)
