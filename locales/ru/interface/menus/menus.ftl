## One's own screen

me-summary = <b>{ $name }</b>: { $states }
me-ready = ✅ <i>Вы готовы. Приказы ещё можно поменять.</i>
me-away = 🤖 <i>Сейчас играет автопилот. Любой ход вернёт персонажа вам.</i>
me-to-sheet = 📇 Персонаж
me-to-habits = 🤖 Без меня
me-to-sortie = 🎒 К вылазке
me-in-group = Этот экран увидите только вы.
me-at-the-door = { $name } постучится в дом следующим утром.
me-may-return = Можно вернуться в игру новым человеком: он постучится в дом следующим утром.
me-voice = 📻 Пока у вас нет персонажа, вы — голос в эфире и голосуете в спорах наравне со всеми.{ $omen ->
        [0] {""}
       *[other] {" "}А ещё выбираете вслепую, какое из двух событий случится завтра.
    }
me-omen = 📻 { $n ->
        [0] Первое событие
       *[1] Второе событие
    }
me-last-words = ✉️ Последние слова
me-return = Вернуться новым человеком

farewell = 🖤 { $cause ->
        [depression] { $name } { G($g, "ушёл", "ушла") } из дома насовсем.
       *[other] { $name } не { G($g, "дожил", "дожила") } до перемирия.
    } Можно оставить остальным несколько слов.
reminder = 🔔 <b>Ждут вашего хода.</b>
reminder-off = 🔕 Не напоминать
away = 🤖 { $name } отходит от игры. Автопилот будет работать, есть и спать, но рисковать не станет. Вернуться: /back или любой ход.
back = { $name } снова в игре.

sheet-name = <b>{ $name }</b>
sheet-numbers = Мастерство { $prowess } · сочувствие { $empathy } · инвентарь { $inventory }
sheet-story-points = { $n ->
    [0] Очков сюжета нет: следующая четвёрка — последняя.
   *[other] 🍀 Есть очко сюжета: один раз оно спасёт жизнь.
}
sheet-secret = { $known ->
        [1] 👁
       *[0] 🔒
    } <b>{ $title }.</b> { $about }
sheet-secrecy = <i>О том, что под замком, остальные пока не знают.</i>
sheet-unknown = <i>Остальное проявится само.</i>
sheet-perk = ⭐ <b>{ $title }.</b> { $about }
sheet-card = 🖼 Карточка
sheet-portrait = 📷 Портрет

habits-heading = <b>Как { $name } поступает без вас</b>
habits-no-stance = Пока ничего не выбрано, персонаж не рискует.
habits-stance = • <b>{ $title }:</b> { $about }.
habits-nightcap-about = 🥃 <b>Вторая рюмка.</b> В конце рассвета персонаж выпьет, если депрессия дойдёт до выбранного уровня.
habits-nightcap = { $n ->
    [0] 🥃 Не пить
   *[other] 🥃 При 😞{ $n }
}
habits-errand-about = 🚶 <b>Отлучка.</b> Раз за игру можно после ужина уйти по делам и вернуться с находкой или бонусом. Усталость +1.
habits-errand = { $n ->
    [0] Остаться дома
    [1] 🚶 На день
   *[2] 🚶 На два дня
}
habits-away = Автопилот
habits-back = Я снова здесь
habits-reminders = 🔔 Напоминания

confirm-going = { $name } тяжело { G($g, "ранен", "ранена") }: 🩸 { $wounds }. { $day ->
        [1] Одна пуля на улице, и ран станет четыре.
       *[0] Одна неудачная встреча в городе, и ран станет четыре.
    } Всё равно отправить?
confirm-go = Да, пусть идёт

## The day's work

work-heading =
    <b>{ $name }, действие { $n }</b>
    └ { $plan }
work-round = Действие { $n }
work-stock = <blockquote expandable>{ $later ->
        [1] К тому времени будет не меньше
       *[0] На складе
    }: { $items }</blockquote>
work-option = <b>{ $title }</b> — { $about }{ $barred ->
        [1] ; <i>{ $why }</i>
       *[0] {""}
    }
work-idea = <b>{ $title }</b> { $price }: { $about }
work-cancel = Отменить приказ
work-elsewhere = Другое место…
work-where = <b>{ $what }:</b> где поставить? Места названы по тому, что там было раньше. Первое оставляет простор для улучшений.
work-nothing-affordable = Пока ни на что не хватает. Бруски и компоненты есть в мебели, мусоре и подвале.
work-nothing-built = В доме пока не на чем работать.
work-which-fitting = На чём работать?
work-study-ask = { $left ->
    [0] Всё, что можно придумать, уже придумано.
    [1] Осталась одна идея.
   *[other] { $chosen ->
        [0] За одно действие можно изучить две идеи. Выберите первую.
       *[1] Теперь вторую.
    }
}
work-fewer = − Меньше
work-more = + Больше
    .barred = 🚫 Больше
work-no-more = <i>Больше не выйдет: { $why }.</i>
work-news =
    .events = О событиях
    .raid = О налёте
work-order = Сделать так

## Shares and weapons

shares-heading = <b>{ $name }</b>: { $states }
shares-water = 💧 Без воды растёт голод или депрессия, как выпадет.
    .none = Без воды
shares-food = 🍽 Голод: консервы −2, сырая еда −1, овощи 0, без еды +1.
    .none = Без еды
shares-wounds = 🩹 Бинт снимает рану. Лекарство из трав не даёт ей расти и лечит с шансом 50%. Без них с шансом 30% станет хуже.
    .none = Без перевязки
shares-illness = 💊 Лекарство снимает единицу болезни. Травяное не даёт ей расти и лечит с шансом 50%. Без них с шансом 30% станет хуже.
    .none = Без лекарств
shares-drink = 🥃 Выпивка снимает единицу депрессии. Усталость от спирта +1, от самогона +2.
    .none = Не пить
shares-nothing = Лечить нечего.
shares-diary = { $n ->
    [0] 📓 Не писать
   *[other] 📓 😞−{ $n } 💤+{ $n }
}
shares-diary-about = 📓 Дневник переводит депрессию в усталость.
shares-withholding = 🗳 За то, чтобы оставить { $need ->
        [water] без воды
        [food] без еды
       *[other] без лечения
    }: { $n } из нужных { $of }.
shares-others = <i>{ $steward ->
        [1] Вы дежурите и можете менять чужие доли: выберите, чью.
       *[0] Ниже — те, чья доля тоже зависит от вас.
    }</i>

weapons-heading = <b>{ $name }: оружие на ночь.</b> На складе { $ammo }.
weapons-line = <b>{ $title }</b>, 🎲{ $chance }% в карауле: { $about }.
weapons-empty = без патронов не лучше кулаков
weapon-fists = Без оружия
    .about = урон 1–2
weapon-knife = Нож
    .about = урон 1–3
weapon-axe = Топор
    .about = урон 1–3, может сразу отогнать налёт
weapon-pistol = Пистолет
    .about = урон 2–3, тратит патрон
weapon-rifle = Винтовка
    .about = два выстрела с уроном 2–3, по патрону на каждый
weapon-shotgun = Дробовик
    .about = урон 2–3, тратит патрон, может сразу отогнать налёт

## Pictures

caption-house = { $title }, день { $day }.
caption-furniture = 🪑 Мебель: { $cells }.
caption-rubbish = 🗑 Мусор: { $cells }.
caption-rubble = ⛏ Завалы: { $cells }.
caption-lock = 🗝 Заперто: { $cells }.
caption-bars = 🪚 Решётки: { $cells }.
caption-city = Куда можно дойти этой ночью: { $places }.
card-sent = Карточка — в личном чате.
