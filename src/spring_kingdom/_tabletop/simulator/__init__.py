"""The save for Tabletop Simulator."""
