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


def condition(game, who, name):
    return next(held for held in game.session.state[who].conditions if held.name == name)


def clock_sizes(game):
    return [clock["size"] for clock in game.json["clocks"]]


def tilt(game, line):
    """Gives "adv" or "dis" if the roll that a line asks for is tilted, and otherwise None."""
    preview = game.preview(line)
    advantage = "[+]" in preview or "kh2" in preview
    disadvantage = "[-]" in preview or "kl2" in preview
    if advantage == disadvantage:
        return None
    return "adv" if advantage else "dis"
