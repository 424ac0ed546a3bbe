lesson-progress = { $number } of { $count }
lesson-part-basics = Moves and the score
lesson-part-sevens = The seven and the ace
lesson-part-eights = The eight
lesson-part-queens = The queen and a letter
lesson-skip = Skip the lesson
lesson-next = Go on
lesson-paused =
    Granny Klava will wait.
    She'll put the kettle on.

lesson-do-play = Play { $card }
lesson-do-order = Order { $suit }
lesson-do-press = Press “{ $button }” at the bottom right
lesson-nudge = That's allowed too! But Granny asks you to { $move }

lesson-hello-title = I'm Granny Klava. Sit, dear!
lesson-hello =
    Be the first to shed your cards. The rest pay a penalty.
    I've stacked the deck and chalked us up some points.
    For your education!
lesson-begin = Deal me in!

lesson-say-suit = Suit goes on suit. There's a heart on the pile, and you have one too.
lesson-say-rank = The same rank will do as well: your six on my six.
lesson-say-draw = No spade and no ten? Never mind. Draw one card from the stock.
lesson-say-pass = If it fitted, you could play it. It doesn't, so we say “pass”.
lesson-say-points =
    I've gone out, and your cards are your penalty.
    Jack 2, queen 3, king 4, ace 11. The rest cost what they say.
lesson-say-exactly-101 =
    Go over 101, and you get a letter.
    But you have exactly 101, which wipes your score. Beginner's luck!

lesson-say-take = A treat for you! A seven is a debt: you take two cards and miss your turn.
lesson-say-answer = Now you can answer! Seven on seven, and the debt is mine: four cards.
lesson-say-ace = Oh, I teach too well… Now the ace: the next player misses a turn.
lesson-say-ace-again = Not a peep from me. With two of us, it's you again.
lesson-say-give = You can start a debt, too. Go on, I've no seven left.
lesson-say-go-out = My hands are full! And that's your last card. Out you go.
lesson-say-sum =
    Whoever goes out pays nothing.
    My penalties add up: 80 already. Fetch my smelling salts!

lesson-say-eight = The eight is in a hurry: after it, you move again at once.
lesson-say-eight-again = Another eight, another move. I'll get my knitting.
lesson-say-cover = Cover it with a plain card, and it's my turn at last.
lesson-say-last-eight = Your last card! Think you've won? We'll see.
lesson-say-no-way-out = Not so fast! Nobody goes out on an eight. You have to draw.
lesson-say-must-play = It fits, so you must play it. If it didn't, we'd play on.
lesson-say-exactly-100 = Exactly 100 for me! That halves the score. Don't write Granny off yet.

lesson-say-queen = The queen goes on any card she likes. She just won't pay your debts.
lesson-say-order = Now order the suit that you need. And I shall obey.
lesson-say-keep-queen = There's your club. Now save that other queen for last.
lesson-say-last-queen = Go out on a queen, and 20 points come off. On the queen of spades, 40!
lesson-say-queens-only =
    I saved my queens too, a bit too long.
    Caught with only queens, you pay 20 each, and 40 for the spade.
lesson-say-letter =
    Over 101! There's my letter: { $letter }. Spell all of { $word }, and you're out of the game.
    { $usual ->
        [yes] What does it mean? You're sitting on it, dear.
       *[other] So mind your score, dear.
    }

lesson-farewell-title = That's all there is to it!
lesson-farewell =
    If you forget something, look in the Rules.
    If your family plays it another way, change
    the rules under “New game”.
    Now off you go, and play a real one!
