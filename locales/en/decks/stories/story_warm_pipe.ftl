living_pipe = The pipe
living_pipe-start = Down by the foundations, a pipe you had taken for dead has begun to sweat. Unscrew the cap and water comes: only a thread, but clean. The street goes to Aptechnaya for its water, over a crossroads that is under fire. This thread would barely be enough for everyone, and a queue outside a house can be seen a long way off.
    .open = Tell the street
    .hide = Tell nobody
living_pipe-opened = { $name } chalks “Water” on the gate. An hour later there are fifty people in the yard, and you yourselves are issued with number twenty-six.
living_pipe-hidden = { $name } wraps a rag round the pipe to stop it gurgling. It is agreed that someone will go out now and then with an empty bucket, for appearances.

pipe_queue = The queue
pipe_queue-start = Since { $who } opened the water to the street, people have been coming even from Zarechye. The path across the yard is black, and can surely be seen from the hills: yesterday one mortar bomb fell long and another short. The queue did not break up. People are afraid of losing their numbers.
    .night = Open only at night
    .toll = Charge for it
    .plug = Plug the pipe
pipe_queue-nights = { $name } gives everyone a time and throws snow over the path. Now the gate stands open until morning, and there is no seeing who comes through it.
pipe_queue-toll = One bucket, one log or one potato. At once the queue is a third as long and a third as dangerous. The rest stand outside the gate, then turn towards Aptechnaya.
pipe_queue-plugged = In front of everyone, { $name } drives a bung into the pipe, for good. Nobody shouts. The woman with number one stays a long time, in case you change your minds.

pipe_icicle = The icicle
pipe_icicle-start = Yesterday your neighbour Rimma was killed on her way to the pump. Today her husband is standing by your wall, studying the icicle that has grown under the pipe. “She met { $who } with an empty bucket,” he says. “She did say it was bad luck.” He asks how long you have had water.
    .truth = Tell the truth
    .lie = “Since last night”
    .door = Shut the door
pipe_icicle-owned = { $name } names the day. He counts on his fingers: Rimma had been four times since then. Then he asks for some water and holds out her can, stopping the hole with a finger.
pipe_icicle-believed = “So she missed it by half a day,” he says. He promises not to tell anyone. He is ashamed of having thought badly of you.
pipe_icicle-seen = He snaps off the icicle and weighs it in his hand. They don’t grow like that in one night. He leaves without a word, and takes it with him.
pipe_icicle-shut = He doesn’t knock. The water collects through the day as usual; you drink it without lighting the lamp.

pipe_night_list = The night queue that { $who } started has elected its own monitor, and posted two men with stakes at your gate. On the new list your house has no number, and a line to itself.

pipe_new_owners = Two men from the market drop in. They like the way { $who } has set up the business, and would like to take it over. They leave two cigarettes as payment. When they hear “no” they don’t argue, only ask whether you are sound sleepers.

pipe_third_shell = The third mortar bomb lands exactly in the middle of the yard, at eight in the morning, when the queue was always longest. The yard is empty. The people { $who } fell out with over the pipe come to look at the crater, and find where they would have been standing.

# he: Rimma’s husband
pipe_widower_carries = Rimma’s husband now comes to the pipe before light and carries water to the whole of Bondarnaya, so that nobody need go to the crossroads. He leaves the last bucket for you. He tells nobody what { $who } confessed, and he doesn’t say hello to you.

pipe_rimma_quilt = Rimma’s husband brings her quilt and what is left of her rations. { $who } spoke so kindly to him that day, and he has nobody else to give them to. The quilt is very warm.

pipe_kerosene = The water smells of paraffin, both in the pipe and in the bucket that spent the night under it. Paraffin costs more than bread these days; somebody didn’t grudge it. Chalked on the wall is “{ $who }”, and nothing else.

after_pipe_keeper = Bondarnaya has a pump now, cast iron, with a lion’s head. { $name } lives in another district, but even there strangers sometimes come up and give a number: “Thirty-one, two to half past.” { G($g, "He", "She") } remembers nearly all of them.

after_pipe_lied = Rimma’s husband never married again. He comes round on holidays, mends everything in the flat that he can reach, and says he has nobody closer. Every year { $name } means to tell him – after tea.
