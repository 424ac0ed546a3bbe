room-connecting = Connecting…
room-opening = Opening the room…
room-not-entered = Could not enter the room
room-parted = You are out of the room
room-none-there = There is no public room at { $address }. Ask your friend to create one, or to send an invitation.
room-several-there = There are several rooms at { $address }. Ask for an invitation, or type this address under “Over the internet”.
room-retry = Try again
room-enter = Enter again
room-watch = Watch
room-forget = Forget this game

room-title = Room “{ $name }”
room-private = private
room-locked = locked
room-code = Room code
room-copy = Copy the invitation
room-copied-link = The invitation is copied. Send it to your friends: its link opens in a browser and in the game.
room-invite = Invite
room-address-about = Choose the address in the network that your guests are on. On home Wi-Fi it usually starts with 192.168.
room-help = Friends can't get in?
room-help-phones = A phone must be on the same Wi-Fi: the link won't open over mobile data, and a VPN may get in the way.
room-help-about =
    Guest Wi-Fi often hides devices from each other, so use the main network.

    { $firewall }

    Distant friends need a VPN shared with you, and your address in it. Or forward TCP port { $port } on your router, and tell them its public address.
room-nobody = Nobody yet? Check that everyone is on the same Wi-Fi, and not a guest network. { $firewall }{ $several ->
    [yes] {" "}Or try another address.
   *[no] {""}
}
room-no-network = This computer is on no network, so friends cannot find you. Turn on Wi-Fi or a VPN.
room-only-here = This address works only on your computer. Friends need the server's address on the network.
room-letters = { $count ->
    [1] one letter
    [2] two letters
   *[4] whole word
}
room-rounds = { $count ->
    [one] ≈ { $count } round
   *[other] ≈ { $count } rounds
}
room-table-waits = Waiting for the first player
room-table-starts = The shared table starts the game
room-leave-table-guest = Your friends can finish without the shared table. If you step away, the menu brings you back to it.
room-leave-table-host =
    The room runs on your computer.

    If you put the game off, it stops for everyone until you return to it from the menu.

    If you leave for good, your friends play on without the shared table. Keep this window open until they finish, or their game stops.
room-team = team { $number }
room-free = An empty seat
room-free-or-bot = Free. A bot takes it if nobody does
room-free-about = a bot takes it if nobody comes
room-bot = bot · { $level }
room-away = offline
room-owner = { $who ->
    [you] you, the room's owner
   *[other] the room's owner
}
room-guest = { $who ->
    [you] you
   *[other] at the table
}
room-swap = Change seat
room-here = Move here
room-kick = Remove
room-sit = Take a seat
room-owner-starts = { $name } will start the game

room-reconnecting = Connection lost. Reconnecting…
room-reconnecting-about = Your seat is kept, and play goes on by itself. If this takes long, check your network, or ask the host to reopen the room.
room-reconnecting-watcher = You will see the table again as soon as the connection is back.
room-reconnecting-over = The game is over, so you need not wait.
room-stalled = The game is on hold
room-move-yourself = Make a move yourself, and it steps aside.
room-watching = You are watching
room-paused = { $who ->
    [you] You have paused the game for everyone.
   *[other] { $name } has paused the game.
    }
    It goes on by itself in { $time }.
room-wait-for-others = Waiting…
room-next-in = Next round · { $count } s
room-awaited = { $who ->
    [you] Waiting for you
   *[others] Waiting for: { $names }
} · next deal in { $count } s
room-awaited-rematch = { $who ->
    [you] You are offered a rematch
   *[others] A rematch is offered. Waiting for: { $names }
}

room-wait-more = Wait a little longer
room-start-without = Start without them
room-start-with = Start with everyone
room-longer-break = Make it an untimed break

room-were-you-here = Were you playing at this table? Choose yourself
room-enter-as-new = I’m new here
room-locked-out = The room is locked: only those who have been here can come in. Ask its owner to unlock it.
room-seat-at-stake = You are in a game in the room “{ $name }”. If you come in here, a bot finishes it, and you lose that seat.
room-leave-owner = Your seat will be free, and one of the others will own the room.
room-leave-alone = Nobody else is here, so the room will close and its tally will be gone. The games stay in your history.
room-first-out-about = Everyone for themselves, with no hurry. The game ends as soon as someone spells the word.
room-last-game = The last game
room-last-game-stopped = The last game (ended early)
room-moved-on = The room is getting ready for a new game
room-to-room = To the room
room-seen = Got it

room-closed = The room is closed
room-close = Close the room and quit
room-close-title = Close the room?
room-close-about = The room runs on your computer. If you quit, it stops for everyone. You can open it again from the menu, and all goes on from where it stopped.

room-leave = Leave
room-stay = Stay
room-leave-title = Leave the room?
room-leave-waiting = The others can play without you.
room-leave-hosted = The room runs on your computer. Your friends can play in it only until you close the game.
room-leave-guest = A bot will play for you. If you step away, your seat is kept, and the menu brings you back.
room-leave-host =
    The room runs on your computer.

    If you put the game off, it stops for everyone until you return to it from the menu.

    If you leave for good, a bot plays on for you. Keep this window open until your friends finish, or their game stops.
room-later-guest = Step away for a while
room-later-host = Put it off for everyone
room-for-good = Leave for good
room-missed = The last game ended without you, and is in your history. This is the rematch.
room-no-import = Files can be added to the history once you have left the room.
