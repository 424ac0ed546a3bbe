coach-no-answer = You have no card that answers it, so the debt is yours.
coach-no-passing-on = Under these rules a debt can't be passed on.
coach-keep-answer = Keep { $card }: it will be of use later.
coach-nothing-fits = None of your cards fits.
coach-still-nothing = You still have nothing to play.
coach-keep-drawn = Hold on to { $card }: after a draw you may pass.
coach-draw-anyway = Hold on to { $card } for now: you may draw even when a card fits.
coach-keep-queen = Keep the queen: going out on her is −{ $points }.
coach-out = It is your last card: the round is yours.
coach-out-on-queen = Going out on a queen wins the round, and is −{ $points }.
coach-last-cover = Nobody goes out on { $card }: you will have to draw after it.
coach-run = From here you can lay all your cards before anyone else lays one.
coach-run-to-queen = From here you can lay all your cards in a row, and go out on a queen.
coach-only-move = There is no other move.
coach-again = You move again, and { $card } can follow.
coach-cover = After { $card } you move again.
coach-debt = The next player must pass the debt on or take { $count ->
        [one] one card
       *[other] { $count } cards
    }.
coach-sure-debt = The next player can't answer this debt of { $count ->
        [one] one card
       *[other] { $count } cards
    }.
coach-ace = The next player, who has { $count ->
        [one] one card
       *[other] { $count } cards
    }, loses a turn.
coach-ace-to-partner = Your rival loses a turn, and your partner moves next.
coach-drop-queen = A rival is nearly out, and being left with only this queen costs { $points }.
coach-queen = A queen lets you order the suit that you want.
coach-dearest = It is the dearest card that fits: { $points } points.
coach-missed-suit = The next player seems to have no { $of_suit }.
coach-more-of-suit = You will have { $count ->
        [one] one more card
       *[other] { $count } more cards
    } of { $suit }.
coach-keep-special = This keeps { $card } in reserve.
coach-pair = You will still have { $card }, of the same rank.
coach-leaves = It leaves { $points } points in your hand.
coach-halved = Caught with these cards, you land on exactly { $total }, and drop to { $score }.
coach-zeroed = Caught with these cards, you land on exactly { $total }, and drop to 0.
coach-no-letter = Caught with the cards that are left, you stand at { $total }, with no new letter.
coach-order-to-go-out = If { $suit } comes round to you, you can lay all your cards in a row.
coach-longest-suit = { CAPITAL($of_suit) } are your longest suit.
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
