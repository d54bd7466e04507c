# Foreign speech.
speech-word = { $word } — { $means }
told-words_learned = 🗣 { $name } называет вещи по-своему, и кое-что уже понятно: { $words }.
sheet-words = 🗣 Слова островных: { $words }.
guess-risk = наугад; при ошибке — { $costs }
    .free = наугад
    .fatigue = усталость
    .raid = налёт сильнее
    .goods = пропажа вещей
    .noise = шум
    .time = потеря времени
