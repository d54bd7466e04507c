# Night scenes and bedside scenes.
private-heading = Your own scene
    .night = 🌙 <b>{ $title }</b>
    .road = 🚶 <b>{ $title }</b>
    .day = 🛏 <b>{ $title }</b>
    .master = <b>A scene for you</b>
private-open = Your own scene
    .night = 🌙 Tonight…
    .road = 🚶 Meanwhile, on the errand…
    .day = 🛏 Without getting up…
    .master = 🎩 The master’s scene…
private-luck = { $passed ->
        [1] 🎲 ✓
       *[0] 🎲 ✗
    }
private-result = <i>{ $later ->
        [1] By morning: { $result }
       *[0] { $result }
    }</i>
private-capped = { $result } ({ $states } won’t go above three)
private-waiting = Now it’s for { $name } to answer. The answer will appear here.
private-pair = This is a scene for two: { $name } will get to answer as well.
private-turn = <b>{ $name } answers.</b>
private-lapsed = <i>Nothing more will come of this now.</i>
private-somebody = someone in the house: { $change }
private-bond = Relations
    .closer = 🤝 closer
    .grudge = 💢 a grudge
private-option = ▫️ <i>{ $label }</i> – { $terms }
private-chance = { $n }%: { $result }
private-hint = <i>You can answer any time before the next night, or not at all: the game isn’t waiting for you, and you lose nothing.</i>
private-trace = Somebody in the house was awake in the night.
private-trace-2 = Towards morning the floorboards creaked.
private-trace-3 = For somebody, the night was longer than for the rest.
private-trace-day = { $name } finds something to do even in bed.
private-gone = The moment has passed. Never mind: there will be other nights.
refusal-moment_passed = The moment has passed. Nothing is lost.
