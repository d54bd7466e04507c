gangs_column_litter = Overnight the mud has settled where the garrison’s last lorry got stuck. In the rut lies everything they shoved under the wheels: a greatcoat, the drill manual, a crate of spent casings. At the bottom of the crate is somebody’s rifle bolt.
    .radio = “Mild and slushy. Property left by the troops is to be handed in. The order does not say where.”

gangs_first_rain = The first rain washes the winter’s soot off the roofs. For half an hour the gutter runs black, then grey, and then you can put the buckets under.
    .radio = “Rain in the morning. Do not drink the first water off the roofs; the second will do.”

gangs_checkpoint_door = The street is dismantling the abandoned checkpoint. The sandbags go on vegetable beds, the barrier for firewood. You get the guardroom door, with its beam and bolt, simply because nobody else could lift it. Now you need only work out how to hang it.
    .radio = “No frost. The post on Bondarnaya has been withdrawn. The guardroom is not locked, and it has a good door.”

gangs_two_paints = Signs have appeared on the gates overnight: whitewash on the even side, yellow road paint on the odd. Prokhor the caretaker scrapes off both. Things are explained to him. He listens, waits for them to go, and picks up his scraper.
    .radio = “About five above. The marks on gates were not made by the city authorities. We do not advise removing them.”

gangs_thawed_rifle = The snowdrift by the fence has sunk, and is giving back what it took in over the winter: a sledge, a mitten, a rifle without a bolt. The rifle was stuck in muzzle down, tidily, like a spade after work. Towards morning the puddle round it has iced over again.
    .radio = “Frost by night, thaw by day. Various objects are emerging from the snow. Not all of them may be touched.”

gangs_pump_toll = A chair has been put by the pump, and on the chair sits a man from the Depot. Every third bucket is his now. He has no use for the water; he tips it straight into the ditch and makes a stroke in his book.
    .radio = “Dry and mild. According to our information, water from the pumps is free. The information is last year’s.”

gangs_last_policeman = Constable Sych went out on his beat in uniform, as he had for twenty years. He got as far as the corner. In the morning his cap is hanging on your fence, and in the puddle beneath it lies a pistol with the spring knocked out: even the Garage men didn’t want it.
    .radio = “A thaw. Police Station No. 3 announces that it remains open. The station consists of one man.”

gangs_fences_counted = A lorry with no plates is driving slowly down the street. A lad stands in the back looking over the fences, and another takes notes for him. Opposite your yard he bangs on the cab for them to slow down. The mud has been frozen since morning, and the wheels don’t stick.
    .radio = “A light frost will make the roads passable. For everyone, unfortunately. Clear your yards of anything that can be seen from a lorry.”

gangs_nettles = Nettles have come up by the south wall, a finger high. Granny Ustya snips them with nail scissors and shows you where some Jerusalem artichokes were left undug last year. There is no tribute on either as yet.
    .radio = “Sunny. Young nettles should be scalded. Look along south-facing walls.”

gangs_ice_goes = In the night the ice broke on the Olma. Down the river go the winter’s footpaths, the fishing holes, a piece of road with a signpost. Somebody’s jetty washes up at your slipway. The air off the water smells of cellars.
    .radio = “The ice is moving, and it is cold by the river. There is no longer a crossing. Driftwood may be taken, with a boathook and from the bank.”

gangs_drowned_taxi = The Garage men have sunk a taxi in a washout, right up to the chequers, and gone for a tractor. Minka dives in at the window and brings you the radio, with a piece of dashboard attached. All he asks is to be allowed to press the button.
    .radio = “Mild. The road has been washed away on Bondarnaya. Drivers with two-way radios will not be warned.”

gangs_crossroads_brass = They spent until dawn settling whose the crossroads is. They didn’t settle it. Now the whole street is crawling about there as if picking strawberries, and one of you, after a sleepless night, brings home a pocketful of casings.
    .radio = “Dry. By morning there will be plenty of non-ferrous metal at the chemist’s corner. Do not go there before morning.”

gangs_three_days_rain = The rain falls evenly, without expression. The matches, the salt and the blankets are damp. On the other hand, everything that was put out in the yard is full, including a galosh.
    .radio = “Steady rain, turning colder. Stock up on water: that at least will not be taken from you, being heavy to carry.”

gangs_road_levy = A road tax has been announced: two beams a house, to lay across the mud. And they really do lay them, from the Depot to the first debtor. Now you can drive right up to him.
    .radio = “The roads are mud. Private individuals are collecting timber for repairs. They do not accept refusals.”

gangs_debtor_on_stool = The cobbler from number six didn’t pay. He has been stood on a stool by the pump, barefoot, with the bill on his chest, and told to stay there until evening. Everyone goes for water as usual. He says good morning to each of them.
    .radio = “Mild. Tomorrow there will be something by the pump on Bondarnaya that children had better not see.”

gangs_weighing_day = Lykov the bookkeeper is going round the houses with a spring balance and two loaders. This isn’t a levy, he explains, it’s a reconciliation. The reconciliation shows that you have a surplus.
    .radio = “Clear. The wholesale depot is stocktaking. Last time this went well beyond its fence.”

gangs_windows_opened = For the first time it is warmer outdoors than in. Granny Ustya has taken out her winter frame and is washing the pane, the only whole one on Bondarnaya. You can hear the squeak of the newspaper three doors away.
    .radio = “Up to fifteen degrees. Air your homes while it is light and nobody is shooting.”

gangs_pike_in_garden = The Olma has been into the vegetable plots and gone back. In a furrow, in half a metre of water, a pike is pretending to be a log. It is taken with a pillowcase.
    .radio = “The floods are going down. Check your holes and ditches: fish leave more slowly than water.”

gangs_first_thunder = At the first clap the whole street drops flat, collectors included. They lie side by side in the same mud. Then the downpour starts, and everyone gets up without looking at anyone else and runs for buckets.
    .radio = “Thunder is expected. We repeat: it will be thunder.”

gangs_two_funerals = The Depot and the Garages are each burying a man, on the same day. The district has one band, and it moves from grave to grave. The wakes are this evening; only those who weren’t invited will be out on a job tonight.
    .radio = “Overcast and calm. There are two functions at the cemetery. The night after them promises to be easier.”

gangs_bird_cherry = The bird cherry is in flower and, as it always does, the weather has turned cold. Candle drives down the street with a whole armful on the bonnet. Who he is taking it to is discussed until evening, between coughs, almost as it would have been before the war.
    .radio = “The bird-cherry cold snap. It will not last, but everyone will have time to catch a chill.”

gangs_stray_burst = The Garage men have got hold of a machine gun and are trying it out on the crows from the bridge. The crows are unharmed. One bullet goes through two fences, a shutter and a coat on a hook, and still has strength enough.
    .radio = “Mild. There will be firing practice by the bridge in the morning. They are complete beginners, so keep away from the windows.”

gangs_year_in_advance = There is a rumour that the authorities are coming back, and the Depot is collecting in advance, up to and including December. Lykov won’t meet your eye, and for the first time writes no receipt. The loaders take from the shelves as it comes.
    .radio = “The talks are making progress. Expect those it does not suit in the morning, with sacks.”

gangs_paint_on_paint = A yellow sign has been painted over the white one on your gate. By lunchtime there is a white one over the yellow. The paint has no time to dry, and runs. Tonight they will come to have it out, and not with each other.
    .radio = “Mild and dry. The border on Bondarnaya is in dispute again. Residents of disputed houses are advised to set a watch.”
