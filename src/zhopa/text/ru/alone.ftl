alone-loading = Загружаем игру: { $percent }%
alone-starting = Запускаем игру…
alone-dealing = Сейчас сдадим
alone-leave = Выйти из-за стола
alone-bots = Боты за столом
alone-licences = Лицензии
alone-not-now = Не сейчас
alone-more = Показать ещё
alone-outcome = Исход
alone-any-rules = Любые правила
alone-rounds = По раундам

alone-calendar = Календарь раскладов
alone-earlier = Предыдущий месяц
alone-later = Следующий месяц
alone-day-begins = Пять раундов, карты у всех одинаковые. Ваш счёт — штраф соперника минус ваш, а планка сегодня { $par }.
alone-day-rounds = Где вы разошлись с экспертом
alone-day-again = Переиграть
alone-day-share = Отправить друзьям

alone-rung-beaten = пройдена
alone-rung-open = открыта
alone-rung-locked = закрыта
alone-rung-first = Сначала ступень { $number }

alone-friends-invited = Вас позвали?
alone-friends-paste = Вставьте приглашение, которое вам прислали. Можно вместе со всем сообщением.
alone-friends-invitation = Ссылка на комнату
alone-friends-whole = Нужна вся ссылка из приглашения: по одному коду комнату не найти.
alone-friends-own = Хотите позвать сами?
alone-friends-how =
    Комнату открывают в игре на компьютере: «Игра с друзьями» → «Создать комнату».
    Остальные входят с телефонов по ссылке или QR-коду.

alone-file-ready = Файл готов
alone-file-unread = Не удалось прочитать файл { $file }.
alone-download = Скачать
alone-copy = Скопировать текстом
alone-copied = Скопировано.
alone-copy-by-hand = Выделите и скопируйте

alone-install = Установить игру
alone-install-why = чтобы всегда была под рукой
alone-install-by-menu = Откройте меню браузера и выберите «Установить приложение» или «Добавить на главный экран». Если такого пункта нет, откройте эту страницу в Chrome.
alone-ios-share = Нажмите в Safari «Поделиться». Эта кнопка бывает и в меню «•••».
alone-ios-add = Пролистайте список и выберите:
alone-ios-add-item = На экран «Домой»
alone-ios-confirm = Подтвердите, и значок появится среди приложений.
alone-ios-done = Добавить
alone-ios-apart = Установленная игра не видит партий, сыгранных в Safari. Чтобы взять их с собой, сохраните их в файл и откройте его там.
