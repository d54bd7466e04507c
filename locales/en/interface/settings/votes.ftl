### Each motion: its button, .asked while it is put to the vote, .done as a toast, .said as a reply.

vote-pause = Pause
    .asked = Pause the game
    .done = The game is paused.
    .said = ⏸ The game is paused and the clock has stopped.
vote-resume = Resume the game
    .asked = Resume the game
    .done = The game goes on.
    .said = ▶️ The game goes on. The deadline is { $due }.
vote-extend = Extend deadline
    .asked = Extend the deadline
    .by = Extend by { $span }
    .done = Deadline extended by { $span }.
    .cut = One extension can’t be longer than { $span }. If you need a break, there’s /pause.
    .cut-daily = It can’t be more than { $span }, because the game day has to end by night. If you need a break, there’s /pause.
    .quiet = Quiet hours don’t count towards that.
    .said = ⏱ The deadline is extended by { $span }, to { $due }. { $n ->
            [0] That was the last extension.
           *[other] Extensions left: { $n }.
        }
vote-end = End the game
    .asked = End the game early
    .done = The game is over.
    .cast = 🗳 { $name } votes to end the game. It takes a majority; the count is in the message with the buttons: /status.
vote-begin = Start
    .asked = Start the game
    .done = The game has started.
vote-bench = Autopilot: { $name }
    .asked = Put { $name } on autopilot
    .done = { $name } is now on autopilot.
vote-unbench = Bring back: { $name }
    .asked = Bring { $name } back into the game
    .done = { $name } is back in the game.
vote-bench-outside = Remove: { $name }
    .asked = Remove { $name } from the game
    .done = { $name } is no longer in the game.
vote-unbench-outside = Let in: { $name }
    .asked = Let { $name } in
    .done = { $name } can take a character.

vote-withdraw = Withdraw my vote
vote-withdrawn = Your vote is withdrawn.
vote-which = <b>Which vote will you withdraw?</b>
vote-tally = 🗳 <b>{ $motion }?</b> In favour: { $voters } – { $n } of the { $needed } needed.{ $host ->
    [1] {" "}The host can decide alone.
   *[0] {""}
}
vote-counted = Your vote is counted: { $n } of the { $needed } needed.
vote-paused-asked = ⏸ <b>Paused.</b> The host or a majority can resume.
vote-paused-silence = ⏸ <b>Paused:</b> nobody played for a whole day. Anyone can resume.
vote-paused-kicked = ⏸ <b>Paused:</b> I can’t post in the game’s chat. Add me back and the game will go on.

vote-close-lobby = <b>Close the lobby?</b> The characters chosen will be lost.
    .button = Yes, close it
vote-end-game = <b>End the game early?</b> You won’t be able to come back to it. If you need a break, there’s /pause.
    .button = Yes, end the game
vote-begin-anyway = <b>Start without waiting for everyone?</b>
    .without = • { $name } has no character yet, and could only come in from day two, with no story point.
    .unsaved = • { $name } has unsaved changes: the previous character will play.
    .solo = You haven’t saved the character you’re making, so they won’t be in the game.
    .button = Yes, start now
vote-who-ends = The host or a chat admin decides at once; anyone else needs a majority.

leave-lobby = <b>Leave the game?</b> Your place and your character will be freed.
leave-game = <b>Leave the game?</b> Your character will stay in the house on autopilot. If it’s not for long, /away is better.
leave-door = <b>Leave the game?</b> Your character isn’t in the house yet, and won’t be knocking in the morning.
leave-solo = <b>Leave the game?</b> You’re the only player, so it will end. If you need a break, there’s /pause.
leave-last-lobby = <b>Leave the game?</b> Nobody else has taken a character, so the lobby will close.
leave-last-game = <b>Leave the game?</b> There are no other players, so it will end. If you need a break, there’s /pause.
leave-button = Yes, leave
leave-done = You’ve left the game.

forget-question =
    <b>Delete your data?</b> I’ll erase your Telegram ID, name, portraits, card packs and everything you wrote about your characters. You’ll leave all your games, and your stats will be lost.

    The characters stay with their groups, and games already started will finish with your cards. I don’t touch messages that have already been sent.
forget-ends = ⚠️ { $n ->
        [1] You’re the only player in this game, so it will end
       *[other] You’re the only player in these games, so they will end
    }: { $games }.
    .unnamed = ⚠️ A game in which you’re the only player will end.
forget-button = Yes, delete my data
forget-done = Done: I no longer remember you.

vote-never-mind = All right, everything stays as it was.

refusal-benched_stays = There’s no need to leave: the group has already put you on autopilot, and nobody is waiting for your moves.
refusal-unread_extension = I couldn’t tell how long you meant, so the deadline hasn’t moved. Try /extend 20 minutes, /extend until 9:30pm, or just /extend.
refusal-due_later = The deadline is already that late or later (time zone: { $what }). Say how much longer you need: /extend 20 minutes.
refusal-no_vote = You haven’t voted here, so there’s nothing to withdraw.
refusal-not_your_button = This button is for whoever sent the command.
refusal-stale_vote = This button is out of date. If the question still stands, send the command again.
