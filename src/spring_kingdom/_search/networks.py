"""The two networks, as one record."""

from spring_kingdom._native import Struct, struct
from spring_kingdom._search.evaluation import ValueNetwork
from spring_kingdom._search.priors import PriorNetwork


@struct
class Networks(Struct):
    """All that has been learned."""

    value: ValueNetwork
    priors: PriorNetwork
