tunnel-invite = Invite from afar
tunnel-show = The link for those far away
tunnel-home = The link for those nearby
tunnel-ask = Invite from afar?
tunnel-ask-about =
    The game gets a link that opens on any phone in any city. It leads to this room only, and works while the room is open.

    An outside service will carry the game: { $services }. Its operator could see the cards and read the chat.
tunnel-agree = Get a link
tunnel-progress = { $stage ->
   *[connecting] Connecting to { $service }…
    [checking] Checking the link from { $service }…
    [down] The line to the service is cut. Reconnecting…
}
tunnel-starting = Getting a link…
tunnel-wait = It takes half a minute at most.
tunnel-send = Send this link to those far away
tunnel-works = Works through { $service }
tunnel-off = Turn off
tunnel-off-title = Turn the link off?
tunnel-off-about = Those who came from afar will be cut off from the room.
tunnel-again = Try again
tunnel-failed = Could not get a link
tunnel-cut = The link from afar is down
tunnel-cut-about = Reconnecting. The guests will return to their seats by themselves.
tunnel-back = The link from afar works again
tunnel-changed = The link from afar has changed
tunnel-changed-about = Send your guests the new one. They get their seats back with “That's me”.
tunnel-copy = Copy
tunnel-else = What else may work: try again on a phone's hotspot, join by a VPN, or run a server of your own.

tunnel-offline = There seems to be no internet: no service can be found. Check the connection.
tunnel-unreachable = { $service } cannot be found: there is no internet, or no such address.
tunnel-down = The service { $service } is down.
tunnel-silent = The service { $service } does not answer: it is down or blocked.
tunnel-freezes = The line to { $service } freezes: your provider may be restricting it.
tunnel-no-link = The service { $service } gave no link.
tunnel-dead-link = The link from { $service } does not lead to this game.
tunnel-certificate = The link from { $service } has a certificate that is not valid.
tunnel-port-refused = The service { $service } would not open port { $port }.
tunnel-key-refused = The service { $service } refused the game's key. Allow the key from { $file } there.
tunnel-key-changed = The key of { $service } has changed, so someone else may be answering in its name. If you expected that, delete its line from { $file }.
tunnel-bad-file = The file { $file } cannot be used ({ $cause }).
tunnel-no-services = Outside services are turned off on this computer (ZHOPA_LAN=loopback).
tunnel-room-gone = The room is closed.
tunnel-broken = Something went wrong in the game.

tunnel-setting = Service for inviting from afar
tunnel-setting-short = Use another service
tunnel-setting-about = Leave it empty, and the game chooses a free one. For your own, type its address and then, if it prints no link, a space and the link.
tunnel-setting-example = ssh://user@example.org:2222
tunnel-save = Save
tunnel-bad-service = A service's address looks like ssh://user@example.org:22 or, with the port on its side, ssh://user@example.org:22/8080
tunnel-bad-link = Only a link such as https://cards.example.org/ may follow the service's address.

tunnel-server-link = From any network, the game opens at { $link }
tunnel-server-down = The tunnel is down, and is being tried again. { $cause } Without it, you can open the server's port or join by a VPN.
tunnel-server-failed = There will be no tunnel. { $cause }
