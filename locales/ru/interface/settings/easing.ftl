### Easing the difficulty in mid-game.

told-eased = 🎚 <b>Сложность снижена до { $difficulty ->
        [gentle] мягкой
       *[normal] обычной
    }.</b> { $was ->
        [harsh] Была суровая.
       *[normal] Была обычная.
    }{ $n ->
        [0] {""}
        [1] {" "}{ $names } получает очко сюжета.
       *[other] {" "}{ $names } получают по очку сюжета.
    }
