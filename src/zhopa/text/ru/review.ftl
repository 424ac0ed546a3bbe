review-title = Разбор партии
review-title-round = Разбор { $number }-го раунда
review-file = разбором партии
review-accuracy = Точность
review-sound-moves = Без явных ошибок: { $count } из { $all }
review-thinking = Тренер разбирает ходы
review-thinking-text = Он судит только по тому, что было известно в момент хода, и в чужие карты не подглядывает.
review-clean = Крупных ошибок нет
review-clean-text = Тренер не нашёл хода, который был бы явно хуже другого.

review-found = { $count ->
    [1] Самая дорогая ошибка
   *[other] Самые дорогие ошибки
}
review-found-and-best = { $count ->
    [0] Крупных ошибок нет, а вот ваш лучший ход
    [1] Лучший ход и самая дорогая ошибка
   *[other] Лучший ход и самые дорогие ошибки
}
review-found-text = Выберите ход, чтобы увидеть его за столом
review-watch = За столом
review-points = { $count ->
    [one] очко потеряно
    [few] очка потеряно
   *[many] очков потеряно
}
review-points-gained = { $count ->
    [one] очко выиграно
    [few] очка выиграно
   *[many] очков выиграно
}
review-at = Раунд { $round }, ход { $move }
review-pile = На кону
review-lead = Кон пуст
review-debt = Долг: { $count }
review-order = Заказ: { $suit }
review-hand = На руках
review-played = Сделанный ход
review-better = Лучше было
review-your-best = Отличный ход!
review-obvious = Напрашивалось, но слабее
review-weaker = Слабее было
review-note = { $count ->
    [one] Лучше было { $better }: разница ≈ { $count } очко.
    [few] Лучше было { $better }: разница ≈ { $count } очка.
   *[many] Лучше было { $better }: разница ≈ { $count } очков.
} { $reason }
review-note-praise = { $count ->
    [one] Верное решение — { $better }: выгода ≈ { $count } очко.
    [few] Верное решение — { $better }: выгода ≈ { $count } очка.
   *[many] Верное решение — { $better }: выгода ≈ { $count } очков.
} { $reason }

review-amount = { $count ->
    [one] { $count } очко
    [few] { $count } очка
   *[many] { $count } очков
}
review-number = { $number }
review-round-mark = №{ $number }
review-in-rounds = { $count ->
    [1] в раунде { $numbers }
   *[other] в раундах { $numbers }
}
review-story-decided = { $outcome ->
    [won] Партия выиграна { $rounds }.
    [lost] Партия проиграна { $rounds }.
    [ahead] Партия не окончена, а нынешний перевес добыт { $rounds }.
   *[behind] Партия не окончена, а нынешнее отставание возникло { $rounds }.
}
review-story-gradual = { $outcome ->
    [won] Победа складывалась понемногу, а больше всего выиграно { $rounds }.
    [lost] Партия уходила понемногу, а больше всего потеряно { $rounds }.
    [ahead] Партия не окончена. Перевес рос понемногу, сильнее всего — { $rounds }.
   *[behind] Партия не окончена. Отставание росло понемногу, сильнее всего — { $rounds }.
}
review-story-start = { $outcome ->
    [won] Многое решила фора: перевес примерно в { $gap } был с самого начала.
    [lost] Многое решила фора: соперник с самого начала был впереди примерно на { $gap }.
    [ahead] Партия не окончена, а перевес примерно в { $gap } был с самого начала.
   *[behind] Партия не окончена, а соперник с самого начала был впереди примерно на { $gap }.
}
review-story-chief = { $outcome ->
    [won] А больше всего выиграно { $rounds }.
    [ahead] А больше всего выиграно { $rounds }.
   *[other] А больше всего потеряно { $rounds }.
}
review-story-resets = Соперник вышел вперёд только потому, что у него списались очки.
review-story-level = Партия не окончена, и пока всё поровну.
review-story-early = Ни один раунд ещё не доигран.
review-story-no-choice = { $count ->
    [1] Выбора в нём не было.
   *[other] Выбора не было ни в одном из них.
}
review-story-sound = { $count ->
    [1] Явных ошибок в нём не нашлось.
   *[other] Явных ошибок в них не нашлось.
}
review-story-faulty = { CAPITAL($rounds) } можно было сыграть лучше.
review-story-all-faulty = { $count ->
    [1] В нём можно было сыграть лучше.
   *[other] В каждом из них можно было сыграть лучше.
}
review-story-forced = Выбирать не пришлось ни разу: всё зависело от карт и чужих ходов.
review-story-forced-so-far = Выбирать пока не приходилось.
review-story-clock = { $count ->
    [one] { $count } ход сделан по истечении времени и в разбор не входит.
    [few] { $count } хода сделаны по истечении времени и в разбор не входят.
   *[many] { $count } ходов сделаны по истечении времени и в разбор не входят.
}
review-story-clean = Явных ошибок не нашлось.
review-story-cost = Ошибки обошлись примерно в { $cost }.
review-story-unlucky = Просто не повезло: отставание — примерно { $gap }, и ошибками его не объяснить.
review-story-blame = { $share ->
    [luck] В основном не повезло:
    [both] Сказались и невезение, и ошибки:
   *[choice] Дело скорее в ошибках, чем в картах:
} отставание — примерно { $gap }, а ошибки обошлись в { $cost }.
review-story-lucky = Похоже, повезло: перевес — примерно { $gap }, а выбор ходов заметной выгоды не дал.
review-story-credit = { $share ->
    [luck] В основном повезло:
    [both] Помогли и карты, и расчёт:
   *[choice] Дело не только в везении:
} перевес — примерно { $gap }, а выбор ходов дал на { $gain } больше, чем игра наугад.
review-story-sat-out = К этому времени игрок уже выбыл.
review-story-round-open = Раунд не доигран.
review-story-round-void = Раунд затянулся и не засчитан.
review-story-round-won = Раунд выигран.
review-story-round-lost = { $fate ->
    [letter] Раунд проигран: { $added } и новая буква.
    [halved] Раунд проигран, зато счёт уменьшился вдвое.
    [zeroed] Раунд проигран, зато счёт обнулился.
   *[stands] Раунд проигран: { $added }.
}
review-story-round-slips = Но можно было сыграть ещё лучше — в среднем на { $cost }.
review-story-round-unlucky = Выбор был, но явных ошибок не нашлось: похоже, просто не повезло.

review-key-gained = очки за раунд: в плюс
review-key-dropped = в минус
review-key-mistake = ошибка
review-key-forced = ход без выбора
review-key-chosen = с выбором
review-key-clock = время вышло
