"""Play with people: finding a room, the waiting room, the table and the chat."""
