"""Personal menus: seen by one player, as an ephemeral message in the group or in the private chat."""
