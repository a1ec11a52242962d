"""Who plays an experiment's games and measures them: threads here, or a Dask cluster."""

from spring_kingdom.lab.workers import rows
from spring_kingdom.lab.workers.cluster import Cluster, connected
from spring_kingdom.lab.workers.rows import Played, Row
from spring_kingdom.lab.workers.threads import Threads
from spring_kingdom.lab.workers.timing import seconds_for
