# Choosing, keeping and showing sets of rules in the window.

ours-rules = Правила
ours-open = Наши правила…
ours-done = Готово
ours-sets = Взять за основу
ours-changed = отличие
ours-changes = { $count ->
    [0] всё как обычно
    [one] { $count } отличие от обычных
    [few] { $count } отличия от обычных
   *[many] { $count } отличий от обычных
}

ours-draft = Без названия
ours-keep = Сохранить
ours-keep-named = Назвать и сохранить
ours-keep-these = Сохранить эти правила
ours-keep-played = Сохранить прошлые правила
ours-kept = Правила «{ $name }» сохранены. Их можно выбрать для новой партии или комнаты.
ours-name = Как назвать эти правила?
ours-name-about = Под этим названием они появятся рядом с готовыми.
ours-name-example = Например, «Как у бабушки»
ours-name-taken = «{ $name }» — это название готовых правил. Придумайте другое.
ours-name-empty = Введите название.
ours-replace = Заменить
ours-replace-title = Заменить правила?
ours-replace-about = Название «{ $name }» уже занято. Правила, которые были под ним сохранены, пропадут.
ours-remove-title = Удалить правила?
ours-remove-about = Правила «{ $name }» пропадут из списка. Сыгранные по ним партии останутся.

ours-word-about = Его собирают из штрафных букв. Игра запомнит ваш выбор.
ours-word-own = Своё…
ours-word-ask = Своё слово
ours-word-ask-about = Любое слово из четырёх букв. Правила от этого не меняются.
ours-word-ask-example = Например, КОЗА
ours-word-bad = Нужно ровно четыре буквы: без цифр, знаков и пробелов.

ours-unnamed = Домашние
ours-in-force = Правила: { $name }
ours-read = Все правила
ours-differences = Отличия
ours-differ = Чем они отличаются от обычных:
ours-usual = Сейчас здесь всё как обычно.
ours-new = Хозяин комнаты изменил правила.
ours-new-word = Хозяин комнаты сменил слово: теперь это { $word }.

ours-any = Любые правила
ours-filter = По каким правилам?
