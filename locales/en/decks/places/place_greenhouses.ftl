greenhouses = Greenhouses
    .about = There are still vegetables in the beds, and herbs and fertiliser. But it’s all glass: everything is seen and everything heard.
    .arrive = All that is left of the greenhouses is their ribs, eight rows of them. The tomato vines hang from their strings, black, as if after a fire. There is glass everywhere underfoot, and each foot has to be put down flat. Beyond the rows loom the office and the boiler house.
    .special = Dig over a bed
    .visited = The near beds have been rooted up as though by wild boar. Nobody has got to the far ones yet: they are in view of the hills.
    .robbed = The paths have been freshly strewn with broken glass, evenly, from a bucket. The scarecrow has acquired a helmet.
    .helped = Boards have been laid across the glass to the far beds. Where they end there is a peg with a red rag on it.

greenhouses_look-start = { $name } walks along the rows, making out the labels on the pegs.
greenhouses_look-flowers = Carnations, carnations, arum lilies. And so on to the end of the row.
greenhouses_look-journal = The planting plan hangs in the staff hut, with a bunch of mint tucked behind it. Now at least you know where not to bother looking.
greenhouses_look-warm = In one place the ground has sunk, where manure is rotting. Underneath, in the warm, mushrooms are growing as if nothing had happened.

greenhouses_special-start = In number six they planted root crops for seed and never lifted them. A fire has baked the earth hard to the depth of a hand. Below that it is soft, and there is something in it.
    .hands = Dig with a shard
    .spade = Dig with a shovel
    .fire = Burn off the weeds
    .plot = Dig by the peg
greenhouses_special-hands = Breaking { G($g, "his", "her") } nails, { $name } grubs out a black radish and a horseradish root.
greenhouses_special-spade = The hard crust comes off in one piece, like a lid. The carrots under it are sound, in dry sand.
greenhouses_special-fire = The frames burn brightly, for the whole district to see. The top beetroot come out of the ground ready baked.
greenhouses_special-plot = This patch was covered with straw and has stayed loose. The carrots and dill can be pulled with bare hands.

greenhouses_lemon-start = One corner is screened off with three layers of polythene, and inside a fire is burning in a bucket. The agronomist is asleep on crates of seed potatoes, while the best place, by the fire, goes to a lemon tree. It has one lemon. The polythene has split overhead, and snow is already settling on the leaves.
    .patch = Patch the roof
    .wake = Wake her
    .lemon = Pick the lemon
    .seed = Steal the seed potatoes
greenhouses_lemon-patch = She wakes because the draught has stopped. She sorts through the potatoes for a long time and hands over two: “These would never come up anyway.” She is lying; the eyes are excellent.
greenhouses_lemon-wake = She jumps up and, without asking who is there, starts climbing with clothes pegs in her teeth.
greenhouses_lemon-lemon = Half is eaten on the spot, peel and all. Your hands smell of it all the way home, and there is nowhere to hide them.
greenhouses_lemon-seed = Three potatoes can be eased out without waking her. Each is wrapped in a numbered paper. The lid of the crate says: “Spring, whole city”.

greenhouses_cabbage_row-start = Beyond the last greenhouse, in the open field, sits a row of uncut cabbages. It is fifty paces away, and the moon is shining straight on it. The nearest head has been blown apart by a bullet: they have been using it in the hills to set their sights. A cloud is creeping up from the west, very slowly.
    .run = Run for it now
    .cloud = Wait for the cloud
    .gutter = Crawl up the ditch
    .leave = Stay under cover
greenhouses_cabbage_row-run = { $name } gets there, twists off three heads and tears back. By the time they fire, the field is empty.
greenhouses_cabbage_row-hit = On the way back something tugs at { $name }’s thigh. { G($g, "He", "She") } hangs on to one cabbage all the same.
greenhouses_cabbage_row-cloud = The darkness lasts about four minutes. The stalks snap with a crunch that makes the stomach clench.
greenhouses_cabbage_row-gutter = The irrigation ditch barely hides a person lying flat. { $name } comes back feet first, rolling the cabbages along with { G($g, "his", "her") } chin.
