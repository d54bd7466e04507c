### The chapter's goal. A ✓ marks only what can no longer be undone.

goal-line = 🎯 { $task }{ $standing ->
        [secure] {" "}✓
        [for_now] {" "}(пока выходит)
        [until_supper] {" "}(ужин может сорвать)
        [until_dawn] {" "}(нужное уйдёт на лечение)
       *[unmet] { $handed ->
            [1] {" "}(уже отдано, дело за остальным)
           *[0] {""}
        }
    } · { $now ->
        [1] решится на этом рассвете
       *[0] до конца { $day }-го дня
    }
goal-progress = ({ $deed ->
        [sorties] вылазки
        [watches] караулы
        [trades] обмены
        [built] постройки
        [cleared] расчистка
        [guests] гости
       *[other] сделано
    }: { $done } из { $asked })
goal-stakes = <i>Награда: { $reward }. Если не выйдет: { $price }.</i>
goal-effect =
    .nothing = ничего
    .steal = пропадёт { $n } { N($n, "вещь", "вещи", "вещей") } со склада
    .actor = одному из вас { $what }
    .someone = одному из вас { $what }
    .everyone = всем { $what }
    .neediest = кому хуже всех — { $what }
    .empathy = проверка сочувствия
    .fire_trait = проявится чья-то черта
    .perk = бонус одному из вас
    .recruit = новый жилец
    .trade = обмен с торговцем
goal-hand-over = 🎯 Отдать: { $items }
toast-hand_over = Отдано. Теперь это не потратят и не украдут.
told-goal_handed = 🎯 { $name } относит то, о чём просили: «{ $title }».
