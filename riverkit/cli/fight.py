"""`riverkit fight`."""

from pathlib import Path
from typing import Any

import click

from riverkit.api import fight, schema, second_core, summary
from riverkit.api.pack import folder_name
from riverkit.cli import flags, output_paths


@click.command("fight")
@flags.of(*fight.OPTIONS)
@click.option(
    "-o", "--output", metavar="DIR", type=schema.file_name, help="The folder to write into."
)
@flags.force
def fight_command(output: Path | None, force: bool, **typed: Any) -> None:
    """Print one fight in the rapids, with no river."""
    with second_core.beside(lambda: fight.roll_fight(**flags.given(typed))) as rolled:
        from riverkit.render.pdf.png import load_painter

        load_painter()
        adventure, printing = rolled()
    river = adventure.river
    folder = output or Path(folder_name(river))
    place = output_paths.pack_place(None, folder, b"", force=force)
    place = place._replace(source=printing.source, copies=False)
    pack = fight.print_fight(adventure, printing)
    written = output_paths.write_pack(pack.files, place, force=force)
    site = summary.site_lines(adventure.site, fresh=True)
    click.echo("\n".join([f"{river.title} (seed: {river.seed})", *site, *written]))
    for warning in pack.warnings:
        click.echo(f"riverkit: warning: {warning}", err=True)
