history-games = { $count ->
    [0] There are no games in the history yet.
    [one] There is { $count } game in the history.
   *[other] There are { $count } games in the history.
}
history-exported = Games written to { $folder }: { $count }.
history-unread = { $file } holds no finished game, and is skipped.
history-won = won
history-lost = lost
history-watched = not yours
history-own = Your wins
history-rating = Rating: { $rating }
history-against = Bots outlasted, { $level }
history-wins = { $title }: { $wins } of { $games } ({ $percent }%)
history-figures =
    Wins in a row: { $streak }, at best: { $longest }
    Average penalty for a round: { $penalty }
    Letters earned: { $letters }
    Queen finishes: { $queens }
history-exact = Exactly { $halved_at }: { $halved }, exactly { $limit }: { $zeroed }
history-exact-mixed = Scores halved: { $halved }, scores wiped: { $zeroed }
history-import-files = Name the files after --import.

history-packed = All your games are in { $file }.
