coach-no-seven = You have no seven, so the debt is yours.
coach-keep-seven = Keep the seven: it will be of use later.
coach-nothing-fits = None of your cards fits.
coach-still-nothing = You still have nothing to play.
coach-keep-drawn = Hold on to { $card }: after a draw you may pass.
coach-keep-queen = Keep the queen: going out on her is −{ $points }.
coach-out = It is your last card: the round is yours.
coach-out-on-queen = Going out on a queen wins the round, and is −{ $points }.
coach-last-eight = Nobody goes out on an eight: you will have to draw after it.
coach-run = From here you can lay all your cards without giving up the turn.
coach-run-to-queen = From here you can lay all your cards in a row, and go out on a queen.
coach-only-move = There is no other move.
coach-again = You move again, and { $card } can follow.
coach-eight = After an eight you move again.
coach-seven = The next player must find a seven or take { $count } cards.
coach-sure-seven = Nobody else has a seven: the next player can't answer a debt of { $count } cards.
coach-ace = The next player, who has { $count ->
        [one] one card
       *[other] { $count } cards
    }, loses a turn.
coach-ace-to-partner = Your rival loses a turn, and your partner moves next.
coach-drop-queen = A rival is nearly out, and being left with only this queen costs { $points }.
coach-queen = A queen lets you order the suit that you want.
coach-dearest = It is the dearest card that fits: { $points } points.
coach-missed-suit = The next player has already had to draw on { $suit }.
coach-more-of-suit = You will have { $count ->
        [one] one more card
       *[other] { $count } more cards
    } of { $suit }.
coach-keep-special = This keeps { $card } in reserve.
coach-pair = You will still have { $card }, of the same rank.
coach-leaves = It leaves { $points } points in your hand.
coach-lands-on-100 = Caught with these cards, you land on exactly 100, and drop to 50.
coach-lands-on-101 = Caught with these cards, you land on exactly 101, and drop to 0.
coach-no-letter = Caught with the cards that are left, you stand at { $total }, with no new letter.
coach-order-to-go-out = If { $suit } comes round to you, you can go out in one turn.
coach-longest-suit = { $suit } is your longest suit.
coach-order-own = You have { $card } in this suit.
coach-order-unseen = { $count ->
        [0] The queen aside, nobody else has any { $suit }.
        [one] The queen aside, only one card of { $suit } is still unseen.
       *[other] The queen aside, { $count } cards of { $suit } are still unseen.
    }

coach-review-title = Review of the game: { $name }
coach-review-clean = No clear mistakes were found.
coach-review-blunder = Round { $round }, move { $move }: better to { $better } than to { $played }, by about { $points } points.
coach-review-no-seat = The seats of this game are numbered from 0 to { $last }.
