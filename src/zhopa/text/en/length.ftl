length-about = The game will take about { $count } { $count ->
    [one] minute
   *[other] minutes
}
length-at-least = Under your own rules the game will take { $count } { $count ->
    [one] minute
   *[other] minutes
} or more, perhaps much more
