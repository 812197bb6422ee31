"""adventure-errand, adventure-landings: a story and its scenes, as data. Their text may hold {slots}."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from riverkit.river.bestiary import MonsterKind
from riverkit.rules.adventure import LANDING_MINUTES
from riverkit.rules.effects import Effects

KINDS = ("gallows", "cure", "warning")
USUAL_KIND = "gallows"
ROLES = ("at_stake", "messenger", "opponent", "judge", "captain")
INNOCENTS = ("suspect_1", "suspect_2")
OWN_PLOT = "own"
MOODS = ("comic", "eerie", "sad", "grand", "frightening")


@dataclass(frozen=True)
class QuickWay:
    """A quick way. One that has a price, and no check, cannot `fail`.

    It `costs` whenever it is taken, and then `gives` or `fails`. `check` is the difficulty of the check in its text.
    """

    name: str
    text: str
    fail: str = ""
    costs: Effects = ()
    fails: Effects = ()
    gives: Effects = ()
    check: str = ""


@dataclass(frozen=True)
class Later:
    """What a landing changes further down, `at` the "narrows" or the "town"."""

    at: str
    text: str


@dataclass(frozen=True)
class Scene:
    """A landing, a face of a brush, or a camp. `afar` is what is seen from the fork above.

    `tell` is told to the players in place of ways that would spoil it. `behind` is what the captain has done here.
    """

    title: str = ""
    afar: str = ""
    read_aloud: str = ""
    truth: str = ""
    sure: str = ""
    quick: QuickWay | None = None
    gain: str = ""
    later: Later | None = None
    tell: str = ""
    behind: str = ""
    sure_costs: Effects = ()
    gives: Effects = ()
    ways: tuple[QuickWay, ...] = ()
    attack: QuickWay | None = None
    mood: str = ""


@dataclass(frozen=True)
class Brush:
    """contest-brush: a trick for a party that is `behind`, and talk for one that is `ahead`."""

    step: str
    title: str
    behind: Scene
    ahead: Scene
    mood: str = ""


@dataclass(frozen=True)
class CastMember:
    """How one of the cast is played."""

    role: str
    want: str = ""
    manner: str = ""


@dataclass(frozen=True)
class Prize:
    """The first three have a `rumour` and a `scene`. The fourth says how it is `carried` by the captain."""

    name: str
    looks: str = ""
    worth: str = ""
    rumour: str = ""
    scene: Scene | None = None
    carried: str = ""
    clears: str = ""


@dataclass(frozen=True)
class Ending:
    read_aloud: str
    outcome: str = ""
    thread: str = ""


@dataclass(frozen=True)
class Suspect:
    """What one `says` when questioned, and `admits` to a good question. `accused` is the cost of a wrong name."""

    hides: str = ""
    says: str = ""
    admits: str = ""
    accused: str = ""


@dataclass(frozen=True)
class Obstacle:
    """Any of the `prizes`, which count from 1, overcomes it by the `answer`. Otherwise it takes the `check`."""

    title: str
    read_aloud: str
    prizes: tuple[int, ...]
    answer: str
    check: str
    fail: str = ""


@dataclass(frozen=True)
class Hearing:
    """contest-hearing: `nobody` is what comes of naming nobody."""

    read_aloud: str
    opponent: Suspect
    suspect_1: Suspect
    suspect_2: Suspect
    obstacles: tuple[Obstacle, ...]
    nobody: str = ""


@dataclass(frozen=True)
class Plot:
    """An errand file. `asked` is what the messenger can add. `cast` goes by role, and `endings` by their names."""

    kind: str
    title: str
    hook: str
    letter: str
    happened: tuple[str, ...]
    cast: Mapping[str, CastMember] = field(hash=False)
    prizes: tuple[Prize, ...]
    endings: Mapping[str, Ending] = field(hash=False)
    hints: tuple[str, ...] = ()
    asked: str = ""
    captain_says: Mapping[str, str] = field(default_factory=dict, hash=False)
    hearing: Hearing | None = None
    mood: str = ""
    since: int = 2


@dataclass(frozen=True)
class Errand:
    """A river's story: which `plot`, or the user's `own`, and each role's name.

    `brushes` and `camps` name those that were drawn. `captain` is the user's own figures for the captain.
    """

    kind: str
    plot: str = ""
    cast: Mapping[str, str] = field(default_factory=dict, hash=False)
    pronouns: Mapping[str, str] = field(default_factory=dict, hash=False)
    own: Plot | None = None
    brushes: tuple[str, ...] = ()
    camps: tuple[str, ...] = ()
    captain: MonsterKind | None = None


@dataclass(frozen=True)
class Landing:
    """`scene` names one of ours, or "prize-1" to "prize-3" of the plot. Whatever is in `own` takes its place."""

    segment: str
    minutes: int = LANDING_MINUTES
    prize: str = ""
    scene: str = ""
    own: Scene = Scene()
