## The evening's places

key-city = 🗺 Куда идти…
city-heading = 🗺 Куда идти ночью
city-lacks = 🗺 Нужно: { $things }
    .long = <b>Дому нужно:</b> { $things }.
city-line = { $title }, { $danger } { $rumours }{ $calls ->
        [0] {""}
       *[other] {" "}🙋{ $calls }
    }
city-place =
    <b>{ $title }</b> · { $distance } · { $danger }
    { $about }{ $mark ->
        [visited] {" "}<i>Вы там уже были: находок может быть меньше.</i>
        [robbed] {" "}<i>Там помнят, что вы сделали.</i>
        [helped] {" "}<i>Там вам будут рады.</i>
       *[none] {""}
    }
city-rumours = <i>По слухам: { $things }.</i>
    .water = { $n } { N($n, "литр", "литра", "литров") } воды
city-calls = 🙋 Сюда { N($n, "зовёт", "зовут", "зовут") } { $names }.
    .short = 🙋 { $title }: { $names }
city-asked = 🙋 { $names } { N($n, "просит", "просят", "просят") } { $thing }.
    .short = просят: { $things }
city-how = { $name } может назвать одно место и одну вещь. Решат те, кто пойдёт; утром дом вспомнит, кого послушали.
city-map = Карта
city-map-sent = Карта в личном чате.
toast-request = { $n ->
    [0] { $name } больше об этом не просит.
   *[1] Просьбу услышат те, кто пойдёт.
}

## What can be asked of a sortie

want-water = Воду
    .asked = воду
    .name = вода
want-food = Еду
    .asked = еду
    .name = еда
want-bandages = От ран
    .asked = что-нибудь от ран
    .name = средства от ран
want-medicine = Лекарства
    .asked = лекарства
    .name = лекарства
want-wood = Бруски
    .asked = бруски
    .name = бруски
want-components = Компоненты
    .asked = компоненты
    .name = компоненты
want-parts = Детали
    .asked = детали
    .name = детали
want-weapons = Оружие
    .asked = оружие или патроны
    .name = оружие или патроны
want-cigarettes = Курево
    .asked = курево
    .name = курево
want-coffee = Кофе
    .asked = кофе
    .name = кофе
want-books = Книги
    .asked = книги
    .name = книги
want-drink = Выпивку
    .asked = выпивку
    .name = выпивка

## The morning after

told-request = Просьба
    .place = 🙋 { $name } { G($g, "предлагал", "предлагала") } место «{ $what }»: { $outcome ->
        [met] туда и пошли.
        [unmet] выбрали другое.
       *[stayed] из дома никто не вышел.
    }
    .thing = 🙋 { $name } { G($g, "просил", "просила") } { $what }: { $outcome ->
        [met] принесли.
        [unmet] не принесли.
       *[stayed] из дома никто не вышел.
    }
