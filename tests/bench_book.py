"""How long the book is, and whether its pages are well used: `python tests/bench_book.py [SEEDS]`.

It needs pdftotext, which counts the words.
"""

import subprocess
import sys
from itertools import cycle
from statistics import median

import riverkit
from riverkit.base.printing import PAPERS, Printing
from riverkit.render.pdf.bind import pdf
from riverkit.story.adventure import adventure_of
from riverkit.story.editions import EDITIONS
from riverkit.view.gm.book import gm_book

MOST_PAGES = 22
MOST_WORDS = 12_000
MOST_TO_READ_FIRST = 1_200


def words_by_page(river, printing):
    book = pdf(gm_book(adventure_of(river, printing.stats), printing), printing)
    text = subprocess.run(["pdftotext", "-", "-"], input=book, capture_output=True, check=True)
    return [len(page.split()) for page in text.stdout.decode().split("\f")[:-1]]


def main(seeds):
    books = {}
    for number in range(seeds):
        river = riverkit.roll_river(f"q{number}")
        papers = cycle(sorted(PAPERS, reverse=number % 2 == 0))
        for stats, paper in zip(EDITIONS, papers, strict=False):
            books[f"q{number} {stats} {paper}"] = words_by_page(river, Printing(paper, stats=stats))
    figures = {
        "Pages": ({name: len(it) for name, it in books.items()}, max, MOST_PAGES),
        "Words": ({name: sum(it) for name, it in books.items()}, median, MOST_WORDS),
        "Read first": ({name: sum(it[1:3]) for name, it in books.items()}, max, MOST_TO_READ_FIRST),
    }
    for label, (counts, _, most) in figures.items():
        values = counts.values()
        over = [name for name, count in counts.items() if count > most]
        print(f"{label}: {min(values)} to {max(values)}, median {median(values):g}.")
        print(f"  {len(over)} of {len(books)} over {most}: {', '.join(over[:8])}")
    return any(judge(counts.values()) > most for counts, judge, most in figures.values())


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 30))
