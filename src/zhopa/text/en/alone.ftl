alone-loading = Loading the game: { $percent }%
alone-starting = Starting the game…
alone-dealing = About to deal
alone-leave = Leave the table
alone-bots = Bots at the table
alone-licences = Licences
alone-not-now = Not now
alone-more = Show more
alone-outcome = Outcome
alone-any-rules = Any rules
alone-rounds = Round by round

alone-calendar = Calendar of deals
alone-earlier = Previous month
alone-later = Next month
alone-day-begins = Five rounds, with the same cards for everyone. You score your rival’s penalty less your own, and today’s par is { $par }.
alone-day-rounds = Where you and the expert differed
alone-day-again = Play it again
alone-day-share = Send to friends

alone-rung-beaten = beaten
alone-rung-open = open
alone-rung-locked = locked
alone-rung-first = Beat rung { $number } first

alone-friends-invited = Been invited?
alone-friends-paste = Paste the invitation that you were sent. The whole message will do.
alone-friends-invitation = Link to the room
alone-friends-whole = It takes the invitation’s whole link: a code alone finds no room.
alone-friends-own = To invite others
alone-friends-how =
    A room is opened in the game on a computer: “Play with friends” → “Create a room”.
    The others join from their phones, by its link or QR code.

alone-file-ready = The file is ready
alone-file-unread = The file { $file } could not be read.
alone-download = Download
alone-copy = Copy as text
alone-copied = Copied.
alone-copy-by-hand = Select this and copy it

alone-install = Install the game
alone-install-why = its own icon, and no network needed
alone-install-by-menu = Open the browser’s menu and choose “Install app” or “Add to Home screen”. If it has neither, open this page in Chrome.
alone-ios-share = In Safari, tap Share. It may be in the “•••” menu.
alone-ios-add = Scroll down the list and choose:
alone-ios-add-item = Add to Home Screen
alone-ios-confirm = Confirm, and the icon appears among your apps.
alone-ios-done = Add
alone-ios-apart = The installed game can’t see the games played in Safari. To take them along, save them to a file and open it there.
