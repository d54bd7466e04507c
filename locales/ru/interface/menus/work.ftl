### The day's tasks and their menus.

task-private = Свои дела
task-cellar = Подвал: { $icon }
task-outside = На улицу
    .button = 🚪 На улицу · { $chance }%{ $fatal ->
        [1] ☠
       *[0] 🩸
    }
    .about = приведёт гостя; шанс получить { $n } { N($n, "рану", "раны", "ран") } — { $chance }%{ $fate ->
        [death] , и это смерть
        [brink] , и тогда спасёт только очко сюжета
       *[none] {""}
    }
    .confirm = <i>Выход на улицу { $terms }.</i>
task-forage = Искать еду
task-rest = Без дела
task-build = Строить { $what }
task-study = Изучить { $what }
task-news = { $raid ->
    [1] какой налёт будет этой ночью
   *[0] что случится завтра и послезавтра
}
task-cold = Холод
task-chance = шанс { $chance }%
task-range = { $least }–{ $most }
task-ripens = { $what } { $days ->
        [1] к утру
       *[other] через { $days } { N($days, "день", "дня", "дней") }
    }
task-keeps = (понадобится и вернётся: { $items })

cell-furniture = бруски, компоненты и находка
    .button = 🪑 { $cell }
cell-rubbish = бруски, компоненты и находка
    .button = 🗑 { $cell }
cell-rubble = завал: лопатой или вдвоём, { $actions ->
        [1] осталось одно действие
       *[other] { $actions } { N($actions, "действие", "действия", "действий") }
    }
    .button = ⛏ { $cell }
cell-lock = замок: шанс { $chance }%, { $spent ->
        [1] при успехе отмычка тратится
       *[0] топор останется цел
    }
    .button = 🗝 { $cell } { $chance }%
cell-bars = решётка: ножовка тратится
    .button = 🪚 { $cell }

work-heading =
    <b>{ $name }, действие { $n }</b>
    └ { $plan }
work-round = Действие { $n }
work-stock = <blockquote expandable>{ $later ->
        [1] Если не менять приказов и ничего не отдавать, к тому времени будет не меньше
       *[0] На складе
    }: { $items }</blockquote>
    .empty = ничего
work-needs-luck = может сорваться: зависит от прошлых действий
work-option = <b>{ $title }</b> — { $about }{ $barred ->
        [1] ; <i>{ $why }</i>
       *[0] {""}
    }
work-idea = <b>{ $title }</b> { $price }: { $about }
work-cancel = Отменить приказ
work-elsewhere = Другое место…
work-where = <b>{ $what }:</b> где поставить? Места названы по тому, что там было раньше. Первое оставляет простор для улучшений.
work-nothing-affordable = Пока ни на что не хватает. Бруски и компоненты есть в мебели, мусоре и подвале.
work-no-room = В доме тесно. Место освобождают, разбирая мебель, мусор и завалы.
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
work-most = Сколько выйдет: { $n }
work-no-more = <i>Больше не выйдет: { $why }.</i>
work-news =
    .events = О событиях
    .raid = О налёте
work-order = Сделать так
