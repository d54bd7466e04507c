# Toasts: plain text, at most 200 characters.

refusal-unknown = Эта кнопка уже ничего не делает.
refusal-stale = Эта кнопка устарела: игра ушла вперёд.
refusal-not_playing = Вы не участвуете в этой игре. Пока в доме есть место, войти можно кнопкой «Присоединиться».
refusal-no_character = У вас сейчас нет персонажа.
refusal-benched = За вас пока играет автопилот: так решила группа.
refusal-left = Вы вышли из игры. Вернуться можно командой /back.
refusal-until_morning = В доме спят. Это подождёт до утра.
refusal-on_errand = { $name } сейчас в отлучке.
refusal-short = Не хватает { $items }.
refusal-confirm = { $name } едва держится на ногах и пока не идёт. Подтвердите в меню: «Да, пусть идёт».
refusal-no_player = { $name } из дома не выходит: послать персонажа в город может только его игрок, а своего игрока у { G($g, "него", "неё") } нет.
refusal-not_own = { $name } — не ваш персонаж: это решать не вам.

## The day

refusal-no_actions = { $what ->
        [fatigue] Мешает усталость:{" "}
        [wounds] Мешают раны:{" "}
        [illness] Мешает болезнь:{" "}
        [hunger] Мешает голод:{" "}
        [depression] Мешает депрессия:{" "}
       *[unsaid] {""}
    }{ $n ->
        [0] { $name } сегодня не может работать.
       *[other] { $name } сегодня осилит только { $n } { N($n, "действие", "действия", "действий") }.
    }
refusal-outbid = Постройка, место или вещи достались другому.
refusal-needs_partner = Для завала нужна лопата или второй человек.
refusal-already_cleared = Там уже разобрано.
refusal-no_access = Туда пока не пройти.
refusal-no_cellar = В подвал пока не пройти.
refusal-guest_came = На улице сегодня больше никого нет.
refusal-once_a_day = Искать еду можно раз в день.
refusal-advice_changed = { $name }: совет только что изменился. Взгляните на него и нажмите ещё раз.
refusal-already_built = Это уже построено.
refusal-not_studied = Сначала это нужно изучить.
refusal-already_studied = Это уже изучено.
refusal-not_built = Сначала нужно построить { $what }.
refusal-needs_boards = Сначала нужно заколотить { $n } { N($n, "пролом", "пролома", "проломов") }.
refusal-no_room = Негде поставить: сначала расчистите место.
refusal-no_room_beside = { $what } стоит так, что рядом нет свободного места.
refusal-batch_running = Прошлая партия ещё не готова.
refusal-no_holes = Все проломы, до которых можно дойти, заколочены.
refusal-not_so_cold = { $n ->
    [0] В доме и так тепло.
   *[other] Столько топить незачем: холод всего { $n }.
}
refusal-too_weak = { $name } слишком { G($g, "слаб", "слаба") } для дальней дороги.
refusal-too_few_left = В доме должны остаться хотя бы двое.
refusal-too_late = Уже поздно: осада может кончиться слишком скоро.
refusal-perk_elsewhere = { $what ->
    [home] Это пригодится дома.
   *[sortie] Это пригодится на вылазке, между двумя шагами.
}

## The evening and the dawn

refusal-asleep = { $name } валится с ног и будет спать.
refusal-bed_taken = Кровать уже { G($g, "занял", "заняла") } { $name }.
refusal-off_duty = Оружие берут в караул или на вылазку. Сначала выберите одно из двух.
refusal-spoken_for = { $what }: лишнего нет, последнее получает { $name }.
refusal-not_steward = Чужую долю меняет только дежурный.

## Questions, trade and the sortie

refusal-not_asked = Сейчас решает { $name }.
refusal-too_soon = Дайте напарнику ответить. Если промолчит, нажмите снова через { $n } { N($n, "секунду", "секунды", "секунд") }.
refusal-companion_holds = { $what ->
        [ammo] Патроны уже забирает { $name }.
       *[weapon] Это оружие уже у напарника: его берёт { $name }.
    }
refusal-not_theirs_to_risk = Это может только { $name }, и дело рискованное: сначала нужен { G($g, "его", "её") } голос.
refusal-no_time = На это уже не хватит времени.
refusal-no_use = Сейчас от этого не будет никакого толку.
refusal-no_room_for_water = Воду больше некуда налить.
refusal-dropped = Это оружие сейчас лежит на полу.
refusal-overweight = Столько не унести: перевес — { $n }.
refusal-nothing_taken = Сначала выберите, что взять.
refusal-underpaid = Этого мало: добавьте ещё на { $n }.
refusal-needs_consent = Это { $what ->
    [food] последняя еда
    [medicine] последние лекарства
   *[weapon] последнее оружие
} в доме. Нужно, чтобы другой игрок нажал «Разрешить» в группе.
refusal-own_request = Разрешить должен кто-то другой.

## Making a character

refusal-already_playing = У вас уже есть персонаж в этой игре.
refusal-house_full = В доме уже восемь человек, больше не поместится.
refusal-preset_taken = Этого персонажа или его умение уже взяли. Выберите другого.
refusal-skill_taken = Умение «{ $what }» уже взял другой игрок.
refusal-over_budget = Не хватает { $n } { N($n, "очка", "очков", "очков") }: общий запас меньше. Уберите что-нибудь или возьмите слабость.
refusal-same_family = Не сочетается с чертой «{ $what }».
refusal-too_many_traits = Черт может быть не больше трёх. Сначала уберите одну.
refusal-too_few_traits = Выберите хотя бы две черты.
refusal-no_name = Сначала дайте персонажу имя.
refusal-too_long = Слишком длинно: не больше { $n } { N($n, "знака", "знаков", "знаков") }.
refusal-empty_text = Здесь нужен хоть какой-то текст.
refusal-nobody_seated = Пока некому играть: нажмите «Присоединиться» и выберите персонажа в личном чате со мной.

## The campaign

refusal-no_campaign = Такой игры здесь нет. Новую начинает команда /newgame.
refusal-chat_busy = В этом чате уже идёт игра или сбор. Закончить может ведущий, администратор чата или большинство игроков: /endgame.
refusal-too_many_lobbies = У вас уже { $n } { N($n, "неначатая игра", "неначатые игры", "неначатых игр") }. Начните или закройте одну из них.
refusal-not_host = Это может только ведущий игры.
refusal-no_such_player = С этим игроком так поступить нельзя.
refusal-already_begun = Игра уже началась.
refusal-not_begun = Игра ещё не началась.
refusal-finished = Эта игра закончилась. Новую начинает команда /newgame.
refusal-paused = Игра на паузе. Продолжить: /resume.
refusal-not_paused = Игра и так идёт.
refusal-nothing_to_extend = Сейчас нечего продлевать: в доме спят.
refusal-already_extended = Этот срок уже продлевали.
refusal-no_extensions_left = Продления кончились: на всю игру их { $n }.
refusal-no_private_chat = Не могу показать меню здесь. Откройте личный чат со мной, нажмите «Запустить» и отправьте /me.
