house-ours = Наши правила
house-usual = Обычные
house-preset-zhopa = ЖОПА
house-preset-101 = Сто одно
house-preset-108 = Сто восемь
house-preset-about-zhopa = Обычные правила: за семёрку берут, восьмёрку кроют
house-preset-about-101 = По пять карт, девятку кроют, долг не переводят
house-preset-about-108 = Счёт до 108, пиковый король даёт пять карт

## How a set differs from the standard

house-hand = Сдают по { $count ->
    [few] { $count } карты
   *[many] { $count } карт
}.
house-lead = Первую карту сдающий выбирает сам.
house-deals = Сдаёт тот, кто выиграл раунд.
house-owed = за { $a_kind }{ "\u00A0" }—{ "\u00A0" }{ $count }
house-debts = Берут карты: { $debts }.
house-plain = { CAPITAL($kind) } — обычная карта.
house-others-plain = Остальные { $kinds } — обычные карты.
house-no-debts = Долгов нет: ни одна карта не заставляет соседа брать.
house-heavy = При таких долгах раунд может затянуться, и его не засчитают.
house-no-stack = Перевести долг нельзя.
house-cover = Покрывать нужно { $a_kind }, а не { $usual }.
house-then-until = Нечем — тянут, пока не покроют.
house-cover-until = Нечем покрыть { $a_kind } — тянут, пока не покроют.
house-draw-free = Карту можно взять, даже если есть чем ходить.
house-draw-until = Нечем ходить — тянут, пока не подойдёт. Даму приберечь нельзя.
house-order = Заказ держится, пока не сыграют карту.
house-blanks = { CAPITAL($kinds) } в руке ничего не стоят.
house-limit = Букву дают за счёт больше { $limit }.
house-no-exact = Счёт ровно { $score } не сгорает.
house-no-halve = Счёт ровно { $score } не делится пополам.
house-word = Собирают слово { $word }.

## The form

house-group = { CAPITAL($kind) }
house-group-deal = Раздача
house-group-debt = Долг
house-group-queen = Дама
house-group-drawing = Колода
house-group-count = Счёт
house-yes = Да
house-no = Нет

house-ask-hand = По сколько карт сдают?
house-too-many = Для { $seats } игроков это много: не останется колоды
house-smaller-hand = Для { $seats } игроков карт мало, поэтому сдадим по { $count }
house-ask-lead = Какая карта открывает кон?
house-ask-lead-turned = Какая выпадет
house-ask-lead-chosen = Выбирает сдающий
house-ask-deals = Кто сдаёт следующий раунд?
house-ask-deals-next = Следующий по кругу
house-ask-deals-winner = Кто выиграл

house-ask-debt = Сколько карт берёт следующий?
house-none = 0
house-as-others = Как за другие
house-ask-cover = Её нужно покрыть самому?
house-cover-moves = Покрывать теперь нужно { $a_kind }
house-cover-leaves = { CAPITAL($a_kind) } больше не покрывают
house-debt-leaves = { $also }, а за { $a_kind } не берут карт
house-cover-stays = Одну из карт нужно покрывать, а за остальные у вас берут
house-ask-blank = Сколько она стоит в руке?
house-nothing = Ничего

house-ask-stack = Можно перевести долг такой же картой?
house-ask-stack-yes = Да, и он растёт
house-ask-stack-no = Нет, только брать
house-idle-debts = Сейчас неважно: долгов нет
house-idle-lone = Сейчас неважно: второй такой карты в колоде нет

house-ask-order-lapses = Сколько держится заказ?
house-ask-order-lapses-yes = До { $turns } пасов подряд
house-ask-order-lapses-no = Пока не сыграют карту

house-ask-draw = Как берут из колоды?
house-ask-draw-one = Одну, если нет хода
house-ask-draw-free = Одну, по желанию
house-ask-draw-until = Пока не подойдёт
house-ask-cover-until = А если нечем покрыть { $a_kind }?
house-ask-cover-until-yes = Тянут, пока не покроют
house-ask-cover-until-no = Как в обычный ход
house-idle-until = Сейчас неважно: и так тянут, пока не подойдёт

house-ask-limit = До скольких очков играют?
house-ask-exact = Если счёт ровно { $limit }?
house-ask-exact-yes = Сгорает до нуля
house-ask-exact-no = Остаётся
house-ask-halve = Если счёт ровно { $halved_at }?
house-ask-halve-yes = Падает до { $half }
house-ask-halve-no = Остаётся
