runtime-too-many-taps = Слишком быстро, это нажатие не засчитано. Подождите пару секунд.
runtime-too-many-messages = Слишком много сообщений подряд, последние я пропустил. Подождите немного и повторите.
runtime-tap-failed = У меня что-то сломалось. Попробуйте ещё раз чуть позже.
runtime-message-failed = У меня что-то сломалось, и ответить не вышло. Попробуйте ещё раз чуть позже.

## The demo's control that skips to the next deadline.

runtime-skipped = Срок вышел.
runtime-nothing-to-skip = Проматывать нечего: игра не начата, стоит на паузе или окончена.
