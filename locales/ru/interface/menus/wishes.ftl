## A character's own wish.

wish-title = { $granted ->
        [0] 🕯
       *[other] ✓
    } { $title }
wish-heading =
    🕯 <b>{ $title }</b>
    <i>{ $name }, тайное желание</i>
wish-on-sheet = 🕯 <b>Тайное желание:</b> { $title }{ $granted ->
        [0] {""}
       *[other] {" "}✓
    }
wish-price = <b>Если исполнить:</b> { $price }
wish-barred = 🚫 { $why }
wish-how = <i>Сбывшееся желание снимает до двух ступеней депрессии и остаётся в эпилоге. Исполнить его можно днём или вечером, срока нет. Дом увидит, кто и что потратил, но не узнает зачем.{ $confide ->
        [0] {""}
       *[other] {" "}А можно кому-нибудь открыться 🤫: помощь вас сблизит, отказ запомнится.
    }</i>
wish-fulfil = Исполнить
wish-confide = 🤫 { $name }
wish-given = 🤝 Это { G($g, "устроил", "устроила") } { $name }.
wish-asked =
    .waiting = 🤫 { $name } знает и пока молчит.
    .promise = 🤝 { $name } обещает всё устроить, самое позднее — в день { $day }.
    .refusal = 💢 { $name } { G($g, "выслушал", "выслушала") } и { G($g, "отказал", "отказала") }.
    .broken = 💢 { $name } { G($g, "обещал", "обещала") }, и срок вышел.
    .silence = { $name } больше об этом не { G($g, "заговаривал", "заговаривала") }.

## A wish that was confided.

wish-link = 🤫 { $name } ждёт
wish-confided =
    🤫 <b>{ $title }</b>
    <i>{ $name } рассказывает это вам по секрету</i>
wish-reply =
    .gift = Исполнить · 🤝
    .promise = Пообещать
    .refusal = Отказать · 💢
    .how = <i>Исполните — станете ближе, но за трату перед домом отвечать вам. Пообещаете — нужно успеть до ночи дня { $day }, иначе будет обида, и горше, чем от отказа. Можно и промолчать: это ничего не стоит.</i>
    .owed = <i>Вы обещали успеть до ночи дня { $due }. Исполнить можно днём или вечером.</i>
    .later = <i>Ответить можно дома, днём или вечером, до ночи дня { $due }.</i>
wish-closed = <i>{ $answer ->
        [refusal] Вы отказали.
        [broken] Вы обещали и не успели.
       *[other] От вас больше ничего не ждут.
    }</i>

toast-confide = Теперь это знаете вы двое.
refusal-not_alone = Это { $what ->
        [food] последняя еда
        [medicine] последние лекарства
       *[weapon] последнее оружие
    } в доме. В одиночку такое не решают: откройтесь кому-нибудь.
refusal-worn_out = { $name } сейчас этого не выдержит.
refusal-too_cold = В доме и так холоднее некуда.

## Bonds and grudges. In a cause, the name is of the one who did it.

bond-line =
    .bond = 🤝 { $name }: близость { $n } ({ $causes })
    .grudge = 💢 { $name }: обида { $n } ({ $causes })
    .even = { $name }: квиты ({ $causes })
bond-cause =
    .night = { $good ->
            [0] размолвка наедине
           *[other] разговор наедине
        }
    .gift = { $name } { G($g, "исполнил", "исполнила") } желание
    .promise_kept = { $name } { G($g, "сдержал", "сдержала") } слово
    .promise_broken = { $name } не { G($g, "сдержал", "сдержала") } слова
    .refusal = { $name } { G($g, "отказал", "отказала") } в просьбе
    .brought = { $name } { G($g, "принёс", "принесла") } что просили
    .ignored = { $name } { G($g, "пошёл", "пошла") } не туда, куда просили
    .covered = { $name } { G($g, "принял", "приняла") } удар на себя
    .withheld = { $name } { G($g, "голосовал", "голосовала") } за то, чтобы не дать долю

## The chronicle.

told-wish =
    .dealt = 🕯 <b>{ $title }.</b>
    .confided = 🤫 { $name } рассказывает о своём желании. Слышит только { $other }.
    .promise = 🤝 { $name } ждёт ответа, и { $other } обещает всё устроить.
    .refusal = 💢 { $name } ждёт ответа, и { $other } говорит «нет».
    .broken = 💢 { $other } { G($og, "обещал", "обещала") }, и срок вышел. { $name } не напоминает.
    .gift = 🤝 { $other } делает это не для себя.
    .fulfilled = 🕯 Вот зачем это было.
chronicle-wish = Тайное желание
    .granted = { $title }. Сбылось в день { $day }.
    .given = { $title }. Сбылось в день { $day }: { G($g, "помог", "помогла") } { $name }.
    .open = { $title }. Не сбылось.
