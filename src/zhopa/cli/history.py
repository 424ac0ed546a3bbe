"""`zhopa history`: the archive, with no window."""

import json
from collections.abc import Iterator
from pathlib import Path

import click
import msgspec

from zhopa.cli.language import read_settings
from zhopa.solo.history import results
from zhopa.solo.history.archive import Archive
from zhopa.solo.history.statistics import Statistics, Wins
from zhopa.solo.history.summary import Summary, export_stem, marks
from zhopa.solo.moving import pack
from zhopa.solo.settings import Profile
from zhopa.solo.slices import completed
from zhopa.storage.exchange import Imported, export, export_data, import_files
from zhopa.storage.store import user_store
from zhopa.text.catalogue import Problem, Translator
from zhopa.text.phrase import Phrase
from zhopa.text.plain import plain
from zhopa.wording.house import rules_name
from zhopa.wording.reports import seat_names, time_text

LATEST = 10


@click.command()
@click.option("--import", "importing", is_flag=True, help="Add the FILEs, or folders of them.")
@click.argument("files", metavar="[FILE...]", nargs=-1)
@click.option(
    "--export",
    "folder",
    metavar="DIR",
    type=click.Path(file_okay=False, path_type=Path),
    help="Write each game there, as a record and as an HTML page.",
)
@click.option(
    "--pack",
    "packed",
    metavar="FILE",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write everything to one file, for --import or the game on another device.",
)
@click.option("--mine", is_flag=True, help="Such a FILE is yours, under whatever name.")
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON.")
def history(
    importing: bool,
    files: tuple[str, ...],
    folder: Path | None,
    packed: Path | None,
    mine: bool,
    as_json: bool,
) -> None:
    """Show, import and export finished games."""
    _, tr = read_settings()
    if importing != bool(files):
        raise click.UsageError(tr("history-import-files"))
    store = user_store()
    profile, archive = Profile(store), Archive(store)
    imported: list[dict[str, object]] = []
    for one in import_files(profile, map(Path, files), mine):
        imported.append(_import_json(one))
        if not as_json:
            click.echo(tr(one.told()), err=one.problem is not None)
    exported, problems = _export_all(tr, archive, folder) if folder else (0, [])
    problems += _pack(tr, profile, packed, as_json) if packed else []
    store.writer.flush()
    for problem in problems:
        click.echo(tr(problem), err=True)
    for name in archive.unread():
        click.echo(tr("history-unread", file=plain(str(store.archive.folder / name))), err=True)
    if warning := archive.statistics().warning:
        click.echo(tr(warning), err=True)

    if as_json:
        report = {"games": archive.count(), "imported": imported, "exported": exported}
        games = archive.page(size=archive.count())
        report["partly_played"] = [_part_json(game) for game in games if game.local_part]
        click.echo(json.dumps(report | ({"incomplete": True} if warning else {})))
    else:
        if folder:
            click.echo(tr("history-exported", count=exported, folder=plain(str(folder))))
        click.echo("\n".join(_overview(tr, archive)))
    if problems or results.gaps(store) or not all(one["ok"] for one in imported):
        raise SystemExit(1)


def _export_all(tr: Translator, archive: Archive, folder: Path) -> tuple[int, list[Phrase]]:
    exported, problems = 0, list[Phrase]()
    for summary in archive.page(size=archive.count()):
        try:
            record = archive.load(summary.key)
            for suffix in (".json", ".html"):
                export(tr, record, folder / (export_stem(record) + suffix))
            exported += 1
        except Problem as problem:
            problems.append(problem)
            if problem.key == "file-unwritten":  # the disk would refuse the rest too
                break
    return exported, problems


def _pack(tr: Translator, profile: Profile, path: Path, quietly: bool) -> list[Phrase]:
    """Returns what went wrong."""
    try:
        data, left_out = completed(pack(profile))
        path = export_data(data, path)
    except Problem as problem:
        return [problem]
    if not quietly:
        click.echo(tr("history-packed", file=plain(str(path))))
    return left_out


def _import_json(one: Imported) -> dict[str, object]:
    error = {"error": str(one.problem)} if one.problem else {}
    return {"file": str(one.path), "ok": not error, "result": one.result, **error}


def _part_json(game: Summary) -> dict[str, object]:
    part = msgspec.structs.asdict(game.local_part) if game.local_part else {}
    return {"file": game.key, **part, "counted": game.counted}


def _overview(tr: Translator, archive: Archive) -> Iterator[str]:
    yield tr("history-games", count=archive.count())
    yield from (_game_line(tr, game) for game in archive.page(size=LATEST))
    if (figures := archive.statistics()).total.games:
        yield ""
        yield from _figures(tr, figures)


def _game_line(tr: Translator, game: Summary) -> str:
    ranked = sorted(zip(game.places, seat_names(tr, game.players), strict=True))
    players = ", ".join(f"{place}. {name}" for place, name in ranked)
    mode, outcome = tr(f"common-mode-{game.mode}"), tr(f"history-{game.outcome}")
    line = f"  {time_text(tr, game.time)}  {mode:9}  {outcome:10}  {players}"
    if game.rules:
        line += f"  [{tr(rules_name(game.options.rules))}]"
    if told := marks(game):
        line += f"  ({'; '.join(map(tr, told))})"
    return line


def _figures(tr: Translator, figures: Statistics) -> Iterator[str]:
    def line(title: str, one: Wins) -> str:
        percent = round(100 * one.share)
        return tr("history-wins", title=title, wins=one.wins, games=one.games, percent=percent)

    yield line(tr("history-own"), figures.total)
    groups = {tr(f"common-mode-{mode}"): one for mode, one in figures.by_mode.items()}
    for level, one in figures.by_level.items():
        groups[tr("history-against", level=tr(f"common-level-{level}"))] = one
    yield from (f"  {line(title, one)}" for title, one in groups.items() if one.games)
    if figures.abandoned:
        yield tr("archive-abandoned", count=figures.abandoned)
    yield tr(figures.qualified(Phrase("history-rating", rating=str(figures.rating))))
    yield tr(
        "history-figures",
        streak=max(figures.streak, 0),
        longest=figures.longest_winning,
        penalty=round(figures.average_penalty, 1),
        letters=figures.letters,
        queens=figures.queen_finishes,
    )
    exact = {"halved": figures.halved, "zeroed": figures.zeroed}
    if figures.limit and figures.halved_at:
        yield tr("history-exact", halved_at=figures.halved_at, limit=figures.limit, **exact)
    else:
        yield tr("history-exact-mixed", **exact)
