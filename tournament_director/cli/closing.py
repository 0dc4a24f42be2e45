"""`tournament-director closing`: one closing sheet for some event files."""

import sys
from pathlib import Path

import click

from tournament_director.base.files import write_whole
from tournament_director.base.refusal import Refusal
from tournament_director.club.library import SUFFIX, read_books
from tournament_director.reports.series import build_series
from tournament_director.reports.sheet import regional_paper
from tournament_director.session.director import system_now
from tournament_director.sheets.export_files import as_xlsx
from tournament_director.sheets.export_series import series_tables
from tournament_director.storage.backups import BACKUP_SUFFIX
from tournament_director.views.series import series_closing


def write_closing(files: tuple[Path, ...], output: Path, paper: str | None) -> None:
    """Write the PDF or the workbook, and say on standard error what is amiss. Books that disagree exit with 1."""
    closing = series_closing(read_books(files))
    if output.suffix.lower() in (SUFFIX, BACKUP_SUFFIX) or (output.exists() and any(map(output.samefile, files))):
        raise Refusal("same_file", "The PDF would overwrite the event. Choose another name.")
    if output.suffix.lower() == ".xlsx":
        write_whole(output, as_xlsx(series_tables(closing)))
        notices = [account.verdict for account in closing.accounts if account.unexplained]
    else:
        rendered = build_series(closing, system_now(), paper or regional_paper())
        write_whole(output, rendered.pdf)
        notices = rendered.notices
    for line in (*closing.not_final, *notices, *(each for account in closing.accounts for each in account.findings)):
        click.echo(line, err=True)
    click.echo(str(output))
    sys.exit(1 if any(account.unexplained for account in closing.accounts) else 0)
