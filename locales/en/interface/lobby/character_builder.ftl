making-title = <b>{ $name }</b>
making-title-calling = <b>{ $name }</b>, { $calling }
making-gift = • <b>{ $name }.</b> { $about }

making-total = 🧮 <b>{ $spent } of { $allowed } { N($allowed, "point", "points") } spent</b>, { $n } left.
making-over = ⚠️ <b>{ $spent } of { $allowed } { N($allowed, "point", "points") } spent</b>, { $n } too many.
making-pool = <i>{ $sure } { N($sure, "point is", "points are") } yours, and the shared pool holds { $n } more: it goes to whoever saves a character first.</i>
making-no-pool = <i>Latecomers get { $sure } { N($sure, "point", "points") }. Weaknesses give you more.</i>
making-unsaved = Until you save your changes, it’s your previous character who will play.
making-next = 👉 { $step }

making-name = Give a name
making-rename = Change name
making-gender = { G($g, "man", "woman") }
making-confirm = Save character
making-blank = Erase all
making-back = ‹ Character

making-numbers = Stats
making-stat =
    <b>{ $name }: { $n }</b> (from { $least } to { $most })
    { $about }
making-points = { $n } { N($n, "point", "points") }
making-price =
    .up = Each step up costs { making-points }.
    .down = Each step down costs { making-points }.
making-cost = { $name }: { making-points }
    .refund = { $name }: −{ making-points }

making-traits = Traits
    .intro = <b>{ making-traits.leaf }</b>
        Take { $least } or { $most } traits. { $leaf ->
            [0] Strengths cost points.
           *[other] Weaknesses give points back.
        } Each trait takes effect by itself, at dawn, with a chance of 1 in 3.
    .leaf = { $leaf ->
            [0] Strengths
            [1] Weaknesses
           *[other] More weaknesses
        }
making-chosen = Chosen: { $traits }.
# Traits whose names do not fit a button in every language.
making-short =
    .bad_clotting = Bad clotting
    .dreads_pain = Dreads pain
    .hungry_childhood = Hungry childhood
    .trained_guitarist = Trained guitarist

making-skills = Skill
    .intro = <b>Skill</b>
        Take one, or do without. No two people in the house have the same one.
making-taken = • <s>{ $name }</s> – already taken.

making-about = About
    .intro = <b>About.</b> All of this is optional and costs no points.
making-note = <b>{ $field }:</b> { $text }
making-field =
    .calling = Occupation
    .looks = Looks
    .outlook = Outlook
    .story = Story
making-callings = <b>What did your character do before the siege?</b> An occupation from the list sometimes opens up a special choice.
making-own-calling = ✏️ My own
making-no-calling = None

## Questions that are answered by typing.

prompt-name = ✏️ <b>What is your character called?</b> Type a name of up to { $n } characters.
prompt-calling = ✏️ <b>What did your character do before the siege?</b> Type an occupation of up to { $n } characters.
prompt-looks = ✏️ <b>What does your character look like?</b> A detail or two will do, up to { $n } characters.
prompt-outlook = ✏️ <b>What does your character believe in, and where do they draw the line?</b> Keep it short, up to { $n } characters.
prompt-story = ✏️ <b>How did your character end up in this house?</b> Tell it in one message, up to { $n } characters.
prompt-last_words = ✏️ <b>What were { $name }’s last words?</b> Type them in one message, up to { $n } characters. Everyone in the house will read them.
    .taken = I’ve passed the words on. They’ll stay in the siege diary.
prompt-portrait = 📷 <b>Send a picture for the portrait</b>, up to 10 MB. I’ll crop it square and mute the colours. Other players may see the portrait.
prompt-cancel = Cancel
prompt-cancelled = All right, I’m no longer waiting for an answer.
prompt-text-wanted = This needs text: I can’t make out stickers, voice messages or pictures. Type it in words, or cancel: /cancel.

portrait-button = Portrait
portrait-avatar = Use my profile photo
portrait-drawn = Keep the drawn one
portrait-taken = Portrait saved.
portrait-dropped = The portrait will be a drawn one.
portrait-wanted = This needs a picture: send it as a photo or a file. If you’ve changed your mind, /cancel.

refusal-no_avatar = Your profile has no photo, or it’s hidden from me. Send a picture here.
refusal-picture_broken = That wouldn’t open as a picture. Send another: JPEG, PNG or WebP will do.
refusal-picture_too_big = The picture is too big. Send it as an ordinary photo, or choose a smaller file: up to 10 MB and 25 megapixels (6 for WebP).
refusal-picture_lost = Telegram didn’t give me the picture. Try again.
