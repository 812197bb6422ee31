"""table.html, opened from disk and played as a game master would."""

import re
from dataclasses import replace
from fractions import Fraction

import pytest
from browsing import LAPTOP, PHONE, chromium, firefox, serious_faults
from playwright.sync_api import expect
from support import wild
from tables import MARKUP, adventure, marked_up, page_of, short, short_adventure

from riverkit.chance import percent
from riverkit.clock import duration
from riverkit.dice import Scripted, Seeded, pick
from riverkit.game.run import run
from riverkit.river.choices import Choices, OnTimeSolver
from riverkit.river.outcomes import by_line, outcomes
from riverkit.rules import adventure as rules
from riverkit.rules import journey
from riverkit.story.adventure import adventure_of

pytestmark = pytest.mark.browser

# All that the screen says of the race, read at once.
SHOWN = """() => ({
  phase: document.querySelector("#now").dataset.phase,
  at: document.querySelector("#party").dataset.at,
  clock: document.querySelector("#clock").textContent,
  odds: document.querySelector("#odds")?.textContent,
  choices: Object.fromEntries([...document.querySelectorAll(".choice")].map(
    (choice) => [choice.dataset.choice, choice.querySelector("strong")?.textContent ?? null])),
})"""


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


def saved(river, folder):
    (folder / "table.html").write_bytes(page_of(river))
    return (folder / "table.html").as_uri()


@pytest.fixture
def opened(browser, tmp_path):
    """Opens rivers, all at one address and in one browser profile. No page may raise an error, or fetch anything."""
    context, faults = browser.new_context(viewport=LAPTOP), []

    def open_river(river):
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on("request", lambda request: request.url.startswith(("file:", "data:")) or faults.append(request.url))
        page.goto(saved(river, tmp_path))
        return page

    yield open_river
    context.close()
    assert faults == []


def choose(page, *names):
    for name in names:
        page.click(f'[data-choice="{name}"]')


def enter(page, *typed):
    for box, dice in zip(page.locator("input.dice").all(), typed, strict=True):
        box.fill(str(dice))
    choose(page, "go")


def retype(page, id, value):
    page.fill(f"#{id}", str(value))
    page.press(f"#{id}", "Enter")


class Race:
    """Plays by dice of its own, and holds the page to the engine before every step."""

    def __init__(self, river, page, seed):
        self.river, self.page, self.dice = river, page, Seeded(seed)
        self.chances, self.stops = OnTimeSolver(river, Choices()), adventure_of(river).landings
        self.clock, self.route, self.lines, self.walked, self.stopped, self.faces = 0, [], {}, [], [], []
        self.hp, self.seen = [[person.hp for person in boat.crew] for boat in river.boats], []

    def leaving(self, minutes=0):
        return self.chances.leaving(self.route[-1], self.river.deadline - self.clock - minutes)

    def through(self, may):
        return may.dry_chance * self.leaving(may.dry_minutes) + (1 - may.dry_chance) * self.leaving(may.wet_minutes)

    def check(self, phase, odds, choices):
        shown = self.page.evaluate(SHOWN)
        chances = {name: None if chance is None else percent(chance) for name, chance in choices.items()}
        place = {"phase": phase, "at": self.route[-1], "clock": duration(self.clock)}
        assert shown == place | {"odds": percent(odds), "choices": chances}
        self.seen.append(shown)

    def segment(self, here):
        self.route.append(here.id)
        offered = (
            {} if journey.must_portage(here.seems) else {it.name: may for it, may in by_line(self.river, here).items()}
        )
        offered["walk"] = outcomes(self.river, here, walked=True)
        best = self.chances.entering(here.id, self.river.deadline - self.clock)
        self.check("line", best, {name: self.through(may) for name, may in offered.items()})
        name = self.chances.best_line(here.id, self.river.deadline - self.clock).name if len(offered) > 1 else "walk"
        name = pick(self.dice, [name, name, pick(self.dice, list(offered)[:-1] or [name])])
        choose(self.page, name)
        if name == "walk":
            self.walked.append(here.id)
        else:
            self.lines[here.id] = name
        fight = self.river.fight(here)
        self.hazard(offered[name], fight)
        if here.monster:
            self.check("scene", self.leaving(fight), {"fight": self.leaving(fight), "slip": self.leaving()})
            choose(self.page, "fight")
            self.clock += fight
        if stop := self.stops.get(here.id):
            quick = ["quick", "failed"][: 1 + bool(stop.scene.quick.fail)]
            timeless = dict.fromkeys([*quick, "pass"], self.leaving())
            self.check("scene", self.leaving(), {"sure": self.leaving(stop.minutes)} | timeless)
            expect(self.page.locator("#now")).to_contain_text(stop.scene.read_aloud)
            choose(self.page, "sure" if stop.prize else "pass")
            self.stopped += [here.id] * bool(stop.prize)
            self.clock += stop.minutes if stop.prize else 0

    def hazard(self, may, fight):
        if not may.throw:
            self.clock += may.dry_minutes - fight
            return
        self.check("dice", self.through(may), {"go": None if may.wet_ways else self.through(may)})
        rolls, damage = [], []
        for boat, hp in zip(self.river.boats, self.hp, strict=True):
            roll = journey.roll_under(boat.score, may.throw, self.dice)
            rolls.append(roll.rolls[0].faces)
            self.faces += rolls[-1]
            for seat in () if roll.value else range(len(hp)):
                hurt = journey.CAPSIZE_DAMAGE.roll(self.dice)
                self.faces += hurt.faces
                damage.append(hurt.total)
                hp[seat] -= hurt.total
        enter(self.page, sum(rolls[0]), " ".join(map(str, rolls[1])))
        self.clock += (may.wet_minutes if damage else may.dry_minutes) - fight
        if damage:
            self.check("damage", self.leaving(fight), {"go": None})
            enter(self.page, *damage)

    def fork(self, here):
        ahead = {id: self.chances.entering(id, self.river.deadline - self.clock) for id in here.next}
        if len(ahead) > 1:
            self.check("fork", self.leaving(), ahead)
            choose(self.page, max(ahead, key=ahead.get))
        return self.river.by_id[max(ahead, key=ahead.get)]


def test_a_whole_race_keeps_step_with_the_engine(opened):
    river = adventure()
    page = opened(river)
    race, here = Race(river, page, "race"), river.segments[0]
    choose(page, "start")
    while True:
        race.segment(here)
        if not here.next:
            break
        if here.column == 5:
            page.reload()
        if here.column == 9:
            # Back through the last four screens, and forward again by putting the saved game back.
            before = page.evaluate("({ ...localStorage })")
            for earlier in race.seen[:-5:-1]:
                page.click("#undo")
                now = page.evaluate(SHOWN)
                assert now | {"choices": list(now["choices"])} == earlier | {"choices": list(earlier["choices"])}
            page.evaluate("(saved) => Object.assign(localStorage, saved) && null", before)
            page.reload()
        here = race.fork(here)
    costs = {"through-prize": 0, "through": 0, "setback-prize": 15, "setback": 15, "land": 30}
    race.check("scene", race.leaving(), {name: race.leaving(minutes) for name, minutes in costs.items()})
    choose(page, "through-prize")

    told = run(river, Scripted(*race.faces), race.route, walk=race.walked, lines=race.lines, stops=race.stopped)
    assert told.minutes == race.clock
    assert {"fork", "dice", "damage", "scene"} <= {shown["phase"] for shown in race.seen}
    race.check("town", Fraction(told.on_time), {})
    ending = rules.ending(on_time=told.on_time, prizes=len(told.prizes) + 1)
    expect(page.locator("#now blockquote")).to_have_text(adventure_of(river).tale.plot.endings[ending].read_aloud)
    hit_points = [int(box.input_value()) for box in page.locator("[id^=health-]").all()]
    assert hit_points == [hp for boat in race.hp for hp in boat]


def to_the_narrows(page):
    """Takes the first choice each time, but for rolling ones and rowing past landings."""
    while "land" not in (shown := page.evaluate(SHOWN))["choices"]:
        if shown["phase"] == "dice":
            enter(page, *(box.input_value()[0] for box in page.locator("#now select").all()))
        else:
            choose(page, "pass" if "pass" in shown["choices"] else next(iter(shown["choices"])))


def test_the_ending_follows_the_clock_and_the_prizes(opened):
    river = replace(short_adventure(), deadline=600)
    page, endings = opened(river), adventure_of(river).tale.plot.endings
    to_the_narrows(page)
    choose(page, "land")
    aloud, prizes = page.locator("#now blockquote"), page.locator("[id^=prize-]").all()
    for prize, haul in zip(prizes, ("none", "some", "some", "most"), strict=True):
        expect(aloud).to_have_text(endings[f"on_time_{haul}"].read_aloud)
        prize.check()
    hours, _, minutes = page.inner_text("#left").partition("h")
    page.fill("#minutes", str(int(hours) * 60 + int(minutes or 0)))
    page.click("#add-time")
    expect(page.locator("#now-title")).to_have_text("On time, to the minute")
    page.fill("#minutes", "1")
    page.click("#add-time")
    expect(page.locator("#now-title")).to_have_text("1m too late")
    expect(aloud).to_have_text(endings["late_most"].read_aloud)
    page.click("#count-fewer")
    page.click("#count-fewer")
    expect(page.locator("#held")).to_have_text("Prizes in hand: 4 of 4, counting as 2.")
    expect(aloud).to_have_text(endings["late_some"].read_aloud)
    page.click("#count-more")
    expect(aloud).to_have_text(endings["late_most"].read_aloud)


def test_an_old_file_by_keyboard_alone(opened):
    page = opened(short())
    # 1A plain, where only Dab need roll, 1h. 2A bold, 45m. 3A plain, 45m, and past the otters.
    # 4A plain, a tie capsizes, 1h. By land, 30m.
    keys = "1  1 7 Enter  1  3 9 Enter 9 Enter  1 Control+z 2 9 Enter 9 Enter  2  2 1 5 Enter 8 Enter"
    for key in f"{keys}  1 Enter 0 Enter 2 Enter  3".split():
        page.keyboard.press(key)
    expect(page.locator("#now-title")).to_have_text("15m too late")
    expect(page.locator("#clock")).to_have_text("4h")
    assert [page.input_value(f"#health-0-{seat}") for seat in range(3)] == ["2", "0", "2"]


def test_scores_follow_hit_points_and_the_odds_say_so(opened):
    page = opened(short())
    choose(page, "start", "bold")
    enter(page, 15, 12)
    expect(page.locator("#caveat")).to_be_hidden()
    enter(page, 3, 0, 0, 1, 0)
    expect(page.locator("#score-0")).to_have_value("14")
    expect(page.locator("#caveat")).to_contain_text("(15 and 12). Those have changed, so the true chance may be worse")
    expect(page.locator("#odds")).to_contain_text("≈")
    retype(page, "score-0", 16)
    retype(page, "health-0-0", 1)
    expect(page.locator("#score-0")).to_have_value("17")
    retype(page, "score-0", "")
    retype(page, "health-1-0", 0)
    choose(page, "2B", "plain")
    expect(page.locator("input.dice")).to_have_count(1)
    retype(page, "health-1-1", 0)
    expect(page.locator("#now-title")).to_have_text("The race is lost")
    retype(page, "health-1-1", 2)
    expect(page.locator("#now-title")).to_have_text("The hazard roll")


def test_dice_are_read_as_people_type_them(opened):
    page = opened(short())
    choose(page, "start", "bold")
    box, says = page.locator("input.dice").first, page.locator("#now output").first
    for typed, said in {
        " 14 ": "14: through",
        "6+5+4": "15: capsized",
        "1, 2, 3": "6: through",
        "１２": "12: through",
        "19": "3d6 comes to between 3 and 18.",
        "6 6": "Type the total, or all 3 dice.",
        "1 2 7": "A d6 cannot show 7.",
        "-4": "Type a whole number.",
        "ten": "Type a whole number.",
    }.items():
        box.fill(typed)
        expect(says).to_have_text(said)
    choose(page, "go")
    expect(box).to_be_focused()
    page.locator("#now select").first.select_option("No roll")
    page.locator("#now select").last.select_option("2d6")
    choose(page, "go")
    rolled = page.locator("input.dice").last.input_value()
    assert re.fullmatch(r"[1-6]\+[1-6]", rolled)
    page.reload()
    choose(page, "go")
    expect(page.locator("#last")).to_contain_text(f"1A: Dab rolls {sum(map(int, rolled.split('+')))}. ")


def test_the_truth_and_the_rulings_are_at_hand(opened):
    page = opened(short())
    choose(page, "start", "walk")
    page.click("#now summary")
    expect(page.locator("#now .ruling")).to_contain_text("Scouting a fork")
    expect(page.locator("#now .ruling")).not_to_contain_text("Rolling a new segment")
    choose(page, "2A")
    expect(page.locator('[data-choice="bold"]')).to_contain_text("3d6, 63% to 91% a boat · 45m")
    choose(page, "bold")
    expect(page.locator("#truth")).to_have_text("It looked like Type 4, but it is Type 2.")
    enter(page, 18, 3)
    page.click("#now summary")
    expect(page.locator("#now .ruling table")).to_be_visible()


def test_a_game_is_saved_for_its_own_river_until_it_is_given_up(opened):
    page = opened(short())
    choose(page, "start", "walk", "2A", "walk", "walk")
    page.locator("#now .tally input").first.fill("4")
    page.uncheck("#show-odds")
    page.close()
    expect(opened(replace(short(), deadline=240)).locator("#clock")).to_have_text("0m")
    page, other_tab = opened(short()), opened(short())
    expect(page.locator("#clock")).to_have_text("9h")
    expect(page.locator("#now .tally input").first).to_have_value("4")
    assert "%" not in page.inner_text("#bar") + page.inner_text("#now .choices")
    page.click("#restart")
    page.keyboard.press("Enter")
    expect(page.locator("#clock")).to_have_text("9h")
    page.click("#restart")
    page.click("#forget")
    expect(page.locator("#clock")).to_have_text("0m")
    expect(other_tab.locator("#clock")).to_have_text("0m")


def test_a_browser_that_cannot_save_says_so_and_plays_on(opened):
    page = opened(short())
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full') } }")
    choose(page, "start", "walk")
    expect(page.locator("#unsaved")).to_contain_text("will not save")
    expect(page.locator("#clock")).to_have_text("3h")


def test_the_book_is_a_link_away_and_keeps_its_place(opened):
    page = opened(short())
    choose(page, "start", "walk", "2A", "walk")
    page.click('#now a[href="#encounter-3A"]')
    expect(page.locator("#encounter-3A")).to_be_in_viewport()
    page.click("#turn")
    expect(page.locator("#now")).to_have_attribute("data-phase", "line")
    page.click("#turn")
    expect(page.locator("#encounter-3A")).to_be_in_viewport()


def test_the_party_stays_in_view_on_a_long_river(opened):
    page = opened(wild("long", 20))
    page.set_viewport_size(PHONE)
    while (shown := page.evaluate(SHOWN))["at"][:2] != "13":
        page.keyboard.press(str(len(shown["choices"])))
        expect(page.locator("#party")).to_be_in_viewport(ratio=0.9)
        for branch in page.locator(".marks .ahead").all():
            expect(branch).to_be_in_viewport()


def test_markup_stays_text(opened):
    page = opened(marked_up())
    assert page.title() == MARKUP
    expect(page.locator("#now blockquote")).to_have_text(MARKUP)
    choose(page, "start")
    expect(page.locator("#now-title")).to_have_text(f"1A {MARKUP}")
    expect(page.locator("#now .entry")).to_contain_text(f"Note: {MARKUP}")
    choose(page, "plain")
    enter(page, 12)
    expect(page.locator("#last")).to_contain_text(f"{MARKUP} capsized")
    expect(page.locator("img")).to_have_count(0)


def test_without_scripts_it_is_the_book(browser, tmp_path):
    page = browser.new_page(java_script_enabled=False, viewport=PHONE)
    page.goto(saved(adventure(), tmp_path))
    expect(page.get_by_role("heading", level=1)).to_have_text(adventure().title)
    page.get_by_role("navigation").get_by_role("link", name="The key").click()
    expect(page.locator("#key-1A")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    page.close()


@pytest.mark.parametrize(("scheme", "size"), [("light", LAPTOP), ("dark", PHONE)], ids=["light", "dark"])
def test_axe_finds_no_serious_fault(opened, scheme, size):
    page = opened(short_adventure())
    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size(size)
    page.click("#log summary")
    checked = set()
    while True:
        shown = page.evaluate(SHOWN)
        if (screen := (shown["phase"], "land" in shown["choices"], "pass" in shown["choices"])) not in checked:
            checked.add(screen)
            assert serious_faults(page) == []
            assert page.evaluate("document.documentElement.scrollWidth") <= size["width"]
        if shown["phase"] == "town":
            break
        if shown["phase"] == "dice":
            enter(page, *(int(box.input_value()[0]) * 6 for box in page.locator("#now select").all()))
        else:
            choose(page, "bold" if "bold" in shown["choices"] else next(iter(shown["choices"])))
    assert {phase for phase, *_ in checked} == {"start", "fork", "line", "dice", "damage", "scene", "town"}
    page.click("#turn")
    assert serious_faults(page) == []


def test_a_race_in_firefox(tmp_path):
    with firefox() as browser:

        def find(selector):
            return browser.find_element("css selector", selector)

        def play(moves):
            for move in moves.split():
                if move[0].isdigit() and "/" in move:
                    for box, total in zip(
                        browser.find_elements("css selector", "input.dice"), move.split("/"), strict=True
                    ):
                        box.send_keys(total)
                    move = "go"
                find(f'[data-choice="{move}"]').click()

        browser.navigate(saved(short(), tmp_path))
        assert find("#odds").text == percent(OnTimeSolver(short(), Choices()).entering("1A", 225))
        play("start plain 7/7 2A walk")
        find("#undo").click()
        play("bold 9/9")
        browser.refresh()
        assert find("#clock").text == "1h45"
        play("plain 9/9 fight plain 15/8 1/0/2 through")
        assert find("#now-title").text == "On time, to the minute"
        assert find("#health-0-0").get_property("value") == "2"
