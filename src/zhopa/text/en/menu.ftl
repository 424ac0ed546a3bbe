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
menu-offer = First time here? Learn in three minutes, right at the table.
menu-offer-yes = Teach me
menu-offer-no = I know how
