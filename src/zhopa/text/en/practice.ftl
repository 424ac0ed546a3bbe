practice-from-here = Play from here
practice-key = The P key
practice-seat = Seat
practice-seat-key = Change seats: the S key
practice-out-title = { $name } is out by now
practice-out-text = Whose seat will you take?
practice-daily-first = Finish this deal of the day first.

practice-title = Practice
practice-about = It stays out of your history and statistics.
practice-take-back = Take back · Ctrl+Z
practice-restart = Start over
practice-to-replay = Back to the replay
practice-play-on = Play on
practice-kept = You can come back to this practice: it waits under “Puzzles” on the menu.
practice-unfinished-title = Unfinished practice
practice-from = Begun at round { $round }, move { $move }

practice-better = Better than in the game
practice-worse = Worse than in the game
practice-same = No better, no worse
practice-figures = Your penalty: { $own }. The other side’s: { $rivals }.
practice-team-figures = Your team’s penalty: { $own }. Your rivals’: { $rivals }.
practice-instead = { $now }, against { $then } then
practice-as-then = { $now }, as then
practice-unfinished = Nothing to compare with: the game left this round unfinished
practice-undealt = Nothing to compare with: the game had no such round
practice-were-out = In the game you were out by this round
