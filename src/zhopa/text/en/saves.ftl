saves-title = Unfinished games
saves-game = { $mode }, round { $round }
saves-in-use = Open in another game window
saves-delete = Delete this game?
saves-delete-about = { $game }. It cannot be brought back.
saves-partner = { $who ->
    [you] your partner
   *[other] with { $name }
}
saves-cost-none = It will not count in your statistics.
saves-cost-loss = It will count as a loss, in your statistics and your rating.
saves-cost-place = You are out already, so your statistics and rating will count the place that you took: { $place }.
saves-none = No unfinished games
saves-none-about = A game is saved after every move. Leave the table, and it will wait for you here.
saves-waiting = Its last moves are not written yet
saves-waiting-about = This game can be continued as soon as its last moves are on the disk. ЖОПА tries to write them every few seconds.

saves-writing = Saving…
saves-writing-about = It will take a few seconds.
saves-unsaved = { $count ->
    [1] The game is not saved
   *[other] The games are not saved
}
saves-unsaved-quit = { $count ->
    [1] If you quit now, it may be lost. ЖОПА keeps trying, but it is safer to save it elsewhere, such as on a USB stick.
   *[other] If you quit now, they may be lost. ЖОПА keeps trying, but it is safer to save them elsewhere, such as on a USB stick.
}
saves-unsaved-table = { $count ->
    [1] ЖОПА will keep trying until you close it. It is safer to save the game elsewhere, such as on a USB stick.
   *[other] ЖОПА will keep trying until you close it. It is safer to save the games elsewhere, such as on a USB stick.
}
saves-unsaved-other = Not everything is saved
saves-unsaved-other-about = If you quit now, the latest changes will be lost.
saves-unsaved-settings = The settings are not saved
saves-unsaved-settings-about = If you quit now, the old ones will apply next time.
saves-elsewhere = Save elsewhere…
saves-stay = Stay
saves-anyway = Leave anyway
saves-choose-folder = Choose where to save
saves-save-here = Save here
saves-copied = { $count ->
    [1] The game is saved to a file
   *[other] The games are saved to files
}
saves-copied-about = { $count ->
    [1] The file { $files } is in { $folder }. To bring the game back, drop it on this window.
   *[other] The files { $files } are in { $folder }. To bring the games back, drop them on this window.
}

saves-cost-unrated = It will count as a loss in your statistics.
saves-cost-place-unrated = You are out already, so your statistics will count the place that you took: { $place }.
