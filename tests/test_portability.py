"""The source keeps to what Windows has too."""

import re

from support.night import ROOT


def test_the_source_makes_no_posix_only_call():
    modules = "fcntl|termios|tty|pty|pwd|grp|resource|posix|curses|readline"
    calls = "fork|fdatasync|pread|pwrite|sync|getuid|geteuid|chown|fchmod|lockf|killpg|setsid|mkfifo|statvfs|uname"
    posix = re.compile(
        rf"^\s*(import|from) ({modules})\b|\bos\.({calls}|O_DIRECTORY|O_NONBLOCK|O_NOFOLLOW|O_SYNC)\b"
        r"|signal\.(SIG(KILL|HUP|PIPE|ALRM|USR|WINCH)|alarm)|[\"']/(tmp|dev|proc)\b|%-[dHIm]",
        re.MULTILINE,
    )
    sources = {path: path.read_text(encoding="utf-8") for path in (ROOT / "gmscreen").rglob("*.py")}
    assert sources
    for path, text in sources.items():
        assert posix.search(text) is None, path
