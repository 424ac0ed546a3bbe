new-start = Start the game

new-mode = Mode
new-about-classic = Everyone for themselves, at an easy pace. Spell the word, and you are out.
new-about-blitz = Classic against the clock. Run out of time, and the game makes your move for you.
new-about-team = Your partner sits opposite and shares your score and letters. The team that spells the word loses.
new-turn-time = Time per turn

new-length = Length
new-letters = { $count ->
    [1] One letter to go
    [2] Two letters to go
   *[4] The whole word
}
new-rounds = { $count ->
    [one] about { $count } round
   *[other] about { $count } rounds
}
new-minutes = about { $count } minutes

new-seats = Players
new-seats-team = Two against two
new-name = Your name (optional)
new-partner = partner
new-rival = rival
new-add = Add a bot
new-free = An empty seat
new-level-easy = plays without a plan
new-level-normal = knows what to shed and to keep
new-level-hard = weighs moves, minds the score
new-level-expert = reads hands from the moves made

new-first-out = Until the first one is out
