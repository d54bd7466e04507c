### Debts, and the last throw.

price-debt = долг через { $n } { N($n, "день", "дня", "дней") } — { $terms }
risk-debt =
    .mark = 📌
debt-line = 📌 «{ $title }», { $day }-й день: { $terms }.
price-throw = { $escape ->
        [others] выйдут все, кроме того, кто вызвался первым
       *[everyone] выйдут все
    }; при неудаче — никто
question-throw = ⚠️ <b>Это последняя попытка:</b> игра закончится сразу, и очко сюжета не поможет.{ $alone ->
        [1] {""}
       *[0] {" "}Нужно большинство игроков.
    }
told-choice-too-few = ▸ <i>«{ $label }»: большинства за то, чтобы уйти, не набралось.</i>
told-missing = 🖤 <b>{ $name } из кольца не выходит.</b>
