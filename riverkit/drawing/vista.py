"""The cover's picture: this river's obvious route in perspective, through its own country, to the town at sunset."""

from collections.abc import Callable
from math import cos, pi, sin

from riverkit.dice import Seeded
from riverkit.drawing import symbols
from riverkit.drawing.ornaments import boat
from riverkit.drawing.rivermap.panel import Survey
from riverkit.drawing.scene import Point, Sketch, circle, rectangle, smooth, straight

# A thing at the town is this many times smaller than one at the picture's foot.
_DEPTH = 11
_ROWS = 34
# How high each country's hills stand, as a share of the sky.
_HILLS = {"trees": 0.3, "crags": 0.72, "reeds": 0.04, "fields": 0.2}


def vista(seen: Survey, width: float, height: float, *, rival: bool) -> Sketch:
    """It is drawn at one width, and scaled to the page."""
    picture, height = Sketch(width, height - 14), height - 14
    scale = width / _Vista.WIDTH
    picture.inset(_Vista(seen, height / scale).draw(rival=rival), clip=(4, 4, width - 8, height - 8), scale=scale)
    for inset, weight in ((0.8, 1.6), (4, 0.5)):
        picture.shape(rectangle(inset, inset, width - 2 * inset, height - 2 * inset), weight=weight)
    return picture


class _Vista:
    """`far` runs from 0 at the picture's foot to 1 at the horizon."""

    WIDTH = 536

    def __init__(self, seen: Survey, height: float) -> None:
        self.river, self.cover = seen.river, seen.cover or "trees"
        self.route = [segment for segment in seen.river.segments if segment.id in seen.obvious]
        self.sketch, self.dice = Sketch(self.WIDTH, height), Seeded(seen.river.root, "vista")
        self.horizon, self.phase = height * 0.36, self.between(0, 2 * pi)

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self.dice.roll(100) / 100

    def place(self, far: float) -> tuple[float, float, float]:
        """The middle of the river, and the size of things there."""
        size = 1 - far * (1 - 1 / _DEPTH)
        bend = sin(self.phase + 9 * far**2.2) * (30 + 190 * far * (1 - far) ** 0.7)
        return self.WIDTH / 2 + bend, self.sketch.height - far * (self.sketch.height - self.horizon), size

    def half(self, far: float) -> float:
        return 4 + 215 * (1 - far) ** 1.25

    def draw(self, *, rival: bool) -> Sketch:
        mouth = self.place(1)[0]
        self._sky(mouth)
        self._hills(mouth)
        self._water()
        town = Sketch()
        symbols.town(town, 0, -7)
        self.sketch.inset(town, mouth, self.horizon + 3, scale=1.7)
        plant: Callable[[float, float, float], None] = getattr(self, f"_{self.cover}")
        for far in (0.97 * (1 - row / (_ROWS - 1)) for row in range(_ROWS)):
            middle, y, size = self.place(far)
            for side in (-1, 1):
                x = middle + side * (self.half(far) + 34 * size)
                while -30 < x < self.WIDTH + 30:
                    plant(x, y + self.between(-3, 3), size)
                    x += side * self.between(40, 190) * size
        fleet = [(0.7, 0.0, 3, True)] if rival else []
        for far, across, it in zip((0.09, 0.29, 0.45), (-0.12, 0.2, -0.1), self.river.boats, strict=False):
            fleet.append((far, across, min(len(it.crew) or 3, 4), False))
        for far, across, people, foes in sorted(fleet, reverse=True):
            middle, y, size = self.place(far)
            self.sketch.inset(boat(people, foes=foes), middle + across * self.half(far), y, scale=3.3 * size)
        return self.sketch

    def _sky(self, sun: float) -> None:
        """Ruled as an engraver would, and left clear round the sun."""
        low = self.horizon - 34
        for ray in range(1, 30):
            dx, dy, reach = cos(ray * pi / 30), -sin(ray * pi / 30), 420 if ray % 2 else 105
            self.sketch.line((sun + 66 * dx, low + 66 * dy), (sun + reach * dx, low + reach * dy), ink=0.5, weight=0.4)
        self.sketch.shape(circle(sun, low, 58), 0, 1, 1)
        for x in (self.between(40, 150), self.between(380, 500), self.between(180, 360)):
            y = self.between(0.14, 0.5) * self.horizon * (0.5 if abs(x - sun) < 110 else 1)
            for dx, radius in ((-34, 10), (32, 11), (-14, 17), (12, 20)):
                self.sketch.shape(symbols.puff(x + dx, y - radius * 0.3, radius, 7, self.dice), 0.2, 1, 0.6)
            self.sketch.shape(rectangle(x - 52, y, 104, 22), None, 1)
            self.sketch.line((x - 62, y), (x + 60, y), ink=0.2)
        for _ in range(5):
            x, y = self.between(60, 476), self.between(0.2, 0.6) * self.horizon
            self.sketch.shape(smooth([(x - 6, y - 1), (x - 3, y - 3), (x, y), (x + 3, y - 3.5), (x + 6, y - 2)]))

    def _hills(self, gap: float) -> None:
        for share, grey in ((1, 0.93), (0.55, 0.82)):
            tall, xs = _HILLS[self.cover] * self.horizon * share, range(-20, self.WIDTH + 40, 30)
            ridge = [(x, self.horizon - tall * min(abs(x - gap) / 190, 1) * self.between(0.6, 1) - 2) for x in xs]
            top = straight(ridge) if self.cover == "crags" else smooth(ridge)
            self.sketch.shape([*top, ("L", (ridge[-1][0], self.horizon)), ("L", (-20, self.horizon))], 0.2, grey)
        self.sketch.shape(rectangle(-5, self.horizon, self.WIDTH + 10, self.sketch.height), 0.2, 0.95)

    def _water(self) -> None:
        """Each stretch is as rough as the route is there."""
        fars = [step / 60 for step in range(61)]
        banks = [[(x + side * self.half(far), y) for far in fars for x, y, _ in [self.place(far)]] for side in (-1, 1)]
        self.sketch.shape(straight([*banks[0], *banks[1][::-1]], closed=True), 0, 1, 1.1)
        for far in fars[-3::-1]:
            (middle, y, size), water = self.place(far), self.route[int(far * len(self.route))].water
            rough = water if isinstance(water, int) else 5
            for _ in range(2 + int(3 * size)):
                x, reach = middle + self.between(-0.8, 0.8) * self.half(far), self.between(12, 30) * size
                crests = [(x + reach * (at / 3 - 1), y - at % 2 * rough * size * 0.9) for at in range(7)]
                self.sketch.shape(smooth(crests), 0.25, weight=0.3 + 0.5 * size)
            if rough > 3 and self.dice.roll(3) == 1:
                self._rock(
                    middle + (0.75 if self.dice.roll(2) == 1 else -0.75) * self.half(far), y, 20 * size, 17 * size
                )

    def _rock(self, x: float, y: float, wide: float, tall: float) -> None:
        peak = (x + self.between(-0.3, 0.2) * wide, y - tall)
        left = [(x - wide, y), (x - wide * 0.8, y - tall * self.between(0.4, 0.7)), (x - wide * 0.5, y - tall * 0.8)]
        right = [(x + wide * 0.55, y - tall * self.between(0.7, 0.95)), (x + wide * 0.8, y - tall * 0.4), (x + wide, y)]
        self.sketch.shape(straight([*left, peak, *right], closed=True), 0, 1, 0.4 + wide / 60)
        edge = [(x + wide * 0.3, y), (x - wide * 0.05, y - tall * 0.35), (x + wide * 0.15, y - tall * 0.6)]
        self.sketch.shape(straight([peak, *right, *edge], closed=True), 0, 0.62, 0.4)

    def _fir(self, x: float, y: float, tall: float) -> None:
        tiers = 4 if tall < 50 else 8
        side: list[Point] = []
        for tier in range(1, tiers + 1):
            reach, down = tall * (0.04 + 0.2 * tier / tiers) * self.between(0.85, 1.1), tall * 0.88 * tier / tiers
            side += [(reach, down), (reach * 0.45, down - tall * 0.02)]
        self.sketch.line((x, y), (x, y - tall / 2), weight=tall / 30)
        for way, grey in ((-1, 1), (1, 0.5)):
            half = [(x, y - tall), *((x + way * dx, y - tall + dy) for dx, dy in side), (x, y - tall * 0.14)]
            self.sketch.shape(straight(half), 0, grey, 0.35 + tall / 250)

    def _oak(self, x: float, y: float, tall: float) -> None:
        self.sketch.line((x, y), (x, y - tall / 2), weight=tall / 14)
        for dx, up, radius, grey in ((0.13, 0.5, 0.23, 0.62), (-0.15, 0.52, 0.2, 0.85), (-0.01, 0.72, 0.22, 1)):
            crown = symbols.puff(x + dx * tall, y - up * tall, radius * tall, 8, self.dice)
            self.sketch.shape(crown, 0, grey, 0.35 + tall / 250)

    def _trees(self, x: float, y: float, size: float) -> None:
        (self._oak if self.dice.roll(4) == 1 else self._fir)(x, y, self.between(90, 160) * size)

    def _crags(self, x: float, y: float, size: float) -> None:
        if self.dice.roll(4) == 1:
            self._fir(x, y, self.between(60, 100) * size)
        else:
            self._rock(x, y, self.between(30, 50) * size, self.between(70, 190) * size)

    def _reeds(self, x: float, y: float, size: float) -> None:
        if self.dice.roll(22) == 1:
            self._oak(x, y, 100 * size)
            return
        self.sketch.line((x - 32 * size, y), (x + 32 * size, y), ink=0.3, weight=0.4)
        for stem in range(-3, 4) if size > 0.3 else (-2, 0, 2):
            tall, lean = self.between(35, 85) * size, (stem * 4 + self.between(0, 9)) * size
            foot, top = x + stem * 4 * size, (x + stem * 4 * size + lean, y - tall)
            self.sketch.shape(smooth([(foot, y), (foot + lean / 3, y - tall / 2), top]), weight=0.3 + size * 0.7)
            if stem % 3 == 0:
                self.sketch.line(
                    (top[0] - lean / 4, top[1] + tall / 5), (top[0] - lean / 12, top[1] + tall / 16), weight=4 * size
                )

    def _fields(self, x: float, y: float, size: float) -> None:
        what = self.dice.roll(12)
        if what < 4:
            self._oak(x, y, self.between(70, 120) * size)
        elif what == 4:
            mill = Sketch()
            symbols.house(mill, 0, 0, 15, 11)
            mill.shape(circle(9, -4, 5), 0, 1)
            for dx, dy in ((5, 0), (0, 5), (3.5, 3.5), (3.5, -3.5)):
                mill.line((9 - dx, -4 - dy), (9 + dx, -4 + dy), weight=0.4)
            self.sketch.inset(mill, x, y, scale=3.4 * size)
        else:
            for furrow in (size * 5 * row for row in range(4)):
                self.sketch.line(
                    (x - 26 * size + furrow, y - furrow), (x + 26 * size + furrow, y - furrow), ink=0.45, weight=0.4
                )
