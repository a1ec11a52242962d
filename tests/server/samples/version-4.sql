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
INSERT INTO "chat" VALUES('9ff51b9f1d46b63b3a67',1,1,'Red','May I?',1.79853816937425017353e+09);
CREATE TABLE feedback (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        seat INTEGER NOT NULL,
        fun INTEGER,
        clarity INTEGER,
        length INTEGER,
        comment TEXT NOT NULL,
        name TEXT NOT NULL,
        turn INTEGER NOT NULL,
        former INTEGER NOT NULL DEFAULT 0  -- whoever gave it has left the seat
    );
INSERT INTO "feedback" VALUES('4e83a0b9d7cc27961d4e',1,5,NULL,NULL,'Short.','Zoë',4,0);
INSERT INTO "feedback" VALUES('6939f321351c4ca1908a',2,NULL,2,NULL,'','',5,0);
CREATE TABLE games (
        table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
        seed TEXT NOT NULL,
        record TEXT NOT NULL
    );
INSERT INTO "games" VALUES('4e83a0b9d7cc27961d4e','cd613e30d8f16adf91b7584a2265b1f5','Spring Kingdom record 2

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
INSERT INTO "games" VALUES('6939f321351c4ca1908a','35bf992dc9e9c616612e7696a6cecc1b','Spring Kingdom record 2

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
INSERT INTO "games" VALUES('c77be83dde716836b687','9b810e766ec9d28663ca828dd5f4b3b2','Spring Kingdom record 2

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
INSERT INTO "games" VALUES('9ff51b9f1d46b63b3a67','9755d4c13a902931cd447e35b8b6d8fe','Spring Kingdom record 2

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
INSERT INTO "host_browsers" VALUES('976f54efc1e07eac5d225b1aae6dec7c81048bc322ae42ce01582bf2ea273d19');
CREATE TABLE host_choices (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "host_choices" VALUES('urls','http://127.0.0.1:34807');
CREATE TABLE listings (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        holder TEXT NOT NULL,
        PRIMARY KEY (table_id, holder)
    ) WITHOUT ROWID;
INSERT INTO "listings" VALUES('9ff51b9f1d46b63b3a67','63921c992510fce9ef84053defddf8432eb55f819aeca7689db9a77fd2732fa3');
INSERT INTO "listings" VALUES('4e83a0b9d7cc27961d4e','host');
INSERT INTO "listings" VALUES('6939f321351c4ca1908a','host');
INSERT INTO "listings" VALUES('9ff51b9f1d46b63b3a67','host');
INSERT INTO "listings" VALUES('c77be83dde716836b687','host');
CREATE TABLE moves (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        number INTEGER NOT NULL,
        move TEXT NOT NULL,
        PRIMARY KEY (table_id, number)
    ) WITHOUT ROWID;
INSERT INTO "moves" VALUES('6939f321351c4ca1908a',42,'deploy shield A1');
INSERT INTO "moves" VALUES('6939f321351c4ca1908a',43,'deal shield');
INSERT INTO "moves" VALUES('9ff51b9f1d46b63b3a67',22,'draw sword sword sword');
INSERT INTO "moves" VALUES('9ff51b9f1d46b63b3a67',23,'deploy sword A1');
INSERT INTO "moves" VALUES('c77be83dde716836b687',0,'tile 1,-4 2,-4 0,-3 1,-3 2,-3 0,-2 1,-2');
CREATE TABLE seats (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        number INTEGER NOT NULL,
        name TEXT NOT NULL,
        holder TEXT,
        level TEXT,
        resigned INTEGER NOT NULL, awaited INTEGER NOT NULL DEFAULT 0, key TEXT,
        PRIMARY KEY (table_id, number)
    ) WITHOUT ROWID;
INSERT INTO "seats" VALUES('4e83a0b9d7cc27961d4e',1,'Zoë','host',NULL,0,0,NULL);
INSERT INTO "seats" VALUES('4e83a0b9d7cc27961d4e',2,'',NULL,'random',0,0,NULL);
INSERT INTO "seats" VALUES('6939f321351c4ca1908a',1,'','host',NULL,0,0,NULL);
INSERT INTO "seats" VALUES('6939f321351c4ca1908a',2,'','host',NULL,0,0,NULL);
INSERT INTO "seats" VALUES('6939f321351c4ca1908a',3,'',NULL,'random',0,0,NULL);
INSERT INTO "seats" VALUES('9ff51b9f1d46b63b3a67',1,'','host',NULL,0,0,'63b962d6170e545d71cdee97c63fcd408ffd47224caf2b99c6de139f745fbdcd');
INSERT INTO "seats" VALUES('9ff51b9f1d46b63b3a67',2,'Bob','63921c992510fce9ef84053defddf8432eb55f819aeca7689db9a77fd2732fa3',NULL,0,0,NULL);
INSERT INTO "seats" VALUES('c77be83dde716836b687',1,'','host',NULL,0,0,NULL);
INSERT INTO "seats" VALUES('c77be83dde716836b687',2,'','host',NULL,0,0,NULL);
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
INSERT INTO "tables" VALUES('4e83a0b9d7cc27961d4e','host',1,22,7,1.79853816882165217392e+09,'{"edition": "coast", "players": 2, "tile": "flower", "tile_contact": 2, "cards_per_suit": 12, "castles_to_win": 4, "overwhelm": 4, "castle_spacing": true, "must_attack": true, "quiet_limit": 25, "round_limit": 2, "min_draw": 0, "max_draw": 4, "reserve_castles": 2, "retreat": true, "advance": true, "recycle": true}','over',4,NULL,NULL,'round-limit',0,1.79853816821418881419e+09,NULL,NULL,0,NULL,NULL,'[]','[]',0);
INSERT INTO "tables" VALUES('6939f321351c4ca1908a','host',1,36,6,1.7985381690636203289e+09,'{"edition": "prisoners", "players": 3, "tile": "flower", "tile_contact": 2, "cards_per_suit": 12, "castles_to_win": 4, "overwhelm": 4, "castle_spacing": false, "must_attack": false, "quiet_limit": 25, "round_limit": 100, "hand_size": 3, "exchange": "instead", "extra_turn_cost": 4}','playing',5,2,NULL,NULL,0,1.79853816889815449719e+09,NULL,NULL,1,NULL,NULL,'[]','[]',0);
INSERT INTO "tables" VALUES('c77be83dde716836b687','host',0,0,1,1.79853816915006279944e+09,'{"edition": "coast", "players": 2, "tile": "flower", "tile_contact": 2, "cards_per_suit": 12, "castles_to_win": 4, "overwhelm": 4, "castle_spacing": true, "must_attack": true, "quiet_limit": 25, "round_limit": 100, "min_draw": 0, "max_draw": 4, "reserve_castles": 2, "retreat": true, "advance": true, "recycle": true}','playing',0,1,NULL,NULL,0,1.79853816909676051142e+09,NULL,NULL,0,NULL,NULL,'[]','[]',0);
INSERT INTO "tables" VALUES('9ff51b9f1d46b63b3a67','host',1,22,2,1.79853816943267774577e+09,'{"edition": "coast", "players": 2, "tile": "flower", "tile_contact": 2, "cards_per_suit": 12, "castles_to_win": 4, "overwhelm": 4, "castle_spacing": true, "must_attack": true, "quiet_limit": 25, "round_limit": 100, "min_draw": 0, "max_draw": 4, "reserve_castles": 2, "retreat": true, "advance": true, "recycle": true}','playing',2,2,NULL,NULL,0,1.79853816921846914288e+09,3600,'{"kind": "take_back", "by": 1, "agreed": [1], "keeps": 22, "reveals": false}',1,NULL,1,'[[2, "597ab1294208215bed8213af151433eee423836d133eb317f7b7f5be988a4395"]]','[]',0);
CREATE INDEX tables_unprompted ON tables (id) WHERE unprompted;
CREATE INDEX listings_by_holder ON listings (holder);
CREATE INDEX seats_by_key ON seats (key) WHERE key IS NOT NULL;
CREATE INDEX feedback_by_table ON feedback (table_id);
CREATE UNIQUE INDEX feedback_by_seat ON feedback (table_id, seat) WHERE NOT former;
COMMIT;
