PRAGMA application_id = 1399878219;
PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE chat (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        number INTEGER NOT NULL,
        seat INTEGER,
        name TEXT NOT NULL,
        text TEXT NOT NULL,
        time REAL NOT NULL,
        PRIMARY KEY (table_id, number)
    ) WITHOUT ROWID;
INSERT INTO "chat" VALUES('2db881577ff6d58b0690',1,1,'Red','May I?',1.79817741435215902329e+09);
CREATE TABLE feedback (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        seat INTEGER NOT NULL,
        fun INTEGER,
        clarity INTEGER,
        length INTEGER,
        comment TEXT NOT NULL,
        PRIMARY KEY (table_id, seat)
    );
INSERT INTO "feedback" VALUES('b2b91bf684fed3e88f2c',1,5,NULL,NULL,'Short.');
CREATE TABLE games (
        table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
        seed TEXT NOT NULL,
        record TEXT NOT NULL
    );
INSERT INTO "games" VALUES('b2b91bf684fed3e88f2c','cd613e30d8f16adf91b7584a2265b1f5','Spring Kingdom record 1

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
INSERT INTO "games" VALUES('239449d472f723ccb4d4','35bf992dc9e9c616612e7696a6cecc1b','Spring Kingdom record 1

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
INSERT INTO "games" VALUES('f80c480581cb8aee1a5f','9b810e766ec9d28663ca828dd5f4b3b2','Spring Kingdom record 1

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
INSERT INTO "games" VALUES('2db881577ff6d58b0690','b2221a58008a05a6c4647159c324c985','Spring Kingdom record 1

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
# Setup
1: tile -2,-2 -1,-2 -3,-1 -2,-1 -1,-1 -3,0 -2,0
1: castle B7
1: garrison shield
2: tile 1,-4 2,-4 0,-3 1,-3 2,-3 0,-2 1,-2
2: castle C4
2: garrison shield
1: tile -3,1 -2,1 -4,2 -3,2 -2,2 -4,3 -3,3
1: castle D5
1: garrison bow
2: tile 2,0 3,0 1,1 2,1 3,1 1,2 2,2
2: castle E1
2: garrison sword
1: tile 4,-3 5,-3 3,-2 4,-2 5,-2 3,-1 4,-1
1: castle F3
1: garrison sword
2: tile 4,-6 5,-6 3,-5 4,-5 5,-5 3,-4 4,-4
2: castle G3
2: garrison bow
1: tile -2,3 -1,3 -3,4 -2,4 -1,4 -3,5 -2,5
2: tile 0,4 1,4 -1,5 0,5 1,5 -1,6 0,6
1: relocate B7 B6
2: relocate C4 C1
');
CREATE TABLE host_browsers (browser TEXT PRIMARY KEY) WITHOUT ROWID;
INSERT INTO "host_browsers" VALUES('c8005a7ba104565b2432b043899696f2d71eee1f00de26884b687e3843c05171');
CREATE TABLE host_choices (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE listings (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        holder TEXT NOT NULL,
        PRIMARY KEY (table_id, holder)
    ) WITHOUT ROWID;
INSERT INTO "listings" VALUES('2db881577ff6d58b0690','b143eeede3555e633ef537dc2327b6438c0f2b60f52983acf9aada7d3b93b947');
INSERT INTO "listings" VALUES('239449d472f723ccb4d4','host');
INSERT INTO "listings" VALUES('2db881577ff6d58b0690','host');
INSERT INTO "listings" VALUES('b2b91bf684fed3e88f2c','host');
INSERT INTO "listings" VALUES('f80c480581cb8aee1a5f','host');
CREATE TABLE moves (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        number INTEGER NOT NULL,
        move TEXT NOT NULL,
        PRIMARY KEY (table_id, number)
    ) WITHOUT ROWID;
INSERT INTO "moves" VALUES('239449d472f723ccb4d4',42,'deploy shield A1');
INSERT INTO "moves" VALUES('239449d472f723ccb4d4',43,'deal shield');
INSERT INTO "moves" VALUES('2db881577ff6d58b0690',22,'draw sword sword sword');
INSERT INTO "moves" VALUES('2db881577ff6d58b0690',23,'deploy sword A1');
INSERT INTO "moves" VALUES('f80c480581cb8aee1a5f',0,'tile 1,-4 2,-4 0,-3 1,-3 2,-3 0,-2 1,-2');
CREATE TABLE seats (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        number INTEGER NOT NULL,
        name TEXT NOT NULL,
        holder TEXT,
        level TEXT,
        resigned INTEGER NOT NULL, awaited INTEGER NOT NULL DEFAULT 0, key TEXT, tunnel TEXT,
        PRIMARY KEY (table_id, number)
    ) WITHOUT ROWID;
INSERT INTO "seats" VALUES('239449d472f723ccb4d4',1,'','host',NULL,0,0,NULL,NULL);
INSERT INTO "seats" VALUES('239449d472f723ccb4d4',2,'','host',NULL,0,0,NULL,NULL);
INSERT INTO "seats" VALUES('239449d472f723ccb4d4',3,'',NULL,'random',0,0,NULL,NULL);
INSERT INTO "seats" VALUES('2db881577ff6d58b0690',1,'','host',NULL,0,0,'094207c5b38f6744f036c7422a4fdc61ddbe465c8f94f36c375151828e65a3cc',NULL);
INSERT INTO "seats" VALUES('2db881577ff6d58b0690',2,'Bob','b143eeede3555e633ef537dc2327b6438c0f2b60f52983acf9aada7d3b93b947',NULL,0,0,NULL,NULL);
INSERT INTO "seats" VALUES('b2b91bf684fed3e88f2c',1,'Zoë','host',NULL,0,0,NULL,NULL);
INSERT INTO "seats" VALUES('b2b91bf684fed3e88f2c',2,'',NULL,'random',0,0,NULL,NULL);
INSERT INTO "seats" VALUES('f80c480581cb8aee1a5f',1,'','host',NULL,0,0,NULL,NULL);
INSERT INTO "seats" VALUES('f80c480581cb8aee1a5f',2,'','host',NULL,0,0,NULL,NULL);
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
    , created REAL NOT NULL DEFAULT 0, turn_seconds INTEGER, proposal TEXT, proposals_made INTEGER NOT NULL DEFAULT 0, rematch TEXT);
INSERT INTO "tables" VALUES('b2b91bf684fed3e88f2c','host',1,22,7,1.7981774142368237972e+09,'{"edition": "coast", "players": 2, "tile": "flower", "tile_contact": 2, "cards_per_suit": 12, "castles_to_win": 4, "overwhelm": 4, "castle_spacing": true, "must_attack": true, "quiet_limit": 25, "round_limit": 2, "min_draw": 0, "max_draw": 4, "reserve_castles": 2, "retreat": true, "advance": true, "recycle": true}','over',4,NULL,NULL,'round-limit',0,1.79817741415106153489e+09,NULL,NULL,0,NULL);
INSERT INTO "tables" VALUES('239449d472f723ccb4d4','host',1,36,6,1.79817741429223537444e+09,'{"edition": "prisoners", "players": 3, "tile": "flower", "tile_contact": 2, "cards_per_suit": 12, "castles_to_win": 4, "overwhelm": 4, "castle_spacing": false, "must_attack": false, "quiet_limit": 25, "round_limit": 100, "hand_size": 3, "exchange": "instead", "extra_turn_cost": 4}','playing',5,2,NULL,NULL,0,1.79817741424887323374e+09,NULL,NULL,1,NULL);
INSERT INTO "tables" VALUES('f80c480581cb8aee1a5f','host',0,0,1,1.79817741430474567409e+09,'{"edition": "coast", "players": 2, "tile": "flower", "tile_contact": 2, "cards_per_suit": 12, "castles_to_win": 4, "overwhelm": 4, "castle_spacing": true, "must_attack": true, "quiet_limit": 25, "round_limit": 100, "min_draw": 0, "max_draw": 4, "reserve_castles": 2, "retreat": true, "advance": true, "recycle": true}','playing',0,1,NULL,NULL,0,1.79817741429679512979e+09,NULL,NULL,0,NULL);
INSERT INTO "tables" VALUES('2db881577ff6d58b0690','host',1,22,2,1.79817741435388588899e+09,'{"edition": "coast", "players": 2, "tile": "flower", "tile_contact": 2, "cards_per_suit": 12, "castles_to_win": 4, "overwhelm": 4, "castle_spacing": true, "must_attack": true, "quiet_limit": 25, "round_limit": 100, "min_draw": 0, "max_draw": 4, "reserve_castles": 2, "retreat": true, "advance": true, "recycle": true}','playing',2,2,NULL,NULL,1,1.79817741431647682183e+09,3600,'{"kind": "take_back", "by": 1, "agreed": [1], "keeps": 22, "reveals": false}',1,NULL);
CREATE INDEX tables_unprompted ON tables (id) WHERE unprompted;
CREATE INDEX listings_by_holder ON listings (holder);
CREATE INDEX seats_by_key ON seats (key) WHERE key IS NOT NULL;
COMMIT;
