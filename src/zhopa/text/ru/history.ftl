history-games = { $count ->
    [0] В истории пока нет партий.
    [one] В истории { $count } партия.
    [few] В истории { $count } партии.
   *[many] В истории { $count } партий.
}
history-exported = Партий записано в папку { $folder }: { $count }.
history-unread = В файле { $file } нет доигранной партии, он пропущен.
history-won = победа
history-lost = поражение
history-watched = без вас
history-own = Ваши победы
history-against = Против бота «{ $level }»
history-wins = { $title }: { $wins } из { $games } ({ $percent }%)
history-figures =
    Побед подряд: { $streak }, рекорд: { $longest }
    Средний штраф за раунд: { $penalty }
    Получено букв: { $letters }
    Выходов на даме: { $queens }
    Ровно 100: { $halved }, ровно 101: { $zeroed }
