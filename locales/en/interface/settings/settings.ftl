refusal-unread_length = I didn’t catch how long that is. Write a turn’s length like this: 10m, 90 seconds, 1.5 hours, half an hour. Or “day by day”.
refusal-length_out_of_range = That won’t do for a turn: the shortest is { $what } and the longest 24 h. For example: 10m or 2 hours. How many days the siege lasts is chosen with buttons in the lobby.
refusal-unread_zone = I don’t know that time zone. Type a big city or an offset: London, New York, Europe/Berlin, UTC+5.
refusal-unread_hour = I didn’t catch what time that is. Write it like this: 9:30, 21.00 or 8pm.
refusal-unread_quiet = I didn’t catch which hours those are. Write them like this: 23:00–08:00 or 10pm-7am. To have none, type “off”.
refusal-hours_out_of_order = The times go in order, at least half an hour apart. Choose a time within { $what }, or move the neighbouring ones first.
refusal-unread_setting = I didn’t catch what to change. You can write /settings 10m, /settings London or /settings 11pm-8am. The rest is done with buttons: /settings.

settings-title = ⚙️ <b>Settings</b>
settings-host = Only the host, { $host }, can change these. Everyone sets their own reminders.
settings-own = ⚙️ You’re not in a game just now, so there are only deadline reminders to set. They come here, two a day at most.
settings-in-zone = 🕘 Time zone: { $zone }
settings-saved = Saved.
    .line = ✅ Saved.
settings-restarts = <i>A change may move this turn’s deadline. An extension will be kept.</i>
settings-deadline = ⏳ This turn’s deadline is { $due }{ $extended ->
        [0] {""}
       *[1] , with the extension
    }
settings-typed = ✏️ Other…

settings-reminders = My reminders: on/off
    .on = 🔔 Reminders on
    .off = 🔕 Reminders off
    .now-on = I’ll remind you of deadlines in our private chat.
    .now-off = No more reminders. You can turn them back on in /settings.

settings-pace = Pace
    .about = <b>Pace: { $pace }</b>
        “One evening” is 2 minutes a turn, and “a weekend” is 20. “Day by day” is one game day a day, and you look in about three times.

        A game day has up to six turns, and the night turn is three times as long. Once everyone is done, the turn ends early.
settings-zone = Time zone
    .about = <b>Time zone: { $zone }</b>
        The timetable and the quiet hours go by it. Everyone sees deadlines in their own time.
settings-quiet = Quiet hours
    .about = <b>Quiet hours: { $now }</b>
        During these the clock stops and no reminders are sent.
    .none = none
    .off = None
settings-hours = Timetable
    .about = <b>The day’s timetable</b>, time zone: { $zone }
    .earlier = All −1 hour
    .later = All +1 hour
settings-one-hour = <b>{ $now }</b> – { $what }. What time should it move to?
settings-hour-morning = morning
    .about = news of the night
settings-hour-dawn = dawn
    .about = dawn ends and the day begins
settings-hour-round1 = day 1/3
    .about = results of the first action
settings-hour-round2 = day 2/3
    .about = results of the second action
settings-hour-round3 = day 3/3
    .about = the day’s results, and evening begins
settings-hour-evening = evening
    .about = evening ends and the run sets out
settings-hour-night = night
    .about = the run ends, and all is quiet till morning
settings-scenario = Scenario
    .about = <b>Scenario</b>
        The rules are the same in all of them. The season, the house, the troubles and the endings differ.
settings-setup = Days, difficulty
    .about = <b>Length and difficulty</b>
        Difficulty changes how often troubles and enemies come. On harsh there is no story point to save you from death once.
settings-players = Players
    .about = <b>Players</b>
        Anyone who is spoiling the game can be put on autopilot. The host decides alone; anyone else needs a majority.
    .here = • { $name } – playing
    .away = • { $name } – on autopilot
    .benched = • { $name } – put on autopilot by the group
    .left = • { $name } – no longer playing
    .barred = • { $name } – outside until let in
    .lobby = <b>Players</b>
        Anyone unwanted can be removed from the lobby, and can’t come back uninvited. The host decides alone; anyone else needs a majority.

prompt-pace = ✏️ <b>How long should a turn be?</b> For example: 10m, 90 seconds, half an hour, 1.5 hours.
prompt-zone = ✏️ <b>What time zone are you in?</b> Type a city or an offset: London, New York, Berlin, UTC+5.
prompt-quiet = ✏️ <b>When should the clock stop?</b> For example: 23:00–08:00 or 10pm-7am. To keep it running, type “off”.
prompt-hour = ✏️ <b>{ $now }</b> – { $what }. Type the new time, such as 9:30 or 8pm.
