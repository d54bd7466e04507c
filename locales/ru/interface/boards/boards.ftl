## The board

board-day = День { $day }{ $days ->
        [0] {""}
       *[other] {" "}из { $days }
    }
board-day-title = ☀️ <b>{ $day }, действие { $round }/{ $rounds }</b>
board-evening-title = 🕯 <b>{ $day }, вечер</b>
board-night-title = 🌙 <b>{ $day }, ночь</b>
board-dawn-title = 🌫 <b>{ $last ->
        [1] Последний рассвет
       *[0] { $day }, рассвет
    }</b>
board-until = до { $until }{ $extended ->
        [1] {" "}(продлено)
       *[0] {""}
    }
board-sleep = 🌙 В доме тихо. Что было ночью, станет известно в { $until }.
board-sleep-paused = 🌙 В доме тихо. Что было ночью, станет известно утром.
board-house = ❄️ холод { $cold }{ $chill ->
        [0] {""}
       *[other] {" "}(🤒 { $chill }%)
    } · 🪟 заколочено { $boarded }/{ $holes }
board-person = { $mark } <b>{ $name }</b>
board-errand = в отлучке до { $day }-го дня
board-reserved = Уйдёт на приказы: { $items }
board-built = В доме: { $fittings }.
board-steward = Дежурит { $name }: делит пайки и решает при равенстве голосов.
board-legend = { $states }. Четвёрка в чём угодно, кроме усталости, — конец. Проценты рядом с холодом — шанс заболеть на рассвете. 💭 — ждём хода, ✅ — не ждём, 🤖 — играет автопилот.
board-roles = Кровать снимает всю усталость, пол — две единицы. Караул и вылазка добавляют одну. 🎲 у часового — шанс попасть хотя бы раз.
board-sortie = 🎒 Вылазка идёт в личном чате со мной. Остальные узнают о ней утром.
board-awaited = <i>Ждём: { $names }</i>
    .all = <i>Ждём всех</i>
board-retired = <i>Игра продолжается ниже.</i>
board-over = <i>Спасибо за игру. Итоги и достижения: /stats</i>

plan-asleep = спит беспробудно
plan-bedridden = работать не в силах
plan-done = на сегодня всё
plan-errand = уходит по делам
plan-lack = { $water ->
    [0] { $food ->
        [0] без воды и еды
       *[1] без воды
    }
   *[1] { $food ->
        [0] без еды
       *[1] {""}
    }
}
plan-untreated-wounds = раны без перевязки
plan-untreated-illness = болезнь без лекарств

role-bed = спит на кровати
    .button = В кровать
role-floor = спит на полу
    .button = Спать на полу
role-guard = в карауле
    .button = В караул
role-sortie = на вылазке
    .button = На вылазку

bedside-talk = разговаривает
    .button = Утешать: 🎲{ $chance }% 😞−1, себе 💤+1
bedside-listen = слушает улицу
    .button = Слушать улицу: налёт слабее
bedside-doze = дремлет
    .button = Дремать: 💤−1

## Its buttons

key-ready = Готово
key-accept = Как предложено
key-plan = 📋 План на день
key-build = 🔨 Строить…
key-craft = 🧰 Мастерить…
key-study = 📐 Изучить…
key-bedside = 🛌 Лежачим…
key-rations = 🍽 Паёк…
key-weapons = 🔪 Оружие…
key-care = 🩹 Лечение и выпивка…
key-me = 👤 Моё
key-extend = Продлить
key-join = Присоединиться
key-again = Сыграть ещё раз

## Questions

question-decides = <i>Решает { $name }.</i>
question-votes = 🗳 «{ $label }»: { $names }
question-default = <i>Если никто не выберет — «{ $label }».</i>
question-trade = 🤝 <b>{ $name } торгуется.</b>
question-to-trade = К обмену…
question-consent = ❗ { $name } хочет { $sortie ->
        [1] взять на вылазку
       *[0] отдать в обмен
    } { $group ->
        [food] последнюю еду
        [medicine] последние лекарства
       *[weapon] последнее оружие
    }. Нужно согласие ещё одного игрока.
question-allow = Разрешить: { $group ->
        [food] еда
        [medicine] лекарства
       *[weapon] оружие
    }

prompt-price = ▫️ { $label }: { $price }
price-time = ⏳−{ $n }
    .there = ⏳{ $n }
price-backstab = удар в спину
price-noise = 🔊{ $n }
price-odds = 🎲{ $n }%
price-persuade = 🎲 уговоры
price-prowess = 🎲 мастерство

option-trade = Обмен
    .deal = По рукам
    .leave = Не меняться

## One line each, the first time that it matters

hint-day = 💡 Мебель 🪑 и мусор 🗑 разбирают на материалы. Выберите дело и нажмите «Готово». Или «Как предложено»: день пойдёт так, как в скобках.
hint-focus = 💡 У кого несколько персонажей: кнопки действуют за того, на кого указывает 👈.
hint-evening = 💡 Значок 🍽 у имени — голод: дойдёт до 4, и человек умрёт. Еду и воду приносят с вылазок. Пусть один идёт, а один сторожит.
hint-cold = 💡 От холода болеют. Помогают обогреватель и доски на проломах.
hint-dawn = 💡 Лекарства уже поделены между теми, кому хуже. Если согласны, просто нажмите «Готово».
hint-vote = 💡 Решает большинство, а делать будет тот, кто предложил первым.
hint-trade = 💡 Денег нет, только обмен: с плюсом — взять, с минусом — отдать. Число на кнопке — цена. Нажатие добавляет штуку, а после последней сбрасывает счёт.
hint-pack = 💡 Нажатие кладёт вещь в мешок. Чем легче уходите, тем больше принесёте.
hint-search = 💡 Каждый шаг стоит времени. Каждый раз, когда вы шумите, вас могут услышать: 10% за единицу шума.
hint-haul = 💡 Мешок уже собран по уму. Можно переложить: воду, бруски и компоненты здесь берут без поиска.
hint-fight = 💡 Сначала стреляют, потом дерутся. Ваши удары достаются первому в списке. Когда падает половина, противник отступает.

## Toasts

toast-order = { $name }, действие { $n }: { $task }.{ $doubt ->
        [outbid] {" "}На всех не хватит — спорное решит жребий.
        [needs_partner] {" "}Нужен напарник, а все пока заняты.
       *[none] {""}
    }
    .chore = { $name }, действие { $n }: как предложено.
toast-ready = Принято.{ $unvoted ->
        [1] {" "}На вопрос вы не ответили: он может решиться без вас.
       *[0] { $waiting ->
            [0] {""}
           *[other] {" "}Ждём остальных.
        }
    }
toast-accept = Принято. Где нет приказа, будет как предложено.{ $unvoted ->
        [1] {" "}На вопрос вы не ответили: он может решиться без вас.
       *[0] {""}
    }
toast-role = { $name } { $what ->
        [bed] спит на кровати: усталость уйдёт вся.
        [floor] спит на полу: усталость −2.
        [guard] сторожит дом: усталость +1.
       *[sortie] идёт на вылазку: усталость +1. Когда стемнеет, я напишу в личный чат.
    }
toast-vote = Ваш голос: «{ $label }».
    .decided = Решено.
toast-focus = Теперь ходит { $name }.
toast-share = { $name }: { $share }.
    .vote = Без этого { $name } может умереть. Ваш голос учтён, но нужно большинство.
toast-weapon = { $name }: { $weapon }.
toast-bedside = { $name }: принято.
toast-diary = Записано.
toast-stance = Запомнил.
toast-nightcap = Запомнил.
toast-errand = { $n ->
    [0] { $name } остаётся дома.
   *[other] { $name } уйдёт после ужина.
}
toast-perk = Бонус использован.
toast-consent = Вы разрешили.
toast-omen = Сказано в эфир. Что вышло, узнаете утром.
toast-away = Дальше играет автопилот. Чтобы вернуться, сделайте любой ход.
toast-back = С возвращением.
