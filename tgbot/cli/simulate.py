"""Plays whole campaigns to measure the game's balance. It needs no settings."""

import json
from dataclasses import replace
from itertools import combinations
from pathlib import Path
from typing import Annotated, Literal

import typer

from engine.content import Pack
from engine.content.balance import Difficulty
from engine.content.edition import WINTER
from engine.content.pack_cards import cards_of, library_with
from engine.rules.state.world import LARGEST_PARTY, SMALLEST_PARTY, Combat
from tgbot.cli.content import read_pack
from tgbot.proofread import proofread_pack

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
    scenario: Annotated[
        str | None,
        typer.Option(help="Its id, as `catalog` lists them.", show_default=f"{WINTER}, or a pack's own"),
    ] = None,
    pack: Annotated[
        list[Path] | None,
        typer.Option(
            help="A pack's folder or zip; may be repeated. The same seeds are played without it too."
        ),
    ] = None,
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

    packs = _checked(pack or [])
    scenario = scenario or next((each.scenario for each in packs if each.scenario), WINTER)
    fittings = library_with(scenario, packs).fittings  # Broken content is reported here, and not in a worker.
    order = tuple(name.strip() for name in build_order.split(",")) if build_order else ()
    if unknown := [name for name in order if name not in fittings]:
        problem = f"there is no fitting {unknown[0]!r}. These are: {', '.join(fittings)}."
        raise typer.BadParameter(problem, param_hint="--build-order")
    if order and policy != "careful":
        raise typer.BadParameter("only the careful policy takes one.", param_hint="--build-order")
    terms = Terms(policy, characters, difficulty, scenario, order, combat, packs)
    figures = {**vars(terms), "packs": list(map(str, pack or [])), "seed": seed}
    figures |= survey_report.run(terms, seed, runs, jobs).figures()
    # A pack's own scenario has nothing to be compared with.
    if any(not each.scenario for each in packs):
        bare = replace(terms, packs=tuple(each for each in packs if each.scenario))
        figures["without_packs"] = survey_report.run(bare, seed, runs, jobs).figures()
    if as_json:
        print(json.dumps(figures, indent=2))
    else:
        survey_report.show(figures, terms.content)


def _checked(places: list[Path]) -> tuple[Pack, ...]:
    packs = tuple(map(read_pack, places))
    for pack in packs:
        proofread_pack(pack)
    for one, other in combinations(packs, 2):
        if common := cards_of(one).names & cards_of(other).names:
            raise typer.BadParameter(f"two packs have the id or flag {min(common)!r}.", param_hint="--pack")
    return packs
