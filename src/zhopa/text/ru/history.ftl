history-games = { $count ->
    [0] В истории пока нет партий.
    [one] В истории { $count } партия.
    [few] В истории { $count } партии.
   *[many] В истории { $count } партий.
}
history-exported = Сохранено партий: { $count }. Папка: { $folder }
history-unread = В файле { $file } нет доигранной партии, он пропущен.
history-won = победа
history-lost = поражение
history-watched = чужая
history-own = Ваши победы
history-rating = Рейтинг: { $rating }
history-against = Обыграно ботов уровня «{ $level }»
history-wins = { $title }: { $wins } из { $games } ({ $percent }%)
history-figures =
    Побед подряд: { $streak }, рекорд: { $longest }
    Средний штраф за раунд: { $penalty }
    Получено букв: { $letters }
    Выходов дамой: { $queens }
history-exact = Ровно { $halved_at }: { $halved }, ровно { $limit }: { $zeroed }
history-exact-mixed = Счёт делился пополам: { $halved }, обнулялся: { $zeroed }
history-import-files = Файлы нужно указать после --import.

history-packed = Все ваши игры записаны в { $file }.
