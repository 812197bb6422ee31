"""adventure-errand, adventure-landings: a story and its scenes, as data. Their text may hold {slots}."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from riverkit.rules.adventure import LANDING_MINUTES

KINDS = ("gallows", "cure", "warning")
USUAL_KIND = "gallows"
ROLES = ("at_stake", "messenger", "opponent", "judge", "captain")
OWN_PLOT = "own"


@dataclass(frozen=True)
class QuickWay:
    """A quick way. One that has a price, and no check, cannot `fail`."""

    name: str
    text: str
    fail: str = ""


@dataclass(frozen=True)
class Later:
    """What a landing changes further down, `at` the "narrows" or the "town"."""

    at: str
    text: str


@dataclass(frozen=True)
class Scene:
    """`afar` is what is seen from the fork above."""

    title: str = ""
    afar: str = ""
    read_aloud: str = ""
    truth: str = ""
    sure: str = ""
    quick: QuickWay | None = None
    gain: str = ""
    later: Later | None = None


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


@dataclass(frozen=True)
class Ending:
    read_aloud: str
    outcome: str = ""
    thread: str = ""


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


@dataclass(frozen=True)
class Errand:
    """A river's story: which `plot`, or the user's `own`, and each role's name. `pronouns` are "he" or "she"."""

    kind: str
    plot: str = ""
    cast: Mapping[str, str] = field(default_factory=dict, hash=False)
    pronouns: Mapping[str, str] = field(default_factory=dict, hash=False)
    own: Plot | None = None


@dataclass(frozen=True)
class Landing:
    """`scene` names one of ours, or "prize-1" to "prize-3" of the plot. Whatever is in `own` takes its place."""

    segment: str
    minutes: int = LANDING_MINUTES
    prize: str = ""
    scene: str = ""
    own: Scene = Scene()
