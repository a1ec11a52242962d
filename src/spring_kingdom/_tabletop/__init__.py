"""The game away from the browser: a kit to print, and a save for Tabletop Simulator."""
