"""Print the sample packs into docs/samples, and make the picture of pages that the README shows."""

from pathlib import Path

import pypdfium2
from PIL import Image, ImageOps

import riverkit

HERE = Path(__file__).parent
DOCS = HERE.parent / "docs"
# Each river file here, with its print options.
SAMPLES = {"classic": {}, "evening": {"paper": "a4", "layout": "booklet"}, "hard-5e": {"stats": "5e"}}


def sample_files(name):
    files = riverkit.make_pack(riverkit.load_river(HERE / f"{name}.toml"), **SAMPLES[name]).files
    pdfs = {file: data for file, data in files.items() if file.endswith(".pdf")}
    return pdfs | {"river.toml": (HERE / f"{name}.toml").read_bytes()}


def picture(pdf, pages):
    document = pypdfium2.PdfDocument(pdf)
    shots = [ImageOps.expand(document[page].render(scale=0.85, grayscale=True).to_pil(), 1, 120) for page in pages]
    width, height = shots[0].size
    sheet = Image.new("L", (len(shots) * (width + 12) + 12, height + 24), 225)
    for place, shot in enumerate(shots):
        sheet.paste(shot, (12 + place * (width + 12), 12))
    return sheet.quantize(16)


if __name__ == "__main__":
    for name in SAMPLES:
        (DOCS / "samples" / name).mkdir(parents=True, exist_ok=True)
        for file, data in sample_files(name).items():
            (DOCS / "samples" / name / file).write_bytes(data)
    picture(DOCS / "samples" / "classic" / "gm.pdf", (0, 1, 2)).save(DOCS / "assets" / "pages.png", optimize=True)
