settings-all = Всё сохраняется само
settings-all-about = Настройки действуют сразу, даже посреди партии.

settings-language = Язык
settings-language-about = Меняет все надписи и буквы на картах: В, Д, К, Т или J, Q, K, A.
settings-fullscreen = Во весь экран
settings-fullscreen-about = То же самое в любой момент делает клавиша F11.

settings-sound = Звук
settings-sound-about = Шорох карт, сигнал вашего хода и отсчёт секунд в блице.
settings-volume = Громкость
settings-volume-about = Подвиньте ползунок, и вы услышите, как звучит ваш ход.
settings-percent = { $count }%

settings-animation = Анимация
settings-animation-about = Как быстро карты летают по столу. Выберите скорость, чтобы посмотреть раздачу.
settings-animation-slow = Медленно
settings-animation-normal = Обычно
settings-animation-fast = Быстро
settings-animation-none = Нет
settings-card-size = Размер карт
settings-card-size-about = Крупные карты легче разглядеть, а с мелкими на столе просторнее.
settings-card-size-small = Мелкие
settings-card-size-normal = Средние
settings-card-size-large = Крупные
settings-hand-order = Карты в руке
settings-hand-order-about = Что держать рядом: карты одной масти или одного достоинства.
settings-hand-order-suit = По масти
settings-hand-order-rank = По достоинству
settings-four-colours = Четырёхцветная колода
settings-four-colours-about = У каждой масти свой цвет: черви не спутать с бубнами, а пики — с трефами.

settings-hints = Подсказки
settings-hints-about = Кнопка, которая советует ход, и счётчик очков у вас в руке.
settings-in-hand = { $count ->
    [one] В руке { $count } очко
    [few] В руке { $count } очка
   *[many] В руке { $count } очков
}
settings-auto-move = Брать и пасовать автоматически
settings-auto-move-about = Когда другого хода нет, игра сама возьмёт за вас карту или спасует.
settings-banter = Реплики ботов
settings-banter-about = Изредка боты что-нибудь говорят за столом. На игру это не влияет.
settings-word = Слово
settings-word-about = Его собирают из штрафных букв в ваших новых партиях и комнатах. С детьми можно взять другое.
