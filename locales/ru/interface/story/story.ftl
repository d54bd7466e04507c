# The journal, told. `told-KIND` is the text of an event of that kind; its variables are the event's data.
# A text that is read often has more wordings, `KEY-2`, `KEY-3` and so on, which take turns.

told-title = <b>{ $title }</b>
told-began =
    { $opening }

    <b>{ $title }.</b> { $text }
told-morning = ☀️ { $text }
told-morning-cold = { $colder ->
        [1] ☀️ За ночь дом выстыл.
       *[0] ☀️ К утру холод отпускает.
    }
told-morning-cold-2 = { $colder ->
        [1] ☀️ Утро. Пальцы не гнутся, пока на них не подышишь.
       *[0] ☀️ Утро. С крыши капает.
    }
told-morning-cold-3 = { $colder ->
        [1] ☀️ Светает. Изо рта идёт пар.
       *[0] ☀️ Светает. В доме впервые можно расстегнуть ворот.
    }
told-goal_set = 🎯 <b>{ $title }.</b> { $text }
told-goal_judged = 🎯 <b>{ $title }: { $won ->
        [0] не вышло
       *[1] сделано
    }.</b> { $text }
told-newcomer = { $how ->
    [stand_in] 🚪 В доме пустует постель, и на неё просится { $name }: на день-другой, не больше. Все понимают, что насовсем.
    [recruit] 🚪 { $name } остаётся жить в доме.
   *[newcomer] 🚪 Утром в дверь стучат. Это { $name }: с одним узлом, идти больше некуда. Место находится.
}
told-errand_left = 🚶 { $name } уходит по своим делам в Заречье и обещает обернуться за { $days ->
        [1] день
       *[2] два дня
    }.
told-errand_off = 🚶 { $name } откладывает дела в Заречье: { $reason ->
        [too_weak] сейчас туда не дойти.
        [too_late] можно не успеть к перемирию.
       *[too_few_left] дом не на кого оставить.
    }
told-errand_back = 🚶 { $name } возвращается из Заречья { $find ->
        [1] не с пустыми руками.
       *[0] с пустыми руками, но кое-чему { G($g, "научился", "научилась") }.
    }
told-omen = 📻 Ночью в эфире слышен знакомый голос. Кажется, это { $name }. Голос читает прогноз, и ему почему-то веришь.

## The day

told-work-heading = 🔨 <b>За день</b>{ $any ->
        [0] {" "}ничего не прибавилось.
       *[1] {" "}— { $total }
    }
told-work-built = 🔨 <b>Построено: { $built }.</b>{ $any ->
        [0] {""}
       *[1] {" "}За день — { $total }
    }
work-furniture = { $name } разбирает мебель ({ $cell }).
work-rubbish = { $name } разгребает мусор ({ $cell }).
work-rubble = { $name } { $n ->
        [1] разбирает
       *[other] разбирают
    } завал{ $result ->
        [begun] : пока наполовину.
       *[done] , и проход свободен.
    }
work-lock = { $name } { $result ->
        [held] возится с замком ({ $cell }), но тот не поддаётся.
       *[done] вскрывает замок ({ $cell }).
    }
work-bars = { $name } перепиливает решётку.
work-cellar = { $name } роется в подвале.
work-cellar-2 = { $name } шарит по углам подвала.
work-cellar-3 = { $name } спускается в подвал с лучиной.
work-cellar-4 = { $name } перебирает хлам под подвальной лестницей.
work-cellar-5 = { $name } возвращается из подвала в паутине.
work-outside = { $result ->
    [shot] { $name } выходит на улицу, и с холмов стреляют.
   *[safe] { $name } выходит на улицу.
}
work-forage = { $name } ищет съестное там, где другие не догадаются{ $result ->
        [found] , и находит.
       *[nothing] , но впустую.
    }
work-build = { $name } строит { $what }.
work-study = { $name } чертит на обоях { $what }.
work-use = { $name } { $what }.
work-rest = { $name } ничего не делает.
told-replaced = ↩️ { $name }: «{ $task }» отменяется — { $why }.
told-bedside-doze = { $name } весь день то спит, то нет.
told-bedside-doze-2 = { $name } дремлет, укрывшись с головой.
told-bedside-listen = { $name } лежит под окном и запоминает, кто крутится возле дома.
told-bedside-listen-2 = { $name } лёжа слушает улицу: одни и те же шаги проходят мимо трижды.
told-bedside-listen-3 = { $name } следит за калиткой в щель между досками.
told-bedside-talk = { $name } не встаёт, зато умеет слушать, и к вечеру одному человеку в доме легче.
told-bedside-talk-2 = { $name } лёжа расспрашивает про довоенное. Отвечают сперва нехотя.
told-bedside-self = { $name } лёжа перебирает вслух хорошее. Набирается больше, чем казалось.
told-bedside-vain = { $name } пробует лёжа завести разговор, но только устаёт.
told-bedside-vain-2 = { $name } весь день ищет, что бы сказать ободряющего, и не находит.
told-forecast = 📻 { $n ->
        [0] На завтра
       *[1] На послезавтра
    }: { $text }
told-forecast-ceasefire = 📻 Дальше прогноза нет: диктор дважды повторяет слово «переговоры».
told-raid_foretold = 📻 На эту ночь: { $text }

## Choices and trade

told-choice = ▸ <i>{ $name }: «{ $label }»</i>
told-choice-own = ▸ <i>{ $label }</i>
told-choice-vote = ▸ <i>«{ $label }»: { $n } из { $of }. Берётся { $name }.</i>
told-choice-unanimous = ▸ <i>«{ $label }», без возражений. Берётся { $name }.</i>
told-choice-tie = ▸ <i>«{ $label }»: голоса разделились, { $tie ->
        [steward] и решил голос дежурного
        [safe] и выбрано то, что безопаснее
       *[first] и выбрано то, что предложили раньше
    }.{ $topic ->
        [watch] {""}
       *[other] {" "}Берётся { $name }.
    }</i>
told-choice-watch = ▸ <i>Караул решает: «{ $label }»</i>
told-choice-default = ▸ <i>{ $topic ->
        [watch] Караул не ответил
       *[other] Ответа не было
    }, поэтому — «{ $label }».</i>
told-choice-silent = ▸ <i>{ $name } не отвечает, поэтому — «Бежать».</i>
told-silver_tongue = { $name } заговаривает торговцу зубы, и тот забывает про комиссию.
told-traded = 🤝 { $name } заключает сделку{ $lost ->
        [0] .
       *[other] . Сдачи не дают.
    }
told-consent = { $name } не возражает, если { $group ->
        [food] последняя еда уйдёт
        [medicine] последние лекарства уйдут
       *[weapon] последнее оружие уйдёт
    } из дома.

## Absence and the end

told-defaults = 🤖 <i>Сыграно по умолчанию: { $names }.</i>
told-autopilot = 🤖 { $names }: игрока нет два дня, дальше играет автопилот. Любой ход его выключит.
told-returned = 👋 <i>{ $names }: автопилот выключен.</i>
told-ending =
    { $won ->
        [0] 🖤
       *[1] 🕊
    } <b>{ $title }</b>
    { $text }
# The name as it stands inside an epilogue.
told-epilogue = <b>{ $name }</b>
told-abandoned = Игра закончена досрочно. Чем кончилась осада для этого дома, никто не узнает.

## Consequences and dice

change-cold = ❄️ холод
change-boards = 🪟 заколочено
change-time = ⏳ время
change-noise = 🔊 шум
change-raid-theft = ⚠️ потери при налёте
change-raid-wounds = ⚠️ раны при налёте

roll-empathy = Сердце выдержит, если выпало больше сочувствия
roll-noise = Не услышат, если выпало больше шума
roll-lock = Замок, нужно 4+
roll-luck = Удача
roll-persuade = Уговоры, нужно не больше сочувствия
roll-prowess = Мастерство
roll-hide = Спрятаться, нужно 5+
roll-warn = Заметить вовремя, нужно 6+
roll-cover = Успеть прикрыть, нужно 4+
roll-mishap = Случайность в драке
roll-cellar = Подвал
roll-street = Улица, опасна только единица
roll-forage = Поиск еды, нужно 6+
roll-music = Музыка, нужно 8+
roll-sit = Отдых на стуле
roll-harvest = Сколько набралось
roll-initiative = Жребий
roll-thirst = Жажда, 1–5 — голод, 6–10 — депрессия
roll-untreated = Без лечения, 1–3 — хуже
roll-herbs = Травы, нужно 6+
roll-chill = Устоять против простуды
roll-fists = Кулаки
roll-martial_arts = Рукопашный бой
roll-knife = Нож
roll-axe = Топор
roll-pistol = Пистолет
roll-rifle = Винтовка
roll-shotgun = Дробовик
roll-foe_fists = Противник, кулаки
roll-foe_knife = Противник, нож
roll-foe_axe = Противник, топор
roll-foe_pistol = Противник, пистолет
roll-foe_rifle = Противник, винтовка
roll-foe_shotgun = Противник, дробовик

## Looking back

recap-missed = <b>Пока вас не было</b>
recap-line = День { $day }. { $text }
recap-card = «{ $title }».
recap-goal = Цель «{ $title }» { $won ->
        [0] провалена.
       *[1] выполнена.
    }
recap-raid = Налёт — { $losses }

log-heading = <b>Кто что потратил</b>
log-empty = Пока никто ничего не потратил.
log-day = <b>День { $day }</b>
log-house = Дом
log-card = «{ $title }»
log-entry = { $name }, { $purpose }: { $items }
log-purpose = { $kind ->
    [supper] ужин
    [treatment] лечение
    [drink] выпивка
    [traded] обмен
    [trait] привычка
    [raid_resolved] налёт
    [sortie_told] вылазка
    [goal_judged] цель главы
    [choice] решение
    [scene] решение
    [perk_used] бонус
   *[other] так вышло
}
