# Each line of a "-text" message is a point of its own.

rules-next = Next

rules-aim = The aim
rules-aim-text =
    Two to four people play with 36 cards, from the six to the ace.
    Everyone is dealt four. The dealer's last card is turned up to start the pile, and counts as the dealer's first move.
    The first player with no cards wins the round. The others score the cards they still hold as penalty points.
    Go over 101 and you get a letter. Spell ЖОПА (“zhopa”, Russian for “arse”) and you are out.
    The last player at the table wins.
rules-see-aim-1 = Shed all your cards before the others
rules-see-aim-2 = What you still hold is your penalty
rules-see-aim-3 = Go over 101, and you get a letter

rules-turn = A turn
rules-turn-text =
    Play goes clockwise. Put one card on the pile: of the top card's suit, of its rank, or any queen.
    If nothing fits, draw one card, once in a turn. Then play a card that fits, or pass.
    You may not draw while you hold a card that fits. Queens are the exception: you may hold them back.
    You may not pass before you have drawn.
    When the stock runs out, the pile except its top card is shuffled into a new one.
rules-see-pile = On the pile
rules-see-suit = The same suit
rules-see-rank = The same rank
rules-see-queen = Any queen
rules-see-unfit = Does not fit

rules-seven = The seven
rules-seven-text =
    Each seven adds two cards to the debt.
    The next player has two choices: play any seven and pass the larger debt on, or take the whole debt and lose the turn.
    A queen is no answer to a debt. You may take the debt even if you hold a seven.
    Once the debt is taken, the seven on the pile is an ordinary card.
    If a seven ends the round, the next player takes the whole debt before the hands are counted, and may not answer it.
rules-see-seven-1 = The next player owes two cards
rules-see-seven-2 = Another seven, and the debt grows
rules-see-seven-3 = No answer? Take it all and lose the turn

rules-eight = The eight
rules-eight-text =
    After your eight you take a new turn at once, under the usual rules: cover it, or draw if you cannot.
    Once you have covered it or passed, it is an ordinary card.
    Nobody goes out on an eight. If it was your last card you must draw: if the new card fits you must play it, and if not, you keep it and pass.
    Drew another eight? It all happens again.
rules-see-eight-1 = An eight: you move again
rules-see-eight-2 = Another eight, another turn
rules-see-eight-3 = Cover it, and play moves on

rules-queen = The queen
rules-queen-text =
    A queen goes on any card, even an eight. She just cannot answer a debt.
    Her player orders any suit. While the order stands, only that suit fits, or another queen, who brings a new order.
    The order ends when a card is played, or when two players in a row have passed. After two passes she counts as her own suit.
    You may hold a queen back: go out on her and you take off 20 points, or 40 for the queen of spades. But be caught with only queens, and each costs you as much.
rules-see-queen-1 = Any card is on the pile
rules-see-queen-2 = You play a queen and order hearts
rules-see-queen-3 = Now only hearts and queens fit

rules-ace = The ace
rules-ace-text =
    After an ace, the next player loses the turn.
    With two at the table, you move again at once.
    Don't keep an ace for too long: in your hand it costs 11 points.
rules-see-ace-1 = You play an ace
rules-see-ace-2 = Lyova is skipped
rules-see-ace-3 = It is Zina's turn

rules-counting = Counting
rules-counting-text =
    A round ends as soon as someone has no cards. The others add the points in their hands to their scores.
    In a hand of queens only, each costs 20 points, and the queen of spades 40.
    Go out on a queen and you take off 20 points, or 40 for the queen of spades. A score may go below zero.
rules-see-mixed = Queen in company
rules-see-queens = Queens only
rules-see-spades = Lone queen of spades
rules-see-finish = Out on a queen

rules-letters = 100, 101, letters
rules-letters-text =
    Your score adds up from round to round. Below 100, nothing happens.
    Exactly 100 becomes 50, and exactly 101 becomes 0, with no letter.
    Over 101, you get the next letter of ЖОПА, and your score becomes 0.
    With all four letters you are out. The others play on until one is left.
    In a short game, everyone starts with two or three letters.
rules-see-halved = Exactly 100: halved
rules-see-zeroed = Exactly 101: zero, no letter
rules-see-letter = Over 101: zero and a letter

rules-modes = Modes
rules-modes-text =
    In classic, everyone plays for themselves. Bots wait as long as you like. People wait a minute, and then a bot moves for you, unless the room's owner has turned that off.
    In blitz, a turn lasts 5 seconds (or from 2 to 60, as you choose). If time runs out, the game finishes your turn for you.
    In a team game, two play against two. Partners sit opposite and share a score and letters, but don't see each other's cards.
    When one partner goes out, the other's hand counts nothing, and the rivals add up both of theirs. The team that spells the word loses.
rules-see-classic = Classic
rules-see-blitz = Blitz
rules-see-team = Team

rules-fine = Fine points
rules-fine-text = Every table plays a little differently. This is how the arguments are settled at ours.
rules-fine-deal = The deal
rules-fine-deal-text =
    The first dealer is chosen at random. Then the deal passes to the next player still in the game.
    The dealer's fourth card starts the pile. It is not chosen.
    It acts as if the dealer had played it: an ace skips the next player, a seven opens a debt, a queen has the dealer order a suit, and an eight gives the dealer a turn.
rules-fine-turn = A turn
rules-fine-turn-text =
    You may hold back several queens, and may do so after your own eight.
    After drawing you may pass, even if a card fits.
    If there is nothing to draw even after a shuffle, play goes on as if you had drawn.
rules-fine-queen = Queen
rules-fine-queen-text =
    While another suit is ordered, the queen's own does not fit. The order ends with the first card played, or after two passes in a row.
    A queen does not answer a debt. A queen that ends the round orders nothing.
rules-fine-eight = Eight
rules-fine-eight-text =
    If, once your last eight is laid, the stock and the pile hold nothing but eights, you may keep the one you draw and pass. Otherwise the turn would never end.
rules-fine-seven = Seven
rules-fine-seven-text =
    If too few cards are left for a debt even after a shuffle, you take what there is, and the rest is forgiven.
rules-fine-end = Counting
rules-fine-end-text =
    A round that nobody has won in 1,000 moves is void, and the next dealer deals.
    Going out on a queen can take a score below zero.
    Players who are knocked out in the same round share a place.
rules-fine-blitz = Blitz
rules-fine-blitz-text =
    The time is for a whole turn, and runs only while you can act: never during a deal, an animation, a pause or the round's results.
    A draw or a queen leaves at least two seconds for the choice that follows. The extra turn after an eight or an ace has a new clock.
    When time is up, the game plays a card if it can, and orders the hand's longest suit. Otherwise it takes the debt, or draws and then plays or passes.
rules-fine-team = Teams
rules-fine-team-text =
    Partners have one score and one set of letters, and don't see each other's cards.
    The hand of the winner's partner counts nothing. A last queen's bonus goes to the team.
    The rivals add up both hands, but “queens only” is judged for each hand by itself.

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
