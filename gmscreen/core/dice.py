"""Dice expressions, and throws of them by hand or by the app."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from random import Random
from typing import NamedTuple

from gmscreen.core.refusal import Refused

MAX_DICE = 100
MAX_SIDES = 1000
MAX_NUMBER = 9999
MAX_POOLS = 8
# Room for the longest expression within the other limits, spelled in full as the log spells it.
MAX_LENGTH = 200

# Turns the dashes and the times sign of pasted text into those that a keyboard has.
MINUS = str.maketrans("−–—×", "---x")

# 3D means 3d6.
_USUAL_SIDES = 6
# A d66 is two d6 read as tens and units, and a d666 is three.
_DIGITS_BY_NAME = {66: 2, 666: 3}
_TWICE_BY_MARK = {"[+]": 1, "[-]": -1}
_TERM = re.compile(
    r"""
    (?P<sign>[+-])
    (?P<body>
        (?P<count>[0-9]*) d (?P<sides>[0-9]*|%)
        (?: k (?P<end>[hl]?) (?P<keep>[0-9]+) )?
        (?: [x*] (?P<factor>[0-9]+) )?
      | (?P<number>[0-9]+)
    )
    (?=[+-]|$)
    """,
    re.VERBOSE,
)


@dataclass(frozen=True)
class Pool:
    """A pool is a number of dice of one size, such as the 3d6kh2 of 3d6kh2+1d4."""

    count: int
    sides: int
    # How many of the dice count: 2 keeps the highest two, -2 the lowest two, and 0 keeps them all.
    keep: int = 0
    # What their sum is multiplied by. It is negative for dice that are taken away.
    factor: int = 1
    # So many of the dice are read together as the digits of one number: 2 for a d66.
    digits: int = 1

    @property
    def faces(self) -> range:
        """The numbers that one die can show. A d100 reads from 00 to 99."""
        if self.sides == 100:
            return range(100)
        return range(1, self.sides + 1)

    @property
    def kept_count(self) -> int:
        return abs(self.keep) if self.keep else self.count

    def kept(self, faces: Sequence[int]) -> list[int]:
        """The faces that count, in the order in which they were thrown."""
        first_to_go = sorted(faces, reverse=self.keep < 0)
        kept = list(faces)
        for face in first_to_go[: self.count - self.kept_count]:
            kept.remove(face)
        return kept

    def numbers(self, faces: Sequence[int]) -> list[int]:
        """The numbers that these faces are read as, to be added up."""
        if self.digits == 1:
            return list(faces)
        starts = range(0, len(faces), self.digits)
        return [int("".join(map(str, faces[start : start + self.digits]))) for start in starts]

    def faces_of(self, number: int) -> list[int]:
        """The faces behind one number that is read from digits: 3 and 5 for a d66's 35."""
        faces = [int(digit) for digit in str(abs(number))]
        if number < 0 or len(faces) != self.digits or any(face not in self.faces for face in faces):
            raise Refused(
                f"A {self._die} cannot show {number}: {self.digits} digits from 1 to {self.sides} were expected."
            )
        return faces

    def read(self, number: int) -> int:
        """The face that a typed number means. A real d10 shows 0 for 10, and 00 is often called as 100."""
        if self.sides == 10 and number == 0:
            return 10
        if self.sides == 100 and number == 100:
            return 0
        if number not in self.faces:
            raise Refused(
                f"A d{self.sides} cannot show {number}: {self.faces[0]} to {self.faces[-1]} was expected."
            )
        return number

    def working(self, faces: Sequence[int], kept: Sequence[int]) -> str:
        """How this pool's part of a total was reached, without its sign."""
        text = "+".join(f"{face:02}" if self.sides == 100 else str(face) for face in kept)
        if len(kept) > 1 and self.factor != 1:
            text = f"({text})"
        if self.keep:
            thrown = " ".join(str(face) for face in faces)
            text = f"{thrown}, keeps {text}"
        if abs(self.factor) != 1:
            text += f" x{abs(self.factor)}"
        return text

    @property
    def _die(self) -> str:
        return "d" + str(self.sides) * self.digits

    def __str__(self) -> str:
        text = f"{self.count // self.digits}{self._die}"
        if self.keep > 0:
            text += f"kh{self.keep}"
        elif self.keep < 0:
            text += f"kl{-self.keep}"
        if abs(self.factor) != 1:
            text += f"x{abs(self.factor)}"
        return text


class Throw(NamedTuple):
    """A throw is what a whole expression came to, once."""

    total: int
    # How the total was reached, such as "4+2 +3 = 9".
    working: str
    # Each die as (sides, face). It is empty if only a total was typed.
    faces: tuple[tuple[int, int], ...] = ()
    # The total as it is shown when this is the throw that is kept of two, such as "07" for a d100.
    kept: str = ""


@dataclass(frozen=True)
class Dice:
    """This is a whole dice expression, such as 2d10+3 [+]. With no pools it is a plain number."""

    pools: tuple[Pool, ...] = ()
    modifier: int = 0
    # 1 throws it all twice and keeps the better, -1 keeps the worse, and 0 throws it once.
    twice: int = 0
    # A die's highest face counts as 0, for a table whose rows run from 0 to 9.
    from_zero: bool = False

    @property
    def count(self) -> int:
        """How many dice there are in one throw."""
        return sum(pool.count for pool in self.pools)

    @property
    def throws(self) -> int:
        return 2 if self.twice else 1

    @property
    def percentile(self) -> bool:
        return self.count == 1 and self.pools[0].sides == 100

    def plus(self, modifier: int) -> "Dice":
        return replace(self, modifier=_within(self.modifier + modifier, MAX_NUMBER))

    def tilted(self, tilt: int) -> "Dice":
        """These dice with advantage (1) or disadvantage (-1) added. Opposites cancel, and neither stacks."""
        if not self.pools:
            return self
        return replace(self, twice=_within(self.twice + tilt, 1))

    def worth(self, pool: Pool, face: int) -> int:
        """What one face of one of the pools counts as."""
        return face % pool.sides if self.from_zero else face

    def __str__(self) -> str:
        text = ""
        for pool in self.pools:
            if pool.factor < 0:
                text += "-"
            elif text:
                text += "+"
            text += str(pool)
        if not self.pools:
            text = str(self.modifier)
        elif self.modifier:
            text += f"{self.modifier:+}"
        if self.twice > 0:
            text += " [+]"
        elif self.twice < 0:
            text += " [-]"
        return text

    def roll(self, rng: Random, thrown: Sequence[tuple[int, int]] = ()) -> list[Throw]:
        """Has the app roll each throw. Dice that are `thrown` already, as (sides, face), are used where they fit."""
        unused = list(thrown)

        def face_for(pool: Pool) -> int:
            for sides, face in unused:
                if sides == pool.sides:
                    unused.remove((sides, face))
                    return face
            return rng.choice(pool.faces)

        throws = []
        for _ in range(self.throws):
            faces = [face_for(pool) for pool in self.pools for _ in range(pool.count)]
            throws.append(self._throw_from_faces(faces))
        return throws

    def read(self, numbers: Sequence[int]) -> list[Throw]:
        """Reads typed dice, which are either every face or each throw's sum before modifiers."""
        count = self.count
        pool = self._pool_of_digits
        if pool and len(numbers) * pool.digits == count * self.throws:
            numbers = [face for number in numbers for face in pool.faces_of(number)]
        if count and len(numbers) == count * self.throws:
            starts = range(0, len(numbers), count)
            return [self._throw_from_faces(numbers[start : start + count]) for start in starts]
        if self.twice and len(numbers) == count == 2 and max(numbers) <= self.pools[0].sides:
            raise Refused(
                f"{self} takes 4 faces, and these could be 2 faces or 2 totals. For the total that counts, type =N."
            )
        if count > 1 and len(numbers) == self.throws:
            return [self._throw_from_sum(number) for number in numbers]
        raise Refused(f"{self} takes {self.expected()}; got {len(numbers)}.")

    def called(self, total: int) -> Throw:
        """Reads a result as a player calls it out, with the keeping and the sums already done."""
        if self._is_a_lone_die and not self.modifier:
            return replace(self, twice=0).read([total])[0]
        low, high = self.span()
        low += self.modifier
        high += self.modifier
        if not low <= total <= high:
            raise Refused(f"{self} cannot come to {total}: {low} to {high} was expected.")
        return Throw(total, f"a total of {total}", kept=str(total))

    def expected(self) -> str:
        """What may be typed for these dice, in words."""
        if self.count == 0:
            return "no dice"
        if self.count == 1:
            return "2 numbers, one for each roll" if self.twice else "1 number"
        totals = "the 2 totals" if self.twice else "their total"
        return f"{self.count * self.throws} faces or {totals}"

    @property
    def _is_a_lone_die(self) -> bool:
        """Whether the dice show one number, with no sum to work out. A d66 counts as one die."""
        return len(self.pools) == 1 and self.count == self.pools[0].digits and self.pools[0].factor == 1

    @property
    def _pool_of_digits(self) -> Pool | None:
        """The only pool, if it is read as digits."""
        return self.pools[0] if len(self.pools) == 1 and self.pools[0].digits > 1 else None

    def span(self) -> tuple[int, int]:
        """The least and the most that the pools can come to, before the modifier."""
        low = 0
        high = 0
        for pool in self.pools:
            all_lowest = sum(pool.numbers([pool.faces[0]] * pool.kept_count)) * pool.factor
            all_highest = sum(pool.numbers([pool.faces[-1]] * pool.kept_count)) * pool.factor
            low += min(all_lowest, all_highest)
            high += max(all_lowest, all_highest)
        return low, high

    def _throw_from_faces(self, numbers: Sequence[int]) -> Throw:
        unread = iter(numbers)
        total = 0
        working: list[str] = []
        thrown: list[tuple[int, int]] = []
        for pool in self.pools:
            faces = [pool.read(next(unread)) for _ in range(pool.count)]
            thrown += [(pool.sides, face) for face in faces]
            kept = pool.numbers([self.worth(pool, face) for face in pool.kept(faces)])
            total += sum(kept) * pool.factor
            if pool.factor < 0:
                working.append("-")
            elif working:
                working.append("+")
            working.append(pool.working(faces, kept))
        return self._with_modifier(
            total, " ".join(working), tuple(thrown), worked_out=not self._is_a_lone_die
        )

    def _throw_from_sum(self, number: int) -> Throw:
        # A lone pool's sum is typed before it is multiplied.
        factor = self.pools[0].factor if len(self.pools) == 1 else 1
        low, high = sorted(end // factor for end in self.span())
        if not low <= number <= high:
            raise Refused(f"{self} cannot total {number} before modifiers: {low} to {high} was expected.")
        if factor == 1:
            return self._with_modifier(number, str(number), (), worked_out=False)
        return self._with_modifier(number * factor, f"{number} x{factor}", (), worked_out=True)

    def _with_modifier(
        self, total: int, working: str, faces: tuple[tuple[int, int], ...], worked_out: bool
    ) -> Throw:
        """Finishes a throw. `worked_out` says that the working so far is a sum, and not just the total."""
        if self.modifier:
            total += self.modifier
            working += f" {self.modifier:+}"
        if worked_out or self.modifier:
            return Throw(total, f"{working} = {total}", faces, kept=str(total))
        return Throw(total, working, faces, kept=working)


@lru_cache(maxsize=512)
def parse_dice(text: str) -> Dice:
    """Reads 2d10+3, 3D, 3d6kh2, d%, d66, 1d10x10, 2d10 [+] or a plain number."""
    if len(text) > MAX_LENGTH:
        raise Refused(f"A dice expression has at most {MAX_LENGTH} characters.")
    plain = text.lower().translate(MINUS)
    # Closing up the space in "2d6 3" would make 2d63 of it.
    if re.search(r"[0-9d%]\s+[0-9d]", plain):
        raise _not_dice(text)
    packed, twice = _without_mark("".join(plain.split()))
    terms = _terms(packed)
    if not terms:
        raise _not_dice(text)
    pools = tuple(_pool(term) for term in terms if not term["number"])
    modifier = sum(int(term["sign"] + term["number"]) for term in terms if term["number"])
    dice = Dice(pools, modifier).tilted(twice)
    if len(pools) > MAX_POOLS:
        raise Refused(f"{text} is too long: at most {MAX_POOLS} lots of dice can be added up.")
    if dice.count > MAX_DICE:
        raise Refused(f"{text} is too many dice: the limit is {MAX_DICE}.")
    if abs(dice.modifier) > MAX_NUMBER:
        raise Refused(f"{text} is too large: a number is at most {MAX_NUMBER}.")
    return dice


def _not_dice(text: str) -> Refused:
    return Refused(f"'{text}' is not dice or a number. Type it like 7, 2d10+3, 3D, 3d6kh2, d% or 1d10x10.")


def _without_mark(packed: str) -> tuple[str, int]:
    """The expression without its closing [+] or [-], and what that mark makes `Dice.twice`."""
    for mark, twice in _TWICE_BY_MARK.items():
        if packed.endswith(mark):
            return packed.removesuffix(mark), twice
    return packed, 0


def _terms(packed: str) -> list[re.Match[str]]:
    """The signed pools and numbers of an expression, or none if it holds anything else."""
    if not packed.startswith(("+", "-")):
        packed = "+" + packed
    terms = list(_TERM.finditer(packed))
    if "".join(term.group() for term in terms) != packed:
        return []
    if any(term["body"] == "d" for term in terms):
        return []
    return terms


def _pool(term: re.Match[str]) -> Pool:
    written = term["body"]
    count = int(term["count"] or 1)
    sides = 100 if term["sides"] == "%" else int(term["sides"] or _USUAL_SIDES)
    if not (1 <= count <= MAX_DICE and 2 <= sides <= MAX_SIDES):
        raise Refused(f"{written} is past the limit: 1 to {MAX_DICE} dice, of 2 to {MAX_SIDES} sides.")

    keep = int(term["keep"] or count)
    if not 1 <= keep <= count:
        raise Refused(f"{written} cannot keep {keep}: keep 1 to {count}.")
    if keep == count:
        keep = 0
    elif term["end"] == "l":
        keep = -keep

    factor = int(term["factor"] or 1)
    if not 1 <= factor <= MAX_SIDES:
        raise Refused(f"{written} is past the limit: multiply by 1 to {MAX_SIDES}.")
    if term["sign"] == "-":
        factor = -factor
    if digits := _DIGITS_BY_NAME.get(sides):
        if keep:
            raise Refused(
                f"{written} cannot keep some of its dice. For the better of two, type d{sides} [+]."
            )
        return Pool(count * digits, _USUAL_SIDES, factor=factor, digits=digits)
    return Pool(count, sides, keep, factor)


def _within(number: int, limit: int) -> int:
    """The number, kept between -limit and limit."""
    return max(-limit, min(limit, number))
