"""Sheets and house rules that the rules tests share."""

from pathlib import Path

STATS = "strength=30 speed=35 intellect=40 combat=45 sanity=30 fear=25 body=35"


def pc(name, more=""):
    """A Mothership PC with 10 Health, 2 Wounds to take and Stress 2."""
    return f"pc {name} {STATS} health=10 {more}"


def house(pack, text="", name="house.toml"):
    """Writes house rules in the test's own folder."""
    Path(name).write_text(f'extends = "{pack}"\n{text}\n', encoding="utf-8")
    return name


def fields(sheet, wanted):
    return {key: sheet[key] for key in wanted}


def condition(night, who, name):
    return next(one for one in night.session.state[who].conditions if one.name == name)


def clock_sizes(night):
    return [clock["size"] for clock in night.json["clocks"]]


def tilt(night, line):
    """1 if the roll that a line asks for has advantage, -1 for disadvantage, else 0."""
    preview = night.preview(line)
    return ("[+]" in preview or "kh2" in preview) - ("[-]" in preview or "kl2" in preview)
