menu-motto =
    Сбрасывайте карты, не перебирайте { $limit }
    и не собирайте это слово
menu-return = Вернуться в сетевую игру
menu-continue = Продолжить
menu-new = Новая партия
menu-friends = Игра с друзьями
menu-rules = Правила
menu-lesson = Обучение
menu-history = История
menu-statistics = Статистика
menu-settings = Настройки
menu-quit = Выход
menu-version = Версия { $version }
menu-quick = Быстрая партия
menu-quick-about = до одной буквы
menu-quick-first = один на один, у вас фора
menu-quick-minutes = { $count ->
    [one] { $about }, около { $count } минуты
   *[other] { $about }, около { $count } минут
}
menu-saves = Недоигранные партии
menu-learn = Научиться играть
menu-learn-about = три минуты, прямо за столом
menu-daily = Расклад дня
menu-daily-new = сегодня не сыгран
menu-daily-begun = не доигран
menu-daily-done = сегодня { $score }
menu-ladder = Лестница
menu-ladder-beaten = { $count ->
    [0] двенадцать соперников
   *[other] пройдено { $count } из { $all }
}
menu-puzzles = Задачи
menu-puzzles-waiting = нерешённых: { $count }
menu-puzzles-practice = тренировка не доиграна
