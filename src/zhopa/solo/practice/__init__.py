"""Practice, or "Play from here": a recorded game, played on in another way and counted nowhere."""
