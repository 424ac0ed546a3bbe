results-you-win = Раунд ваш!
results-wins = Раунд выигрывает { $name }
results-void = Тысяча ходов — раунд не засчитан
results-hand = Осталось в руке
results-points = Штраф
results-score = Счёт
results-no-cards = Все карты сброшены
results-queen = { $points ->
    [40] Выход пиковой дамой
   *[other] Выход дамой
}
results-free = не в счёт
results-queens-only = одни дамы
results-team = команде { $points }
results-team-and = { CAPITAL($team) }. { $fate }
results-halved =
    Ровно { $total }!
    Счёт падает до { $score }
results-zeroed =
    Ровно { $total }!
    Счёт обнулён, буквы нет
results-letter =
    Перебор: буква «{ $letter }».
    Счёт обнулён
results-out =
    Перебор: буква «{ $letter }».
    Слово собрано — вылет!
results-next = Следующий раунд
results-watch = Смотреть дальше
results-review = Разбор раунда
results-to-places = Итоги партии

results-victory = Победа!
results-winner = Побеждает { $name }
results-winners = Побеждают { $names }
results-level = Ничья
results-leading = Впереди { $names }
results-you-lead = Впереди вы
results-first-shared = Первое место поделили
results-team-wins = Команда-победитель
results-length = { $count ->
    [one] Партия длилась { $count } раунд
    [few] Партия длилась { $count } раунда
   *[many] Партия длилась { $count } раундов
}
results-length-stopped = Партия завершена досрочно, после { $count }-го раунда
results-menu = В меню
results-report = Отчёт
results-rematch = Реванш
results-again = Ещё партию

results-board = Таблица результатов
results-round = Раунд
results-none-yet = Ещё не сыграно ни одного раунда
results-rating = Рейтинг { $rating } ({ $moved })
