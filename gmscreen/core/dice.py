"""Dice expressions, and throws of them by hand or by the app."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from random import Random

from gmscreen.core.refusal import Refused

MAX_DICE = 100
MAX_SIDES = 1000
MAX_NUMBER = 9999
MAX_POOLS = 8
# Room for the longest expression within the other limits, spelled in full as the log spells it.
MAX_LENGTH = 200

MINUS = str.maketrans("−–—×", "---x")
_TERM = re.compile(r"([+-])(?:([0-9]*)d([0-9]*|%)(?:k([hl]?)([0-9]+))?(?:[x*]([0-9]+))?|([0-9]+))(?=[+-]|$)")


@dataclass(frozen=True)
class Pool:
    """Dice of one size. `keep` is how many count: the highest, or the lowest if it is negative."""

    count: int
    sides: int
    keep: int = 0
    factor: int = 1

    @property
    def faces(self) -> range:
        return range(100) if self.sides == 100 else range(1, self.sides + 1)

    @property
    def counting(self) -> int:
        return abs(self.keep) or self.count

    def kept(self, faces: Sequence[int]) -> list[int]:
        rest = list(faces)
        for face in sorted(faces, reverse=self.keep < 0)[: self.count - self.counting]:
            rest.remove(face)
        return rest

    def read(self, number: int) -> int:
        face = {(10, 0): 10, (100, 100): 0}.get((self.sides, number), number)
        if face not in self.faces:
            raise Refused(
                f"A d{self.sides} cannot show {number}: {self.faces[0]} to {self.faces[-1]} was expected."
            )
        return face

    def __str__(self) -> str:
        keep = f"k{'h' if self.keep > 0 else 'l'}{abs(self.keep)}" if self.keep else ""
        factor = f"x{abs(self.factor)}" if abs(self.factor) != 1 else ""
        return f"{self.count}d{self.sides}{keep}{factor}"


@dataclass(frozen=True)
class Throw:
    """One throw of a whole expression."""

    total: int
    # How the total was reached, such as "4+2 +3 = 9".
    working: str
    # Each die as (sides, face). It is empty if only a total was typed.
    faces: tuple[tuple[int, int], ...] = ()
    # The total as it is shown when this is the throw that is kept of two, such as "07" for a d100.
    kept: str = ""


@dataclass(frozen=True)
class Dice:
    """`twice` is 1 to throw it all twice and keep the better, -1 to keep the worse."""

    pools: tuple[Pool, ...] = ()
    modifier: int = 0
    twice: int = 0
    from_zero: bool = False

    @property
    def count(self) -> int:
        return sum(pool.count for pool in self.pools)

    @property
    def throws(self) -> int:
        return 2 if self.twice else 1

    @property
    def percentile(self) -> bool:
        return self.count == 1 and self.pools[0].sides == 100

    def plus(self, modifier: int) -> "Dice":
        return replace(self, modifier=max(-MAX_NUMBER, min(MAX_NUMBER, self.modifier + modifier)))

    def tilted(self, tilt: int) -> "Dice":
        return replace(self, twice=max(-1, min(1, self.twice + tilt))) if self.pools else self

    def __str__(self) -> str:
        text = "".join(f"{'-' if pool.factor < 0 else '+'}{pool}" for pool in self.pools)
        if self.modifier or not text:
            text += f"{self.modifier:+}"
        return text.removeprefix("+") + ("", " [+]", " [-]")[self.twice]

    def roll(self, rng: Random) -> list[Throw]:
        return [
            self._faces([rng.choice(pool.faces) for pool in self.pools for _ in range(pool.count)])
            for _ in range(self.throws)
        ]

    def read(self, numbers: Sequence[int]) -> list[Throw]:
        """Typed dice: every face, or each throw's sum before modifiers."""
        if self.count and len(numbers) == self.count * self.throws:
            return [self._faces(numbers[at : at + self.count]) for at in range(0, len(numbers), self.count)]
        if self.twice and len(numbers) == self.count == 2 and max(numbers) <= self.pools[0].sides:
            raise Refused(
                f"{self} takes 4 faces, and these could be 2 faces or 2 totals. For the total that counts, type =N."
            )
        if self.count > 1 and len(numbers) == self.throws:
            return [self._sum(number) for number in numbers]
        raise Refused(f"{self} takes {self.expected()}; got {len(numbers)}.")

    def called(self, total: int) -> Throw:
        """A result as a player calls it out, with the keeping and the sums already done."""
        if self.count == 1 and not self.modifier and self.pools[0].factor == 1:
            return self._faces([total])
        low, high = (end + self.modifier for end in self._span())
        if not low <= total <= high:
            raise Refused(f"{self} cannot come to {total}: {low} to {high} was expected.")
        return Throw(total, f"a total of {total}", kept=str(total))

    def expected(self) -> str:
        faces = self.count * self.throws
        if self.count < 2:
            return ("no dice", "1 number", "2 numbers, one for each roll")[faces]
        return f"{faces} faces or {'the 2 totals' if self.twice else 'their total'}"

    def _span(self) -> tuple[int, int]:
        ends = [sorted(p.faces[end] * p.counting * p.factor for end in (0, -1)) for p in self.pools]
        return sum(low for low, _ in ends), sum(high for _, high in ends)

    def _faces(self, numbers: Sequence[int]) -> Throw:
        rest = iter(numbers)
        total, working = 0, ""
        thrown: list[tuple[int, int]] = []
        for pool in self.pools:
            faces = [pool.read(next(rest)) for _ in range(pool.count)]
            thrown += [(pool.sides, face) for face in faces]
            kept = [face % pool.sides if self.from_zero else face for face in pool.kept(faces)]
            total += sum(kept) * pool.factor
            text = "+".join(f"{face:02}" if pool.sides == 100 else str(face) for face in kept)
            if len(kept) > 1 and pool.factor != 1:
                text = f"({text})"
            if pool.keep:
                text = f"{' '.join(map(str, faces))}, keeps {text}"
            working += (" - " if pool.factor < 0 else " + ") + text
            working += f" x{abs(pool.factor)}" if abs(pool.factor) != 1 else ""
        summed = self.count > 1 or self.pools[0].factor != 1
        return self._finish(total, working.removeprefix(" + ").strip(), summed, tuple(thrown))

    def _sum(self, number: int) -> Throw:
        factor = self.pools[0].factor if len(self.pools) == 1 else 1
        low, high = sorted(end // factor for end in self._span())
        if not low <= number <= high:
            raise Refused(f"{self} cannot total {number} before modifiers: {low} to {high} was expected.")
        return self._finish(
            number * factor, str(number) + (f" x{factor}" if factor != 1 else ""), factor != 1
        )

    def _finish(
        self, total: int, working: str, summed: bool, faces: tuple[tuple[int, int], ...] = ()
    ) -> Throw:
        total += self.modifier
        working += f" {self.modifier:+}" if self.modifier else ""
        if summed or self.modifier:
            return Throw(total, f"{working} = {total}", faces, kept=str(total))
        return Throw(total, working, faces, kept=working)


@lru_cache(maxsize=512)
def parse_dice(text: str) -> Dice:
    """Read 2d10+3, 3D, 3d6kh2, d%, 1d10x10, 2d10 [+] or a plain number."""
    if len(text) > MAX_LENGTH:
        raise Refused(f"A dice expression has at most {MAX_LENGTH} characters.")
    not_dice = Refused(
        f"'{text}' is not dice or a number. Type it like 7, 2d10+3, 3D, 3d6kh2, d% or 1d10x10."
    )
    plain = text.lower().translate(MINUS)
    if re.search(r"[0-9d%]\s+[0-9d]", plain):
        raise not_dice
    packed = "".join(plain.split())
    twice = {"[+]": 1, "[-]": -1}.get(packed[-3:], 0)
    packed = packed[:-3] if twice else packed
    packed = packed if packed.startswith(("+", "-")) else "+" + packed
    terms = list(_TERM.finditer(packed))
    if "".join(term[0] for term in terms) != packed or any(term[0][1:] == "d" for term in terms):
        raise not_dice
    pools = tuple(_pool(term) for term in terms if term[7] is None)
    dice = Dice(pools, sum(int(term[0]) for term in terms if term[7]), twice if pools else 0)
    if len(pools) > MAX_POOLS:
        raise Refused(f"{text} is too long: at most {MAX_POOLS} lots of dice can be added up.")
    if dice.count > MAX_DICE:
        raise Refused(f"{text} is too many dice: the limit is {MAX_DICE}.")
    if abs(dice.modifier) > MAX_NUMBER:
        raise Refused(f"{text} is too large: a number is at most {MAX_NUMBER}.")
    return dice


def _pool(term: re.Match[str]) -> Pool:
    sign, count_text, sides_text, end, keep_text, factor_text, _ = term.groups()
    count, sides = int(count_text or 1), 100 if sides_text == "%" else int(sides_text or 6)
    if not (1 <= count <= MAX_DICE and 2 <= sides <= MAX_SIDES):
        raise Refused(f"{term[0][1:]} is past the limit: 1 to {MAX_DICE} dice, of 2 to {MAX_SIDES} sides.")
    keep, factor = int(keep_text or count), int(factor_text or 1)
    if not 1 <= keep <= count:
        raise Refused(f"{term[0][1:]} cannot keep {keep}: keep 1 to {count}.")
    if not 1 <= factor <= MAX_SIDES:
        raise Refused(f"{term[0][1:]} is past the limit: multiply by 1 to {MAX_SIDES}.")
    keep = 0 if keep == count else keep
    return Pool(count, sides, -keep if end == "l" else keep, -factor if sign == "-" else factor)
