app-problem = Что-то не так
app-no-screen =
    Не удалось открыть окно: на этой машине нет экрана (display).
    Без экрана работают команды zhopa server, zhopa replay, zhopa arena, zhopa history и zhopa review.
app-crash-title = Ой, в игре ошибка
app-crash = Партия не потеряна: её можно продолжить из меню. Подробности записаны в файл { $path }
app-crash-unlogged = Партия не потеряна: её можно продолжить из меню. Записать подробности на диск не удалось.
app-team-of-four = В командной игре всегда четыре игрока.
app-rules-unread = укажите название набора ({ $presets }) или объект JSON, например {"{"}"hand": 5{"}"}
