chat-title = Чат
chat-empty = Пока тихо. Напишите что-нибудь!
chat-write = Написать (T)
chat-typing = Esc — к игре
chat-send = Отправить (Enter)
chat-emoji = Эмодзи
chat-watchers = { $count ->
    [one] { $count } зритель
    [few] { $count } зрителя
   *[many] { $count } зрителей
}
chat-copy = Скопировать
chat-copied = Сообщение скопировано.
chat-not-sent = Ваше сообщение могло не дойти. Если его нет выше, напишите ещё раз.
chat-mute-title = Скрыть сообщения игрока
chat-mute-about = Вы перестанете видеть сообщения и реакции этого игрока. Никто об этом не узнает.
chat-mute = Скрыть: { $name }
chat-unmute = Показывать: { $name }

chat-came = { $name } входит в комнату
chat-away = { $name } не на связи
chat-back = { $name } снова с нами
chat-stand-in = { $name }: пока играет бот
chat-sat = { $name } садится за стол
chat-stood = { $name } теперь зритель
chat-renamed = { $was } теперь { $name }
