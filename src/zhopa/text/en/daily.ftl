daily-title = Deal of the day
daily-about =
    Five rounds against the expert.
    Everyone gets the same cards on this day.
daily-scoring = Your score is the rival's points less yours: the higher, the better. The rules are the standard ones and a queen's bonus counts, but there are no letters, no halving and no resets.
daily-formula = the rival's points less yours
daily-par = Par
daily-par-is = Par: { $par }
daily-par-about = That is what the expert makes in your seat, with the same cards
daily-play = Play
daily-first-try = The first try counts, with no hints. You can leave and go on later.
daily-paused = Rounds played: { $done } of { $rounds }. Your score so far: { $score }.
daily-bad-date = “{ $text }” is not a date. Give the year, month and day, such as 2026-12-25.
daily-not-yet = that day has not come yet.

daily-round = Round { $number } of { $rounds } · your score { $score }
daily-caption = Deal of the day · round { $number } of { $rounds }
daily-your-score = Your score
daily-score-is = Your score: { $score }
daily-penalty = Points so far
daily-total = Points so far
daily-practice = Practice
daily-rule-book = How the cards are played
daily-to-result = The day's result
daily-leave = Leave
daily-leave-title = Leave the table?
daily-leave-counted = The try is only paused. You will go on from this very move.
daily-leave-practice = Practice is not kept. The day's result stays as it is.
daily-practised = Practice: { $score }. The day's result is still { $kept }.
daily-elsewhere = This deal has been played on in another window, and those moves count.

daily-verdict = { $how ->
    [above] against par: well done!
    [below] against par
   *[level] Exactly par!
}
daily-parted = Where your lines parted · click to look
daily-same = Move for move as the expert
daily-line = { $line ->
    [par] The expert
   *[own] You
}
daily-rival-line = { $line ->
    [par] Par's rival
   *[own] Your rival
}
daily-note = Here your move was to { $own }, and the expert's was to { $par }.
daily-rival-note = Here the rival chose otherwise: the game was updated during your try.
daily-practise = Replay for practice
daily-copy = Copy for friends
daily-copied = Copied. Paste it into a chat: it gives no card away.
daily-share-title = ЖОПА · deal of the day · { $day }
daily-share-score = Score { $score }, par { $par }
daily-legend = { $how ->
    [above] above par
    [below] below par
   *[level] at par
}
daily-streak = { $count ->
    [0] No streak yet
    [one] { $count } day in a row
   *[other] { $count } days in a row
}
daily-streak-about = Any earlier day can be played too. A missed day that you make up counts for the streak.
daily-tomorrow = There is a new deal tomorrow. Until then you can make up missed days: they count for the streak too.

daily-over-par = Against par
daily-difference = Lead
daily-lead = { $lead } against par
daily-lead-none = Exactly par
daily-share-accuracy = accuracy { $value }%
daily-star = The day’s star: you reached par, with an accuracy of { $least }% or more!
daily-star-needs = The day’s star needs both par and an accuracy of { $least }%.
