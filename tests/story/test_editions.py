"""Each edition's words and figures, and that a pack speaks only its own."""

import re
from dataclasses import replace
from fractions import Fraction
from functools import cache
from html import unescape

import pytest
from page_text import said, text_of
from pdfs import page_texts
from support import EXAMPLES, ROOT, documents, wild

import riverkit
from riverkit import content
from riverkit.api.pack import order_for, render_documents
from riverkit.api.schema import EDITION, read_option
from riverkit.base.printing import Printing
from riverkit.chance import chance_to_fail, chance_under
from riverkit.dice import Scripted, Seeded, Throw
from riverkit.files.read import read_captain
from riverkit.files.write import river_text
from riverkit.render.pdf.bind import pdf
from riverkit.river.bestiary import DEEP_TABLE, KINDS, STOCK_KINDS, MonsterKind
from riverkit.rules.level import Party
from riverkit.story import editions, swept
from riverkit.story.adventure import adventure_of
from riverkit.story.choose import errand_of, with_story_chosen
from riverkit.story.editions import EDITIONS, SKILLS, edition_for
from riverkit.story.editions.edition import NO_BREAK
from riverkit.story.narrows.band import hire
from riverkit.story.slots import SlotFiller
from riverkit.view.document import Document
from riverkit.view.gm.book import gm_book

STATS = tuple(EDITIONS)
ERRAND = (EXAMPLES / "brook.toml").read_text("utf-8") + '\n[errand]\nkind = "cure"\n'
THIRD_AND_FOURTH = (
    r"(standard|move|free|minor) action|Swim (DC|check)|attack of opportunity"
    r"|(?i:(third|fourth).edition)"
)
SKILL_NAMES = (
    "Acrobatics|Athletics|Stealth|Perception|Persuasion|Deception|Insight|Sleight|Thievery"
    "|Diplomacy|Bluff"
)
FOREIGN = {
    "5e": rf"{THIRD_AND_FOURTH}|THAC0|\bHD\b|Hit Dice|(?i:save (against|versus)|morale)"
    r"|\d turns|\d\"|(?<!escape )DC.(1[89]|2\d)"
    r"|Thievery|Diplomacy|Bluff|Endurance|check against|cure disease|\b(ML|MV|SV|Att)\b|\[\+?\d+\]"
    r"|d20 at or under|\dd[23] damage|\((Str|Dex|Con|Int|Wis|Cha)[)+−]",
    "bx": rf"{THIRD_AND_FOURTH}|\b(DC|CR|SRD)\b|{SKILL_NAMES}"
    r"|(with|has|have) (dis)?advantage|bonus action|\d\""
    r"|saving throw|opportunity attack|initiative (count|\d)|proficien|(short|long) rest|\bDash\b"
    r"|modifier|Multiattack|piercing|slashing|bludgeoning|lesser restoration"
    r"|be poisoned|save against",
}
FOREIGN["5e24"] = rf"{FOREIGN['5e']}|SRD 5\.1|loses its first turn|chokes for"
FOREIGN["classic"] = (
    rf"{THIRD_AND_FOURTH}|\b(DC|CR|SRD|ML|SV)\b|{SKILL_NAMES}|saving throw|2d6 over"
)


@cache
def pack(stats, errand="gallows", level=5):
    river = with_story_chosen(wild("heron", level=level, errand=errand and errand_of(errand)))
    return documents(river, Printing(stats=stats))


def section(stats, anchor, level=5):
    return next(it for it in pack(stats, level=level)["gm"].sections if it.anchor == anchor)


def foreign_terms(stats, text):
    """The credits name the sources' editions, as they must."""
    lines = re.sub(
        r"RangerWickett.{,200}?wilderness\s+supplement", "", text, flags=re.DOTALL
    ).splitlines()
    return [line for line in lines if re.search(FOREIGN[stats], line)]


def figures(stats, kind):
    return text_of(edition_for(stats).creature(kind).lines)


@pytest.mark.parametrize("errand", ["gallows", None])
@pytest.mark.parametrize("stats", FOREIGN)
def test_no_page_has_another_editions_terms(stats, errand):
    assert foreign_terms(stats, text_of(pack(stats, errand))) == []


@pytest.mark.parametrize("stats", FOREIGN)
def test_no_printed_file_has_them(stats):
    order = order_for(riverkit.read_river(ERRAND), stats=stats, level=3, source="")
    files = render_documents(order.adventure, order.printing).files
    pdfs = [name for name in files if name.endswith(".pdf")]
    assert {"gm.pdf", "players.pdf", "chart.pdf", "battlemap.pdf"} <= set(pdfs)
    pages = [page for name in pdfs for page in page_texts(files[name])]
    markup = re.sub(r"<(script|style).*?</\1>", "", files["table.html"].decode(), flags=re.DOTALL)
    labels = re.findall(r'(?:aria-label|alt|title)="([^"]*)"', markup)
    screen = unescape("\n".join([re.sub(r"<[^>]*>", "\n", markup), *labels]))
    assert "A capsize" in screen
    for text in (*pages, screen):
        assert foreign_terms(stats, text.replace(NO_BREAK, " ")) == []


@pytest.mark.parametrize(
    ("stats", "other"), [("5e", "classic"), ("5e24", "bx"), ("bx", "5e"), ("classic", "5e")]
)
def test_the_search_finds_the_terms_of_the_other_editions(stats, other):
    assert len(foreign_terms(stats, text_of(pack(other)))) > 20


@pytest.mark.parametrize("stats", FOREIGN)
def test_no_scene_or_monster_that_might_be_drawn_has_them_either(stats):
    tell = SlotFiller({}, edition_for(stats))
    names = [
        file.relative_to(content.FOLDER).with_suffix("").as_posix()
        for file in content.FOLDER.rglob("*.toml")
    ]
    figures_and_terms = (
        "monsters",
        "deep-monsters",
        "spellings",
        "narrows/foes",
        "powers",
        "labels",
        *(f"editions/{it}" for it in STATS),
    )
    assert len(names) > 45
    for name in set(names).difference(figures_and_terms):
        written = "\n".join(map(tell, said(content.load(name))))
        # Only the old editions print this clause.
        written = written.replace(content.load("narrows/scene")["details"]["morale"], "")
        assert foreign_terms(stats, re.sub(r"\{.*?\}", "", written)) == [], name
    for party_level in range(1, 21):
        band = hire(Party(party_level, 6), edition_for(stats, party_level), Seeded("band"))
        assert foreign_terms(stats, text_of(band.figures)) == []
    assert (
        foreign_terms(stats, "\n".join(figures(stats, kind) for kind in STOCK_KINDS.values())) == []
    )


def test_every_edition_has_every_word():
    words = [edition_for(stats).words for stats in STATS]
    shared = [it.keys() - {"extends", "monsters", "foes", "thac0", "monster_saves"} for it in words]
    assert all(keys == shared[0] for keys in shared)
    assert len({(*it["terms"], *it["saves"], *it["coins"]) for it in words}) == 1
    assert all(
        edition_for(stats).check(skill, "fair").startswith("a")
        for stats in STATS
        for skill in SKILLS
    )


@pytest.mark.parametrize("dc", [10, 12, 15, 17, 20])
@pytest.mark.parametrize("ability", [9, 13, 16])
def test_an_ability_check_keeps_the_sources_odds(dc, ability):
    change = edition_for("bx").target("swim", dc).removeprefix("Str").replace("−", "-")
    assert Fraction(ability + int(change or 0), 20) == 1 - chance_to_fail(ability - 9, dc)


@pytest.mark.parametrize(
    ("stats", "level", "rough", "boulder"),
    [
        ("classic", 1, 5, 10),
        ("5e", 11, 5, 10),
        ("5e", 1, 1, 1),
        ("5e", 20, 9, 18),
        ("bx", 1, 1, 1),
        ("bx", 9, 3, 5),
    ],
)
def test_the_boat_sheets_damage_is_for_the_partys_level(stats, level, rough, boulder):
    sheet = text_of(section(stats, "rounds", level))
    assert f"takes {rough} from rough water" in sheet
    assert f"Any swimmer takes {boulder} from" in sheet


@pytest.mark.parametrize(
    ("dice", "thac0"),
    [
        ("1d4", 19),
        ("1d8", 19),
        ("1d8+1", 18),
        ("3d8+3", 16),
        ("7d8", 13),
        ("7d8+1", 12),
        ("9d8", 12),
        ("10d8", 11),
        ("18d8", 7),
        ("40d8", 5),
    ],
)
def test_basic_thac0(dice, thac0):
    assert f"THAC0 {thac0} [" in figures("bx", MonsterKind("thing", hit_dice=Throw.of(dice)))


def test_a_basic_stat_block():
    assert figures("bx", KINDS["giant beaver"]).splitlines()[0] == (
        "AC 6 [13] · HD 4 · Att bite 4d4 · THAC0 16 [+3] · MV 60’ (20’), swim 120’ (40’) · "
        "SV D12 W13 P14 B15 S16 · ML 7 · XP 75"
    )
    assert "SV D10 W11 P12 B13 S14 · ML 11" in figures(
        "bx", MonsterKind("troll", hit_dice=Throw(6, 8, 3), morale=11)
    )


def test_fifth_edition_prints_a_users_hit_dice_as_they_were_typed():
    naiad = MonsterKind(
        "naiad",
        hit_dice=Throw(5, 8, 10),
        armor_class="13",
        move="30 ft",
        attacks="wave +4, 1d8",
        cr="2",
    )
    assert figures("5e", naiad).splitlines() == [
        "AC 13 · HP 5d8+10 · Speed 30 ft · CR 2 (450 XP)",
        "Attacks wave +4, 1d8.",
    ]
    assert edition_for("5e").creature(naiad).hit_points is None


@pytest.mark.parametrize("stats", STATS)
@pytest.mark.parametrize(
    ("field", "typed"),
    [
        ("special", "Fears geese."),
        ("move", "waddles 15 ft"),
        ("attacks", "gums 1d2"),
        ("armor_class", "16 in mud"),
    ],
)
def test_what_a_user_typed_for_a_stock_monster_is_printed(stats, field, typed):
    changed = figures(stats, replace(KINDS["crocodile"], **{field: typed}))
    assert typed in changed
    assert {"classic": "HD 3", "bx": "HD 3", "5e": "HP 19 (3d10+3)", "5e24": "HP 13 (2d10+2)"}[
        stats
    ] in changed


def test_fifth_edition_converts_an_old_monster():
    troll = MonsterKind("troll", hit_dice=Throw(6, 8, 6), armor_class="4", move='12"', thac0="13")
    assert figures("5e", troll).startswith(
        'AC 15 (from 4) · HP 6d8+6 · Speed 12" = 30 ft · To hit +8\n'
    )


@pytest.mark.parametrize(
    ("stats", "wanted"),
    [
        ("classic", 'AC 7 · HD 5 · MV 12" · THAC0 15 · Att one blow 2d6 · Morale 75% · XP 205'),
        (
            "bx",
            "AC 7 [12] · HD 5 · Att one blow 2d6 · THAC0 15 [+4] · MV 120’ (40’) · "
            "SV D10 W11 P12 B13 S14 · ML 8 · XP 175",
        ),
        ("5e", "AC 12 · HP 5d8 · Speed 30 ft · To hit +5\nAttacks one blow 2d6."),
    ],
)
def test_a_monster_with_only_hit_dice_can_be_fought(stats, wanted):
    assumed = "Not given, so assumed: armour, speed, the chance to hit and damage."
    assert figures(stats, MonsterKind("thing", hit_dice=Throw(5, 8))) == f"{wanted}\n{assumed}"


@pytest.mark.parametrize("stats", STATS)
def test_heavy_damage_is_more_than_light_at_every_level(stats):
    for party_level in range(1, 21):
        light, heavy = (
            Throw.of(edition_for(stats, party_level).hurt(it).split()[0])
            for it in ("light", "heavy")
        )
        assert 1 <= light.mean < heavy.mean


def test_a_classic_pack_keeps_the_sources_damage_and_says_what_is_in_proportion():
    """A sixteenth and an eighth of 28."""
    assert "At level 5, 2 and 4 are in proportion." in text_of(section("classic", "rounds"))


def test_a_further_edition_is_only_a_file(monkeypatch):
    own = {
        "name": "Gritty",
        "extends": "5e24",
        "saves": {"poison": "a gut check"},
        "distances": "paces",
    }
    load = content.load
    monkeypatch.setattr(
        content, "load", lambda name: own if name == "editions/gritty" else load(name)
    )
    gritty = edition_for("gritty")
    assert (gritty.save("poison"), gritty.save("will")) == (
        "a gut check",
        "a DC 12 Wisdom saving throw",
    )
    assert figures("gritty", KINDS["crocodile"]) == figures("5e24", KINDS["crocodile"])
    river = with_story_chosen(wild("heron", errand=errand_of("cure")))
    assert re.search(r"at \d+ paces", text_of(gm_book(adventure_of(river, "gritty"), Printing())))


@pytest.mark.parametrize(
    ("stats", "spellings"),
    [
        ("classic", ["1e", "AD&D", "First Edition"]),
        ("bx", ["B/X", "b-x", "Old-School Essentials"]),
        ("5e", ["5E", 2014, "5e14", "fifth edition"]),
        ("5e24", [2024, "5.5e", "5e 2024"]),
    ],
)
def test_an_edition_by_any_of_its_names(stats, spellings):
    assert {read_option(EDITION, typed) for typed in spellings} == {stats}


def test_no_two_editions_share_a_name():
    aliases = [alias for stats in STATS for alias in content.load(f"editions/{stats}")["aliases"]]
    assert len(editions.ALIASES.keys() - EDITIONS.keys()) == len(aliases)


def test_the_2024_rules_inherit_no_stat_block():
    older = content.load("editions/5e")
    newer = content.load("editions/5e24")
    assert newer["monsters"].keys() == older["monsters"].keys() == STOCK_KINDS.keys()
    assert newer["foes"].keys() == older["foes"].keys()


@pytest.mark.parametrize(
    ("stats", "wanted"),
    [
        (
            "classic",
            [
                "cannot move or attack in a fight’s first round",
                "as the Constitution score",
                "d100 over their",
            ],
        ),
        (
            "bx",
            [
                "cannot move or attack in a fight’s first round",
                "as the Constitution score",
                "2d6 over ML",
            ],
        ),
        (
            "5e",
            [
                "loses its first turn",
                "0 hit points and dying",
                "rules are those of 2014",
                "abridged",
            ],
        ),
        (
            "5e24",
            [
                "disadvantage on initiative",
                "level of Exhaustion",
                "rules are those of 2024",
                "abridged",
            ],
        ),
    ],
)
def test_a_pack_has_its_editions_surprise_breath_morale_and_notice(stats, wanted):
    book = text_of(pack(stats)["gm"])
    assert [words for words in wanted if words not in book] == []


@pytest.mark.parametrize("stats", ["5e", "5e24"])
def test_abridging_keeps_what_decides_a_fight(stats):
    assert re.search(
        "Immune to .*grappled, restrained, prone, paralysed", figures(stats, KINDS["water weird"])
    )
    assassin = text_of(edition_for(stats).creature(MonsterKind("captain"), "assassin").lines)
    assert {"5e": "Hits on the surprised are critical", "5e24": "Initiative +10"}[stats] in assassin


@pytest.mark.parametrize("stats", ["5e", "5e24"])
def test_a_stand_in_is_named_among_the_figures(stats):
    first, second, attacks = figures(stats, KINDS["giant otter"]).splitlines()
    assert first.endswith("CR 1 (200 XP)")
    assert second.endswith("Size Large · Based on dire wolf")
    assert "wolf" not in attacks


@pytest.mark.parametrize(
    ("dice", "thac0"),
    [
        ("1d4", 20),
        ("1d8-1", 20),
        ("1d8", 19),
        ("1d8+1", 18),
        ("1d8+3", 18),
        ("1d8+4", 16),
        ("3d8+3", 16),
        ("3d8+4", 15),
        ("7d8+7", 12),
        ("30d8", 7),
    ],
)
def test_first_edition_thac0(dice, thac0):
    assert f"THAC0 {thac0} ·" in figures("classic", MonsterKind("thing", hit_dice=Throw.of(dice)))


def test_first_edition_morale_is_50_and_5_a_die_unless_it_was_typed():
    assert "Morale 65% ·" in figures("classic", KINDS["crocodile"])
    assert "Morale 100% ·" in figures("classic", KINDS["roc"])
    assert "Morale 9 on 2d6 ·" in figures("classic", replace(KINDS["roc"], morale=9))
    band = hire(Party(5, 6), edition_for("classic"), Seeded("band"))
    assert re.search(r"HD 5 .* Morale 75%", text_of(band.figures["captain"]))


@pytest.mark.parametrize(
    ("dice", "saves", "experience"),
    [
        (15, "D4 W5 P6 B5 S8", "1,350"),
        (16, "D2 W3 P4 B3 S6", "1,350"),
        (21, "D2 W2 P2 B2 S4", "2,500"),
        (22, "D2 W2 P2 B2 S2", "2,750"),
        (30, "D2 W2 P2 B2 S2", "4,750"),
    ],
)
def test_basic_saves_and_experience_go_on_for_the_largest(dice, saves, experience):
    assert f"SV {saves} · ML 8 · XP {experience}\n" in figures(
        "bx", MonsterKind("worm", hit_dice=Throw(dice, 8))
    )


def share_that_is_a_fight(edition, party):
    fights = (
        kind.weight * (chance_under(kind.number, number + 1) - chance_under(kind.number, number))
        for kind in DEEP_TABLE
        for number in range(kind.number.least, kind.number.most + 1)
        if party.meet(number, edition.creature(kind).threat).rating == "fight"
    )
    return sum(fights) / sum(kind.weight for kind in DEEP_TABLE)


@pytest.mark.parametrize("stats", STATS)
def test_most_of_the_deep_table_is_a_fight(stats):
    for party in (Party(party_level, size) for party_level in (8, 11, 15) for size in (4, 5, 6)):
        assert share_that_is_a_fight(edition_for(stats, party.level), party) >= Fraction(1, 2), (
            party
        )


def test_the_deep_table_is_saved_as_names_and_weights():
    river = replace(riverkit.read_river(ERRAND), monsters=DEEP_TABLE)
    text = river_text(river)
    assert (
        len(re.findall(r'\[\[monsters]]\nname = "[a-z ]+"\nweight = \d\n\n', text))
        == len(DEEP_TABLE)
        == 12
    )
    assert riverkit.read_river(text).monsters == DEEP_TABLE
    assert len(KINDS) == 9


def test_any_river_may_name_a_deep_kind():
    river = riverkit.read_river(ERRAND.replace('"giant crab"', '"Trolls"'))
    troll = next(it for it in adventure_of(river, "5e").meetings.values() if "troll" in it.foes)
    assert set(troll.hit_points) == {84}


def test_a_users_own_troll_takes_nothing_from_the_deep_tables():
    river = riverkit.read_river(
        ERRAND + '[[monsters]]\nname = "troll"\nhit_dice = "6+6"\narmor_class = 4\n'
    )
    troll = MonsterKind("troll", hit_dice=Throw(6, 8, 6), armor_class="4")
    assert river.monsters == riverkit.read_river(river_text(river)).monsters == (troll,)
    assert figures("5e", troll) == figures("5e", replace(troll, name="thing"))


def test_a_budget_is_summed_person_by_person():
    party = Party(5, 4, (1, 11))
    assert party.budget("XP") == 75 + 2_900 + 2 * 750
    assert party.budget("Hit Dice") == Fraction(2, 3) * (1 + 11 + 5 + 5)
    with pytest.raises(riverkit.RiverkitError, match="not 21"):
        Party(5, 4, (21,)).budget("XP")


def bands(stats):
    for party in (
        Party(party_level, size) for party_level in range(1, 21) for size in (2, 4, 6, 9)
    ):
        yield party, hire(party, edition_for(stats, party.level), Seeded("band"))


@pytest.mark.parametrize("stats", STATS)
def test_archers_differ_from_bruisers_and_the_band_scales_down(stats):
    for party, band in bands(stats):
        assert band.figures["archer"] != band.figures["bruiser"], party
        left = {foe.label: band.ranks[foe.role].cost for foe in band.foes if foe.fights}
        for people, labels in zip(range(party.size - 1, 0, -1), band.leave_out, strict=True):
            budget = Party(party.level, people).budget(band.unit)
            assert bool(labels) == (
                len(left) > 1 and (sum(left.values()) > budget or len(left) > 2 * people)
            )
            for label in labels:
                del left[label]
            assert list(left) == ["Captain"] or (
                sum(left.values()) <= budget and len(left) <= 2 * people
            )


MALACHAR = MonsterKind(
    "Malachar", hit_dice=Throw(11, 8, 22), armor_class="18", attacks="flail +7, 2d8", cr="9"
)


@pytest.mark.parametrize(
    ("stats", "captain", "cost"),
    [
        ("5e", MALACHAR, 5_000),
        ("5e", replace(MALACHAR, cr="0"), 10),
        # With no challenge rating, his 11 Hit Dice are a quarter of the party's 44.
        ("5e24", replace(MALACHAR, cr=""), 17_400 // 4),
        ("bx", MALACHAR, 11),
    ],
)
def test_a_users_own_captain_is_used_as_given_and_counts_against_the_budget(stats, captain, cost):
    band = hire(Party(11, 6), edition_for(stats, 11), Seeded("band"), captain)
    assert (band.foes[0].hit_points, band.ranks["captain"].cost) == (71, cost)
    assert "flail +7, 2d8" in text_of(band.figures["captain"])
    assert band.cost == cost + sum(band.ranks[foe.role].cost for foe in band.foes[1:] if foe.fights)
    assert band.budget * Fraction(2, 3) < band.cost <= band.budget


def test_a_captain_who_is_more_than_the_budget_fights_alone():
    band = hire(Party(2, 4), edition_for("5e", 2), Seeded("band"), MALACHAR)
    assert [foe.label for foe in band.foes if foe.fights] == ["Captain"]


@pytest.mark.parametrize(
    ("stats", "field", "spellings", "wanted"),
    [
        (
            "5e",
            "armor_class",
            ["2 [17]", "2[17]", "17 [2]", "2 (17)", "2/17", "AC 2 [17]", "AC: 17"],
            "AC 17 ·",
        ),
        ("5e", "armor_class", ["−1 [20]", "0 [20]"], "AC 20 ·"),
        ("5e", "armor_class", ["0 [19] shell, 5 [14] head"], "AC 19 shell, 14 head ·"),
        ("5e", "armor_class", ["9 (10 in mail)"], "AC 9 (10 in mail) ·"),
        ("5e", "armor_class", ["5/3"], "AC 5/3 ·"),
        ("5e", "armor_class", ["15 (natural armor)"], "AC 15 (natural armor) ·"),
        (
            "5e",
            "thac0",
            ["17 [+2]", "17[2]", "17 (+2)", "+2 [17]", "THAC0 17 [+2]", "+2 to hit"],
            "To hit +2\n",
        ),
        ("5e24", "thac0", ["19 [0]"], "To hit +0\n"),
        ("5e24", "thac0", ["20 [-1]"], "To hit −1\n"),
        ("bx", "armor_class", ["2", "17", "AC 2", "2 [17]", "AC 2 [17]"], "AC 2 [17] ·"),
        ("bx", "armor_class", ["15 (natural armor)"], "AC 4 [15] (natural armor) ·"),
        ("bx", "thac0", ["17", "+2", "THAC0 17", "17 [+2]", "THAC0 17 [+2]"], "THAC0 17 [+2] ·"),
        ("classic", "armor_class", ["17", "AC 17"], "AC 2 (from 17) ·"),
        ("classic", "armor_class", ["2", "AC 2"], "AC 2 ·"),
        ("classic", "thac0", ["+2"], "THAC0 17 (from +2) ·"),
    ],
)
def test_armour_and_the_chance_to_hit_as_books_print_them(stats, field, spellings, wanted):
    for typed in spellings:
        assert f"· {wanted}" in "· " + figures(stats, MonsterKind("thing", **{field: typed})), typed


def test_fifth_editions_after_capsize_table_and_credits():
    book = text_of(pack("5e")["gm"])
    for wanted in (
        "DC 12 Constitution saving throw, or be poisoned",
        "1d3 × 10 minutes",
        "“SRD 5.1”",
        "“SRD 5.2.1”",
    ):
        assert wanted in book


def test_the_reference_pages_restate_every_rule_of_play():
    chapters = (ROOT / "docs" / "rules" / f"{name}.md" for name in ("journey", "boats", "swimming"))
    rules = {
        id
        for chapter in chapters
        for id in re.findall(r"^## .*\{#([\w-]+)\}", chapter.read_text("utf-8"), re.M)
    }
    pages = [content.load(f"reference/{name}") for name in ("journey", "boats", "swimmers")]
    parts = [part for page in pages for part in page["parts"]]
    restated = {
        id
        for it in [*pages, *parts, *(line for part in parts for line in part["lines"])]
        for id in it.get("rules", ())
    }
    unplayed = {"swim-scope", "zoom-in", "boats-sites", "boats-fleet", "boats-how-much"}
    # The screen has the journey's rules.
    assert {id for id in rules - restated if not id.startswith("journey-")} == unplayed
    assert restated - rules == {"adventure-ploys"}


def test_the_sheets_have_the_easily_missed_rules():
    boats = text_of(section("classic", "rounds"))
    journey = text_of(section("classic", "journey"))
    for wanted in (
        "unconscious, and dead two rounds later",
        "flipped canoeist takes 5",
    ):
        assert wanted in boats
    for wanted in ("If they try something", "After a capsize", "rounds a half up"):
        assert wanted in journey


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize("stats", STATS)
def test_each_sheet_is_one_page(stats, paper):
    sheets = [section(stats, anchor) for anchor in ("screen", "journey", "rounds")]
    assert len(page_texts(pdf(Document("", sheets), Printing(paper=paper)))) == 3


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
    assert f"XP {classic:,}. " in figures("classic", KINDS[name])
    assert f"XP {basic:,}\n" in figures("bx", KINDS[name])


def test_a_fire_revives_the_half_drowned():
    assert "takes 15m, and brings everyone at 0 back to 1d4 hit points" in text_of(
        section("bx", "journey")
    )


@pytest.mark.parametrize(
    ("stats", "wanted"),
    [
        ("5e", "HP 81 (18d8) ·"),
        ("5e24", "HP 81 (18d8) ·"),
        ("classic", "HD 18 (81 hp) ·"),
        ("bx", "HD 18 (81 hp) ·"),
    ],
)
def test_stated_hit_points_are_printed_beside_the_dice(stats, wanted):
    captain = read_captain('hp = "81 (18d8)"', "captain.toml")
    assert wanted in figures(stats, captain)
    # The roc's own dice are 18d8 too.
    assert wanted in figures(stats, replace(KINDS["roc"], hp=81))
    tough = replace(captain, hp=100)
    assert hire(Party(11, 6), edition_for(stats), Seeded("band"), tough).foes[0].hit_points == 100


def test_mixed_dice_are_counted_for_the_bonus_to_hit():
    line = figures("5e", read_captain('hp = "45 (2d8+4d10+14)"\nmove = "**Speed** 30 ft"', "it"))
    assert line.startswith("AC 12 · HP 45 (6d10+12) · Speed 30 ft · To hit +5\n")


@pytest.mark.parametrize("name", ["giant crab", "giant snapping turtle", "giant wasp"])
def test_a_mindless_creature_checks_no_morale(name):
    for kind in (KINDS[name], read_captain('hit_dice = 2\nmorale = "mindless"', "it")):
        assert "Morale never checked ·" in figures("classic", kind)
        assert "ML 12 ·" in figures("bx", kind)


@pytest.mark.parametrize(
    ("rolls", "fate"),
    [
        ((10, 10, 10), (0, 0, False)),
        # One is under, and grips the rope. Only that one hits.
        ((9, 10, 10, 8, 3, 4), (1, 7, False)),
        # Two are under. The third goes after one, so all three hit, and one rescue fails.
        ((9, 9, 10, 8, 7, 1, 1, 1, 1, 1, 1), (2, 6, True)),
        # All are under, and there is one rope.
        ((1, 1, 1, 20, 1, 1, 1, 1, 1, 1), (3, 6, True)),
    ],
)
def test_a_typical_crew_is_swept_away(rolls, fate):
    """At +2, a swim takes 10 on the die and a rescue 8. At level 5, Type 4 hits for 2d6."""
    assert swept.play(4, edition_for("5e", 5), Scripted(*rolls)) == fate
