sortie-leaving = 🌙 <b>Вылазка</b> до { $until }: { $names }
sortie-paused = конца ночи
sortie-heading = 🌙 <b>{ $place }</b> · ⏳ время { $time } · 🔊 шум { $noise }
sortie-bag = { $items } · ⚖️ { $weight } из { $room }{ $over ->
        [0] {""}
       *[1] , всего не унести
    }
sortie-route = Куда идти? Чем дальше, тем богаче, но меньше времени на месте.
sortie-place =
    <b>{ $title }</b> · { $distance } · { $danger }
    { $about }{ $mark ->
        [visited] {" "}<i>Вы там уже были.</i>
        [robbed] {" "}<i>Там помнят, что вы сделали.</i>
        [helped] {" "}<i>Там вам будут рады.</i>
       *[none] {""}
    }
sortie-resident = <i>Перед вами { $who }. { $hostile ->
        [1] Добром не разойтись.
       *[0] Драки здесь не ищут.
    }</i>
sortie-your-turn = <i>Решает { $name }.</i>
sortie-waiting = <i>{ $n ->
        [1] Решает
       *[other] Решают
    } { $names }.</i>
sortie-lead = Повести за собой
sortie-hurry = Не ждать ответа
sortie-hush = 🤫 Затаиться: 🔊−5
sortie-over = <i>Вылазка окончена. В доме обо всём узнают утром.</i>

option-search = Поиск
    .explore = Искать
    .look = Оглядеться
    .wait = Переждать
    .home = Домой
option-pack = Сборы
    .go = В путь
option-haul = Добыча
    .carry = Нести домой
option-encounter = Встреча
    .trade = Предложить обмен
    .hide = Спрятаться
    .attack = Напасть
    .flee = Бежать · удар в спину
    .pass = Пройти мимо
option-fight = Бой
    .fists = Кулаками
    .knife = Ножом
    .axe = Топором
    .pistol = Из пистолета
    .rifle = Из винтовки
    .rifle_twice = Из винтовки дважды
    .shotgun = Из дробовика
    .flee = Бежать
option-reroll = Переброс
    .reroll = Перебросить
    .keep = Оставить
option-terms = Уговор
    .accept = Разойтись
    .refuse = Драться дальше

foe = ⚔️ Противник { $arms }: 🩸 { $n } из { $of }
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
fight-round = <b>Драться или бежать?</b>
fight-ambush = <b>Вас не ждут: первый удар останется без ответа.</b>
fight-terms = <b>Противник предлагает разойтись.</b>
fight-reroll = 🎲 <b>{ $name } выбрасывает { $face }: { $damage ->
        [0] { $mishap ->
            [1] промах, и что-то пойдёт не так
           *[0] промах
        }
       *[other] урон { $damage }
    }.</b> Перебросов осталось: { $left }. В счёт пойдёт последний бросок.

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
load-more = + { $icon } { $item }
load-less = − в мешке { $n }/{ $most }

trade-goods =
    На обмен предлагают:
    { $lots }
    { $commission ->
        [0] Комиссии нет.
       *[other] Комиссия за сделку: { $commission }.
    }
trade-draft =
    + Берёте: { $take }
    − Отдаёте: { $give }
trade-heap = { $items }, цена { $value }
trade-nothing = пока ничего
trade-balance = <b>{ $balance }</b>
trade-lot = { $icon } { $item } ×{ $n }, цена { $value }
trade-take = + { $item }
trade-give = − { $item }
trade-empty = Выберите, что взять.
trade-owed = Нужно добавить ещё на { $n }.
trade-lost = Переплата { $n } пропадёт: сдачи не дают.
trade-even = Ровно.
trade-consent = ❗ Это последнее в доме. Нужно, чтобы другой игрок нажал «Разрешить» в группе.
