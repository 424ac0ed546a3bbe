log-title = Moves
log-deal = Round { $round }
log-shuffle = Pile shuffled into the stock
log-lapse = The order has lapsed
log-void = The round is void
log-timeout = Time is up
log-order = { $who ->
    [you] order { $sign }
   *[other] orders { $sign }
}
log-open = { $who ->
    [you] turn up { $card }
   *[other] turns up { $card }
}
log-play = { $who ->
    [you] play { $card }
   *[other] plays { $card }
}
log-pass = { $who ->
    [you] pass
   *[other] passes
}
log-skip = { $who ->
    [you] lose a turn
   *[other] loses a turn
}
log-again = { $who ->
    [you] move again
   *[other] moves again
}
log-win = { $who ->
    [you] go out!
   *[other] goes out!
}
log-draw = { $count ->
    [0] { $who ->
        [you] draw nothing
       *[other] draws nothing
    }
   *[other] { $who ->
        [you] draw a card
       *[other] draws a card
    }
}
log-draws = { $who ->
    [you] draw
   *[other] draws
} { $count } cards
log-take = { $who ->
    [you] take
   *[other] takes
} { $count ->
    [one] { $count } card
   *[other] { $count } cards
}
log-stop = The game is ended early
log-by-bot = { $move } (bot)
log-for-you = { $by ->
    [clock] The clock
   *[bot] A bot
} { $move } for you
log-played-for = { $by ->
    [clock] Time ran out, and the clock moved for you
   *[bot] A bot has moved for you
}
