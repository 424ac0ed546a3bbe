results-you-win = The round is yours!
results-wins = { $name } wins the round
results-void = A thousand moves: the round is void
results-hand = Left in hand
results-points = Penalty
results-score = Score
results-no-cards = No cards left
results-queen = { $points ->
    [40] Out on the queen of spades
   *[other] Out on a queen
}
results-free = partner: free
results-queens-only = queens only
results-team = { $points } for the team
results-team-and = { $team }. { $fate }
results-halved =
    Exactly { $total }!
    The score drops to { $score }
results-zeroed =
    Exactly { $total }!
    Back to 0, and no letter
results-letter =
    Over { $limit }: the letter { $letter }.
    The score goes back to 0
results-out =
    Over { $limit }: the letter { $letter }.
    The whole word: out!
results-next = Next round
results-watch = Watch on
results-review = Review the round
results-to-places = Final places

results-victory = You win!
results-winner = { $name } wins
results-winners = { $names } win
results-level = A draw
results-leading = In the lead: { $names }
results-you-lead = You are in the lead
results-first-shared = First place is shared
results-team-wins = The winning team
results-length = { $count ->
    [one] The game took { $count } round
   *[other] The game took { $count } rounds
}
results-length-stopped = The game was ended early, after round { $count }
results-menu = Menu
results-report = Report
results-rematch = Rematch
results-again = Play again

results-board = Scoreboard
results-round = Round
results-none-yet = No round has been played yet
results-rating = Rating { $rating } ({ $moved })
