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
menu-quick-about = { $mode ->
    [team] двое на двое против { $rivals }
    [blitz] блиц против { $rivals }
   *[classic] классика против { $rivals }
}
menu-quick-first = один на один, у вас фора
menu-quick-minutes = { $about }, { $count } мин
menu-saves = Недоигранные партии
menu-learn = Научиться играть
menu-learn-about = три минуты, прямо за столом
menu-daily = Расклад дня
menu-daily-new = сегодня не сыгран
menu-daily-begun = не доигран
menu-daily-done = сегодня { $lead } к планке
menu-ladder = Лестница
menu-ladder-beaten = { $count ->
    [0] двенадцать соперников
   *[other] пройдено { $count } из { $all }
}
menu-puzzles = Задачи
menu-puzzles-waiting = нерешённых: { $count }
menu-puzzles-practice = тренировка не доиграна

menu-quick-rival = { $level ->
    [normal] любителя
    [hard] мастера
    [expert] эксперта
   *[easy] новичка
}
menu-quick-rivals = { $count } { $level ->
    [normal] любителей
    [hard] мастеров
    [expert] экспертов
    [mixed] разных ботов
   *[easy] новичков
}
menu-quick-letter = { $about }, одна буква
menu-daily-par = сегодня вровень с планкой
