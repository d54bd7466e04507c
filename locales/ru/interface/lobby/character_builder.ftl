making-title = <b>{ $name }</b>
making-title-calling = <b>{ $name }</b>, { $calling }
making-gift = • <b>{ $name }.</b> { $about }

making-total = 🧮 <b>Потрачено { $spent } из { $allowed } { N($allowed, "очка", "очков", "очков") }</b>, свободно { $n }.
making-over = ⚠️ <b>Потрачено { $spent } из { $allowed } { N($allowed, "очка", "очков", "очков") }</b>, перебор на { $n }.
making-pool = <i>{ $sure } { N($sure, "очко", "очка", "очков") } — ваши, ещё { $n } — общий запас: он достаётся тому, кто сохранит персонажа первым.</i>
making-no-pool = <i>У пришедших позже { $sure } { N($sure, "очко", "очка", "очков") }. Больше дадут слабости.</i>
making-unsaved = Пока вы не сохраните правки, в игру пойдёт прежний персонаж.
making-next = 👉 { $step }

making-name = Дать имя
making-rename = Сменить имя
making-gender = { G($g, "мужчина", "женщина") }
making-confirm = Сохранить персонажа
making-blank = Стереть всё
making-back = ‹ К персонажу

making-numbers = Характеристики
making-stat =
    <b>{ $name }: { $n }</b> (от { $least } до { $most })
    { $about }
making-points = { $n } { N($n, "очко", "очка", "очков") }
making-price =
    .up = Единица стоит { making-points }.
    .down = Снизить на единицу стоит { making-points }.
making-cost = { $name }: { making-points }
    .refund = { $name }: −{ making-points }

making-traits = Черты
    .intro = <b>{ making-traits.leaf }</b>
        Возьмите { $least } или { $most } черты. { $leaf ->
            [0] Достоинства стоят очков.
           *[other] Слабости возвращают очки.
        } Каждая черта срабатывает сама, на рассвете, с шансом 1 из 3.
    .leaf = { $leaf ->
            [0] Достоинства
            [1] Слабости
           *[other] Ещё слабости
        }
making-chosen = Выбрано: { $traits }.
# Traits whose names do not fit a button.
making-short =
    .bad_clotting = Плохое свёртывание
    .dreads_pain = Очень плохо с болью
    .hungry_childhood = Голодное детство
    .trained_guitarist = Поставленная игра

making-skills = Умение
    .intro = <b>Умение</b>
        Можно взять одно или обойтись. Двух одинаковых в доме не бывает.
making-taken = • <s>{ $name }</s> — уже занято.

making-about = О себе
    .intro = <b>О себе.</b> Всё это по желанию и очков не стоит.
making-note = <b>{ $field }:</b> { $text }
making-field =
    .calling = Профессия
    .looks = Внешность
    .outlook = Взгляды
    .story = История
making-callings = <b>Чем персонаж занимался до осады?</b> Профессия из списка иногда открывает особый выбор.
making-own-calling = ✏️ Своя
making-no-calling = Никакой

## Questions that are answered by typing.

prompt-name = ✏️ <b>Как зовут персонажа?</b> Напишите имя, не длиннее { $n } знаков.
prompt-calling = ✏️ <b>Чем персонаж занимался до осады?</b> Напишите профессию, не длиннее { $n } знаков.
prompt-looks = ✏️ <b>Как выглядит персонаж?</b> Хватит одной-двух примет, до { $n } знаков.
prompt-outlook = ✏️ <b>Во что персонаж верит и на что не пойдёт?</b> Напишите коротко, до { $n } знаков.
prompt-story = ✏️ <b>Как персонаж оказался в этом доме?</b> Расскажите одним сообщением, до { $n } знаков.
prompt-last_words = ✏️ <b>Что { $name } { G($g, "сказал", "сказала") } напоследок?</b> Напишите одним сообщением, до { $n } знаков. Это прочтут все в доме.
    .taken = Я передал эти слова. Они останутся в дневнике осады.
prompt-portrait = 📷 <b>Пришлите картинку для портрета</b>, до 10 МБ. Я обрежу её до квадрата и приглушу цвета. Портрет могут увидеть другие игроки.
prompt-cancel = Отмена
prompt-cancelled = Хорошо, больше ничего не жду.
prompt-text-wanted = Здесь нужен текст: стикеры, голос и картинки я не разберу. Напишите словами или отмените: /cancel.

portrait-button = Портрет
portrait-avatar = Взять фото из профиля
portrait-drawn = Оставить рисованный
portrait-taken = Портрет сохранён.
portrait-dropped = Портрет будет рисованный.
portrait-wanted = Здесь нужна картинка: пришлите её как фото или файл. Передумали — /cancel.

refusal-no_avatar = Не вижу фото в вашем профиле: его нет или оно скрыто. Пришлите картинку сюда.
refusal-picture_broken = Не получилось открыть это как картинку. Пришлите другую: подойдёт JPEG, PNG или WebP.
refusal-picture_too_big = Картинка слишком велика. Пришлите её как обычное фото или выберите файл поменьше: до 10 МБ и 25 мегапикселей (WebP — до 6).
refusal-picture_lost = Telegram не отдал мне картинку. Попробуйте ещё раз.
