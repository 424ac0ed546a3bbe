log-title = Ходы
log-deal = Раунд { $round }
log-shuffle = Кон перетасован в колоду
log-lapse = Заказ снят
log-void = Раунд не засчитан
log-timeout = Время вышло
log-order = { $who ->
    [you] заказываете { $sign }
   *[other] заказывает { $sign }
}
log-open = { $who ->
    [you] открываете { $card }
   *[other] открывает { $card }
}
log-play = { $who ->
    [you] кладёте { $card }
   *[other] кладёт { $card }
}
log-pass = { $who ->
    [you] пасуете
   *[other] пасует
}
log-skip = { $who ->
    [you] пропускаете ход
   *[other] пропускает ход
}
log-again = { $who ->
    [you] ходите ещё раз
   *[other] ходит ещё раз
}
log-win = { $who ->
    [you] выходите!
   *[other] выходит!
}
log-draw = { $count ->
    [0] { $who ->
        [you] тянете впустую
       *[other] тянет впустую
    }
   *[other] { $who ->
        [you] берёте карту
       *[other] берёт карту
    }
}
log-draws = { $who ->
    [you] тянете
   *[other] тянет
} { $count ->
    [one] { $count } карту
    [few] { $count } карты
   *[many] { $count } карт
}
log-take = { $who ->
    [you] берёте
   *[other] берёт
} { $count ->
    [one] { $count } карту
    [few] { $count } карты
   *[many] { $count } карт
}
log-stop = Партия завершена досрочно
log-by-bot = { $move } (бот)
log-for-you = { $by ->
    [clock] Таймер
   *[bot] Бот
} за вас { $move }
log-played-for = { $by ->
    [clock] Время вышло, и за вас сходил таймер
   *[bot] За вас сходил бот
}
