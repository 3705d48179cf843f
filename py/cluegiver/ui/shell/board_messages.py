"""What the game's window and the board's say to each other. All else is a scoreboard, as JSON."""

# From the board, every few seconds.
ASK = "ask"
# From the game, as it starts and as its page goes.
HELLO = "hello"
BYE = "bye"
