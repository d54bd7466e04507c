"""Plays whole campaigns to measure the game's balance. It needs no settings."""

import json
from collections.abc import Mapping
from dataclasses import asdict
from typing import Annotated, Any, Literal

import typer
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.progress_bar import ProgressBar
from rich.table import Table

from engine.content import library
from engine.content.balance import Difficulty
from engine.rules.world import LARGEST_PARTY, SMALLEST_PARTY
from engine.simulation.campaign import Terms
from engine.simulation.survey import Survey, outcomes

_HEADLINES = {
    "someone_survives": "Someone survives",
    "all_survive": "Everyone survives",
    "characters_survive": "Characters who survive",
    "death_by_day_3": "A death by day 3",
    "goals_met": "Chapter goals met",
}
_CARDS_NAMED, _LOG_LINES, _MOST_JOBS = 8, 10, 61


def simulate(
    policy: Annotated[
        Literal["careful", "random", "idle"],
        typer.Option(help="Who plays: a thoughtful group, random legal moves, or only the defaults."),
    ] = "careful",
    characters: Annotated[
        int, typer.Option(min=SMALLEST_PARTY, max=LARGEST_PARTY, help="The founders, one to a player.")
    ] = SMALLEST_PARTY,
    runs: Annotated[int, typer.Option(min=1, help="How many campaigns to play.")] = 200,
    seed: Annotated[int, typer.Option(help="The same seed gives the same campaigns.")] = 0,
    difficulty: Annotated[Difficulty, typer.Option(help="As in a campaign's settings.")] = "normal",
    jobs: Annotated[
        int, typer.Option(min=1, max=_MOST_JOBS, help="Processes to use. The figures do not depend on it.")
    ] = 1,
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
) -> None:
    """Play whole campaigns with no chat and no database, and report who survives."""
    library()  # Broken content is reported here, rather than from inside a worker.
    terms = Terms(policy, characters, difficulty)
    figures = {**asdict(terms), "seed": seed, **_survey(terms, seed, runs, jobs).figures()}
    if as_json:
        print(json.dumps(figures, indent=2))
    else:
        _report(Console(highlight=False), figures)


def _survey(terms: Terms, seed: int, runs: int, jobs: int) -> Survey:
    """Progress is a bar on a terminal, and a few plain lines in a log."""
    survey, console = Survey(terms), Console(stderr=True, highlight=False)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    # Without a refreshing thread, so that the workers are forked from a single one.
    bar = Progress(
        *columns, console=console, transient=True, auto_refresh=False, disable=not console.is_terminal
    )
    with bar:
        task = bar.add_task("Campaigns", total=runs)
        for outcome in outcomes(terms, seed, runs, min(jobs, runs)):
            survey.add(outcome)
            bar.update(task, completed=survey.runs, refresh=survey.runs % 5 == 0)
            if bar.disable and survey.runs * _LOG_LINES % runs < _LOG_LINES:
                console.print(f"{survey.runs}/{runs} campaigns")
    return survey


def _report(console: Console, figures: dict[str, Any]) -> None:
    heading = "Campaigns: {runs}. Policy {policy}, {characters} characters, {difficulty}, seed {seed}."
    console.print(heading.format(**figures), style="bold")
    _chart(console, "Survival", {label: figures[key] for key, label in _HEADLINES.items()})
    if deaths := sum(figures["causes"].values()):
        title = f"Deaths by cause ({deaths} in all, {figures['mean_deaths']:.2f} a campaign)"
        _chart(console, title, {cause: count / deaths for cause, count in figures["causes"].items()})
        _chart(console, "Deaths by day", {f"day {d}": n / deaths for d, n in figures["death_days"].items()})
    built = sorted(figures["built"].items(), key=lambda row: -row[1])
    _chart(console, "Built", {name.replace("_", " "): share for name, share in built if share})
    console.print("\nCards never drawn", style="bold")
    for deck, cards in figures["never_drawn"].items():
        more = ", ... (--json names them all)" if len(cards) > _CARDS_NAMED else ""
        console.print(
            f"{deck}, {len(cards)} of {len(library().deck(deck))}: {', '.join(cards[:_CARDS_NAMED])}{more}"
        )
    if not figures["never_drawn"]:
        console.print("None: every card turned up.")


def _chart(console: Console, title: str, shares: Mapping[str, float]) -> None:
    console.print(f"\n{title}", style="bold")
    table = Table.grid(padding=(0, 2))
    table.add_column(min_width=22)
    table.add_column(justify="right", min_width=6)
    for label, share in shares.items():
        bar = ProgressBar(total=1, completed=share, width=30, complete_style="cyan", finished_style="cyan")
        table.add_row(label, f"{share:.1%}", bar)
    console.print(table if shares else "Nothing.")
