common-player = Player
common-you = You
common-back = Back
common-close = Close
common-cancel = Cancel
common-ok = OK
common-delete = Delete

common-mode-classic = Classic
common-mode-blitz = Blitz
common-mode-team = Team

common-level-random = Random
common-level-easy = Easy
common-level-normal = Normal
common-level-hard = Hard
common-level-expert = Expert

common-suit-spades = spades
common-suit-hearts = hearts
common-suit-diamonds = diamonds
common-suit-clubs = clubs
common-suit-of = { $suit }

common-index = { $rank }
common-card = { $index }{ $sign }
common-list = { $start }, { $last }
common-and = { $start } and { $last }
common-or = { $start } or { $last }
common-sentences = { $start } { $last }
common-verbatim = { $text }

# Other messages get these forms as $kind, $a_kind, $by_kind, $of_kind and $kinds.
common-kind = { $kind ->
    [six] six
    [seven] seven
    [eight] eight
    [nine] nine
    [ten] ten
    [jack] jack
    [queen] queen
    [king] king
    [ace] ace
    [spade-seven] seven of spades
   *[spade-king] king of spades
}
common-kind-object = { $kind ->
    [eight] an
    [spade-seven] the
    [spade-king] the
   *[other] a
} { common-kind }
common-kind-means = { common-kind-object }
common-kind-of = { common-kind-object }
common-kind-plural = { $kind ->
    [six] sixes
   *[other] { common-kind }s
}

common-move-card = play { $card }
common-move-draw = draw a card
common-move-pass = pass
common-move-take = take { common-cards }
common-move-order = order { $suit }

common-cards = { $count ->
    [one] { $count } card
   *[other] { $count } cards
}
common-points = { $count ->
    [one] { $count } point
   *[other] { $count } points
}
common-rounds = { $count ->
    [one] { $count } round
   *[other] { $count } rounds
}
common-seconds = { $count } s
common-round = Round { $number }
common-place = { $place ->
    [1] 1st place
    [2] 2nd place
    [3] 3rd place
   *[other] { $place }th place
}

common-bot-fedya = Fedya
common-bot-nyura = Nyura
common-bot-kuzya = Kuzya
common-bot-lyova = Lyova
common-bot-zina = Zina
common-bot-gosha = Gosha
common-bot-tamara = Tamara
common-bot-boris = Boris
common-bot-rita = Rita
common-bot-mikhalych = Mikhalych
common-bot-klava = Granny Klava
common-bot-professor = Professor
