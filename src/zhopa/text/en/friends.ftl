friends-name = Your name
friends-paste = Paste an invitation
friends-no-invitation = No invitation is copied
friends-no-invitation-about = Copy your friend's whole message and try again. It has a link such as http://192.168.1.5:10101/#K7QM2X.
friends-return = Back to your friends
friends-return-to = Back to the room “{ $name }”
friends-create = Create a room
friends-table = Shared table
friends-create-table = Create a shared table: everyone plays on a phone
friends-join = Join
friends-go = Next
friends-newer = Update the game for these rules
friends-room = { $mode } · { $taken } of { $seats } · { $stage ->
   *[waiting] waiting for players
    [full] full
    [playing] playing
    [finished] game over
}

friends-ask-name = What is your name?
friends-ask-name-about = Your friends will see it. The game remembers it.
friends-ask-name-example = A name or a nickname

friends-home = On one network
friends-home-about = At home, on shared Wi-Fi or over a VPN
friends-searching = Looking for rooms nearby…
friends-searching-about = One of you creates a room, and it shows up here on the other computers. Phones join by its QR code.
friends-by-address = Join by address
friends-ask-address = The room's address
friends-ask-address-about = The host sees it on the screen, under the QR code.
friends-ask-address-example = For example, 192.168.1.5
friends-unfinished = You have an unfinished room
friends-unfinished-about = Reopen it, and your friends return to their seats. If you create a new one, that game is lost.
friends-reopen = Reopen it
friends-anew = Create a new one
friends-home-help = Can't see the room?
friends-home-help-about =
    Check that everyone is on the same network. Guest Wi-Fi often hides computers from each other.

    The host's firewall must let the game through: on Windows, on public networks too. A Mac also needs the Local Network permission. In the room, “Friends can't get in?” shows the host how.

    Still not in the list? Choose “Join by address” and type the address from the host's screen.

friends-afar = In another city
friends-afar-about = By a link, over the internet
friends-afar-how = All it takes is a link
friends-afar-how-about = The game opens a room on this computer and gets a link to it. Send that in a messenger: it opens on any phone. Those nearby sit at the same table.
friends-by-link = Join by link
friends-ask-link = The room's link
friends-ask-link-about = Paste the whole link that you were sent.
friends-ask-link-example = https://…/#K7QM2X
friends-afar-help = How does it work?
friends-afar-help-about =
    The room runs on this computer, and a free outside service carries the game to it. Keep the game open while your friends play.

    The service may be down or blocked. Then join your computers with a VPN (such as Radmin VPN, ZeroTier or Tailscale), and play as on one network. You can also forward TCP port { $port } on the router, or run a server of your own.

friends-server = On your own server
friends-server-about = One of you runs it
friends-server-address = The server's address
friends-connect = Connect
friends-no-server = You need a server's address
friends-no-server-about = Ask whoever runs the server, and type it above. If you were sent an invitation, just paste it.
friends-unreached = Could not connect
friends-no-rooms = No public rooms yet
friends-no-rooms-about = Create one, or join a private room by its code.
friends-seated = You have a seat here
friends-seated-about = Go back to the room to finish the game or to leave it.
friends-by-code = Join by code
friends-ask-code = The room's code
friends-ask-code-about = Six letters and digits. Anyone in the room can tell you it.
friends-ask-code-example = For example, K7QM2X
friends-bad-code = That does not look like a code. It has six letters and digits, and never 0, 1, I, L or O.
friends-kind = Who may come in?
friends-kind-about = A private room is not listed: people enter by its code or an invitation. Anyone on this server can enter a public one.
friends-private = Private: by code only
friends-public = Public: for anyone
friends-server-help = Where do I get a server?
friends-server-help-about =
    The game has no public server: one of you runs it. That takes a computer that can be reached from the internet, such as a rented one.

    Run “zhopa server” on it, and open TCP port { $port }. The others type its address once, and the game remembers it.

    The game's manual, under “Hosting a server”, sets a rented computer up with one command.
