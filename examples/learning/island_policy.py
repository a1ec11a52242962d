"""A graph network for sb3-contrib. Every space has the same weights, so it fits any island."""

import torch
from sb3_contrib.common.maskable.policies import MaskableActorCriticPolicy
from torch import nn

from spring_kingdom.adapters import Encoding

WIDTH, DEPTH = 32, 3
NEAREST, HOPS, FAR = 4, 10, 12
BY_SPACE = 7  # the actions begin with planes: three of deploys, attack, retreat, advance and castle


def castle_distances(parts, beside):
    """For each player, how dear it is to join each space to its nearest castles."""
    own = parts["units"].sum(dim=2).mT
    cost = (1 - own + 2 * (own.sum(dim=2, keepdim=True) - own))[..., None]
    is_castle, places = parts["castles"].topk(2 * NEAREST)
    start = torch.full((*own.shape[:2], 2 * NEAREST), FAR + 0.0, device=own.device)
    distance = start.scatter(1, places[:, None], FAR - FAR * is_castle[:, None])[:, :, None] + cost
    games, spaces = own.shape[:2]
    itself = torch.arange(spaces, device=own.device)[:, None]
    first = spaces * torch.arange(games, device=own.device)[:, None, None]
    rows = (first + torch.where(beside < 0, itself, beside)).flatten(0, 1).T.flatten()
    for _ in range(HOPS):
        near = distance.flatten(0, 1).index_select(0, rows).view(-1, *distance.shape).amin(dim=0)
        distance = distance.minimum(near + cost)
    nearest = (distance - cost).topk(NEAREST, largest=False).values
    joined = nearest.cumsum(dim=3) + cost
    detour = joined - joined.amin(dim=1, keepdim=True)
    return torch.cat([0.6**nearest, 0.6**detour], dim=3).flatten(2)


class IslandNetwork(nn.Module):
    def __init__(self, encoding):
        super().__init__()
        self.encoding = encoding
        where = encoding.split_observation(range(len(encoding.high)))
        self.spaces, self.planes_end = len(where["land"]), where["cells"].min()
        self.table_start = where["step"].min()
        distances = 2 * NEAREST * encoding.rules.players
        self.of_space = nn.Linear(self.planes_end // self.spaces + distances, WIDTH)
        self.of_table = nn.Linear(len(encoding.high) - self.table_start, WIDTH)
        self.layers = nn.ModuleList(nn.Linear(2 * WIDTH, WIDTH) for _ in range(DEPTH))
        self.overviews = nn.ModuleList(nn.Linear(WIDTH, WIDTH) for _ in range(DEPTH))
        self.by_space = nn.Linear(WIDTH, BY_SPACE)
        self.whole = nn.Sequential(nn.Linear(2 * WIDTH, 2 * WIDTH), nn.ReLU())
        self.others = nn.Linear(2 * WIDTH, encoding.num_actions - BY_SPACE * self.spaces)
        self.value = nn.Linear(2 * WIDTH, 1)

    def forward(self, seen):
        """A score for every action, and the position's value."""
        planes = seen[:, : self.planes_end].unflatten(1, (-1, self.spaces)).mT
        beside = torch.as_tensor(self.encoding.neighbours(seen), device=seen.device).mT
        links = seen.new_zeros(len(seen), self.spaces, self.spaces + 1).scatter(2, beside + 1, 0.3)
        links = links[..., 1:].contiguous()  # the first column was the water's
        table = self.of_table(seen[:, self.table_start :])
        distances = castle_distances(self.encoding.split_observation(seen), beside)
        state = 4 * self.of_space(torch.cat([planes, distances], dim=2)) + table[:, None]
        for layer, overview in zip(self.layers, self.overviews, strict=True):
            near = layer(torch.cat([state, links @ state], dim=2))
            state = state + (near + overview(state.mean(dim=1, keepdim=True))).relu()
        whole = self.whole(torch.cat([state.amax(dim=1), table], dim=1))
        scores = torch.cat([self.by_space(state).mT.flatten(1), self.others(whole)], dim=1)
        return scores, self.value(whole)

    def forward_actor(self, seen):
        return self(seen)[0]

    def forward_critic(self, seen):
        return self(seen)[1]


class IslandPolicy(MaskableActorCriticPolicy):
    def __init__(self, *arguments, rules, **keywords):
        self.rules = rules
        super().__init__(*arguments, **keywords)

    def _build(self, schedule):
        self.mlp_extractor = IslandNetwork(Encoding(self.rules))
        self.action_net = self.value_net = nn.Identity()
        self.optimizer = torch.optim.Adam(self.parameters(), schedule(1), eps=1e-5)
