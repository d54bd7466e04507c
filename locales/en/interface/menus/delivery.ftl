## Where a personal menu is shown.

menu-unseen = Can’t see the menu? Tap the same button again and I’ll send it to you privately.
menu-in-private = The menu is in your private chat with me.
menu-tap-again = Now I can write to you here. Tap the button in the group again and the menu will open.
menu-back-to-group = Open menus in the group
menu-back-in-group = Menus will open in the group again.
