"""What the party knows before it sets out: its boats, its errand and its deadline."""

from dataclasses import dataclass

from riverkit.errors import RiverkitError
from riverkit.rules import journey
from riverkit.rules.journey import Person

TITLE = "The River Dart"
USUAL_SCORE = 14


@dataclass(frozen=True)
class Boat:
    """Either a `score` is given, or a `crew` to work it out from."""

    score: int = 0
    name: str = ""
    crew: tuple[Person, ...] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "score", journey.crew_score(self.crew) or self.score)
        if not self.score:
            raise RiverkitError("a boat needs a score, or someone who can row")


USUAL_BOATS = (Boat(USUAL_SCORE), Boat(USUAL_SCORE))


def boat_names(boats: tuple[Boat, ...]) -> list[str]:
    return [boat.name or f"Boat {number}" for number, boat in enumerate(boats, 1)]


@dataclass(frozen=True)
class Setting:
    """The campaign's own words. None comes from the seed, so all are safe to show the players."""

    river: str = "the Dart"
    hamlet: str = "Withy End"
    town: str = "Dartbridge"
    hook: str = ""


@dataclass(frozen=True)
class Brief:
    """All that the players' handout may be made from."""

    title: str
    setting: Setting
    boats: tuple[Boat, ...]
    columns: int
    deadline: int

    @property
    def hook(self) -> str:
        place = self.setting
        return place.hook or (
            "Dawn is barely in the treetops when a runner stumbles into your camp, mud to the thighs, "
            f"and holds out a letter. Your friend has been tried in {place.town} for a crime that someone "
            "else committed, and will hang at sunset. The road would take days. But the fishers of "
            f"{place.hamlet} have boats for hire, and {place.river} runs all the way to the town, "
            f"{self.columns * journey.MILES_A_SEGMENT} miles. None of them will come as a guide."
        )

    @property
    def letter(self) -> str:
        place = self.setting
        return place.hook or (
            "Friends,\n"
            "They tried me last night by candle, and it was over before the candle was. I did not do it. "
            "Someone has taken great pains to make it look as if I did.\n"
            f"I am to hang in {place.town} at sunset, on the day this should reach you. The road is too "
            f"slow. Go to {place.hamlet}, hire whatever floats, and come down {place.river}.\n"
            "I can hear them building the thing. Please hurry."
        )
