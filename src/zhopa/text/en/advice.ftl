advice-cards = { $count ->
    [one] { $count } card
   *[other] { $count } cards
}

advice-other-turn = { $name } to move
advice-other-drawn = { $name } to move
advice-other-order = { $name } is ordering a suit
advice-other-debt = { $name } faces a debt of { advice-cards }
advice-other-lead = { $name } is choosing the first card

advice-play = Your turn: { $suit }, any { $rank } or a queen
advice-on-queen = Your turn: { $suit } or a queen
advice-again = Move again: { $suit }, any { $rank } or a queen
advice-order = Order a suit
advice-lead = Your turn: start with any card
advice-draw = Nothing fits: draw a card
advice-queen-or-draw = Play a queen or draw a card
advice-play-or-pass = Play a card or pass
advice-pass = Still nothing fits: pass
advice-debt = You have no { $kind }: take { advice-cards }
advice-debt-final = Nothing answers this: take { advice-cards }
advice-debt-or-answer = Answer with { $a_kind } or take { advice-cards }
advice-last = Nobody goes out on { $a_kind }: draw a card
advice-last-until = Nobody goes out on { $a_kind }: draw to cover it
advice-draw-until = Nothing fits: draw until a card does
advice-found = That one fits: play it
advice-stuck = Nothing fits, and nothing is left to draw: pass
advice-must-play = It fits, so it must cover your last { $kind }

advice-not-your-turn = Wait: it is { $name }'s turn
advice-order-first = Order a suit first
advice-one-draw = Only one card is drawn in a turn
advice-no-draw = You can't draw while a card fits
advice-only-answer = Only { $a_kind } answers this debt
advice-no-answer = This debt can't be passed on: you must take it
advice-lead-first = Start the pile with any card first
advice-against-order = The order is { $suit }: play that suit or a queen
advice-misfit = { $card } doesn't go on { $top }: play { $suit }, any { $rank } or a queen
advice-misfit-queen = { $card } doesn't go on { $top }: play { $suit } or a queen
advice-not-now = It doesn't fit now
advice-barred =
    { $why }.
    { $effect }

advice-owes = { $name } takes { advice-cards } and loses a turn, or answers with { $a_kind }.
advice-owes-final = { $name } takes { advice-cards } and loses a turn.
advice-owes-last = You go out, and { $name } takes { advice-cards } just before the count.
advice-uncovered = You move again. Nothing in your hand covers it, so you will have to { $draw }.
advice-will-draw = draw
advice-will-draw-until = draw until a card fits
advice-covered = You move again, and can cover it: { $cards }.
advice-uncovered-last = Nobody goes out on { $a_kind }: you will have to { $draw }.
advice-queen = She goes on any card, and you order a suit. Going out on her is minus { $points } points.
advice-queen-last = You go out on a queen, for minus { $points } points.
advice-skip = { $name } loses a turn, and { $next } moves.
advice-skip-again = { $name } loses a turn, and you move again.
advice-skip-last = It is your last card: you win the round.
