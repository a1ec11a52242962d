PRAGMA application_id = 1399878219;
PRAGMA user_version = 4;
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
INSERT INTO "chat" VALUES('ead99de6745d7de0ed00',1,1,'Red','May I?',1798542066.81737);
CREATE TABLE feedback (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        seat INTEGER NOT NULL,
        fun INTEGER,
        clarity INTEGER,
        length INTEGER,
        comment TEXT NOT NULL,
        name TEXT NOT NULL,
        turn INTEGER NOT NULL,
        former TEXT  -- the holder who gave it, once they have left the seat
    );
INSERT INTO "feedback" VALUES('188fdf5a8496799c626a',1,5,NULL,NULL,'Short.','Zoë',4,NULL);
INSERT INTO "feedback" VALUES('35dd5728590529ae1da2',2,NULL,2,NULL,'','',5,NULL);
CREATE TABLE games (
        table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
        seed TEXT NOT NULL,
        record TEXT NOT NULL
    );
INSERT INTO "games" VALUES('188fdf5a8496799c626a','cd613e30d8f16adf91b7584a2265b1f5','Spring Kingdom record 2

[tags]
moves = 29
bot 2 = "random"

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

[moves]
# Setup
1: tile -1,2 0,2 -2,3 -1,3 0,3 -2,4 -1,4
1: castle B2
1: garrison shield
2: tile 3,-2 4,-2 2,-1 3,-1 4,-1 2,0 3,0
2: castle C1
2: garrison sword
1: tile -3,1 -2,1 -4,2 -3,2 -2,2 -4,3 -3,3
1: castle D5
1: garrison bow
2: tile -4,4 -3,4 -5,5 -4,5 -3,5 -5,6 -4,6
2: castle E6
2: garrison shield
1: tile -1,-3 0,-3 -2,-2 -1,-2 0,-2 -2,-1 -1,-1
1: castle F4
1: garrison sword
2: tile 1,3 2,3 0,4 1,4 2,4 0,5 1,5
2: castle G6
2: garrison bow
1: tile 0,-6 1,-6 -1,-5 0,-5 1,-5 -1,-4 0,-4
2: tile -4,-2 -3,-2 -5,-1 -4,-1 -3,-1 -5,0 -4,0
1: relocate F4 F1
1: relocate D5 D2
# Turn 1
1: draw shield shield shield
1: deploy shield H6
# Turn 2
2: draw shield bow bow
2: deploy shield D4
# Turn 3
1: retreat D5
1: deploy shield I6
# Turn 4
2: deploy bow C2
# No winner: round-limit
');
INSERT INTO "games" VALUES('35dd5728590529ae1da2','35bf992dc9e9c616612e7696a6cecc1b','Spring Kingdom record 2

[tags]
moves = 42
bot 3 = "random"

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
1: tile -2,2 -1,2 -3,3 -2,3 -1,3 -3,4 -2,4
1: castle B4
1: garrison shield
2: tile 1,1 2,1 0,2 1,2 2,2 0,3 1,3
2: castle C4
2: garrison bow
3: tile -2,-2 -1,-2 -3,-1 -2,-1 -1,-1 -3,0 -2,0
3: castle D5
3: garrison bow
1: tile -4,1 -3,1 -5,2 -4,2 -3,2 -5,3 -4,3
1: castle E2
2: garrison sword
2: tile 2,-4 3,-4 1,-3 2,-3 3,-3 1,-2 2,-2
2: castle F5
3: garrison shield
3: tile 3,-2 4,-2 2,-1 3,-1 4,-1 2,0 3,0
3: castle G7
1: garrison sword
1: tile 0,-5 1,-5 -1,-4 0,-4 1,-4 -1,-3 0,-3
1: castle H7
1: garrison bow
2: tile -5,4 -4,4 -6,5 -5,5 -4,5 -6,6 -5,6
2: castle I4
2: garrison shield
3: tile 2,3 3,3 1,4 2,4 3,4 1,5 2,5
3: castle J5
3: garrison sword
# Turn 1
1: deploy shield A1
   deal bow
# Turn 2
2: deploy sword A2
   deal shield
# Turn 3
3: deploy shield C3
   deal bow
');
INSERT INTO "games" VALUES('b68c8145f64a43a61741','9b810e766ec9d28663ca828dd5f4b3b2','Spring Kingdom record 2

[tags]
moves = 0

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
INSERT INTO "games" VALUES('ead99de6745d7de0ed00','9755d4c13a902931cd447e35b8b6d8fe','Spring Kingdom record 2

[tags]
moves = 22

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

[names]
2 = "Bob"

[moves]
# Setup
1: tile -2,2 -1,2 -3,3 -2,3 -1,3 -3,4 -2,4
1: castle B4
1: garrison bow
2: tile 1,1 2,1 0,2 1,2 2,2 0,3 1,3
2: castle C5
2: garrison sword
1: tile 3,-3 4,-3 2,-2 3,-2 4,-2 2,-1 3,-1
1: castle D3
1: garrison sword
2: tile -1,-3 0,-3 -2,-2 -1,-2 0,-2 -2,-1 -1,-1
2: castle E5
2: garrison bow
1: tile -3,0 -2,0 -4,1 -3,1 -2,1 -4,2 -3,2
1: castle F7
1: garrison shield
2: tile -5,3 -4,3 -6,4 -5,4 -4,4 -6,5 -5,5
2: castle G5
2: garrison shield
1: tile -1,4 0,4 -2,5 -1,5 0,5 -2,6 -1,6
2: tile 2,-5 3,-5 1,-4 2,-4 3,-4 1,-3 2,-3
1: relocate B4 B7
1: relocate F7 F6
');
CREATE TABLE host_browsers (browser TEXT PRIMARY KEY) WITHOUT ROWID;
INSERT INTO "host_browsers" VALUES('d61b7b55d9182ea9dab5d62935b1fcde7b9c5c8b5af81e9b6bb1f614d51e73e0');
CREATE TABLE host_choices (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "host_choices" VALUES('urls','http://127.0.0.1:35483');
CREATE TABLE listings (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        holder TEXT NOT NULL,
        PRIMARY KEY (table_id, holder)
    ) WITHOUT ROWID;
INSERT INTO "listings" VALUES('ead99de6745d7de0ed00','57520dc448b594bb26caeaa152824a34709cb088add099336e4223ca9e79a0c7');
INSERT INTO "listings" VALUES('188fdf5a8496799c626a','host');
INSERT INTO "listings" VALUES('35dd5728590529ae1da2','host');
INSERT INTO "listings" VALUES('b68c8145f64a43a61741','host');
INSERT INTO "listings" VALUES('ead99de6745d7de0ed00','host');
CREATE TABLE moves (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        number INTEGER NOT NULL,
        move TEXT NOT NULL,
        PRIMARY KEY (table_id, number)
    ) WITHOUT ROWID;
INSERT INTO "moves" VALUES('35dd5728590529ae1da2',42,'deploy shield A1');
INSERT INTO "moves" VALUES('35dd5728590529ae1da2',43,'deal shield');
INSERT INTO "moves" VALUES('b68c8145f64a43a61741',0,'tile 1,-4 2,-4 0,-3 1,-3 2,-3 0,-2 1,-2');
INSERT INTO "moves" VALUES('ead99de6745d7de0ed00',22,'draw sword sword sword');
INSERT INTO "moves" VALUES('ead99de6745d7de0ed00',23,'deploy sword A1');
CREATE TABLE seats (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        number INTEGER NOT NULL,
        name TEXT NOT NULL,
        holder TEXT,
        level TEXT,
        resigned INTEGER NOT NULL, awaited INTEGER NOT NULL DEFAULT 0, key TEXT,
        PRIMARY KEY (table_id, number)
    ) WITHOUT ROWID;
INSERT INTO "seats" VALUES('188fdf5a8496799c626a',1,'Zoë','host',NULL,0,0,NULL);
INSERT INTO "seats" VALUES('188fdf5a8496799c626a',2,'',NULL,'random',0,0,NULL);
INSERT INTO "seats" VALUES('35dd5728590529ae1da2',1,'','host',NULL,0,0,NULL);
INSERT INTO "seats" VALUES('35dd5728590529ae1da2',2,'','host',NULL,0,0,NULL);
INSERT INTO "seats" VALUES('35dd5728590529ae1da2',3,'',NULL,'random',0,0,NULL);
INSERT INTO "seats" VALUES('b68c8145f64a43a61741',1,'','host',NULL,0,0,NULL);
INSERT INTO "seats" VALUES('b68c8145f64a43a61741',2,'','host',NULL,0,0,NULL);
INSERT INTO "seats" VALUES('ead99de6745d7de0ed00',1,'','host',NULL,0,0,'3512babe16d40a6029452763f1b495214e48738dee70ce3d2e898324027d0b43');
INSERT INTO "seats" VALUES('ead99de6745d7de0ed00',2,'Bob','57520dc448b594bb26caeaa152824a34709cb088add099336e4223ca9e79a0c7',NULL,0,0,NULL);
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
    , created REAL NOT NULL DEFAULT 0, turn_seconds INTEGER, proposal TEXT, proposals_made INTEGER NOT NULL DEFAULT 0, rematch TEXT, help INTEGER, claims TEXT NOT NULL DEFAULT '[]', stood_in TEXT NOT NULL DEFAULT '[]', won_by_bot INTEGER NOT NULL DEFAULT 0);
INSERT INTO "tables" VALUES('188fdf5a8496799c626a','host',1,22,7,1.79854206609523940081e+09,'{"edition": "coast", "players": 2, "tile": "flower", "tile_contact": 2, "cards_per_suit": 12, "castles_to_win": 4, "overwhelm": 4, "castle_spacing": true, "must_attack": true, "quiet_limit": 25, "round_limit": 2, "min_draw": 0, "max_draw": 4, "reserve_castles": 2, "retreat": true, "advance": true, "recycle": true}','over',4,NULL,NULL,'round-limit',0,1.79854206541636562344e+09,NULL,NULL,0,NULL,NULL,'[]','[]',0);
INSERT INTO "tables" VALUES('35dd5728590529ae1da2','host',1,36,6,1.79854206636648225785e+09,'{"edition": "prisoners", "players": 3, "tile": "flower", "tile_contact": 2, "cards_per_suit": 12, "castles_to_win": 4, "overwhelm": 4, "castle_spacing": false, "must_attack": false, "quiet_limit": 25, "round_limit": 100, "hand_size": 3, "exchange": "instead", "extra_turn_cost": 4}','playing',5,2,NULL,NULL,0,1.79854206616039681435e+09,NULL,NULL,1,NULL,NULL,'[]','[]',0);
INSERT INTO "tables" VALUES('b68c8145f64a43a61741','host',0,0,1,1.79854206648598670958e+09,'{"edition": "coast", "players": 2, "tile": "flower", "tile_contact": 2, "cards_per_suit": 12, "castles_to_win": 4, "overwhelm": 4, "castle_spacing": true, "must_attack": true, "quiet_limit": 25, "round_limit": 100, "min_draw": 0, "max_draw": 4, "reserve_castles": 2, "retreat": true, "advance": true, "recycle": true}','playing',0,1,NULL,NULL,0,1.7985420664181017876e+09,NULL,NULL,0,NULL,NULL,'[]','[]',0);
INSERT INTO "tables" VALUES('ead99de6745d7de0ed00','host',1,22,2,1.79854206691724944114e+09,'{"edition": "coast", "players": 2, "tile": "flower", "tile_contact": 2, "cards_per_suit": 12, "castles_to_win": 4, "overwhelm": 4, "castle_spacing": true, "must_attack": true, "quiet_limit": 25, "round_limit": 100, "min_draw": 0, "max_draw": 4, "reserve_castles": 2, "retreat": true, "advance": true, "recycle": true}','playing',2,2,NULL,NULL,0,1.79854206659434294694e+09,3600,'{"kind": "take_back", "by": 1, "agreed": [1], "keeps": 22, "reveals": false}',1,NULL,1,'[[2, "e5f07122763bad8f81cfea5473a5250784f0a6bff1678e656168c5bc42335b04"]]','[]',0);
CREATE INDEX tables_unprompted ON tables (id) WHERE unprompted;
CREATE INDEX listings_by_holder ON listings (holder);
CREATE INDEX seats_by_key ON seats (key) WHERE key IS NOT NULL;
CREATE INDEX feedback_by_table ON feedback (table_id);
CREATE UNIQUE INDEX feedback_by_seat ON feedback (table_id, seat) WHERE former IS NULL;
COMMIT;
