saves-title = Недоигранные партии
saves-game = { $mode }, раунд { $round }
saves-in-use = Открыта в другом окне игры
saves-delete = Удалить партию?
saves-delete-about = { $game }. Вернуть её будет нельзя.
saves-none = Недоигранных партий нет
saves-none-about = Игра сохраняется после каждого хода. Если встанете из-за стола, партия будет ждать вас здесь.
