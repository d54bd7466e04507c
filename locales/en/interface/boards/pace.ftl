# On every board until the second day.
board-closes-early = <i>{ $solo ->
        [1] “Done” ends the turn without waiting for the deadline.
       *[0] Once everyone is done, the turn ends early.
    }</i>
