archive-title = History
archive-count = { $count ->
    [one] { $count } game
   *[other] { $count } games
}
archive-count-filtered = { $passed } of { $count }
archive-any-mode = All modes
archive-any-outcome = Any result
archive-only-won = Won
archive-only-lost = Lost
archive-only-watched = Others' games
archive-won = Won
archive-lost = Lost
archive-watched = Not yours

archive-today = Today
archive-yesterday = Yesterday
# Patterns of babel.dates.
archive-day = d MMMM
archive-day-and-year = d MMMM y
archive-time = { $day }, { $clock }

archive-abandoned = Abandoned games: { $count }. They are not listed, but count as losses in the statistics.
archive-empty = Your games will be here
archive-empty-text = Finish a game, and it appears in the history, with a report, a replay and a review. If a friend has sent you a record, just drop the file on this window.
archive-none = No such games yet
archive-none-text = Choose another mode or result.
archive-show-all = Show all
archive-rebuilding = Putting the history in order
archive-progress = { $done } of { $total }

archive-delete-title = Delete this game?
archive-delete-text = { $time }. Players: { $names }. The game will be gone from the history for good.
archive-keep = Keep it

archive-import = Add from a file
archive-importing = Adding games
archive-stop = Stop
archive-import-done = Done
archive-import-stopped = Stopped
archive-import-nothing = Nothing was added
archive-import-report = Open the report
archive-import-added = { $count ->
    [one] Added { $count } game of yours.
   *[other] Added { $count } games of yours.
}
archive-import-watched = { $count ->
    [one] Added { $count } game that is not under your name. It stays out of your statistics.
   *[other] Added { $count } games that are not under your name. They stay out of your statistics.
}
archive-import-saved = { $count ->
    [one] { $count } game is unfinished. You can continue it from the menu.
   *[other] { $count } games are unfinished. You can continue them from the menu.
}
archive-import-known = { $count ->
    [one] { $count } game was here already.
   *[other] { $count } games were here already.
}
archive-import-only-known = This game is here already.
archive-import-failed = { $count ->
    [one] { $count } file could not be added:
   *[other] { $count } files could not be added:
}

# A game that the player did not play alone from the start.
archive-part-joined = joined in round { $round }
archive-part-bot = moves were made for you
archive-part-decisions = own decisions: { $own } of { $all }
archive-part-uncounted = not in the statistics

archive-delete-counted = { $time }. Players: { $names }. The game will be gone from the history for good. Its result stays in your statistics and rating.
archive-stopped = ended early
archive-hinted = with a hint
archive-unrated = unrated
archive-evening = An evening’s tally
archive-import-merged = Files from “Move my games” that were added: { $count }.

archive-in-a-room = Played by others
