import json
import subprocess
import sys

import pytest
import typer
from typer.testing import CliRunner

from engine.content import shipped
from engine.simulation.campaign import Terms
from engine.simulation.survey import RunResult, Survey
from tgbot.cli.simulate import simulate


def run(*arguments):
    app = typer.Typer()
    app.command()(simulate)
    return CliRunner().invoke(app, list(arguments))


def test_the_figures_add_up_the_campaigns():
    survey = Survey(Terms())
    survey.add(
        RunResult([], ["bed", "heater"], list(shipped().library.raids), [True, True], 2, [(1, 4)], 36, 1)
    )
    survey.add(RunResult([("wounds", 3)], ["bed"], [], [True, False], 1, [(3, 6)], 14, 4))
    survey.add(RunResult([("hunger", 4)] * 4, [], [], [False], 0, []))
    survey.add(RunResult([("depression", 9)], [], [], [], 0, []))
    figures = survey.figures()
    assert (figures["someone_survives"], figures["all_survive"], figures["death_by_day_3"]) == (
        0.75,
        0.25,
        0.25,
    )
    assert (figures["mean_deaths"], figures["characters_survive"], figures["goals_met"]) == (1.5, 0.625, 0.6)
    assert (figures["fights"], figures["companion_share"]) == (0.75, 0.4)
    assert figures["idle_days"] == 0.1
    assert figures["causes"] == {"wounds": 1, "illness": 0, "hunger": 4, "depression": 1}
    assert figures["death_days"] == {3: 1, 4: 4, 9: 1}
    assert (figures["built"]["bed"], figures["built"]["radio"]) == (0.5, 0)
    assert "raids" not in figures["never_drawn"]
    assert figures["never_drawn"]["goals"] == list(shipped().library.goals)


def test_comebacks_are_the_wins_among_sinking_houses():
    survey, lost = Survey(Terms()), [("hunger", 6)] * 4
    survey.add(RunResult([], [], [], [], 0, []))
    assert survey.figures()["comebacks"] is None
    for deaths in (lost, lost, lost, lost[:3]):
        survey.add(RunResult(deaths, [], [], [], 0, [], sinking=True))
    assert (survey.figures()["sinking"], survey.figures()["comebacks"]) == (4, 0.25)


def test_a_forced_order_is_what_gets_built():
    built = json.loads(run("--build-order=still,metal_bench", "--runs=2", "--json").stdout)["built"]
    assert {name for name, share in built.items() if share} - {"heater"} == {"still", "metal_bench"}
    assert "careful" in run("--build-order=still", "--policy=idle").stderr


def test_json_goes_to_stdout_and_progress_to_stderr():
    result = run("--policy=idle", "--characters=5", "--runs=3", "--seed=7", "--difficulty=harsh", "--json")
    figures = json.loads(result.stdout)
    assert (figures["runs"], figures["difficulty"], figures["mean_deaths"]) == (3, "harsh", 5)
    assert "3/3" in result.stderr


def test_the_report_names_deaths_buildings_and_missed_cards():
    report = run("--runs=2", "--difficulty=harsh", "--characters=8").stdout
    for part in ("Someone survives", "Deaths by day", "workbench", "Cards never drawn", "trials, "):
        assert part in report


def test_the_figures_depend_on_the_seed_and_not_on_the_jobs():
    def figures(*more):
        return json.loads(run("--policy=idle", "--runs=12", "--json", *more).stdout) | {"seed": None}

    assert figures() == figures("--jobs=2") != figures("--seed=1")


@pytest.mark.parametrize(
    "flag",
    [
        "--policy=wise",
        "--characters=3",
        "--characters=9",
        "--runs=0",
        "--jobs=0",
        "--difficulty=easy",
        "--build-order=bed,mill",
    ],
)
def test_a_bad_flag_is_named(flag):
    result = run(flag)
    assert result.exit_code == 2
    assert flag.partition("=")[0].lstrip("-") in result.stderr


def test_simulating_does_not_load_telegrams_client():
    script = "import sys, tgbot.cli.simulate; sys.exit('aiogram' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


def test_a_pack_is_played_beside_the_same_seeds_without_it(tmp_path):
    (tmp_path / "a.toml").write_text("events.plague = { cold = 0, weight = 100, do.everyone.illness = 9 }")
    (tmp_path / "a.ftl").write_text("plague = Мор.\n .radio = Мор.", encoding="utf-8")
    flags = ("--policy=idle", "--runs=2")
    packed, plain = (json.loads(run(*flags, "--json", *more).stdout) for more in ([f"--pack={tmp_path}"], []))
    assert packed["without_packs"].items() <= plain.items() and packed["packs"] == [str(tmp_path)]
    assert packed["death_days"] != plain["death_days"] and "plague" not in packed["never_drawn"]["events"]
    assert "What the packs change" in run(*flags, f"--pack={tmp_path}").stdout
