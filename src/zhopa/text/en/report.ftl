report-title = Game report
report-replay = Replay
report-review = Review
report-export = Share
report-whose = Whose play should be reviewed?

report-legend-score = score after a round
report-legend-letter = over { $limit }
report-legend-exact = exactly { $scores }
report-axis = round

report-round = Round { $number } of { $count }
report-replay-round = Replay the round
report-review-round = Review the round
report-void = Void: nobody went out
report-out = Out of the game
report-went-out = Goes out on this card
report-queen = Goes out on a queen!
report-free = A partner’s hand is free
report-score-same = Score: { $total }
report-score-stands = Score: { $before } → { $total }
report-score-letter = { $before } → { $total }: a letter
report-score-halved = Exactly { $total } → { $score }
report-score-zeroed = Exactly { $total } → 0

report-export-title = Save the game to a file
report-export-text = The report’s page opens in any browser, and can be added to the game to watch it move by move. The bare record is for the game and for other programs.
report-as-page = The report’s page (HTML)
report-as-record = The game’s record (JSON)
report-exported = Saved
report-exported-text = The file { $file } is in the folder { $folder }
report-open-folder = Open the folder
report-folder-unopened = Could not open the folder { $folder }
