advice-rank-6 = six
advice-rank-7 = seven
advice-rank-8 = eight
advice-rank-9 = nine
advice-rank-10 = ten
advice-rank-j = jack
advice-rank-q = queen
advice-rank-k = king
advice-rank-a = ace
advice-cards = { $count ->
    [one] { $count } card
   *[other] { $count } cards
}

advice-other-turn = { $name } to move
advice-other-drawn = { $name } to move
advice-other-order = { $name } is ordering a suit
advice-other-debt = { $name } faces the debt

advice-play = Your turn: { $suit }, any { $rank } or a queen
advice-on-queen = Your turn: { $suit } or a queen
advice-cover = Move again: { $suit }, any { $rank } or a queen
advice-order = Order a suit
advice-draw = Nothing fits: draw a card
advice-queen-or-draw = Play a queen or draw a card
advice-play-or-pass = Play a card or pass
advice-pass = Still nothing fits: pass
advice-debt = You have no seven: take { advice-cards }
advice-debt-or-seven = Answer with a seven or take { advice-cards }
advice-last-eight = Nobody goes out on an eight: draw a card
advice-must-play = It fits, so it must cover your last eight

advice-not-your-turn = Wait: it is { $name }'s turn
advice-order-first = Order a suit first
advice-one-draw = Only one card is drawn in a turn
advice-no-draw = You can't draw while a card fits
advice-only-seven = Only a seven answers a debt
advice-against-order = The order is { $suit }: play that suit or a queen
advice-misfit = { $card } doesn't go on { $top }: play { $suit }, any { $rank } or a queen
advice-misfit-queen = { $card } doesn't go on { $top }: play { $suit } or a queen
advice-not-now = It doesn't fit now
advice-barred =
    { $why }.
    { $effect }

advice-seven = { $name } takes { advice-cards } and loses a turn, or answers with a seven.
advice-seven-last = You go out, and { $name } takes { advice-cards } just before the count.
advice-eight = You move again. Nothing in your hand covers it, so you will have to draw.
advice-eight-covered = You move again, and can cover it: { $cards }.
advice-eight-last = Nobody goes out on an eight: you will have to draw.
advice-queen = She goes on any card, and you order a suit. Going out on her is minus { $points } points.
advice-queen-last = You go out on a queen, for minus { $points } points.
advice-ace = { $name } loses a turn, and { $next } moves.
advice-ace-again = { $name } loses a turn, and you move again.
advice-ace-last = It is your last card: you win the round.
