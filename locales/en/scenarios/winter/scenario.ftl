winter = Winter Siege
    .about = The city is surrounded. Each day is colder than the last. You need warmth, food and sound walls.
    .opening = Vedrin, late November. The city is encircled and the roads are closed. A few strangers find an empty house on Bondarnaya Street and decide to wait there for the ceasefire.
