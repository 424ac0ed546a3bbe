stats-title = Statistics
stats-empty = Nothing to count yet
stats-empty-text = Play a game to its end yourself, and your wins, streaks and charts will appear here.
stats-incomplete = The figures are incomplete.
stats-rating-incomplete = { $rating }, with some games missing
stats-gap-unread = { $count ->
    [one] { $count } game in the history cannot be read.
   *[other] { $count } games in the history cannot be read.
}
stats-number = { $value }
stats-percent = { $value }%

stats-of-wins = won
stats-games = Games
stats-wins = Wins
stats-abandoned = Abandoned
stats-winning = Wins in a row
stats-losing = Losses in a row
stats-longest-winning = Best winning streak
stats-longest-losing = Worst losing streak

stats-by-mode = Wins by mode
stats-by-level = Bots outlasted
stats-wins-of = { $wins } of { $games }
stats-unplayed = no games

stats-penalty = Average penalty for a round
stats-rounds-won = Rounds won, out of { $count }
stats-letters = Letters earned
stats-queens = Finishes on a queen
# 0 stands for games with different limits.
stats-exact-halved = { $halved_at ->
    [0] Scores halved
   *[other] Exactly { $halved_at }: score halved
}
stats-exact-zeroed = { $limit ->
    [0] Scores wiped with no letter
   *[other] Exactly { $limit }: score wiped
}

stats-trend = { $count ->
    [one] The first game
   *[other] The last { $count } games
}
stats-moved = { $moved } for the last game
stats-rating-of-all = under all rules together
stats-trend-rating = Rating
stats-trend-rating-about = it goes by your place and your rivals' strength
stats-trend-wins = Wins
stats-trend-wins-about = each dot is the share of wins in { $count } games
stats-trend-penalty = Penalty
stats-trend-penalty-about = average penalty for a round: lower is better

stats-last-unrated = the last game was unrated
stats-hinted = With a hint: unrated
stats-accuracy = Accuracy { $value }%
stats-trend-accuracy = Accuracy
stats-trend-accuracy-about = how good your choices were, luck apart
stats-accuracy-mean = your choices, luck apart: { $value }% on average
stats-measuring = the coach is going through your games…
stats-afresh = Start afresh
stats-afresh-title = Start the figures afresh?
stats-afresh-about = The rating goes back to 1000, and wins, streaks, charts and your score against each person to nothing. This cannot be undone. The history, the ladder and the deals of the day stay.
stats-people = People
stats-people-title = People you have played with
stats-people-games = Games together
stats-people-you-ahead = You were ahead
stats-people-ahead = They were ahead
stats-people-you-last = { $word }: you
stats-people-last = { $word }: they
