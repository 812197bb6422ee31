"""boats-site: the lie of the land at the narrows, and the rocks, ledges and waves that might be put in it."""

from collections.abc import Iterator
from typing import NamedTuple

from riverkit.dice import Dice, between, pick
from riverkit.rapids.grid import BANK, BOULDER, DROP, GENTLE, RAPIDS, ROUGH, TO_LEFT, TO_RIGHT, Grid, Square
from riverkit.rules import boats

COLUMNS, ROWS = 30, 22
WIDE = boats.RIVER_FEET // boats.SQUARE_FEET
NARROW = boats.NARROWS_FEET // boats.SQUARE_FEET
# The first round's drift is gentle and clear.
CALM = boats.GENTLE_PUSH * len(boats.PUSH_INITIATIVES)

Feature = dict[Square, str]


class Landscape(NamedTuple):
    """`spans` is the river's top and bottom row in each column. `mouth` is where the tributary meets it."""

    grid: Grid
    spans: list[tuple[int, int]]
    mouth: Square
    outward: int


def landscape(dice: Dice) -> Landscape:
    squeeze = WIDE - NARROW
    from_top = between(dice, 2, squeeze - 2)
    tops, bottoms = _bank(dice, from_top), _bank(dice, squeeze - from_top)
    spans = [(1 + top, ROWS - 2 - bottom) for top, bottom in zip(tops, bottoms, strict=True)]
    marks: Feature = {}
    start, end, sag = between(dice, CALM + 2, CALM + 5), between(dice, 22, 29), between(dice, 2, 5)
    slack = pick(dice, (0, 1))
    for x, span in enumerate(spans):
        for y in range(span[0], span[1] + 1):
            # The fast water is a tongue: it starts first, and ends last, in midstream.
            aside = (2 * y - sum(span)) ** 2 * sag // 300
            eddy = abs(y - span[slack]) < (x - end + 8) // 2
            marks[x, y] = RAPIDS if start + aside <= x <= end + 2 - aside and not eddy else GENTLE

    # The tributary comes in on the side with more land to cross.
    outward = 1 if 2 * from_top + between(dice, 0, 1) > squeeze else -1
    mouth_x = between(dice, 15, 19)
    mouth_y = spans[mouth_x + 1][outward < 0]
    arrow = TO_RIGHT if outward > 0 else TO_LEFT
    for x in range(mouth_x, mouth_x + 3):
        marks |= {(x, y): arrow for y in range(ROWS) if (spans[x][outward < 0] - y) * outward > 0}
    for reach in range(between(dice, 3, 5)):
        # The river bends the inflow downstream.
        for x in range(mouth_x + (reach + 1) // 2, mouth_x + 3 + reach // 2):
            marks[x, spans[x][outward < 0] + outward * reach] = arrow
    land = Grid((BANK * COLUMNS,) * ROWS)
    return Landscape(land.marked(marks), spans, (mouth_x, mouth_y), outward)


def _bank(dice: Dice, squeeze: int) -> list[int]:
    """How far one bank juts in, by column. It never closes by more than a square a column, so boats slide."""
    start, full = between(dice, 4, 8), between(dice, 14, 15)
    opens, slope = between(dice, 23, 28), between(dice, 2, 3)
    closing = [min(max((x - start) * squeeze // (full - start), 0), squeeze) for x in range(COLUMNS)]
    return [max(jut - max(x - opens, 0) // slope, 0) for x, jut in enumerate(closing)]


def essentials(land: Landscape, dice: Dice) -> Iterator[list[Feature]]:
    """What every map should have. Each comes as a list of tries, of which one is wanted."""
    x, y = land.mouth
    seam = [(x + 3 + reach // 2, y + land.outward * reach) for reach in range(between(dice, 3, 5))]
    yield [dict.fromkeys(seam[:length], ROUGH) for length in range(len(seam), 0, -1)]
    yield [_ledge(land, dice, longest) for longest in (12, 9, 7, 5, 4, 3, 3, 2, 2, 2, 2, 2)]
    for _ in range(between(dice, 3, 5)):
        yield [_boulder(land, dice, size) for size in (2, 2, 1, 1, 1, 0, 0, 0)]


def extra(land: Landscape, dice: Dice) -> Feature:
    kind = dice.roll(6)
    if kind == 1:
        return _ledge(land, dice, 12)
    return _boulder(land, dice, between(dice, 0, 2)) if kind <= 3 else _waves(land, dice)


def _spot(land: Landscape, dice: Dice, first: int = CALM + 2) -> Square:
    x = between(dice, first, COLUMNS - 3)
    return x, between(dice, *land.spans[x])


def _boulder(land: Landscape, dice: Dice, size: int) -> Feature:
    """A rock, and the V of broken water behind it."""
    x, y = _spot(land, dice)
    across = 2 if size == 2 else 1
    rock = {(x + along, y + side): BOULDER for along in range(across) for side in range(across)}
    wake = [(x + across, y + side) for side in range(across)]
    if size:
        wake += [(x + across + 1, y - 1), (x + across + 1, y + across)]
        wake += [(x + across + 1, y + side) for side in range(across) if dice.roll(2) == 1]
    return rock | dict.fromkeys(wake, ROUGH)


def _ledge(land: Landscape, dice: Dice, longest: int) -> Feature:
    """A shelf of rock that runs out from one bank, with broken water under part of it."""
    x, _ = _spot(land, dice, CALM + 5)
    side, bends = pick(dice, (0, 1)), pick(dice, (3, 4, 5))
    y, lean = land.spans[x][side], pick(dice, (-1, 1))
    ledge: Feature = {}
    for reach in range(between(dice, (longest + 2) // 2, longest)):
        square = (x + lean * (reach // bends), y + (-reach if side else reach))
        ledge[square] = DROP
        if longest > 6 and reach % bends == 1:
            ledge[square[0] + 1, square[1]] = ROUGH
    return ledge


def _waves(land: Landscape, dice: Dice) -> Feature:
    x, y = _spot(land, dice)
    train = [(x + along, y) for along in range(between(dice, 2, 4))]
    beside = pick(dice, (-1, 1))
    return dict.fromkeys(train + [(x + 1, y + beside) for x, y in train[: between(dice, 1, 2)]], ROUGH)
