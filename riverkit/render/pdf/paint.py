"""Paint a drawing onto a PDF's page."""

from collections.abc import Callable
from functools import cache, lru_cache
from math import trunc

from riverkit.drawing import typefaces
from riverkit.drawing.scene import Ink, Label, Outline, Shape, Sketch, Stencil, rgb
from riverkit.render.pdf.canvas import Paper
from riverkit.render.pdf.layout_boxes import Flowable

# Whole numbers are written much faster, so a path is in hundredths of a point. A stencil's is fine
# enough as it is.
_OPERATORS = {"M": "%d %d m ", "L": "%d %d l ", "C": "%d %d %d %d %d %d c ", "Z": "h "}
_FINE = 100.0


class Picture(Flowable):
    """With `again`, it is made afresh when it is drawn, by which time its page numbers are
    known.
    """

    def __init__(self, sketch: Sketch, again: Callable[[], Sketch] | None = None) -> None:
        self._sketch = sketch
        self._again = again
        self.height = sketch.height

    def draw(self, paper: Paper, x: float, top: float) -> None:
        _paint(self._again() if self._again else self._sketch, paper, x, top)


def _paint(sketch: Sketch, paper: Paper, left: float, top: float) -> None:
    flipped = f"q {1 / _FINE} 0 0 {-1 / _FINE} {left:.2f} {top:.2f} cm"
    paths = dict[int, str]()
    for mark in sketch.marks:
        if isinstance(mark, Shape):
            paper.addLiteral(f"{flipped} {_shape(mark, paths, _FINE)} Q")
        elif isinstance(mark, Label):
            x = left + mark.x - mark.align * typefaces.width(mark.text, mark.font, mark.size)
            paper.addLiteral(_ink(mark.ink, "rg"))
            paper.write(x, top - mark.y, typefaces.runs(mark.text, mark.font), mark.size)
            paper.addLiteral("0 g")
        else:
            paper.saveState()
            if mark.clip:
                x, y, width, height = mark.clip
                paper.addLiteral(f"{left + x:.2f} {top - y:.2f} {width:.2f} {-height:.2f} re W n")
            paper.transform(mark.scale, 0, 0, mark.scale, left + mark.x, top - mark.y)
            if isinstance(mark.sketch, Stencil):
                _stamp(mark.sketch, paper)
            else:
                _paint(mark.sketch, paper, 0, 0)
            paper.restoreState()
    for (x, y, width, height), anchor in sketch.links:
        area = (left + x, top - y - height, left + x + width, top - y)
        paper.link_to(anchor, area)


def _stamp(stencil: Stencil, paper: Paper) -> None:
    """As a form, which every page that shows a part of it shares."""
    name = paper.forms.setdefault(stencil, f"stencil{len(paper.forms)}")
    if not paper.hasForm(name):
        shapes = (_shape(it, stencil.paths, 1) for it in stencil.marks if isinstance(it, Shape))
        paper.add_form(name, stencil.width, stencil.height, " ".join(shapes))
    paper.transform(1, 0, 0, -1, 0, 0)
    paper.doForm(name)


def _shape(shape: Shape, paths: dict[int, str], scale: float) -> str:
    """`paths` remembers each outline by its id(), for a map's are inked several times over."""
    outline, stroke, fill, weight, dash = shape
    if id(outline) not in paths:
        paths[id(outline)] = _path(outline, scale)
    return _pen(stroke, fill, weight, dash, scale) % paths[id(outline)]


@lru_cache(maxsize=1_000)
def _pen(stroke: Ink, fill: Ink, weight: float, dash: tuple[float, ...], scale: float) -> str:
    """The operators that go round a path."""
    paint = "S" if fill is None else "f" if stroke is None else "B"
    dashes = " ".join(f"{length * scale:g}" for length in dash)
    line = f"1 J 1 j {weight * scale:.2f} w [{dashes}] 0 d"
    return f"{_ink(stroke, 'RG')}{_ink(fill, 'rg')}{line} %s{paint}"


def _path(outline: Outline, scale: float) -> str:
    operators = "".join([_OPERATORS[step] for step, _ in outline])
    whole = [trunc(number * scale) for _, numbers in outline for number in numbers]
    return operators % tuple(whole)


@cache
def _ink(ink: Ink, operator: str) -> str:
    return "" if ink is None else "".join(f"{part:.3g} " for part in rgb(ink)) + f"{operator} "
