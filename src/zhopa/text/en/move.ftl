move-title = Move my games
move-about = One file holds your games, saves, days, ladder, puzzles and named rules. Open it on another computer or phone: it adds to what is there, and erases nothing.
move-write = Save them to a file
move-read = Open a file from elsewhere
move-working = Moving your games
move-written = On the other device, open this file under “Move my games”.
move-left-out = Not everything is in it.
move-partly = Not everything was moved

move-whose = Are these your games?
move-whose-about = They were played under the name { $name }. Your own count in your statistics, rating and ladder. A friend’s only appear in the history.
move-mine = Yes, they are mine
move-theirs = No, a friend’s
move-not-mine = They were played under the name { $name }, so they don’t count as yours. If they are, add --mine.

move-added-games = Games added: { $count }.
move-added-watched = Games added that are not yours: { $count }.
move-added-saves = Unfinished games: { $count }.
move-added-results = Results of abandoned and deleted games: { $count }.
move-added-days = Deals of the day: { $count }.
move-added-ladder = New rungs of the ladder: { $count }.
move-added-puzzles = Puzzles: { $count }.
move-added-rules = Sets of rules: { $count }.
move-added-reset = Games that no longer count, since the figures were started afresh there: { $count }.
move-nothing-new = All of this is here already.

move-foreign = it is neither a record nor a file from “Move my games”
move-broken = the file is damaged or cut short: save it and send it again
move-too-large = the file is too large: the limit is { $packed } MB, { $unpacked } MB unpacked, and { $files } parts
move-in-part = { $count ->
    [one] a part could not be added ({ $first }).
   *[other] { $count } parts could not be added ({ $first }).
}
