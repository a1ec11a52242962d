PRAGMA application_id = 1399878219;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE games (
        table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
        seed TEXT NOT NULL,
        record TEXT NOT NULL
    );
INSERT INTO "games" VALUES('a73676ae18390c82bf3e','cd613e30d8f16adf91b7584a2265b1f5','Spring Kingdom record 1

[rules]
edition = "coast"
players = 2
tile = "flower"
tile_contact = 2
cards_per_suit = 12
castles_to_win = 4
overwhelm = 4
castle_spacing = true
must_attack = true
quiet_limit = 25
round_limit = 2
min_draw = 0
max_draw = 4
reserve_castles = 2
retreat = true
advance = true
recycle = true

[names]
1 = "Zoë"
2 = "Blue (random bot)"

[moves]
# Setup
1: tile -2,-2 -1,-2 -3,-1 -2,-1 -1,-1 -3,0 -2,0
1: castle B3
1: garrison sword
2: tile -3,1 -2,1 -4,2 -3,2 -2,2 -4,3 -3,3
2: castle C4
2: garrison shield
1: tile 3,-3 4,-3 2,-2 3,-2 4,-2 2,-1 3,-1
1: castle D4
1: garrison bow
2: tile 1,1 2,1 0,2 1,2 2,2 0,3 1,3
2: castle E7
2: garrison sword
1: tile 5,-2 6,-2 4,-1 5,-1 6,-1 4,0 5,0
1: castle F3
1: garrison shield
2: tile -1,-5 0,-5 -2,-4 -1,-4 0,-4 -2,-3 -1,-3
2: castle G3
2: garrison bow
1: tile -4,4 -3,4 -5,5 -4,5 -3,5 -5,6 -4,6
2: tile 4,-6 5,-6 3,-5 4,-5 5,-5 3,-4 4,-4
1: relocate D4 D1
2: relocate C4 C6
# Turn 1
1: draw shield shield shield
1: deploy shield H7
# Turn 2
2: draw sword sword bow
2: deploy sword H2
# Turn 3
1: retreat F3
1: deploy shield E3
# Turn 4
2: deploy sword E1
# No winner: round-limit
');
INSERT INTO "games" VALUES('209cfb97ce647fc2543c','35bf992dc9e9c616612e7696a6cecc1b','Spring Kingdom record 1

[rules]
edition = "prisoners"
players = 3
tile = "flower"
tile_contact = 2
cards_per_suit = 12
castles_to_win = 4
overwhelm = 4
castle_spacing = false
must_attack = false
quiet_limit = 25
round_limit = 100
hand_size = 3
exchange = "instead"
extra_turn_cost = 4

[names]
3 = "Gold (random bot)"

[moves]
# Setup
   deal shield
   deal shield
   deal shield
   deal sword
   deal bow
   deal sword
   deal sword
   deal shield
   deal sword
1: tile 2,-4 3,-4 1,-3 2,-3 3,-3 1,-2 2,-2
1: castle B3
1: garrison bow
2: tile -1,-3 0,-3 -2,-2 -1,-2 0,-2 -2,-1 -1,-1
2: castle C7
2: garrison sword
3: tile 2,0 3,0 1,1 2,1 3,1 1,2 2,2
3: castle D3
3: garrison bow
1: tile -1,2 0,2 -2,3 -1,3 0,3 -2,4 -1,4
1: castle E5
2: garrison shield
2: tile -3,0 -2,0 -4,1 -3,1 -2,1 -4,2 -3,2
2: castle F4
3: garrison sword
3: tile -4,4 -3,4 -5,5 -4,5 -3,5 -5,6 -4,6
3: castle G2
1: garrison shield
1: tile 1,3 2,3 0,4 1,4 2,4 0,5 1,5
1: castle H7
1: garrison sword
2: tile 5,-5 6,-5 4,-4 5,-4 6,-4 4,-3 5,-3
2: castle I2
2: garrison bow
3: tile 6,-3 7,-3 5,-2 6,-2 7,-2 5,-1 6,-1
3: castle J3
3: garrison shield
# Turn 1
1: deploy shield A1
   deal bow
# Turn 2
2: deploy sword A2
   deal shield
# Turn 3
3: deploy shield G6
   deal bow
');
INSERT INTO "games" VALUES('c22267ab7304be731b96','9b810e766ec9d28663ca828dd5f4b3b2','Spring Kingdom record 1

[rules]
edition = "coast"
players = 2
tile = "flower"
tile_contact = 2
cards_per_suit = 12
castles_to_win = 4
overwhelm = 4
castle_spacing = true
must_attack = true
quiet_limit = 25
round_limit = 100
min_draw = 0
max_draw = 4
reserve_castles = 2
retreat = true
advance = true
recycle = true

[moves]
');
CREATE TABLE host_browsers (browser TEXT PRIMARY KEY) WITHOUT ROWID;
INSERT INTO "host_browsers" VALUES('46f3296e4ea35f5fd65e74ac125828b442d24cf95707d5267ad93895f64d2152');
CREATE TABLE listings (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        holder TEXT NOT NULL,
        PRIMARY KEY (table_id, holder)
    ) WITHOUT ROWID;
INSERT INTO "listings" VALUES('209cfb97ce647fc2543c','host');
INSERT INTO "listings" VALUES('a73676ae18390c82bf3e','host');
INSERT INTO "listings" VALUES('c22267ab7304be731b96','host');
CREATE TABLE moves (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        number INTEGER NOT NULL,
        move TEXT NOT NULL,
        PRIMARY KEY (table_id, number)
    ) WITHOUT ROWID;
INSERT INTO "moves" VALUES('209cfb97ce647fc2543c',42,'deploy shield A1');
INSERT INTO "moves" VALUES('209cfb97ce647fc2543c',43,'deal shield');
INSERT INTO "moves" VALUES('c22267ab7304be731b96',0,'tile 1,-4 2,-4 0,-3 1,-3 2,-3 0,-2 1,-2');
CREATE TABLE seats (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        number INTEGER NOT NULL,
        name TEXT NOT NULL,
        holder TEXT,
        level TEXT,
        resigned INTEGER NOT NULL,
        PRIMARY KEY (table_id, number)
    ) WITHOUT ROWID;
INSERT INTO "seats" VALUES('209cfb97ce647fc2543c',1,'','host',NULL,0);
INSERT INTO "seats" VALUES('209cfb97ce647fc2543c',2,'','host',NULL,0);
INSERT INTO "seats" VALUES('209cfb97ce647fc2543c',3,'',NULL,'random',0);
INSERT INTO "seats" VALUES('a73676ae18390c82bf3e',1,'Zoë','host',NULL,0);
INSERT INTO "seats" VALUES('a73676ae18390c82bf3e',2,'',NULL,'random',0);
INSERT INTO "seats" VALUES('c22267ab7304be731b96',1,'','host',NULL,0);
INSERT INTO "seats" VALUES('c22267ab7304be731b96',2,'','host',NULL,0);
CREATE TABLE tables (
        id TEXT PRIMARY KEY,
        owner TEXT NOT NULL,
        quick_setup INTEGER NOT NULL,
        opening INTEGER NOT NULL,
        position INTEGER NOT NULL,
        updated REAL NOT NULL,
        -- The rest follows from the game. It is here so that lists need no engine.
        rules TEXT NOT NULL,
        status TEXT NOT NULL,
        turn INTEGER NOT NULL,
        to_move INTEGER,
        winner INTEGER,
        reason TEXT,
        unprompted INTEGER NOT NULL  -- it goes on without anybody, so a restart must open it
    );
INSERT INTO "tables" VALUES('a73676ae18390c82bf3e','host',1,22,7,1.79817738634241604811e+09,'{"edition": "coast", "players": 2, "tile": "flower", "tile_contact": 2, "cards_per_suit": 12, "castles_to_win": 4, "overwhelm": 4, "castle_spacing": true, "must_attack": true, "quiet_limit": 25, "round_limit": 2, "min_draw": 0, "max_draw": 4, "reserve_castles": 2, "retreat": true, "advance": true, "recycle": true}','over',4,NULL,NULL,'round-limit',0);
INSERT INTO "tables" VALUES('209cfb97ce647fc2543c','host',1,36,6,1.79817738640069508552e+09,'{"edition": "prisoners", "players": 3, "tile": "flower", "tile_contact": 2, "cards_per_suit": 12, "castles_to_win": 4, "overwhelm": 4, "castle_spacing": false, "must_attack": false, "quiet_limit": 25, "round_limit": 100, "hand_size": 3, "exchange": "instead", "extra_turn_cost": 4}','playing',5,2,NULL,NULL,0);
INSERT INTO "tables" VALUES('c22267ab7304be731b96','host',0,0,1,1.79817738643393707281e+09,'{"edition": "coast", "players": 2, "tile": "flower", "tile_contact": 2, "cards_per_suit": 12, "castles_to_win": 4, "overwhelm": 4, "castle_spacing": true, "must_attack": true, "quiet_limit": 25, "round_limit": 100, "min_draw": 0, "max_draw": 4, "reserve_castles": 2, "retreat": true, "advance": true, "recycle": true}','playing',0,1,NULL,NULL,0);
CREATE INDEX tables_unprompted ON tables (id) WHERE unprompted;
CREATE INDEX listings_by_holder ON listings (holder);
COMMIT;
