ladder-title = Ladder
ladder-rung = Rung { $number }
ladder-beaten = { $count } of { $all } beaten
ladder-own-rating = Your rating is { $rating }
ladder-rival = { $level } · rated { $rating }
ladder-rules = A duel to one letter, under the standard rules and with no hints. A win opens the next rung.
ladder-top = You are at the top: all twelve are beaten! You can take any of them on again.
ladder-play = Play
ladder-again = Play again
ladder-continue = Continue the duel
ladder-retry = Try again
ladder-next = Next: { $name }
ladder-done = To the top!

ladder-about-fedya = Learnt the rules yesterday. Most of them.
ladder-about-nyura = Plays whichever card takes her fancy.
ladder-about-kuzya = Always in a hurry, but sometimes stops to think.
ladder-about-lyova = Knows the right move, and often can't be bothered.
ladder-about-zina = Counts points like small change, with the odd slip.
ladder-about-gosha = Dearest cards overboard first: captain's orders.
ladder-about-tamara = Thirty years a deputy head. Expect no mercy.
ladder-about-boris = Weighs every move, and dislikes small talk.
ladder-about-rita = Smiles, and keeps half an eye on when you draw.
ladder-about-mikhalych = Champion of the yard and every garage around it.
ladder-about-klava = Complains about her memory. Don't believe her.
ladder-about-professor = Notes your every pass, and draws conclusions.

ladder-hint-unrates = You have taken a hint, so this game will not move your rating.
ladder-climbed = { $count } of { $all } beaten!
ladder-meet = Meet { $name }
ladder-summit = You are the champion!
ladder-summit-text = The Professor takes off his glasses and shakes your hand, and the whole yard has come to watch. There is nobody left to beat, but any of them will gladly take a rematch.

ladder-meet-text =
    { $character }
    { $strength }
