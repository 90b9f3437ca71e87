"""The due line and the preview keep what the GM needs, however long the names and however large the group."""

import re
from collections import Counter
from contextlib import suppress
from random import Random

import pytest
from support.random_lines import PACKS, STATS, grammar_for
from support.screen_driver import at_the_screen, live

from gmscreen.core.events import Rolled
from gmscreen.core.refusal import Refused
from gmscreen.play.due_line import ask_for
from gmscreen.play.throwing import DiceNeeded
from gmscreen.session.preview import foresee
from gmscreen.ui.widgets.preview import fitted
from gmscreen.views.panes.due_line import due_line, due_summary, what_next
from gmscreen.views.text import plain, width_of

# A third of a screen of 24 rows.
PREVIEW_ROWS = 8
LINES_A_GAME = 150

CAPTAIN = (
    "Captain Wilhelmina Featherstonehaugh-Cholmondeley of the Third Orbital Salvage and Recovery Company"
)
HORROR = "Bioluminescent Horror from the Flooded Lower Cargo Decks"
WEAPON = "experimental shoulder-mounted magnetic accelerator with an underslung flechette launcher"
TILTS = (
    '"Shaken by what was seen behind the door of the cryogenic storage bay" dis',
    '"Half blinded by the flash of the reactor and by the smoke that followed" dis',
    '"Spurred on by the thought of the bonus that the Company has promised" adv',
)


def crowded(night, pack):
    """Starts a random game's cast, with long names, a long weapon, several tilts and a large group."""
    sheet = "dex=adv boon=Luck" if pack == "wanderstar" else f"health=15 stress=19 {STATS}"
    foe = "damage=3D" if pack == "wanderstar" else "health=9 instinct=40 damage=2d10"
    return night(
        pack,
        *grammar_for(pack).cast,
        f'pc "{CAPTAIN}" {sheet} weapon."{WEAPON}"=2d10',
        f'pc "{"李明" * 30}" {sheet}',
        f'foe 25 "{HORROR}" {foe}',
        *(f"tag captain,ada {tilt}" for tilt in TILTS),
    )


def packed(rows, width):
    """Gives the rows' text with no spaces, since a wrapped line may break anywhere."""
    assert all(width_of(row) <= width for row in rows)
    return "".join(plain(row) for row in rows).replace(" ", "")


def needed_for(due, ask):
    """Gives who rolls, the dice, the number to beat and the choices."""
    needed = [*ask.choices, *re.findall(r"needs (?:under |over )?(?:Stress )?-?[0-9]+", ask.goal + ask.aside)]
    if due.who not in due.targets:
        needed += [due.who[:7], due.who[-3:]]
    if ask.dice and ask.dice.pools:
        needed.append(str(ask.dice).removeprefix("1"))
    return needed


def needed_in_preview(session, line):
    """Gives the kind of preview that a line has, the preview, and what must be left of it."""
    try:
        foreseen = foresee(session, line)
    except Refused as refusal:
        text = str(refusal)
        return "refusal", [(text, "warn")], [text[:100], text[-100:]]
    draft = session.draft()
    command = session.rules.language.parse(draft, line)
    if command.verb.acts_on != "draft":
        return "other", foreseen, []
    try:
        session.rules.language.decide(draft, command)
    except DiceNeeded as throw:
        if throw.sizes_effect:
            return "throw", foreseen, [str(throw.ask.dice), "the app rolls it"]
        return "throw", foreseen, [*needed_for(throw.due, throw.ask), "Enter rolls"]
    rolls = [event for event in draft.events if isinstance(event, Rolled)]
    if rolls and rolls[0].outcome:
        return "outcome", foreseen, [rolls[0].verdict or rolls[0].outcome]
    return "other", foreseen, []


def assert_shown(needed, rows, width):
    shown = packed(rows, width).lower().replace("stress", "")
    for text in needed:
        assert text.replace(" ", "").lower().replace("stress", "") in shown, [plain(row) for row in rows]


@pytest.mark.parametrize("pack", PACKS)
def test_nothing_needed_is_cut_off_in_a_random_game(night, pack):
    session = crowded(night, pack).session
    grammar = grammar_for(pack)
    chance = Random(12)
    too_long = Counter()
    for _ in range(LINES_A_GAME):
        names = [*session.state.names[:10], *(name for name in session.state.names if name == CAPTAIN)]
        line = grammar.line(chance, names, chance.choice([None, None, None, "check", "attack"]))
        line = chance.choice(
            [line] * 12 + [f'{line} "{WEAPON * 9}"', f'attack captain "{HORROR} 9" "{WEAPON}" ?']
        )
        kind, foreseen, needed = needed_in_preview(session, line)
        too_long[kind] += width_of(foreseen) > 3 * 80
        with suppress(Refused):
            session.submit(line)
        for width in (80, 120):
            rows = fitted(foreseen, width, PREVIEW_ROWS)
            assert len(rows) <= PREVIEW_ROWS
            assert_shown(needed, rows, width)
            too_long["due"] += check_the_due_line(session.draft(), width)
    assert all(too_long[kind] >= 2 for kind in ("due", "refusal", "throw", "outcome")), too_long


def check_the_due_line(draft, width):
    """Checks the due line and the hint under it, and says whether the whole roll would have fitted on no row."""
    if not draft.state.due:
        return False
    first, *later = draft.state.due
    whole = due_line(draft, first)
    needed = [f"+{len(later)} more"] if later else []
    with suppress(Refused):
        needed += needed_for(first, ask_for(draft, first))
    top, *rest = due_summary(draft, width)
    # The count of later rolls stands between the first row's text and the second's.
    assert_shown(needed[:1] if later else [], [top], width)
    assert_shown(needed[1:] if later else needed, [top[:-1] if later else top, *rest], width)
    assert_shown([whole.advice], fitted(what_next(draft, str), width, PREVIEW_ROWS), width)
    return width_of(whole.owed) > width


def test_advice_goes_first_then_the_working_then_the_odds(night):
    game = night("mothership", "pc Ilse fear=30", "tag ilse Rattled dis", "check ilse fear ?")

    def shown(width):
        return [plain(row).strip() for row in due_summary(game.session.draft(), width)]

    roll = "DUE  Ilse, Fear Save: d100 [-] needs under 30"
    assert shown(120) == [f"{roll} with disadvantage (Rattled): 9% to pass. Failure costs 1 Stress"]
    assert shown(90) == [f"{roll} with disadvantage (Rattled): 9% to pass"]
    assert shown(60) == [f"{roll}: 9% to pass"]
    assert shown(50) == [roll]


@at_the_screen
async def test_the_due_line_grows_to_hold_every_choice(night):
    game = night("mothership", f"pc Ilse stress=20 {STATS}", "stress ilse 3")
    async with live(game, (80, 24)) as screen:
        due = screen.current.due.region
        shown = " ".join(" ".join(screen.lines[due.y : due.bottom]).split())
        assert "loses 3: strength, speed, intellect, combat, sanity, fear, body" in shown
        await screen.type("@ body\n")
        assert screen.current.due.region.height == 1


@at_the_screen
async def test_a_large_groups_preview_keeps_a_death_and_counts_the_rest(night):
    game = night("mothership", "foe 30 Drone health=20", "foe Runt health=2", "foe 30 Worker health=20")
    async with live(game, (80, 24)) as screen:
        await screen.type("hit foes 5")
        assert re.search(r"Runt takes 5[^·]*DEAD", screen.below)
        left_out = int(re.search(r"([0-9]+) more", screen.below)[1])
        assert screen.below.count("takes 5") + left_out == 61


@at_the_screen
async def test_a_long_refusal_keeps_its_cause_and_its_end(night):
    game = night("mothership", "pc Ilse")
    line = f'set ilse health="{"very " * 300}low"'
    refusal = game.refusal(line)
    async with live(game, (80, 24)) as screen:
        await screen.paste(line)
        await screen.press("enter")
        assert screen.below.startswith(f"✗ {refusal[:40]}")
        assert screen.below.endswith(refusal[-40:].strip())
