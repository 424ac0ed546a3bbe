people-title = Участники
people-players = За столом
people-spectators = Зрители
people-no-spectators = Зрителей нет
people-spectators-named = Смотрят: { $names }
people-queue-named = Очередь: { $names }
people-watching = смотрит
people-queued = в очереди: { $place }
people-next-deal = сядет со следующей раздачи
people-next-game = сядет в следующей партии
people-gave-up = место свободно, играет бот
people-bot-plays = играет бот

people-sit = Сесть за стол
people-queue = Встать в очередь
people-leave-queue = Выйти из очереди
people-stand = Встать из-за стола
people-stand-title = Встать из-за стола?
people-stand-about = Вы станете зрителем, а за вас доиграет бот. Ваше место сможет занять другой.
people-you-queued = Ваше место в очереди: { $place }
people-you-next-deal = Вы сядете со следующей раздачи
people-you-next-game = Вы сядете в следующей партии

people-autoplay = Сыграй за меня
people-autoplaying = За вас играет бот
people-take-back = Вернуться в игру
people-countdown = { $who ->
    [you] Ходите! Через { $count } с за вас сходит бот
   *[other] { $name } думает. Через { $count } с сходит бот
}

people-break = Перерыв
people-break-about = Партия подождёт, сколько понадобится.
people-on-break = { $who ->
    [you] Вы объявили перерыв. Партия подождёт, сколько понадобится.
   *[other] { $name } объявляет перерыв. Партия подождёт.
}
people-end-break = Закончить перерыв

people-end = Завершить партию
people-end-title = Завершить партию для всех?
people-end-about = Недоигранный раунд не считается. Выше окажется тот, у кого меньше букв, а при равных буквах — очков. Если не доигран ни один раунд, партия просто отменится.
people-its-me = Это я
people-its-me-about = Если вы вернулись с другого устройства, попросите своё место обратно. Это должны подтвердить в комнате.
people-you-asked = Вы попросили своё место обратно
people-withdraw = Отменить просьбу
people-claim-yes = Да
people-claim-no = Нет
people-outside = издалека
people-tally-none = Пока никому не засчитано ни одной партии.

people-locked = Запереть комнату
people-locked-about = Войти смогут только те, кто здесь уже был.
people-is-locked = Комната заперта
people-rotation = Играть на вылет
people-rotation-about = Занявший последнее место уступает первому в очереди.
people-turn-limit = Не ждать дольше минуты
people-turn-limit-about = Кто задумался, увидит отсчёт, а потом за него сходит бот.

people-hand-over = Сделать хозяином
people-hand-over-title = Передать комнату?
people-hand-over-about = { $name } будет начинать партии и распоряжаться местами вместо вас.
people-hand-back = Вернуть место: { $name }
people-hand-back-title = Вернуть место?
people-hand-back-about = Зритель { $name } получит место, карты и имя игрока { $player }. Это для тех, кто вернулся с другого телефона или браузера. Во время партии место перейдёт со следующей раздачи.
people-remove = Убрать из комнаты
people-remove-title = Убрать из комнаты?
people-remove-about = { $name } больше не сможет здесь ни играть, ни смотреть, ни писать.
people-lock-title = Запереть комнату?
people-lock-about = С другого устройства { $name } всё же может войти по тому же приглашению. А в запертую комнату новые люди не войдут.
people-lock-no = Не запирать

people-start-without = Начать, не дожидаясь
people-start-without-about = Кто не согласился на реванш, станет зрителем: { $names }.
people-change = Рассадка и правила
people-to-results = К итогам

people-tally = Итоги вечера
people-tally-games = Партии
people-tally-wins = Победы
people-tally-spelled = { $word }

people-not-sent = не отправлено
people-sending = отправляется…
