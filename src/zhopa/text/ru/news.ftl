news-left = { $name } уходит из комнаты
news-removed = { $name } больше не в комнате: так решил хозяин
news-owner = { $who ->
    [you] Теперь вы хозяин комнаты
   *[other] Теперь хозяин комнаты — { $name }
}
news-deputy = { $who ->
    [you] Хозяин не отвечает: пока за него вы
   *[other] Хозяин не отвечает: пока за него { $name }
}
news-ended = { $who ->
    [you] Вы завершили партию
   *[other] { $name } завершает партию
}
news-granted = { $name } продолжит из другого браузера со следующей раздачи
news-called-off = { $name } остаётся в прежнем браузере
news-handed-back = { $who ->
    [you] Вы снова на своём месте
   *[other] { $name } теперь играет из другого браузера
}
