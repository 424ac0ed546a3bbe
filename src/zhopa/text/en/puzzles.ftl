puzzles-title = Puzzles
puzzles-waiting = { $count ->
    [one] { $count } puzzle is waiting
   *[other] { $count } puzzles are waiting
}
puzzles-about = These are positions from your own games. In some you chose well, and in some you did not. Find the best move.
puzzles-solve = Solve
puzzles-none = No puzzles yet
puzzles-all-solved = All puzzles solved
puzzles-how = Puzzles come from the games and days in which the coach finds mistakes. Just play: the coach reviews them without being asked.
puzzles-enough = That is all for today
puzzles-tomorrow = There will be more tomorrow.
puzzles-solved = Puzzles solved: { $count }
puzzles-searching = The coach is looking for mistakes in your last games: { $number } of { $count }

puzzles-one = Puzzle
puzzles-task = A position from one of your games. Find the best move.
puzzles-retired = Solved. It will not come back.
puzzles-returns = It comes back on another day.
puzzles-right = Right! In the game you chose to { $played }
puzzles-as-then = Right! That is what you did in the game
puzzles-as-good = To { $best } is about as good.
puzzles-nearly-best = To { $best } is a little better still.
puzzles-better-than = Your move is better than to { $other }. { $reason }
puzzles-all-close = The other moves are not much worse here.
puzzles-wrong = It was better to { $better }
puzzles-next = Next
puzzles-done = Done
