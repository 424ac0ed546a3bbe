# $system is that of the computer that runs the room: windows, macos, linux or unknown.

firewall-asks = { $system ->
    [windows] If Windows asks, allow access on all networks.
    [macos] If macOS asks, choose “Allow”.
   *[other] If the firewall asks, allow access.
}
firewall-suspected = { $system ->
    [windows] The firewall must allow the game on public networks too.
    [macos] The macOS firewall must let the game take connections.
   *[other] The firewall must let the game through.
}
firewall-steps = { $system ->
    [windows] Windows may count even home Wi-Fi as a public network. Open the firewall's list, choose “Change settings”, find the game (it may be called zhopa or Python) and tick all of its boxes.
    [macos] In System Settings, allow the game in two places: Network → Firewall → Options, and Privacy & Security → Local Network.
    [linux] If this computer has a firewall, open TCP port { $port } in it.
   *[other] The host's firewall must let the game through. On Windows, allow it on public networks too.
}
firewall-open = Open the firewall's list
firewall-unopened = It did not open. Search the Start menu for “Allow an app through Windows Firewall”.
firewall-denied-title = No access to the local network
firewall-denied = macOS seems to be blocking the game. Allow it in System Settings → Privacy & Security → Local Network.
firewall-server = If the link does not open on other devices, allow this program in Windows Firewall, on public networks too.
