"""Every key of a river file, in the order that they are written. To add one, declare it here and in the model."""

from dataclasses import replace

from riverkit.base import limits
from riverkit.base.words import capital, listed
from riverkit.clock import duration
from riverkit.dice import Throw
from riverkit.files import figures, values
from riverkit.files.fields import Field, KeyTable
from riverkit.files.values import Choice, Several, Whole
from riverkit.river.errand import OWN_PLOT
from riverkit.river.model import BattleMap, Rolled
from riverkit.river.party import TITLE as USUAL_TITLE
from riverkit.river.party import Setting
from riverkit.rules import adventure, journey
from riverkit.rules.level import USUAL_LEVEL


def _hit_dice(dice: Throw) -> str:
    """A bare number would be read back as so many d8s."""
    return str(dice) if dice.count else f"{dice} hp"


# A declaration is easier to scan as one or two lines than as a column of arguments.
# fmt: off

# These are options too.
TITLE = Field("title", "Title", values.name, "The adventure's name.", default=USUAL_TITLE, always=True)
DEADLINE = Field("deadline", "Deadline", values.deadline, "Dawn to sunset: 16h, 15h30, 15:30, 930m.",
                 usual="an hour a column", write=duration, metavar="D")
LEVEL = Field("level", "Level", values.level, "The party's level, 1 to 20. Fights are fitted to it.",
              default=USUAL_LEVEL, since=2, metavar="N")
COUNTRY = Field("country", "Country", values.country, f"The land on the banks: {listed(values.country.options, 'or')}.",
                default="", usual="by the seed", since=2, metavar="KIND")
SITE = Field("site", "Site", values.site, f"The kind of battle map: {listed(values.site.options, 'or')}.",
             default=BattleMap.site, since=2, metavar="KIND")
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
    Field("str", "Strength", values.strength, "A rower needs it. 18/76 counts as 18.", attribute="strength"),
    Field("dex", "Dexterity", values.score, "A rower needs it.", attribute="dexterity"),
    Field("passenger", "Passenger", values.flag,
          "A passenger is left out of the score. One who has both abilities can take over an oar.", default=False),
    Field("hp", "Hit points", Whole(range(limits.HIT_POINTS.stop)), "Printed in the log, and tracked in a run."),
    Field("acrobatics", "Acrobatics", values.bonus, "The bonus that the battle map is tuned to."),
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

ENCOUNTER = KeyTable("monster", (
    Field("kind", "Kind", values.as_typed, "One of your own monsters, or of the usual nine.", required=True),
    Field("hit_points", "Hit points", Several(Whole(limits.HIT_POINTS), limits.CREATURES[-1]),
          "A figure for each creature.", usual="rolled from the seed"),
    Field("number", "Number", Whole(limits.CREATURES), "How many, in place of their hit points.",
          usual="rolled from the seed"),
    Field("scene", "Scene", values.name, "Which of riverkit's situations it is met in. Delete it to let the seed say.",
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
    Field("note", "Note", values.text, "Printed in the key, for your eyes only.", default=""),
), noun="segment", most=limits.SEGMENTS)

QUICK = KeyTable("quick", (
    Field("name", "Name", values.name, "A few words, printed in bold.", default=""),
    Field("text", "Text", values.line, "The check, or the price.", default="", required=True),
    Field("fail", "Failure", values.line, "What a failed check costs. It follows the words \"On a failure\".",
          default=""),
), inline=True, label="Quick way", help="The way that takes no time: text, or a table of name, text and fail.")

LATER = KeyTable("later", (
    Field("at", "At", Choice(("narrows", "town")), '"narrows" or "town".', required=True),
    Field("text", "Text", values.line, "What comes of the landing there.", required=True),
), inline=True, label="Later", help='What comes of it further down: { at = "narrows" or "town", text = "..." }.')

SCENE = KeyTable("scene", (
    Field("title", "Title", values.name, "The scene's name.", default=""),
    Field("afar", "From afar", values.line, "What is seen from the fork above.", default=""),
    Field("read_aloud", "Read aloud", values.line, "What is seen from the water.", default=""),
    Field("truth", "The truth", values.text, "What is going on, for your eyes only.", default=""),
    Field("sure", "Sure way", values.line, "The way that takes the landing's minutes.", default=""),
    QUICK,
    Field("gain", "Gain", values.line, "What the party comes away with.", default=""),
    LATER,
), help="Its landing, in the words of any landing. With none, riverkit supplies one.")

LANDINGS = KeyTable("landings", (
    Field("segment", "Segment", values.segment_id, "The segment at whose foot it lies.", required=True),
    Field("minutes", "Minutes", values.minutes(limits.LANDING_MINUTES), "What the sure way takes.",
          default=adventure.LANDING_MINUTES, always=True),
    Field("prize", "Prize", values.name, "The name of the prize that lies here.", default=""),
    Field("scene", "Scene", values.scene, 'One of riverkit\'s scenes, or the errand\'s "prize-1" to "prize-3".',
          default="", usual="by the seed"),
    *SCENE.keys,
), noun="landing", most=limits.LANDINGS, label="Landings", since=2)

_ROLES = {
    "at_stake": "Whoever is lost at sunset.",
    "messenger": "Whoever brings the news.",
    "opponent": "Whoever wants the party to fail.",
    "judge": "Whoever decides things in the town.",
    "captain": "The leader of the opponent's hirelings.",
}
CAST = KeyTable("cast", tuple(
    Field(role, capital(role.replace("_", " ")), values.name, help, default="", usual="by the seed")
    for role, help in _ROLES.items()
), label="Cast")
PRONOUNS = KeyTable("pronouns", tuple(
    Field(role, capital(role.replace("_", " ")), values.pronoun, '"he" or "she".', default="") for role in _ROLES
), label="Pronouns")

PART = KeyTable("part", (
    Field("role", "Role", values.name, 'What they are, such as "the miller".', default="", required=True),
    Field("want", "Want", values.line, "What they are after.", default=""),
    Field("manner", "Manner", values.line, "A habit, and a line to play them by.", default=""),
    Field("name", "Name", values.name, "Their name.", default="", usual="by the seed"),
    Field("pronoun", "Pronoun", values.pronoun, '"he" or "she".', default="", usual="by the name"),
))
PARTS = KeyTable("cast", tuple(replace(PART, name=role) for role in _ROLES))

PRIZES = KeyTable("prizes", (
    Field("name", "Name", values.name, "The thing, in a few words.", default="", required=True),
    Field("looks", "Looks", values.line, "What the players see of it.", default=""),
    Field("worth", "Worth", values.line, "What it proves or does, at the town.", default=""),
    Field("rumour", "Rumour", values.line, "What the fisher's chart says of its landing.", default=""),
    Field("carried", "Carried", values.line, "For the last prize: where the captain keeps it.", default=""),
    SCENE,
), noun="prize", most=adventure.PRIZES_ON_THE_RIVER + 1)

ENDING = KeyTable("ending", (
    Field("read_aloud", "Read aloud", values.line, "What the party finds at the town.", default="", required=True),
    Field("outcome", "Outcome", values.text, "The reward or the cost.", default=""),
    Field("thread", "Thread", values.line, "A lead to another adventure.", default=""),
))
ENDINGS = KeyTable("endings", tuple(replace(ENDING, name=name) for name in adventure.ENDINGS))

# An errand file, which a river file holds whole as [errand.own].
PLOT = KeyTable(OWN_PLOT, (
    Field("kind", "Kind", values.name, "Any word for this sort of story.", default=OWN_PLOT),
    Field("title", "Title", values.name, "The story's name.", default="", required=True),
    Field("hook", "Hook", values.text, "Read aloud at the start.", default="", required=True),
    Field("letter", "Letter", values.text, "What the messenger hands the players.", default="", required=True),
    Field("happened", "What happened", values.lines, "The truth, as a list of lines.", default=(), required=True),
    Field("hints", "Hints", values.lines, "A list of things that point to the opponent, for landings to give out.",
          default=()),
    Field("asked", "If asked", values.line, "What the messenger can add.", default=""),
    PARTS,
    PRIZES,
    ENDINGS,
))

ERRAND = KeyTable("errand", (
    Field("kind", "Kind", values.name, "gallows, cure or warning; or any word, for your own.",
          default="", usual="*needed*"),
    Field("plot", "Plot", values.plot, 'Which story of that kind, or "own".', default="", usual="by the seed"),
    CAST,
    PRONOUNS,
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
    LEVEL,
    *SETTING,
    COUNTRY,
    BOATS,
    MONSTERS,
    ERRAND,
    LANDINGS,
    SEGMENTS,
    BATTLE_MAP,
    ROLLED,
))

# fmt: on
