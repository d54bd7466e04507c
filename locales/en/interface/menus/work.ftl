### The day's tasks and their menus.

task-private = Personal business
task-cellar = Cellar: { $icon }
task-outside = Go outside
    .button = 🚪 Outside · { $chance }%{ $fatal ->
        [1] ☠
       *[0] 🩸
    }
    .about = brings in a guest; { $chance }% chance of { $n } { N($n, "wound", "wounds") }{ $fate ->
        [death] , which would be fatal
        [brink] , and then only a story point would save you
       *[none] {""}
    }
    .confirm = <i>Going outside { $terms }.</i>
task-forage = Forage
task-rest = Do nothing
task-build = Build { $what }
task-study = Design { $what }
task-news = { $raid ->
    [1] what raid is coming tonight
   *[0] what will happen tomorrow and the day after
}
task-cold = Cold
task-chance = { $chance }% chance
task-range = { $least }–{ $most }
task-ripens = { $what } { $days ->
        [1] by morning
       *[other] in { $days } { N($days, "day", "days") }
    }
task-keeps = (needed but not used up: { $items })

cell-furniture = planks, components and a find
    .button = 🪑 { $cell }
cell-rubbish = planks, components and a find
    .button = 🗑 { $cell }
cell-rubble = rubble: takes a shovel or two people, { $actions ->
        [1] one action to go
       *[other] { $actions } { N($actions, "action", "actions") }
    }
    .button = ⛏ { $cell }
cell-lock = a lock: { $chance }% chance, { $spent ->
        [1] success uses up the lockpick
       *[0] no harm to the axe
    }
    .button = 🗝 { $cell } { $chance }%
cell-bars = bars: uses up the hacksaw
    .button = 🪚 { $cell }

work-heading =
    <b>{ $name }, action { $n }</b>
    └ { $plan }
work-round = Action { $n }
work-stock = <blockquote expandable>{ $later ->
        [1] If no orders change and nothing is given away, by then you’ll have at least
       *[0] In the stores
    }: { $items }</blockquote>
    .empty = nothing
work-needs-luck = may fall through: it depends on earlier actions
work-option = <b>{ $title }</b> – { $about }{ $barred ->
        [1] ; <i>{ $why }</i>
       *[0] {""}
    }
work-idea = <b>{ $title }</b> { $price }: { $about }
work-cancel = Cancel order
work-elsewhere = Another spot…
work-where = <b>{ $what }:</b> where should it go? Spots are named for what used to be there. The first leaves room for upgrades.
work-nothing-affordable = You can’t afford anything yet. There are planks and components in the furniture, the rubbish and the cellar.
work-no-room = The house is cramped. Make room by clearing furniture, rubbish and rubble.
work-nothing-built = There’s nothing in the house to work at yet.
work-which-fitting = Which fitting will you use?
work-study-ask = { $left ->
    [0] There’s nothing left to design.
    [1] There’s one fitting left to design.
   *[other] { $chosen ->
        [0] One action is enough to design two fittings. Choose the first.
       *[1] Now the second.
    }
}
work-fewer = − Fewer
work-more = + More
    .barred = 🚫 More
work-most = As many as possible: { $n }
work-no-more = <i>No more than that: { $why }.</i>
work-news =
    .events = About events
    .raid = About the raid
work-order = Do that
