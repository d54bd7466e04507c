# What is wrong with a pack. Plain text: each follows the name of a file and of a card.

fault-in-text = текст { $key }: { $cause }

## Files

fault-bad-archive = архив не открывается: он повреждён, закрыт паролем или это не обычный zip
fault-many-files = файлов больше { $most }
fault-too-large = файлы вместе больше { $most } КБ
fault-large-card-files = файлы .toml вместе больше { $most } КБ
fault-too-heavy = проверка не уложилась в { $seconds } с и { $most } МБ памяти; упростите набор или пришлите его ещё раз
fault-misnamed = файл не прочитан из-за лишнего окончания в имени; назовите его { $name }
fault-file-name = имя слишком длинное или содержит невидимые знаки; переименуйте файл
fault-same-name = так называются два файла; переименуйте один
fault-nothing-read = ничего не прочитано: нет файла .toml с карточками{ $others ->
        [none] {""}
       *[some] , есть только { $others }
    }
fault-no-texts = нет файла .ftl с текстами карточек
fault-unreadable = файл не читается
fault-not-utf8 = файл не в UTF-8; сохраните его заново в этой кодировке
fault-rich-text = файл сохранён с оформлением (RTF); сохраните его как простой текст
fault-long-line = строка { $line } длиннее { $most } знаков
fault-deep-brackets = слишком много вложенных скобок
fault-toml = строка { $line } не читается как TOML, проверьте кавычки, скобки и знак «=»: { $quote }
fault-toml-twice = строка { $line } задаёт то, что уже задано выше: { $quote }
fault-fluent = строка { $line } не читается как Fluent, проверьте знак «=», фигурные скобки и отступ: { $quote }
fault-curly-quotes = в строке { $line } типографские кавычки, а нужны прямые ("): { $quote }
fault-odd-space = в строке { $line } неразрывный или невидимый пробел, а нужен обычный: { $quote }
fault-tab = в строке { $line } отступ сделан табуляцией, а нужны пробелы: { $quote }
fault-no-scenario = сценария «{ $name }» нет; есть { $known }
fault-no-pack = нет набора с отпечатком { $name }
fault-shipped-texts = тексты самой игры не читаются: { $detail }

## Fields

fault-no-deck = колоды «{ $name }» нет
fault-defined = уже есть в файле { $where }
fault-id = имя пишется строчными латинскими буквами, цифрами и «_», не длиннее 28 знаков
fault-colour = цвет записывается как "#rrggbb"
fault-no-field = такого поля нет
fault-required = это поле обязательно
fault-one-of = подходит только одно из: { $values }
fault-at-least = должно быть не меньше { $n }
fault-at-most = должно быть не больше { $n }
fault-few-entries = записей должно быть не меньше { $n }
fault-many-entries = записей должно быть не больше { $n }
fault-long-word = длиннее { $most } знаков
fault-wrong-type = здесь { $wanted ->
        [number] нужно целое число
        [string] нужна строка в кавычках
        [switch] нужно true или false
        [list] нужен список в квадратных скобках
       *[table] нужна таблица с полями
    }
fault-unknown = { $kind ->
        [flag] ни одна карточка не ставит флаг
        [goods] нет предмета с ценой
        [throw] нет последнего шанса
        [location] нет места
        [scene] нет сцены
        [fitting] нет постройки
        [character] нет персонажа
        [calling] нет занятия
        [trait] нет черты
        [skill] нет навыка
        [perk] нет карточки в perks с именем
        [recruit] нет новичка
        [resident] нет обитателя
       *[item] нет предмета
    } «{ $name }»

## What a pack may hold

fault-no-cards = нет ни одной карточки
fault-many-cards = карточек { $n }, а в наборе может быть не больше { $most }
fault-not-a-card = в наборе бывают карточки и один сценарий, а таблицы правил он менять не может
fault-shipped-id = это имя занято в самой игре ({ $where }), а заменять её карточки нельзя
fault-shipped-flag = флаг «{ $name }» принадлежит самой игре: его можно проверять, но не ставить и не снимать
fault-shipped-text = он относится к карточке самой игры { $name }, а менять её тексты нельзя
fault-endless-meeting = у обитателя не бывает meet: встречи могли бы не кончиться
fault-deep-scene = узлов на одном пути { $n }, а можно не больше { $most }
fault-many-ways = путей через сцену больше { $most }

## Scenarios

fault-two-scenarios = в наборе может быть только один сценарий
fault-no-heading = в папке сценария нет его описания
fault-not-own = у сценария не бывает своих { $name }
fault-own-deck = «{ $name }» — не колода, которую сценарий может заменить своей
fault-leave-out = «{ $name }» — не общая карточка, которую можно убрать
fault-flag-left-out = в сценарии «{ $scenario }» ни одна карточка не ставит флаг «{ $name }»
fault-gap-chapter = для главы { $chapter } нет карточки, которую можно сдать всегда
fault-gap-distance = нет ни одного места с distance = "{ $name }"
fault-gap-presets = готовых персонажей меньше { $least }: кому-то может не хватить
fault-gap-ending = нет запасной концовки: одна должна быть без when
fault-gap-fate = нет запасного эпилога для судьбы «{ $name }»: один должен быть без других условий
fault-gap-throw = нет запасной карточки после последнего шанса: нужны throw = "any" и { $name } { $value }

## Cards

fault-id-taken = это имя уже занято в { $where }
fault-skill-taken = этот навык уже есть у персонажа { $name }, а навыки в доме не повторяются
fault-not-at-home = { $name } не действует дома
fault-not-on-sortie = { $name } не действует на вылазке
fault-not-in-deck = { $name } не действует в этой колоде
fault-needs-nodes = trade, fight, meet и leave действуют только в карточке с узлами
fault-two-takeovers = в одном узле бывает только что-то одно: trade, fight, meet или leave
fault-nowhere = ни у одного подходящего места нет обстановки «{ $name }»
fault-dealt-ahead = эта колода сдаётся заранее, поэтому у её карточек не бывает when
fault-noisy-perk = такая карточка может снижать шум, но не повышать
fault-late-goal = в третьей главе цели не бывает
fault-place-at-home = place бывает только у испытания на вылазке
fault-resident-start = в start обитателя бывают только способы заговорить: без trade, fight, meet и leave
fault-after-nothing = after считает дни от flag или chose, а их нет
fault-overbuilt = start вкладывает в { $name } { $item } × { $n }, а по правилам нужно { $most }
fault-few-searches = в главе { $chapter } к его settings подходит карточек обыска: { $n }, а на ночь может понадобиться { $least }
fault-wish-fields = у желания не бывает { $name }; в его do можно { $known }
fault-free-wish = желание должно чего-то стоить дому и ничего ему не давать
fault-one-family = две черты одного рода
fault-dear-preset = очков потрачено { $n }, а готовому персонажу положено { $most }
fault-house-doors = нужны ровно один вход и один подвал
fault-house-overlap = две клетки стоят на одном месте
fault-house-holes = нужно не меньше трёх проломов
fault-house-no-way = нет пути к { $name }
fault-house-piles = нужно не меньше трёх куч, доступных с самого начала
fault-stray-escape = escape действует только в колоде last_throws
fault-stray-debt = флаг долга ставят только карточки из ways_out
fault-stray-throw = throw действует только в концовке или эпилоге
fault-debt-day = в when долга нужны только flag и after от 1, чтобы он пришёл в свой день
fault-debt-twice = флаг «{ $name }» уже есть у другого долга
fault-personal-vote = эту карточку решает весь дом, поэтому её when не бывает об одном персонаже
fault-no-refusal = start должен только спрашивать, а вариант с safe — быть отказом без последствий
fault-no-price = вариант из start должен без броска вести прямо к узлу, который ставит флаг долга
fault-throw-shape = нужны check = "luck" и последние узлы с escape, причём в fail — "nobody"
fault-throw-alone = кто-то должен остаться, чтобы уйти: нужно survivors = [2, 8]
fault-needs-other = { $name } бывает только в карточке с other
fault-stray-asks = asks действует только в ночной сцене с pair
fault-stray-shared = shared действует только внутри other
fault-mission-reward = отлучка учит чему-то одному: нужен либо skill, либо trait
fault-no-word = в колоде words нет слова { $name }
fault-guess-unspoken = слова { $name } нет в speech этой карточки
fault-guess-risk = вариант с guess ведёт без броска в последний узел, а там можно потерять только время, тишину, силы и вещи (steal) или усилить налёт
fault-no-lock = в этой колоде нечего вскрывать отмычкой
fault-private-start = start должен спрашивать героя и ничего не делать: пропущенная сцена ничего не стоит
fault-many-taps = на одном пути нажатий у { $name }: { $n }, а можно не больше { $most }
fault-other-unasked = сцена может кончиться раньше, чем спросят второго

## Nodes

fault-no-start = нет узла start
fault-no-node = нет узла { $name }
fault-unreachable = ничто не ведёт к узлу { $name }
fault-loop = узлы идут по кругу: { $name }
fault-two-exits = у узла бывает только что-то одно: options, roll или go
fault-roll-keys = ключи в roll — верхние грани d10 для каждой строки, и последний равен 10
fault-many-options = вариантов больше { $most }
fault-no-talk = нужен способ заговорить, и его имя не из этих: { $name }
fault-no-safe = нет выбора по умолчанию: отметьте ровно один вариант как safe = true
fault-dear-safe = нет выбора по умолчанию: вариант с safe не может ничего требовать или стоить
fault-half-check = check, go и fail пишутся вместе
fault-time-at-home = time и noise бывают только на вылазке

## The rulebook's tables

fault-row-missing = этой строки нет, а правилам она нужна
fault-long-idea = имя не поместится в одну кнопку с { $name }
fault-either = в either бывает что-то одно: takes или gives
fault-boost = boost экономит больше, чем тратит either

## Texts

fault-text-missing = его нет в файле .ftl
fault-text-empty = он пуст
fault-text-long = знаков { $n }, а помещается { $most }
fault-text-expands = он разворачивается намного длиннее предела в { $most } зн.
fault-text-lines = строк должно быть не больше { $most }
fault-text-names = имён в нём больше { $most }
fault-text-nesting = скобки и ссылки вложены глубже { $most } уровней или идут по кругу
fault-text-variables = в нём неизвестная переменная или ссылка; { $known ->
        [none] здесь переменных нет
       *[some] здесь есть { $known }
    }
fault-text-function = из функций есть только G, с родом и двумя формами: G($g, "ушёл", "ушла")
fault-text-selector = варианты текста выбираются только по $g, $wg или $og
fault-text-reference = он ссылается на { $name }, а в наборе такого текста нет
fault-text-markup = карточки пишутся простым текстом: без знаков «меньше», «больше» и амперсанда
fault-text-control = в нём управляющий знак { $name }
fault-text-gender = «{ $quote }» не меняется по роду; оберните глагол в G(…)
