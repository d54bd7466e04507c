## The advice, and a few words on why. Each is marked with 💡.

why-cold = от холода
why-water = от жажды
why-food = от голода
why-cures = для лечения
why-rest = от усталости
why-gloom = от тоски
why-raids = от налётов
why-goal = ради цели
why-trade = на обмен
why-finds = там припасы
why-materials = про запас
why-fuel = сбережёт дрова
why-towards = на { $what }

tip-step = { $task } ({ $why })
tip-duty = { $role ->
    [guard] в караул: ждём налёта
   *[sortie] на вылазку { $why ->
        [water] за водой
        [food] за едой
        [cures] за лекарствами
        [fuel] за дровами
       *[finds] за припасами
    }
}
tip-drink = выпить, иначе может уйти
tip-perk = пора применить бонус, он в «Моё»
tip-guest = 💡 Для цели нужен гость: кому-то стоит выйти на улицу.
tip-terms = <i>💡 — совет. Кто промолчит, тот ничего не строит.</i>
me-tip = 💡 { $n }. { $task } — { $why }
me-tip-terms = <i>«Готово» примет совет на это действие, «Как предложено» — на весь день. Если промолчать, будет только работа по дому: { $chore }.</i>
tip-build = <b>Сейчас нужнее всего</b>
    .line = 💡 { $why }: { $line }

## On a sortie. It is said of the button that has the mark.

tip-route = 💡 { $why ->
    [water] Там есть вода.
    [food] Там, по слухам, есть еда.
    [cures] Там, по слухам, есть чем лечить.
    [fuel] Там, по слухам, есть дрова.
    [asked] Туда стоит идти, если слушать домашних.
   *[finds] Там больше шансов вернуться с добычей.
}
tip-answer = 💡 { $why ->
    [water] Может найтись вода.
    [food] Может найтись еда.
    [cures] Может найтись, чем лечить.
    [raids] Может найтись оружие.
    [gloom] Может найтись выпивка.
    [trade] Может найтись что-то на обмен.
    [noise] Слишком шумно.
    [wounds] Лишняя рана сейчас дороже добычи.
    [outmatched] Бой выйдет долгим и дорогим.
    [peace] Так дешевле всего разойтись.
    [odds] Это самый сильный удар, и бой вам по силам.
   *[finds] Искать больше некогда.
}
