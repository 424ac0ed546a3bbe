stats-title = Статистика
stats-empty = Считать пока нечего
stats-empty-text = Сыграйте партию до конца сами, и здесь появятся победы, серии и графики.
stats-incomplete = Статистика неполная.
stats-rating-incomplete = { $rating }, не по всем партиям
stats-gap-unread = { $count ->
    [one] Не читается { $count } партия из истории.
    [few] Не читаются { $count } партии из истории.
   *[many] Не читаются { $count } партий из истории.
}
stats-number = { $value }
stats-percent = { $value }%

stats-of-wins = побед
stats-games = Партий
stats-wins = Побед
stats-abandoned = Брошено партий
stats-winning = Побед подряд
stats-losing = Поражений подряд
stats-longest-winning = Лучшая серия
stats-longest-losing = Худшая серия

stats-by-mode = Победы по режимам
stats-by-level = Обыграно ботов
stats-wins-of = { $wins } из { $games }
stats-unplayed = нет партий

stats-penalty = Средний штраф за раунд
stats-rounds-won = Выиграно раундов из { $count }
stats-letters = Получено букв
stats-queens = Выходов дамой
# 0 stands for games with different limits.
stats-exact-halved = { $halved_at ->
    [0] Счёт делился пополам
   *[other] Ровно { $halved_at }: счёт пополам
}
stats-exact-zeroed = { $limit ->
    [0] Счёт сгорал без буквы
   *[other] Ровно { $limit }: счёт сгорает
}

stats-trend = { $count ->
    [1] Первая партия
    [one] Последняя { $count } партия
    [few] Последние { $count } партии
   *[many] Последние { $count } партий
}
stats-moved = { $moved } за последнюю партию
stats-rating-of-all = по всем правилам сразу
stats-trend-rating = Рейтинг
stats-trend-rating-about = рейтинг зависит от места и силы соперников
stats-trend-wins = Победы
stats-trend-wins-about = каждая точка — доля побед за { $count } партий
stats-trend-penalty = Штраф
stats-trend-penalty-about = средний штраф за раунд: чем ниже, тем лучше

stats-last-unrated = последняя партия не в счёт
stats-hinted = С подсказкой: без рейтинга
stats-accuracy = Точность { $value }%
stats-trend-accuracy = Точность
stats-trend-accuracy-about = насколько верно вы ходите, без учёта везения
stats-accuracy-mean = ваши ходы без учёта везения: в среднем { $value }%
stats-measuring = тренер просматривает ваши партии…
stats-afresh = Начать заново
stats-afresh-title = Начать статистику заново?
stats-afresh-about = Рейтинг снова станет 1000, а победы, серии, графики и личные встречи обнулятся. Отменить это нельзя. История, лестница и расклады дня останутся.
stats-people = С кем играли
stats-people-title = С кем вы играли
stats-people-games = Партий вместе
stats-people-you-ahead = Вы выше
stats-people-ahead = Соперник выше
stats-people-you-last = { $word } — вы
stats-people-last = { $word } — соперник
