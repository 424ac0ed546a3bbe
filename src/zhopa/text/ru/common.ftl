common-player = Игрок
common-you = Вы
common-back = Назад
common-close = Закрыть
common-cancel = Отмена
common-ok = Понятно
common-delete = Удалить

common-mode-classic = Классика
common-mode-blitz = Блиц
common-mode-team = Командный

common-level-random = Наугад
common-level-easy = Новичок
common-level-normal = Любитель
common-level-hard = Мастер
common-level-expert = Эксперт

common-suit-spades = пики
common-suit-hearts = черви
common-suit-diamonds = бубны
common-suit-clubs = трефы

common-index = { $rank ->
    [J] В
    [Q] Д
    [K] К
    [A] Т
   *[other] { $rank }
}
common-card = { $index }{ $sign }
common-list = { $start }, { $last }
common-verbatim = { $text }

common-move-card = положить { $card }
common-move-draw = взять карту
common-move-pass = спасовать
common-move-take = взять долг
common-move-order = заказать { $suit }

common-cards = { $count ->
    [one] { $count } карта
    [few] { $count } карты
   *[many] { $count } карт
}
common-points = { $count ->
    [one] { $count } очко
    [few] { $count } очка
   *[many] { $count } очков
}
common-rounds = { $count ->
    [one] { $count } раунд
    [few] { $count } раунда
   *[many] { $count } раундов
}
common-seconds = { $count } с
common-round = Раунд { $number }
common-place = { $place }-е место

common-bot-fedya = Федя
common-bot-nyura = Нюра
common-bot-kuzya = Кузя
common-bot-lyova = Лёва
common-bot-zina = Зина
common-bot-gosha = Гоша
common-bot-tamara = Тамара
common-bot-boris = Борис
common-bot-rita = Рита
common-bot-mikhalych = Михалыч
common-bot-klava = Баба Клава
common-bot-professor = Профессор
