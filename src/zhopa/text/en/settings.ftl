settings-all = Nothing to save
settings-all-about = Settings apply at once, even in the middle of a game, and they are kept.

settings-language = Language
settings-language-about = Changes every word, and the letters on the cards: J, Q, K, A or В, Д, К, Т.
settings-fullscreen = Full screen
settings-fullscreen-about = F11 does the same at any time.

settings-sound = Sound
settings-sound-about = The rustle of cards, the chime of your turn and the countdown in blitz.
settings-volume = Volume
settings-volume-about = Move the slider to hear how your turn sounds.
settings-percent = { $count }%

settings-animation = Animation
settings-animation-about = How fast cards fly across the table. Pick a speed to watch a deal.
settings-animation-slow = Slow
settings-animation-normal = Normal
settings-animation-fast = Fast
settings-animation-none = None
settings-card-size = Card size
settings-card-size-about = Large cards are easier to read; small ones leave more room on the table.
settings-card-size-small = Small
settings-card-size-normal = Medium
settings-card-size-large = Large
settings-hand-order = Hand order
settings-hand-order-about = What to keep together: cards of one suit, or cards of one rank.
settings-hand-order-suit = By suit
settings-hand-order-rank = By rank
settings-four-colours = Four-colour deck
settings-four-colours-about = Each suit has its own colour, so hearts never pass for diamonds, nor spades for clubs.

settings-hints = Hints
settings-hints-about = A button that suggests a move, and a running count of the points in your hand.
settings-in-hand = { $count ->
    [one] { $count } point in hand
   *[other] { $count } points in hand
}
settings-auto-move = Draw and pass automatically
settings-auto-move-about = When you have no other move, the game draws a card or passes for you.
settings-banter = Bots' remarks
settings-banter-about = Now and then a bot says something at the table. It has no effect on the game.
settings-word = The word
settings-word-about = The penalty letters spell it in your new games and rooms. With children, take another.
