app-problem = Something is wrong
app-no-screen =
    The window cannot be opened: this machine has no screen (display).
    These commands need none: zhopa server, zhopa replay, zhopa arena, zhopa history and zhopa review.
app-crash-title = Oops, the game hit an error
app-crash = Your game is not lost: continue it from the menu. The details are in { $path }
app-crash-unlogged = Your game is not lost: continue it from the menu. The details could not be written to the disk.
app-team-of-four = A team game always has four players.
app-rules-unread = give the name of a preset ({ $presets }), or a JSON object such as {"{"}"hand": 5{"}"}
