"""The save for Tabletop Simulator."""

from spring_kingdom._tabletop.simulator.save import export
