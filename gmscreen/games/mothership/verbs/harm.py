"""Verbs for damage and healing."""

from gmscreen.commands.arguments import Amount, Choice, Details, DiceThrown, LooseWords, People, Who
from gmscreen.commands.speech.harm_within import harm_within_sayings
from gmscreen.commands.speech.sayings import Sayings
from gmscreen.commands.verb import Verbs
from gmscreen.commands.verbs import rolls
from gmscreen.core.dice import Dice
from gmscreen.core.refusal import Refused
from gmscreen.games.mothership.pack import WOUND_TYPES
from gmscreen.games.mothership.terms import DAMAGE_WORDS, Roll
from gmscreen.games.mothership.verbs.shared import SECTION, call_for_amounts
from gmscreen.play.game import Draft
from gmscreen.play.throwing import Answer

VERBS = Verbs(SECTION)

_DAMAGE_WORDS = (*WOUND_TYPES, *DAMAGE_WORDS, "wounds", "adv", "dis")
_SIGNED_WOUND_TYPES = tuple(kind + sign for kind in WOUND_TYPES for sign in "+-")


@VERBS.add(
    "hit",
    Who(),
    Amount("AMOUNT"),
    Details(
        "TYPE aa direct half double wounds",
        known=lambda cursor: [{"word": _DAMAGE_WORDS}, {"word": _SIGNED_WOUND_TYPES}],
        bonus=False,
    ),
    DiceThrown(bare=False),
    short="h",
    help="Damage through cover and armor. aa is anti-armor; direct ignores both; -5 alone hits the selection",
    example="hit vance 2d10 gunshot+",
    sayings=rolls.HIT_SAYINGS.plus(
        Sayings(
            shapes=(
                "WHO lose N health|hp → N direct",
                "WHO -N health|hp → N direct",
                "WHO health|hp -N → N direct",
                "WHO take|suffer|get|gain|receive N wound → N wounds",
                "WHO +N wound → N wounds",
                # This is said of healing too, so it runs only for one who has none to heal.
                "WHO lose N wound → N wounds",
                "give WHO N wound → N wounds",
            ),
            idle="hp",
            examples=("Vance loses 3 health", "Vance takes a wound"),
        )
    ).plus(harm_within_sayings(also=("psychic", "radiation", "vacuum", "decompression", "cold"))),
)
def hit(draft: Draft, who: People, amount: Dice, details: LooseWords, answer: Answer) -> None:
    rolls.hit(draft, who, amount, details, answer)


@VERBS.add(
    "heal",
    Who(),
    Amount("AMOUNT|full", full=True),
    Choice("wounds", optional=True, names=lambda cursor: ["wounds"]),
    DiceThrown(bare=False),
    help="Give Health back, or with wounds take Wounds away; +3 alone heals the selection",
    example="heal vance 3",
    sayings=Sayings(
        words="heal regain recover regenerate",
        done_to="heal restore bandage",
        shapes=(
            "[WHO] +AMOUNT",
            "WHO gain|get AMOUNT health|hp",
            "WHO +AMOUNT health|hp",
            "WHO health|hp +AMOUNT",
            "WHO full health|hp → full",
            "WHO (fully|completely) heal → full",
            "[BY] patch|treat WHO for AMOUNT",
            "give WHO AMOUNT health|hp",
            "WHO heal|lose|recover|regain|regenerate N wound → N wounds",
            "WHO get N wound back → N wounds",
            "remove|heal N wound from WHO → N wounds",
            "take N wound off|from WHO → N wounds",
            "WHO [is] back to full → full",
            "remove|heal WHO is wound → 1 wounds",
        ),
        idle="health hp up back by is",
        examples=("Ilse heals Vance 4", "Vance regains 3 health", "+3"),
    ),
)
def heal(draft: Draft, who: People, amount: Dice, wounds: str | None, answer: Answer) -> None:
    if not amount.pools and amount.modifier < 0:
        raise Refused("Healing cannot be negative. Use hit for damage.")
    if not wounds:
        call_for_amounts(draft, Roll.HEAL, who, amount, answer)
        return
    if amount.pools or answer.how not in ("unsaid", "app"):
        raise Refused("Wounds are healed by a plain number, like heal vance 1 wound.")
    for name in who.names:
        draft.change(name, "wounds", max(0, draft[name].amount("wounds") - amount.modifier))
