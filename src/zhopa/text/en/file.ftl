file-about = { $file }: { $cause }

file-missing = there is no such file
file-no-folder = the folder is missing or out of reach
file-folder = it is a folder, not a file
file-none-inside = the folder holds no game records (.json files)
file-forbidden = access is denied
file-read-only = the disk is read-only
file-disk-full = the disk is full
file-system-error = the system refused ({ $text })

file-too-large = the file is over { $megabytes } MB, too large for a game record
file-too-deep = it is nested too deeply for a game record
file-empty = the file is empty
file-foreign = it is not a record of a ЖОПА game
file-page = it is a report’s page that carries no game: ask for it to be shared again
file-cut-short = the file is cut short
file-not-text = it is not a record, or it is damaged or cut short: it cannot be read as text
file-broken = the file is damaged (line { $line }, column { $column })
file-damaged = the file is damaged
file-newer = the record is from a newer version: update the game
file-no-field = the record has no “{ $field }” field
file-bad-field = the “{ $field }” field has an invalid value
file-rule-unknown = the rule “{ $field }” is unknown to this version: update the game
file-rule-clash = the rule “{ $field }” does not go with the rule “{ $other }”
file-rule-too-many-cards = the rule “{ $field }” is too large for so many players: at most { $most } cards can be dealt
file-players = there must be { $least } to { $most } players
file-players-version = a record with more than { $most } players must have version { $version }
file-team-players = a team game must have four players
file-dealer = the dealer must be a seat from 0 to { $last }
file-no-rounds = the record has no rounds
file-start-seats = “start” must have a score and letters for each player
file-start-score = a score at the start must be from { $lowest } to { $highest }
file-start-halved = a score at the start cannot be { $score }: these rules would halve it
file-start-letters = letters at the start must be from 0 to { $most }
file-start-partners = partners must start with the same score and letters

file-settings-reset = Some settings had invalid values and were reset: { $names }.
file-settings-rules = The house rules in the settings cannot be used: { $cause }. The standard rules apply.

file-kept-unread = The file with { $what } could not be read: { $cause }.
file-kept-unsaved = The file with { $what } could not be saved: { $cause }.
file-kept-saved = The file has been saved after all.
file-kept-newer = it is from a newer version, so update the game
file-kept-damaged = The file with { $what } was damaged. It is kept as { $kept }.

file-with-day = a deal of the day
file-abandoned = this game was abandoned, and has been counted as lost
file-with-ladder = your place on the ladder
file-with-results = the results of deleted games
file-with-accuracy = your games’ accuracy
file-with-abandoned = your abandoned games
file-with-settings = your settings
file-with-seats = your seats in rooms
file-with-port = the port of your room
file-with-sets = your sets of rules
file-with-practice = your unfinished practice
file-with-puzzles = your puzzles
file-sets-full = No more than { $most } sets of rules can be kept. Remove one first.
file-set-refused = The rules “{ $name }” cannot be used: { $cause }.
file-set-nameless = Give the rules a name.

file-save-damaged = A saved game cannot be opened: { $cause }. The file is kept as { $kept }.
file-save-restored = A save was damaged, and the game is restored from its spare copy: the last moves may be lost. The damaged file is kept as { $kept }.
file-save-from-spare = A save is damaged, and the game is read from its spare copy: the last moves may be lost.
file-save-saved = The game is saved now.
file-save-unsaved = The game could not be saved: { $cause }.
file-save-undeleted = The save could not be deleted: { $cause }.
file-save-in-use = This game is open in another window.
file-save-changed = This game has been continued or deleted in another window.

file-unfinished = the game is unfinished
file-archive-saved = The game is in the history now.
file-archive-unsaved = The game could not be added to the history: { $cause }.
file-archive-undeleted = The game could not be deleted: { $cause }.
file-command-failed = The result could not be written: { $cause }.
file-unwritten = { $file } could not be written: { $cause }.

file-import-added = { $file }: added to the history
file-import-watched = { $file }: added to the history, but not to your statistics: it was not recorded under your name
file-import-saved = { $file }: the game is unfinished, and can be continued from the menu
file-import-known = { $file }: this game is here already
