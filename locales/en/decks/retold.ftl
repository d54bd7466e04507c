# What the house hears of a sortie in the morning. A card may go without: the story then uses its title.
# None of these may give away what the party chose.

## Places. Each ends the sentence "Anna came back …", and serves for several people too.

arch_house-retold = white with plaster, trailing a scrap of someone’s wallpaper
bakery-retold = towards morning, with sleeves smelling of bread
bathhouse-retold = with a birch leaf down the collar
cannery-retold = with a label from a tin of peas stuck to one sole
city_library-retold = before daylight, sneezing from the book dust
covered_market-retold = with soot from the wick lamps and all the market gossip
dachas-retold = from right under the hills, covered in last year’s burrs
grain_elevator-retold = towards morning, and the house began to smell of burnt porridge
greenhouses-retold = with broken glass in every sole
kindergarten-retold = before daylight, with plasticine under every nail
laundry-retold = towards morning, up to the elbows in washing blue
photo_studio-retold = from a painted seaside, without a tan
polyclinic-retold = towards morning, in clothes that reeked of carbolic
post_office-retold = with pockets full of sealing-wax crumbs
puppet_theatre-retold = before daylight, all sequins and sawdust
river_port-retold = from the river, in boots green with slime
sanatorium-retold = towards morning, covered in pine needles
tram_depot-retold = along the tracks, black to the knees with oil
vet_clinic-retold = before daylight, covered in dog hair
waterworks-retold = towards morning, and the house began to smell of chlorine
zoo-retold = before daylight, with hair full of straw

## Residents and trials. Each ends the sentence "Anna talks …".

crowbar_looter-retold = about a looter in a woman’s fur coat
desperate_father-retold = about a polite man with a bread knife
cornered_teen-retold = about a boy with a sharpened file
drunk_stoker-retold = about a stoker who hunts spotters
dogs_master-retold = about a well-fed dog that doesn’t bark
curfew_patrol-retold = about a patrol with one rifle between two
barefoot_deserter-retold = about a deserter in a fisherman’s coat
removal_brothers-retold = about two brothers with a grandfather clock
toll_widow-retold = about a woman with her husband’s shotgun
polite_collectors-retold = about the district’s new owners and their notebook
last_watchman-retold = about a watchman who hasn’t been relieved since September
roofer_without_glasses-retold = about a man hunting for his glasses in the dark
night_tuner-retold = about a blind man who knows people by their soles
facade_surveyor-retold = about a woman who measures the houses still standing
girl_with_list-retold = about a girl looking for a green house
lamp_signaller-retold = about a lantern that winks at Zarechye
goat_keeper-retold = about a goat shod in rags
sled_granny-retold = about an old woman who sleeps with her beetroot
cured_hypochondriac-retold = about an invalid cured by the siege
stranded_conductor-retold = about a carriage attendant whose train has been standing since September
rat_catcher-retold = about a rat-catcher who has gone into meat
tobacco_twins-retold = about two sisters with a kiosk in a suitcase
roaming_locksmith-retold = about a craftsman with a key to every door
herb_nun-retold = about a nun in ski boots
ice_fisherman-retold = about an angler in a canvas coat
fur_coat_widow-retold = about a lady who wheels her flat around on a trolley
granny_grandson-retold = about a young man with an axe and an empty pram
widow_in_business-retold = about a professor’s widow with a spring balance
islander_boatswain-retold = about an old bosun in a hammock
islander_with_a_can-retold = about a woman clutching a milk can
islander_deck_boy-retold = about a deck boy watching a shed

suitcase_on_the_way-retold = about a familiar suitcase
ignat_life_ring-retold = about a lifebuoy from the Robin
savely_other_bag-retold = about a postbag under the rubble
gordey_half_a_brick-retold = about a buried cellar
darya_own_cab-retold = about a lorry in a barricade
agata_box_nineteen-retold = about a box of marigolds
sentry_asleep-retold = about a sleeping sentry
coat_off_old_man-retold = about an old man being stripped of his coat
looter_at_the_wall-retold = about a boy put up against a wall
thief_in_the_cage-retold = about a man in a cage
parachute_on_the_wire-retold = about a crate on a parachute
two_hands_one_sack-retold = about one sack between two
toll_at_the_gap-retold = about a yard where they charge you to pass
man_with_a_can-retold = about a man in slippers with a jerrycan
guide_with_postcards-retold = about a man who takes people over the river
man_under_beam-retold = about a man under a beam
foot_on_the_plate-retold = about a woman who heard a click under her foot
mother_is_asleep-retold = about a girl who asked everyone to tread softly
spotter_in_the_snow-retold = about a trail of blood under the stairs
tally_on_the_lid-retold = about a wash boiler with a tally on its lid
