## What can be asked of a sortie

want-water = 💧 Воду
    .asked = воду
    .name = вода
want-food = 🥫 Еду
    .asked = еду
    .name = еда
want-bandages = 🩹 Бинты
    .asked = бинты
    .name = бинты
want-medicine = 💊 Лекарства
    .asked = лекарства
    .name = лекарства
want-wood = 🪵 Бруски
    .asked = бруски
    .name = бруски
want-components = 🔩 Компоненты
    .asked = компоненты
    .name = компоненты
want-parts = ⚙️ Детали
    .asked = детали
    .name = детали
want-weapons = 🔪 Оружие
    .asked = оружие или патроны
    .name = оружие и патроны
want-cigarettes = 🚬 Курево
    .asked = курево
    .name = курево
want-coffee = ☕ Кофе
    .asked = кофе
    .name = кофе
want-books = 📚 Книги
    .asked = книги
    .name = книги
want-drink = 🍶 Выпивку
    .asked = выпивку
    .name = выпивка

## The morning after

told-request = Просьба
    .place = 🙋 { $name } { G($g, "предлагал", "предлагала") } место «{ $what }»: { $outcome ->
        [met] туда и пошли.
        [unmet] пошли не туда.
       *[stayed] из дома никто не вышел.
    }
    .thing = 🙋 { $name } { G($g, "просил", "просила") } { $what }: { $outcome ->
        [met] принесли.
        [unmet] не принесли.
       *[stayed] из дома никто не вышел.
    }
