BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('library_0001');
INSERT INTO "alembic_version" VALUES('games_0001');
INSERT INTO "alembic_version" VALUES('events_0001');
CREATE TABLE event_keys (
	event_id VARCHAR(64) NOT NULL, 
	digest VARCHAR(64) NOT NULL, 
	player INTEGER, 
	name TEXT NOT NULL, 
	squad INTEGER NOT NULL, 
	CONSTRAINT pk_event_keys PRIMARY KEY (event_id, digest), 
	CONSTRAINT fk_event_keys_event_id FOREIGN KEY(event_id) REFERENCES events (id) ON DELETE CASCADE
);
INSERT INTO "event_keys" VALUES('piwz2qkm4gta','a4884c25e36326a482ffa3b62aed40abe88dc173555fbf5c4fb5a7f91b3124b0',2,'',0);
CREATE TABLE event_log (
	event_id VARCHAR(64) NOT NULL, 
	version INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	author TEXT NOT NULL, 
	note TEXT NOT NULL, 
	CONSTRAINT pk_event_log PRIMARY KEY (event_id, version), 
	CONSTRAINT fk_event_log_event_id FOREIGN KEY(event_id) REFERENCES events (id) ON DELETE CASCADE
);
INSERT INTO "event_log" VALUES('piwz2qkm4gta',1,1798190497.3362763,'','{"template": "{made} Players: {count}.", "arguments": [["made", {"template": "Made the event from a results sheet."}], ["count", 3]]}');
CREATE TABLE events (
	id VARCHAR(64) NOT NULL, 
	version INTEGER NOT NULL, 
	format INTEGER NOT NULL, 
	owner VARCHAR(64) NOT NULL, 
	updated_at DOUBLE NOT NULL, 
	body TEXT NOT NULL, 
	CONSTRAINT pk_events PRIMARY KEY (id)
);
INSERT INTO "events" VALUES('piwz2qkm4gta',1,1,'9ef74a98a438e40aa4f95f73887830bd7a2c5c983a8e301a533f82c9edf81022',1798190497.3341062,'{"settings": {"name": "Night", "judges": [{"name": "Jo", "head": true}]}, "seed": 43482234774865419085989613114756603939, "players": [{"id": 1, "name": "Ada", "lot": 1538379178}, {"id": 2, "name": "Bo", "lot": 2454654724}, {"id": 3, "name": "Cy", "lot": 2245590686}], "rounds": [{"number": 1, "games": [{"players": [1, 2], "table": 1, "result": {"winner": 2, "points": [143, 165]}}, {"players": [3], "kind": "bye", "result": {"winner": 3, "points": [0]}}]}], "last_id": 3}');
CREATE TABLE game_chat (
	game_id VARCHAR(64) NOT NULL, 
	number INTEGER NOT NULL, 
	seat INTEGER, 
	name TEXT NOT NULL, 
	text TEXT NOT NULL, 
	CONSTRAINT pk_game_chat PRIMARY KEY (game_id, number), 
	CONSTRAINT fk_game_chat_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
CREATE TABLE game_entries (
	game_id VARCHAR(64) NOT NULL, 
	seq INTEGER NOT NULL, 
	automatic BOOLEAN NOT NULL, 
	entry TEXT NOT NULL, 
	CONSTRAINT pk_game_entries PRIMARY KEY (game_id, seq), 
	CONSTRAINT fk_game_entries_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
CREATE TABLE game_heartbeat (
	id INTEGER NOT NULL, 
	alive_at DOUBLE NOT NULL, 
	CONSTRAINT pk_game_heartbeat PRIMARY KEY (id)
);
INSERT INTO "game_heartbeat" VALUES(1,0.0);
CREATE TABLE game_keys (
	game_id VARCHAR(64) NOT NULL, 
	digest VARCHAR(64) NOT NULL, 
	seat INTEGER NOT NULL, 
	invitation BOOLEAN NOT NULL, 
	visitor VARCHAR(64), 
	CONSTRAINT pk_game_keys PRIMARY KEY (game_id, digest), 
	CONSTRAINT fk_game_keys_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
CREATE TABLE game_setups (
	game_id VARCHAR(64) NOT NULL, 
	format INTEGER NOT NULL, 
	seed VARCHAR(64) NOT NULL, 
	setup TEXT NOT NULL, 
	CONSTRAINT pk_game_setups PRIMARY KEY (game_id), 
	CONSTRAINT fk_game_setups_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
CREATE TABLE games (
	id VARCHAR(64) NOT NULL, 
	version INTEGER NOT NULL, 
	status VARCHAR(16) NOT NULL, 
	listed BOOLEAN NOT NULL, 
	owner VARCHAR(64), 
	updated_at DOUBLE NOT NULL, 
	due_at DOUBLE, 
	leased_until DOUBLE NOT NULL, 
	sheet TEXT NOT NULL, 
	CONSTRAINT pk_games PRIMARY KEY (id)
);
CREATE TABLE library_collections (
	owner TEXT NOT NULL, 
	unit TEXT NOT NULL, 
	copies INTEGER NOT NULL, 
	CONSTRAINT pk_library_collections PRIMARY KEY (owner, unit)
);
INSERT INTO "library_collections" VALUES('host','nw005',2);
CREATE TABLE library_documents (
	id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	owner TEXT NOT NULL, 
	body TEXT NOT NULL, 
	updated FLOAT NOT NULL, 
	CONSTRAINT pk_library_documents PRIMARY KEY (id)
);
INSERT INTO "library_documents" VALUES('m7k8v65p753r','map','host','{"id":"nw/salt_marsh","name":"My Marsh","rows":["w...",".s..","...."],"elevation":["1111","1111","1112"],"walls":[{"edge":"A1-B1"}],"counts_as":[["special","blocking"]],"notes":["It marks no pair of starting areas, so sides start on opposite edges."]}',1798190497.1695342);
INSERT INTO "library_documents" VALUES('38p4sjcas7yn','format','host','{"name":"Club","dated":"2023-01-01","sets":["nw","own"],"banned":["nw001"]}',1798190497.1889887);
INSERT INTO "library_documents" VALUES('dyvqxr2qfd3w','team','host','{"name":"Owls","entries":[{"unit":"own001","line":1,"assigned":["nws001"],"note":"leads"},{"unit":"nw009","line":2,"paid_texts":[0]}],"sideline":[{"unit":"nw001"}],"objects":["light"],"maps":["own/m7k8v65p753r"],"points":200,"format":"38p4sjcas7yn"}',1798190497.2057443);
INSERT INTO "library_documents" VALUES('4j6d8is42d6r','placement','host','{"map":"hall/lantern_square","units":[["hall001","H2"]]}',1798190497.3113706);
CREATE TABLE library_maps (
	"key" TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	summary TEXT NOT NULL, 
	body TEXT NOT NULL, 
	CONSTRAINT pk_library_maps PRIMARY KEY ("key")
);
INSERT INTO "library_maps" VALUES('nw/salt_marsh','5526d56bd850e9bf1ad8','[1,"nw/salt_marsh","Salt Marsh","","",4,3,"outdoor",["clear","water","special","elevated","walls"],false,false]','{"id":"nw/salt_marsh","name":"Salt Marsh","rows":["w...",".s..","...."],"elevation":["1111","1111","1112"],"walls":[{"edge":"A1-B1"}],"notes":["It marks no pair of starting areas, so sides start on opposite edges.","No rule of the map explains these, so none is enforced: special."]}');
CREATE TABLE library_records (
	kind TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	body TEXT NOT NULL, 
	CONSTRAINT pk_library_records PRIMARY KEY (kind, "key")
);
INSERT INTO "library_records" VALUES('set','nw','["nw","Night Watch Rising","2022-03-01"]');
INSERT INTO "library_records" VALUES('set','o4','["o4","Old Four","2010-06-15"]');
INSERT INTO "library_records" VALUES('erratum','nw005','{"id":"nw005","name":"Heron","set_id":"nw","number":"005","point_values":[75,50],"lines":[{"points":75},{"points":50,"click":3}],"dials":[{"clicks":[{"number":1,"speed":8,"attack":10,"defense":17,"damage":2,"line":"start"},{"number":2,"speed":8,"attack":10,"defense":17,"damage":2},{"number":3,"speed":8,"attack":10,"defense":17,"damage":2,"line":"start"},{"number":4,"speed":8,"attack":10,"defense":17,"damage":2}]}],"range":7,"keywords":["Night Watch","Animal"],"properties":["unique"]}');
INSERT INTO "library_records" VALUES('reading','2ff819c598a6ce6b','# unit: own001
grant(charge)
adjust(attack, 1)');
INSERT INTO "library_records" VALUES('ruling','nw/salt_marsh','{"special":"blocking"}');
CREATE TABLE library_revision (
	id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	CONSTRAINT pk_library_revision PRIMARY KEY (id)
);
INSERT INTO "library_revision" VALUES(1,5);
CREATE TABLE library_units (
	"key" TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	is_own BOOLEAN NOT NULL, 
	summary TEXT NOT NULL, 
	body TEXT NOT NULL, 
	CONSTRAINT pk_library_units PRIMARY KEY ("key")
);
INSERT INTO "library_units" VALUES('nw001','627a786f6b0f2b9e8346',0,'[1,"nw001","Moth","character","nw","001","",[50],["police"],["Night Watch"],[],1,4,[8,10,17,2]," stealth toughness "," stealth toughness ",[0],"moth"," moth "," moth moth | nw001 | nw | 001 | 1 |  | night watch | police | a knack stealth toughness | stealth toughness "]','{"id":"nw001","name":"Moth","set_id":"nw","number":"001","point_values":[50],"lines":[{"points":50}],"dials":[{"clicks":[{"number":1,"speed":8,"attack":10,"defense":17,"damage":2,"line":"start"},{"number":2,"speed":8,"attack":10,"defense":17,"damage":2}]}],"range":4,"teams":["police"],"keywords":["Night Watch"],"texts":[{"text":"Stealth. Toughness.","name":"A KNACK"}]}');
INSERT INTO "library_units" VALUES('nw005','af9dc69014d05ddbc46e',0,'[1,"nw005","Heron","character","nw","005","",[75,50],[],["Night Watch","Animal"],["unique"],1,4,[8,10,17,2],"  ","  ",[0,1],"heron"," heron "," heron heron | nw005 | nw | 005 | 5 |  | night watch | animal | unique |  "]','{"id":"nw005","name":"Heron","set_id":"nw","number":"005","point_values":[75,50],"lines":[{"points":75},{"points":50,"click":3}],"dials":[{"clicks":[{"number":1,"speed":8,"attack":10,"defense":17,"damage":2,"line":"start"},{"number":2,"speed":8,"attack":10,"defense":17,"damage":2},{"number":3,"speed":8,"attack":10,"defense":17,"damage":2,"line":"start"},{"number":4,"speed":8,"attack":10,"defense":17,"damage":2}]}],"range":4,"keywords":["Night Watch","Animal"],"properties":["unique"]}');
INSERT INTO "library_units" VALUES('nw009','7a9a1999e2089b672fbf',0,'[1,"nw009","Night Nurse","character","nw","009","",[45,20,20],[],[],[],1,4,[8,10,17,2]," perplex "," perplex ",[0,1,2],"nightnurse"," night nurse "," nightnurse night nurse | nw009 | nw | 009 | 9 |  | a knack perplex | perplex "]','{"id":"nw009","name":"Night Nurse","set_id":"nw","number":"009","point_values":[45,20,20],"lines":[{"points":45},{"points":20,"click":3},{"points":20,"click":5}],"dials":[{"clicks":[{"number":1,"speed":8,"attack":10,"defense":17,"damage":2,"line":"start"},{"number":2,"speed":8,"attack":10,"defense":17,"damage":2},{"number":3,"speed":8,"attack":10,"defense":17,"damage":2,"line":"start"},{"number":4,"speed":8,"attack":10,"defense":17,"damage":2},{"number":5,"speed":8,"attack":10,"defense":17,"damage":2,"line":"start"},{"number":6,"speed":8,"attack":10,"defense":17,"damage":2}]}],"range":4,"texts":[{"text":"Perplex.","name":"A KNACK","type":"costed_trait","points":15}]}');
INSERT INTO "library_units" VALUES('nws001','0ca373deb731b7d98a79',0,'[1,"nws001","Brass Key","equipment","nw","s001","",[10],[],[],[],1,0,[],"  ","  ",[],"brasskey"," brass key "," brasskey brass key | nws001 | nw | s001 | s001 |  |  "]','{"id":"nws001","name":"Brass Key","type":"equipment","set_id":"nw","number":"s001","point_values":[10],"details":[["object_size","light"]]}');
INSERT INTO "library_units" VALUES('own001','f02d6215a6c242c580ed',1,'[1,"own001","\u00c9mile Lantern","character","own","001","",[75,40],[],[],[],1,4,[8,10,17,2],"  ","  ",[0,1],"emilelantern"," emile lantern "," emilelantern emile lantern | own001 | own | 001 | 1 |  | a knack he hums |  "]','{"id":"own001","name":"\u00c9mile Lantern","set_id":"own","number":"001","point_values":[75,40],"lines":[{"points":75},{"points":40,"click":3}],"dials":[{"clicks":[{"number":1,"speed":8,"attack":10,"defense":17,"damage":2,"line":"start"},{"number":2,"speed":8,"attack":10,"defense":17,"damage":2},{"number":3,"speed":8,"attack":10,"defense":17,"damage":2,"line":"start"},{"number":4,"speed":8,"attack":10,"defense":17,"damage":2}]}],"range":4,"texts":[{"text":"He hums.","name":"A KNACK"}]}');
CREATE INDEX ix_library_documents_owner_kind ON library_documents (owner, kind);
CREATE INDEX ix_games_lobby ON games (status, listed, updated_at);
CREATE INDEX ix_games_owner ON games (owner, status);
CREATE INDEX ix_games_due_at ON games (due_at);
CREATE INDEX ix_game_keys_visitor ON game_keys (visitor);
CREATE INDEX ix_events_owner ON events (owner, updated_at);
COMMIT;
