review-title = Game review
review-title-round = Review of round { $number }
review-thinking = The coach is going over the moves
review-thinking-text = It judges only by what was known at the time, and never peeks at the other hands.
review-clean = Nothing stood out
review-clean-text = The coach found no move that was clearly worse than another.
review-failed = The review did not work
review-failed-text = The game itself is safe. Please try again.
review-again = Try again

review-found = { $count ->
    [one] The costliest decision
   *[other] The costliest decisions
}
review-found-text = Choose a move to see it at the table
review-points = { $count ->
    [one] point
   *[other] points
}
review-at = Round { $round }, move { $move }
review-pile = On the pile
review-lead = Empty pile
review-debt = Debt: { $count }
review-order = Order: { $suit }
review-hand = In hand
review-played = The move made
review-better = Better
review-note = { $count ->
    [one] It was better to { $better }, by about { $count } point
   *[other] It was better to { $better }, by about { $count } points
}
