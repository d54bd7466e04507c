## The evening's places

key-city = 🗺 Where to go…
city-heading = 🗺 Where to go tonight
city-lacks = 🗺 Needed: { $things }
    .long = <b>The house needs:</b> { $things }.
city-line = { $title }, { $danger } { $rumours }{ $calls ->
        [0] {""}
       *[other] {" "}🙋{ $calls }
    }
city-place =
    <b>{ $title }</b> · { $distance } · { $danger }
    { $about }{ $mark ->
        [visited] {" "}<i>You’ve been there before: there may be less to find.</i>
        [robbed] {" "}<i>They remember what you did there.</i>
        [helped] {" "}<i>They’ll be glad to see you.</i>
       *[none] {""}
    }
city-rumours = <i>Said to have: { $things }.</i>
    .water = { $n } { N($n, "litre", "litres") } of water
city-calls = 🙋 { $names } { N($n, "suggests", "suggest") } this place.
    .short = 🙋 { $title }: { $names }
city-asked = 🙋 { $names } { N($n, "asks", "ask") } for { $thing }.
    .short = asked for: { $things }
city-how = { $name } can name one place and one thing. Those who go will decide; in the morning the house will remember who was listened to.
city-map = Map
city-map-sent = The map is in our private chat.
toast-request = { $n ->
    [0] { $name } is no longer asking for that.
   *[1] Whoever goes will hear the request.
}

## What can be asked of a sortie

want-water = Water
    .asked = water
    .name = water
want-food = Food
    .asked = food
    .name = food
want-bandages = Dressings
    .asked = something for wounds
    .name = something for wounds
want-medicine = Medicine
    .asked = medicine
    .name = medicine
want-wood = Planks
    .asked = planks
    .name = planks
want-components = Components
    .asked = components
    .name = components
want-parts = Parts
    .asked = parts
    .name = parts
want-weapons = Weapons
    .asked = weapons or cartridges
    .name = weapons or cartridges
want-cigarettes = Smokes
    .asked = something to smoke
    .name = cigarettes
want-coffee = Coffee
    .asked = coffee
    .name = coffee
want-books = Books
    .asked = books
    .name = books
want-drink = Drink
    .asked = a drink
    .name = drink

## The morning after

told-request = Request
    .place = 🙋 { $name } suggested “{ $what }”, { $outcome ->
        [met] and the run went there.
        [unmet] but the run went elsewhere.
       *[stayed] but nobody left the house.
    }
    .thing = 🙋 { $name } asked for { $what }, { $outcome ->
        [met] and got it.
        [unmet] but didn’t get it.
       *[stayed] but nobody left the house.
    }
