"""Reports as single HTML files, which fetch nothing."""

from spring_kingdom.lab.reporting.pages.audit import audit_page
from spring_kingdom.lab.reporting.pages.comparison import comparison_page, sweep_page
from spring_kingdom.lab.reporting.pages.layout import CSP, served
from spring_kingdom.lab.reporting.pages.simulation import simulation_page
from spring_kingdom.lab.reporting.pages.theme import COLOURS, NotDrawn, svgs
from spring_kingdom.lab.reporting.pages.tuning import tuning_page
