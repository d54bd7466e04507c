### The day's tasks and their menus.

task-private = Свои дела
