house-ours = Our rules
house-usual = Usual
house-preset-zhopa = ЖОПА
house-preset-101 = 101
house-preset-108 = 108
house-preset-about-zhopa = The usual rules: sevens cost cards, eights are covered
house-preset-about-101 = Five cards each, nines are covered, no passing debts on
house-preset-about-108 = Up to 108, and the king of spades costs five cards

## How a set differs from the standard

house-hand = Everyone is dealt { $count } cards.
house-lead = The dealer chooses the first card.
house-deals = A round's winner deals the next.
house-owed = { $count }{ "\u00A0" }for { $a_kind }
house-debts = Cards to take: { $debts }.
house-plain = { CAPITAL($a_kind) } is an ordinary card.
house-others-plain = The other { $kinds } are ordinary cards.
house-no-debts = No debts: no card makes the next player take any.
house-heavy = With debts this heavy, a round may drag on until it is void.
house-no-stack = A debt can't be passed on.
house-cover = You must cover { $a_kind }, not { $usual }.
house-then-until = Draw until you can.
house-cover-until = If you can't cover your { $kind }, draw until you can.
house-draw-free = You may draw a card even if you could play.
house-draw-until = If nothing fits, draw until a card does. Queens can't be held back.
house-order = An order stands until a card is played.
house-blanks = { CAPITAL($kinds) } cost nothing in a hand.
house-limit = A score over { $limit } brings a letter.
house-no-exact = Exactly { $score } does not drop to zero.
house-no-halve = Exactly { $score } is not halved.
house-word = The word to spell is { $word }.

## The form

house-group = The { $kind }
house-group-deal = The deal
house-group-debt = Debts
house-group-queen = The queen
house-group-drawing = Drawing
house-group-count = The score
house-yes = Yes
house-no = No

house-ask-hand = How many cards each?
house-too-many = Too many for { $seats } players: no stock would be left
house-smaller-hand = The deck is short for { $seats } players, so each gets { $count } cards
house-ask-lead = Which card starts the pile?
house-ask-lead-turned = Whichever turns up
house-ask-lead-chosen = The dealer chooses
house-ask-deals = Who deals the next round?
house-ask-deals-next = The next player
house-ask-deals-winner = The winner

house-ask-debt = How many cards does the next player take?
house-none = 0
house-as-others = Like the others
house-ask-cover = Must you cover it yourself?
house-cover-moves = Now it is the { $kind } that must be covered
house-cover-leaves = The { $kind } is no longer covered
house-debt-leaves = { $also }, and the { $kind } costs no cards
house-cover-stays = One rank must be covered, and the others cost cards
house-ask-blank = What does it cost in a hand?
house-nothing = Nothing

house-ask-stack = Does the same rank pass a debt on?
house-ask-stack-yes = Yes, and it grows
house-ask-stack-no = No, it is taken
house-idle-debts = No matter now: there are no debts
house-idle-lone = No matter now: the deck has no second such card

house-ask-order-lapses = How long does an order stand?
house-ask-order-lapses-yes = For { $turns } passes in a row
house-ask-order-lapses-no = Until a card is played

house-ask-draw = How do you draw?
house-ask-draw-one = One, if nothing fits
house-ask-draw-free = One, if you like
house-ask-draw-until = Until a card fits
house-ask-cover-until = And if you can't cover { $a_kind }?
house-ask-cover-until-yes = Draw until you can
house-ask-cover-until-no = As in any turn
house-idle-until = No matter now: every turn draws until a card fits

house-ask-limit = Up to how many points do you play?
house-ask-exact = A score of exactly { $limit }?
house-ask-exact-yes = Drops to zero
house-ask-exact-no = Stands
house-ask-halve = A score of exactly { $halved_at }?
house-ask-halve-yes = Drops to { $half }
house-ask-halve-no = Stands
