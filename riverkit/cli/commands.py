"""Each command parses, calls and prints. What only one needs, it imports for itself."""

import json
import os
import warnings
from codecs import BOM_UTF8
from collections.abc import Iterable, Mapping
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path
from typing import Any

import click

from riverkit.api import options, schema, second_core, summary
from riverkit.api.pack import (
    Order,
    folder_name,
    get_ready,
    order_for,
    print_pack,
    read_printing,
    save_river,
)
from riverkit.base import Progress
from riverkit.base.errors import RiverkitError
from riverkit.base.printing import BATTLE_MAP_PDF, RIVER_FILE
from riverkit.base.words import listed, pasteable
from riverkit.cli import flags, output_paths
from riverkit.files import disk, edit
from riverkit.files.write import river_text
from riverkit.river.battle import site_for, site_of

_PATH = schema.file_name
_river_file = click.argument(
    "file", metavar="RIVER", type=_PATH, callback=lambda _, __, file: output_paths.river_file(file)
)


def _say(*lines: str) -> None:
    click.echo("\n".join(lines))


def _warn(messages: Iterable[str]) -> None:
    for warning in messages:
        click.echo(f"riverkit: warning: {warning}", err=True)


@click.group(
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"], "token_normalize_func": str.lower},
)
@click.version_option(package_name="riverkit")
@click.pass_context
def riverkit(context: click.Context) -> None:
    """Roll a river race and print it, ready to run tonight. Start with: riverkit pack"""
    if not context.invoked_subcommand:
        _say(context.get_help())


@riverkit.command("pack", cls=flags.WithHeadings)
@click.argument("file", metavar="[RIVER]", type=_PATH, required=False)
@flags.of(*schema.ROLLING)
@flags.of(*schema.PRINTING)
@click.option("-o", "--output", metavar="DIR", type=_PATH, help="The folder to write into.")
@flags.force
def pack_command(file: Path | None, output: Path | None, force: bool, **typed: Any) -> None:
    """Print a whole pack, for a new river or a saved one."""
    with flags.progress_line() as progress:
        prepare = partial(_prepare_pack, file, output, force, typed, progress)
        with second_core.beside(prepare) as prepared:
            get_ready(read_printing(**typed))
            order, place, lines = prepared()
        pack = print_pack(order, progress)
    _say(*lines, *output_paths.write_pack(pack.files, place, force=force))
    printing = order.printing
    if printing.layout == "booklet":
        _say("Print gm.pdf on both sides, flipping on the short edge. Then fold the stack in half.")
    elif printing.layout == "sheet":
        _say("Print gm.pdf on both sides of one sheet.")
    _warn(pack.warnings)


def _prepare_pack(
    file: Path | None, output: Path | None, force: bool, typed: dict[str, Any], progress: Progress
) -> tuple[Order, output_paths.Place, list[str]]:
    """What to print, where it goes, and what to say of it."""
    printing = read_printing(**typed)
    rolling = flags.given({option.name: typed[option.name] for option in schema.ROLLING})
    tonight = {}
    if file:
        file = output_paths.river_file(file)
        tonight = {name: rolling.pop(name, None) for name in ("level", "hours")}
        saved = _saved(file, rolling)
        text = disk.decode(saved, str(file))
        river = options.read_river(text, str(file))
        printing = read_printing(river.printing, **typed)
        if output and printing != river.printing:
            saved = edit.with_printing(text, replace(river, printing=printing)).encode()
    else:
        river = options.roll_river(**rolling, layout=printing.layout, progress=progress)
        output = output or Path(folder_name(river))
        saved = river_text(replace(river, printing=printing)).encode()
    place = output_paths.pack_place(file, output, saved, force=force)
    river = replace(river, printing=printing)
    order = order_for(river, **tonight, source=place.source)
    lines = summary.headline(river, fresh=not file) + ([] if file else summary.table_lines(river))
    lines += summary.advice_lines(order.adventure.river, printing.stats)
    if order.adventure.has_a_grid:
        is_fresh = not (file and river.battle_map.grid)
        lines += summary.site_lines(order.adventure.site, fresh=is_fresh)
    return order, place, lines


def _saved(file: Path, rolling: Mapping[str, object]) -> bytes:
    if rolling and not os.path.lexists(file):
        raise RiverkitError(
            f'there is no file {file}. If that is part of an option, use quotes: --boat "14 12"'
        )
    if rolling:
        unused = listed(schema.flag(option) for option in schema.ROLLING if option.name in rolling)
        instead = (
            f"Use: riverkit reroll {pasteable(file)} --errand ..."
            if rolling.keys() & {"errand", "after"}
            else "Edit the file instead."
        )
        raise RiverkitError(f"{file} is rolled already, so {unused} cannot apply. {instead}")
    return disk.read_bytes(file)


@riverkit.command("roll", cls=flags.WithHeadings)
@flags.of(*schema.ROLLING)
@click.option("-o", "--output", metavar="RIVER", help="The file to write. [default: the screen]")
@flags.force
def roll_command(output: str | None, force: bool, **typed: Any) -> None:
    """Roll a river, and write only its river file."""
    file = output_paths.roll_output(output)
    with flags.progress_line() as progress:
        river = options.roll_river(**flags.given(typed), progress=progress)
    lines = summary.headline(river, fresh=True) + summary.table_lines(river)
    lines += summary.advice_lines(river, river.printing.stats)
    if river.battle_map.grid and site_of(river).miss:
        lines += summary.site_lines(site_of(river), fresh=True)[1:]
    if file:
        save_river(river, file, force=force)
        _say(*lines, f"Wrote {file}")
    else:
        click.echo(river_text(river), nl=False)
        click.echo("\n".join(lines), err=True)


@riverkit.command("reroll")
@_river_file
@click.argument("ids", metavar="[ID]...", nargs=-1)
@flags.of(*schema.REROLL[1:])
def reroll_command(file: Path, **typed: Any) -> None:
    """Roll some segments' water and monsters again, or give the river a new story, in the file."""
    from riverkit.api.reroll import rerolled

    data = disk.read_bytes(file)
    text, lines = rerolled(disk.decode(data, str(file)), str(file), **flags.given(typed))
    disk.write_all({file: text.encode("utf-8-sig" if data.startswith(BOM_UTF8) else "utf-8")})
    _say(
        *lines,
        f"Pages printed before are out of date. Print again with: riverkit pack {pasteable(file)}",
    )


@riverkit.command("check")
@click.argument("path", type=_PATH)
def check_command(path: Path) -> None:
    """List every fault in a river file, an errand, a party, a table of monsters or a content
    folder.
    """
    from riverkit.api.check import check

    if os.path.isfile(path / RIVER_FILE):
        checked = path / RIVER_FILE
    else:
        checked = path if os.path.isdir(path) else disk.meant(path)
    with warnings.catch_warnings(record=True, action="default") as doubts:
        check(checked)
    _warn(str(it.message) for it in doubts)
    verdict = "can be read, but see the warnings above" if doubts else "has no faults"
    click.echo(f"{path} {verdict}.", err=True)


@riverkit.command("odds")
@_river_file
@flags.of(*schema.ODDS)
@flags.as_json
def odds_command(file: Path, as_json: bool, **typed: Any) -> None:
    """Work out the exact chance of arriving in time."""
    from riverkit.api import commands

    river = options.load_river(file)
    if as_json:
        _say(json.dumps(commands.odds_json(river, **typed), indent=2))
    else:
        _say(*commands.odds_lines(river, **typed))


@riverkit.command("run")
@_river_file
@flags.of(*schema.RUN)
def run_command(file: Path, **typed: Any) -> None:
    """Run the river once, and tell it roll by roll."""
    from riverkit.api import commands

    _say(*commands.run_lines(options.load_river(file), **typed))


@riverkit.command("simulate")
@_river_file
@flags.of(*schema.SIMULATE)
@click.option("--show", is_flag=True, help="Tell one game, from dawn to its ending.")
@flags.as_json
def simulate_command(file: Path, show: bool, as_json: bool, **typed: Any) -> None:
    """Play whole evenings, and say how they went."""
    from riverkit.api import playing

    if show and (as_json or typed["games"]):
        raise RiverkitError(
            "--show tells one game in words, so it takes neither --games nor --json."
        )
    river = options.load_river(file)
    asked = flags.given(typed)
    with flags.progress_line() as progress:
        if as_json:
            lines = [
                json.dumps(asdict(playing.simulate(river, **asked, progress=progress)), indent=2)
            ]
        elif show:
            lines = playing.one_game_lines(river, **asked)
        else:
            lines = playing.simulation_lines(river, **asked, progress=progress)
    _say(*lines)


@riverkit.command("replay")
@_river_file
@click.argument("game", metavar="GAME", type=_PATH)
def replay_command(file: Path, game: Path) -> None:
    """Tell a game that table.html saved, as a recap."""
    from riverkit.api import playing

    _say(*playing.replay_lines(options.load_river(file), disk.read_text(game), str(game)))


@riverkit.command("rapids")
@flags.of(schema.SEED, *schema.RAPIDS, schema.PAPER)
@click.option(
    "-o",
    "--output",
    metavar="FILE",
    type=_PATH,
    help="A .pdf, .png, .svg or .dd2vtt. [default: the screen]",
)
@flags.as_json
@flags.force
def rapids_command(
    seed: str | None, output: Path | None, as_json: bool, force: bool, **typed: Any
) -> None:
    """Make a battle map alone."""
    seed = options.read_seed(seed)
    asked = options.battle_map_of(schema.read_options(schema.RAPIDS, typed))
    printing = read_printing(paper=typed["paper"])
    ending = output.suffix.lower() if output else ""
    if output and ending not in (".pdf", ".png", ".svg", ".dd2vtt"):
        raise RiverkitError(
            f"-o: {output} should end in .pdf, .png or .svg, or in .dd2vtt for a virtual tabletop."
        )
    with flags.progress_line() as progress:
        progress("Making the battle map", 0)
        site = site_for(asked, seed)
    if output:
        from riverkit.api import battle
        from riverkit.api.battle_picture import battle_map_png

        if ending == ".pdf":
            pack = battle.print_battle_map(site, f"Rapids, seed {seed}", printing)
            data = pack.files[BATTLE_MAP_PDF]
            _warn(pack.warnings)
        elif ending == ".svg":
            data = battle.battle_map_svg(site).encode()
        else:
            data = battle_map_png(site) if ending == ".png" else battle.battle_map_vtt(site)
        disk.write_all({output: data}, guarded=None if force else output)
    if as_json:
        _say(json.dumps(summary.site_json(site, seed), indent=2))
        return
    _say(f"Rapids (seed: {seed})", *summary.site_lines(site, fresh=True))
    _say(
        f"Overboard, of {site.people}: {float(site.drifting):.1f} drifting, "
        f"{float(site.steering):.1f} steering."
    )
    _say(
        f"Wrote {output}"
        if output
        else f"{site.grid}\nTo print it, give this seed and add: -o rapids.pdf"
    )
