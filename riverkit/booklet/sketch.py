"""A drawing that can go into a PDF or out as SVG. It measures in points, from the top left."""

from collections.abc import Iterable, Sequence
from html import escape
from typing import NamedTuple

from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable

from riverkit.booklet import typefaces
from riverkit.booklet.typefaces import SANS

Point = tuple[float, float]
Box = tuple[float, float, float, float]  # left, top, width, height
Ink = float | tuple[float, float, float] | None  # a grey from 0 (black) to 1, a colour, or none
# Each step is an SVG command and its numbers.
Outline = list[tuple[str, Sequence[float]]]
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0


def straight(points: Iterable[Point], *, closed: bool = False) -> Outline:
    steps: Outline = [("L" if place else "M", point) for place, point in enumerate(points)]
    return steps + [("Z", ())] * closed


def smooth(points: Sequence[Point], *, closed: bool = False) -> Outline:
    """A curve through the points."""
    ring = [points[-1], *points, *points[:2]] if closed else [points[0], *points, points[-1]]
    steps: Outline = [("M", points[0])]
    for (ax, ay), (bx, by), (cx, cy), (dx, dy) in zip(ring, ring[1:], ring[2:], ring[3:], strict=False):
        steps.append(("C", (bx + (cx - ax) / 6, by + (cy - ay) / 6, cx - (dx - bx) / 6, cy - (dy - by) / 6, cx, cy)))
    return steps + [("Z", ())] * closed


def circle(x: float, y: float, r: float) -> Outline:
    k = 0.5523 * r
    return [
        ("M", (x + r, y)),
        ("C", (x + r, y + k, x + k, y + r, x, y + r)),
        ("C", (x - k, y + r, x - r, y + k, x - r, y)),
        ("C", (x - r, y - k, x - k, y - r, x, y - r)),
        ("C", (x + k, y - r, x + r, y - k, x + r, y)),
        ("Z", ()),
    ]


def rectangle(x: float, y: float, width: float, height: float) -> Outline:
    return straight([(x, y), (x + width, y), (x + width, y + height), (x, y + height)], closed=True)


class _Shape(NamedTuple):
    outline: Outline
    stroke: Ink
    fill: Ink
    weight: float
    dash: tuple[float, ...]


class _Text(NamedTuple):
    x: float
    y: float
    text: str
    font: str
    size: float
    align: float
    ink: Ink


class _Inset(NamedTuple):
    sketch: "Sketch"
    x: float
    y: float
    clip: Box | None


class Sketch(Flowable):
    def __init__(self, width: float = 0, height: float = 0) -> None:
        super().__init__()
        self.width, self.height = width, height
        self._marks: list[_Shape | _Text | _Inset] = []
        self._links: list[tuple[Box, str]] = []

    def shape(
        self,
        outline: Outline,
        stroke: Ink = 0,
        fill: Ink = None,
        weight: float = 0.6,
        dash: tuple[float, ...] = (),
    ) -> None:
        if outline:
            self._marks.append(_Shape(outline, stroke, fill, weight, dash))

    def line(self, *points: Point, ink: Ink = 0, weight: float = 0.6, dash: tuple[float, ...] = ()) -> None:
        self.shape(straight(points), ink, None, weight, dash)

    def text(
        self,
        x: float,
        y: float,
        text: str,
        font: str = SANS,
        size: float = 8,
        align: float = LEFT,
        ink: Ink = 0,
    ) -> None:
        """`y` is the baseline."""
        self._marks.append(_Text(x, y, text, font, size, align, ink))

    def inset(self, sketch: "Sketch", x: float = 0, y: float = 0, clip: Box | None = None) -> None:
        self._marks.append(_Inset(sketch, x, y, clip))

    def link(self, box: Box, anchor: str) -> None:
        self._links.append((box, anchor))

    def draw(self) -> None:
        self._paint(self.canv, 0, self.height)

    def _paint(self, canvas: Canvas, left: float, top: float) -> None:
        for mark in self._marks:
            if isinstance(mark, _Shape):
                paint = "B" if None not in (mark.fill, mark.stroke) else "S" if mark.fill is None else "f"
                inks = _pdf_ink(mark.stroke, "RG") + _pdf_ink(mark.fill, "rg")
                pen = f"1 J 1 j {mark.weight:.2f} w [{' '.join(map(str, mark.dash))}] 0 d"
                canvas.addLiteral(f"q {inks}{pen} {_pdf_path(mark.outline, left, top)} {paint} Q")
            elif isinstance(mark, _Text):
                x = left + mark.x - mark.align * typefaces.width(mark.text, mark.font, mark.size)
                canvas.setFillColorRGB(*_rgb(mark.ink))
                for font, piece in typefaces.runs(mark.text, mark.font):
                    canvas.setFont(font, mark.size)
                    canvas.drawString(x, top - mark.y, piece)
                    x += canvas.stringWidth(piece)
            else:
                canvas.saveState()
                if mark.clip:
                    canvas.addLiteral(f"{_pdf_path(rectangle(*mark.clip), left, top)} W n")
                mark.sketch._paint(canvas, left + mark.x, top - mark.y)
                canvas.restoreState()
        for (x, y, width, height), anchor in self._links:
            area = (left + x, top - y - height, left + x + width, top - y)
            canvas.linkRect("", anchor, area, relative=1, thickness=0)

    def svg(self, title: str, scale: float = 1) -> str:
        size = f'width="{self.width * scale:.0f}" height="{self.height * scale:.0f}"'
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {self.width:g} {self.height:g}" '
            f'stroke-linecap="round" stroke-linejoin="round"><title>{escape(title)}</title>\n'
            f'<rect width="100%" height="100%" fill="#fff"/>\n{self._svg()}\n</svg>\n'
        )

    def _svg(self) -> str:
        lines = []
        for mark in self._marks:
            if isinstance(mark, _Shape):
                path = "".join(step + " ".join(f"{n:.1f}" for n in numbers) for step, numbers in mark.outline)
                dash = f' stroke-dasharray="{" ".join(map(str, mark.dash))}"' if mark.dash else ""
                inks = f'stroke="{_hex(mark.stroke)}" fill="{_hex(mark.fill)}" stroke-width="{mark.weight:.2f}"'
                lines.append(f'<path d="{path}" {inks}{dash}/>')
            elif isinstance(mark, _Text):
                family = "Arial, sans-serif" if "Sans" in mark.font else "Times New Roman, serif"
                style = "italic " * mark.font.endswith("It") + "bold " * mark.font.endswith("Bold")
                anchor = {LEFT: "start", CENTRE: "middle", RIGHT: "end"}[mark.align]
                lines.append(
                    f'<text x="{mark.x:.1f}" y="{mark.y:.1f}" text-anchor="{anchor}" fill="{_hex(mark.ink)}" '
                    f'style="font:{style}{mark.size:g}px {family}">{escape(mark.text)}</text>'
                )
            else:
                inner = f'<g transform="translate({mark.x:.1f} {mark.y:.1f})">{mark.sketch._svg()}</g>'
                if mark.clip:
                    x, y, width, height = (f"{number:.1f}" for number in mark.clip)
                    window = f'x="{x}" y="{y}" width="{width}" height="{height}" viewBox="{x} {y} {width} {height}"'
                    inner = f"<svg {window}>{inner}</svg>"
                lines.append(inner)
        return "\n".join(lines)


_OPERATORS = {"M": "m", "L": "l", "C": "c", "Z": "h"}


def _pdf_path(outline: Outline, left: float, top: float) -> str:
    words = []
    for step, numbers in outline:
        for at in range(0, len(numbers), 2):
            words.append(f"{left + numbers[at]:.2f} {top - numbers[at + 1]:.2f}")
        words.append(_OPERATORS[step])
    return " ".join(words)


def _pdf_ink(ink: Ink, operator: str) -> str:
    return "" if ink is None else "".join(f"{part:.3g} " for part in _rgb(ink)) + f"{operator} "


def _rgb(ink: Ink) -> tuple[float, float, float]:
    return ink if isinstance(ink, tuple) else (ink or 0, ink or 0, ink or 0)


def _hex(ink: Ink) -> str:
    return "none" if ink is None else "#" + "".join(f"{round(part * 255):02x}" for part in _rgb(ink))
