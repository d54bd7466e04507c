# Words drawn on pictures. The font has no emoji.
picture-game = Убежище
    .about = игра в Telegram о людях в осаждённом городе
picture-nameless = Жилец
picture-numbered = { $name } { $n }

picture-day = День { $n }
picture-night = Ночь { $n }
picture-cold = Холод { $n }
picture-sign =
    .pawnshop_house = СКУПКА · ЗАЛОГ
picture-away =
    .sortie = Вылазка: { $names }
    .errand = В отлучке: { $names }
    .street = На улице: { $names }

picture-states = Состояние
picture-traits = Черты и умение
picture-no-traits = Черты пока неизвестны
picture-fate =
    .alive = { G($g, "выжил", "выжила") }
    .waiting = { G($g, "остался", "осталась") } в доме
    .hunger = { G($g, "умер", "умерла") } от голода
    .illness = { G($g, "умер", "умерла") } от болезни
    .wounds = { G($g, "умер", "умерла") } от ран
    .missing = не { G($g, "дошёл", "дошла") }
    .depression = { G($g, "ушёл", "ушла") } из дома
picture-on-day = на { $n }-й день
picture-last-night = в последнюю ночь

picture-town = Ведрин
picture-river = Ольма
picture-home = Наш дом
picture-way = { $distance } · время { $time }
picture-mark =
    .visited = здесь уже были
    .robbed = здесь мы грабили
    .helped = здесь мы помогли

picture-unfinished = Недописанная история
picture-summary = { $days } { N($days, "день", "дня", "дней") } осады · { $living ->
        [0] в доме никого
       *[other] в доме { N($living, "остался", "остались", "остались") } { $living } из { $all }
    }
