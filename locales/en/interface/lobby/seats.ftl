### Who comes and goes. A player's gender is not known.

notice-joined = 🚪 { $name } joins the game. Someone new will knock at the door next morning.
notice-adopted = 🚪 { $name } joins the game and takes on a character who had been left without a player.
notice-knocked = 🚪 { $name } is asking to join. The host or a majority can let them in.
notice-left = 🚪 { $name } leaves the game. Any character already in the house stays there on autopilot.
notice-came-back = 🚪 { $name } returns to the game.
notice-forgotten = 🚪 One of the players has deleted their data and left. If their character is still in the house, the steward gives the orders until someone joins.
notice-benched = 🤖 { $name } no longer makes moves, by decision of the host or a majority. They can be brought back in /settings.
notice-removed = 🚪 { $name } is out of the lobby, by decision of the host or a majority. They can be let in again in /settings.
notice-unbenched = 🚪 { $name } can play.
notice-carried = 🗳 There are fewer voters now, and the votes already cast are enough: the motion is carried.

notice-unfunded = ⚠️ <b>There are no longer enough points for your character:</b> a player has left, and the shared pool has shrunk. Everything you made is kept as a draft. Drop something and save again, or the game will start without you.
notice-begun-without = <b>The game has started, and you have no character yet.</b> You can still come in: yours will knock at the door next morning. Everything you had made so far is saved.
notice-begun-unsaved = <b>The game started before you saved your changes.</b> The character in the house is the one you had before them: /me.

refusal-not_admitted = The host or a majority of the players must let you in first: /settings in the game’s chat, then “Players”.
refusal-orphan_waits = There’s a character in the house with no player, and a new player takes that one. Tap “Join” again.
refusal-omen_fixed = { $what ->
    [omen] Tomorrow’s event is already chosen: you go on the air once a day.
    [ceasefire] This is the last day of the siege, and there’s nothing left to choose.
   *[events_foretold] The radio has already said what tomorrow brings, and that can’t be changed.
}
