# On every board until the second day.
board-closes-early = <i>{ $solo ->
        [1] «Готово» закрывает ход, не дожидаясь срока.
       *[0] Когда все готовы, ход закрывается раньше срока.
    }</i>
