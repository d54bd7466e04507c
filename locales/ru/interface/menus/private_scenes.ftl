# Night scenes and bedside scenes.
private-heading = Своя сцена
    .night = 🌙 <b>{ $title }</b>
    .road = 🚶 <b>{ $title }</b>
    .day = 🛏 <b>{ $title }</b>
    .master = <b>Сцена для вас</b>
private-open = Своя сцена
    .night = 🌙 Этой ночью…
    .road = 🚶 Тем временем в отлучке…
    .day = 🛏 Не вставая с постели…
    .master = 🎩 Сцена от мастера…
private-luck = { $passed ->
        [1] 🎲 ✓
       *[0] 🎲 ✗
    }
private-result = <i>{ $later ->
        [1] К утру: { $result }
       *[0] { $result }
    }</i>
private-capped = { $result } ({ $states } выше трёх не поднимется)
private-waiting = Теперь отвечает { $name }. Ответ появится здесь.
private-pair = Это сцена на двоих: { $name } сможет ответить за себя.
private-turn = <b>Отвечает { $name }.</b>
private-lapsed = <i>Этому уже не будет продолжения.</i>
private-somebody = кому-то в доме: { $change }
private-bond = Отношения
    .closer = 🤝 ближе
    .grudge = 💢 обида
private-option = ▫️ <i>{ $label }</i> — { $terms }
private-chance = { $n }%: { $result }
private-hint = <i>Ответить можно до следующей ночи, а можно и не отвечать: игра вас не ждёт, и вы ничего не потеряете.</i>
private-trace = Ночью в доме кто-то не спал.
private-trace-2 = Под утро скрипели половицы.
private-trace-3 = Кому-то эта ночь показалась длиннее, чем остальным.
private-trace-day = { $name } и в постели находит себе дело.
private-gone = Эта минута прошла. Ничего страшного: будут и другие ночи.
refusal-moment_passed = Эта минута уже прошла. Ничего не потеряно.
