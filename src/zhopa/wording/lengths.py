"""The lengths of game that a player is offered."""

LENGTHS = (0, 2, 3)  # the letters that everyone starts with
# A game's usual number of rounds at each length. It hardly depends on the number of seats.
ROUNDS = (36, 20, 10)
TEAM_ROUNDS = (24, 10, 4)
