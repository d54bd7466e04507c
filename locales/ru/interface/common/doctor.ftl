## What `shelterbot doctor --chat` posts. $number is the row in the operator's table.

doctor-sample = Проверка бота № { $number }. Это сообщение скоро исчезнет.
doctor-filler = Длинный текст для проверки.
