new-start = Начать партию

new-mode = Режим
new-about-classic = Каждый сам за себя, без спешки. Кто собрал слово — выбывает.
new-about-blitz = Классика на время. Не успеете — игра сделает ход за вас.
new-about-team = Напарник сидит напротив, счёт и буквы у вас общие. Проигрывает команда, которая собрала слово.
new-turn-time = Время на ход

new-length = Длина партии
new-letters = { $count ->
    [1] Одна буква до вылета
    [2] Две буквы до вылета
   *[4] Всё слово
}
new-rounds = { $count ->
    [one] примерно { $count } раунд
    [few] примерно { $count } раунда
   *[many] примерно { $count } раундов
}
new-minutes = { $count ->
    [one] около { $count } минуты
   *[other] около { $count } минут
}

new-seats = Игроков за столом
new-seats-team = Двое на двое
new-name = Ваше имя (необязательно)
new-partner = напарник
new-rival = соперник
new-add = Добавить бота
new-free = Свободное место
new-level-easy = играет без затей
new-level-normal = знает, что сбросить, а что беречь
new-level-hard = взвешивает ходы, следит за счётом
new-level-expert = угадывает чужие карты по ходам

new-first-out = До первого выбывшего
