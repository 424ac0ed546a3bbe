coach-no-seven = Семёрки нет, так что долг придётся взять.
coach-keep-seven = Приберегите семёрку: она ещё пригодится.
coach-nothing-fits = Ни одна карта не подходит.
coach-still-nothing = Положить по-прежнему нечего.
coach-keep-drawn = Придержите { $card }: после взятой карты можно пасовать.
coach-keep-queen = Приберегите даму: если выйти ею, будет −{ $points }.
coach-out = Это последняя карта — раунд ваш.
coach-out-on-queen = Выход дамой: раунд ваш, и ещё −{ $points }.
coach-last-eight = Восьмёркой не выходят: после неё придётся взять карту.
coach-run = Так можно сбросить все карты, не отдавая хода.
coach-run-to-queen = Так можно сбросить все карты подряд и выйти дамой.
coach-only-move = Другого хода нет.
coach-again = Ход останется у вас, и следом можно положить { $card }.
coach-eight = После восьмёрки вы ходите ещё раз.
coach-seven = Если у соседа нет семёрки, он возьмёт { $count ->
        [few] { $count } карты
       *[many] { $count } карт
    }.
coach-sure-seven = Других семёрок ни у кого нет: долг в { $count ->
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
coach-missed-suit = На масть { $suit } соседу уже приходилось брать карту.
coach-more-of-suit = В масти { $suit } у вас { $count ->
        [one] останется ещё { $count } карта
        [few] останутся ещё { $count } карты
       *[many] останется ещё { $count } карт
    }.
coach-keep-special = Так { $card } останется у вас про запас.
coach-pair = У вас останется { $card } — карта того же достоинства.
coach-leaves = На руках останется карт на { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[many] { $points } очков
    }.
coach-lands-on-100 = С такими картами выйдет ровно 100, и счёт упадёт до 50.
coach-lands-on-101 = С такими картами выйдет ровно 101, и счёт обнулится.
coach-no-letter = С оставшимися картами счёт будет { $total } — без новой буквы.
coach-order-to-go-out = Если масть { $suit } дойдёт до вас, можно выйти за один ход.
coach-longest-suit = Карт масти { $suit } у вас больше всего.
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
