crack_in_the_wall = The crack
crack_in_the_wall-start = With a wound like that there is nothing to do but lie and look through a crack. { $name } knows next door’s yard by heart now. At dawn old Pakhomov shifts the kennel, takes a tin out of a hole and eats, standing with his face to the fence. Then he goes indoors, where his daughter-in-law divides one flatbread between three children and him.
    .ours = Dig up his tins
    .hers = Tell the woman
    .his = Shame the old man
    .sleep = Turn to the wall
crack_in_the_wall-dug = { $name } whispers directions on where to tread so as to leave no tracks. There are two tins in the hole. The old man has nobody to complain to.
crack_in_the_wall-told = She listens, bending to the crack, and says, “And I’ve been giving him my share.” That afternoon there is a clatter of spoons next door.
crack_in_the_wall-shamed = “Enjoy your meal,” says the wall. The old man’s knees give. He takes one tin to the children, as if he had found it, and leaves the other by your wall, for your silence.
crack_in_the_wall-moved = Without a word the old man hides them somewhere else. Then he comes back with a crowbar and hammers at the crack until the wind blows through it.
crack_in_the_wall-slept = { $name } stops the crack with a rag. Behind the wall a spoon scrapes.

kennel_suspects = Old Pakhomov has decided that it was his daughter-in-law who found the hole, and has turned her out with the children: the house is in his name. They are sitting on their bundles right opposite the crack that { $who } was looking through.

kennel_old_man = Pakhomov’s daughter-in-law brings a baby’s sheet torn into strips: wasn’t it here that { $who } was laid up with a wound? The children have some colour now. She no longer feeds the old man, at all. He sits in the yard, by the kennel.

doctors_mould = Mould
doctors_mould-start = A children’s doctor is going from yard to yard, listening for coughs. She has a brown liquid in a thermos, grown on melon rinds, from a textbook. There are nine children with pneumonia on her ward, and she doesn’t know the dose. She needs an adult. { $name } rises on one elbow, and she gives fair warning at once: she tried it on a cat, and the cat died.
    .full = Take a full dose
    .half = Half, for a fee
    .no = Refuse
doctors_mould-cured = For two hours { $name } shakes so hard that { G($g, "he", "she") } has to be held down, then wakes in a wet shirt and asks for food. The doctor is already running down the street, hugging the thermos.
doctors_mould-worse = The arm swells to the shoulder, and the place where the needle went in has to be lanced. “A third as much, then,” says the doctor, and writes that down before she starts on the dressing.
doctors_mould-halved = She hands over her lunch. Half a dose leaves you no worse and no better, only drowsy. “Well,” says the doctor. “And what have I learnt?”
doctors_mould-refused = She doesn’t try to persuade you. She listens to your chest, tells you to lie propped higher, and asks if anyone is coughing in the houses nearby.

mould_eight_of_nine = A small bottle comes from the hospital, with a note: “Eight out of nine.” The label is handwritten. The preparation had to be called something, and it says: “{ $who }, batch two”.

mould_on_herself = An orderly is taking what is left of the children’s doctor round the addresses in her notebook: phials, powders. She tested the dose on herself. Against your house she has written: “{ $who }, crackles on the right, call again.” The children are being given a third as much, and it is working.

tower_clock = A hundred and fourteen steps
tower_clock-start = { $name } has been lying with { G($g, "his", "her") } face to the wall since morning. An old man sits down alongside, the keeper from Clock Square. The clock runs down at noon, and his knees have given out; the stairs are open to fire in two places. “I’m looking for someone who doesn’t care,” he says. “I was told you had one.”
    .climb = Climb the tower
    .shout = Throw him out
    .lie = Don’t turn over
tower_clock-wound = { $name } walks past the first gap upright. At the second { G($g, "he", "she") } notices that { G($g, "he", "she") } is crawling, and taking great pains over it. At the top are two hundred turns of the handle and the whole city, in wisps of smoke.
tower_clock-hit = On the way down a bullet knocks out a brick right by { $name }’s face. { G($g, "He", "She") } sits on a step, holding { G($g, "his", "her") } cheek and swearing with fright. Overhead it strikes twelve.
tower_clock-angry = “Who says I don’t care?” { $name } chases him all the way to the gate, in one sock. Then, since { G($g, "he", "she") } is up anyway, { G($g, "he", "she") } has a wash.
tower_clock-spent = { $name } takes a deep breath, but all that comes out is “go away”. The old man apologises, and is a long time getting up from the floor.
tower_clock-still = He sits a little longer. At noon { $name } can’t help counting the strokes. The clock manages seven of the twelve.

# he: the keeper
clock_strikes_on = The clock is going. People change places in queues by it, and give medicine; they say that in the hills they have lunch by it too. The keeper sends a spare cog and an extract from his log: “Wound by { $who }. No faults to report.”

clock_weights = The stopped clock has been broken up for its metal, and some has come your way. At noon the keeper goes out into the square and strikes a length of rail. He asks through Minka how { $who } is, and whether things are any easier.
