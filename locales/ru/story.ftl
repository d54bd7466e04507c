# The journal, told. `told-KIND` is the text of an event of that kind; its variables are the event's data.

told-title = <b>{ $title }</b>
told-began =
    Ведрин, конец ноября. Город в кольце, дороги закрыты. Чужие друг другу люди находят пустой дом на Бондарной улице и решают дождаться в нём перемирия.

    <b>{ $title }.</b> { $text }
told-morning = ☀️ { $text }
told-goal_set = 🎯 <b>{ $title }.</b> { $text }
told-goal_judged = 🎯 <b>{ $title }: { $won ->
        [0] не вышло
       *[1] сделано
    }.</b> { $text }
told-newcomer = { $how ->
    [recruit] 🚪 { $name } остаётся жить в доме.
   *[newcomer] 🚪 Утром в дверь стучат. Это { $name }: с одним узлом и без адреса, по которому можно вернуться. Место находится.
}
told-errand_left = 🚶 { $name } уходит по своим делам в Заречье и обещает обернуться за { $days ->
        [1] день
       *[2] два дня
    }.
told-errand_back = 🚶 { $name } возвращается из Заречья { $find ->
        [1] с добычей.
       *[0] с пустыми руками, но кое-чему { G($g, "научился", "научилась") }.
    }
told-omen = 📻 Ночью в эфире слышен знакомый голос. Кажется, это { $name }. Завтрашний день будет таким, как сказано.

## The day

told-work-heading = 🔨 <b>За день</b>{ $any ->
        [0] {" "}ничего не прибавилось.
       *[1] : { $total }
    }
work-furniture = { $name } — { $cell }.
work-rubbish = { $name } — { $cell }.
work-rubble = { $name } — { $cell }. { $result ->
        [begun] Завал разобран наполовину.
       *[done] Проход свободен.
    }
work-lock = { $name } — { $cell }. { $result ->
        [held] Замок не поддаётся.
       *[done] Замок щёлкает.
    }
work-bars = { $name } — { $cell }. Решётка перепилена.
work-cellar = { $name } роется в подвале.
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
told-bedside = { $pastime ->
    [talk] { $name } не встаёт, но весь день разговаривает с теми, кому хуже.
    [listen] { $name } лежит под окном и запоминает, кто крутится возле дома.
   *[doze] { $name } весь день то спит, то нет.
}
told-forecast = 📻 { $n ->
        [0] На завтра
       *[1] На послезавтра
    }: { $text }
told-forecast-ceasefire = 📻 Дальше прогноза нет: диктор дважды повторяет слово «переговоры».
told-raid_foretold = 📻 На эту ночь: { $text }

## Choices and trade

told-choice = ▸ <i>{ $name }: «{ $label }»</i>
told-choice-own = ▸ <i>{ $label }</i>
told-choice-vote = ▸ <i>«{ $label }»: { $n } из { $of }. { G($g, "Предложил", "Предложила") } { $name }.</i>
told-choice-default = ▸ <i>Ответа не было, поэтому — «{ $label }».</i>
told-silver_tongue = { $name } заговаривает торговцу зубы, и тот забывает про комиссию.
told-traded = 🤝 { $name } бьёт по рукам{ $lost ->
        [0] .
       *[other] . Сдачи здесь не дают.
    }
told-consent = { $name } не возражает, если { $group ->
        [food] последняя еда уйдёт
        [medicine] последние лекарства уйдут
       *[weapon] последнее оружие уйдёт
    } из дома.

## The evening and the night

told-supper-heading = 🕯 <b>Ужин</b>
told-supper = { $name } { $food ->
        [canned_food] ест консервы
        [raw_food] ест
        [vegetable] грызёт овощ
       *[none] не ест
    }{ $dry ->
        [0] { $food ->
            [none] , только пьёт.
           *[other] {" "}и пьёт.
        }
       *[1] { $food ->
            [none] {" "}и не пьёт.
           *[other] {" "}всухомятку.
        }
    }
told-nightfall = 🎒 { $name } { $n ->
        [1] уходит
       *[other] уходят
    } в город. Что там было, в доме узнают утром.
told-night = 🌙 { $text }
told-raid-quiet = 🌙 Ночью к дому никто не подошёл.
told-raid = Налёт
    .repelled = Под утро к дому всё-таки приходят. Дёргают дверь, пробуют доски и уходят ни с чем.
    .lost = Под утро к дому всё-таки приходят, и удержать их не удаётся.
told-raid_resolved = 🛡 { $text }
told-raid-count = Налёт: урон { $theft }, раны { $wounds }. { $n ->
        [0] В карауле никого
       *[other] В карауле { $guards }
    }{ $outcome ->
        [routed] : хватило одного удара.
       *[other] { $n ->
            [0] {""}
           *[other] , отбито { $hits }
        }{ $boards ->
            [0] .
           *[other] , доски сдержали { $boards }.
        }
    }
told-sortie = 🎒 <b>{ $place }.</b>
told-sortie-back = { $name } { $n ->
        [1] { G($g, "вернулся", "вернулась") }
       *[other] вернулись
    } { $fled ->
        [0] до света.
       *[1] бегом, петляя по дворам.
    }
told-sortie-lost = { $name } не { G($g, "вернулся", "вернулась") }.
told-sortie-met = По дороге — { $people }.
told-sortie-trial = Об одной истории — «{ $title }» — лучше расспросить лично.
told-rested = Ночь позади.

## The dawn

told-diary = { $name } исписывает три страницы, и становится легче.
told-treatment = { $item ->
    [bandage] 🩹 { $name } даёт себя перевязать.
    [medicine] 💊 { $name } принимает лекарство.
    [herbal_medicine] 🍵 { $name } лечится травами.
   *[none] { $name } { $ailment ->
        [wounds] обходится без перевязки.
       *[illness] болеет без лекарств.
    }
}
told-drink = { $name } выпивает { $item ->
        [alcohol] разведённого спирта.
       *[moonshine] самогона.
    }
told-chill = ❄️ За ночь вода в кружке подёрнулась льдом. В доме кашляют.
told-trait = { $text } <i>({ $title })</i>
told-perk_gained = ⭐ { $name } получает бонус «{ $title }». { $text }
told-spared = 🕯 <b>{ $name } на самом краю.</b> { $state ->
        [wounds] Кровь останавливают скрученной простынёй.
        [illness] К утру жар всё-таки спадает.
        [hunger] { G($g, "Его", "Её") } отпаивают кипятком с крошками из всех карманов.
       *[depression] { G($g, "Он доходит", "Она доходит") } до угла с вещами и возвращается.
    } Очко сюжета потрачено, второго не будет.
told-gone = 🖤 <b>{ $cause ->
        [wounds] { $name } умирает от ран.
        [illness] { $name } умирает от болезни.
        [hunger] { $name } умирает от голода.
       *[depression] { $name } уходит из дома и больше не возвращается.
    }</b>
told-grief = Утром на стол по привычке ставят лишнюю кружку.
told-last_words = ✉️ { $name } { G($g, "оставил", "оставила") } записку: «{ $said }»
told-defaults = 🤖 <i>Сыграно по умолчанию: { $names }.</i>
told-autopilot = 🤖 { $names }: игрока нет два дня, дальше играет автопилот. Вернуться можно любой кнопкой.
told-returned = 👋 <i>{ $names }: автопилот выключен.</i>
told-ending =
    🕊 <b>{ $title }</b>
    { $text }
told-epilogue = <b>{ $name }.</b> { $text }
told-abandoned = Игра закончена досрочно. Чем кончилась осада для этого дома, никто не узнает.

## The sortie

told-heard = 🔊 <b>Шум услышали.</b> Где-то рядом скрипит дверь.
told-out_of_time = { $exhausted ->
    [1] Глаза закрываются на ходу. Пора уходить, пока несут ноги.
   *[0] Небо над холмами сереет. Пора уходить.
}
told-hush = { $name } обматывает инструмент шарфом и разувается. Следующий шум выйдет тише.
told-hiding = { $hidden ->
    [1] { $name } вжимается в тёмный угол. Шаги проходят мимо.
   *[0] Под ногой хрустит стекло. Спрятаться не вышло.
}
told-fled = { $name } { $n ->
        [1] бежит
       *[other] бегут
    }{ $hurt ->
        [0] {" "}и { $n ->
            [1] успевает.
           *[other] успевают.
        }
       *[1] , и удар приходится в спину.
    }
told-reflexes = { $name } вовремя пригибается.
told-attack = { $name } { $weapon ->
        [fists] бьёт
        [knife] бьёт ножом
        [axe] бьёт топором
       *[gun] стреляет
    }{ $killed ->
        [1] . Противник падает.
       *[0] { $damage ->
            [0] {" "}— мимо.
           *[other] {" "}и попадает: урон { $damage }.
        }
    }
told-foe_attack = Противник { $weapon ->
        [fists] бьёт
        [knife] бьёт ножом
        [axe] бьёт топором
       *[gun] стреляет
    }{ $damage ->
        [0] {" "}— мимо.{ $ran_dry ->
            [1] {" "}Патроны у него кончились.
           *[0] {""}
        }
       *[other] . { $name } { G($g, "ранен", "ранена") }:
    }
told-mishap = { $what ->
    [noise] В свалке с грохотом падает полка.
    [dropped] { $name } роняет оружие: подобрать удастся через раунд.
    [lost] Мешок рвётся, и что-то укатывается в темноту.
    [terms] «Стой, — хрипит противник. — Хватит».
    [stumbled] Противник оступается и пропускает удар.
   *[nothing] { $name } чудом удерживается на ногах.
}
told-fight_over = { $outcome ->
    [truce] Расходятся пятясь, не опуская рук.
   *[won] { $standing ->
        [0] Становится тихо. Слышно только собственное дыхание.
       *[other] Остальные отступают, не подобрав упавшего.
    }
}
told-homeward = { $n ->
    [0] Домой — с пустыми руками.
   *[other] 🎒 В мешке: { $haul }.
}

## Consequences and dice

change-cold = ❄️ холод
change-boards = 🪟 заколочено
change-time = ⏳ время
change-noise = 🔊 шум
change-raid-theft = 🛡 урон от налёта
change-raid-wounds = 🛡 раны от налёта

roll-empathy = Сочувствие, нужно выше своего
roll-noise = Шум, нужно выше его уровня
roll-lock = Замок, нужно 4+
roll-luck = Удача
roll-persuade = Уговоры, нужно не выше сочувствия
roll-prowess = Мастерство
roll-hide = Спрятаться, нужно 5+
roll-mishap = Что-то случилось
roll-cellar = Подвал
roll-street = Улица, опасна только единица
roll-forage = Поиск еды, нужно 6+
roll-music = Музыка, нужно 8+
roll-sit = Стул
roll-harvest = Что вышло
roll-initiative = Жребий
roll-thirst = Жажда, до 5 — голод, от 6 — депрессия
roll-untreated = Без лечения, до 3 — хуже
roll-herbs = Травы, нужно 6+
roll-chill = Холод
roll-fists = Кулаки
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
recap-raid = Налёт: { $losses }

log-heading = <b>Кто что потратил</b>
log-empty = Пока никто ничего не потратил.
log-day = <b>День { $day }</b>
log-house = Дом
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
