"""Messages between the game's window and the board's. Any other is a scoreboard, as JSON."""

# From the board, every few seconds.
ASK = "ask"
# From the game, when it starts and when its page closes.
HELLO = "hello"
BYE = "bye"
