### The chat page of `shelterbot demo`. Plain text, no variables.

demo-language = ru
demo-title = Убежище · проба без Telegram
demo-note = Это локальная замена Telegram: всё остаётся на вашем компьютере
demo-bot = Убежище
demo-bot-status = бот · личный чат
demo-group = Подвал на Садовой
demo-group-status = группа · четыре игрока и бот
demo-player-1 = Анна
demo-player-2 = Борис
demo-player-3 = Вера
demo-player-4 = Глеб

demo-players = За кого играть
demo-chats = Чаты
demo-tab-group = Группа
demo-tab-private = Личный чат
demo-empty = Сообщений пока нет
demo-start = Запустить бота
demo-skip = Промотать
demo-skip-long = Промотать время до ближайшего срока
demo-message = Сообщение
demo-send = Отправить
demo-menu = Команды бота
demo-no-commands = Здесь бот не предлагает команд
demo-attach = Отправить картинку
demo-to-bottom = К последнему сообщению
demo-photo = Картинка
demo-document = Файл · нажмите, чтобы скачать
demo-ephemeral = Видно только вам
demo-edited = изменено
demo-joined = теперь в группе
demo-left = больше не в группе
demo-ok = Понятно
demo-close = Закрыть

demo-offline = Нет связи с программой. Она ещё запущена?
demo-no-answer = Бот не ответил. Попробуйте ещё раз.
demo-failed = Не получилось. Попробуйте ещё раз.
demo-gone = Этого сообщения уже нет.
demo-bad-picture = Такую картинку Telegram не примет. Подойдёт JPEG или PNG до 10 МБ.
demo-outside-link = Отсюда внешние ссылки не открываются. Вот адрес:
demo-unheard = Бот не видит обычных сообщений в группе, только команды.

## The first-run hint. It reads the chats by the `-button` and `-word` messages, which quote the bot.

demo-hint-command = /newgame 10m
demo-hint-begin-button = Начать
demo-hint-again-button = Сыграть ещё раз
demo-hint-unseated-word = персонажа
demo-hint-day-word = день
demo-hint-solo = Это игра для одного: вы ведёте всех четверых. Нажмите «Начать».
demo-hint-play-solo = Ходите кнопками за всех четверых. Чтобы не ждать срока, нажмите «Промотать».
demo-hint-new = Здесь вы играете за всех четверых. Соберите партию: на каждый ход будет десять минут.
demo-hint-join = Нажмите «Присоединиться», и бот позовёт вас в личный чат.
demo-hint-take = Возьмите готового персонажа: это зелёная кнопка.
demo-hint-begin = Место ваше. Выберите вверху другого игрока, чтобы взять и его, или нажмите в группе «Начать».
demo-hint-back = В группу
demo-hint-play = Ходите кнопками, меняйте игроков вверху. Чтобы не ждать срока, нажмите «Промотать».
demo-hint-gm = /gm
demo-hint-be-master = Или стать мастером
demo-hint-seated-word = 🎩 Место мастера занимает
demo-hint-no-master-word = больше не мастер
demo-hint-master = Вы мастер и играете без персонажа. Выберите вверху другого игрока и присоединитесь за него, а потом нажмите «Начать».
demo-hint-desk = Стол мастера — в личном чате: там тайны, карты, рассказ и броски.
demo-hint-at-desk = Расскажите что-нибудь или подмените карту. Что увидели игроки, смотрите в группе.
