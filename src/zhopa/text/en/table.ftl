table-caption = { $mode } · round { $round }
table-head-start = A short game: the first to go over { $limit } gets the last letter. Your rival is on { $points } already: that is your head start.
table-stock = Stock · { $count }
table-pile = Pile
table-pile-tip = What has been played · press P
table-played = What has been played
table-played-about = Since the last shuffle: { $count } of { $deck }
table-lead = The dealer lays the first card
table-lead-own = Lay any card here
table-drawing = Drawing until a card fits…
table-auto-draw = Nothing to play: drawing a card for you
table-auto-pass = Nothing to play: passing for you
table-auto-take = No way to pass the debt on: taking { $count ->
    [one] { $count } card
   *[other] { $count } cards
} for you
table-debt = Debt
table-order = Order: { $suit }
table-order-stands = { $count ->
    [one] { $count } more turn
   *[other] { $count } more turns
}
table-dealer = dealer
table-partner = partner
table-partner-own = Your partner
table-partner-of = Partner: { $name }
table-out = out of the game
table-away = offline
table-stand-in = bot plays
table-makes-way = seat passes on
table-one-card = One card!
table-in-hand = you hold { $count }

table-call-pass = Pass
table-call-skip = Skipped
table-call-again = Again!
table-call-timeout = Time's up
table-call-no-cards = Nothing to draw
table-call-win = Done!
table-call-take = { $count ->
    [one] +{ $count } card
   *[other] +{ $count } cards
}

table-draw = Draw a card
table-pass = Pass
table-take = { $count ->
    [one] Take { $count } card
   *[other] Take { $count } cards
}
table-hint = Hint
table-skip = Skip to the end
table-skipping = The bots are finishing the game…

table-scores = Score
table-rules = Rules
table-pause = Pause
table-paused-alone = The cards are covered and time stands still. The bots will wait.
table-resume = Resume
table-leave = Leave the game
table-leave-title = Leave the game?
table-leave-text = A saved game can be continued from the menu, at this very move. An abandoned one is gone for good.
table-save-and-leave = Save and leave
table-abandon = Abandon the game
table-stay = Back to the table

table-replay-at = Round { $round }, move { $move }
table-replay-keys =
    ← → move by move
    Space plays and pauses
