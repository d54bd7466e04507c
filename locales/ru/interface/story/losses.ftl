## Why someone is lost. The warnings name the same harms.

harm-thirst = жажда
harm-fasting = вечер без еды
harm-raid = налёт
harm-theft = кража лекарств
harm-untreated = рассвет без лечения
harm-chill = холод
harm-trait = черта характера
harm-grief = горе по умершим
harm-sortie = вылазка
harm-street = выстрел на улице
harm-card = несчастный случай
fatal-wounds = раны
fatal-illness = болезнь
fatal-hunger = голод
fatal-depression = депрессия
told-why-gone = <i>{ N($n, "Причина", "Причины", "Причины") }: { $harms }. { $point ->
        [spent] Очко сюжета потрачено раньше.
        [outmatched] Очко сюжета спасает от одной беды, а до предела дошли сразу { $states }.
       *[none] Очка сюжета у { G($g, "него", "неё") } не было.
    }</i>
told-withheld = 🗳 Дом решает: { $name } остаётся { $need ->
        [water] без воды
        [food] без еды
        [wounds] без перевязки
       *[illness] без лекарств
    }. Голосов за это: { $votes } из { $voters }.
