"""The simulator's progress and figures on a terminal."""

from collections.abc import Mapping
from typing import Any

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.progress_bar import ProgressBar
from rich.table import Table

from engine.content import Library
from engine.simulation.campaign import Terms
from engine.simulation.survey import OFTEN_MET, SINKING_DAY, Survey, outcomes

_HEADLINES = {
    "someone_survives": "Someone survives",
    "all_survive": "Everyone survives",
    "characters_survive": "Characters who survive",
    "death_by_day_3": "A death by day 3",
    "goals_met": "Chapter goals met",
}
_PARTS = {"idle_days": "Days with nothing to do", "companion_share": "A companion's choices"}
_CARDS_NAMED, _LOG_LINES = 8, 10


def run(terms: Terms, seed: int, runs: int, jobs: int) -> Survey:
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


def show(figures: dict[str, Any], content: Library) -> None:
    console = Console(highlight=False)
    heading = "Campaigns: {runs}. Policy {policy}, {characters} characters, {difficulty}, seed {seed}."
    console.print(heading.format(**figures), style="bold")
    console.print(f"Scenario: {figures['scenario']}. Combat: {figures['combat']}.")
    _chart(console, "Survival", {label: figures[key] for key, label in _HEADLINES.items()})
    if "without_packs" in figures:
        _comparison(console, figures, figures["without_packs"])
    if figures["sinking"]:
        comebacks = "Comebacks: {comebacks:.1%} of the {sinking} houses that were sinking on day {day}."
        console.print(comebacks.format(day=SINKING_DAY, **figures))
    if deaths := sum(figures["causes"].values()):
        title = f"Deaths by cause ({deaths} in all, {figures['mean_deaths']:.2f} a campaign)"
        _chart(console, title, {cause: count / deaths for cause, count in figures["causes"].items()})
        _chart(console, "Deaths by day", {f"day {d}": n / deaths for d, n in figures["death_days"].items()})
    _chart(console, "Who gets to play", {label: figures[key] for key, label in _PARTS.items()})
    console.print(f"Fights fought to an end: {figures['fights']:.2f} a campaign.")
    built = sorted(figures["built"].items(), key=lambda row: -row[1])
    _chart(console, "Built", {name.replace("_", " "): share for name, share in built if share})
    if figures["always_best"]:
        console.print(f"\nOptions that were best every time, of {OFTEN_MET} or more", style="bold")
        console.print(", ".join(figures["always_best"]))
    console.print("\nCards never drawn", style="bold")
    for deck, cards in figures["never_drawn"].items():
        more = ", ... (--json names them all)" if len(cards) > _CARDS_NAMED else ""
        size = len(content.deck(deck))
        console.print(f"{deck}, {len(cards)} of {size}: {', '.join(cards[:_CARDS_NAMED])}{more}")
    if not figures["never_drawn"]:
        console.print("None: every card turned up.")


def _comparison(console: Console, figures: Mapping[str, Any], bare: Mapping[str, Any]) -> None:
    """The error takes the two runs as independent, since a new card changes every later roll."""
    console.print("\nWhat the packs change", style="bold")
    table = Table("", "Without", "With", "Points", box=None, pad_edge=False)
    for key, label in _HEADLINES.items():
        before, after = bare[key], figures[key]
        table.add_row(label, f"{before:.1%}", f"{after:.1%}", f"{100 * (after - before):+.1f}")
    console.print(table)
    noise = 100 * 1.96 * (0.5 / figures["runs"]) ** 0.5
    console.print(f"With this many runs, chance alone can make a difference of up to {noise:.0f} points.")


def _chart(console: Console, title: str, shares: Mapping[str, float]) -> None:
    console.print(f"\n{title}", style="bold")
    table = Table.grid(padding=(0, 2))
    table.add_column(min_width=23)
    table.add_column(justify="right", min_width=6)
    for label, share in shares.items():
        bar = ProgressBar(total=1, completed=share, width=30, complete_style="cyan", finished_style="cyan")
        table.add_row(label, f"{share:.1%}", bar)
    console.print(table if shares else "Nothing.")
