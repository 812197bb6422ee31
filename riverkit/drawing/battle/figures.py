"""Small pictures that explain the battle map, for the booklet and the book."""

from riverkit.drawing.battle.place import place
from riverkit.drawing.scene import CENTRE, Sketch, circle, rectangle, smooth
from riverkit.drawing.typefaces import BOLD
from riverkit.rapids import motion
from riverkit.rapids.grid import BANK, GENTLE, RAPIDS, Grid
from riverkit.rules import boats

PUSH_CAPTION = "One push in rapids. The cross current shoves the boat aside at 2, and into rough water at 4."
_REACH = Grid(("##########", "~~~~v~~~O*", "~~~~~~*~~~", "~~~~~~~~~~"))


def swatch(mark: str, size: float) -> Sketch:
    """One square. Plain water and banks are cut from a larger piece, as their lines are longer than a square."""
    samples = {GENTLE: (("...", "..."), 1, 0), RAPIDS: (("~~~",), 1, 0), BANK: (("#####", "....."), 2, 0.3)}
    rows, x, y = samples.get(mark, ((mark,), 0, 0))
    square = place(Grid(rows)).inked(size, grid=False, window=(x, y, 1, 1))
    square.shape(rectangle(0, 0, size, size), 0.4, None, 0.5)
    return square


def push_figure(width: float) -> Sketch:
    """A rowboat, and where the engine says that one push takes its bow."""
    size, start = (width - 1) / _REACH.width, motion.Body(2, 1, boats.ROWBOAT.width, boats.ROWBOAT.length)
    figure = Sketch(width, _REACH.height * size + 1)
    figure.inset(place(_REACH).inked(size), 0.5, 0.5)
    steps = [step.body for step in motion.push(_REACH, start) if not step.crossed]
    for body, fill, dash in ((start, 1, ()), (steps[-1], None, (2.5, 2.5))):
        x, y = (body.x + 0.5) * size, (body.y + 0.5) * size
        hull = [(-2.4, -0.33), (-1, -0.44), (0, -0.3), (0.45, 0), (0, 0.3), (-1, 0.44), (-2.4, 0.33)]
        outline = smooth([(x + dx * size, y + dy * size) for dx, dy in hull])
        figure.shape([*outline, ("Z", ())], 0, fill, 1.3, dash)
    for number, body in enumerate(steps, 1):
        x, y = (body.x + 0.5) * size, (body.y + (body.y > start.y)) * size
        figure.shape(circle(x, y, 5), 0, 0)
        figure.text(x, y + 2.7, str(number), BOLD, 8, CENTRE, 1)
    return figure
