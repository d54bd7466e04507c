sortie-leaving = 🌙 <b>Вылазка</b> до { $until }: { $names }
sortie-destination = { $place } · { $danger } · ⏳ время { $time }
sortie-paused = конца ночи
sortie-heading = 🌙 <b>{ $place }</b> · ⏳ время { $time } · 🔊 шум { $noise }
sortie-bag = { $items } · ⚖️ { $weight } из { $room }{ $over ->
        [0] {""}
       *[1] , всего не унести
    }
sortie-route = Куда идти? Чем дальше, тем богаче, но меньше времени на месте.
sortie-hostile = <i>Перед вами { $who }. Просто так не пропустят. Если не выйдет спрятаться, будет драка. Бегство кончает вылазку.</i>
sortie-peaceful = <i>Драки здесь не ищут. Если напасть, отбиваться { $n ->
        [1] будет
       *[other] будут
    } { $who }; первый удар ваш.</i>
sortie-down = <i>{ $name } лежит без сознания.</i>
sortie-outside = <i>{ $name } ждёт снаружи.</i>
sortie-would-run = <i>Если не ждать, { $names } { N($n, "побежит", "побегут", "побегут") }.</i>
sortie-will-run = <i>{ $names } не { N($n, "отвечает и побежит", "отвечают и побегут", "отвечают и побегут") }.</i>
sortie-your-turn = 👉 <b>Ваш ход: { $name }.</b>
# The screen of one who waits is not redrawn at every step, so these must stay true.
sortie-waiting = <i>Ход { $n ->
        [1] { G($g, "получил", "получила") }
       *[other] получили
    } { $names }.</i>
    .route = <i>Место и снаряжение этой ночью выбирает { $names }.</i>
sortie-lags = <i>Пока ходят другие, этот экран может отставать. О вашем ходе я напишу.</i>
sortie-order = <i>Очередь: { $names }</i>
sortie-meanwhile = <b>Тем временем</b>
    .changes = ▫️ { $name }: { $changes }
    .nothing = ▫️ { $name }: ничего нового
sortie-legend = <i>👂 — шанс, что вас услышат.</i>
refusal-time_reserved = Это время оставлено тем, кто ещё не ходил.
sortie-passed-over = <i>Вас не дождались, и ваши ходы пока пропускают.</i>
sortie-rejoin = Я здесь
sortie-stop = ✋ Потом остановиться
sortie-called-home = 🛡 <b>Дома { $name } тоже ждёт вашего решения.</b> Без него ночь продлится до срока.
    .button = Что дома?
sortie-copy = <i>Чужие ходы сами здесь не появятся.</i>
    .button = Обновить
sortie-lead = Повести за собой
    .about = <i>«Повести за собой» — забрать ход у того, кто долго молчит.</i>
sortie-hurry = Не ждать ответа
sortie-hush = 🤫 Приглушить следующий шум: 🔊−5
sortie-over = <i>Вылазка окончена. Утром о ней будет рассказ в общем чате.</i>

assist-heading = <b>В чужой ход { $name } может</b> делать что-то одно:
assist-reminder = <i>{ $name } может выбрать дело на чужой ход.</i>
assist-chosen = <b>В чужой ход { $name } будет</b>
assist-help = Помогать
    .about = 🤝 <b>помогать:</b> неудачный бросок напарника повторяется, один раз и за ⏳−{ $time }.
    .ready = 🤝 <i>{ $name } поможет: вторая попытка за ⏳−{ $time } уже учтена в 🎲.</i>
assist-warn = Стеречь
    .about = 👀 <b>стеречь:</b> если вас услышат, с шансом { $odds }% встречи не будет, но придётся переждать, ⏳−{ $time }.
    .ready = 👀 <i>{ $name } стережёт, это уже учтено в 👂. По знаку придётся переждать, ⏳−{ $time }.</i>
assist-cover = Прикрывать
    .about = 🛡 <b>прикрывать:</b> с шансом { $odds }% примет рану напарника на себя. Один раз и не в бою.
    .ready = 🛡 <i>{ $name } прикрывает: с шансом { $odds }% примет рану на себя.</i>
assist-frail = ⚠️ { $name } уже { G($g, "ранен", "ранена") }: чужая рана может стать четвёртой.

option-search = Поиск
    .onward = Обыскивать подряд
    .explore = Искать
    .look = Оглядеться
    .wait = Переждать
    .home = Домой
option-pack = Сборы
    .go = В путь
    .back = ‹ Другое место
option-haul = Добыча
    .carry = Нести домой
option-encounter = Встреча
    .trade = Предложить обмен
    .hide = Спрятаться
    .attack = Напасть
    .flee = Бежать
    .pass = Пройти мимо
option-fight = Бой
    .fists = Кулаками
    .knife = Ножом
    .axe = Топором
    .pistol = Из пистолета
    .rifle = Из винтовки
    .rifle_twice = Из винтовки дважды
    .shotgun = Из дробовика
    .burst = По всем
    .preempt = Опередить
    .guard = Парировать
    .trip = Сбить с ног
    .disarm = Обезоружить
    .cover = В укрытие
    .bandage = Перевязаться
    .talk = Договориться
    .aim = 🎯 Сменить цель
    .initiative = Новая инициатива
    .stand = Оставить как есть
    .deflect = 🍀 Отвести удар
    .endure = Принять удар
    .flee = Бежать
option-reroll = Переброс
    .reroll = Перебросить
    .keep = Оставить
option-terms = Уговор
    .accept = Разойтись
    .refuse = Драться дальше

foe =
    ⚔️ Противник { $arms }{ $empty ->
        [1] {" "}без патронов
       *[0] {""}
    }: 🩸 { $n } из { $of }
    └ бьёт: 🎲{ $chance }%, урон { $damage }
foe-arms = { $n ->
    [1] { $arms ->
        [knife] с ножом
        [axe] с топором
        [pistol] с пистолетом
        [rifle] с винтовкой
        [shotgun] с дробовиком
       *[fists] без оружия
    }
   *[other] { $arms ->
        [knife] с ножами
        [axe] с топорами
        [pistol] с пистолетами
        [rifle] с винтовками
        [shotgun] с дробовиками
       *[fists] без оружия
    }
}
foe-count = { $n ->
    [1] один
    [2] двое
    [3] трое
   *[4] четверо
}
foe-group = { $count } { $arms }
    .alone = человек { $arms }
    .mixed = { $count }: { $groups }
fight-round = <b>Драться или бежать?</b> { $party ->
        [split] После боя в любом случае домой.
        [1] Находки останутся при вас, но вылазке конец.
       *[other] Побежит один — после боя домой уйдут все.
    }
fight-damage = Ваш урон: { $each }.
    .each = { $weapon } { $damage }
    .lethal = { $damage } или наповал
fight-ambush = <b>Вас не ждут: первый удар останется без ответа.</b> Можно и убежать незаметно, но тогда вылазке конец.
fight-terms = <b>Противник предлагает разойтись.</b> Новых ран не будет, трофеев тоже.
fight-throw = 🎲 <b>{ $name } выбрасывает { $face }: { $outcome }.</b>
fight-outcome = { $damage ->
    [0] { $mishap ->
        [1] промах, и что-то может случиться
       *[0] промах
    }
    [4] наповал
   *[other] урон { $damage }
}
fight-twin = { $first ->
        [1] Это второй выстрел. На первом
       *[0] Это первый выстрел. На втором
    } выпало { $face }: { $outcome }.
fight-reroll = { $worse ->
        [0] Переброс выйдет лучше с шансом { $better }%, а хуже не будет.
       *[other] Переброс выйдет лучше с шансом { $better }%, хуже — { $worse }%, и в счёт пойдёт он.
    } Осталось перебросов: { $left }.

load-pack =
    <b>Что взять с собой?</b>
    В мешке: { $items }.
    { $weight }
load-haul =
    <b>Что нести домой?</b>{ $fled ->
        [1] {" "}Набирать воду и бруски уже некогда.
       *[0] {""}
    }
    В мешке: { $items }.
    { $weight }
load-weight = ⚖️ Вес { $weight } из { $room }{ $over ->
        [1] {" "}— <b>столько не унести</b>
       *[0] {""}
    }
load-weights = <i>Вес одной штуки: { $groups }.</i>
    .group = { $items } — { $n }
    .rest = остальное — 1
    .even = <i>Каждая вещь весит 1.</i>
load-home = 🏠 Дома { $kind ->
        [pack] останется
       *[haul] уже есть
    }: { $items }.
load-unloaded = ⚠️ Патронов в мешке нет, стрелять будет нечем.
load-water = 💧 { $n ->
        [0] Воду дома больше некуда налить.
       *[other] Воды дома поместится ещё { $n } { N($n, "литр", "литра", "литров") }, не больше.
    }
load-more = + { $icon } { $item }
load-less = − в мешке { $n }/{ $most }

trade-goods =
    На обмен предлагают:
    { $lots }
    { $commission ->
        [0] Комиссии нет.
       *[other] Комиссия за сделку: { $commission }.
    } Одинаковых вещей у вас возьмут не больше двух.
trade-draft =
    + Берёте: { $take }
    − Отдаёте: { $give }
trade-heap = { $items }, цена { $value }
trade-nothing = пока ничего
trade-balance = <b>{ $balance }</b>
trade-lot = { $icon } { $item } ×{ $n }, цена { $value }
trade-take = + { $item }
trade-give = − { $item }
trade-poor = Отдать нечего: { $away ->
        [1] в мешке
       *[0] на складе
    } нет ничего, что здесь ценят.
trade-empty = Выберите, что взять.
trade-owed = Нужно добавить ещё на { $n }.
trade-lost = Переплата { $n } пропадёт: сдачи не дают.
trade-even = Ровно.
trade-heavy = ⚖️ После обмена вес будет { $weight } из { $room }: что-то придётся бросить.
trade-consent = ❗ Это { $group ->
        [food] последняя еда
        [medicine] последние лекарства
       *[weapon] последнее оружие
    } в доме. Нужно, чтобы другой игрок нажал «Разрешить» в группе.

habits-rerolls = 🎲 <b>Перебросы в бою.</b> Спрашивать каждый раз, перебрасывать только промахи или всё, что можно улучшить. В счёт идёт последний бросок.
    .ask = Спрашивать
    .misses = Промахи
    .best = До лучшего
