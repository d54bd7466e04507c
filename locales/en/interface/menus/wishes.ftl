## A character's own wish.

wish-title = { $granted ->
        [0] 🕯
       *[other] ✓
    } { $title }
wish-heading =
    🕯 <b>{ $title }</b>
    <i>{ $name }’s secret wish</i>
wish-on-sheet = 🕯 <b>Secret wish:</b> { $title }{ $granted ->
        [0] {""}
       *[other] {" "}✓
    }
wish-price = <b>If you fulfil it:</b> { $price }
wish-barred = 🚫 { $why }
wish-how = <i>A wish come true takes off up to two levels of depression at once, and one more every third morning: the sooner you fulfil it, the more good it does. You can fulfil it on any day or evening. The house will see who spent what, but won’t know why.{ $confide ->
        [0] {""}
       *[other] {" "}Or you can confide in someone 🤫: help will bring you closer, and a refusal will be remembered.
    }</i>
wish-lasts = <i>Every third morning, the memory takes off a level of depression.</i>
wish-fulfil = Fulfil
wish-confide = 🤫 { $name }
wish-given = 🤝 This was { $name }’s doing.
wish-asked =
    .waiting = 🤫 { $name } knows, and has said nothing yet. An answer is due by nightfall on day { $day }.
    .promise = 🤝 { $name } promises to see to it, by day { $day } at the latest.
    .refusal = 💢 { $name } listened, and said no.
    .broken = 💢 { $name } promised, and the time has run out.
    .silence = { $name } never brought it up again.

## A wish that was confided.

wish-link = 🤫 { $name } is waiting
wish-confided =
    🤫 <b>{ $title }</b>
    <i>{ $name } tells you this in confidence</i>
wish-reply =
    .gift = Fulfil · 🤝
    .promise = Promise
    .refusal = Refuse · 💢
    .how = <i>Fulfil it and you’ll grow closer, but it’s you who answers to the house for what is spent. Promise, and you have until nightfall on day { $day }, or there will be a grudge, worse than for a refusal. You can also say nothing, which costs nothing: they’re hoping for an answer by nightfall on day { $due }.</i>
    .owed = <i>You promised to do it by nightfall on day { $due }. It can be done by day or in the evening.</i>
    .later = <i>You can answer at home, by day or in the evening, until nightfall on day { $due }.</i>
wish-closed = <i>{ $answer ->
        [refusal] You refused.
        [broken] You promised, and left it too late.
       *[other] Nothing more is expected of you.
    }</i>

toast-confide = Now the two of you know.
refusal-not_alone = That’s the last { $what ->
        [food] food
        [medicine] medicine
       *[weapon] weapon
    } in the house. It’s not a thing to decide alone: confide in someone.
refusal-wish_by_day = That can only be done by day or in the evening.
refusal-worn_out = { $name } isn’t up to that just now.
refusal-too_cold = The house is already as cold as it can get.

## Bonds and grudges. In a cause, the name is of the one who did it.

bond-line =
    .bond = 🤝 { $name }: closeness { $n } ({ $causes })
    .grudge = 💢 { $name }: grudge { $n } ({ $causes })
    .even = { $name }: all square ({ $causes })
bond-about = <i>Help builds closeness, and refusals build grudges. They don’t affect rolls, but they change the night’s conversations and the epilogue.</i>
bond-cause =
    .night = { $good ->
            [0] a private quarrel
           *[other] a private talk
        }
    .gift = { $name } fulfilled a wish
    .promise_kept = { $name } kept a promise
    .promise_broken = { $name } broke a promise
    .refusal = { $name } turned down a request
    .brought = { $name } brought what was asked for
    .ignored = { $name } didn’t go where asked
    .covered = { $name } took the blow
    .withheld = { $name } voted to withhold a share

## The chronicle.

told-wish =
    .dealt = 🕯 <b>{ $title }.</b>
    .confided = 🤫 { $name } speaks of a wish. Only { $other } hears.
    .promise = 🤝 { $name } waits for an answer, and { $other } promises to see to it.
    .refusal = 💢 { $name } waits for an answer, and { $other } says no.
    .broken = 💢 { $other } promised, and the time has run out. { $name } doesn’t mention it.
    .gift = 🤝 { $other } is doing this for someone else.
    .remembered = 🕯 { $name } wakes up remembering something, and smiles.
    .fulfilled = 🕯 So that is what it was for.
chronicle-wish = Secret wish
    .granted = { $title }. Came true on day { $day }.
    .given = { $title }. Came true on day { $day }, with help from { $name }.
    .open = { $title }. Never came true.
