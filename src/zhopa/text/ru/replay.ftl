replay-at-round = раунд { $round }: { $cause }
replay-at-move = раунд { $round }, ход { $move }: { $cause }
replay-after-game = партия к этому времени уже закончилась
replay-after-unfinished = предыдущий раунд не доигран
replay-stopped-midway = в завершённой досрочно партии последний раунд должен быть доигран
replay-after-round = раунд уже закончился, а ходы продолжаются
replay-unused-shuffle = записана перетасовка, которой не было
replay-missing-shuffle = колода кончилась, а перетасовка не записана
replay-wrong-shuffle = в перетасовке не те карты, что лежали на кону
replay-wrong-deck = в колоде должны быть все 36 карт, каждая по одному разу
replay-not-a-card = «{ $word }» — не карта
replay-not-a-move = «{ $word }» — не ход
replay-not-in-hand = у игрока нет карты { $card }
replay-order-first = после дамы нужно сначала заказать масть
replay-debt-first = долг нужно взять или перевести, если есть чем и правила это разрешают
replay-second-draw = за один ход нельзя взять карту дважды
replay-needless-draw = нельзя брать карту, когда на руках есть подходящая
replay-early-pass = нельзя пасовать, не взяв карту
replay-must-play = пасовать нельзя: карта подходит, и в этом ходу её нужно положить
replay-must-draw = пасовать нельзя: в этом ходу карты берут, пока не найдётся подходящая
replay-nothing-to-draw = брать нечего, остаётся только пасовать
replay-lead-first = раунд начинается с того, что сдающий кладёт карту
replay-no-debt = игрок берёт долг, которого нет
replay-no-queen = заказать масть можно только сразу после дамы
replay-against-order = { $card } не подходит: заказаны { $suit ->
    [S] пики
    [H] черви
    [D] бубны
   *[C] трефы
}
replay-does-not-fit = { $card } нельзя положить на { $top }
replay-card = { $rank ->
    [J] В
    [Q] Д
    [K] К
    [A] Т
   *[other] { $rank }
}{ $suit ->
    [S] ♠
    [H] ♥
    [D] ♦
   *[C] ♣
}

replay-round = Раунд { $number }. { $ending }
replay-winner = Партия окончена. Победа: { $name }.
replay-stopped = Партия завершена досрочно. Первое место: { $name }.
replay-between-rounds = Партия не доиграна: впереди следующий раунд.
replay-going-on = Раунд { $number } не доигран, на кону { $top }
replay-before-lead = Раунд { $number } не доигран: карты розданы, сдающий ещё не положил первую
replay-order = Заказаны { $suit }.
replay-debt = Долг: { $cards }.
replay-turn = Ходит { $name }. Можно: { $legal }.
replay-hint = Подсказка: { $move }.
