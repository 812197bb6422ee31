"""The players' handout. It is given the party's brief and never the river, so it has nothing to give away."""

from functools import partial
from typing import Any

from riverkit import content
from riverkit.base.words import capital, counted
from riverkit.chance import chance_under, percent
from riverkit.drawing import charts
from riverkit.river.party import PartyBoat, PlayerFacts, boat_names
from riverkit.rules import journey
from riverkit.rules.adventure import LINES, Line
from riverkit.view.document import (
    Aloud,
    Block,
    BoatCard,
    Columns,
    Document,
    Figure,
    Heading,
    Para,
    Section,
    point,
    steps,
    table,
)
from riverkit.view.front import abilities, clock, figures_of, title_block
from riverkit.view.tables import journey as tables

_MOST_PRIZE_CARDS = 8


def players_handout(brief: PlayerFacts) -> Document:
    letter = [*title_block(brief), Heading("The message"), Aloud(brief.letter, "letter"), Columns(_rules(brief))]
    cards = Columns(list(map(_card, boat_names(brief.boats), brief.boats)))
    second: list[Block] = [cards, Heading("The clock"), clock(brief.deadline)]
    if brief.prizes:
        blanks = partial(charts.prize_cards, min(brief.prizes, _MOST_PRIZE_CARDS))
        count = Para(_said()["prizes"].format(prizes=counted(brief.prizes, "prize")))
        second += [Heading("The prizes"), count, Figure("A blank card for each prize.", blanks, 6)]
    if not brief.charted:
        blank = Figure("A blank strip for each column of the river.", partial(charts.blank_map, brief.columns), 6)
        second += [Heading("Your map"), Para(_said()["drawing"]), blank]
    sections = [Section("The letter and the rules", letter, titled=False), Section("Your boats", second, fill=False)]
    return Document(f"{brief.title}: for the players", sections)


def _said() -> dict[str, Any]:
    return dict(content.load("pages")["players"])


def _rules(brief: PlayerFacts) -> list[Block]:
    said, figures = _said(), figures_of(brief)
    ploys = [said["landing"], *said["ploys"]] if brief.charted or brief.prizes else said["ploys"]
    return [
        Heading("How the race works"),
        steps(*((lead, line.format(**figures)) for lead, line in said["steps"])),
        Heading("The water"),
        tables.waters(),
        Heading("You may also†"),
        *(point(lead, line.format(**figures)) for lead, line in ploys),
        Para("† A house rule.", "small"),
    ]


def _card(name: str, boat: PartyBoat) -> BoatCard:
    """Looks deceive, so any line may turn out to have been called in any water."""
    rows = [(capital(it.name), *(_through(boat, water, it) for water in tables.HAZARDOUS)) for it in LINES.values()]
    odds = table(("Gets through", *map(journey.water_name, tables.HAZARDOUS)), rows)
    people = [(it.name, abilities(it), f"HP {'' if it.hp is None else it.hp}") for it in boat.crew]
    return BoatCard(name, boat.score, odds, people or [("Name", "", "HP")] * journey.BOAT_HOLDS)


def _through(boat: PartyBoat, water: journey.Water, line: Line) -> str:
    throw = line.throw(journey.hazard_dice(water))
    chance = chance_under(throw, boat.score) if throw else 1
    return f"{throw} {'safe' if chance == 1 else percent(chance)}"
