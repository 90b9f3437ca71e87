"""What the tests of keeping share: a fight in progress, and ways to look at a session's folder."""

import tomllib

import tomli_w

from gmscreen.session import reader
from gmscreen.store.log import Log
from gmscreen.store.verify import faults

# Ilse acts first. Vance still owes his Speed check.
FIGHT = (
    "pc Ilse speed=30 fear=30 health=11 skill.firearms=expert",
    "pc Vance speed=40 fear=25 health=12 stress=9",
    "foe 2 Drone combat=30 health=8 hidden",
    "clock Reactor 6 every=round",
    "hazard Leak radiation level=2",
    "enter ilse leak",
    "tag vance Dazed 2",
    "thread Who cut the line?",
    "fight",
    "init ilse @ 05",
)


def contents(folder):
    return {
        str(path.relative_to(folder)): (path.read_bytes(), path.stat().st_mtime_ns)
        for path in folder.rglob("*")
        if path.is_file()
    }


def on_disk(folder, seq=None):
    return reader.read(folder).viewpoint(seq).state


def faults_in(folder):
    return list(faults(Log(folder, trust_seal=False)))


def set_aside(folder):
    return [path.read_bytes() for path in sorted((folder / "set-aside").glob("*"))]


def rewrite(path, old, new, times=1):
    data = path.read_bytes()
    assert old.encode() in data
    path.write_bytes(data.replace(old.encode(), new.encode(), times))
    return path.read_bytes()


def through_a_library(file, change=lambda document: None):
    document = tomllib.loads(file.read_text(encoding="utf-8"))
    change(document)
    file.write_text(tomli_w.dumps(document), encoding="utf-8")
