"""The pack's tables that differ by edition."""

from riverkit.dice import Throw
from riverkit.rules import aftermath, journey, swimming
from riverkit.story import swept
from riverkit.story.editions import Edition
from riverkit.story.editions.edition import NO_BREAK
from riverkit.view.document import Table, table


def after_capsize(edition: Edition) -> Table:
    reworded = edition.words["mishaps"]
    rows = ((faces, it._replace(effect=reworded.get(it.name, it.effect))) for faces, it in aftermath.TABLE)
    return table(("d20", "If you like, for each who went in. It costs no time."), rows)


def _checks(edition: Edition, flow: int) -> tuple[str, str, str]:
    """To stay up, to make way, and to hold on."""
    make_way = swimming.swim_dc(flow)
    stay_up = swimming.AFLOAT_DC if flow >= swimming.DRAGGING_FLOW else make_way
    return (
        edition.target("swim", stay_up),
        edition.target("swim", make_way),
        edition.target("strength", swimming.grab_dc(flow)),
    )


def _hit(one: Throw, flow: int) -> object:
    count = swimming.collision_dice(flow).count
    return swept.several(one, count) if count else "–"


def flows(edition: Edition) -> Table:
    rows = ((water, f"{flow}{NO_BREAK}ft", *_checks(edition, flow)) for water, flow in journey.FLOW_FEET.items())
    return table(("Type", "Flow", "Stay up", "Make way", "Hold on"), rows)


def swept_away(edition: Edition) -> Table:
    rows = []
    for water, flow in journey.FLOW_FEET.items():
        if journey.hazard_dice(water):
            stay_up, climb_out, hold_on = _checks(edition, flow)
            rows.append((water, f"{flow}{NO_BREAK}ft", stay_up, hold_on, climb_out, _hit(edition.knock, flow)))
    return table(("Type", "Flow", "Stay up", "Hold on", "Climb out", "Rock"), rows)
