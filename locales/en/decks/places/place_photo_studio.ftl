photo_studio = Photo Studio
    .about = Reagents, wire, maybe alcohol too. Hardly any food, so hardly anyone goes there.
    .arrive = The brides and school leavers are still smiling in the photographer’s window, all criss-crossed with paper tape. In the studio stands a plaster balustrade. Behind it is a painted sea.
    .special = Sit for a portrait
    .visited = Several portraits have gone from the window. The frames were left, so it wasn’t for kindling.
    .robbed = The portraits in the window have been turned to face inwards. The bell over the door, which used to be tied up, has been untied.
    .helped = A pencil sketch has appeared in the window, between a bride and a soldier. They couldn’t make out the face in the dark, but the rucksack is a very good likeness.

photo_studio_look-start = { $name } looks behind the painted sea.
photo_studio_look-props = More backdrops: birch trees, an aeroplane, a mountain lake. Behind the lake is the wall.
photo_studio_look-lamp = A darkroom lamp with red glass hangs on a nail. That kind of light can’t be seen from the street, and while the battery lasts there is no need to search by touch.
photo_studio_look-silver = Old fixer is settling in the cubbyhole. The owner spent years boiling the silver out of it, and an ingot the size of a finger is lying right there in a tray.

photo_studio_special-start = The wooden camera on the tripod is loaded, and pinned to its bulb are notes for the apprentice: where to sit, how long to warm the developer. It needs no electricity. You can sit by candlelight without moving, or you can set off the magnesium.
    .candle = Sit by candlelight
    .flash = Fire the magnesium
    .fresh = Mix fresh developer
    .pro = Do it properly
photo_studio_special-candle = Slowly, in the dish, a person appears beside the sea. { G($g, "He", "She") } looks tired, but like someone who has just arrived on holiday.
photo_studio_special-blur = The balustrade has come out beautifully. Where the face should be is a pale smudge: { $name } couldn’t keep from shivering for that long.
photo_studio_special-flash = For an instant it is noon in the studio, and in the street as well. The picture shows every button, and even something like a smile.
photo_studio_special-fresh = The print comes out clean, with a warm tone. On the back { $name } writes { G($g, "his", "her") } name and street – for no reason, just as a keepsake.
photo_studio_special-pro = { $name } puts the candle to one side and a saucepan lid opposite. In that light you can’t see how hollow the cheeks have grown.

photo_studio_do_not_open-start = “Don’t open it, I’m developing!” comes a shout from the darkroom. “It’s all of October, thirty-six people!” The old man asks you to count aloud: his clock has stopped. By the door stands a woman with a candle end. The commandant’s office takes the film in the morning, and one frame shows her son, who ran from the garrison. She can’t open it herself, these are other people’s last pictures; whoever does can have a tin and some alcohol.
    .count = Count aloud
    .coat = Threaten to report her
    .door = Open the door
    .leave = Leave in silence
photo_studio_do_not_open-count = { $name } counts to six hundred. At four hundred the woman blows out her candle and goes off to hide her son somewhere else. The old man brings out the wet film; everyone has come out well. He pays in reagents and a pinch of coffee.
photo_studio_do_not_open-coat = She has the tin out of her coat at once. The flask she drops and breaks, and she keeps apologising about the flask.
photo_studio_do_not_open-door = The candle end is enough. The old man looks at the strip and names in order the people who were on it, then leaves without locking the cupboards. The woman puts what she promised on the floor.
photo_studio_do_not_open-leave = Behind the door he starts counting for himself. The woman lays her hand on the handle and stays like that.

photo_studio_glass_roof-start = The photographer kept his stores on a gallery, under the glass slope of the roof. A blast has twisted the frames, and the panes hang by their putty alone, points down. The ladder stands directly beneath them. Every so often a few crumbs come down.
    .dash = Make a dash
    .knock = Knock the panes down
    .tent = Rig up a backdrop
    .leave = Stay down
photo_studio_glass_roof-dash = Up and down, without brushing the rail. A pane falls when { $name } is already tying up the bag – flat, on the carpet.
photo_studio_glass_roof-glass = One drops without a sound and slits a sleeve, and the arm with it. { $name } comes down with what { G($g, "he", "she") } had time to grab.
photo_studio_glass_roof-knock = The ringing goes on a long time. Afterwards the gallery is bright with moonlight, and you can see every box.
photo_studio_glass_roof-tent = { $name } stretches the birch grove over the ladder. Two shards stick in the canvas and stay there.
