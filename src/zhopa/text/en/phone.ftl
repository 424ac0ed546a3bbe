phone-too-old = This browser is too old for the game. Update it, or open the link in another: Chrome 109, Safari 16 or newer will do.
phone-unloaded = The game didn't load. Check the connection and reload the page.
phone-no-scripts = The game needs JavaScript. Turn it on in the browser's settings and reload the page.
phone-unreachable = The server isn't answering; still trying. At home, check that the phone is on the same Wi-Fi and that the game is open on the computer.
phone-gone = The server has been silent for a while. Ask whoever invited you if the game is open, and if its link has changed.
phone-ask-host = Ask the host if the game is open, and if its link has changed. At a new link, choose “That’s me”.
phone-seat-kept = Your seat is kept.
phone-other-tab = The game is open in another tab
phone-play-here = Play here

phone-invited = You're invited to “{ $name }”
phone-invited-by = { $name } invites you to the table
phone-invited-somewhere = You're invited to the table
phone-owner = Hosted by { $name }
phone-free = { $count ->
    [one] { $count } seat free
   *[other] { $count } seats free
}
phone-full = No seat is free, but you can join the queue
phone-started = The game is on. You'll sit down as soon as there is a seat
phone-were-here = Were you at this table?
phone-thats-me = That’s me, { $name }
phone-claiming = Getting your seat back
phone-other-rooms = See the other rooms
phone-faces = Your face
phone-face = Face { $number }
phone-profile = Name and face
phone-done = Done

phone-rooms = Open rooms
phone-bots = Play against bots
phone-new-room = New room
phone-room-name = Room name (optional)
phone-public = For everyone
phone-private = By code only
phone-rules = Rules in a minute
phone-more = More
phone-skips = The next player misses a turn

phone-at-table = At the table
phone-taken = { $taken } of { $seats }
phone-free-or-bot = If nobody comes, a bot takes each free seat
phone-options = The game's options
phone-first-out-about = The game ends as soon as somebody spells the word.
phone-level = The bot's level
phone-invite = Invite friends
phone-qr = A QR code with the link to this room
phone-share = Send the invitation
phone-copied = The invitation is copied. Send it to your friends.
phone-not-copied = It couldn't be copied. Select the link and copy it yourself.

phone-menu = Menu
phone-sound = Sound
phone-awake = Keep the screen on
phone-automatic = Draw and pass for me when there's no choice
phone-end-about = An unfinished round doesn't count. Places go by fewer letters, and then by the lower score.
phone-end-unplayed = No round has been finished, so there will be no places. Everyone stays in the room.
phone-end-no = Play on
phone-leave-game = A bot will finish the game for you, and you can't have the seat back. To step away for a while, just close the page.
phone-leave-owner = One of the others will own the room, and your seat will be free.
phone-leave-alone = Nobody else is here, so the room will close.
phone-your-turn = Your turn
phone-your-turn-for = Your turn · { $count } s
phone-in-hand = { $points } in hand
phone-hand = Your cards
phone-card = { $rank ->
    [J] jack
    [Q] queen
    [K] king
    [A] ace
   *[other] { $rank }
} of { $suit }
phone-letters = Letters: { $letters }
phone-no-letters = No letters
phone-bot = bot
phone-queued = { $name } is waiting for a seat
phone-you-are-out = You're out, and watching
phone-awaited = Waiting for { $names }
phone-save = Download the game
phone-save-last = Download the previous game
phone-last-places = The previous game’s places
phone-room-moved-on = The room is getting ready for a new game
phone-to-room = Back to the room
phone-write = Message
phone-send = Send
phone-drawing = Drawing…
phone-limit = A score over { $limit } brings a letter

phone-bots-game = A game against bots
phone-bots-options = Set up a game against bots
phone-players = { $count } players
phone-loading = One moment…
phone-no-answer = The server is not answering. Trying again.
phone-edit = Change the rules
phone-less = One less
phone-greater = One more
phone-number-range = It can be from { $least } to { $most }, so it is { $nearest } for now.
phone-rules-lost = The server did not answer, so the last changes were not made.
phone-rules-unknown = This version of the game does not know these rules. Choose others.
phone-differences = What is different here
phone-played-by = { $name }: what is different
phone-now-rules = The rules have changed to “{ $name }”
phone-now-usual = The rules are the usual ones again
phone-now-word = The word is now “{ $word }”

phone-sets = Your sets of rules
phone-set-keep = Keep
phone-set-keep-these = Keep these rules
phone-set-about = They stay in this browser, where one tap chooses them again.
phone-set-name = A name, such as “At Gran’s”
phone-set-nameless = Give them a name.
phone-set-taken = You already have rules of that name. These will replace them.
phone-set-replace = Replace
phone-set-kept = “{ $name }” has been kept
phone-set-unstored = The browser would not store “{ $name }”. It lasts until the page is closed or reloaded.
phone-sets-full = No more than { $count } sets can be kept. Remove one first.
phone-set-remove = Remove
phone-set-remove-title = Remove these rules?
phone-set-remove-about = “{ $name }” will be gone from this browser.
phone-set-built-in = “{ $name }” is the name of rules that come with the game. Choose another.

phone-word = The word
phone-word-other = Another…
phone-word-own = A word of your own
phone-word-about = Any word of four letters. It changes no rule.
phone-word-wrong = It takes exactly four letters, Latin or Cyrillic, with no digits or spaces.
