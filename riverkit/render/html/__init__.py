"""A document as one web page, which needs nothing outside itself."""

import re
from collections.abc import Mapping
from pathlib import Path

from riverkit.base.checksum import stamped
from riverkit.drawing.svg import Shared
from riverkit.render.html.blocks import Writer
from riverkit.render.html.markup import Markup, data, tag, together, worded
from riverkit.view.document import Document, Masthead, Section

_FOLDER = Path(__file__).parent
_SCRIPTS = _FOLDER / "scripts"
_PEN = re.compile(r'(?<=<g )fill="[^"]*" stroke="[^"]*" stroke-width="[^"]*"')
_NO_NETWORK = (
    "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline' data:; img-src data:"
)


def html(document: Document, race: Mapping[str, object]) -> bytes:
    """Without scripts it is the book. With them it also runs the `race`, which is plain data."""
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("meta", http_equiv="Content-Security-Policy", content=_NO_NETWORK),
        tag("title", document.title),
        tag("link", rel="icon", href="data:,"),
        (tag("style", Markup(_source(f"styles/{name}.css"))) for name in ("book", "race")),
        tag(
            "style",
            Markup(_source("styles/players-screen.css")),
            id="players-screen-style",
            media="not all",
        ),
    )
    parts = {
        section.anchor or f"part-{number}": section
        for number, section in enumerate(document.sections, 1)
    }
    links = (tag("li", worded("a", section.title, href=f"#{id}")) for id, section in parts.items())
    contents = tag("nav", tag("ol", links), aria_label="Contents")
    shared = Shared()
    sections = [_section(id, section, shared) for id, section in parts.items()]
    book = tag("div", contents, _with_pens(tag("div", sections)), id="book")
    body = tag(
        "body", tag("main", book), data(race, type="application/json", id="race-data"), _scripts()
    )
    return stamped(f"{tag('html', head, body, lang='en-GB')}\n".encode())


def _with_pens(markup: Markup) -> Markup:
    """The drawings use a few pens thousands of times. As classes, they are a tenth of the file
    less.
    """
    pens: dict[str, str] = {}
    short = _PEN.sub(lambda pen: "class=" + pens.setdefault(pen[0], f"p{len(pens)}"), markup)
    styles = (
        f".{name}{{{pen}}}".replace('="', ":").replace('"', ";") for pen, name in pens.items()
    )
    return together(Markup(short), tag("style", map(Markup, styles), id="pens"))


def _scripts() -> Markup:
    """Each module rides in an import map, so that they import one another by name with no build
    step.
    """
    names = sorted(path.relative_to(_SCRIPTS).as_posix() for path in _SCRIPTS.rglob("*.js"))
    codes = (
        _source(f"scripts/{it}").replace("%", "%25").replace("#", "%23").replace("\n", "%0A")
        for it in names
    )
    # Chromium compiles such a module as the page loads, and not during the first clicks.
    start = "data:text/javascript,//%23 allFunctionsCalledOnLoad%0A"
    modules = {
        f"#{name}" if "/" in name else name: start + code
        for name, code in zip(names, codes, strict=True)
    }
    return together(
        data({"imports": modules}, type="importmap"),
        tag("script", Markup('import "main.js";'), type="module"),
    )


def _source(name: str) -> str:
    """Less its indents, and lines that are only a comment."""
    return re.sub(r"(?m)^ *(//.*\n)?", "", (_FOLDER / name).read_text("utf-8"))


def _section(id: str, section: Section, shared: Shared) -> Markup:
    """The book's own title comes before that of its first section."""
    writer = Writer(shared, section.title)
    mastheads = [block for block in section.blocks if isinstance(block, Masthead)]
    others = [block for block in section.blocks if not isinstance(block, Masthead)]
    title = worded("h2", section.title, class_="unseen" if mastheads else "")
    intro = worded("p", section.intro, class_="intro") if section.intro else ""
    return together(
        tag("section", writer.write(mastheads), title, intro, writer.write(others), id=id), "\n"
    )
