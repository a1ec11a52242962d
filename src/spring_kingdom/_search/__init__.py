"""The compiled tree search behind the levels."""

from spring_kingdom._search.front import Front, study
from spring_kingdom._search.guess import guess_deal
from spring_kingdom._search.questions import ask_deploy, ask_other, ask_space, ask_step
from spring_kingdom._search.simulate import Networks
from spring_kingdom._search.tactics import first_safe, winning_move
from spring_kingdom._search.thinking import Manner, searched
from spring_kingdom._search.traits import DEPLOY_SPACE_PAGE, MAX_TRAITS, PAGE_ROWS, PAGES, Traits
from spring_kingdom._search.tree import Node
from spring_kingdom._search.warmup import STAGES, is_cached, warm_up
from spring_kingdom._search.weights import Matrix, Weights, shipped
