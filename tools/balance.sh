#!/usr/bin/env bash
# Play the games of docs/balance.md into ./lab, and draw its charts.
# Run it from the checkout's root, in an environment with `pip install -e ".[lab]"`.
set -eu

for players in 2 3 4; do for edition in coast prisoners; do
  game="--set edition=$edition --set players=$players"
  spring-kingdom simulate $game --bots search:200 --games 1500 --out lab/$edition-$players
  spring-kingdom simulate $game --bots search:2000 --games $((players == 2 ? 300 : 150)) --skill-games 0 --out lab/strong-$edition-$players
done; done
spring-kingdom simulate --bots search:200 --games 10000 --out lab/coast-2
spring-kingdom simulate --bots search:2000 --games 1200 --skill-games 0 --out lab/strong-coast-2

# The Rulings, the tiles and exchange
spring-kingdom compare lab/coast-2 recycle=off min_draw=1 tile_contact=1 cards_per_suit=8 --games 600 --out lab/coast-2-rulings
spring-kingdom compare lab/coast-2 reserve_castles=0 reserve_castles=3 --games 400 --out lab/coast-2-reserve
spring-kingdom compare lab/prisoners-2 castle_spacing=on exchange=extra exchange=off tile_contact=1 cards_per_suit=8 --games 600 --out lab/prisoners-2-rulings
spring-kingdom sweep lab/coast-2 tile --games 400 --out lab/coast-2-tiles
spring-kingdom sweep lab/prisoners-2 tile --games 400 --out lab/prisoners-2-tiles
spring-kingdom compare lab/prisoners-3 exchange=extra --games 300 --out lab/prisoners-3-exchange
spring-kingdom compare lab/prisoners-4 exchange=extra --games 300 --out lab/prisoners-4-exchange

# The fixes
spring-kingdom compare lab/strong-coast-2 tile_contact=1 reserve_castles=1 --games 600 --out lab/coast-2-strong-fixes
spring-kingdom compare lab/coast-3 reserve_castles=1 castles_to_win=5 must_attack=off --games 500 --out lab/coast-3-fixes
spring-kingdom compare lab/coast-4 reserve_castles=1 --games 300 --out lab/coast-4-fixes
spring-kingdom compare lab/prisoners-4 castle_spacing=on --games 800 --out lab/prisoners-4-fixes
spring-kingdom compare lab/prisoners-2 castles_to_win=5 must_attack=on overwhelm=3 hand_size=5 extra_turn_cost=0 --games 400 --out lab/prisoners-2-fixes
spring-kingdom compare lab/prisoners-2 extra_turn_cost=2 overwhelm=2 hand_size=1 castle_spacing=on,castles_to_win=5,extra_turn_cost=2,cards_per_suit=20 --games 400 --out lab/prisoners-2-more
spring-kingdom compare lab/prisoners-2 hand_size=1,overwhelm=2 castle_spacing=on,overwhelm=2 castle_spacing=on,hand_size=1 castle_spacing=on,hand_size=1,overwhelm=2 --games 500 --out lab/prisoners-2-pairs
spring-kingdom compare castle_spacing=on,overwhelm=2 castle_spacing=on,hand_size=1,overwhelm=2 --set edition=prisoners --bots search:200 --games 1200 --seed 1 --out lab/prisoners-2-fresh

# The presets, on fresh seeds
fresh="--rules balanced --bots search:200 --seed 1"
spring-kingdom simulate $fresh --games 2400 --skill-games 150 --out lab/coast-2-balanced
spring-kingdom simulate --rules balanced --bots search:2000 --seed 1 --games 2000 --skill-games 0 --out lab/strong-coast-2-balanced
spring-kingdom simulate $fresh --set players=3 --games 2400 --skill-games 0 --out lab/coast-3-balanced
spring-kingdom simulate $fresh --set edition=prisoners --set players=3 --games 1500 --skill-games 0 --out lab/prisoners-3-balanced
spring-kingdom simulate $fresh --set edition=prisoners --set players=4 --games 1500 --skill-games 0 --out lab/prisoners-4-balanced
two="--rules balanced --set edition=prisoners"
spring-kingdom simulate $two --bots search:200 --seed 2 --games 8000 --skill-games 150 --out lab/prisoners-2-balanced
spring-kingdom simulate $two --bots search:2000 --games 150 --skill-games 0 --out lab/strong-prisoners-2-balanced

python tools/draw_balance.py lab
