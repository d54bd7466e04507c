"""The lobby's one message: who has joined, how the campaign will be played, and when it would end."""

import time
from typing import get_args

from engine.campaigns.clock import schedule
from engine.content.balance import Difficulty
from engine.rules.state.character import Seat
from engine.rules.state.world import LARGEST_PARTY, LONGEST, SHORTEST, SMALLEST_PARTY
from locales import Html
from tgbot.buttons import Act
from tgbot.screen import InlineButton, Screen
from tgbot.text import dates, words
from tgbot.views.common import afterwards, languages
from tgbot.views.common.difficulty import eased
from tgbot.views.common.people import called
from tgbot.views.common.viewer import Row, Viewer, rows, ticked
from tgbot.views.lobby import combat, scenarios
from tgbot.views.settings import clock
from tgbot.views.settings.votes import ballots


def lobby(viewer: Viewer, now: float | None = None) -> Screen:
    campaign = viewer.campaign
    if campaign.status == "finished":
        return Screen(viewer.texts.html("lobby-closed"))
    if campaign.status != "lobby":
        return Screen(viewer.texts.html("lobby-begun"))
    votes, vote_rows = ballots(viewer)
    text = words.paragraphs(
        viewer.texts.html("lobby-title"),
        _solo(viewer) if campaign.solo else _gathered(viewer),
        afterwards.in_lobby(viewer),
        words.join([*terms(viewer), _ending(viewer, time.time() if now is None else now)]),
        _master(viewer),
        votes,
        "" if campaign.solo else viewer.texts.html("lobby-host", host=called(viewer, campaign.host)),
    )
    playable = campaign.solo or any(seat.sheet for seat in viewer.world.seats)
    more = viewer.act(viewer.texts.plain("lobby-more"), Act.SETTINGS, "new")
    return Screen(
        text,
        [
            [viewer.act(viewer.texts.plain("lobby-join"), Act.JOIN, style="primary")],
            *rows([*pace_buttons(viewer, Act.CHOOSE), more]),
            *scenarios.buttons(viewer, Act.CHOOSE),
            *setup_rows(viewer, Act.CHOOSE),
            combat.buttons(viewer, Act.CHOOSE),
            *vote_rows,
            [
                *languages.switch(viewer.texts),
                viewer.act(
                    viewer.texts.plain("lobby-begin"), Act.BEGIN, style="success" if playable else None
                ),
            ],
        ],
    )


def terms(viewer: Viewer) -> list[Html]:
    pace, setup = viewer.campaign.pace, viewer.world.setup
    zone = clock.zone(viewer.texts, pace.zone)
    days = (
        viewer.texts.html("lobby-days-secret", least=SHORTEST, most=LONGEST)
        if setup.secret
        else viewer.texts.html("lobby-days", n=setup.days)
    )
    packs = viewer.world.edition.packs
    return [
        scenarios.chosen(viewer),
        *([viewer.texts.html("packs-in-lobby", n=len(packs))] if packs else []),
        combat.chosen(viewer),
        viewer.texts.html("lobby-pace", pace=clock.pace(viewer.texts, pace)),
        viewer.texts.html(
            "lobby-hours",
            start=dates.hour(viewer.texts, pace.hours.morning),
            end=dates.hour(viewer.texts, pace.hours.night),
            zone=zone,
        )
        if pace.daily
        else viewer.texts.html("lobby-quiet", hours=clock.quiet(viewer.texts, pace.quiet), zone=zone)
        if pace.quiet
        else Html(""),
        days,
        eased(viewer.texts, setup) or viewer.texts.html(f"lobby-level-{setup.difficulty}.line"),
    ]


def pace_buttons(viewer: Viewer, act: Act) -> list[InlineButton]:
    now = viewer.campaign.pace.phase_seconds
    return [
        viewer.act(ticked(viewer.texts.plain(f"clock-preset-{name}"), seconds == now), act, f"pace.{name}")
        for name, seconds in clock.PRESETS.items()
    ]


def setup_rows(viewer: Viewer, act: Act) -> list[Row]:
    setup = viewer.world.setup
    lengths = [
        viewer.act(
            ticked(viewer.texts.plain("lobby-days.button", n=n), n == setup.days and not setup.secret),
            act,
            f"days.{n}",
        )
        for n in range(SHORTEST, LONGEST + 1)
    ]
    lengths.append(
        viewer.act(ticked(viewer.texts.plain("lobby-days-secret.button"), setup.secret), act, "days.secret")
    )
    levels = [
        viewer.act(
            ticked(viewer.texts.plain(f"lobby-level-{level}"), level == setup.difficulty),
            act,
            f"level.{level}",
        )
        for level in get_args(Difficulty)
    ]
    return [*rows(lengths, 3), levels]


def _gathered(viewer: Viewer) -> Html:
    seats, host = [seat for seat in viewer.world.seats if seat.presence != "benched"], viewer.campaign.host
    seated = sum(seat.sheet is not None for seat in seats)
    if not seats:
        return viewer.texts.html("lobby-empty")
    return words.join(
        [
            viewer.texts.html("lobby-gathered", n=seated, most=LARGEST_PARTY),
            *(_seat(viewer, seat) for seat in seats),
            ""
            if viewer.world.seat(host) or host == viewer.world.master.player
            else viewer.texts.html("lobby-host-unseated", person=viewer.person(host)),
            viewer.texts.html("lobby-few", n=seated) if 0 < seated < SMALLEST_PARTY else "",
        ]
    )


def _master(viewer: Viewer) -> Html:
    player = viewer.world.master.player
    return viewer.texts.html("master-in-lobby", name=called(viewer, player)) if player else Html("")


def _seat(viewer: Viewer, seat: Seat) -> Html:
    person = viewer.person(seat.player)
    if seat.sheet is None:
        return viewer.texts.html("lobby-building", person=person)
    who = ", ".join(
        filter(None, (words.name(viewer.texts, seat.sheet), words.calling(viewer.texts, seat.sheet)))
    )
    return viewer.texts.html("lobby-seat", person=person, who=who)


def _solo(viewer: Viewer) -> Html:
    sheet = next((seat.sheet for seat in viewer.world.seats if seat.sheet), None)
    return (
        viewer.texts.html("lobby-solo-seated", name=words.name(viewer.texts, sheet))
        if sheet
        else viewer.texts.html("lobby-solo")
    )


def _ending(viewer: Viewer, now: float) -> Html:
    pace = viewer.campaign.pace
    ends_at = schedule.ends_at(pace, now // 60 * 60, viewer.world.setup.days)
    exact = pace.daily and not viewer.world.setup.secret
    return viewer.texts.html(
        "lobby-ends" if exact else "lobby-ends.at-most",
        when=dates.moment(viewer.texts, ends_at, pace.zone, "wDt"),
    )
