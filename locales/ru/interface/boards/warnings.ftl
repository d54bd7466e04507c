## The forecast. A line is a danger, those in it, and what would help.

forecast-danger = ⚠️ <b>{ $state ->
        [wounds] Раны
        [illness] Болезнь
        [hunger] Голод
       *[depression] Депрессия
    }</b>{ $brief ->
        [1] { "" }
       *[0] { " " }({ $harms })
    }.
forecast-loss = Риск { $state ->
        [depression] уйти из дома к утру
       *[other] не дожить до утра
    }: { $chances }.
forecast-spared = Риск потерять очко сюжета: { $chances }.
forecast-chance = { $names } — { $chance }%
forecast-day-loss = { $names } { N($n, "может", "могут", "могут") } { $state ->
        [depression] уйти из дома
       *[other] не дожить до утра
    }.
forecast-day-spared = { $names } { N($n, "может", "могут", "могут") } потерять очко сюжета.
forecast-help = Что поможет: { $remedies }.
forecast-assumes = <i>{ $stage ->
        [day] Если день ничего не изменит.
        [dawn] Без учёта { forecast-unknown }.
       *[other] Без учёта вылазки, { forecast-unknown }.
    }</i>
forecast-unknown = { $own ->
        [1] чужих тайн и случая
       *[0] тайн и случайностей
    }
forecast-secret = ⚠️ { $name }: ночью опасна { $trait }.
forecast-trait = черта «{ $trait }»
forecast-point = 🍀 Очко сюжета раз спасает жизнь.
remedy-water = вода
remedy-food = еда
remedy-guard = караул сильнее
remedy-warmth = огонь, доски на проломы
remedy-wounds = бинт
remedy-illness = лекарство
remedy-depression = выпивка
remedy-chair = отдых на стуле
remedy-radio = музыка по радио
remedy-build-chair = построить стул
remedy-study-chair = изучить и построить стул

## The rations and medicine menus.

shares-herbs-wounds = Травы на раны
shares-herbs-illness = Травы от жара
shares-risk = { $share } ·{ $loss ->
        [0] { "" }
       *[other] { " " }🖤 { $loss }%
    }{ $spared ->
        [0] { "" }
       *[other] { " " }🍀 { $spared }%
    }
shares-safe = { $share } · без риска
shares-risk-about = На кнопках риск до утра: 🖤 умереть или уйти, 🍀 потерять очко сюжета.
shares-vote-about = 🗳 — последнее, и оно нужно другому. Нажатие — голос за то, чтобы отдать сюда; решает большинство.
shares-whose = 👇 Чья доля: <b>{ $name }</b> · { $states }

## The rest of the board's warnings.

warning-withholding = 🗳 { $name }: за то, чтобы оставить { $need ->
        [water] без воды
        [food] без еды
        [wounds] без перевязки
       *[illness] без лекарств
    }, голосов { $n }, нужно { $of }.
board-backing = 🗳 { $name } получит последнее ({ $share }): голосов { $n }, нужно { $of }.
warning-no-sortie = ⚠️ На вылазку никто не идёт, а на завтра нет { $water ->
        [1] еды
       *[0] { $food ->
            [1] воды
           *[0] ни воды, ни еды
        }
    }.
warning-foretold = ⚠️ { $text } Сама по себе эта беда до четвёрки не доведёт.
warning-no-guard = ⚠️ В карауле никого: отбивать налёт будет некому.
warning-unguarded = ⚠️ В карауле никого.
warning-empty-house = ⚠️ Дома никого: не найдя добычи, налётчики сорвут доски и разобьют то, что построено.
