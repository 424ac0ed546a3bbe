news-left = { $name } has left the room
news-removed = { $name } has been removed from the room
news-owner = { $who ->
    [you] You now own the room
   *[other] { $name } now owns the room
}
news-deputy = { $who ->
    [you] The owner isn’t answering, so you are in charge for now
   *[other] The owner isn’t answering, so { $name } is in charge for now
}
news-ended = { $who ->
    [you] You have ended the game
   *[other] { $name } has ended the game
}
news-granted = { $name } goes on from another browser at the next deal
news-called-off = { $name } stays in the old browser
news-handed-back = { $who ->
    [you] You are back in your seat
   *[other] { $name } now plays from another browser
}
