rules-next = Next
rules-card = The { $kind }
rules-cards = { $count ->
    [1] one card
    [2] two cards
    [3] three cards
    [4] four cards
    [5] five cards
   *[6] six cards
}
rules-over = over { $limit }
rules-own-word = ЖОПА (“zhopa”, Russian for “arse”)

rules-aim = The aim
rules-aim-table = From 2 to { $most } people play with 36 cards, from the six to the ace.
rules-aim-turned = Everyone is dealt { rules-cards }. The dealer's last is turned up to start the pile, and counts as the dealer's first move.
rules-aim-chosen = Everyone is dealt { rules-cards }. The dealer starts the pile with any one of them.
rules-aim-round = The first player with no cards wins the round. The others score the cards they still hold as penalty points.
rules-aim-winner-deals = The winner deals the next round.
rules-aim-letter = Go { rules-over } and you get a letter. Spell { $word } and you are out.
rules-aim-last = The last player at the table wins.
rules-see-shed = Shed all your cards before the others
rules-see-penalty = What you still hold is your penalty
rules-see-word = Go { rules-over }, and you get a letter

rules-turn = A turn
rules-turn-play = Play goes clockwise. Put one card on the pile: of the top card's suit, of its rank, or any queen.
rules-turn-draw-one = If nothing fits, draw one card, once in a turn. Then play a card that fits, or pass.
rules-turn-draw-free = Once in a turn you may draw one card, even if you could play. Then play a card that fits, or pass.
rules-turn-draw-until = If nothing fits, draw until a card does, and play it at once.
rules-turn-hold = You may not draw while you hold a card that fits. Queens are the exception: you may hold them back.
rules-turn-must = If a card fits you must play, even if it is a queen.
rules-turn-pass = You may not pass before you have drawn.
rules-turn-stuck = You pass only when nothing fits and nothing is left to draw.
rules-turn-cover = After your own { $kind } it is stricter: you draw until you cover it.
rules-turn-stock = When the stock runs out, the pile except its top card is shuffled into a new one.
rules-see-pile = On the pile
rules-see-suit = The same suit
rules-see-rank = The same rank
rules-see-queen = Any queen
rules-see-unfit = Does not fit

rules-debt-adds = Each { $kind } adds { rules-cards } to the debt.
rules-debt-choice = The next player has two choices: play any { $kind } and pass the larger debt on, or take the whole debt and lose the turn.
rules-debt-queen = A queen is no answer to a debt. You may take the debt even if you hold { $a_kind }.
rules-debt-takes = After { $a_kind }, the next player takes { rules-cards } and loses the turn. That is a debt.
rules-debt-final = A debt can't be passed on, and a queen is no answer to it.
rules-debt-taken = Once the debt is taken, the { $kind } on the pile is an ordinary card.
rules-debt-last = If { $a_kind } ends the round, the next player takes the whole debt before the hands are counted.
rules-debt-too-late = It is too late to answer.
rules-debts = Debts
rules-debts-list = Such a card gives the next player a debt: they take cards and lose the turn. How many: { $debts }.
rules-debts-choice = A card of the same rank passes the debt on, and adds to it.
rules-debts-lone = There is no answer to { $a_kind }.
rules-debts-queen = A queen is no answer to a debt. You may take the debt even if you could answer it.
rules-debts-taken = Once the debt is taken, the card on the pile is an ordinary one.
rules-debts-last = If such a card ends the round, the next player takes the whole debt before the hands are counted.
rules-see-owes = The next player owes { rules-cards }
rules-see-grows = Another { $kind }, and the debt grows
rules-see-takes = They take the debt and lose the turn
rules-see-takes-all = No answer? Take it all and lose the turn

rules-cover-one = After your { $kind } you take a new turn at once, under the usual rules: cover it, or draw if you cannot.
rules-cover-until = You must cover your own { $kind } at once, with a queen if need be. If you cannot, draw until you can.
rules-cover-done = Once you have covered it or passed, it is an ordinary card.
rules-cover-last-one = Nobody goes out on { $a_kind }. If it was your last card you must draw: if the new card fits you must play it, and if not, you keep it and pass.
rules-cover-last-until = Nobody goes out on { $a_kind }: even your last card must be covered. You pass only if nothing is left to draw.
rules-cover-repeats = Drew another { $kind }? It all happens again.
rules-see-again = { CAPITAL($a_kind) }: you move again
rules-see-another = Another { $kind }, another turn
rules-see-covered = Cover it, and play moves on

rules-queen = The queen
rules-queen-goes = A queen goes on any card, even { $a_kind }.
rules-queen-no-answer = She just cannot answer a debt.
rules-queen-orders = Her player orders any suit. While the order stands, only that suit fits, or another queen, who brings a new order.
rules-queen-lapses = The order ends when a card is played, or when two players in a row have passed. After two passes she counts as her own suit.
rules-queen-stands = The order stands until a card is played, however many players pass.
rules-queen-held = You may hold a queen back: go out on her and you take off { $points } points, or { $best } for the queen of spades. But be caught with only queens, and each costs you as much.
rules-queen-last = Go out on a queen and you take off { $points } points, or { $best } for the queen of spades. But be caught with only queens, and each costs you as much.
rules-see-any = Any card is on the pile
rules-see-order = You play a queen and order hearts
rules-see-ordered = Now only hearts and queens fit

rules-ace = The ace
rules-ace-skips = After an ace, the next player loses the turn.
rules-ace-duel = With two at the table, you move again at once.
rules-ace-dear = Don't keep an ace for too long: in your hand it costs { $points } points.
rules-see-ace = You play an ace
rules-see-skipped = Lyova is skipped
rules-see-moves = It is Zina's turn

rules-counting = Counting
rules-counting-end = A round ends as soon as someone has no cards. The others add the points in their hands to their scores.
rules-counting-blanks = { CAPITAL($kinds) } cost nothing.
rules-counting-queens = In a hand of queens only, each costs { $points } points, and the queen of spades { $best }.
rules-counting-bonus = Go out on a queen and you take off { $points } points, or { $best } for the queen of spades. A score may go below zero.
rules-see-mixed = Queen in company
rules-see-queens = Queens only
rules-see-spades = Lone queen of spades
rules-see-finish = Out on a queen

rules-letters = { $scores }, letters
rules-letters-plain = Score and letters
rules-letters-adds = Your score adds up from round to round. Below { $score }, nothing happens.
rules-letters-halved = Exactly { $score } becomes { $after }.
rules-letters-zeroed = Exactly { $score } becomes 0, with no letter.
rules-letters-stands = Exactly { $score } is not yet over: the score stands.
rules-letters-letter = Over { $score }, you get the next letter of { $word }, and your score becomes 0.
rules-letters-out = With all four letters you are out. The others play on until one is left.
rules-letters-short = In a short game, everyone starts with two or three letters.
rules-see-halved = Exactly { $score }: halved
rules-see-zeroed = Exactly { $score }: zero, no letter
rules-see-stands = Exactly { $score }: it stands
rules-see-letter = Over { $score }: zero and a letter

rules-modes = Modes
rules-modes-classic = In classic, everyone plays for themselves. Bots wait as long as you like. People wait a minute, and then a bot moves for you, unless the room's owner has turned that off.
rules-modes-blitz = In blitz, a turn lasts { $usual } seconds (or from { $least } to { $most }, as you choose). If time runs out, the game finishes your turn for you.
rules-modes-team = In a team game, two play against two. Partners sit opposite and share a score and letters, but don't see each other's cards.
rules-modes-team-count = When one partner goes out, the other's hand counts nothing, and the rivals add up both of theirs. The team that spells the word loses.

rules-fine = Fine points
rules-fine-text = Every table plays a little differently. This is how the arguments are settled at ours.
rules-fine-deal = The deal
rules-fine-deal-next = The first dealer is chosen at random. Then the deal passes to the next player still in the game.
rules-fine-deal-winner = The first dealer is chosen at random. Then whoever wins a round deals the next.
rules-fine-deal-turned = The dealer's last card starts the pile. It is not chosen.
rules-fine-deal-chosen = The dealer must put a card on the empty pile. It has its usual effect.
rules-fine-deal-acts = It acts as if the dealer had played it: an ace skips the next player, a queen has the dealer order a suit, and { $a_kind } gives the dealer a turn.
rules-fine-deal-debt = { CAPITAL($a_kind) } opens a debt.
rules-fine-deal-debts = A card that costs cards opens a debt.
rules-fine-turn = A turn
rules-fine-turn-held = You may hold back several queens, and may do so after your own { $kind }.
rules-fine-turn-not-held = After your own { $kind } you may not hold a queen back, nor pass while there is a card to draw. Other turns go as follows.
rules-fine-turn-pass = After drawing you may pass, even if a card fits.
rules-fine-turn-empty = If there is nothing to draw even after a shuffle, play goes on as if you had drawn.
rules-fine-turn-stuck = If nothing fits, and there is nothing to draw even after a shuffle, you pass.
rules-fine-queen = Queen
rules-fine-queen-suit = While another suit is ordered, the queen's own does not fit.
rules-fine-queen-lapses = The order ends with the first card played, or after two passes in a row.
rules-fine-queen-debt = A queen does not answer a debt.
rules-fine-queen-last = A queen that ends the round orders nothing.
rules-fine-cover = { CAPITAL($kind) }
rules-fine-cover-endless = If, once your last { $kind } is laid, the stock and the pile hold nothing but { $kinds }, you may keep the one you draw and pass. Otherwise the turn would never end.
rules-fine-debt = Debt
rules-fine-debt-forgiven = If too few cards are left for a debt even after a shuffle, you take what there is, and the rest is forgiven.
rules-fine-end = Counting
rules-fine-end-void = A round that nobody has won in 1,000 moves is void, and the next player deals.
rules-fine-end-minus = Going out on a queen can take a score below zero.
rules-fine-end-place = Players who are knocked out in the same round share a place.
rules-fine-blitz = Blitz
rules-fine-blitz-runs = The time is for a whole turn, and runs only while you can act: never during a deal, an animation, a pause or the round's results.
rules-fine-blitz-more = A draw or a queen leaves at least two seconds for the choice that follows. The extra turn after { $a_kind } or an ace has a new clock.
rules-fine-blitz-over = When time is up, the game plays a card if it can, and orders the hand's longest suit. Otherwise it draws, and finishes the turn for you.
rules-fine-team = Teams
rules-fine-team-shared = Partners have one score and one set of letters, and don't see each other's cards.
rules-fine-team-partner = The hand of the winner's partner counts nothing. A last queen's bonus goes to the team.
rules-fine-team-rivals = The rivals add up both hands, but “queens only” is judged for each hand by itself.

rules-keys = Controls
rules-keys-text = Click a card, or drag it onto the pile. The keyboard can do everything too, in any layout.
rules-space = Space
rules-key-choose = Choose a card or a button
rules-key-play = Play the card, or press the button
rules-key-draw = Draw a card, or take the debt
rules-key-hint = Hint
rules-key-chat = Chat, in a game with friends
rules-key-scores = Scoreboard
rules-key-rules = Open and close the rules
rules-key-pause = Pause
rules-key-fullscreen = Full screen
rules-key-back = Go back, or leave the table
