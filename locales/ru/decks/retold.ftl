# What the house hears of a sortie in the morning. A card may go without: the story then uses its title.
# None of these may give away what the party chose.

## Places. Each ends the sentence «… вернулись».

arch_house-retold = в извёстке, с клочком чужих обоев на подошве
bakery-retold = под утро, и от рукавов пахнет хлебом
bathhouse-retold = с берёзовым листом за воротником
cannery-retold = с этикеткой от горошка, прилипшей к подошве
city_library-retold = до света, чихая от книжной пыли
covered_market-retold = в копоти от плошек и с рыночными слухами
dachas-retold = из-под самых холмов, в прошлогодних репьях
grain_elevator-retold = под утро, и в доме запахло горелой кашей
greenhouses-retold = с битым стеклом в подошвах
kindergarten-retold = до света, с пластилином под ногтями
laundry-retold = под утро, в синьке по локоть
photo_studio-retold = с нарисованного моря, без загара
polyclinic-retold = под утро, и от одежды несёт карболкой
post_office-retold = с сургучной крошкой в карманах
puppet_theatre-retold = до света, в блёстках и опилках
river_port-retold = с реки, с тиной на подошвах
sanatorium-retold = под утро, в сосновых иголках
tram_depot-retold = по шпалам, в мазуте до колен
vet_clinic-retold = до света, в собачьей шерсти
waterworks-retold = под утро, и в доме запахло хлоркой
zoo-retold = до света, с соломой в волосах

## Residents and trials. Each follows «Рассказывают».

crowbar_looter-retold = про мародёра в женской шубе
desperate_father-retold = про вежливого человека с хлебным ножом
cornered_teen-retold = про мальчишку с заточенным напильником
drunk_stoker-retold = про кочегара, который ловит наводчиков
dogs_master-retold = про сытого пса, который не лает
curfew_patrol-retold = про патруль с одной винтовкой на двоих
barefoot_deserter-retold = про дезертира в рыбацком плаще
removal_brothers-retold = про двух братьев с напольными часами
toll_widow-retold = про женщину с мужниной двустволкой
polite_collectors-retold = про новых хозяев района с их тетрадкой
last_watchman-retold = про сторожа, которого с сентября не сменили
roofer_without_glasses-retold = про человека, искавшего в темноте очки
night_tuner-retold = про слепого, который узнаёт людей по подмёткам
facade_surveyor-retold = про женщину, которая обмеряет уцелевшие дома
girl_with_list-retold = про девочку, искавшую зелёный дом
lamp_signaller-retold = про фонарь, который мигает в Заречье
goat_keeper-retold = про козу, обутую в тряпки
sled_granny-retold = про старуху, которая спит со свёклой
cured_hypochondriac-retold = про больного, которого вылечила осада
stranded_conductor-retold = про проводницу, чей поезд стоит с сентября
rat_catcher-retold = про крысолова, который перешёл на мясо
tobacco_twins-retold = про двух сестёр с киоском в чемодане
roaming_locksmith-retold = про мастера с ключом ко всем дверям
herb_nun-retold = про монахиню в лыжных ботинках
ice_fisherman-retold = про рыбака в брезентовом плаще
fur_coat_widow-retold = про даму, которая возит квартиру на тележке
granny_grandson-retold = про парня с колуном и пустой коляской
widow_in_business-retold = про профессорскую вдову с безменом
islander_boatswain-retold = про старого боцмана в гамаке
islander_with_a_can-retold = про женщину в обнимку с бидоном
islander_deck_boy-retold = про юнгу, который караулит сарай

suitcase_on_the_way-retold = про знакомый чемодан
ignat_life_ring-retold = про спасательный круг с «Зарянки»
savely_other_bag-retold = про почтовую сумку под щебнем
gordey_half_a_brick-retold = про заваленный подвал
darya_own_cab-retold = про фуру в баррикаде
agata_box_nineteen-retold = про ящик бархатцев
sentry_asleep-retold = про спящего часового
coat_off_old_man-retold = про старика, с которого снимали пальто
looter_at_the_wall-retold = про мальчишку, поставленного к стене
thief_in_the_cage-retold = про человека в клетке
parachute_on_the_wire-retold = про ящик с парашютом
two_hands_one_sack-retold = про один мешок на двоих
toll_at_the_gap-retold = про двор, где берут за проход
man_with_a_can-retold = про мужчину в тапках и с канистрой
guide_with_postcards-retold = про того, кто водит людей за реку
man_under_beam-retold = про человека под балкой
foot_on_the_plate-retold = про женщину, у которой щёлкнуло под ногой
mother_is_asleep-retold = про девочку, просившую не топать
spotter_in_the_snow-retold = про кровяной след под лестницей
tally_on_the_lid-retold = про бак с расчерченной крышкой
