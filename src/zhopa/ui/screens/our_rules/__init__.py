"""The page on which a player sets house rules."""
