table-caption = { $mode } · раунд { $round }
table-head-start = Партия короткая: кто первым наберёт больше { $limit }, получит последнюю букву. У соперника уже { $points }: это ваша фора.
table-stock = Колода · { $count }
table-pile = Кон
table-pile-tip = Что уже вышло · клавиша P (русская З)
table-played = Что уже вышло
table-played-about = С тех пор как тасовали колоду: { $count } из { $deck }
table-lead = Первую карту кладёт сдающий
table-lead-own = Положите сюда любую карту
table-drawing = Берёте, пока карта не подойдёт…
table-auto-draw = Ходить нечем — берём за вас карту
table-auto-pass = Ходить нечем — пасуем за вас
table-auto-take = Долг не перевести — берём за вас { $count ->
    [one] { $count } карту
    [few] { $count } карты
   *[many] { $count } карт
}
table-debt = Долг
table-order = Заказ: { $suit }
table-order-stands = { $count ->
    [one] ещё { $count } ход
   *[other] ещё { $count } хода
}
table-dealer = сдаёт
table-partner = напарник
table-partner-own = Ваш напарник
table-partner-of = Напарник: { $name }
table-out = вне игры
table-away = нет связи
table-stand-in = играет бот
table-makes-way = уступит место
table-one-card = Одна карта!
table-in-hand = в руке: { $count }

table-call-pass = Пас
table-call-skip = Пропуск хода
table-call-again = Ещё ход!
table-call-timeout = Время вышло
table-call-no-cards = Брать нечего
table-call-win = Я всё!
table-call-take = { $count ->
    [one] +{ $count } карта
    [few] +{ $count } карты
   *[many] +{ $count } карт
}

table-draw = Взять карту
table-pass = Пас
table-take = { $count ->
    [one] Взять { $count } карту
    [few] Взять { $count } карты
   *[many] Взять { $count } карт
}
table-hint = Подсказка
table-skip = Сразу к итогу
table-skipping = Боты доигрывают партию…

table-scores = Счёт
table-rules = Правила
table-pause = Пауза
table-paused-alone = Карты закрыты, время стоит. Боты подождут.
table-resume = Продолжить
table-leave = Выйти из партии
table-leave-title = Выйти из партии?
table-leave-text = Сохранённую партию можно продолжить из меню, с этого же хода. Брошенную вернуть нельзя.
table-save-and-leave = Сохранить и выйти
table-abandon = Бросить партию
table-stay = Вернуться за стол

table-replay-at = Раунд { $round }, ход { $move }
table-replay-keys =
    ← → — по ходам
    пробел — пуск и пауза
