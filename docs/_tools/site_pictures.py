"""Draw the pictures in docs/battle-map.md: python docs/_tools/site_pictures.py"""

from io import BytesIO
from pathlib import Path

import pypdfium2
from PIL import Image

from riverkit.api import battle
from riverkit.api.battle_picture import battle_map_png
from riverkit.base.printing import Printing
from riverkit.rapids.tuning import make_site
from riverkit.rules.boats import SITES

FOLDER = Path(__file__).parent.parent / "assets" / "sites"
SEED = "alder"
# Pages of one site's battlemap.pdf, counted from 0.
SHOWN_IN_FULL = "bridge"
PAGES = {"tile": 2, "cut-outs": 13}


def save_page(site, number, name):
    printed = battle.print_battle_map(site, "The River Dart", Printing("a4"))
    with pypdfium2.PdfDocument(printed.files["battlemap.pdf"]) as document:
        page = document[number].render(scale=2.8, grayscale=True).to_pil()
        page.reduce(2).save(FOLDER / f"{name}.webp", quality=45, method=6)


for kind in SITES:
    site = make_site(SEED, kind=kind)
    picture = Image.open(BytesIO(battle_map_png(site, grid=False)))
    picture.convert("RGB").reduce(3).save(FOLDER / f"{kind}.webp", quality=62, method=6)
    save_page(site, 0, f"{kind}-sheet")

for name, number in PAGES.items():
    save_page(make_site(SEED, kind=SHOWN_IN_FULL), number, name)
