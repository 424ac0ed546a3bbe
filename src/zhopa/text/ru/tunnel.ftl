tunnel-invite = Пригласить издалека
tunnel-show = Ссылка для тех, кто далеко
tunnel-home = Ссылка для тех, кто рядом
tunnel-ask = Пригласить издалека?
tunnel-ask-about =
    Игра получит ссылку, которая откроется на любом телефоне в любом городе. Она ведёт только в эту комнату и работает, пока комната открыта.

    Связь пойдёт через сторонний сервис: { $services }. Его владелец при желании сможет увидеть карты и прочитать чат.
tunnel-agree = Получить ссылку
tunnel-progress = { $stage ->
   *[connecting] Подключаемся к { $service }…
    [checking] Проверяем ссылку от { $service }…
    [down] Связь с сервисом прервалась. Восстанавливаем…
}
tunnel-starting = Готовим ссылку…
tunnel-wait = Это займёт не больше половины минуты.
tunnel-send = Отправьте ссылку тем, кто далеко
tunnel-works = Работает через { $service }
tunnel-off = Выключить
tunnel-off-title = Выключить ссылку?
tunnel-off-about = Те, кто вошёл издалека, потеряют связь с комнатой.
tunnel-again = Попробовать ещё раз
tunnel-failed = Ссылку получить не удалось
tunnel-cut = Ссылка издалека не работает
tunnel-cut-about = Восстанавливаем связь. Гости вернутся на свои места сами.
tunnel-back = Ссылка издалека снова работает
tunnel-changed = Ссылка издалека изменилась
tunnel-changed-about = Отправьте гостям новую. Своё место они вернут кнопкой «Это я».
tunnel-copy = Скопировать
tunnel-else = Может помочь другой интернет, например с телефона. Ещё можно объединиться через VPN или завести свой сервер.

tunnel-offline = Похоже, нет интернета: ни один сервис не найден. Проверьте подключение.
tunnel-unreachable = Не удаётся найти { $service }: нет интернета или такого адреса.
tunnel-down = Сервис { $service } сейчас не работает.
tunnel-silent = Сервис { $service } не отвечает: он не работает или заблокирован.
tunnel-freezes = Связь с { $service } замирает: возможно, её ограничивает провайдер.
tunnel-no-link = Сервис { $service } не выдал ссылку.
tunnel-dead-link = Ссылка от { $service } не ведёт в эту игру.
tunnel-certificate = У ссылки от { $service } недействительный сертификат.
tunnel-port-refused = Сервис { $service } не открыл порт { $port }.
tunnel-key-refused = Сервис { $service } не принял ключ игры. Разрешите на нём ключ из файла { $file }.
tunnel-key-changed = У { $service } сменился ключ: под его именем может отвечать кто-то другой. Если смена ожидаемая, удалите его строку из файла { $file }.
tunnel-bad-file = Не удаётся воспользоваться файлом { $file } ({ $cause }).
tunnel-no-services = Внешние сервисы на этом компьютере отключены (ZHOPA_LAN=loopback).
tunnel-room-gone = Комната закрыта.
tunnel-broken = В игре произошёл сбой.

tunnel-setting = Сервис для приглашений издалека
tunnel-setting-short = Указать другой сервис
tunnel-setting-about = Оставьте поле пустым, и игра выберет бесплатный сама. Если у вас свой, введите его адрес, а через пробел ссылку, если он не выдаёт её сам.
tunnel-setting-example = ssh://user@example.org:2222
tunnel-save = Сохранить
tunnel-bad-service = Адрес сервиса должен выглядеть так: ssh://user@example.org:22 или, с портом на его стороне, ssh://user@example.org:22/8080
tunnel-bad-link = После адреса сервиса может стоять только ссылка вроде https://cards.example.org/

tunnel-server-link = Из любой сети игра открывается по ссылке { $link }
tunnel-server-down = Туннель не работает, пробуем снова. { $cause } Без туннеля можно открыть порт сервера или объединиться через VPN.
tunnel-server-failed = Туннеля не будет. { $cause }
