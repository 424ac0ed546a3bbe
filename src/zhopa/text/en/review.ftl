review-title = Game review
review-title-round = Review of round { $number }
review-file = the review of a game
review-accuracy = Accuracy
review-sound-moves = No clear mistake: { $count } of { $all }
review-thinking = The coach is going over the moves
review-thinking-text = It judges only by what was known at the time, and never peeks at the other hands.
review-clean = No big mistakes
review-clean-text = The coach found no move that was clearly worse than another.

review-found = { $count ->
    [one] The costliest decision
   *[other] The costliest decisions
}
review-found-and-best = { $count ->
    [0] No big mistakes, and here is your best move
    [1] The best move, and the costliest mistake
   *[other] The best move, and the costliest mistakes
}
review-found-text = Choose a move to see it at the table
review-watch = At the table
review-points = points lost
review-points-gained = points gained
review-at = Round { $round }, move { $move }
review-pile = On the pile
review-lead = Empty pile
review-debt = Debt: { $count }
review-order = Order: { $suit }
review-hand = In hand
review-played = The move made
review-better = Better
review-your-best = Well played!
review-obvious = Obvious, but weaker
review-weaker = Weaker
review-note = It was better to { $better }, by about { $count } points. { $reason }
review-note-praise = It was right to { $better }, by about { $count } points. { $reason }

review-amount = { $count ->
    [one] { $count } point
   *[other] { $count } points
}
review-number = { $number }
review-round-mark = #{ $number }
review-in-rounds = { $count ->
    [1] in round { $numbers }
   *[other] in rounds { $numbers }
}
review-story-decided = { $outcome ->
    [won] The game was won { $rounds }.
    [lost] The game was lost { $rounds }.
    [ahead] The game is not over, and the lead so far was won { $rounds }.
   *[behind] The game is not over, and the ground so far was lost { $rounds }.
}
review-story-gradual = { $outcome ->
    [won] The game was won little by little, most of all { $rounds }.
    [lost] The game was lost little by little, most of all { $rounds }.
    [ahead] The game is not over. The lead has grown little by little, most of all { $rounds }.
   *[behind] The game is not over. Ground has been lost little by little, most of all { $rounds }.
}
review-story-start = { $outcome ->
    [won] A head start of about { $gap } decided much of it.
    [lost] A rival's head start of about { $gap } decided much of it.
    [ahead] The game is not over, and it began with a head start of about { $gap }.
   *[behind] The game is not over, and a rival began it about { $gap } ahead.
}
review-story-chief = { $outcome ->
    [won] The largest gain came { $rounds }.
    [ahead] The largest gain came { $rounds }.
   *[other] The largest loss came { $rounds }.
}
review-story-resets = A rival got ahead only because their score was cut.
review-story-level = The game is not over, and so far it is level.
review-story-early = No round has been finished yet.
review-story-no-choice = { $count ->
    [1] There was no choice in it.
    [2] There was no choice in either.
   *[other] There was no choice in any of them.
}
review-story-sound = { $count ->
    [1] No clear mistake was found in it.
   *[other] No clear mistake was found in them.
}
review-story-faulty = There was a better way to play { $rounds }.
review-story-all-faulty = { $count ->
    [1] There was a better way to play it.
   *[other] There was a better way to play each of them.
}
review-story-forced = There was never a choice: it was all down to the cards and the others' play.
review-story-forced-so-far = There has been no choice yet.
review-story-clock = { $count ->
    [one] The clock made one choice, which is not judged.
   *[other] The clock made { $count } choices, which are not judged.
}
review-story-clean = No clear mistake was found.
review-story-cost = Mistakes cost about { $cost }.
review-story-unlucky = It was bad luck: the gap is about { $gap }, and mistakes don't explain it.
review-story-blame = { $share ->
    [luck] It was mostly bad luck:
    [both] Bad luck and mistakes both counted:
   *[choice] Mistakes counted for more than the cards:
} the gap is about { $gap }, and mistakes cost about { $cost }.
review-story-lucky = It looks like luck: the lead is about { $gap }, and the choices gained nothing clear.
review-story-credit = { $share ->
    [luck] It was mostly luck:
    [both] Luck and good choices both helped:
   *[choice] It was not just luck:
} the lead is about { $gap }, and the choices gained { $gain } over moves picked at random.
review-story-sat-out = This player was already out of the game.
review-story-round-open = The round is not over.
review-story-round-void = The round went on too long, and did not count.
review-story-round-won = The round was won.
review-story-round-lost = { $fate ->
    [letter] The round was lost: { $added } and a new letter.
    [halved] The round was lost, but the score was halved.
    [zeroed] The round was lost, but the score dropped to 0.
   *[stands] The round was lost: { $added }.
}
review-story-round-slips = Still, better moves were worth about { $cost } more, on average.
review-story-round-unlucky = There were choices, but no clear mistake: it looks like bad luck.

review-key-gained = points in a round: gained
review-key-dropped = lost
review-key-mistake = a mistake
review-key-forced = no choice
review-key-chosen = a choice
review-key-clock = out of time
