# What this language calls itself; its name on a button that readers of other languages see; and what
# /language takes for it, besides the folder's name.
language-name = Русский
    .abroad = Russian
    .words = рус, ру, rus, по-русски, русски, русском

language-command = Язык · Language
language-button = 🌐 Язык

language-table-set = В этом чате игра идёт по-русски.
language-table = <b>Язык этого чата: { $name }.</b>
    .about = Пока идёт игра, сменить его могут ведущий, мастер и администраторы чата. А читать каждый может на своём.
language-only-mine = 👤 Только для меня
language-not-yours = Язык всего чата меняют ведущий, мастер и администраторы. Но сами вы можете читать по-русски: меню, вылазки и ночные сцены будут на русском, а /me в личном чате покажет сводку.
language-offer = Читать по-русски
    .text = Эту игру можно читать по-русски, на каком бы языке ни играл чат.

language-own = <b>Ваш язык: { $name }.</b>
    .table = <b>Вы читаете на языке того чата, где играете.</b>
    .about = Свой язык действует в меню, на вылазках, в ночных сценах и напоминаниях. Если чат играет на другом, команда /me в личном чате покажет его сводку на вашем.
language-as-table = Как в чате
    .words = авто, чат, как в чате, auto
language-own-set = Теперь вы читаете по-русски.
    .table = Теперь вы читаете на языке чата.
    .more = Сводка из общего чата — /me в личном чате, сменить язык — там же, /language.
language-unknown = Такого языка я не знаю. Вот те, что есть.

catch-up-button = 📰 Сводка
catch-up-extended = ⏱ Срок этого хода продлён. { $n ->
        [0] Это было последнее продление.
       *[other] Продлений осталось: { $n }.
    }
catch-up-host = Игру ведёт { $name }.
catch-up-chronicle = 📖 Хроника
    .sent = Хроника придёт в личный чат.
