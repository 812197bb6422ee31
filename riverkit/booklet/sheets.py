"""The reference pages. The words are short forms of the book's; every number comes from the engine."""

from itertools import zip_longest

from riverkit.booklet import figures, styles
from riverkit.booklet.blocks import Block, heading, point, prose, steps, table
from riverkit.booklet.compose import Chapter, Leaf, Page
from riverkit.clock import duration
from riverkit.reference import chart, tactics
from riverkit.reference import journey as tables
from riverkit.river.bestiary import Kind
from riverkit.river.model import River
from riverkit.rules import boats, journey, swimming


def _sheet(leaf: Leaf, title: str, intro: str, blocks: list[Block], *, columns: bool = True) -> list[Page]:
    chapter = Chapter(leaf, title, intro=intro)
    chapter.add(blocks, columns=columns, spread=True)
    return chapter.finish()


def journey_sheet(river: River, leaf: Leaf) -> list[Page]:
    width = leaf.column
    own = [kind for kind in river.monsters if kind.weight]
    least = min(max(min(river.scores) - 4, 3), 22)
    blocks = [
        heading("The water"),
        *table(tables.waters(), width),
        heading("Rowing"),
        point("Score.", "Average each rower’s better of Strength and Dexterity. A half rounds up."),
        point(
            "Crew.",
            f"A boat holds {journey.BOAT_HOLDS}. If it has company, at least {journey.FEWEST_ROWERS} row. A rower "
            "at 0 hit points becomes a passenger: work the score out again.",
        ),
        point("Splitting up.", "Each party keeps its own clock. Nobody goes back upstream."),
        heading("Chance to get through"),
        *table(tables.hazard_odds(range(least, least + 9)), width),
        heading("Zooming in (house rule)"),
        prose(
            "To play a capsize round by round, use the swimmers’ rules or the boats’, never both. That replaces "
            f"the {journey.CAPSIZE_DAMAGE}; the time still doubles."
        ),
        *table(tables.zoom(), width),
        heading("After a capsize (house rule)"),
        prose("If you like, roll for each person who went in. It costs no time."),
        *table(tables.after_capsize(), width),
        heading("Rolling a new segment"),
        prose(f"Roll its water. A monster attacks on a 1 on a d{journey.MONSTER_CHECK.sides}."),
        *(_own_rolls(own, width) if own else _usual_rolls(width, leaf.narrow)),
    ]
    intro = (
        f"A segment is {journey.MILES_A_SEGMENT} miles, and takes {duration(journey.PORTAGE_MINUTES)} on foot. "
        "The party sees one segment ahead, and never its monsters."
    )
    return _sheet(leaf, "The journey", intro, blocks)


def _usual_rolls(width: float, narrow: bool) -> list[Block]:
    water, monsters = tables.water_roll(), tables.monster_roll()
    if not narrow:
        return [*table(water, width), *table(monsters, width)]
    # Side by side, so that a booklet's spread holds the whole sheet.
    rows = zip_longest(water.rows, monsters.rows, fillvalue=("",) * len(monsters.head))
    return table(chart(water.head + monsters.head, (left + right for left, right in rows)), width)


def _own_rolls(own: list[Kind], width: float) -> list[Block]:
    return [*table(tables.water_roll(), width), *table(tables.own_monster_roll(own), width, whole=False)]


def swimming_sheet(leaf: Leaf) -> list[Page]:
    width, rules = leaf.column, swimming
    blocks = [
        heading("A swimmer’s turn"),
        *steps(
            (
                "Stay afloat.",
                f"Swept along at {rules.DRAGGING_FLOW} ft or more: Swim DC {rules.AFLOAT_DC}, or go under. The same "
                "check brings a swimmer up.",
            ),
            ("Act.", "As usual, if afloat."),
            (
                "Resist.",
                "Swim at the DC to make way: half speed for the whole round, or a quarter for a move action. Each "
                f"foot against the current comes off the drift. Fail by {rules.GOES_UNDER_BY}: go under.",
            ),
            (
                "Grab.",
                "Beside anything anchored, at any point of the drift: Strength, at the DC to hold on. It is free, "
                "once a round, and rolled again each round.",
            ),
            (
                "Drift.",
                "Move downstream by what is left of the flow. Passing an enemy that can fight in water provokes an "
                "attack.",
            ),
            (
                "Hit.",
                f"Something solid does 1d4 for each full {rules.FEET_A_DAMAGE_DIE} ft of flow left after resisting, "
                "and ends the move. Next round the swimmer is swept around it.",
            ),
        ),
        heading("Under the surface"),
        point(
            "Actions.",
            f"No attacks or spells. One standard or move action, which takes Swim DC {rules.UNDERWATER_ACTION_DC} "
            "and cannot be more swimming. Failing loses only the action.",
        ),
        point(
            "In slower water.",
            f"Under {rules.DRAGGING_FLOW} ft those limits do not apply, and the DC to make way brings a swimmer up.",
        ),
        point(
            "Breath.",
            "As many rounds as the Constitution score; a round with a standard action costs two. Then Constitution "
            f"DC {rules.FIRST_BREATH_DC}, and 1 more each round.",
        ),
        point("Drowning.", f"After a failed check, round by round: {', '.join(rules.DROWNING)}."),
        heading("Rescue"),
        point("The helper", f"is adjacent and not swept along, or reaches {rules.POLE_FEET} ft with a pole."),
        point(
            "The swimmer",
            f"spends a standard action on Strength DC {rules.RESCUE_DC}, and is no longer under. If the helper has "
            "footing, the swimmer can move to safety.",
        ),
        heading("Going upstream"),
        prose("Cancel the whole flow first. Only what is left gains ground. A lake has a flow of 0."),
        heading("DCs and damage, by flow"),
        *table(tactics.flows(), width),
        prose(f"Rough water and storms: DC {rules.VIOLENT_DC} to make way.", styles.SMALL),
        heading("How fast is the river?"),
        *table(tactics.rivers(), width),
        prose(
            f"Rapids: {rules.SLOWEST_RAPIDS} to {rules.FASTEST_RAPIDS} ft. Types 1 to 5: "
            f"{', '.join(map(str, journey.FLOW_FEET.values()))} ft.",
            styles.SMALL,
        ),
        heading(f"The odds, at {rules.DRAGGING_FLOW} ft or more"),
        *table(tactics.going_under(), width),
        prose(
            "The chance to be under in a round, under for 3 rounds running, and to finish an action while under.",
            styles.SMALL,
        ),
    ]
    return _sheet(leaf, "Swimmers", "Third-edition rules, in feet a round. A check succeeds on meeting its DC.", blocks)


def boats_sheet(leaf: Leaf) -> list[Page]:
    width = leaf.column
    first, second = boats.PUSH_INITIATIVES
    blocks = [
        heading("Each round"),
        point(
            "The current",
            f"pushes everyone at initiative {first} and again at {second}, winning ties: {boats.GENTLE_PUSH} "
            f"squares from gentle water, {boats.RAPIDS_PUSH} from rapids. Move the furthest downstream first. "
            "Another boat stops the move; a narrowing bank slides it along.",
        ),
        point(
            "Cross currents",
            f"shove whatever enters them {boats.CROSS_CURRENT_SQUARES} square sideways, at once. The push goes on.",
        ),
        Block(figures.push_figure(min(width, 260)), gap=5, keep=True),
        prose(figures.PUSH_CAPTION, styles.SMALL),
        point(
            "Rowing",
            "moves a boat 1 square forward or diagonally forward; a canoe can go sideways. Anyone aboard may row, "
            "with both hands free. The prone must get up first, as a move action.",
        ),
        *table(tactics.craft(), width),
        heading("Rough water and drops"),
        *steps(
            (
                "Check.",
                f"Each time the bow enters one, all aboard roll Acrobatics: DC {boats.ROUGH_DC} for rough water, DC "
                f"{boats.DROP_DC} for a drop.",
            ),
            (
                "Save.",
                f"Whoever fails rolls a d20: {boats.SAVE_DC} or more is prone, and less is overboard, beside the "
                f"boat. A kayaker has {boats.KAYAK_SAVE_BONUS:+}, and on a success flips, still inside.",
            ),
            (
                "Flip.",
                f"At a drop or a boulder, if all aboard are prone, the boat saves ({boats.SAVE_DC} or more) or "
                "flips. All but a kayaker are in the water.",
            ),
        ),
        point("For a drier fight", "(house rule), make one check a push, however many rough squares it crosses."),
        heading("Boulders"),
        prose(
            f"A boat that is driven into one sticks. Its hull takes {boats.BARRIER_DAMAGE}, once (house rule). To "
            f"shift it {boats.SHOVE_SQUARES} square sideways: Athletics DC {boats.SHOVE_DC} as a standard action, "
            "or a canoe’s sideways stroke. At 0 hit points a boat is gone."
        ),
        heading("In the water"),
        point(
            "Swim",
            f"once a turn: Athletics DC {boats.SWIM_DC}, or {boats.RAPIDS_SWIM_DC} in rapids, with "
            f"{boats.BESIDE_BOAT_BONUS:+} beside a boat. Pass: in control, at half speed. Fail: drift. Fail by "
            f"{boats.GOES_UNDER_BY}: start going under.",
        ),
        point(
            "Damage.",
            f"A swimmer not in control, or an upturned boat, takes {boats.ROUGH_DAMAGE} on entering rough water or "
            f"a drop. A boulder stops any swimmer or upturned boat, for {boats.BARRIER_DAMAGE}.",
        ),
        point(
            "Right a boat",
            f"from beside it, or from inside a kayak: Athletics DC {boats.RIGHTING_DC}, a standard action. "
            "Successes add up, and are kept.",
        ),
        point("Climb in:", f"Athletics DC {boats.CLIMB_DC}, a move action."),
        heading("Falling out, on one square"),
        *table(tactics.falling_out(), width),
        heading("The battle map’s squares"),
        Block(figures.squares_legend(width, 3), gap=4),
    ]
    intro = f"Fourth-edition rules, on {boats.SQUARE_FEET}-ft squares. A standard action may be spent as a move."
    return _sheet(leaf, "Boats on the grid", intro, blocks)


def rough_water_sheet(leaf: Leaf) -> list[Page]:
    blocks = [
        heading("Rough squares to put on a drifting line"),
        *table(tactics.allowance(), leaf.width),
    ]
    for kind, people in ((boats.ROWBOAT, 3), (boats.RAFT, 6), (boats.CANOE, 1)):
        title = f"A {kind.name} of {people}" if people > 1 else "A canoe or kayak"
        blocks += [heading(f"{title}, by Acrobatics"), *table(tactics.how_much(kind, people), leaf.width)]
    blocks.append(
        prose(
            "Each cell has the chance that anyone falls out, then the number to expect overboard. Rough squares "
            "come before drops, and nobody gets up between them. A flipped kayak is battered until it breaks.",
            styles.SMALL,
        )
    )
    return _sheet(leaf, "How much rough water?", tactics.rule_of_thumb(), blocks, columns=False)
