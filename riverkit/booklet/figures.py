"""Small pictures that explain the battle map, for the booklet and the book."""

from riverkit.booklet.sketch import CENTRE, Sketch, circle, smooth, straight
from riverkit.booklet.squares import draw_squares
from riverkit.booklet.typefaces import BOLD, SANS
from riverkit.rapids import motion
from riverkit.rapids.grid import LEGEND, TO_LEFT, TO_RIGHT, Grid
from riverkit.rules import boats
from riverkit.words import capital

PUSH_CAPTION = "One push in rapids. The cross current shoves the boat aside at 2, and into rough water at 4."
_REACH = Grid(("##########", "~~~~v~~~O*", "~~~~~~*~~~", "~~~~~~~~~~"))


def squares_legend(width: float, across: int) -> Sketch:
    meanings = {mark: meaning for mark, meaning in LEGEND.items() if mark != TO_RIGHT} | {TO_LEFT: "cross current"}
    sheet = Sketch(width, -(-len(meanings) // across) * 26 - 4)
    for place, (mark, meaning) in enumerate(meanings.items()):
        x, y = place % across * width / across, place // across * 26
        sheet.inset(draw_squares(Grid((mark,)), 21), x + 0.5, y)
        sheet.text(x + 26, y + 13.5, capital(meaning), SANS, 9)
    return sheet


def push_figure(width: float) -> Sketch:
    """A rowboat, and where the engine says that one push takes its bow."""
    size, start = (width - 1) / _REACH.width, motion.Body(2, 1, boats.ROWBOAT.width, boats.ROWBOAT.length)
    figure = Sketch(width, _REACH.height * size + 1)
    figure.inset(draw_squares(_REACH, size), 0.5, 0.5)
    steps = list(motion.push(_REACH, start))
    bows = [((body.x + 0.5) * size, (body.y + 0.5) * size) for body in (start, *(step.body for step in steps))]
    figure.shape(straight(bows), 1, None, 4)
    figure.shape(straight(bows), 0, None, 1.8)
    x, y = bows[0]
    hull = [(-2.35, -0.24), (-1, -0.36), (0, -0.24), (0.45, 0), (0, 0.24), (-1, 0.36), (-2.35, 0.24)]
    figure.shape([*smooth([(x + dx * size, y + dy * size) for dx, dy in hull]), ("Z", ())], 0, 1, 1.3)
    for step, (x, y) in zip(steps, bows[1:], strict=True):
        if not step.crossed:
            figure.shape(circle(x - size * 0.4, y, 5), 0, 0)
            figure.text(x - size * 0.4, y + 2.7, str(step.body.x - start.x), BOLD, 8, CENTRE, 1)
    return figure
