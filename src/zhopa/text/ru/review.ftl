review-title = Разбор партии
review-title-round = Разбор { $number }-го раунда
review-thinking = Тренер разбирает ходы
review-thinking-text = Он судит только по тому, что было известно в момент хода, и в чужие карты не подглядывает.
review-clean = Придраться не к чему
review-clean-text = Тренер не нашёл ни одного хода, который был бы заметно хуже другого.
review-failed = Разбор не получился
review-failed-text = С партией ничего не случилось. Попробуйте ещё раз.
review-again = Попробовать снова

review-found = { $count ->
    [1] Самая дорогая ошибка
   *[other] Самые дорогие ошибки
}
review-found-text = Выберите ход, чтобы увидеть его за столом
review-points = { $count ->
    [one] очко
    [few] очка
   *[many] очков
}
review-at = Раунд { $round }, ход { $move }
review-pile = На кону
review-lead = Кон пуст
review-debt = Долг: { $count }
review-order = Заказ: { $suit }
review-hand = На руках
review-played = Сделанный ход
review-better = Лучше было
review-note = { $count ->
    [one] Лучше было { $better }: разница ≈ { $count } очко
    [few] Лучше было { $better }: разница ≈ { $count } очка
   *[many] Лучше было { $better }: разница ≈ { $count } очков
}
