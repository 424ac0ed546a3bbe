practice-from-here = Сыграть отсюда
practice-key = Клавиша P (русская З)
practice-seat = Место за столом
practice-seat-key = Сменить место: клавиша S (русская Ы)
practice-out-title = { $name } уже вне игры
practice-out-text = За кого сыграть?
practice-daily-first = Сначала доиграйте этот расклад дня.

practice-title = Тренировка
practice-about = Не идёт ни в историю, ни в статистику.
practice-take-back = Вернуть ход · Ctrl+Z
practice-restart = Начать заново
practice-to-replay = К повтору
practice-play-on = Играть дальше
practice-kept = К этой тренировке можно вернуться: она ждёт в меню, в «Задачах».
practice-unfinished-title = Недоигранная тренировка
practice-from = Начата с { $move }-го хода { $round }-го раунда

practice-better = Лучше, чем в партии
practice-worse = Хуже, чем в партии
practice-same = Не лучше и не хуже
practice-figures = Ваш штраф — { $own }. У соперников — { $rivals }.
practice-team-figures = Штраф команды — { $own }. У соперников — { $rivals }.
practice-instead = { $now } вместо { $then }
practice-as-then = { $now }, как и в партии
practice-unfinished = Сравнить не с чем: в партии этот раунд не доиграли
practice-undealt = Сравнить не с чем: в партии этого раунда не было
practice-were-out = В партии этот раунд играли уже без вас
