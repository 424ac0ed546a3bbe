invite-sentence = Fancy a game of cards? Open this link on your phone, there is nothing to install: { $link }
invite-scan = Point a phone's camera at the code, or open the link
invite-address = Address for guests
