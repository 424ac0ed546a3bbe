length-about = Партия займёт около { $count } { $count ->
    [one] минуты
   *[other] минут
}
length-at-least = По своим правилам партия займёт от { $count } { $count ->
    [one] минуты
   *[other] минут
}, а может и намного больше
