daily-title = Расклад дня
daily-about =
    Пять раундов против эксперта.
    Карты в этот день у всех одинаковые.
daily-scoring = Ваш счёт — штраф соперника минус ваш: чем больше, тем лучше. Правила обычные, выход дамой списывает очки, но букв нет, а штраф не сгорает и не делится пополам.
daily-formula = штраф соперника минус ваш
daily-par = Планка
daily-par-is = Планка: { $par }
daily-par-about = Столько набирает эксперт на вашем месте, с теми же картами
daily-play = Играть
daily-first-try = В зачёт идёт первая попытка, без подсказок. Можно выйти и доиграть позже.
daily-paused = Сыграно раундов: { $done } из { $rounds }. Ваш счёт пока { $score }.
daily-bad-date = «{ $text }» — не дата. Укажите год, месяц и день, например 2026-12-25.
daily-not-yet = этот день ещё не наступил.

daily-round = Раунд { $number } из { $rounds } · ваш счёт { $score }
daily-caption = Расклад дня · раунд { $number } из { $rounds }
daily-your-score = Ваш счёт
daily-score-is = Ваш счёт: { $score }
daily-penalty = Штраф
daily-total = Штраф за все раунды
daily-practice = Тренировка
daily-rule-book = Как ходят карты
daily-to-result = Итоги дня
daily-leave = Выйти
daily-leave-title = Выйти из-за стола?
daily-leave-counted = Попытка не сгорит: вы продолжите с этого же хода.
daily-leave-practice = Тренировка не сохраняется. Результат дня останется прежним.
daily-practised = На тренировке вышло { $score }. В зачёте остаётся { $kept }.
daily-elsewhere = Этот расклад уже продолжили в другом окне, и в зачёт идут те ходы.

daily-verdict = { $how ->
    [above] к планке — отлично!
    [below] к планке
   *[level] Вровень с экспертом!
}
daily-parted = Где вы разошлись с экспертом · нажмите на ход
daily-same = Все ходы — как у эксперта
daily-line = { $line ->
    [par] Ход эксперта
   *[own] Ваш ход
}
daily-rival-line = { $line ->
    [par] Соперник эксперта
   *[own] Ваш соперник
}
daily-note = Здесь вы решили { $own }, а эксперт — { $par }.
daily-rival-note = Здесь соперник сыграл иначе: игра обновилась посреди вашей попытки.
daily-practise = Переиграть без зачёта
daily-copy = Скопировать для друзей
daily-copied = Скопировано. Отправьте друзьям: карт они не узнают.
daily-share-title = ЖОПА · расклад дня · { $day }
daily-share-score = Счёт { $score }, планка { $par }
daily-legend = { $how ->
    [above] выше планки
    [below] ниже
   *[level] вровень
}
daily-streak = { $count ->
    [0] Серии пока нет
    [one] { $count } день подряд
    [few] { $count } дня подряд
   *[many] { $count } дней подряд
}
daily-streak-about = Можно сыграть и любой прошедший день. Пропущенный день, сыгранный позже, тоже идёт в серию.
daily-tomorrow = Завтра — новый расклад. А пока можно сыграть пропущенные дни: они тоже идут в серию.

daily-over-par = Относительно планки
daily-difference = Разница
daily-lead = { $lead } к планке
daily-lead-none = Вровень с планкой
daily-share-accuracy = точность { $value }%
daily-star = Звезда дня: планка взята, и точность не ниже { $least }%!
daily-star-needs = Для звезды дня нужны и планка, и точность от { $least }%.
