"""Plays whole campaigns to measure the game's balance. It needs no settings."""

import json
from dataclasses import asdict
from typing import Annotated, Literal

import typer

from engine.content import shipped
from engine.content.balance import Difficulty
from engine.content.edition import WINTER
from engine.rules.state.world import LARGEST_PARTY, SMALLEST_PARTY, Combat

_MOST_JOBS = 61


def simulate(
    policy: Annotated[
        Literal["careful", "follower", "random", "idle"],
        typer.Option(help="Who plays: a thoughtful group, the advice, random moves, or only the defaults."),
    ] = "careful",
    characters: Annotated[
        int, typer.Option(min=SMALLEST_PARTY, max=LARGEST_PARTY, help="The founders, one to a player.")
    ] = SMALLEST_PARTY,
    runs: Annotated[int, typer.Option(min=1, help="How many campaigns to play.")] = 200,
    seed: Annotated[int, typer.Option(help="The same seed gives the same campaigns.")] = 0,
    difficulty: Annotated[Difficulty, typer.Option(help="As in a campaign's settings.")] = "normal",
    scenario: Annotated[str, typer.Option(help="Its id, as `catalog` lists them.")] = WINTER,
    combat: Annotated[Combat, typer.Option(help="Which rules the fights follow.")] = "rulebook",
    build_order: Annotated[
        str,
        typer.Option(
            help="Fittings, with commas between, for the careful policy to build in place of its own."
        ),
    ] = "",
    jobs: Annotated[
        int, typer.Option(min=1, max=_MOST_JOBS, help="Processes to use. The figures do not depend on it.")
    ] = 1,
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
) -> None:
    """Play whole campaigns with no chat and no database, and report who survives."""
    # Here, so that the bot does not carry Rich and the policies.
    from engine.simulation.campaign import Terms
    from tgbot.cli import survey_report

    fittings = shipped(scenario).library.fittings  # Broken content is reported here, and not in a worker.
    order = tuple(name.strip() for name in build_order.split(",")) if build_order else ()
    if unknown := [name for name in order if name not in fittings]:
        problem = f"there is no fitting {unknown[0]!r}. These are: {', '.join(fittings)}."
        raise typer.BadParameter(problem, param_hint="--build-order")
    if order and policy != "careful":
        raise typer.BadParameter("only the careful policy takes one.", param_hint="--build-order")
    terms = Terms(policy, characters, difficulty, scenario, order, combat)
    figures = {**asdict(terms), "seed": seed, **survey_report.run(terms, seed, runs, jobs).figures()}
    if as_json:
        print(json.dumps(figures, indent=2))
    else:
        survey_report.show(figures)
