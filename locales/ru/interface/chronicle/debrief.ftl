# $names are in the nominative; $people is how many they are, and $g the gender of the first.
# A choice is always the house's, so that nobody is blamed.

debrief-heading = 🔎 <b>Что решило исход</b>
debrief-title = Что решило исход
debrief-button = 🔎 Разбор последней осады
debrief-none = Эту осаду не доиграли, и разбирать в ней нечего.
debrief-others = ещё { $n }
debrief-day = <b>{ $n ->
        [1] День
       *[other] Дни
    } { $days }.</b>
debrief-night = <b>Ночь { $days }.</b>

debrief-hurt = { $state ->
        [wounds] { $people ->
            [1] { $names } { G($g, "ранен", "ранена") }
           *[other] { $names } ранены
        }
        [illness] { $people ->
            [1] { $names } заболевает
           *[other] { $names } заболевают
        }
        [hunger] { $people ->
            [1] { $names } слабеет от голода
           *[other] { $names } слабеют от голода
        }
       *[depression] { $people ->
            [1] { $names } падает духом
           *[other] { $names } падают духом
        }
    }
debrief-brink = { $state ->
        [wounds] едва не умирает от ран
        [illness] едва не умирает от болезни
        [hunger] едва не умирает от голода
       *[depression] едва не уходит из дома насовсем
    }
debrief-builds = { $names } { $people ->
        [1] ставит
       *[other] ставят
    } { $what }

debrief =
    .raid = Налёт.{ $people ->
        [0] { "" }
       *[other] { " " }{ debrief-hurt }.
    }{ $n ->
        [0] { "" }
       *[other] { " " }{ $goods ->
            [0] Из дома уносят { $n } { N($n, "вещь", "вещи", "вещей") }.
           *[other] Из дома уносят { $n } { N($n, "вещь", "вещи", "вещей") }. Среди пропаж — { $items }.
        }
    }
    .sortie = Вылазка, «{ $what }»: { debrief-hurt }.
    .street = Выстрел на улице, где ждали гостя. { debrief-hurt }.
    .scene = «{ $what }». После этого { debrief-hurt }.
    .goal = Цель «{ $what }» обходится дорого: { debrief-hurt }.
    .fasting = Вечера без еды: { N($n, "пропущен", "пропущено", "пропущено") } { $n } { N($n, "ужин", "ужина", "ужинов") }. Чаще всех { $people ->
        [1] голодает
       *[other] голодают
    } { $names }.
    .thirst = Жажда: недостаёт { $n } { N($n, "литра", "литров", "литров") } воды, и от этого растут голод и депрессия. Чаще всех { $people ->
        [1] без неё остаётся
       *[other] без неё остаются
    } { $names }.
    .chill = В доме холодно, и { $people ->
        [1] простужается
       *[other] простужаются
    } { $names }.
    .untreated = { $names } { $people ->
        [1] остаётся
       *[other] остаются
    } { $state ->
        [wounds] без перевязки, и раны воспаляются.
       *[illness] без лекарств, и болезнь идёт дальше.
    }
    .grief = Смерть в доме тяжело { $people ->
        [1] переносит
       *[other] переносят
    } { $names }.
    .trait = Сказывается черта «{ $what }»: { $state ->
        [wounds] раны не затягиваются, и { $names } { $people ->
            [1] слабеет
           *[other] слабеют
        }
       *[other] { debrief-hurt }
    }.
    .refused = Приходит помощь: «{ $what }». { $n ->
        [0] Ответа она не дожидается.
       *[1] Дом отказывается.
    }
    .throw = Последняя попытка: «{ $what }». { $people ->
        [0] Выйти не удаётся никому.
        [1] Из кольца выходит { $names }.
       *[other] Из кольца выходят { $names }.
    }
    .haul = Вылазка, «{ $what }». { $names } { $people ->
        [1] возвращается
       *[other] возвращаются
    } с лучшей добычей за осаду: { $items }.
    .yield = { debrief-builds }. Прибыток за осаду: { $items }.
    .warmth = { debrief-builds }. За осаду огонь снимает { $n } { N($n, "ступень", "ступени", "ступеней") } холода.
    .repelled = В карауле { $names }. Налёт, который мог стоить { $n } { N($n, "раны", "ран", "ран") }, отбит без потерь.
    .rescue = { $names } { debrief-brink }. Выручает { $what }.
    .spared = { $names } { debrief-brink }. Выручает очко сюжета.
    .helped = Дом принимает помощь: «{ $what }».{ $people ->
        [0] { "" }
        [1] { " " }{ $names } приходит в себя.
       *[other] { " " }{ $names } приходят в себя.
    }{ $goods ->
        [0] { "" }
       *[other] { " " }В запасах прибавляется: { $items }.
    }
    .goal_won = Цель «{ $what }» выполнена. Награда: { $items }.

# $day is the last of the deaths, and $days how many days they span.
debrief-lost = { $days ->
        [1] На { $day }-й день
       *[other] К { $day }-му дню
    } { $cause ->
        [wounds] от ран { debrief-dies }
        [illness] от болезни { debrief-dies }
        [hunger] от голода { debrief-dies }
       *[depression] из дома { $people ->
            [1] уходит
           *[other] уходят
        }
    } { $names }.
debrief-dies = { $people ->
        [1] умирает
       *[other] умирают
    }

debrief-fitting = { $what ->
        [rain_collector] Водосборник даёт воду каждый день
        [heater] Обогреватель выгоняет холод
        [trap] Ловушка с приманкой приносит еду без вылазок
        [apothecary] На аптекарском столе делают лекарства
       *[chair] Отдых на стуле помогает от депрессии
    }
debrief-need = { $need ->
        [water] воду
        [food] еду
        [wounds] бинты
       *[illness] лекарства
    }
debrief-holes = { $n ->
        [0] Все проломы тогда стояли открытыми
       *[other] Заколочены были не все проломы
    }

# $days are listed, and $many is how many they are.
debrief-lesson = <i>↳ { $told }</i>
    .guard = В карауле никого не было, а караульный может отбить налёт.
    .second_guard = Можно было поставить второго караульного: было кому.
    .protect_people = Караул защищал припасы, а мог защищать людей.
    .boards = { debrief-holes }, а доски ослабляют каждый налёт.
    .boards_warm = { debrief-holes }, а доски держат тепло.
    .other_way = Был и путь без риска: «{ $what }».
    .noise = Их выдал шум. Можно было уйти раньше, с тем, что уже нашли.
    .flee = Из драки можно было бежать в первый же ход. Бегство тоже опасно, но короче.
    .water_left = На вылазке в ночь { $days } («{ $what }») воды было больше, чем унесли. Ей можно было отдать место в сумке.
    .indoors = Ждать гостя — всегда риск. В тот день можно было не выходить.
    .in_stock = На { $days }-й день в запасах при этом оставалось: { $items }. Можно было не беречь.
    .traded = На { $days }-й день ушло в обмен то, что стоило оставить: { $items }.
    .stayed_home = { $many ->
        [1] Ночь { $days } прошла
       *[other] Ночи { $days } прошли
    } без вылазки, хотя пойти было кому. В городе можно было поискать { debrief-need }.
    .place = Искать { debrief-need } стоило там, куда так и не сходили: «{ $what }».
    .unbuilt = { debrief-fitting }, но до этой постройки дело не дошло.
    .affordable = { debrief-fitting }, а материалы на эту постройку были уже к вечеру { $days }-го дня.
    .built_late = { debrief-fitting }, но за эту постройку взялись только на { $days }-й день.
    .idle = Водосборник простаивал ({ $many ->
        [1] день
       *[other] дни
    } { $days }), а воду можно собирать каждый день.
    .fuel = На { $days }-й день обогреватель не топили, хотя к ночи было чем.
    .sleep = Во сне иногда легчает и без лечения. Больным и раненым можно было не ходить в караул и на вылазки.
    .wish = Исполненное желание снимает депрессию. { $names } своего так и не { $people ->
        [1] { G($g, "дождался", "дождалась") }
       *[other] дождались
    }.
    .accept = Можно было ответить «{ $what }» и расплатиться позже.
    .craving = { $what ->
        [coffee] Эту тягу снимает кофе: его стоило приносить с вылазок или выменивать.
       *[other] Эту тягу снимают сигареты: их стоило приносить с вылазок или выменивать.
    }
    .trader = На { $days }-й день можно было выменять { debrief-need } у гостя: было на что.
    .begun = { debrief-fitting }, а эта постройка так и осталась начатой.
