names-numbered = { $name } { $number }
