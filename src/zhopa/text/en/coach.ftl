coach-no-answer = You have no card that answers it, so the debt is yours.
coach-no-passing-on = Under these rules a debt can't be passed on.
coach-nothing-fits = None of your cards fits.
coach-still-nothing = You still have nothing to play.
coach-only-move = There is no other move.

coach-out = It is your last card: the round is yours.
coach-out-on-queen = Going out on a queen wins the round, and is −{ $points }.
coach-run = From here you can lay all your cards in a row.
coach-run-to-queen = From here you can lay all your cards in a row, and go out on a queen for −{ $points }.
coach-long-run = This way you can lay { $count } cards in a row.
coach-ready = All that is left in your hand can then go in one turn.
coach-order-to-go-out = If { $suit } comes round to you, you can go out in one turn.
coach-halved = Caught with these cards, you land on exactly { $total }, and drop to { $score }.
coach-zeroed = Caught with these cards, you land on exactly { $total }, and drop to 0.
coach-no-letter = Caught with these cards, you stand at { $total }. Otherwise it is a letter.
coach-lone-queen = Otherwise you hold nothing but queens, which is dear: { $other } points against { $points }.
coach-fewer-points = It leaves { $points ->
        [one] { $points } point
       *[other] { $points } points
    } in your hand, not { $other }.
coach-uncovered = You would have nothing to cover { $card } with, and would have to draw.
coach-pass-on = The debt moves on, and you don't take { $count ->
        [one] one card
       *[other] { $count } cards
    }.
coach-debt = The next player must pass the debt on or take { $count ->
        [one] one card
       *[other] { $count } cards
    }.
coach-sure-debt = The next player can't answer this debt of { $count ->
        [one] one card
       *[other] { $count } cards
    }.
coach-skip = The next player, who has { $count ->
        [one] one card
       *[other] { $count } cards
    }, loses a turn.
coach-skip-to-partner = Your rival loses a turn, and your partner moves next.
coach-keep-queen = You keep { $card }: she goes on any suit, and going out on her is −{ $points }.
coach-keep-queens = You keep all your queens, which go on any suit.
coach-keep-answer = You keep { $card }, to pass a debt on with.
coach-keep-special = You keep { $card } in reserve.
coach-missed-suit = The next player seems to have no { $of_suit }.
coach-own-suit = It leaves { $suit } to be followed, and you still hold { $count ->
        [one] one card
       *[other] { $count } cards
    } of that suit.
coach-order-own = Queens aside, you hold { $count ->
        [one] one card
       *[other] { $count } cards
    } of { $suit }.
coach-hard-to-follow = It is harder to follow: of the unseen cards it lets in { $count }, not { $other }.
coach-more-suits = You still hold { $count } different suits to follow with.
coach-queen = A queen lets you order a suit of your own.
coach-shed = It leaves you with one card fewer.
coach-line-neighbour-lacks = This way the next player more often has no { $of_suit }, and must draw.
coach-line-rival-takes = This way a rival more often has to take a debt.
coach-line-out-next = This way you are more often out by your next turn.
coach-line-out-on-queen = This way you more often go out on a queen.
coach-line-reset = This way your score more often lands where it is cut.
coach-line-you-lack = Otherwise you more often have no { $of_suit } on your next turn, and must draw.
coach-line-you-take = Otherwise a debt more often comes to you.
coach-line-rival-out = Otherwise a rival more often goes out before your next turn.
coach-line-left-with = Otherwise you are more often caught with { $card }.
coach-line-letter = Otherwise the round more often costs you a letter.
coach-fine-point = It is a fine point, with no simple reason.

coach-rather = Rather this than { $other }. { $reason }
coach-close-to = You could also { $other }: the moves are close.

coach-review-title = Review of the game: { $name }
coach-review-accuracy = Accuracy: { $accuracy }%. { $sound }.
coach-review-blunder = Round { $round }, move { $move }: better to { $better } than to { $worse }, by about { $points } points.
coach-review-praise = The best move: round { $round }, move { $move }. To { $better } was about { $points } points better than to { $worse }.
coach-review-no-seat = The seats of this game are numbered from 0 to { $last }.
