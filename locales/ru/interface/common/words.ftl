word-and = { $others } и { $last }
word-someone = Кто-то
word-player = игрок
word-nameless = { G($g, "Безымянный", "Безымянная") }
word-well = { G($g, "здоров и сыт", "здорова и сыта") }
word-origin = <i>Из чата «{ $title }»</i>
word-back = ‹ Назад
word-close = Закрыть
word-nothing = пусто

distance-near = близко
distance-middle = подальше
distance-far = далеко

danger = { $n ->
    [0] тихо
    [1] неспокойно
   *[2] опасно
}
