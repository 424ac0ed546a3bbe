"""Inside a room: connecting, the waiting room, the table and the chat."""
