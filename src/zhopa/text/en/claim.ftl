claim-asked = { $who ->
    [owner] Waiting for { $judge } to confirm that you are { $name }.
   *[room] Waiting for the room to confirm that you are { $name }.
}
claim-soon = This is the owner’s seat. The players will be asked about you once the old browser has been away for half a minute.
claim-nobody = { $who ->
    [owner] Nobody can confirm that it’s you just now. Waiting for { $judge } to come back.
   *[room] Nobody can confirm that it’s you just now. Waiting for somebody to come back.
} Or open the link in your old browser, which needs no confirming.
claim-granted = The seat is yours again. You play from the next deal.
claim-give-up = Give up the seat
claim-declined = The room did not confirm that you are { $name }.
claim-returned = { $name } is back in the old browser, so the seat stays there.
claim-gone = That seat can no longer be had back.
claim-question = Somebody in another browser says: “I am { $name }”. Give them that seat?
claim-question-outside = Somebody who came over the internet says: “I am { $name }”. Give them that seat?
claim-pending = Somebody says “I am { $name }”, and asks for that seat.
claim-next-deal = { $name } goes on from another browser at the next deal.
