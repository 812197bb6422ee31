"""What a renderer draws for itself, knowing no rule: signs in the margin, and boxes for hit points."""

from collections.abc import Iterator, Sequence
from functools import cache

from riverkit.drawing.scene import Sketch, circle, rectangle, star, straight


def tally(hit_points: Sequence[int], width: float) -> Iterator[Sketch]:
    """A box for each creature: its hit points, and room to strike them off."""
    across = int(width // (25 if len(hit_points) > 14 and max(hit_points) < 100 else 36))
    step = width / across
    for first in range(0, len(hit_points), across):
        row = Sketch(width, 12.5)
        for place, points in enumerate(hit_points[first : first + across]):
            row.shape(rectangle(place * step + 0.3, 0.5, step - 2, 12), 0.35, None, 0.4)
            row.shape(rectangle(place * step + step - 9.2, 3.8, 5.4, 5.4), 0, None, 0.5)
            row.text(place * step + 2.6, 9.7, str(points), size=9)
        yield row


@cache
def sign(name: str) -> Sketch:
    """What hangs in the margin of a scene: an hourglass, a die, a coin, a tick, a cross, a pennant or a star."""
    mark = Sketch(10, 11)
    match name:
        case "time":
            mark.shape(straight([(1, 2), (7, 2), (1, 10), (7, 10)], closed=True), weight=0.8)
            mark.shape(straight([(4, 6), (1, 10), (7, 10)], closed=True), None, 0)
        case "check":
            mark.shape(rectangle(0.4, 2.2, 7.6, 7.6), 0, 0, 0.8)
            mark.shape(circle(2.1, 3.9, 0.9) + circle(4.2, 6, 0.9) + circle(6.3, 8.1, 0.9), None, 1)
        case "price":
            mark.shape(circle(4.2, 6, 3.8), weight=0.8)
            mark.shape(circle(4.2, 6, 1.9), None, 0)
        case "won":
            mark.line((1.5, 6.5), (3.5, 9), (8, 3.2), weight=1.2)
        case "lost":
            mark.shape(straight([(2, 3.8), (7, 8.8)]) + straight([(7, 3.8), (2, 8.8)]), weight=1.2)
        case "captain":
            mark.shape(straight([(1, 2.5), (8, 6.2), (1, 10)], closed=True), None, 0)
        case _:
            mark.shape(star(4.2, 6.4, 4.6), weight=0.7)
    return mark
