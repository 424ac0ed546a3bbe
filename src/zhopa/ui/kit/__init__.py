"""What every screen is made of. A screen draws itself whole, and names what can be used."""
