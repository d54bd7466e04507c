### Debts, and the last throw.

price-debt = a debt due in { $n } { N($n, "day", "days") } – { $terms }
risk-debt =
    .mark = 📌
me-debt = 📌 “{ $title }”, day { $day }: { $terms }.
price-throw = { $escape ->
        [others] everyone gets out but the first to volunteer
       *[everyone] everyone gets out
    }; if it fails, nobody does
question-throw = ⚠️ <b>This is the last throw:</b> the game will end at once, and a story point won’t help.{ $alone ->
        [1] {""}
       *[0] {" "}It takes a majority of the players.
    }
told-choice-too-few = ▸ <i>“{ $label }”: there was no majority for leaving.</i>
told-missing = 🖤 <b>{ $name } does not make it out of the city.</b>

## After a last throw

throw-outcome = { $living ->
        [0] nobody got out
       *[other] { $living } of { $all } got out
    }
throw-summary = { $days } { N($days, "day", "days") } under siege. The last throw: { throw-outcome }.
picture-throw = { $days } { N($days, "day", "days") } under siege · { throw-outcome }
stats-throw = { $outcome ->
        [won] 🕊
       *[lost] 🖤
    } { $date } “{ $title }”, day { $day }: { throw-outcome }
achievement-breakout = Under our own steam
    .about = risk the last throw and get out of the city

reference-fortunes = Debts
    .text = <b>Debts and the last throw</b>
        When the house is weakening, someone comes in the morning with help: a doctor, a neighbour, a moneylender. Help is accepted by vote, and silence counts as no. The price and the day it falls due are shown by the button, marked 📌, and afterwards under “My menu”. Help is offered at most { $offers } times a siege, and only in the first two chapters. If the house is doing well, people come to ask for help instead.

        If there is next to no hope of lasting until the ceasefire, you can risk a last throw to get out of the city. The chance is on the button. It takes a majority, and the game ends at once.

        You can lower the difficulty on any day, also by a majority: /settings.
