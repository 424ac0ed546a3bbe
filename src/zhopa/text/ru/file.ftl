file-about = { $file }: { $cause }

file-missing = такого файла нет
file-no-folder = папки нет или она недоступна
file-folder = это папка, а не файл
file-none-inside = в этой папке нет записей партий (файлов .json)
file-forbidden = нет доступа
file-read-only = диск защищён от записи
file-disk-full = на диске нет места
file-system-error = системная ошибка ({ $text })

file-too-large = файл больше { $megabytes } МБ — таких записей партий не бывает
file-too-deep = слишком глубокая вложенность — это не запись партии
file-empty = файл пуст
file-foreign = это не запись партии в ЖОПУ
file-page = в этой странице с отчётом нет самой партии: попросите поделиться ею заново
file-cut-short = файл сохранился или скачался не до конца
file-not-text = это не запись партии, или файл повреждён: он не читается как текст
file-broken = файл повреждён (строка { $line }, символ { $column })
file-damaged = файл повреждён
file-newer = запись сделана в более новой версии — обновите игру
file-no-field = в записи нет поля «{ $field }»
file-bad-field = в поле «{ $field }» недопустимое значение
file-rule-unknown = правила «{ $field }» эта версия не знает — обновите игру
file-rule-clash = правило «{ $field }» не сочетается с правилом «{ $other }»
file-rule-too-many-cards = правило «{ $field }» не подходит для стольких игроков: раздать можно не больше { $most } карт
file-players = игроков должно быть от { $least } до { $most }
file-players-version = если игроков больше { $most }, у записи должна быть версия { $version }
file-team-players = в командной партии должно быть четыре игрока
file-dealer = сдающий («dealer») должен быть числом от 0 до { $last }
file-no-rounds = в записи нет ни одного раунда
file-start-seats = в поле «start» счёт и буквы нужны для каждого игрока
file-start-score = начальный счёт должен быть от { $lowest } до { $highest }
file-start-halved = начальный счёт не может быть { $score }: по этим правилам он делится пополам
file-start-letters = в начале партии букв может быть от 0 до { $most }
file-start-partners = у напарников должны быть одинаковые счёт и буквы

file-settings-reset = Часть настроек была записана неверно и сброшена: { $names }.
file-settings-rules = Не удалось прочитать правила из настроек: { $cause }. Действуют стандартные.

file-kept-unread = Не удалось прочитать файл с { $what }: { $cause }.
file-kept-unsaved = Не удалось сохранить файл с { $what }: { $cause }.
file-kept-saved = Файл всё-таки удалось сохранить.
file-kept-newer = он записан в более новой версии — обновите игру
file-kept-damaged = Файл с { $what } повреждён. Он сохранён под именем { $kept }.

file-with-day = раскладом дня
file-abandoned = эта партия брошена и уже засчитана как поражение
file-with-ladder = вашими победами на лестнице
file-with-results = итогами удалённых партий
file-with-accuracy = точностью ваших партий
file-with-abandoned = брошенными партиями
file-with-settings = настройками
file-with-seats = вашими местами в комнатах
file-with-port = портом вашей комнаты
file-with-sets = вашими наборами правил
file-with-practice = недоигранной тренировкой
file-with-puzzles = вашими задачами
file-sets-full = Наборов правил может быть не больше { $most }. Сначала удалите ненужный.
file-set-refused = Правила «{ $name }» не открываются: { $cause }.
file-set-nameless = Придумайте правилам название.

file-save-damaged = Сохранённая партия не открывается: { $cause }. Файл оставлен под именем { $kept }.
file-save-restored = Сохранение было повреждено, и партия восстановлена из запасной копии: последние ходы могли пропасть. Повреждённый файл оставлен под именем { $kept }.
file-save-from-spare = Сохранение повреждено, и партия открыта из запасной копии: последние ходы могли пропасть.
file-save-saved = Теперь партия сохранена.
file-save-unsaved = Не удалось сохранить партию: { $cause }.
file-save-undeleted = Не удалось удалить сохранение: { $cause }.
file-save-in-use = Эта партия открыта в другом окне игры.
file-save-changed = Эту партию уже продолжили или удалили в другом окне игры.

file-unfinished = партия не доиграна
file-archive-saved = Теперь партия записана в историю.
file-archive-unsaved = Не удалось записать партию в историю: { $cause }.
file-archive-undeleted = Не удалось удалить партию: { $cause }.
file-command-failed = Не удалось записать результат: { $cause }.
file-unwritten = Не удалось записать { $file }: { $cause }.

file-import-added = { $file }: партия добавлена в историю
file-import-watched = { $file }: партия добавлена в историю, но не в вашу статистику: она сыграна не под вашим именем
file-import-saved = { $file }: партия не доиграна, её можно продолжить из меню
file-import-known = { $file }: эта партия уже есть
