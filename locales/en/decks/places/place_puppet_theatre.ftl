puppet_theatre = Puppet Theatre
    .about = Scenery, wire, instruments from the band, what’s left of the buffet. Creepy, but not dangerous.
    .arrive = The clock on the front of the theatre stopped in mid-performance, and the cockerel is stuck halfway out of his door. The whole company hangs on hooks in the foyer, toes down. In the draught they all turn slightly towards whoever has come in.
    .special = Put on a show
    .visited = The puppets in the foyer have been stripped: their velvet and fur have gone to patch somebody’s clothes. Without costumes you can’t tell the king from the wolf.
    .robbed = Punch has been sat by the entrance with a card round his neck: “Shame on you”. Deep in the building something is hurriedly pushed shut.
    .helped = There is a new playbill on the pillar, in poster paint on wallpaper. Today’s story has a new character, the Kind Passer-by, and his hat looks familiar.

puppet_theatre_look-start = { $name } climbs to the bridge above the stage, where the marionettes are worked from.
puppet_theatre_look-heads = A shelf of spare heads, sorted by expression: “glad”, “surprised”, “asleep”. There is nothing else here.
puppet_theatre_look-trap = From above you can see the trapdoors that the Devil used to come up through. They lead to both the buffet and the workshops, past all the locked doors.
puppet_theatre_look-buffet = The buffet lady’s bag has been tied to a fly bar as a counterweight. In it are a tin and a bag of sugar.

puppet_theatre_special-start = Several families live under the stage. At the sound of footsteps the children climb out unbidden and take their seats in the front row, in order of height. The booth is up, and a hare and a fox are hanging on a nail. It is too late to back out.
    .hare = Play the hare
    .loud = Play at full voice
    .song = Play the guitar
    .class = Cast the children
    .encore = Give an encore
puppet_theatre_special-hare = In a whisper, the hare turns the fox out of his house. They clap with their fingertips, almost without a sound, and ask whether the fox was rehoused.
puppet_theatre_special-flop = { $name } forgets how it ends. The children prompt politely and go off to bed.
puppet_theatre_special-loud = The fox is so good that even the grown-ups laugh, from the trapdoor. After the bows a carrot is laid on the edge of the booth – a real one, for the hare.
puppet_theatre_special-song = Three chords cover the whole repertoire. The mothers sing along, then send Puss in Boots’s hat down the row, and it comes back with two potatoes.
puppet_theatre_special-class = Five minutes later everyone is behind the booth, and the only audience is { $name }. A boy who has not spoken since September does the voice of the tree stump.
puppet_theatre_special-encore = They know you here by now, and under the stage your fee has been collected in advance: some grain and an onion. They demand the story where everybody stays at home.

puppet_theatre_spokesman-start = A rag dog rises from behind the workbench. “Master isn’t talking,” he announces. “Not since last Thursday. Everything goes through me.” Under the bench you can see slippers and an elbow. The dog adds that master has a fever and the food is in the trunk, but you didn’t hear it from him.
    .talk = Talk to the dog
    .cure = Pass on a remedy
    .trunk = Rob the trunk
    .leave = Take your leave
puppet_theatre_spokesman-talk = The talk is of the weather, of moths, of master’s daughter, who was on the bridge on Thursday. The dog fetches his visitor a packet of coffee. At parting a “thank you” comes from under the bench, in a different voice.
puppet_theatre_spokesman-sulk = By mistake, { $name } addresses the slippers. The dog sinks slowly out of sight and does not reappear.
puppet_theatre_spokesman-cure = The dog takes the bottle in his teeth and vanishes. He comes back with a tin: “Have it, I don’t eat anyway.”
puppet_theatre_spokesman-trunk = The dog barks. He barks very convincingly, the whole time that { $name } is moving a tin and a turnip into the bag.
puppet_theatre_spokesman-leave = The dog waves a paw. The hand inside is visibly shaking.

puppet_theatre_dragon-start = Two men with a jemmy are helping themselves in the prop room, putting everything into one bundle. They are not looking about them. And here in the wings hangs the Dragon from the New Year show: three heads, six metres, cables in working order. Next to him is the thunder sheet.
    .dragon = Loose the Dragon
    .jump = Attack from behind
    .wait = Take the leavings
    .leave = Exit backstage
puppet_theatre_dragon-dragon = The Dragon sails out of the dark with all three jaws agape. He never had such a success at any matinee: bundle and lockpick abandoned, the door off its hinges.
puppet_theatre_dragon-laugh = The Dragon sticks halfway and drops his middle head. The two men look at him, then along the cable.
puppet_theatre_dragon-jump = { $name } steps out of the wings behind them.
puppet_theatre_dragon-bundle = The bundle is made of the starry sky. { $name } takes it as it is.
puppet_theatre_dragon-wait = They leave, bickering. They couldn’t be bothered with the box marked “Dummy props”, and not everything in it is papier mâché.
