advice-rank-6 = шестёрка
advice-rank-7 = семёрка
advice-rank-8 = восьмёрка
advice-rank-9 = девятка
advice-rank-10 = десятка
advice-rank-j = валет
advice-rank-q = дама
advice-rank-k = король
advice-rank-a = туз
advice-cards = { $count ->
    [one] { $count } карту
    [few] { $count } карты
   *[many] { $count } карт
}

advice-other-turn = Ходит { $name }
advice-other-drawn = Ходит { $name }
advice-other-order = { $name } заказывает масть
advice-other-debt = { $name } отвечает на семёрку

advice-play = Ваш ход: нужны { $suit }, { $rank } или дама
advice-on-queen = Ваш ход: нужны { $suit } или дама
advice-cover = Снова ваш ход: нужны { $suit }, { $rank } или дама
advice-order = Закажите масть
advice-draw = Ходить нечем — возьмите карту
advice-queen-or-draw = Положите даму или возьмите карту
advice-play-or-pass = Положите карту или спасуйте
advice-pass = Ходить по-прежнему нечем — пасуйте
advice-debt = Семёрки нет — возьмите { advice-cards }
advice-debt-or-seven = Ответьте семёркой или возьмите { advice-cards }
advice-last-eight = Восьмёркой выйти нельзя — возьмите карту
advice-must-play = Карта подошла — ею нужно покрыть восьмёрку

advice-not-your-turn = Подождите, сейчас ходит { $name }
advice-order-first = Сначала закажите масть
advice-one-draw = За ход берут только одну карту
advice-no-draw = Брать нельзя: вам есть чем ходить
advice-only-seven = На долг отвечают только семёркой
advice-against-order = Заказаны { $suit }: нужна эта масть или дама
advice-misfit = { $card } не ложится на { $top }: нужны { $suit }, { $rank } или дама
advice-misfit-queen = { $card } не ложится на { $top }: нужны { $suit } или дама
advice-not-now = Сейчас не подходит
advice-barred =
    { $why }.
    { $effect }

advice-seven = { $name } возьмёт { advice-cards } и пропустит ход, если не ответит семёркой.
advice-seven-last = Вы выйдете, а { $name } возьмёт { advice-cards } прямо перед подсчётом.
advice-eight = После неё снова ваш ход. Покрыть её нечем, так что придётся взять карту.
advice-eight-covered = После неё снова ваш ход. Есть чем покрыть: { $cards }.
advice-eight-last = Выйти восьмёркой нельзя: придётся взять карту.
advice-queen = Ложится на любую карту, и вы заказываете масть. Если выйти ею — минус { $points } очков.
advice-queen-last = Вы выйдете дамой и спишете { $points } очков.
advice-ace = { $name } пропустит ход, дальше ходит { $next }.
advice-ace-again = { $name } пропустит ход, и снова ходите вы.
advice-ace-last = Это последняя карта: вы выиграете раунд.
