saves-title = Unfinished games
saves-game = { $mode }, round { $round }
saves-in-use = Open in another game window
saves-delete = Delete this game?
saves-delete-about = { $game }. It cannot be brought back.
saves-none = No unfinished games
saves-none-about = A game is saved after every move. Leave the table, and it will wait for you here.
