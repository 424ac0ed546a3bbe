phone-too-old = Этот браузер слишком старый для игры. Обновите его или откройте ссылку в другом: подойдёт Chrome 109, Safari 16 или новее.
phone-unloaded = Игра не загрузилась. Проверьте связь и обновите страницу.
phone-no-scripts = Для игры нужен JavaScript. Включите его в настройках браузера и обновите страницу.
phone-unreachable = Сервер не отвечает, пробуем ещё. Если играете дома, проверьте, что телефон в той же сети Wi-Fi, а игра на компьютере открыта.
phone-gone = Сервер давно не отвечает. Спросите у того, кто вас пригласил, открыта ли игра и не сменилась ли ссылка.
phone-ask-host = Спросите у хозяина, открыта ли игра и не сменилась ли ссылка. По новой ссылке нажмите «Это я».
phone-seat-kept = Место остаётся за вами.
phone-other-tab = Игра открыта в другой вкладке
phone-play-here = Играть здесь

phone-invited = Вас ждут за столом «{ $name }»
phone-invited-by = { $name } ждёт вас за столом
phone-invited-somewhere = Вас ждут за столом
phone-owner = Хозяин комнаты — { $name }
phone-free = { $count ->
    [one] свободно { $count } место
    [few] свободно { $count } места
   *[many] свободно { $count } мест
}
phone-full = Мест пока нет, но можно встать в очередь
phone-started = Партия уже идёт. Вы сядете, как только появится место
phone-were-here = Уже играли за этим столом?
phone-thats-me = Это я, { $name }
phone-claiming = Возвращаем ваше место
phone-other-rooms = К списку комнат
phone-faces = Ваш портрет
phone-face = Портрет { $number }
phone-profile = Имя и портрет
phone-done = Готово

phone-rooms = Открытые комнаты
phone-bots = Сыграть с ботами
phone-new-room = Новая комната
phone-room-name = Название (необязательно)
phone-public = Для всех
phone-private = По коду
phone-rules = Правила за минуту
phone-more = Подробнее
phone-skips = Следующий игрок пропускает ход

phone-at-table = За столом
phone-taken = { $taken } из { $seats }
phone-free-or-bot = Если никто не придёт, на свободное место сядет бот
phone-options = Настройки партии
phone-first-out-about = Партия кончится, как только кто-то соберёт слово.
phone-level = Сила бота
phone-invite = Позвать друзей
phone-qr = QR-код со ссылкой на эту комнату
phone-share = Отправить приглашение
phone-copied = Приглашение скопировано. Отправьте его друзьям.
phone-not-copied = Скопировать не вышло. Выделите ссылку и скопируйте её сами.

phone-menu = Меню
phone-sound = Звук
phone-awake = Не гасить экран
phone-automatic = Брать и пасовать за меня, если выбора нет
phone-end-about = Недоигранный раунд не считается. Выше окажется тот, у кого меньше букв, а при равенстве — очков.
phone-end-unplayed = Ни один раунд ещё не доигран, так что итогов не будет. Все останутся в комнате.
phone-end-no = Играть дальше
phone-leave-game = За вас доиграет бот, и вернуться на это место будет нельзя. Чтобы отойти на время, просто закройте страницу.
phone-leave-owner = Хозяином станет кто-то из оставшихся, а ваше место освободится.
phone-leave-alone = Кроме вас, здесь никого нет, так что комната закроется.
phone-your-turn = Ваш ход
phone-your-turn-for = Ваш ход · { $count } с
phone-in-hand = На руках { $points }
phone-hand = Ваши карты
phone-card = { $rank ->
    [J] валет
    [Q] дама
    [K] король
    [A] туз
   *[other] { $rank }
}, { $suit }
phone-letters = Буквы: { $letters }
phone-no-letters = Букв нет
phone-bot = бот
phone-queued = { $name } ждёт места за столом
phone-you-are-out = Вы выбыли и смотрите
phone-awaited = Ждём: { $names }
phone-save = Скачать партию
phone-save-last = Скачать прошлую партию
phone-last-places = Итоги прошлой партии
phone-room-moved-on = В комнате готовятся к новой партии
phone-to-room = Вернуться в комнату
phone-write = Сообщение
phone-send = Отправить
phone-drawing = Беру карты…
phone-limit = Буква — за счёт больше { $limit }

phone-bots-game = Игра с ботами
phone-bots-options = Настроить игру с ботами
phone-players = { $count ->
    [few] { $count } игрока
   *[many] { $count } игроков
}
phone-loading = Секунду…
phone-no-answer = Сервер не отвечает, пробуем ещё.
phone-edit = Изменить правила
phone-less = На один меньше
phone-greater = На один больше
phone-number-range = Можно от { $least } до { $most }, поэтому пока { $nearest }.
phone-rules-lost = Сервер не ответил, и последние изменения не учтены.
phone-rules-unknown = Эта версия игры не знает таких правил. Выберите другие.
phone-differences = Что здесь иначе
phone-played-by = { $name }: что здесь иначе
phone-now-rules = Правила изменились. Теперь — «{ $name }»
phone-now-usual = Правила снова обычные
phone-now-word = Теперь собираем слово «{ $word }»

phone-sets = Ваши наборы правил
phone-set-keep = Сохранить
phone-set-keep-these = Сохранить эти правила
phone-set-about = Они останутся в этом браузере, и выбрать их можно будет одним нажатием.
phone-set-name = Название, например «У бабушки»
phone-set-nameless = Придумайте название.
phone-set-taken = Правила с таким названием уже есть. Эти их заменят.
phone-set-replace = Заменить
phone-set-kept = Правила «{ $name }» сохранены
phone-set-unstored = Браузер не дал сохранить «{ $name }». Они пропадут, если закрыть или обновить страницу.
phone-sets-full = Больше { $count } наборов не сохранить. Удалите ненужный.
phone-set-remove = Удалить
phone-set-remove-title = Удалить правила?
phone-set-remove-about = Набор «{ $name }» пропадёт из этого браузера.
phone-set-built-in = Название «{ $name }» занято готовыми правилами. Придумайте другое.

phone-word = Слово
phone-word-other = Другое…
phone-word-own = Своё слово
phone-word-about = Любое слово из четырёх букв. На правила оно не влияет.
phone-word-wrong = Нужны ровно четыре буквы, русские или латинские, без цифр и пробелов.
