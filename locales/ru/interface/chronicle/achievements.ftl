# A name suits a player of either gender. In .about, $n is the count that the rules ask for.

achievement-last_light = Последнее окно
    .about = дождаться перемирия, когда из первых жильцов больше никого
achievement-gatekeeper = Приёма нет
    .about = отбить { $n } { N($n, "налёт", "налёта", "налётов") } за осаду
achievement-runner = Дворами, дворами
    .about = унести ноги на вылазке и дожить до перемирия
achievement-unspoken = Об этом не рассказывают
    .about = отнять жизнь и дожить с этим до перемирия
achievement-two_minds = Живой человек
    .about = { $n } { N($n, "добрый поступок", "добрых поступка", "добрых поступков") } и столько же жестоких за осаду
achievement-maker = Руки помнят
    .about = смастерить или приготовить что-нибудь { $n } { N($n, "раз", "раза", "раз") } за осаду
achievement-trader = Без сдачи
    .about = { $n } { N($n, "обмен", "обмена", "обменов") } за осаду
achievement-builder = Из того, что было
    .about = { $n } { N($n, "постройка", "постройки", "построек") } своими руками за осаду
achievement-last_shirt = Последняя рубашка
    .about = { $n } { N($n, "добрый поступок", "добрых поступка", "добрых поступков") } за осаду
achievement-scavenger = Город на ощупь
    .about = { $n } { N($n, "вылазка", "вылазки", "вылазок") } за осаду
achievement-watchman = Спите, я посижу
    .about = { $n } { N($n, "ночь", "ночи", "ночей") } в карауле за осаду
achievement-doorman = Это к нам
    .about = встретить на улице { $n } { N($n, "гостя", "гостей", "гостей") } за осаду
achievement-sweeper = Генеральная уборка
    .about = расчистить в доме { $n } { N($n, "место", "места", "мест") } и дожить до перемирия
achievement-all_trades = И швец, и жнец
    .about = успеть всё: вылазку, караул, расчистку, стройку, ремесло и обмен
achievement-clean_hands = Чистые руки
    .about = { $n } { N($n, "вылазка", "вылазки", "вылазок") } за осаду, без крови и жестокости
achievement-not_today = Не сегодня
    .about = побывать на самом краю и выжить
achievement-lodger = Место нашлось
    .about = прийти в дом посреди осады и дожить до перемирия
achievement-errand = Я ненадолго
    .about = сходить по своим делам в Заречье и дожить до перемирия
achievement-note = Записка на столе
    .about = оставить последние слова
achievement-remembered = Нас там помнят
    .about = всем домом помочь людям в { $n } местах города
achievement-planner = Был же план
    .about = всем домом выполнить { $n } { N($n, "цель", "цели", "целей") } за осаду
achievement-homely = Почти как дома
    .about = обставить дом: { $n } { N($n, "постройка", "постройки", "построек") }
achievement-no_draught = Не дует
    .about = заколотить в доме все проломы
achievement-harsh_winter = Закалка
    .about = выжить на самой высокой сложности
achievement-no_calendar = Без календаря
    .about = выжить, не зная дня перемирия
achievement-tenth_notch = Десятая зарубка
    .about = пережить самую долгую осаду
achievement-all_home = Все дома
    .about = встретить перемирие, никого не потеряв
achievement-ceasefire = Слышите, тихо
    .about = дожить до перемирия
achievement-old_timer = Старожил
    .about = пережить { $n } { N($n, "осаду", "осады", "осад") }
achievement-storyteller = А бывает иначе
    .about = увидеть { $n } { N($n, "финал", "разных финала", "разных финалов") }
achievement-local = Краевед поневоле
    .about = за все осады открыть { $n } { N($n, "место", "места", "мест") } в городе
achievement-good_name = Доброе имя
    .about = { $n } { N($n, "добрый поступок", "добрых поступка", "добрых поступков") } за все осады

deed = { $deed ->
    [sorties] { $n } { N($n, "вылазка", "вылазки", "вылазок") }
    [watches] { $n } { N($n, "ночь", "ночи", "ночей") } в карауле
    [repelled] { $n } { N($n, "отбитый налёт", "отбитых налёта", "отбитых налётов") }
    [built] { $n } { N($n, "постройка", "постройки", "построек") }
    [trades] { $n } { N($n, "обмен", "обмена", "обменов") }
    [kind] { $n } { N($n, "добрый поступок", "добрых поступка", "добрых поступков") }
    [cruel] { $n } { N($n, "жестокий поступок", "жестоких поступка", "жестоких поступков") }
   *[kills] { $n } { N($n, "отнятая жизнь", "отнятые жизни", "отнятых жизней") }
}

## /stats

stats-group = 📊 <b>Осады этого чата</b>
stats-own = 📊 <b>Ваши осады</b>
stats-none = Здесь ещё не закончили ни одной осады. Начать: /newgame
stats-none-own = Законченных осад пока нет. Начните свою здесь или в группе: /newgame
stats-count = { $n } { N($n, "осада", "осады", "осад") }, { $days } { N($days, "день", "дня", "дней") }
    .won = 🕊 выстояли { $n }
    .lost = 🖤 не выстояли { $n }
    .abandoned = 📖 не доиграли { $n }
stats-latest = <b>{ $n ->
        [1] Как это было
       *[other] Последние
    }</b>
stats-campaign = { $outcome ->
        [won] 🕊 { $date } «{ $title }», в доме { $living } из { $all }
        [lost] 🖤 { $date } «{ $title }», { $day }-й день
       *[abandoned] 📖 { $date } не доиграли, { $day }-й день
    }
stats-scenarios = <b>По сценариям</b>
stats-scenario = { $name }: 🕊 { $won } из { $n }{ $replays ->
        [0] { "" }
       *[other] { " " }· 🔁 { $replays } { N($replays, "повтор", "повтора", "повторов") }
    }
stats-records = <b>Рекорды за одну осаду</b>
stats-record = { $deed } — { $name }
stats-players = <b>Игроки</b> (🕊 дожили, 🏅 достижения)
stats-player = { $name }: 🕊 { $lived } из { $n } · 🏅 { $earned }
stats-more = …и ещё { $n }
stats-in-private = <i>Свои достижения — по /stats в личном чате с ботом.</i>
stats-earned = 🏅 <b>Достижения: { $n } из { $all }</b>
stats-goals = 🎯 <b>Ещё впереди</b>
stats-achievement = <b>{ $name }</b> — { $about }
stats-goal = { $achievement } ({ $done }/{ $needed })
