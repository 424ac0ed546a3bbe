coach-no-answer = Ответить нечем, придётся брать.
coach-no-passing-on = По этим правилам долг не переводят, придётся брать.
coach-nothing-fits = Ни одна карта не подходит.
coach-still-nothing = Положить по-прежнему нечего.
coach-only-move = Другого хода нет.

coach-out = Это последняя карта — раунд ваш.
coach-out-on-queen = Выход дамой: раунд ваш, и вы спишете { $points } очков.
coach-run = Так можно сбросить все карты подряд.
coach-run-to-queen = Так можно сбросить все карты подряд, выйти дамой и списать { $points } очков.
coach-long-run = Так за один ход можно сбросить { $count ->
        [one] { $count } карту
        [few] { $count } карты
       *[many] { $count } карт
    }.
coach-ready = Всё, что останется на руках, можно будет сбросить за один ход.
coach-order-to-go-out = Если заказ { $suit } дойдёт до вас, можно будет выйти за один ход.
coach-halved = Если остаться с такими картами, выйдет ровно { $total }, и счёт упадёт до { $score }.
coach-zeroed = Если остаться с такими картами, выйдет ровно { $total }, и счёт обнулится.
coach-no-letter = Если остаться с такими картами, будет { $total }, а иначе — новая буква.
coach-lone-queen = Иначе на руках будут только дамы, а это дорого: { $other } очков против { $points }.
coach-fewer-points = На руках останется { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[many] { $points } очков
    }, а не { $other }.
coach-uncovered = Если положить { $card }, покрыть будет нечем — придётся брать.
coach-pass-on = Долг уйдёт соседу, и вам не придётся брать { $count ->
        [one] { $count } карту
        [few] { $count } карты
       *[many] { $count } карт
    }.
coach-debt = Если соседу нечем ответить, он возьмёт { $count ->
        [one] { $count } карту
        [few] { $count } карты
       *[many] { $count } карт
    }.
coach-sure-debt = Долг в { $count ->
        [one] { $count } карту
        [few] { $count } карты
       *[many] { $count } карт
    } соседу не отбить.
coach-skip = Сосед пропустит ход, а у него { $count ->
        [one] { $count } карта
        [few] { $count } карты
       *[many] { $count } карт
    }.
coach-skip-to-partner = Соперник пропустит ход, и пойдёт ваш напарник.
coach-keep-queen = { $card } останется у вас: она ложится на любую масть, а выход ею спишет { $points } очков.
coach-keep-queens = Все дамы останутся у вас: они ложатся на любую масть.
coach-keep-answer = { $card } останется у вас: будет чем перевести долг.
coach-keep-special = { $card } останется у вас про запас.
coach-missed-suit = У соседа, похоже, нет { $of_suit }.
coach-own-suit = На кону будет масть { $suit }, а у вас в ней ещё { $count ->
        [one] { $count } карта
        [few] { $count } карты
       *[many] { $count } карт
    }.
coach-order-own = В масти { $suit } у вас { $count ->
        [one] { $count } карта
        [few] { $count } карты
       *[many] { $count } карт
    }, не считая дам.
coach-hard-to-follow = Соседу труднее ответить: из невышедших карт подойдёт { $count }, а не { $other }.
coach-more-suits = На руках останутся { $count } разные масти: будет проще ходить.
coach-queen = Дама позволит заказать свою масть.
coach-shed = Так на руках станет на карту меньше.
coach-line-neighbour-lacks = Так у соседа чаще не находится { $of_suit }, и ему приходится брать.
coach-line-rival-takes = Так сопернику чаще приходится брать долг.
coach-line-out-next = Так чаще удаётся выйти уже к следующему ходу.
coach-line-out-on-queen = Так чаще удаётся выйти дамой.
coach-line-reset = Так счёт чаще попадает на число, с которого списываются очки.
coach-line-you-lack = Иначе к следующему ходу у вас чаще не будет { $of_suit }, и придётся брать.
coach-line-you-take = Иначе долг чаще достаётся вам.
coach-line-rival-out = Иначе соперник чаще выходит раньше, чем до вас дойдёт ход.
coach-line-left-with = Иначе { $card } чаще остаётся на руках до конца раунда.
coach-line-letter = Иначе раунд чаще кончается для вас новой буквой.
coach-fine-point = Это тонкость: простого объяснения тут нет.

coach-rather = Это лучше, чем { $other }. { $reason }
coach-close-to = Можно и { $other }: ходы примерно равны.

coach-review-title = Разбор партии: { $name }
coach-review-accuracy = Точность: { $accuracy }%. { $sound }.
coach-review-blunder = Раунд { $round }, ход { $move } ({ $worse }): лучше было { $better }. Разница — примерно { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[many] { $points } очков
    }.
coach-review-praise = Лучший ход: раунд { $round }, ход { $move } ({ $better }). Это примерно на { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[many] { $points } очков
    } выгоднее, чем { $worse }.
coach-review-no-seat = В этой партии места нумеруются от 0 до { $last }.
