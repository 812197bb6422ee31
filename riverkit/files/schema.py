"""Every key of a river file and of content, as they are written. To add one, declare it here and in the model."""

from dataclasses import replace

from riverkit.base import limits
from riverkit.base.printing import LAYOUTS, PAPERS, TACTICS, Printing
from riverkit.base.words import capital, listed
from riverkit.clock import duration
from riverkit.dice import Throw
from riverkit.files import figures, values
from riverkit.files.fields import Field, KeyTable
from riverkit.files.values import Choice, Several, Whole
from riverkit.river import errand
from riverkit.river.errand import INNOCENTS, MOODS, OWN_PLOT, WATERS
from riverkit.river.model import BattleMap, Rolled
from riverkit.river.party import TITLE as USUAL_TITLE
from riverkit.river.party import Setting
from riverkit.rules import adventure, contest, journey
from riverkit.rules.effects import phrase
from riverkit.rules.level import USUAL_LEVEL


def _hit_dice(dice: Throw) -> str:
    """A bare number would be read back as so many d8s."""
    return str(dice) if dice.count else f"{dice} hp"


def _hit_points(value: object) -> Throw:
    return figures.hit_dice(f"{value} hp" if str(value).strip().isdecimal() else value)


def _effects(name: str, label: str, help: str) -> Field:
    return Field(name, label, values.effects, help, default=(), write=lambda it: tuple(map(phrase, it)), since=3)


def _line(name: str, label: str, help: str, *, required: bool = False, since: int = 1) -> Field:
    return Field(name, label, values.line, help, default="", required=required, since=since)


def _lines(name: str, help: str) -> Field:
    return Field(name, capital(name), values.lines, help, default=())


# A declaration is easier to scan as one or two lines than as a column of arguments.
# fmt: off

# These are options too.
TITLE = Field("title", "Title", values.name, "The adventure's name.", default=USUAL_TITLE, always=True)
DEADLINE = Field("deadline", "Deadline", values.deadline, "Daylight: 16h, 15h30, 15:30, 930m. Three days is 48h.",
                 usual="an hour a column", write=duration, metavar="D")
LEVEL = Field("level", "Level", values.level, "The party's level, 1 to 20. Fights are fitted to it.",
              default=USUAL_LEVEL, since=2, metavar="N")
COUNTRY = Field("country", "Country", values.country, f"The land on the banks: {listed(values.country.options, 'or')}.",
                default="", usual="by the seed", since=2, metavar="KIND")
SITE = Field("site", "Site", values.site, f"The kind of battle map: {listed(values.site.options, 'or')}.",
             default=BattleMap.site, since=2, metavar="KIND")
RIVAL = Field("rival", "Rival", values.rival, "How long before the deadline the captain reaches the narrows, or none.",
              default=contest.USUAL_LEAD, usual=duration(contest.USUAL_LEAD), always=True, since=3, metavar="LEAD",
              write=lambda lead: "none" if lead is None else duration(lead))
PRINT = KeyTable("print", (
    Field("paper", "Paper", Choice(tuple(PAPERS), {"us_letter": "letter"}), "letter or a4.",
          default=Printing.paper, metavar="SIZE"),
    Field("layout", "Layout", Choice(LAYOUTS), "pages, or booklet to fold.", default=Printing.layout, metavar="KIND"),
    Field("stats", "Edition", values.name, "The rules to print for.", default=Printing.stats, metavar="EDITION"),
    Field("tactics", "Round-by-round rules", Choice(TACTICS), "Round-by-round pages: swim, grid or both.",
          default=Printing.tactics, metavar="RULES"),
    Field("tabletop", "Virtual tabletop", values.flag, "Also write tabletop.zip: maps, handouts and tokens.",
          default=False),
), since=3)
SETTING = (
    Field("river", "River", values.name, "The river's name.", default=Setting.river, always=True, metavar="NAME"),
    Field("hamlet", "Hamlet", values.name, "Where the race starts.",
          default=Setting.hamlet, always=True, metavar="NAME"),
    Field("town", "Town", values.name, "Where it ends.", default=Setting.town, always=True, metavar="NAME"),
    Field("hook", "Hook", values.text, "Your own reason for the race, to read aloud.", default=""),
)
ASKED_OF_THE_MAP = (
    Field("wetness", "Wetness", values.wetness, "How many fall in on the battle map: dry, splashy or soaked.",
          default=BattleMap.wetness, always=True, metavar="W"),
    Field("craft", "Craft", values.craft, "canoe, rowboat or raft.",
          default=BattleMap.craft, always=True, metavar="KIND"),
    Field("acrobatics", "Acrobatics", values.acrobatics, "A person's bonus, once for each person.",
          default=(), usual="+5 each", metavar="N"),
)

CREW = KeyTable("crew", (
    Field("name", "Name", values.name, "The person's name.", default="", always=True),
    Field("str", "Strength", figures.ability, "A rower needs it. 18/76 counts as 18.", attribute="strength"),
    Field("dex", "Dexterity", figures.ability, "A rower needs it.", attribute="dexterity"),
    Field("passenger", "Passenger", values.flag,
          "A passenger is left out of the score. One who has both abilities can take over an oar.", default=False),
    Field("hp", "Hit points", figures.hit_points, "Printed on the screen, and tracked in a run."),
    Field("acrobatics", "Acrobatics", values.bonus, "The bonus that the battle map is tuned to."),
    Field("level", "Level", values.level, "Their own level.", usual="the party's", since=3),
), noun="person", most=limits.SEGMENTS, inline=True, label="Crew", help="Up to three people, in place of a score.")

BOATS = KeyTable("boats", (
    Field("name", "Name", values.name, "The boat's name.", default=""),
    Field("score", "Score", values.score, "Its rowing score. A boat with only a score has three aboard.", default=0),
    Field("craft", "Craft", values.craft, "What it is on the battle map: canoe, rowboat or raft.",
          default="", usual="the battle map's", since=2),
    CREW,
), noun="boat", most=limits.BOATS, label="Boats")

MONSTERS = KeyTable("monsters", (
    Field("name", "Name", values.name, "A name from the usual nine starts from that monster's figures.", required=True),
    Field("plural", "Plural", values.name, "Needed only if riverkit gets it wrong."),
    Field("weight", "Weight", Whole(limits.MONSTER_WEIGHT),
          "Its share of the table. With 0, it appears only where you put it.", usual="1"),
    Field("number", "Number appearing", figures.number_appearing,
          'As your book has it: "2d6", "2-12", "1d4×10", 3.', usual="1", write=str),
    Field("hit_dice", "Hit Dice", figures.hit_dice,
          'As your book has it: 3, "3+1*", "1/2", "52 (8d10+8)".', write=_hit_dice),
    Field("hp", "Hit points", _hit_points, 'In place of Hit Dice: 45, or "45 (6d10+12)".', since=3),
    Field("armor_class", "Armor class", values.line, "Printed as you type it."),
    Field("move", "Move", values.line, "Printed as you type it."),
    Field("thac0", "THAC0", values.line, "Printed as you type it."),
    Field("attacks", "Attacks", values.line, "Printed as you type it."),
    Field("special", "Special", values.line, "Anything else that matters in a fight."),
    Field("way_past", "A way past", values.line, "How to get by without a fight."),
    Field("doing", "Doing", values.lines, "A list of things that it may be up to."),
    Field("cr", "Challenge rating", figures.challenge, 'Fits it to a fifth-edition party: "1/4", 3.', since=2),
    Field("morale", "Morale", figures.morale, "2 to 12, tested on 2d6.", since=2),
    Field("deadly", "Deadly", values.flag, "true if it can kill or disable at a stroke: it counts as 2 Hit Dice more.",
          attribute="at_a_stroke", since=2),
), noun="monster", most=limits.MONSTER_KINDS, label="Monsters")
CAPTAIN = KeyTable("captain", tuple(
    replace(key, required=False) for key in MONSTERS.fields.values()
    if key.name not in ("plural", "weight", "number", "way_past", "doing")
), label="The captain's figures", since=3)

ENCOUNTER = KeyTable("monster", (
    Field("kind", "Kind", values.as_typed, "One of your own monsters, or of riverkit's.", required=True),
    Field("hit_points", "Hit points", Several(Whole(limits.HIT_POINTS), limits.CREATURES[-1]),
          "A figure for each creature.", usual="rolled from the seed"),
    Field("number", "Number", Whole(limits.CREATURES), "How many, in place of their hit points.",
          usual="rolled from the seed"),
    Field("scene", "Scene", values.name, "The situation that it is met in.",
          default="", usual="by the seed", since=2),
), inline=True, label="Monster", help="A monster's name, or a table of the keys below.")

SEGMENTS = KeyTable("segments", (
    Field("id", "Id", values.segment_id,
          'The column and a letter from the left bank, such as "7A". Column 1 has one segment.', required=True),
    Field("water", "Water", values.water, '1 to 5, "blocked" or "waterfall".', required=True),
    Field("looks", "Looks", values.water, "The water that the party sees, if it differs."),
    Field("next", "Next", values.onward,
          "One or two ids in the next column; none in the last. Channels may not cross.", default=()),
    ENCOUNTER,
    Field("side_stream", "Side stream", values.flag, "true draws one flowing in.", default=False),
    Field("name", "Name", values.name, "Your own name for the place.", default=""),
    Field("read_aloud", "Read aloud", values.line, "Your own line to read aloud.", default=""),
    Field("note", "Note", values.text, "Printed under its segment, for your eyes only.", default=""),
), noun="segment", most=limits.SEGMENTS)

QUICK = KeyTable("quick", (
    Field("name", "Name", values.name, "A few words, printed in bold.", default=""),
    _line("text", "Text", "The check, or the price.", required=True),
    _effects("costs", "Costs", "Effects of choosing it."),
    _line("fail", "Failure", 'What a failed check costs. It follows the words "On a failure".'),
    _effects("fails", "Effects of failure", "Effects of a failed check."),
    _effects("gives", "Effects of success", "Effects of success, besides what the scene holds."),
), model=errand.QuickWay, inline=True, label="Quick way", help="The way that takes no time: text, or a way's table.")
WAYS = replace(QUICK, name="ways", noun="way", most=4, label="Ways", help="A list of ways' tables.", required=True)

LATER = KeyTable("later", (
    Field("at", "At", Choice(("narrows", "town")), '"narrows" or "town".', required=True),
    _line("text", "Text", "What comes of the landing there.", required=True),
), model=errand.Later, inline=True, label="Later",
    help='What comes of it further down: { at = "narrows" or "town", text = "..." }.')

_TITLE = Field("title", "Title", values.name, "The scene's name.", default="")
_MOOD = Field("mood", "Mood", Choice(MOODS), f"{capital(listed(MOODS, 'or'))}.", default="", since=3)
_ALOUD = _line("read_aloud", "Read aloud", "What is seen from the water.")
_TRUTH = Field("truth", "The truth", values.text, "What is going on, for your eyes only.", default="")
_SURE = _line("sure", "Sure way", "The way that takes the landing's minutes.")
_MINUTES = Field("minutes", "Minutes", values.minutes(limits.LANDING_MINUTES), "What the sure way takes.",
                 default=adventure.LANDING_MINUTES, always=True)
_SEEN = (replace(_ALOUD, required=True), _TRUTH)

SCENE = KeyTable("scene", (
    _TITLE,
    _MOOD,
    _line("afar", "From afar", "What is seen from the fork above."),
    _ALOUD,
    _TRUTH,
    _line("tell", "Tell them", "What to tell the players, if the two ways would give the truth away.", since=3),
    _SURE,
    _effects("sure_costs", "Sure way's effects", "Effects of the sure way, besides its minutes."),
    QUICK,
    _line("gain", "Gain", "What the party comes away with."),
    _effects("gives", "Gain's effects", "Effects of the gain."),
    _line("behind", "Behind", "At a prize: what the captain has done here, if the party is behind.", since=3),
    LATER,
), model=errand.Scene, help="Its landing, in the words of any landing. With none, riverkit supplies one.")

LANDINGS = KeyTable("landings", (
    Field("segment", "Segment", values.segment_id, "The segment at whose foot it lies.", required=True),
    _MINUTES,
    Field("prize", "Prize", values.name, "The name of the prize that lies here.", default=""),
    Field("holds", "Holds", Whole(range(1, adventure.PRIZES_ON_THE_RIVER + 1)),
          "Which of the errand's prizes lies here, with its name and its scene.", since=3),
    Field("scene", "Scene", values.slug, 'A scene by its id, or the errand\'s "prize-1" to "prize-3".',
          default="", usual="by the seed"),
    *SCENE.keys,
), noun="landing", most=limits.LANDINGS, label="Landings", since=2)

_ROLES = {
    "at_stake": "Whoever is lost at sunset.",
    "messenger": "Whoever brings the news.",
    "opponent": "Whoever wants the party to fail.",
    "judge": "Whoever decides things in the town.",
    "captain": "The leader of the opponent's hirelings.",
    **dict.fromkeys(INNOCENTS, "An innocent suspect, at the hearing."),
}
CAST = KeyTable("cast", tuple(
    Field(role, capital(role.replace("_", " ")), values.name, help, default="", usual="by the seed",
          since=3 if role in INNOCENTS else 1)
    for role, help in _ROLES.items()
), label="Cast")
PRONOUNS = KeyTable("pronouns", tuple(
    replace(key, read=values.pronoun, help='"he", "she" or "they".', usual="") for key in CAST.fields.values()
), label="Pronouns")
ROLES = KeyTable("roles", tuple(replace(key, usual="") for key in CAST.fields.values()), label="Roles", since=3)

PART = KeyTable("part", (
    Field("role", "Role", values.name, 'What they are, such as "the miller".', default="", required=True),
    _line("want", "Want", "What they are after."),
    _line("manner", "Manner", "A habit, and a line to play them by."),
    Field("name", "Name", values.name, "Their name.", default="", usual="by the seed"),
    Field("pronoun", "Pronoun", values.pronoun, '"he", "she" or "they".', default="", usual="by the name"),
))
PARTS = KeyTable("cast", tuple(replace(PART, name=role, since=key.since) for role, key in CAST.fields.items()))

PRIZES = KeyTable("prizes", (
    Field("name", "Name", values.name, "The thing, in a few words.", default="", required=True),
    _line("looks", "Looks", "What the players see of it."),
    _line("worth", "Worth", "What it proves or does, at the town."),
    Field("clears", "Clears", Choice(INNOCENTS), "For a hearing: suspect_1 or suspect_2.", default="", since=3),
    _line("rumour", "Rumour", "What the fisher's chart says of its landing."),
    _line("carried", "Carried", "For the last prize: where the captain keeps it."),
    SCENE,
), model=errand.Prize, noun="prize", most=adventure.PRIZES_ON_THE_RIVER + 1)

ENDING = KeyTable("ending", (
    _line("read_aloud", "Read aloud", "What the party finds at the town.", required=True),
    Field("outcome", "Outcome", values.text, "The reward or the cost.", default=""),
    _line("thread", "Thread", "A lead to another adventure."),
), model=errand.Ending, required=True)
ENDINGS = KeyTable("endings", tuple(replace(ENDING, name=name) for name in adventure.ENDINGS), required=True)

SUSPECT = KeyTable("suspect", (
    _line("hides", "Hides", "What they have to hide.", required=True),
    _line("says", "Says", "What they say when questioned.", required=True),
    _line("admits", "Admits", "What a good question draws out."),
    _line("accused", "If accused", "For an innocent: what comes of this wrong name."),
), model=errand.Suspect, required=True)
OBSTACLES = KeyTable("obstacles", (
    replace(_TITLE, required=True),
    _line("read_aloud", "Read aloud", "The doubt or the crisis.", required=True),
    Field("prizes", "Prizes", Several(Whole(range(1, PRIZES.most + 1)), PRIZES.most),
          "The numbers of the prizes that overcome it outright.", default=(), required=True),
    _line("answer", "Answer", "How any one of them does.", required=True),
    _line("check", "Check", "What else may be tried, with its {check}.", required=True),
    _line("fail", "Failure", 'It follows the words "On a failure".'),
), model=errand.Obstacle, noun="obstacle", most=contest.OBSTACLES, required=True)
HEARING = KeyTable("hearing", (
    _line("read_aloud", "Read aloud", "The party arrives on time.", required=True),
    _line("nobody", "If nobody is named", "What comes of naming nobody."),
    *(replace(SUSPECT, name=role) for role in contest.SUSPECTS),
    OBSTACLES,
), model=errand.Hearing, since=3, help="The last scene. With none, the ending goes by prizes.")

# An errand file, which a river file holds whole as [errand.own].
PLOT = KeyTable(OWN_PLOT, (
    Field("kind", "Kind", values.name, "Any word for this sort of story.", default=OWN_PLOT),
    Field("title", "Title", values.name, "The story's name.", default="", required=True),
    _MOOD,
    Field("hook", "Hook", values.text, "Read aloud at the start.", default="", required=True),
    Field("letter", "Letter", values.text, "What the messenger hands the players.", default="", required=True),
    Field("happened", "What happened", values.lines, "The truth, as a list of lines.", default=(), required=True),
    _lines("hints", "A list of things that point to the opponent, for landings to give out."),
    _line("asked", "If asked", "What the messenger can add."),
    PARTS,
    KeyTable("captain_says", tuple(_line(step, capital(step), "Their line.") for step in contest.STEPS), since=3),
    PRIZES,
    HEARING,
    ENDINGS,
))

_WATER = Field("water", "Water", Choice(tuple(WATERS)), "Only calm, rough or portage.", default="", usual="any")
ANY_LANDING = KeyTable("landings", (
    Field("kind", "Kind", values.slug, "A river varies its kinds.", default="", usual="the file's name"),
    Field("boon", "Boon", values.slug, "A word for its gain, which is varied likewise.", default=""),
    _MINUTES,
    Field("country", "Countries", values.slugs, "Those that it suits.", default=(), usual="any", attribute="countries"),
    _WATER,
    *(replace(key, required=key.name in ("title", "read_aloud", "sure")) for key in SCENE.keys),
), named=1)
MEETING = KeyTable("meetings", (
    _line("sign", "Sign", "What is seen from the fork above.", required=True),
    _line("read_aloud", "Read aloud", "The meeting. {foes} becomes such as three trolls."),
    _line("wants", "Wants", 'It follows "It wants".', required=True),
    WAYS,
    Field("breaks", "Breaks", values.line, 'It follows "It breaks off".', default="when half beaten."),
    Field("rest", "The rest", values.line, 'It follows "The other 3".', default="{keeps/keep} out of it."),
    _line("loot", "Loot", "What a fight wins."),
    _effects("loot_gives", "Loot's effects", "Effects of the loot."),
    _line("threat", "Threat", "If it is too strong to fight: what it will do.", required=True),
    _line("escape", "Escape", "How to get away then.", required=True),
    _effects("escape_costs", "Escape's effects", "Effects of getting away."),
    Field("alone", "Alone", values.flag, "true if the scene is about one of them.", default=False),
    Field("alongside", "Alongside", values.flag, "true if it begins at the boats' sides.", default=False),
    Field("fewest", "Fewest", Whole(limits.CREATURES), "How many creatures the scene needs.", default=1),
    _WATER,
), model=errand.Situation, named=2)
BRUSH = KeyTable("brushes", (
    replace(_TITLE, required=True),
    _MOOD,
    Field("step", "Step", Choice(contest.STEPS), f"{listed(contest.STEPS, 'or')}.", default="",
          usual="the file's name"),
    KeyTable("behind", (*_SEEN, replace(_SURE, required=True), replace(QUICK, required=True)),
             model=errand.Scene, required=True, help="The captain has left a trick."),
    KeyTable("ahead", (*_SEEN, WAYS, replace(QUICK, name="attack", help="If the party attacks.", required=True)),
             model=errand.Scene, required=True, help="The captain's boat comes into view."),
), model=errand.Brush, named=1)
CAMP = KeyTable("camps", (replace(_TITLE, required=True), _MOOD, *_SEEN, WAYS), model=errand.Scene, named=1)
COUNTRY_WORDS = KeyTable("countries", (
    Field("name", "Name", values.name, 'Such as "the fen".', default=""),
    Field("like", "Like", values.country, "The stock country that fills any gaps.", default="", usual="forest"),
    _line("about", "About", "Read aloud at the start.", required=True),
    Field("cover", "Cover", Choice(("trees", "crags", "reeds", "fields")), "The map's ground.", default=""),
    _lines("owners", "First words for the names of places."),
    _lines("banks", "Sentences about the banks."),
    KeyTable("places", tuple(_lines(str(it), "Last words for the names of places.") for it in journey.MINUTES)),
    KeyTable("waters", tuple(_lines(str(it), "Sentences about this water.") for it in journey.MINUTES)),
), model=errand.Country, named=1)
# What a river file holds of a folder of content, but for its errand.
CONTENT = KeyTable("content", (ANY_LANDING, MEETING, BRUSH, CAMP, COUNTRY_WORDS), since=3)
LIBRARY = {table.name: table for table in (
    replace(PLOT, name="errands"), ANY_LANDING, MEETING, BRUSH, CAMP, COUNTRY_WORDS,
    replace(SCENE, name="finds", named=1),
    KeyTable("traces", (_MOOD, _line("text", "Text", "What the captain has done.", required=True)), named=1),
    KeyTable("again", (_lines("lines", "One for each later meeting with a kind."),), named=1),
    KeyTable("names", (_lines("he", "Men's names."), _lines("she", "Women's names."))),
)}

ERRAND = KeyTable("errand", (
    Field("kind", "Kind", values.name, "gallows, cure, warning or campaign; or any word, for your own.",
          default="", usual="*needed*"),
    Field("plot", "Plot", values.plot, 'Which story of that kind, or "own".', default="", usual="by the seed"),
    Field("brushes", "Brushes", values.slugs, "Their ids, going downstream.", default=(), usual="by the seed", since=3),
    Field("camps", "Camps", values.slugs, "Their ids, night by night.", default=(), usual="by the seed", since=3),
    Field("prizes", "Prizes", values.names, "Your names for the plot's prizes, in order.", default=(), since=3),
    Field("named", "Named", Several(values.role, len(_ROLES)),
          "In a campaign: the roles of your own people, of whom nothing is invented.", default=(), since=3),
    CAST,
    PRONOUNS,
    ROLES,
    CAPTAIN,
    PLOT,
), since=2)

BATTLE_MAP = KeyTable("battle_map", (
    SITE,
    *ASKED_OF_THE_MAP,
    Field("fleet", "Fleet", Several(values.craft, limits.MAP_PEOPLE),
          "A craft for each boat on the map, in place of any other choice of craft.", default=(), since=2),
    Field("plan", "Plan", values.plan, "How the foes lie in wait. Delete it if you change the site or the map.",
          default="", usual="by the seed", since=2),
    Field("map", "Map", values.grid,
          "The squares as text. Edit it, and the figures and the clean line follow. Delete it to have a new one made.",
          attribute="grid"),
), model=BattleMap)

ROLLED = KeyTable("rolled", (
    Field("difficulty", "Difficulty", values.difficulty, "What was asked for.", required=True),
    Field("rivers", "Rivers", Whole(range(1, 1_000_000)), "How many were tried.", default=1, always=True),
    Field("width", "Width", values.width, "The cap on branches abreast.",
          default=journey.WIDTH, always=True, write=lambda width: width or "none"),
    Field("moved_from", "Moved from", values.deadline, "The deadline that was tried, if no river fitted it.",
          write=duration),
    Field("nearest", "Nearest", values.flag, "true if the chance still missed its band.", default=False),
), model=Rolled)

RIVER = KeyTable("", (
    Field("format", "Format", values.as_typed, "A higher number than riverkit knows is refused, as too new."),
    TITLE,
    Field("seed", "Seed", values.saved_seed, "What names, lines to read aloud, and anything left out are derived from.",
          default="", usual="the title"),
    DEADLINE,
    Field("fight_minutes", "Minutes for a fight", values.minutes(limits.FIGHT_MINUTES), "What an encounter costs.",
          default=journey.FIGHT_MINUTES, always=True),
    RIVAL,
    LEVEL,
    *SETTING,
    replace(COUNTRY, read=values.slug),
    PRINT,
    BOATS,
    MONSTERS,
    ERRAND,
    LANDINGS,
    SEGMENTS,
    BATTLE_MAP,
    ROLLED,
    CONTENT,
))

# fmt: on
