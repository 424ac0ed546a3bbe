menu-motto =
    Сбрасывайте карты, не перебирайте { $limit }
    и не собирайте это слово
menu-return = Вернуться в сетевую игру
menu-continue = Продолжить
menu-new = Новая партия
menu-friends = Игра с друзьями
menu-rules = Правила
menu-lesson = Обучение
menu-history = История
menu-statistics = Статистика
menu-settings = Настройки
menu-quit = Выход
menu-version = Версия { $version }
menu-offer = Играете впервые? Научим за три минуты, прямо за столом.
menu-offer-yes = Научиться
menu-offer-no = Я умею
