"""The journey's monsters, in first-edition figures. The Monster Manual is the source: see the credits."""

from dataclasses import dataclass

from riverkit.dice import Dice, Throw

DEADLY_TOTAL_DICE = 30
DEADLY_HIT_DICE = 10


@dataclass(frozen=True)
class Kind:
    """A kind of monster. `weight` is its share of a user's own table. `doing` lists what it may be up to."""

    name: str
    number: Throw = Throw(0, 1, 1)
    hit_dice: Throw = Throw(1, 8)
    armor_class: str = ""
    move: str = ""
    thac0: str = ""
    attacks: str = ""
    special: str = ""
    doing: tuple[str, ...] = ()
    way_past: str = ""
    plural: str = ""
    weight: int = 1

    def roll_hit_points(self, dice: Dice, number: int | None = None) -> tuple[int, ...]:
        """journey-monsters: the number appearing, and each creature's hit points."""
        number = number or max(self.number.roll(dice).total, 1)
        return tuple(max(self.hit_dice.roll(dice).total, 1) for _ in range(number))

    @property
    def many(self) -> str:
        return self.plural or self.name + ("es" if self.name.endswith(("s", "x", "ch", "sh")) else "s")

    def deadly(self, number: int) -> bool:
        """journey-monsters: whether so many would wipe out a low-level party."""
        return self.hit_dice.count >= DEADLY_HIT_DICE or number * self.hit_dice.count >= DEADLY_TOTAL_DICE


_KINDS = (
    Kind(
        "giant beaver", Throw(10, 4), Throw(4, 8), "6", '6", swim 12"', "15", "bite 4d4",
        "Flees unless cornered, or unless the lodge is in danger. Clever enough to be hired.",
        (
            "They are towing a whole oak across the channel, and the boats are about to foul it.",
            "The wash of the boats has breached a new dam. Tails slap all along the bank.",
            "A kit is adrift on a log just ahead, and the colony thinks that the party put it there.",
            "Two lodges are at war over a stand of aspen. Each takes the boats for the other’s allies.",
        ),
        "Ship the oars and keep to the bank away from the lodge, or pay a toll in coin or cut timber.",
    ),
    Kind(
        "giant crab", Throw(2, 6), Throw(3, 8), "3", '9"', "16", "2 claws 2d4 each",
        "Surprises 4 in 6. As quick on land as in water.",
        (
            "What looks like a line of stepping stones gets up and walks toward the boats.",
            "They are stripping a drowned elk on a shoal. The boats will pass within a claw’s reach.",
            "One has an old oar in its claw and is waving it. The others want one too.",
            "They hang beneath a sunken tree, and snatch at whatever shadow goes over.",
        ),
        "Throw a day’s meat well clear of the boats. They fight each other for it.",
    ),
    Kind(
        "crocodile", Throw(3, 8), Throw(3, 8), "5", '6", swim 12"', "16", "bite 2d4, tail 1d12",
        "Surprises 3 in 6. Half move in the cold.",
        (
            "They bask on a mud bar in a row, and slide in one by one as the boats go by.",
            "A raft of logs is drifting upstream.",
            "A herd of deer is about to cross here. The crocodiles are waiting, and are not fussy.",
            "The bank is all nests, and the current sets straight toward it.",
        ),
        "Drift through in silence with no limb or oar in the water, or chill the river by magic.",
    ),
    Kind(
        "giant eagle", Throw(1, 20), Throw(4, 8), "7", '3", fly 48"', "15", "2 claws 1d6 each, beak 2d6",
        "Dive of 50 ft: +4 to hit, claws 2d6 each, no beak. Surprised only at night or in the nest.",
        (
            "Egg thieves came by boat last week, and every boat is now a suspect.",
            "A fledgling is floundering in the river. From above, the party seems to be hunting it.",
            "The salmon are running, and the boats are scattering an eagle’s catch.",
            "Screams come from a dead pine. The channel runs right beneath the eyrie.",
        ),
        "They are as clever as people, and leave the good alone. Show empty hands and call out the errand.",
    ),
    Kind(
        "giant otter", Throw(1, 4, 1), Throw(5, 8), "5", '9", swim 18"', "15", "bite 3d6",
        "Peaceful unless hurt, or near the den. Its play can upset a boat.",
        (
            "They have made a mud slide, and a boat is the best thing yet to land in.",
            "The game is to steal an oar, and bring it back just out of reach.",
            "They smell the party’s rations, and mean to come aboard for them.",
            "A poacher’s snare has one by the foot. It bites anything that comes near.",
        ),
        "Give them a better toy: an empty cask, a shield, a fish on a long line.",
    ),
    Kind(
        "roc", Throw(1, 2), Throw(18, 8), "4", '3", fly 30"', "7", "2 talons 3d6 each, or beak 4d6",
        "Carries off prey up to the size of an elephant. Uses its beak on whatever resists.",
        (
            "The sun goes out. From that height, a rowboat looks just like a fat fish.",
            "There is a nest to be built, and the boats are the right sort of stick.",
            "A cow falls into the river from a great height. Its owner is coming back for it.",
        ),
        "Get under the trees and keep still, or send an empty boat ahead as bait.",
    ),
    Kind(
        "giant snapping turtle", Throw(1, 4), Throw(10, 8), "0 shell, 5 head and limbs", '3", swim 2"', "10",
        "bite 6d4", "Surprises 4 in 6. The neck reaches 10 ft. Head and limbs are AC 2 when drawn in.",
        (
            "A mossy island divides the stream. It has an eye.",
            "Half a boat lies on the bank, with a clean curved edge. The water beside it is very still.",
            "A pink worm as long as an arm wriggles under the surface. It is a tongue.",
        ),
        "It is very slow. Give it an oar to bite, keep 15 ft off, and row.",
    ),
    Kind(
        "giant wasp", Throw(1, 20), Throw(4, 8), "4", '6", fly 21"', "15", "bite 2d4, sting 1d4",
        "Sting: save against poison, or be paralysed and die in 1d4+1 days unless cured. Flame destroys wings.",
        (
            "A paper nest as big as a barn hangs over the water. The boats will just brush it.",
            "There are new mud cells in the cliff, and the grubs inside still need meat.",
            "The bank reeks of rotting plums. A drunken wasp will fight anything.",
            "A paralysed stag is being hauled over the river, and has just been dropped among the boats.",
        ),
        "Smoke turns them: burn green leaves in a pot in each bow, and lie under wet cloaks.",
    ),
    Kind(
        "water weird", Throw(1, 3), Throw(3, 8, 3), "4", '12"', "13",
        "on a hit, save against paralysis or be dragged under",
        "Forms in 2 rounds, and again 2 rounds after 0 hp. Edged weapons do 1 damage, fire half or none. "
        "Cold slows it. Only purify water kills it.",
        (
            "One wave stands still while the others pass. Then it turns to look.",
            "Coins glint round a drowned shrine. The water above them is beginning to coil.",
            "The boats’ own wake rises up behind them, and follows.",
        ),
        "It takes 2 rounds to form. A crew that rows at the first swirl, and asks later, is gone by then.",
    ),
)  # fmt: skip
KINDS = {kind.name: kind for kind in _KINDS}
