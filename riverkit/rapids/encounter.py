"""An encounter on the grid, and what the river does to everyone in it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from riverkit.base.errors import RiverkitError
from riverkit.base.events import EventLog
from riverkit.base.words import counted, listed
from riverkit.dice import Dice
from riverkit.rapids import motion
from riverkit.rapids.grid import Grid, Square
from riverkit.rapids.motion import Body, Step
from riverkit.rules import boats as rules
from riverkit.rules.boats import Craft, Swim


# The boats and the people in an encounter. `x` is a column and `y` a row, both from 0 at the top
# left.
@dataclass(eq=False)
class Character:
    """`x`, `y`, `swimming` and `pinned` matter only in the water. `gone` is off the map,
    downstream.
    """

    name: str
    acrobatics: int = 0
    athletics: int = 0
    initiative: int = 10
    x: int = 0
    y: int = 0
    prone: bool = False
    hands_free: bool = True
    damage: int = 0
    swimming: Swim = "drifting"
    went_overboard: bool = False
    pinned: bool = False
    gone: bool = False

    @property
    def body(self) -> Body:
        return Body(self.x, self.y)


@dataclass(eq=False)
class Boat:
    """`x` is the bow's column, and `y` the boat's top row."""

    name: str
    craft: Craft
    x: int
    y: int
    crew: list[Character] = field(default_factory=list)
    damage: int = 0
    flipped: bool = False
    successes: int = 0
    pinned: bool = False
    gone: bool = False

    @property
    def body(self) -> Body:
        return Body(self.x, self.y, self.craft.width, self.craft.length)

    @property
    def hit_points(self) -> int:
        return max(self.craft.hit_points - self.damage, 0)

    @property
    def in_play(self) -> bool:
        return self.hit_points > 0 and not self.gone

    def __str__(self) -> str:
        states = {"upturned": self.flipped, "stuck": self.pinned, "off the map": self.gone}
        names = (f"{person.name} (prone)" if person.prone else person.name for person in self.crew)
        crew = listed(names) or "nobody"
        words = [
            f"{self.hit_points} hp",
            *(state for state, holds in states.items() if holds),
            f"{crew} aboard",
        ]
        return f"{self.name}: {', '.join(words) if self.hit_points else 'destroyed'}"


class Encounter:
    """Prints as its map: a boat is its initial in capitals, and a swimmer theirs in lower case.

    `hull_damage` and `one_check_a_push` are the two house rules.
    """

    def __init__(
        self,
        grid: Grid | str,
        *pieces: Boat | Character,
        dice: Dice,
        hull_damage: bool = True,
        one_check_a_push: bool = False,
    ) -> None:
        self.grid = Grid.read(grid) if isinstance(grid, str) else grid
        self.dice = dice
        self.hull_damage = hull_damage
        self.one_check_a_push = one_check_a_push
        self.boats = [piece for piece in pieces if isinstance(piece, Boat)]
        self.people = [person for boat in self.boats for person in boat.crew]
        self.people += [piece for piece in pieces if isinstance(piece, Character)]
        if len({person.name for person in self.people}) < len(self.people):
            raise RiverkitError("everyone in an encounter needs a name of their own")
        for piece in pieces:
            on_map = 0 <= piece.x < self.grid.width
            if not (on_map and motion.fits(self.grid, piece.body, self._taken(piece))):
                raise RiverkitError(f"{piece.name} is not in open water")
            if isinstance(piece, Boat) and len(piece.crew) > piece.craft.holds:
                raise RiverkitError(
                    f"{piece.name} is overloaded: a {piece.craft.name} holds {piece.craft.holds}"
                )

    def boat_of(self, person: Character) -> Boat | None:
        return next((boat for boat in self.boats if person in boat.crew), None)

    def pieces(self) -> list[Boat | Character]:
        """The boats and swimmers that are on the map."""
        return [*(boat for boat in self.boats if boat.in_play), *self._swimmers()]

    def _swimmers(self) -> list[Character]:
        aboard = [person for boat in self.boats for person in boat.crew]
        return [person for person in self.people if not (person.gone or person in aboard)]

    def push(self) -> EventLog:
        """boats-current: the current pushes everyone, the furthest downstream first."""
        story = EventLog()
        for piece in sorted(self.pieces(), key=lambda piece: -piece.x):
            if piece.gone:
                continue
            swept_round = isinstance(piece, Character) and piece.pinned
            if swept_round and (side := motion.way_off(self.grid, piece.body)):
                story.tell("boats-stuck", f"{piece.name}: swept round the boulder")
                self.stroke(piece, side, story)
            start = piece.x
            steps = motion.push(self.grid, piece.body, self._in_the_way(piece))
            self._follow(piece, steps, story, self.one_check_a_push)
            if piece.x > start and piece in self.pieces():
                story.tell(
                    "boats-current", f"{piece.name}: ends {counted(piece.x - start, 'square')} down"
                )
        return story

    def __str__(self) -> str:
        letters = {
            square: piece.name[:1].upper() if isinstance(piece, Boat) else piece.name[:1].lower()
            for piece in self.pieces()
            for square in piece.body.squares()
        }
        return str(self.grid.marked(letters))

    def _taken(self, but: Boat | Character, *, boats_only: bool = False) -> set[Square]:
        pieces = [boat for boat in self.boats if boat.in_play] if boats_only else self.pieces()
        return {square for piece in pieces if piece is not but for square in piece.body.squares()}

    def _in_the_way(self, piece: Boat | Character) -> set[Square]:
        """Only a boat stops a boat: it shoulders swimmers aside."""
        return self._taken(piece, boats_only=isinstance(piece, Boat))

    def stroke(self, piece: Boat | Character, direction: str, story: EventLog) -> None:
        """Move a piece one square under someone's own power. `take_turn` decides whether they
        may.
        """
        steps = motion.stroke(self.grid, piece.body, direction, self._in_the_way(piece))
        self._follow(piece, steps, story)

    def _follow(
        self,
        piece: Boat | Character,
        steps: Iterable[Step],
        story: EventLog,
        one_check: bool = False,
    ) -> None:
        checked = False
        for body, meets, crossed in steps:
            if meets == "gone":
                self._leave(piece, story)
            elif meets == "stopped":
                story.tell("boats-current", f"{piece.name}: stopped")
            elif meets == "barrier":
                self._hit(piece, story)
            else:
                self._arrive(piece, body, crossed, story)
                if meets != "water":
                    self._toss(piece, meets == "drop", one_check and checked, story)
                    checked = True
            if isinstance(piece, Boat) and not piece.in_play:
                return

    def _leave(self, piece: Boat | Character, story: EventLog) -> None:
        piece.gone = True
        if isinstance(piece, Boat):
            for person in piece.crew:
                person.gone = True
        story.tell("boats-current", f"{piece.name}: leaves the map")

    def _arrive(self, piece: Boat | Character, body: Body, crossed: bool, story: EventLog) -> None:
        if crossed:
            side = "left" if body.y < piece.y else "right"
            story.tell("boats-cross-current", f"{piece.name}: shoved {side}")
        piece.x = body.x
        piece.y = body.y
        piece.pinned = piece.pinned and motion.pinned(self.grid, body)
        if isinstance(piece, Boat):
            for other in self._swimmers():
                if (other.x, other.y) in body.squares():
                    self._land(other, other.body)
                    story.tell("boats-current", f"{other.name}: shouldered aside")

    def _toss(self, piece: Boat | Character, drop: bool, excused: bool, story: EventLog) -> None:
        """boats-rough, boats-drop, boats-damage"""
        if isinstance(piece, Character):
            if piece.swimming != "in control":
                self._hurt(piece, rules.ROUGH_DAMAGE, "rough water", story)
        elif piece.flipped:
            self._hurt(piece, rules.ROUGH_DAMAGE, "rough water", story)
        elif drop or not excused:
            for person in list(piece.crew):
                seat = rules.keep_seat(person.acrobatics, piece.craft, self.dice, drop=drop)
                fate = story.note(seat, person.name)
                person.prone |= fate == "prone"
                piece.flipped |= fate == "flipped"
                if fate == "overboard":
                    self._spill(piece, [person])
            if drop:
                self._test_flip(piece, story)

    def _hit(self, piece: Boat | Character, story: EventLog) -> None:
        """boats-damage, boats-stuck: only the first hit counts."""
        if piece.pinned:
            story.tell("boats-stuck", f"{piece.name}: still stuck")
            return
        piece.pinned = True
        if isinstance(piece, Character) or piece.flipped or self.hull_damage:
            self._hurt(piece, rules.BARRIER_DAMAGE, "a boulder", story)
        if isinstance(piece, Boat) and piece.in_play:
            story.tell("boats-stuck", f"{piece.name}: stuck")
            self._test_flip(piece, story)

    def _hurt(self, piece: Boat | Character, damage: int, cause: str, story: EventLog) -> None:
        trapped = piece.crew if isinstance(piece, Boat) and piece.flipped else []
        for victim in (piece, *trapped):
            victim.damage += damage
            story.tell("boats-damage", f"{victim.name}: {damage} damage from {cause}")
        if isinstance(piece, Boat) and not piece.hit_points:
            story.tell("boats-craft", f"{piece.name}: destroyed")
            self._spill(piece, list(piece.crew))

    def _test_flip(self, boat: Boat, story: EventLog) -> None:
        """boats-flip: an empty boat counts as all prone."""
        if not boat.flipped and all(person.prone for person in boat.crew):
            boat.flipped = not story.note(rules.stay_upright(self.dice), boat.name)
            if boat.flipped and boat.craft != rules.CANOE:
                self._spill(boat, list(boat.crew))

    def _spill(self, boat: Boat, people: list[Character]) -> None:
        for person in people:
            boat.crew.remove(person)
            person.prone = False
            person.went_overboard = True
            person.swimming = "drifting"
            self._land(person, boat.body)

    def _land(self, person: Character, beside: Body) -> None:
        """boats-rough: the nearest free square; level with the bow for choice, and then upstream,
        left first.
        """
        taken = self._taken(person)
        free = (
            square
            for square in self._around(beside)
            if motion.fits(self.grid, Body(*square), taken)
        )
        person.x, person.y = next(free, (self.grid.width, 0))
        person.pinned = False
        person.gone = person.x == self.grid.width

    def _around(self, body: Body) -> Iterator[Square]:
        top = body.y
        bottom = body.y + body.width - 1
        stern = body.x - body.length + 1
        for ring in range(1, max(self.grid.width, self.grid.height)):
            upstream = range(body.x, stern - ring - 1, -1)
            downstream = range(body.x + 1, body.x + ring + 1)
            for x in [*upstream, *downstream]:
                for y in range(top - ring, bottom + ring + 1):
                    from_hull = max(top - y, y - bottom, stern - x, x - body.x)
                    if from_hull == ring and 0 <= x < self.grid.width:
                        yield x, y
