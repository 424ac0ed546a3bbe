report-title = Отчёт о партии
report-replay = Повтор
report-review = Разбор
report-export = Поделиться
report-whose = Чью игру разобрать?

report-legend-score = счёт после раунда
report-legend-letter = больше { $limit }
report-legend-exact = ровно { $scores }
report-axis = раунд

report-round = Раунд { $number } из { $count }
report-replay-round = Повтор раунда
report-review-round = Разбор раунда
report-void = Не засчитан: никто не вышел
report-out = Вне игры
report-went-out = Последняя карта
report-queen = Выходит дамой!
report-free = Напарник вышел: не в счёт
report-score-same = Счёт: { $total }
report-score-stands = Счёт: { $before } → { $total }
report-score-letter = { $before } → { $total }: буква
report-score-halved = Ровно { $total } → { $score }
report-score-zeroed = Ровно { $total } → 0

report-export-title = Сохранить партию в файл
report-export-text = Страница с отчётом откроется в любом браузере, а если добавить её в игру, партию можно посмотреть ход за ходом. Запись без отчёта нужна разве что другим программам.
report-as-page = Страница с отчётом (HTML)
report-as-record = Запись партии (JSON)
report-exported = Сохранено
report-exported-text = Файл { $file } лежит в папке { $folder }
report-open-folder = Открыть папку
report-folder-unopened = Не удалось открыть папку { $folder }
