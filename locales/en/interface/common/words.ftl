word-and = { $others } and { $last }
word-someone = Someone
word-player = Player
word-nameless = Nameless
word-well = well and fed
word-origin = <i>From the chat “{ $title }”</i>
word-back = ‹ Back
word-close = Close
word-nothing = empty

distance-near = near
distance-middle = further out
distance-far = far

danger = { $n ->
    [0] quiet
    [1] risky
   *[2] dangerous
}
