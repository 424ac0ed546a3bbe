"""All that playing alone means, with no screen. It is handed a store."""
