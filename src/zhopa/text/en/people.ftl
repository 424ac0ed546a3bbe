people-title = People
people-players = At the table
people-spectators = Spectators
people-no-spectators = Nobody is watching
people-spectators-named = Watching: { $names }
people-queue-named = Queue: { $names }
people-watching = watching
people-queued = number { $place } in the queue
people-next-deal = sits down at the next deal
people-next-game = plays in the next game
people-gave-up = the seat is free, and a bot plays
people-bot-plays = a bot plays

people-sit = Sit down
people-queue = Join the queue
people-leave-queue = Leave the queue
people-stand = Get up and watch
people-stand-title = Get up from the table?
people-stand-about = You will only watch, and a bot plays on for you. Someone else may take your seat.
people-you-queued = You are number { $place } in the queue
people-you-next-deal = You sit down at the next deal
people-you-next-game = You play in the next game

people-autoplay = Play for me
people-autoplaying = A bot is playing for you
people-take-back = Back to the game
people-countdown = { $who ->
    [you] Your move! A bot makes it in { $count } s
   *[other] A bot moves for { $name } in { $count } s
}

people-break = Break
people-break-about = The game waits as long as you like.
people-on-break = { $who ->
    [you] You have called a break. The game waits as long as you like.
   *[other] { $name } has called a break. The game will wait.
}
people-end-break = End the break

people-end = End the game
people-end-title = End the game for everyone?
people-end-about = The round in progress is dropped. Fewer letters place higher, and then a lower score. If no round has been finished, the game is just called off.
people-its-me = That’s me
people-its-me-about = If you have come back on another device, ask for your seat. Someone in the room has to confirm it.
people-you-asked = You have asked for your seat back
people-withdraw = Stop asking
people-claim-yes = Yes
people-claim-no = No
people-outside = from afar
people-tally-none = No game has counted for anyone yet.

people-locked = Lock the room
people-locked-about = Nobody new can come in.
people-is-locked = The room is locked
people-rotation = Loser makes way
people-rotation-about = Whoever comes last gives their seat to the first in the queue.
people-turn-limit = Wait a minute at most
people-turn-limit-about = A slow player sees a countdown, and then a bot moves for them.

people-hand-over = Make the owner
people-hand-over-title = Hand the room over?
people-hand-over-about = { $name } will start the games and manage the seats instead of you.
people-hand-back = Hand back the seat of { $name }
people-hand-back-title = Hand the seat back?
people-hand-back-about = The spectator { $name } gets the seat, cards and name of { $player }. This is for someone who has come back on another phone or browser. In a game, the seat changes hands at the next deal.
people-remove = Remove from the room
people-remove-title = Remove from the room?
people-remove-about = { $name } will not be able to play, watch or write here again.
people-lock-title = Lock the room?
people-lock-about = On another device, { $name } could still get in by the same invitation. A locked room lets nobody new in.
people-lock-no = Leave it open

people-start-without = Start without waiting
people-start-without-about = Those who have not agreed to a rematch will watch: { $names }.
people-change = Seats and options
people-to-results = Back to the results

people-tally = Tonight’s tally
people-tally-games = Games
people-tally-wins = Wins
people-tally-spelled = { $word }

people-not-sent = not sent
people-sending = sending…
