menu-motto =
    Shed your cards, stay under { $limit },
    and don't be the one who spells the word
menu-return = Back to the network game
menu-continue = Continue
menu-new = New game
menu-friends = Play with friends
menu-rules = Rules
menu-lesson = Lesson
menu-history = History
menu-statistics = Statistics
menu-settings = Settings
menu-quit = Quit
menu-version = Version { $version }
menu-quick = Quick game
menu-quick-about = { $mode ->
    [team] two on two against { $rivals }
    [blitz] blitz against { $rivals }
   *[classic] classic against { $rivals }
}
menu-quick-first = a duel with a head start
menu-quick-minutes = { $about }, { $count } min
menu-saves = Unfinished games
menu-learn = Learn to play
menu-learn-about = three minutes, right at the table
menu-daily = Deal of the day
menu-daily-new = not played today
menu-daily-begun = unfinished
menu-daily-done = today { $lead } against par
menu-ladder = Ladder
menu-ladder-beaten = { $count ->
    [0] twelve rivals
   *[other] { $count } of { $all } beaten
}
menu-puzzles = Puzzles
menu-puzzles-waiting = { $count } waiting
menu-puzzles-practice = an unfinished practice

menu-quick-rival = { $level ->
    [normal] a normal bot
    [hard] a hard bot
    [expert] an expert
   *[easy] an easy bot
}
menu-quick-rivals = { $count } { $level ->
    [normal] normal bots
    [hard] hard bots
    [expert] experts
    [mixed] different bots
   *[easy] easy bots
}
menu-quick-letter = { $about }, one letter
menu-daily-par = today exactly par
