# Choosing, keeping and showing sets of rules in the window.

ours-rules = Rules
ours-open = Our rules…
ours-done = Done
ours-sets = Start from
ours-changed = differs
ours-changes = { $count ->
    [0] all as usual
    [one] { $count } difference from the usual
   *[other] { $count } differences from the usual
}

ours-draft = Unnamed
ours-keep = Keep
ours-keep-named = Name and keep
ours-keep-these = Keep these rules
ours-keep-played = Keep the last game’s rules
ours-kept = “{ $name }” is kept. You can choose it for a new game or a room.
ours-name = What shall we call these rules?
ours-name-about = They will appear under this name, beside the ready-made ones.
ours-name-example = Such as “Granny’s way”
ours-name-taken = “{ $name }” is the name of ready-made rules. Choose another.
ours-name-empty = Type a name.
ours-replace = Replace
ours-replace-title = Replace the rules?
ours-replace-about = The name “{ $name }” is taken. The rules that were kept under it will be lost.
ours-remove-title = Delete the rules?
ours-remove-about = “{ $name }” will leave the list. The games played by these rules will stay.

ours-word-about = The penalty letters spell it. The game remembers your choice.
ours-word-own = Other…
ours-word-ask = A word of your own
ours-word-ask-about = Any word of four letters. It changes no rule.
ours-word-ask-example = Such as GOAT
ours-word-bad = It takes exactly four letters, with no digits, signs or spaces.

ours-unnamed = Home-made
ours-in-force = Rules: { $name }
ours-read = All the rules
ours-differences = Differences
ours-differ = How they differ from the usual ones:
ours-usual = Everything here is as usual now.
ours-new = The room’s owner has changed the rules.
ours-new-word = The room’s owner has changed the word to { $word }.

ours-any = Any rules
ours-filter = By which rules?
