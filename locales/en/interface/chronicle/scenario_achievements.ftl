# The achievements of the scenarios, the ways out, the wishes and the workshop.
# In .about, $n is the count needed, and $first the name of the first scenario.

achievement-stoker = Stoker
    .about = in the scenario “{ $first }”, light the heater { $n } { N($n, "time", "times") } and survive
achievement-common_well = Water is for everyone
    .about = in summer, open the well to all and survive
achievement-full_bucket = For a dry day
    .about = in summer, reach the ceasefire with { $n } { N($n, "litre", "litres") } of water
achievement-stesha = A child’s galoshes
    .about = inside the cordon, save Stesha and survive
achievement-clean_bill = No complaints
    .about = come out of the cordon with nobody lost to illness or seriously ill
achievement-own_street = Our street
    .about = hold the street against the gangs and survive
achievement-all_seasons = All year round
    .about = survive in { $n } different scenarios
achievement-reckoning = One good turn
    .about = take help on credit and live through the day of reckoning
achievement-written_off = Put it down to the war
    .about = reach the ceasefire still in debt
achievement-go_on_without_me = Go on, I’ll catch up
    .about = stay behind so that the others get out of the city
achievement-as_asked = Between ourselves
    .about = fulfil someone else’s wish
achievement-small_thing = It doesn’t take much
    .about = see your wish come true and survive
achievement-hot_meal = Two courses
    .about = reach the ceasefire with a cooker
achievement-chemist = No prescription
    .about = reach the ceasefire with a pharmacy table
achievement-hard_currency = Hard currency
    .about = reach the ceasefire with a rectifier
achievement-armourer = Oiled and put away
    .about = reach the ceasefire with a gun bench
achievement-listener = This is Vedrin
    .about = learn from the radio what is coming, and survive
