"""The source keeps to what Windows has too."""

import re

from support.night import ROOT

MACOS_ONLY = re.compile(r'if sys.platform == "darwin":\n +import fcntl')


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
        assert posix.search(MACOS_ONLY.sub("", text)) is None, path


def test_one_function_does_all_the_syncing():
    callers = [
        path.name
        for path in (ROOT / "gmscreen").rglob("*.py")
        for _ in re.findall(rb"os\.fsync", path.read_bytes())
    ]
    assert callers == ["files.py"]
