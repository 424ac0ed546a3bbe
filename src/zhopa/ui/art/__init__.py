"""Our own pictures, drawn from SVG at whatever size is asked for."""
