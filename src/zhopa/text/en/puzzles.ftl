puzzles-title = Puzzles
puzzles-waiting = { $count ->
    [one] { $count } puzzle is waiting
   *[other] { $count } puzzles are waiting
}
puzzles-about = These are your own mistakes, the costliest first. Each keeps coming back until you find the right move.
puzzles-solve = Solve
puzzles-none = No puzzles yet
puzzles-all-solved = All puzzles solved
puzzles-how = The mistakes that the coach finds in your games become puzzles. Just play: the coach reviews your finished games without being asked.
puzzles-enough = That is all for now
puzzles-resting = { $count ->
    [one] { $count } puzzle comes
   *[other] { $count } puzzles come
} back within the hour.
puzzles-solved = Puzzles solved: { $count }
puzzles-searching = The coach is looking for mistakes in your last games: { $number } of { $count }

puzzles-one = Puzzle
puzzles-task = You once went wrong here. Find a better move.
puzzles-retired = Solved. It will not come back.
puzzles-returns = It comes back in an hour, for another try.
puzzles-right = Right! In the game you chose to { $played }
puzzles-as-good = To { $best } is about as good.
puzzles-wrong = It was better to { $better }
puzzles-next = Next
puzzles-done = Done
