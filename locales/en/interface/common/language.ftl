# What this language calls itself; its name on a button that readers of other languages see; and what
# /language takes for it, besides the folder's name.
# russian: a Russian speaker may ask for English in Russian.
language-name = English
    .abroad = English
    .words = eng, английский, англ, по-английски, английски, английском

language-command = Language
language-button = 🌐 Language

language-table-set = This chat plays in English.
language-table = <b>This chat’s language: { $name }.</b>
    .about = During a game the host, the master or a chat admin can change it. Anyone can read in a language of their own.
language-only-mine = 👤 Only for me
language-not-yours = Only the host, the master or an admin can change the whole chat’s language. But you can read in English yourself: your menus, runs and night scenes will be in it, and /me in our private chat gives you the report.
language-offer = Read in English
    .text = You can read this game in English, whatever language the chat plays in.

language-own = <b>Your language: { $name }.</b>
    .table = <b>You read in the language of the chat where you play.</b>
    .about = Your own language applies to your menus, runs, night scenes and reminders. If a chat plays in another, /me in our private chat gives you its report and board in yours.
language-as-table = Same as the chat
    .words = auto, chat, table, group, default, reset
language-own-set = You now read in English.
    .table = You now read in the chat’s language.
    .more = In our private chat, /me gives you the group’s report and /language changes this.
language-unknown = I don’t know that language. These are the ones I have.

catch-up-button = 📰 Report and board
catch-up-extended = ⏱ This turn’s deadline has been extended. { $n ->
        [0] That was the last extension.
       *[other] Extensions left: { $n }.
    }
catch-up-host = { $name } is the host.
catch-up-chronicle = 📖 Chronicle
    .sent = The chronicle is on its way to our private chat.
