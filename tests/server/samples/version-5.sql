PRAGMA application_id = 1399878219;
PRAGMA user_version = 5;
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
INSERT INTO "chat" VALUES('0637e22ef26e645dceeb',1,1,'Red','May I?',1.79874828584277153013e+09);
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
INSERT INTO "feedback" VALUES('d21608c454cc9381d91c',1,5,NULL,NULL,'Short.','Zoë',4,NULL);
INSERT INTO "feedback" VALUES('22b9aa60d81c9beb26a7',2,NULL,2,NULL,'','',5,NULL);
CREATE TABLE games (
        table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
        seed TEXT NOT NULL,
        record TEXT NOT NULL
    );
INSERT INTO "games" VALUES('d21608c454cc9381d91c','cd613e30d8f16adf91b7584a2265b1f5','Spring Kingdom record 2

[tags]
moves = 29
bot 2 = "random"

[rules]
edition = "coast"
players = 2
tile = "flower"
tile_contact = 2
extra_tiles = true
castle_spacing = true
neutral_castle = false
guest_garrison = false
relocate = true
founding_order = "round"
first_turn = "first"
cards_per_suit = 12
drawing = "income"
min_draw = 0
max_draw = 4
hand_size = 3
recycle = true
retreat = true
replace = false
slow_start = false
overwhelm = 4
must_attack = true
advance = true
reserve_castles = 2
castle_defence = 0
capture = false
starting_prisoners = false
exchange = "off"
extra_turn_cost = 0
castles_to_win = 4
quiet_limit = 25
round_limit = 2

[names]
1 = "Zoë"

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
2: draw shield bow bow
2: deploy shield F5
# Turn 3
1: retreat F3
1: deploy shield E3
# Turn 4
2: deploy bow I7
# No winner: round-limit
');
INSERT INTO "games" VALUES('22b9aa60d81c9beb26a7','35bf992dc9e9c616612e7696a6cecc1b','Spring Kingdom record 2

[tags]
moves = 43
bot 3 = "random"

[rules]
edition = "prisoners"
players = 3
tile = "flower"
tile_contact = 2
extra_tiles = false
castle_spacing = false
neutral_castle = true
guest_garrison = true
relocate = false
founding_order = "round"
first_turn = "first"
cards_per_suit = 12
drawing = "blind"
min_draw = 0
max_draw = 4
hand_size = 3
recycle = true
retreat = false
replace = true
slow_start = false
overwhelm = 4
must_attack = false
advance = false
reserve_castles = 0
castle_defence = 0
capture = true
starting_prisoners = true
exchange = "instead"
extra_turn_cost = 4
castles_to_win = 4
quiet_limit = 25
round_limit = 100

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
1: tile -3,1 -2,1 -4,2 -3,2 -2,2 -4,3 -3,3
1: castle B7
1: garrison sword
2: tile 3,-3 4,-3 2,-2 3,-2 4,-2 2,-1 3,-1
2: castle C3
2: garrison sword
3: tile -2,-2 -1,-2 -3,-1 -2,-1 -1,-1 -3,0 -2,0
3: castle D5
3: garrison shield
1: tile 0,-5 1,-5 -1,-4 0,-4 1,-4 -1,-3 0,-3
1: castle E1
2: garrison shield
2: tile 1,1 2,1 0,2 1,2 2,2 0,3 1,3
2: castle F1
3: garrison bow
3: tile 5,-2 6,-2 4,-1 5,-1 6,-1 4,0 5,0
3: castle G5
1: garrison shield
1: tile 3,-6 4,-6 2,-5 3,-5 4,-5 2,-4 3,-4
1: castle H5
1: garrison bow
2: tile 3,2 4,2 2,3 3,3 4,3 2,4 3,4
2: castle I1
2: garrison bow
3: tile -6,2 -5,2 -7,3 -6,3 -5,3 -7,4 -6,4
3: castle J7
3: garrison sword
# Turn 1
1: deploy shield A1
   deal bow
# Turn 2
2: deploy sword A2
2: attack A1
   deal shield
# Turn 3
3: deploy shield F6
   deal bow
');
INSERT INTO "games" VALUES('299e36c573827dfbc12d','9b810e766ec9d28663ca828dd5f4b3b2','Spring Kingdom record 2

[tags]
moves = 0

[rules]
edition = "coast"
players = 2
tile = "flower"
tile_contact = 2
extra_tiles = true
castle_spacing = true
neutral_castle = false
guest_garrison = false
relocate = true
founding_order = "round"
first_turn = "first"
cards_per_suit = 12
drawing = "income"
min_draw = 0
max_draw = 4
hand_size = 3
recycle = true
retreat = true
replace = false
slow_start = false
overwhelm = 4
must_attack = true
advance = true
reserve_castles = 2
castle_defence = 0
capture = false
starting_prisoners = false
exchange = "off"
extra_turn_cost = 0
castles_to_win = 4
quiet_limit = 25
round_limit = 100

[moves]
');
INSERT INTO "games" VALUES('0637e22ef26e645dceeb','9755d4c13a902931cd447e35b8b6d8fe','Spring Kingdom record 2

[tags]
moves = 22

[rules]
edition = "coast"
players = 2
tile = "flower"
tile_contact = 2
extra_tiles = true
castle_spacing = true
neutral_castle = false
guest_garrison = false
relocate = true
founding_order = "round"
first_turn = "first"
cards_per_suit = 12
drawing = "income"
min_draw = 0
max_draw = 4
hand_size = 3
recycle = true
retreat = true
replace = false
slow_start = false
overwhelm = 4
must_attack = true
advance = true
reserve_castles = 2
castle_defence = 0
capture = false
starting_prisoners = false
exchange = "off"
extra_turn_cost = 0
castles_to_win = 4
quiet_limit = 25
round_limit = 100

[names]
2 = "Bob"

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
INSERT INTO "host_browsers" VALUES('56a8c620b1e5ad4a72c0b37afb1ca302af0a8752e60f9ce21eeec0194e180486');
CREATE TABLE host_choices (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "host_choices" VALUES('urls','http://127.0.0.1:43591');
CREATE TABLE listings (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        holder TEXT NOT NULL,
        PRIMARY KEY (table_id, holder)
    ) WITHOUT ROWID;
INSERT INTO "listings" VALUES('0637e22ef26e645dceeb','18be5a156b2899e4d7da3a8c44f54397965df35966c2a96c301594e3b7209835');
INSERT INTO "listings" VALUES('0637e22ef26e645dceeb','host');
INSERT INTO "listings" VALUES('22b9aa60d81c9beb26a7','host');
INSERT INTO "listings" VALUES('299e36c573827dfbc12d','host');
INSERT INTO "listings" VALUES('d21608c454cc9381d91c','host');
CREATE TABLE moves (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        number INTEGER NOT NULL,
        move TEXT NOT NULL,
        PRIMARY KEY (table_id, number)
    ) WITHOUT ROWID;
INSERT INTO "moves" VALUES('0637e22ef26e645dceeb',22,'draw sword sword sword');
INSERT INTO "moves" VALUES('0637e22ef26e645dceeb',23,'deploy sword A1');
INSERT INTO "moves" VALUES('22b9aa60d81c9beb26a7',43,'deploy shield A1');
INSERT INTO "moves" VALUES('22b9aa60d81c9beb26a7',44,'deal shield');
INSERT INTO "moves" VALUES('299e36c573827dfbc12d',0,'tile 1,-4 2,-4 0,-3 1,-3 2,-3 0,-2 1,-2');
CREATE TABLE seats (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        number INTEGER NOT NULL,
        name TEXT NOT NULL,
        holder TEXT,
        level TEXT,
        resigned INTEGER NOT NULL, awaited INTEGER NOT NULL DEFAULT 0, key TEXT,
        PRIMARY KEY (table_id, number)
    ) WITHOUT ROWID;
INSERT INTO "seats" VALUES('0637e22ef26e645dceeb',1,'','host',NULL,0,0,'4917ab31c687c1ca33b040048a9dffe609d3a040492832d855ecd33d2f8919bd');
INSERT INTO "seats" VALUES('0637e22ef26e645dceeb',2,'Bob','18be5a156b2899e4d7da3a8c44f54397965df35966c2a96c301594e3b7209835',NULL,0,0,NULL);
INSERT INTO "seats" VALUES('22b9aa60d81c9beb26a7',1,'','host',NULL,0,0,NULL);
INSERT INTO "seats" VALUES('22b9aa60d81c9beb26a7',2,'','host',NULL,0,0,NULL);
INSERT INTO "seats" VALUES('22b9aa60d81c9beb26a7',3,'',NULL,'random',0,0,NULL);
INSERT INTO "seats" VALUES('299e36c573827dfbc12d',1,'','host',NULL,0,0,NULL);
INSERT INTO "seats" VALUES('299e36c573827dfbc12d',2,'','host',NULL,0,0,NULL);
INSERT INTO "seats" VALUES('d21608c454cc9381d91c',1,'Zoë','host',NULL,0,0,NULL);
INSERT INTO "seats" VALUES('d21608c454cc9381d91c',2,'',NULL,'random',0,0,NULL);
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
    , created REAL NOT NULL DEFAULT 0, turn_seconds INTEGER, proposal TEXT, proposals_made INTEGER NOT NULL DEFAULT 0, rematch TEXT, help INTEGER, claims TEXT NOT NULL DEFAULT '[]', stood_in TEXT NOT NULL DEFAULT '[]', won_by_bot INTEGER NOT NULL DEFAULT 0, paces TEXT NOT NULL DEFAULT '[]');
INSERT INTO "tables" VALUES('d21608c454cc9381d91c','host',1,22,7,1.79874828563715720179e+09,'{"edition": "coast", "players": 2, "tile": "flower", "tile_contact": 2, "extra_tiles": true, "castle_spacing": true, "neutral_castle": false, "guest_garrison": false, "relocate": true, "founding_order": "round", "first_turn": "first", "cards_per_suit": 12, "drawing": "income", "min_draw": 0, "max_draw": 4, "hand_size": 3, "recycle": true, "retreat": true, "replace": false, "slow_start": false, "overwhelm": 4, "must_attack": true, "advance": true, "reserve_castles": 2, "castle_defence": 0, "capture": false, "starting_prisoners": false, "exchange": "off", "extra_turn_cost": 0, "castles_to_win": 4, "quiet_limit": 25, "round_limit": 2}','over',4,NULL,NULL,'round-limit',0,1.798748285442363739e+09,NULL,NULL,0,NULL,NULL,'[]','[]',0,'[0]');
INSERT INTO "tables" VALUES('22b9aa60d81c9beb26a7','host',1,36,7,1.79874828573146986962e+09,'{"edition": "prisoners", "players": 3, "tile": "flower", "tile_contact": 2, "extra_tiles": false, "castle_spacing": false, "neutral_castle": true, "guest_garrison": true, "relocate": false, "founding_order": "round", "first_turn": "first", "cards_per_suit": 12, "drawing": "blind", "min_draw": 0, "max_draw": 4, "hand_size": 3, "recycle": true, "retreat": false, "replace": true, "slow_start": false, "overwhelm": 4, "must_attack": false, "advance": false, "reserve_castles": 0, "castle_defence": 0, "capture": true, "starting_prisoners": true, "exchange": "instead", "extra_turn_cost": 4, "castles_to_win": 4, "quiet_limit": 25, "round_limit": 100}','playing',5,2,NULL,NULL,0,1.79874828565726852412e+09,NULL,NULL,1,NULL,NULL,'[]','[]',0,'[0, 0, 0]');
INSERT INTO "tables" VALUES('299e36c573827dfbc12d','host',0,0,1,1.79874828576086187364e+09,'{"edition": "coast", "players": 2, "tile": "flower", "tile_contact": 2, "extra_tiles": true, "castle_spacing": true, "neutral_castle": false, "guest_garrison": false, "relocate": true, "founding_order": "round", "first_turn": "first", "cards_per_suit": 12, "drawing": "income", "min_draw": 0, "max_draw": 4, "hand_size": 3, "recycle": true, "retreat": true, "replace": false, "slow_start": false, "overwhelm": 4, "must_attack": true, "advance": true, "reserve_castles": 2, "castle_defence": 0, "capture": false, "starting_prisoners": false, "exchange": "off", "extra_turn_cost": 0, "castles_to_win": 4, "quiet_limit": 25, "round_limit": 100}','playing',0,1,NULL,NULL,0,1.79874828574512624738e+09,NULL,NULL,0,NULL,NULL,'[]','[]',0,'[]');
INSERT INTO "tables" VALUES('0637e22ef26e645dceeb','host',1,22,2,1.79874828586608052254e+09,'{"edition": "coast", "players": 2, "tile": "flower", "tile_contact": 2, "extra_tiles": true, "castle_spacing": true, "neutral_castle": false, "guest_garrison": false, "relocate": true, "founding_order": "round", "first_turn": "first", "cards_per_suit": 12, "drawing": "income", "min_draw": 0, "max_draw": 4, "hand_size": 3, "recycle": true, "retreat": true, "replace": false, "slow_start": false, "overwhelm": 4, "must_attack": true, "advance": true, "reserve_castles": 2, "castle_defence": 0, "capture": false, "starting_prisoners": false, "exchange": "off", "extra_turn_cost": 0, "castles_to_win": 4, "quiet_limit": 25, "round_limit": 100}','playing',2,2,NULL,NULL,0,1.79874828577968430519e+09,3600,'{"kind": "take_back", "by": 1, "agreed": [1], "keeps": 22, "reveals": false}',1,NULL,1,'[[2, "7c145237f88ae4066181a66b277ac6f9666ef922434e27e47a668191e6a4057c"]]','[]',0,'[]');
CREATE INDEX tables_unprompted ON tables (id) WHERE unprompted;
CREATE INDEX listings_by_holder ON listings (holder);
CREATE INDEX seats_by_key ON seats (key) WHERE key IS NOT NULL;
CREATE INDEX feedback_by_table ON feedback (table_id);
CREATE UNIQUE INDEX feedback_by_seat ON feedback (table_id, seat) WHERE former IS NULL;
COMMIT;
