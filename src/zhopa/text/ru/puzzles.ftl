puzzles-title = Задачи
puzzles-waiting = { $count ->
    [one] Вас ждёт { $count } задача
    [few] Вас ждут { $count } задачи
   *[many] Вас ждут { $count } задач
}
puzzles-about = Это позиции из ваших же партий. В одних вы сыграли верно, в других — нет. Найдите лучший ход.
puzzles-solve = Решать
puzzles-none = Задач пока нет
puzzles-all-solved = Все задачи решены
puzzles-how = Задачи берутся из партий и раскладов дня, в которых тренер нашёл у вас ошибки. Просто играйте: он разбирает их сам.
puzzles-enough = На сегодня всё
puzzles-tomorrow = Новые задачи будут завтра.
puzzles-solved = Решено задач: { $count }
puzzles-searching = Тренер ищет ошибки в ваших последних партиях: { $number } из { $count }

puzzles-one = Задача
puzzles-task = Позиция из вашей партии. Найдите лучший ход.
puzzles-retired = Задача решена и больше не вернётся.
puzzles-returns = Задача вернётся в другой день.
puzzles-right = Верно! А в партии вы решили { $played }
puzzles-as-then = Верно! Так вы сыграли и в партии
puzzles-as-good = Можно было и { $best }: эти ходы примерно равны.
puzzles-nearly-best = Чуть точнее было { $best }.
puzzles-better-than = Ваш ход лучше, чем { $other }. { $reason }
puzzles-all-close = Остальные ходы здесь немногим хуже.
puzzles-wrong = Лучше было { $better }
puzzles-next = Дальше
puzzles-done = Готово
