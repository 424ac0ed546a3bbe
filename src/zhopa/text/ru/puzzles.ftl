puzzles-title = Задачи
puzzles-waiting = { $count ->
    [one] Вас ждёт { $count } задача
    [few] Вас ждут { $count } задачи
   *[many] Вас ждут { $count } задач
}
puzzles-about = Это ваши собственные ошибки, начиная с самых дорогих. Каждая будет возвращаться, пока вы не найдёте верный ход.
puzzles-solve = Решать
puzzles-none = Задач пока нет
puzzles-all-solved = Все задачи решены
puzzles-how = Задачами становятся ваши ошибки, которые нашёл тренер. Просто играйте: доигранные партии он разбирает сам.
puzzles-enough = Пока всё
puzzles-resting = { $count ->
    [one] { $count } задача вернётся
    [few] { $count } задачи вернутся
   *[many] { $count } задач вернутся
} в течение часа.
puzzles-solved = Решено задач: { $count }
puzzles-searching = Тренер ищет ошибки в ваших последних партиях: { $number } из { $count }

puzzles-one = Задача
puzzles-task = Здесь вы однажды ошиблись. Найдите ход получше.
puzzles-retired = Решена и больше не вернётся.
puzzles-returns = Вернётся через час: попробуете ещё раз.
puzzles-right = Верно! А в партии вы решили { $played }
puzzles-as-good = Можно было и { $best }: эти ходы примерно равны.
puzzles-wrong = Лучше было { $better }
puzzles-next = Дальше
puzzles-done = Готово
