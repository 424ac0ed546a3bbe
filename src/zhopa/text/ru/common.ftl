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
common-suit-of = { $suit ->
    [spades] пик
    [hearts] червей
    [diamonds] бубен
   *[clubs] треф
}

common-index = { $rank ->
    [J] В
    [Q] Д
    [K] К
    [A] Т
   *[other] { $rank }
}
common-card = { $index }{ $sign }
common-list = { $start }, { $last }
common-and = { $start } и { $last }
common-or = { $start } или { $last }
common-sentences = { $start } { $last }
common-verbatim = { $text }

# Other messages get these forms as $kind, $a_kind, $by_kind, $of_kind and $kinds.
common-kind = { $kind ->
    [six] шестёрка
    [seven] семёрка
    [eight] восьмёрка
    [nine] девятка
    [ten] десятка
    [jack] валет
    [queen] дама
    [king] король
    [ace] туз
    [spade-seven] пиковая семёрка
   *[spade-king] пиковый король
}
common-kind-object = { $kind ->
    [six] шестёрку
    [seven] семёрку
    [eight] восьмёрку
    [nine] девятку
    [spade-seven] пиковую семёрку
   *[spade-king] пикового короля
}
common-kind-means = { $kind ->
    [six] шестёркой
    [seven] семёркой
    [eight] восьмёркой
    [nine] девяткой
    [spade-seven] пиковой семёркой
   *[spade-king] пиковым королём
}
common-kind-of = { $kind ->
    [six] шестёрки
    [seven] семёрки
    [eight] восьмёрки
    [nine] девятки
    [spade-seven] пиковой семёрки
   *[spade-king] пикового короля
}
common-kind-plural = { common-kind-of }

common-move-card = положить { $card }
common-move-draw = взять карту
common-move-pass = спасовать
common-move-take = взять { $count ->
    [one] { $count } карту
    [few] { $count } карты
   *[many] { $count } карт
}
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
