"""Each edition's words and figures, and that a pack speaks only its own."""

import re
from dataclasses import fields, is_dataclass, replace
from fractions import Fraction
from functools import cache
from html import unescape

import pytest
from pdfs import page_texts
from support import EXAMPLES, ROOT, wild

import riverkit
from riverkit import content
from riverkit.api.printer import documents
from riverkit.base.printing import STATS, Printing
from riverkit.base.text import Span, words_of
from riverkit.chance import chance_to_fail
from riverkit.dice import Scripted, Seeded, Throw
from riverkit.drawing.scene import Inset, Label, Sketch
from riverkit.render.pdf import pdf
from riverkit.river.bestiary import KINDS, MonsterKind
from riverkit.rules.level import Party
from riverkit.story import swept
from riverkit.story.adventure import adventure_of
from riverkit.story.choose import errand_of, with_story_chosen
from riverkit.story.editions import EDITIONS, SKILLS, edition_for, old
from riverkit.story.editions.edition import NO_BREAK
from riverkit.story.narrows.band import hire
from riverkit.story.slots import SlotFiller
from riverkit.view.document import Document, Figure, Plates
from riverkit.view.gm.book import gm_book

ERRAND = (EXAMPLES / "brook.toml").read_text("utf-8") + '\n[errand]\nkind = "cure"\n'
THIRD_AND_FOURTH = (
    r"(standard|move|free|minor) action|Swim (DC|check)|attack of opportunity|(?i:(third|fourth).edition)"
)
SKILL_NAMES = "Acrobatics|Athletics|Stealth|Perception|Persuasion|Deception|Insight|Sleight|Thievery|Diplomacy|Bluff"
FOREIGN = {
    "5e": rf"{THIRD_AND_FOURTH}|THAC0|\bHD\b|Hit Dice|(?i:save (against|versus)|morale)|\d turns|\d\""
    r"|(?<!escape )DC.(1[89]|2\d)"
    r"|Thievery|Diplomacy|Bluff|Endurance|check against|cure disease|\b(ML|MV|SV|Att)\b|\[\+?\d+\]"
    r"|d20 at or under|\dd[23] damage|\((Str|Dex|Con|Int|Wis|Cha)[)+−]",
    "bx": rf"{THIRD_AND_FOURTH}|\b(DC|CR|SRD)\b|{SKILL_NAMES}|(with|has|have) (dis)?advantage|bonus action|\d\""
    r"|saving throw|opportunity attack|initiative (count|\d)|proficien|(short|long) rest|\bDash\b"
    r"|modifier|Multiattack|piercing|slashing|bludgeoning|lesser restoration|be poisoned|save against",
}


def said(thing):
    """Every piece of text in a document, its drawings included."""
    if isinstance(thing, str):
        yield thing
    elif isinstance(thing, Label):
        yield thing.text
    elif isinstance(thing, Inset):
        yield from said(thing.sketch)
    elif isinstance(thing, Sketch):
        yield from said([mark for mark in thing.marks if isinstance(mark, Label | Inset)])
    elif isinstance(thing, Figure):
        yield from said([thing.alt, thing.strips(500)])
    elif isinstance(thing, Plates):
        yield from said([thing.alt, list(thing.draw(530, 640))])
    elif isinstance(thing, tuple) and thing and all(isinstance(it, Span) for it in thing):
        yield words_of(thing)
    elif is_dataclass(thing):
        yield from said([getattr(thing, field.name) for field in fields(thing)])
    elif isinstance(thing, dict | list | tuple):
        for part in thing.values() if isinstance(thing, dict) else thing:
            yield from said(part)


def text_of(thing):
    return "\n".join(said(thing)).replace("\N{NO-BREAK SPACE}", " ")


@cache
def pack(stats, errand="gallows", level=5):
    river = with_story_chosen(wild("heron", level=level, errand=errand and errand_of(errand)))
    return documents(river, Printing(stats=stats))


def section(stats, anchor, level=5):
    return next(it for it in pack(stats, level=level)["gm"].sections if it.anchor == anchor)


def foreign_terms(stats, text):
    """The credits name the sources' editions, as they must."""
    lines = re.sub(r"RangerWickett.{,200}?wilderness\s+supplement", "", text, flags=re.DOTALL).splitlines()
    return [line for line in lines if re.search(FOREIGN[stats], line)]


def figures(stats, kind):
    return text_of(edition_for(stats).creature(kind).lines)


@pytest.mark.parametrize("errand", ["gallows", None])
@pytest.mark.parametrize("stats", FOREIGN)
def test_no_page_has_another_editions_terms(stats, errand):
    assert foreign_terms(stats, text_of(pack(stats, errand))) == []


@pytest.mark.parametrize("stats", FOREIGN)
def test_no_printed_file_has_them(stats):
    files = riverkit.make_pack(riverkit.read_river(ERRAND), stats=stats, level=3).files
    pdfs = [name for name in files if name.endswith(".pdf")]
    assert {"gm.pdf", "players.pdf", "chart.pdf", "battlemap.pdf"} <= set(pdfs)
    pages = [page for name in pdfs for page in page_texts(files[name])]
    markup = re.sub(r"<(script|style).*?</\1>", "", files["table.html"].decode(), flags=re.DOTALL)
    labels = re.findall(r'(?:aria-label|alt|title)="([^"]*)"', markup)
    screen = unescape("\n".join([re.sub(r"<[^>]*>", "\n", markup), *labels]))
    assert "Swept away" in screen
    for text in (*pages, screen):
        assert foreign_terms(stats, text.replace(NO_BREAK, " ")) == []


@pytest.mark.parametrize("stats", FOREIGN)
def test_the_search_finds_the_terms_of_the_other_editions(stats):
    for other in set(STATS) - {stats}:
        assert len(foreign_terms(stats, text_of(pack(other)))) > 20


@pytest.mark.parametrize("stats", FOREIGN)
def test_no_scene_or_monster_that_might_be_drawn_has_them_either(stats):
    tell = SlotFiller({}, edition_for(stats))
    names = [file.relative_to(content.FOLDER).with_suffix("").as_posix() for file in content.FOLDER.rglob("*.toml")]
    figures_and_terms = ("monsters", "narrows/foes", *(f"editions/{other}" for other in STATS if other != stats))
    assert len(names) > 45
    for name in set(names).difference(figures_and_terms):
        # The narrows print their clause on morale only for foes that have Hit Dice.
        parts = {key: part for key, part in content.load(name).items() if (name, key) != ("narrows/scene", "morale")}
        written = "\n".join(map(tell, said(parts)))
        assert foreign_terms(stats, re.sub(r"\{.*?\}", "", written)) == [], name
    for party_level in range(1, 21):
        band = hire(Party(party_level, 6), edition_for(stats, party_level), Seeded("band"))
        assert foreign_terms(stats, text_of(band.figures)) == []
    assert foreign_terms(stats, "\n".join(figures(stats, kind) for kind in KINDS.values())) == []


def test_every_edition_has_every_word():
    assert tuple(EDITIONS) == STATS
    words = [edition_for(stats).words for stats in STATS]
    assert len({(*sorted(it.keys() - {"skills"}), *it["terms"], *it["saves"], *it["coins"]) for it in words}) == 1
    assert all(edition_for(stats).check(skill, "fair").startswith("a") for stats in STATS for skill in SKILLS)


@pytest.mark.parametrize("dc", [10, 12, 15, 17, 20])
@pytest.mark.parametrize("ability", [9, 13, 16])
def test_an_ability_check_keeps_the_sources_odds(dc, ability):
    change = edition_for("bx").target("swim", dc).removeprefix("Str").replace("−", "-")
    assert Fraction(ability + int(change or 0), 20) == 1 - chance_to_fail(ability - 9, dc)


@pytest.mark.parametrize(
    ("stats", "level", "rough", "boulder"),
    [("classic", 1, 5, 10), ("5e", 11, 5, 10), ("5e", 1, 1, 1), ("5e", 20, 9, 18), ("bx", 1, 1, 1), ("bx", 9, 3, 5)],
)
def test_the_boat_sheets_damage_is_for_the_partys_level(stats, level, rough, boulder):
    sheet = text_of(section(stats, "boats", level))
    assert f"takes {rough} damage on entering rough water" in sheet
    assert f"any swimmer, for {boulder}." in sheet


@pytest.mark.parametrize(
    ("dice", "thac0"),
    [("1d4", 19), ("1d8", 19), ("1d8+1", 18), ("3d8+3", 16), ("7d8", 13), ("7d8+1", 12), ("9d8", 12), ("10d8", 11),
     ("18d8", 7), ("40d8", 5)],
)  # fmt: skip
def test_basic_thac0(dice, thac0):
    assert old.thac0(Throw.of(dice)) == thac0


def test_a_basic_stat_block():
    assert figures("bx", KINDS["giant beaver"]).splitlines()[0] == (
        "AC 6 [13] · HD 4 · Att bite 4d4 · THAC0 16 [+3] · MV 60’ (20’), swim 120’ (40’) · "
        "SV D12 W13 P14 B15 S16 · ML 7 · XP† 75"
    )
    assert "SV D10 W11 P12 B13 S14 · ML 11" in figures("bx", MonsterKind("troll", hit_dice=Throw(6, 8, 3), morale=11))


def test_fifth_edition_prints_a_users_hit_dice_as_they_were_typed():
    naiad = MonsterKind(
        "naiad", hit_dice=Throw(5, 8, 10), armor_class="13", move="30 ft", attacks="wave +4, 1d8", cr="2"
    )
    assert figures("5e", naiad).splitlines() == [
        "AC 13 · HP 5d8+10, as rolled · Speed 30 ft · CR 2 (450 XP)",
        "Attacks wave +4, 1d8.",
    ]
    assert edition_for("5e").creature(naiad).hit_points is None


@pytest.mark.parametrize("stats", STATS)
@pytest.mark.parametrize(
    ("field", "typed"),
    [("special", "Fears geese."), ("move", "waddles 15 ft"), ("attacks", "gums 1d2"), ("armor_class", "16 in mud")],
)
def test_what_a_user_typed_for_a_stock_monster_is_printed(stats, field, typed):
    changed = figures(stats, replace(KINDS["crocodile"], **{field: typed}))
    assert typed in changed
    assert {"classic": "HD 3", "bx": "HD 3", "5e": "HP 19 (3d10+3)"}[stats] in changed


def test_fifth_edition_converts_an_old_monster():
    troll = MonsterKind("troll", hit_dice=Throw(6, 8, 6), armor_class="4", move='12"', thac0="13")
    assert figures("5e", troll).startswith('AC 15 (from 4) · HP 6d8+6, as rolled · Speed 12" = 30 ft · To hit +8\n')


@pytest.mark.parametrize(
    ("stats", "wanted"),
    [
        ("classic", 'AC 7 · HD 5 · MV 12" · THAC0 15 · Att one blow 2d6 · XP† 205'),
        (
            "bx",
            "AC 7 [12] · HD 5 · Att one blow 2d6 · THAC0 15 [+4] · MV 120’ (40’) · "
            "SV D10 W11 P12 B13 S14 · ML 8 · XP† 175",
        ),
        ("5e", "AC 12 · HP 5d8, as rolled · Speed 30 ft · To hit +5\nAttacks one blow 2d6."),
    ],
)
def test_a_monster_with_only_hit_dice_can_be_fought(stats, wanted):
    assumed = "Not given, so assumed†: armour, speed, the chance to hit and damage."
    assert figures(stats, MonsterKind("thing", hit_dice=Throw(5, 8))) == f"{wanted}\n{assumed}"


@pytest.mark.parametrize("stats", STATS)
def test_heavy_damage_is_more_than_light_at_every_level(stats):
    for party_level in range(1, 21):
        light, heavy = (Throw.of(edition_for(stats, party_level).hurt(it).split()[0]) for it in ("light", "heavy"))
        assert 1 <= light.mean < heavy.mean


def test_a_classic_pack_keeps_the_sources_damage_and_says_what_is_in_proportion():
    """A sixteenth and an eighth of 28."""
    assert "At level 5, 2 and 4 are in proportion†." in text_of(section("classic", "boats"))


def test_a_fourth_edition_takes_one_object_and_its_words(monkeypatch):
    class Percentile(old.Basic):
        stats = "d100"
        words = content.load("editions/bx")

        def target(self, skill, dc):
            return f"{(21 - dc) * 5}%"

        def _check(self, skill, dc):
            return f"a {self.target(skill, dc)} roll"

    monkeypatch.setitem(EDITIONS, "d100", Percentile)
    book = text_of(
        gm_book(adventure_of(with_story_chosen(wild("heron", errand=errand_of("cure"))), "d100"), Printing())
    )
    assert book.count("a 45% roll") > 5
    assert not re.search(r"check against (Str|Dex|Con|Int|Wis|Cha)|(Strength|Dexterity|Wisdom|Charisma) check", book)


def test_fifth_editions_after_capsize_table_and_credits():
    book = text_of(pack("5e")["gm"])
    for wanted in ("DC 12 Constitution saving throw, or be poisoned", "1d3 × 10 minutes", "“SRD 5.1”", "“SRD 5.2.1”"):
        assert wanted in book


def test_the_reference_pages_restate_every_rule_of_play():
    chapters = (ROOT / "docs" / "rules" / f"{name}.md" for name in ("journey", "boats", "swimming"))
    rules = {id for chapter in chapters for id in re.findall(r"^## .*\{#([\w-]+)\}", chapter.read_text("utf-8"), re.M)}
    pages = [content.load(f"reference/{name}") for name in ("journey", "boats", "swimmers")]
    parts = [part for page in pages for part in page["parts"]]
    restated = {
        id for it in [*pages, *parts, *(line for part in parts for line in part["lines"])] for id in it.get("rules", ())
    }
    assert rules - restated == {"journey-odds", "journey-fair", "boats-how-much", "boats-sites", "boats-fleet"}
    assert restated - rules == {"adventure-line", "adventure-ploys"}


def test_the_sheets_have_the_easily_missed_rules_and_mark_house_rules():
    boats, journey = text_of(section("classic", "boats")), text_of(section("classic", "journey"))
    for wanted in (
        "A canoe and a kayak are the same boat",
        "unconscious, then dying",
        "a canoeist who has flipped, takes 5",
    ):
        assert wanted in boats
    for wanted in (
        "A fight† adds 15m",
        "At most 4 abreast†",
        "After a capsize†",
        "Calling a line†",
        "moderate rapids",
        "Portage.",
    ):
        assert wanted in journey


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize("stats", STATS)
def test_each_sheet_is_one_page(stats, paper):
    sheets = [section(stats, anchor) for anchor in ("swept", "journey", "swimmers", "boats")]
    assert len(page_texts(pdf(Document("", sheets), Printing(paper=paper)))) == 4


@pytest.mark.parametrize("level", [1, 5, 17])
@pytest.mark.parametrize("stats", STATS)
def test_swept_away_is_frightening_and_seldom_fatal(stats, level):
    edition, dice = edition_for(stats, level), Seeded("swept")
    rough, violent = ([swept.play(water, edition, dice) for _ in range(200)] for water in (4, 5))
    assert sum(fate.went_under for fate in rough) > 180
    assert 15 < sum(fate.went_over for fate in rough) < 80
    assert sum(fate.dead for fate in rough) <= 4
    assert sum(fate.dead for fate in violent) <= 12


def test_a_swimmer_at_no_hit_points_floats():
    """In Type 5, a first-level character (6 hp) fails every roll, and two rocks do 4 each."""
    fate = swept.play(5, edition_for("classic", 1), Scripted(*[1] * 8))
    assert str(fate) == "half drowned, below the Kettle, with 8 damage"


def test_a_swimmer_who_is_under_can_hold_on_and_grip_an_oar():
    """In Type 4, at +3: 9 holds the Anvil and then the roots, and 7 grips the oar."""
    fate = swept.play(4, edition_for("classic"), Scripted(1, 9, 1, 9, 7))
    assert (str(fate), fate.went_under) == ("safe, above the Kettle, with 0 damage", True)


@pytest.mark.parametrize(("dives", "end"), [((6, 6, 7), "half drowned"), ((6, 6, 6), "dead")])
def test_a_swimmer_out_of_breath_has_three_chances(dives, end):
    """Under for all six places spends 12 rounds of breath. The boil takes one more, and the check for it fails."""
    rock_held_and_ledge_missed, fall, boil = (1, 20, 1, 1), (1, 1, 1), (1, 1, 1)
    fate = swept.play(4, edition_for("classic"), Scripted(*rock_held_and_ledge_missed * 3, *fall, *boil, *dives))
    assert str(fate) == f"{end}, below the Kettle, with 4 damage"


@pytest.mark.parametrize(
    ("name", "classic", "basic"),
    [
        ("giant crab", 35 + 3 * 14, 35),
        ("giant wasp", 60 + 4 * 18 + 25, 75 + 50),
        ("water weird", 60 + 4 * 17 + 25, 50 + 25),
        ("roc", 3000 + 25 * 81, 2000),
    ],
)
def test_experience_in_the_old_editions(name, classic, basic):
    assert f"XP† {classic:,}. " in figures("classic", KINDS[name])
    assert f"XP† {basic:,}\n" in figures("bx", KINDS[name])


@pytest.mark.parametrize("stats", STATS)
def test_the_narrows_and_the_boat_sheet_agree_on_when_the_current_pushes(stats):
    assert all("before anyone acts" in text_of(section(stats, anchor)) for anchor in ("narrows", "boats"))


def test_a_fire_revives_the_half_drowned():
    assert "takes 15m, and brings everyone at 0 back to 1d4 hit points" in text_of(section("bx", "journey"))
