chat-title = Chat
chat-empty = All quiet so far. Say something!
chat-write = Write (T)
chat-typing = Esc to leave
chat-emoji = Emoji
chat-watchers = { $count } watching
chat-copy = Copy
chat-copied = The message is copied.
chat-mute-title = Mute a player
chat-mute-about = You will no longer see that player's messages and reactions. Nobody is told.
chat-mute = Mute { $name }
chat-unmute = Unmute { $name }

chat-came = { $name } has joined
chat-left = { $name } has left
chat-away = { $name } is offline
chat-back = { $name } is back
chat-stand-in = A bot plays for { $name }
