runtime-too-many-taps = Too fast: that tap didn’t count. Wait a couple of seconds.
runtime-too-many-messages = That’s too many messages in a row, and I skipped the last few. Wait a little and try again.
runtime-tap-failed = Something broke at my end. Try again in a little while.
runtime-message-failed = Something broke at my end and I couldn’t answer. Try again in a little while.

## The demo's control that skips to the next deadline.

runtime-skipped = Time’s up.
runtime-nothing-to-skip = Nothing to skip: the game hasn’t started, is paused or is over.
