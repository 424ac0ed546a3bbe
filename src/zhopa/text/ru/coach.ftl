coach-no-answer = Ответить нечем, придётся брать.
coach-no-passing-on = По этим правилам долг не переводят, придётся брать.
coach-keep-answer = Приберегите { $card }: эта карта ещё пригодится.
coach-nothing-fits = Ни одна карта не подходит.
coach-still-nothing = Положить по-прежнему нечего.
coach-keep-drawn = Придержите { $card }: после взятой карты можно пасовать.
coach-draw-anyway = Пока придержите { $card }: брать карту можно, даже если есть чем ходить.
coach-keep-queen = Приберегите даму: если выйти ею, будет −{ $points }.
coach-out = Это последняя карта — раунд ваш.
coach-out-on-queen = Выход дамой: раунд ваш, и ещё −{ $points }.
coach-last-cover = С { $card } не выйти: после неё придётся брать из колоды.
coach-run = Так можно сбросить все карты подряд.
coach-run-to-queen = Так можно сбросить все карты подряд и выйти дамой.
coach-only-move = Другого хода нет.
coach-again = Ход останется у вас, и следом можно положить { $card }.
coach-cover = После { $card } вы ходите ещё раз.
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
coach-ace = Сосед пропустит ход, а у него { $count ->
        [one] { $count } карта
        [few] { $count } карты
       *[many] { $count } карт
    }.
coach-ace-to-partner = Соперник пропустит ход, и пойдёт ваш напарник.
coach-drop-queen = Соперник вот-вот выйдет, а остаться с одной этой дамой — { $points } очков.
coach-queen = Дама позволит заказать удобную масть.
coach-dearest = Это самая дорогая из подходящих карт: { $points ->
        [few] { $points } очка
       *[many] { $points } очков
    }.
coach-missed-suit = У соседа, похоже, нет { $of_suit }.
coach-more-of-suit = В масти { $suit } у вас { $count ->
        [one] останется ещё { $count } карта
        [few] останутся ещё { $count } карты
       *[many] останется ещё { $count } карт
    }.
coach-keep-special = Так { $card } останется у вас про запас.
coach-pair = У вас останется парная карта: { $card }.
coach-leaves = На руках останется { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[many] { $points } очков
    }.
coach-halved = С такими картами выйдет ровно { $total }, и счёт упадёт до { $score }.
coach-zeroed = С такими картами выйдет ровно { $total }, и счёт обнулится.
coach-no-letter = С оставшимися картами счёт будет { $total } — без новой буквы.
coach-order-to-go-out = Если заказ { $suit } дойдёт до вас, можно сбросить все карты подряд.
coach-longest-suit = { CAPITAL($of_suit) } у вас больше всего.
coach-order-own = В этой масти у вас есть { $card }.
coach-order-unseen = { $count ->
        [0] Карт масти { $suit }, не считая дамы, ни у кого больше нет.
        [one] Не считая дамы, в масти { $suit } не вышла только { $count } карта.
        [few] Не считая дамы, в масти { $suit } не вышли { $count } карты.
       *[many] Не считая дамы, в масти { $suit } не вышло { $count } карт.
    }

coach-review-title = Разбор партии: { $name }
coach-review-clean = Заметных ошибок не нашлось.
coach-review-blunder = Раунд { $round }, ход { $move } ({ $played }): лучше было { $better }. Разница — примерно { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[many] { $points } очков
    }.
coach-review-no-seat = В этой партии места нумеруются от 0 до { $last }.
