archive-title = История
archive-count = { $count ->
    [one] { $count } партия
    [few] { $count } партии
   *[many] { $count } партий
}
archive-count-filtered = { $passed } из { $count }
archive-any-mode = Все режимы
archive-any-outcome = Любой исход
archive-only-won = Победы
archive-only-lost = Поражения
archive-only-watched = Чужие партии
archive-won = Победа
archive-lost = Поражение
archive-watched = Чужая

archive-today = Сегодня
archive-yesterday = Вчера
# Patterns of babel.dates.
archive-day = d MMMM
archive-day-and-year = d MMMM y
archive-time = { $day }, { $clock }

archive-abandoned = Брошено партий: { $count }. В истории их нет, а в статистике они засчитаны как поражения.
archive-empty = Здесь будут ваши партии
archive-empty-text = Доиграйте партию, и она появится в истории — с отчётом, повтором и разбором. А если запись прислал друг, просто перетащите файл в это окно.
archive-none = Таких партий пока нет
archive-none-text = Выберите другой режим или исход.
archive-show-all = Показать все
archive-rebuilding = Наводим порядок в истории
archive-progress = { $done } из { $total }

archive-delete-title = Удалить партию?
archive-delete-text = { $time }. За столом были { $names }. Партия навсегда исчезнет из истории.
archive-keep = Оставить

archive-import = Добавить из файла
archive-importing = Добавляем партии
archive-stop = Остановить
archive-import-done = Готово
archive-import-stopped = Остановлено
archive-import-nothing = Ничего не добавлено
archive-import-report = Открыть отчёт
archive-import-added = { $count ->
    [1] Ваша партия добавлена в историю.
   *[other] Добавлено ваших партий: { $count }.
}
archive-import-watched = { $count ->
    [1] Добавлена партия, сыгранная не под вашим именем. В статистику она не войдёт.
   *[other] Добавлено партий, сыгранных не под вашим именем: { $count }. В статистику они не войдут.
}
archive-import-saved = { $count ->
    [1] Добавлена недоигранная партия. Её можно продолжить из меню.
   *[other] Добавлено недоигранных партий: { $count }. Их можно продолжить из меню.
}
archive-import-known = { $count ->
    [one] { $count } партия у вас уже есть.
    [few] { $count } партии у вас уже есть.
   *[many] { $count } партий у вас уже есть.
}
archive-import-only-known = Эта партия у вас уже есть.
archive-import-failed = { $count ->
    [one] Не удалось добавить { $count } файл:
    [few] Не удалось добавить { $count } файла:
   *[many] Не удалось добавить { $count } файлов:
}

# A game that the player did not play alone from the start.
archive-part-joined = { $round ->
    [2] со 2-го раунда
   *[other] с { $round }-го раунда
}
archive-part-bot = за вас делали ходы
archive-part-decisions = своих решений: { $own } из { $all }
archive-part-uncounted = не идёт в статистику

archive-delete-counted = { $time }. За столом были { $names }. Партия навсегда исчезнет из истории, но её итог останется в статистике и рейтинге.
archive-stopped = завершена досрочно
archive-hinted = с подсказкой
archive-unrated = без рейтинга
archive-evening = Итоги вечера
archive-import-merged = Добавлено файлов с перенесёнными играми: { $count }.

archive-in-a-room = Играли другие
