# The closing picture's caption, and the diary.

closing-heading = { $outcome ->
        [won] 🕊
       *[lost] 🖤
    } <b>{ $title }</b>
closing-gone = 🖤 { $names }
closing-earned = 🏅 <b>{ $name }</b>: { $feats }{ $more ->
        [0] {""}
       *[other] {" "}и ещё { $more }
    }
closing-stats = Все достижения: /stats

chronicle-summary = { $days } { N($days, "день", "дня", "дней") } осады. { $outcome ->
        [won] К перемирию в доме { $living } из { $all }.
        [lost] Из первых жильцов перемирия не дождался никто.
       *[abandoned] История осталась недописанной.
    }
chronicle-caption = 📖 <b>Дневник осады.</b> День за днём: что было на вылазках, кто что решил и кто что скрывал. Файл открывается в браузере, интернет не нужен.

chronicle = Дневник осады
    .address = Ведрин, Бондарная улица
    .cast = Жильцы
    .charts = Как держались
    .ending = Чем кончилось
    .house = Дом в последний день
    .afterwards = Что было потом
    .achievements = Достижения
    .contents = Оглавление
    .top = К оглавлению
    .gifts = Черты и умение
    .secret = тайна
    .secrets = Словом «тайна» отмечено то, что дома так и не открылось.
    .legend = Чем выше линия, тем хуже: от 0 до 4. По горизонтали — дни.
    .spared = на самом краю
    .gone = больше нет в доме
    .chores = Работа по дому
    .supper = Ужин
    .care = Лечение
chronicle-built = построено: { $built }
chronicle-day = День { $n }
chronicle-part =
    .dawn = На рассвете
    .day = Днём
    .evening = Вечером
    .night = Ночью
    .last_dawn = Последний рассвет
chronicle-sortie = Вылазка
    .to = Вылазка: { $place }
chronicle-player = играет { $name }
chronicle-came = в доме с { $n }-го дня
chronicle-chart = { $name }: состояние по дням. В конце: { $states }.
