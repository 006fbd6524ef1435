BEGIN TRANSACTION;
CREATE TABLE activity (
	match_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	changed_at BIGINT NOT NULL, 
	on_turn BOOLEAN NOT NULL, 
	CONSTRAINT activity_pkey PRIMARY KEY (match_id, player_id)
)
 WITHOUT ROWID

;
INSERT INTO "activity" VALUES('5bHfom0M3gpSNMi1','TdRJ1Hn6Q0Y2Drxr',1799236874500007,0);
INSERT INTO "activity" VALUES('5bHfom0M3gpSNMi1','md5LDoSEyxqGNarS',1799236874500007,0);
INSERT INTO "activity" VALUES('Gap15F0eZ5SOirsr','TdRJ1Hn6Q0Y2Drxr',1799236874500004,0);
INSERT INTO "activity" VALUES('HTX1ceDNNaxm7jNh','TdRJ1Hn6Q0Y2Drxr',1799237174500005,0);
INSERT INTO "activity" VALUES('HTX1ceDNNaxm7jNh','bot-easy',1799237174500005,0);
INSERT INTO "activity" VALUES('IUVC5UNxFLolsKz8','TdRJ1Hn6Q0Y2Drxr',1799237174500001,0);
INSERT INTO "activity" VALUES('IUVC5UNxFLolsKz8','kzRtYno5JdHO4XQf',1799237174500001,0);
INSERT INTO "activity" VALUES('TWx4sTuccWf0NQVW','TdRJ1Hn6Q0Y2Drxr',1799237174500002,0);
INSERT INTO "activity" VALUES('ZmAP7S9ar6ACArFO','TdRJ1Hn6Q0Y2Drxr',1799237174500009,1);
INSERT INTO "activity" VALUES('ZmAP7S9ar6ACArFO','kzRtYno5JdHO4XQf',1799237174500009,0);
INSERT INTO "activity" VALUES('fnYGZoR8Eq75gz3x','TdRJ1Hn6Q0Y2Drxr',1799236874500000,0);
INSERT INTO "activity" VALUES('fnYGZoR8Eq75gz3x','kzRtYno5JdHO4XQf',1799236874500000,0);
INSERT INTO "activity" VALUES('hnegWPJcVHiBDiCP','TdRJ1Hn6Q0Y2Drxr',1799237174500006,0);
INSERT INTO "activity" VALUES('nE1yppOU72etuw4I','TdRJ1Hn6Q0Y2Drxr',1799236874500002,0);
INSERT INTO "activity" VALUES('nE1yppOU72etuw4I','kzRtYno5JdHO4XQf',1799236874500002,0);
INSERT INTO "activity" VALUES('qJTlyPNu98K3w7bJ','TdRJ1Hn6Q0Y2Drxr',1799237174500000,0);
INSERT INTO "activity" VALUES('qJTlyPNu98K3w7bJ','pXu87mBMNmo92qDx',1799237174500000,0);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0003');
CREATE TABLE analyses (
	match_id TEXT NOT NULL, 
	engine TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	notes TEXT NOT NULL, 
	snapshot TEXT NOT NULL, 
	CONSTRAINT analyses_pkey PRIMARY KEY (match_id, engine, version)
);
CREATE TABLE analysis_queue (
	match_id TEXT NOT NULL, 
	due_at BIGINT NOT NULL, 
	CONSTRAINT analysis_queue_pkey PRIMARY KEY (match_id)
)
 WITHOUT ROWID

;
CREATE TABLE blocks (
	player_id TEXT NOT NULL, 
	blocked_id TEXT NOT NULL, 
	CONSTRAINT blocks_pkey PRIMARY KEY (player_id, blocked_id), 
	CONSTRAINT blocks_player_id_fkey FOREIGN KEY(player_id) REFERENCES players (id)
)
 WITHOUT ROWID

;
INSERT INTO "blocks" VALUES('TdRJ1Hn6Q0Y2Drxr','kM9eAs9bVHV0OUJ7');
CREATE TABLE board_changes (
	stripe INTEGER NOT NULL, 
	changes BIGINT NOT NULL, 
	CONSTRAINT board_changes_pkey PRIMARY KEY (stripe)
)
 WITHOUT ROWID

;
INSERT INTO "board_changes" VALUES(3,1);
INSERT INTO "board_changes" VALUES(6,1);
INSERT INTO "board_changes" VALUES(12,1);
INSERT INTO "board_changes" VALUES(14,1);
INSERT INTO "board_changes" VALUES(15,1);
CREATE TABLE events (
	match_id TEXT NOT NULL, 
	seq INTEGER NOT NULL, 
	at BIGINT NOT NULL, 
	type TEXT NOT NULL, 
	format SMALLINT NOT NULL, 
	data TEXT NOT NULL, 
	CONSTRAINT events_pkey PRIMARY KEY (match_id, seq)
)
 WITHOUT ROWID

;
INSERT INTO "events" VALUES('5bHfom0M3gpSNMi1',1,1799236874500005,'match_created',1,'{"player":"TdRJ1Hn6Q0Y2Drxr","opponent":null,"options":{"target_score":1,"turn_seconds":259200,"rated":true,"uno_call":"auto","listed":false},"dice":[["blue 1","yellow 2","green 3","red 4","red 5","yellow draw1"],["green 1","blue 2","yellow 3","yellow 4","red 5","green draw1"],["green 1","blue 2","red 3","yellow 4","green 5","blue draw1"],["green 1","yellow 2","red 3","blue 4","blue 5","red draw1"],["red 1","green 2","yellow 3","blue 4","red 5","green draw2"],["yellow 1","red 2","blue 3","green 4","yellow 5","blue draw2"],["blue 1","red 2","green 3","green 4","yellow 5","red draw2"],["red 1","blue 2","blue 3","yellow 4","green 5","yellow draw2"],["yellow 1","green 2","red 3","red 4","blue 5","wild"],["yellow 1","red 2","yellow 3","green 4","blue 5","wild"],["blue 1","yellow 2","green 3","red 4","green 5","wild"]],"commitment":"9850415ad24b0f3ad659b75abf0e2de5c692cd00c37e95d612cc7387e1984b59","entropy":""}');
INSERT INTO "events" VALUES('5bHfom0M3gpSNMi1',2,1799236874500006,'player_joined',1,'{"player":"md5LDoSEyxqGNarS","entropy":""}');
INSERT INTO "events" VALUES('5bHfom0M3gpSNMi1',3,1799236874500006,'round_started',1,'{"round":1,"first":1,"hands":[[3,1,6,2,0],[7,8,9,10,5]],"start_die":4}');
INSERT INTO "events" VALUES('5bHfom0M3gpSNMi1',4,1799236874500006,'dice_rolled',1,'{"seat":0,"dice":[{"die":3,"color":"red","symbol":"draw1"},{"die":1,"color":"blue","symbol":"2"},{"die":6,"color":"red","symbol":"draw2"},{"die":2,"color":"red","symbol":"3"},{"die":0,"color":"blue","symbol":"1"}]}');
INSERT INTO "events" VALUES('5bHfom0M3gpSNMi1',5,1799236874500006,'dice_rolled',1,'{"seat":1,"dice":[{"die":7,"color":"green","symbol":"5"},{"die":8,"color":"green","symbol":"2"},{"die":9,"color":"blue","symbol":"5"},{"die":10,"color":"yellow","symbol":"2"},{"die":5,"color":"yellow","symbol":"5"}]}');
INSERT INTO "events" VALUES('5bHfom0M3gpSNMi1',6,1799236874500006,'dice_rolled',1,'{"seat":null,"dice":[{"die":4,"color":"green","symbol":"draw2"}]}');
INSERT INTO "events" VALUES('5bHfom0M3gpSNMi1',7,1799236874500006,'dice_rolled',1,'{"seat":null,"dice":[{"die":4,"color":"blue","symbol":"4"}]}');
INSERT INTO "events" VALUES('5bHfom0M3gpSNMi1',8,1799236874500007,'match_ended',1,'{"winner":0,"reason":"resignation","seed":"910e9574a622160dec1e82d0f5c75336e90e8471462a660adfcccc38ffd0ca07"}');
INSERT INTO "events" VALUES('Gap15F0eZ5SOirsr',1,1799236874500003,'match_created',1,'{"player":"TdRJ1Hn6Q0Y2Drxr","opponent":null,"options":{"target_score":1,"turn_seconds":259200,"rated":true,"uno_call":"auto","listed":true},"dice":[["blue 1","yellow 2","green 3","red 4","red 5","yellow draw1"],["green 1","blue 2","yellow 3","yellow 4","red 5","green draw1"],["green 1","blue 2","red 3","yellow 4","green 5","blue draw1"],["green 1","yellow 2","red 3","blue 4","blue 5","red draw1"],["red 1","green 2","yellow 3","blue 4","red 5","green draw2"],["yellow 1","red 2","blue 3","green 4","yellow 5","blue draw2"],["blue 1","red 2","green 3","green 4","yellow 5","red draw2"],["red 1","blue 2","blue 3","yellow 4","green 5","yellow draw2"],["yellow 1","green 2","red 3","red 4","blue 5","wild"],["yellow 1","red 2","yellow 3","green 4","blue 5","wild"],["blue 1","yellow 2","green 3","red 4","green 5","wild"]],"commitment":"c3fd1b3c8387c05f5f1e9c5abb61635d61749c07d257da2fc8840c01ba01f05f","entropy":"","matchmaking":true}');
INSERT INTO "events" VALUES('Gap15F0eZ5SOirsr',2,1799236874500004,'match_ended',1,'{"winner":null,"reason":"withdrawn","seed":"eff89e8ec88d8c87634af8848d2e8c2963c45dccae62574d621837e203ea7e8c"}');
INSERT INTO "events" VALUES('HTX1ceDNNaxm7jNh',1,1799237174500003,'match_created',1,'{"player":"TdRJ1Hn6Q0Y2Drxr","opponent":"bot-easy","options":{"target_score":1,"turn_seconds":259200,"rated":false,"uno_call":"auto","listed":true},"dice":[["blue 1","yellow 2","green 3","red 4","red 5","yellow draw1"],["green 1","blue 2","yellow 3","yellow 4","red 5","green draw1"],["green 1","blue 2","red 3","yellow 4","green 5","blue draw1"],["green 1","yellow 2","red 3","blue 4","blue 5","red draw1"],["red 1","green 2","yellow 3","blue 4","red 5","green draw2"],["yellow 1","red 2","blue 3","green 4","yellow 5","blue draw2"],["blue 1","red 2","green 3","green 4","yellow 5","red draw2"],["red 1","blue 2","blue 3","yellow 4","green 5","yellow draw2"],["yellow 1","green 2","red 3","red 4","blue 5","wild"],["yellow 1","red 2","yellow 3","green 4","blue 5","wild"],["blue 1","yellow 2","green 3","red 4","green 5","wild"]],"commitment":"2794864ceefb7f5562bb802eb03bad0e6419e0a84189a3582de2d8020c68f232","entropy":""}');
INSERT INTO "events" VALUES('HTX1ceDNNaxm7jNh',2,1799237174500004,'player_joined',1,'{"player":"bot-easy","entropy":""}');
INSERT INTO "events" VALUES('HTX1ceDNNaxm7jNh',3,1799237174500004,'round_started',1,'{"round":1,"first":1,"hands":[[8,2,7,10,4],[3,5,6,0,9]],"start_die":1}');
INSERT INTO "events" VALUES('HTX1ceDNNaxm7jNh',4,1799237174500004,'dice_rolled',1,'{"seat":0,"dice":[{"die":8,"color":"yellow","symbol":"1"},{"die":2,"color":"blue","symbol":"2"},{"die":7,"color":"blue","symbol":"2"},{"die":10,"color":"blue","symbol":"1"},{"die":4,"color":"green","symbol":"draw2"}]}');
INSERT INTO "events" VALUES('HTX1ceDNNaxm7jNh',5,1799237174500004,'dice_rolled',1,'{"seat":1,"dice":[{"die":3,"color":"blue","symbol":"5"},{"die":5,"color":"red","symbol":"2"},{"die":6,"color":"blue","symbol":"1"},{"die":0,"color":"green","symbol":"3"},{"die":9,"color":"yellow","symbol":"3"}]}');
INSERT INTO "events" VALUES('HTX1ceDNNaxm7jNh',6,1799237174500004,'dice_rolled',1,'{"seat":null,"dice":[{"die":1,"color":"red","symbol":"5"}]}');
INSERT INTO "events" VALUES('HTX1ceDNNaxm7jNh',7,1799237174500005,'match_ended',1,'{"winner":1,"reason":"resignation","seed":"c839e7d6378e175c15ea1b2eadc660e63aa5cc9eb14a24b10d6cb9e4e735af62"}');
INSERT INTO "events" VALUES('IUVC5UNxFLolsKz8',1,1799236874500010,'match_created',1,'{"player":"TdRJ1Hn6Q0Y2Drxr","opponent":null,"options":{"target_score":1,"turn_seconds":30,"rated":false,"uno_call":"auto","listed":true},"dice":[["blue 1","yellow 2","green 3","red 4","red 5","yellow draw1"],["green 1","blue 2","yellow 3","yellow 4","red 5","green draw1"],["green 1","blue 2","red 3","yellow 4","green 5","blue draw1"],["green 1","yellow 2","red 3","blue 4","blue 5","red draw1"],["red 1","green 2","yellow 3","blue 4","red 5","green draw2"],["yellow 1","red 2","blue 3","green 4","yellow 5","blue draw2"],["blue 1","red 2","green 3","green 4","yellow 5","red draw2"],["red 1","blue 2","blue 3","yellow 4","green 5","yellow draw2"],["yellow 1","green 2","red 3","red 4","blue 5","wild"],["yellow 1","red 2","yellow 3","green 4","blue 5","wild"],["blue 1","yellow 2","green 3","red 4","green 5","wild"]],"commitment":"bda50f3cfec3aa8cf181283a064fa4a8a9b0ea03ed144524edfd09165f73cc5e","entropy":""}');
INSERT INTO "events" VALUES('IUVC5UNxFLolsKz8',2,1799236874500011,'player_joined',1,'{"player":"kzRtYno5JdHO4XQf","entropy":""}');
INSERT INTO "events" VALUES('IUVC5UNxFLolsKz8',3,1799236874500011,'round_started',1,'{"round":1,"first":1,"hands":[[0,9,1,8,2],[6,4,3,5,10]],"start_die":7}');
INSERT INTO "events" VALUES('IUVC5UNxFLolsKz8',4,1799236874500011,'dice_rolled',1,'{"seat":0,"dice":[{"die":0,"color":"red","symbol":"5"},{"die":9,"color":null,"symbol":"wild"},{"die":1,"color":"yellow","symbol":"3"},{"die":8,"color":null,"symbol":"wild"},{"die":2,"color":"yellow","symbol":"4"}]}');
INSERT INTO "events" VALUES('IUVC5UNxFLolsKz8',5,1799236874500011,'dice_rolled',1,'{"seat":1,"dice":[{"die":6,"color":"green","symbol":"3"},{"die":4,"color":"green","symbol":"draw2"},{"die":3,"color":"blue","symbol":"5"},{"die":5,"color":"yellow","symbol":"5"},{"die":10,"color":"green","symbol":"5"}]}');
INSERT INTO "events" VALUES('IUVC5UNxFLolsKz8',6,1799236874500011,'dice_rolled',1,'{"seat":null,"dice":[{"die":7,"color":"yellow","symbol":"draw2"}]}');
INSERT INTO "events" VALUES('IUVC5UNxFLolsKz8',7,1799236874500011,'dice_rolled',1,'{"seat":null,"dice":[{"die":7,"color":"yellow","symbol":"draw2"}]}');
INSERT INTO "events" VALUES('IUVC5UNxFLolsKz8',8,1799236874500011,'dice_rolled',1,'{"seat":null,"dice":[{"die":7,"color":"blue","symbol":"3"}]}');
INSERT INTO "events" VALUES('IUVC5UNxFLolsKz8',9,1799237174500001,'match_ended',1,'{"winner":null,"reason":"no_show","seed":"757c6537eea211af6f5de33906fabe670f38a0339856be9289642290dbbc1050"}');
INSERT INTO "events" VALUES('TWx4sTuccWf0NQVW',1,1799236874500012,'match_created',1,'{"player":"TdRJ1Hn6Q0Y2Drxr","opponent":null,"options":{"target_score":1,"turn_seconds":30,"rated":true,"uno_call":"auto","listed":true},"dice":[["blue 1","yellow 2","green 3","red 4","red 5","yellow draw1"],["green 1","blue 2","yellow 3","yellow 4","red 5","green draw1"],["green 1","blue 2","red 3","yellow 4","green 5","blue draw1"],["green 1","yellow 2","red 3","blue 4","blue 5","red draw1"],["red 1","green 2","yellow 3","blue 4","red 5","green draw2"],["yellow 1","red 2","blue 3","green 4","yellow 5","blue draw2"],["blue 1","red 2","green 3","green 4","yellow 5","red draw2"],["red 1","blue 2","blue 3","yellow 4","green 5","yellow draw2"],["yellow 1","green 2","red 3","red 4","blue 5","wild"],["yellow 1","red 2","yellow 3","green 4","blue 5","wild"],["blue 1","yellow 2","green 3","red 4","green 5","wild"]],"commitment":"743dfbc41ecbc2acad6c05a7ba3985ae65fd672a4a256bf9935eeede3727203f","entropy":""}');
INSERT INTO "events" VALUES('TWx4sTuccWf0NQVW',2,1799237174500002,'match_ended',1,'{"winner":null,"reason":"expired","seed":"d39fe09cfffa4079c46491408a67c156d78d3da43477a0c957d5b81a6863d666"}');
INSERT INTO "events" VALUES('ZmAP7S9ar6ACArFO',1,1799237174500007,'match_created',1,'{"player":"TdRJ1Hn6Q0Y2Drxr","opponent":null,"options":{"target_score":1,"turn_seconds":259200,"rated":true,"uno_call":"auto","listed":true},"dice":[["blue 1","yellow 2","green 3","red 4","red 5","yellow draw1"],["green 1","blue 2","yellow 3","yellow 4","red 5","green draw1"],["green 1","blue 2","red 3","yellow 4","green 5","blue draw1"],["green 1","yellow 2","red 3","blue 4","blue 5","red draw1"],["red 1","green 2","yellow 3","blue 4","red 5","green draw2"],["yellow 1","red 2","blue 3","green 4","yellow 5","blue draw2"],["blue 1","red 2","green 3","green 4","yellow 5","red draw2"],["red 1","blue 2","blue 3","yellow 4","green 5","yellow draw2"],["yellow 1","green 2","red 3","red 4","blue 5","wild"],["yellow 1","red 2","yellow 3","green 4","blue 5","wild"],["blue 1","yellow 2","green 3","red 4","green 5","wild"]],"commitment":"ccade9a904941fbf42b0703d28ee1bf489eda64df5ae92ed637b0c610defba22","entropy":""}');
INSERT INTO "events" VALUES('ZmAP7S9ar6ACArFO',2,1799237174500008,'player_joined',1,'{"player":"kzRtYno5JdHO4XQf","entropy":""}');
INSERT INTO "events" VALUES('ZmAP7S9ar6ACArFO',3,1799237174500008,'round_started',1,'{"round":1,"first":0,"hands":[[3,7,1,0,4],[8,5,6,10,2]],"start_die":9}');
INSERT INTO "events" VALUES('ZmAP7S9ar6ACArFO',4,1799237174500008,'dice_rolled',1,'{"seat":0,"dice":[{"die":3,"color":"red","symbol":"3"},{"die":7,"color":"red","symbol":"1"},{"die":1,"color":"red","symbol":"5"},{"die":0,"color":"yellow","symbol":"2"},{"die":4,"color":"red","symbol":"1"}]}');
INSERT INTO "events" VALUES('ZmAP7S9ar6ACArFO',5,1799237174500008,'dice_rolled',1,'{"seat":1,"dice":[{"die":8,"color":"green","symbol":"2"},{"die":5,"color":"green","symbol":"4"},{"die":6,"color":"red","symbol":"2"},{"die":10,"color":null,"symbol":"wild"},{"die":2,"color":"green","symbol":"5"}]}');
INSERT INTO "events" VALUES('ZmAP7S9ar6ACArFO',6,1799237174500008,'dice_rolled',1,'{"seat":null,"dice":[{"die":9,"color":"red","symbol":"2"}]}');
INSERT INTO "events" VALUES('ZmAP7S9ar6ACArFO',7,1799237174500009,'dice_drawn',1,'{"seat":0,"dice":[],"reason":"choice"}');
INSERT INTO "events" VALUES('ZmAP7S9ar6ACArFO',8,1799237174500009,'dice_rolled',1,'{"seat":0,"dice":[{"die":3,"color":"blue","symbol":"5"},{"die":7,"color":"yellow","symbol":"draw2"},{"die":1,"color":"green","symbol":"draw1"},{"die":0,"color":"yellow","symbol":"draw1"},{"die":4,"color":"green","symbol":"2"}]}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',1,1799236801000000,'match_created',1,'{"player":"TdRJ1Hn6Q0Y2Drxr","opponent":"kzRtYno5JdHO4XQf","options":{"target_score":20,"turn_seconds":259200,"rated":true,"uno_call":"manual","listed":true},"dice":[["blue 1","yellow 2","green 3","red 4","red 5","yellow draw1"],["green 1","blue 2","yellow 3","yellow 4","red 5","green draw1"],["green 1","blue 2","red 3","yellow 4","green 5","blue draw1"],["green 1","yellow 2","red 3","blue 4","blue 5","red draw1"],["red 1","green 2","yellow 3","blue 4","red 5","green draw2"],["yellow 1","red 2","blue 3","green 4","yellow 5","blue draw2"],["blue 1","red 2","green 3","green 4","yellow 5","red draw2"],["red 1","blue 2","blue 3","yellow 4","green 5","yellow draw2"],["yellow 1","green 2","red 3","red 4","blue 5","wild"],["yellow 1","red 2","yellow 3","green 4","blue 5","wild"],["blue 1","yellow 2","green 3","red 4","green 5","wild"]],"commitment":"5b7dff19737ee21b011bcfbb348f9b1dfbe65993ebae6a379ba2c84816a72e54","entropy":"Ada-1"}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',2,1799236801000001,'player_joined',1,'{"player":"kzRtYno5JdHO4XQf","entropy":"Bo_2"}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',3,1799236801000001,'round_started',1,'{"round":1,"first":0,"hands":[[9,2,6,4,10],[8,7,1,0,5]],"start_die":3}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',4,1799236801000001,'dice_rolled',1,'{"seat":0,"dice":[{"die":9,"color":"yellow","symbol":"3"},{"die":2,"color":"green","symbol":"5"},{"die":6,"color":"green","symbol":"4"},{"die":4,"color":"red","symbol":"5"},{"die":10,"color":null,"symbol":"wild"}]}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',5,1799236801000001,'dice_rolled',1,'{"seat":1,"dice":[{"die":8,"color":"blue","symbol":"5"},{"die":7,"color":"blue","symbol":"3"},{"die":1,"color":"blue","symbol":"2"},{"die":0,"color":"yellow","symbol":"draw1"},{"die":5,"color":"yellow","symbol":"1"}]}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',6,1799236801000001,'dice_rolled',1,'{"seat":null,"dice":[{"die":3,"color":"blue","symbol":"4"}]}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',7,1799236802500000,'die_placed',1,'{"seat":0,"die":10,"color":"yellow"}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',8,1799236804000000,'die_placed',1,'{"seat":1,"die":5,"color":"yellow"}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',9,1799236805500000,'die_placed',1,'{"seat":0,"die":9,"color":"yellow"}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',10,1799236807000000,'dice_drawn',1,'{"seat":1,"dice":[3],"reason":"choice"}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',11,1799236807000000,'dice_rolled',1,'{"seat":1,"dice":[{"die":8,"color":null,"symbol":"wild"},{"die":7,"color":"yellow","symbol":"4"},{"die":1,"color":"green","symbol":"draw1"},{"die":0,"color":"red","symbol":"4"},{"die":3,"color":"yellow","symbol":"2"}]}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',12,1799236808500000,'die_placed',1,'{"seat":1,"die":8,"color":"green"}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',13,1799236810000000,'dice_drawn',1,'{"seat":0,"dice":[10],"reason":"choice"}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',14,1799236810000000,'dice_rolled',1,'{"seat":0,"dice":[{"die":2,"color":"red","symbol":"3"},{"die":6,"color":"green","symbol":"3"},{"die":4,"color":"red","symbol":"1"},{"die":10,"color":"red","symbol":"4"}]}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',15,1799236811500000,'die_placed',1,'{"seat":0,"die":6,"color":"green"}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',16,1799236813000000,'die_placed',1,'{"seat":1,"die":1,"color":"green"}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',17,1799236813000000,'dice_drawn',1,'{"seat":0,"dice":[5],"reason":"draw1"}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',18,1799236813000000,'dice_rolled',1,'{"seat":0,"dice":[{"die":2,"color":"blue","symbol":"2"},{"die":4,"color":"green","symbol":"draw2"},{"die":10,"color":"red","symbol":"4"},{"die":5,"color":"green","symbol":"4"}]}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',19,1799236813000000,'turn_passed',1,'{"seat":0,"reason":"skipped"}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',20,1799236813000001,'dice_drawn',1,'{"seat":1,"dice":[9],"reason":"choice","auto":true}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',21,1799236813000001,'dice_rolled',1,'{"seat":1,"dice":[{"die":7,"color":"yellow","symbol":"draw2"},{"die":0,"color":"yellow","symbol":"draw1"},{"die":3,"color":"green","symbol":"1"},{"die":9,"color":"yellow","symbol":"1"}]}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',22,1799236814500000,'die_placed',1,'{"seat":1,"die":3,"color":"green"}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',23,1799236816000000,'dice_drawn',1,'{"seat":0,"dice":[8],"reason":"choice"}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',24,1799236816000000,'dice_rolled',1,'{"seat":0,"dice":[{"die":2,"color":"yellow","symbol":"4"},{"die":4,"color":"green","symbol":"draw2"},{"die":10,"color":"yellow","symbol":"2"},{"die":5,"color":"yellow","symbol":"1"},{"die":8,"color":"yellow","symbol":"1"}]}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',25,1799236817500000,'die_placed',1,'{"seat":0,"die":4,"color":"green"}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',26,1799236817500000,'dice_drawn',1,'{"seat":1,"dice":[6,1],"reason":"draw2"}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',27,1799236817500000,'dice_rolled',1,'{"seat":1,"dice":[{"die":7,"color":"red","symbol":"1"},{"die":0,"color":"yellow","symbol":"draw1"},{"die":9,"color":"red","symbol":"2"},{"die":6,"color":"green","symbol":"3"},{"die":1,"color":"green","symbol":"draw1"}]}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',28,1799236817500000,'turn_passed',1,'{"seat":1,"reason":"skipped"}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',29,1799236819000000,'dice_drawn',1,'{"seat":0,"dice":[3],"reason":"choice"}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',30,1799236819000000,'dice_rolled',1,'{"seat":0,"dice":[{"die":2,"color":"red","symbol":"3"},{"die":10,"color":"green","symbol":"3"},{"die":5,"color":"yellow","symbol":"1"},{"die":8,"color":"red","symbol":"3"},{"die":3,"color":"red","symbol":"3"}]}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',31,1799236820500000,'die_placed',1,'{"seat":0,"die":10,"color":"green"}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',32,1799236822000000,'die_placed',1,'{"seat":1,"die":1,"color":"green"}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',33,1799236822000000,'dice_drawn',1,'{"seat":0,"dice":[4],"reason":"draw1"}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',34,1799236822000000,'dice_rolled',1,'{"seat":0,"dice":[{"die":2,"color":"red","symbol":"3"},{"die":5,"color":"yellow","symbol":"5"},{"die":8,"color":"blue","symbol":"5"},{"die":3,"color":"blue","symbol":"4"},{"die":4,"color":"red","symbol":"1"}]}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',35,1799236822000000,'turn_passed',1,'{"seat":0,"reason":"skipped"}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',36,1799236823500000,'die_placed',1,'{"seat":1,"die":0,"color":"yellow"}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',37,1799236823500000,'dice_drawn',1,'{"seat":0,"dice":[10],"reason":"draw1"}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',38,1799236823500000,'dice_rolled',1,'{"seat":0,"dice":[{"die":2,"color":"blue","symbol":"2"},{"die":5,"color":"red","symbol":"2"},{"die":8,"color":null,"symbol":"wild"},{"die":3,"color":"green","symbol":"1"},{"die":4,"color":"green","symbol":"draw2"},{"die":10,"color":"green","symbol":"3"}]}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',39,1799236823500000,'turn_passed',1,'{"seat":0,"reason":"skipped"}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',40,1799236823500001,'dice_drawn',1,'{"seat":1,"dice":[1],"reason":"choice","auto":true}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',41,1799236823500001,'dice_rolled',1,'{"seat":1,"dice":[{"die":7,"color":"yellow","symbol":"draw2"},{"die":9,"color":"green","symbol":"4"},{"die":6,"color":"red","symbol":"draw2"},{"die":1,"color":"red","symbol":"5"}]}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',42,1799236825000000,'turn_passed',1,'{"seat":1,"reason":"choice"}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',43,1799236826500000,'die_placed',1,'{"seat":0,"die":8,"color":"red"}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',44,1799236828000000,'dice_drawn',1,'{"seat":1,"dice":[0],"reason":"choice"}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',45,1799236828000000,'dice_rolled',1,'{"seat":1,"dice":[{"die":7,"color":"red","symbol":"1"},{"die":9,"color":"green","symbol":"4"},{"die":6,"color":"blue","symbol":"1"},{"die":1,"color":"yellow","symbol":"3"},{"die":0,"color":"yellow","symbol":"2"}]}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',46,1799236829500000,'turn_passed',1,'{"seat":1,"reason":"choice"}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',47,1799236831000000,'die_placed',1,'{"seat":0,"die":5,"color":"red"}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',48,1799236832500000,'dice_drawn',1,'{"seat":1,"dice":[8],"reason":"choice"}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',49,1799236832500000,'dice_rolled',1,'{"seat":1,"dice":[{"die":7,"color":"blue","symbol":"3"},{"die":9,"color":"red","symbol":"2"},{"die":6,"color":"blue","symbol":"1"},{"die":1,"color":"yellow","symbol":"4"},{"die":0,"color":"blue","symbol":"1"},{"die":8,"color":"red","symbol":"3"}]}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',50,1799236834000000,'turn_passed',1,'{"seat":1,"reason":"choice"}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',51,1799236835500000,'die_placed',1,'{"seat":0,"die":2,"color":"blue"}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',52,1799236837000000,'die_placed',1,'{"seat":1,"die":6,"color":"blue"}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',53,1799236838500000,'die_placed',1,'{"seat":0,"die":3,"color":"green"}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',54,1799236840000000,'die_placed',1,'{"seat":1,"die":0,"color":"blue"}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',55,1799236841500000,'dice_drawn',1,'{"seat":0,"dice":[5],"reason":"choice"}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',56,1799236841500000,'dice_rolled',1,'{"seat":0,"dice":[{"die":4,"color":"red","symbol":"1"},{"die":10,"color":"blue","symbol":"1"},{"die":5,"color":"green","symbol":"4"}]}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',57,1799236843000000,'die_placed',1,'{"seat":0,"die":10,"color":"blue"}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',58,1799236844500000,'die_placed',1,'{"seat":1,"die":7,"color":"blue"}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',59,1799236846000000,'dice_drawn',1,'{"seat":0,"dice":[2],"reason":"choice"}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',60,1799236846000000,'dice_rolled',1,'{"seat":0,"dice":[{"die":4,"color":"red","symbol":"1"},{"die":5,"color":"yellow","symbol":"1"},{"die":2,"color":"blue","symbol":"2"}]}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',61,1799236847500000,'die_placed',1,'{"seat":0,"die":2,"color":"blue"}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',62,1799236849000000,'die_placed',1,'{"seat":1,"die":9,"color":"red"}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',63,1799236850500000,'dice_drawn',1,'{"seat":0,"dice":[6],"reason":"choice"}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',64,1799236850500000,'dice_rolled',1,'{"seat":0,"dice":[{"die":4,"color":"green","symbol":"draw2"},{"die":5,"color":"blue","symbol":"draw2"},{"die":6,"color":"yellow","symbol":"5"}]}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',65,1799236850500000,'turn_passed',1,'{"seat":0,"reason":"no_fit"}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',66,1799236852000000,'die_placed',1,'{"seat":1,"die":8,"color":"red"}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',67,1799236852000000,'dice_drawn',1,'{"seat":1,"dice":[3,0],"reason":"missed_uno"}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',68,1799236852000000,'dice_rolled',1,'{"seat":1,"dice":[{"die":1,"color":"green","symbol":"draw1"},{"die":3,"color":"red","symbol":"draw1"},{"die":0,"color":"yellow","symbol":"draw1"}]}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',69,1799236853500000,'dice_drawn',1,'{"seat":0,"dice":[10],"reason":"choice"}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',70,1799236853500000,'dice_rolled',1,'{"seat":0,"dice":[{"die":4,"color":"red","symbol":"5"},{"die":5,"color":"yellow","symbol":"5"},{"die":6,"color":"green","symbol":"4"},{"die":10,"color":null,"symbol":"wild"}]}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',71,1799236855000000,'turn_passed',1,'{"seat":0,"reason":"choice"}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',72,1799236856500000,'die_placed',1,'{"seat":1,"die":3,"color":"red"}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',73,1799236856500000,'dice_drawn',1,'{"seat":0,"dice":[7],"reason":"draw1"}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',74,1799236856500000,'dice_rolled',1,'{"seat":0,"dice":[{"die":4,"color":"red","symbol":"5"},{"die":5,"color":"blue","symbol":"draw2"},{"die":6,"color":"blue","symbol":"1"},{"die":10,"color":null,"symbol":"wild"},{"die":7,"color":"red","symbol":"1"}]}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',75,1799236856500000,'turn_passed',1,'{"seat":0,"reason":"skipped"}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',76,1799236858000000,'dice_drawn',1,'{"seat":1,"dice":[2],"reason":"choice"}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',77,1799236858000000,'dice_rolled',1,'{"seat":1,"dice":[{"die":1,"color":"green","symbol":"1"},{"die":0,"color":"red","symbol":"4"},{"die":2,"color":"blue","symbol":"draw1"}]}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',78,1799236859500000,'die_placed',1,'{"seat":1,"die":0,"color":"red"}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',79,1799236861000000,'die_placed',1,'{"seat":0,"die":10,"color":"blue"}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',80,1799236862500000,'dice_drawn',1,'{"seat":1,"dice":[9],"reason":"choice"}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',81,1799236862500000,'dice_rolled',1,'{"seat":1,"dice":[{"die":1,"color":"blue","symbol":"2"},{"die":2,"color":"red","symbol":"3"},{"die":9,"color":"yellow","symbol":"1"}]}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',82,1799236864000000,'die_placed',1,'{"seat":1,"die":1,"color":"blue"}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',83,1799236865500000,'die_placed',1,'{"seat":0,"die":6,"color":"blue"}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',84,1799236867000000,'dice_drawn',1,'{"seat":1,"dice":[8],"reason":"choice"}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',85,1799236867000000,'dice_rolled',1,'{"seat":1,"dice":[{"die":2,"color":"green","symbol":"5"},{"die":9,"color":"yellow","symbol":"1"},{"die":8,"color":"red","symbol":"3"}]}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',86,1799236868500000,'die_placed',1,'{"seat":1,"die":9,"color":"yellow"}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',87,1799236870000000,'die_placed',1,'{"seat":0,"die":7,"color":"red"}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',88,1799236871500000,'die_placed',1,'{"seat":1,"die":8,"color":"red"}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',89,1799236871500000,'uno_called',1,'{"seat":1}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',90,1799236873000000,'die_placed',1,'{"seat":0,"die":4,"color":"red"}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',91,1799236873000000,'uno_called',1,'{"seat":0}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',92,1799236874500000,'die_placed',1,'{"seat":1,"die":2,"color":"green"}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',93,1799236874500000,'round_ended',1,'{"round":1,"winner":1,"points":20}');
INSERT INTO "events" VALUES('fnYGZoR8Eq75gz3x',94,1799236874500000,'match_ended',1,'{"winner":1,"reason":"score","seed":"242b2ba79ce65a424f4ab9f88bfe6ce5f20f11d545ce7a6369b420f99ff6562f"}');
INSERT INTO "events" VALUES('hnegWPJcVHiBDiCP',1,1799237174500006,'match_created',1,'{"player":"TdRJ1Hn6Q0Y2Drxr","opponent":null,"options":{"target_score":1,"turn_seconds":0,"rated":false,"uno_call":"auto","listed":true},"dice":[["blue 1","yellow 2","green 3","red 4","red 5","yellow draw1"],["green 1","blue 2","yellow 3","yellow 4","red 5","green draw1"],["green 1","blue 2","red 3","yellow 4","green 5","blue draw1"],["green 1","yellow 2","red 3","blue 4","blue 5","red draw1"],["red 1","green 2","yellow 3","blue 4","red 5","green draw2"],["yellow 1","red 2","blue 3","green 4","yellow 5","blue draw2"],["blue 1","red 2","green 3","green 4","yellow 5","red draw2"],["red 1","blue 2","blue 3","yellow 4","green 5","yellow draw2"],["yellow 1","green 2","red 3","red 4","blue 5","wild"],["yellow 1","red 2","yellow 3","green 4","blue 5","wild"],["blue 1","yellow 2","green 3","red 4","green 5","wild"]],"commitment":"93b2bbf68ae6e9f7fbfb3560e063337588d7be7d5d5e8254791307681d628bd6","entropy":""}');
INSERT INTO "events" VALUES('nE1yppOU72etuw4I',1,1799236874500001,'match_created',1,'{"player":"TdRJ1Hn6Q0Y2Drxr","opponent":"kzRtYno5JdHO4XQf","options":{"target_score":20,"turn_seconds":259200,"rated":true,"uno_call":"manual","listed":true},"dice":[["blue 1","yellow 2","green 3","red 4","red 5","yellow draw1"],["green 1","blue 2","yellow 3","yellow 4","red 5","green draw1"],["green 1","blue 2","red 3","yellow 4","green 5","blue draw1"],["green 1","yellow 2","red 3","blue 4","blue 5","red draw1"],["red 1","green 2","yellow 3","blue 4","red 5","green draw2"],["yellow 1","red 2","blue 3","green 4","yellow 5","blue draw2"],["blue 1","red 2","green 3","green 4","yellow 5","red draw2"],["red 1","blue 2","blue 3","yellow 4","green 5","yellow draw2"],["yellow 1","green 2","red 3","red 4","blue 5","wild"],["yellow 1","red 2","yellow 3","green 4","blue 5","wild"],["blue 1","yellow 2","green 3","red 4","green 5","wild"]],"commitment":"5fff341fd0a91a075156cadaa88846508f6416fd69d01ae4b16dd10f2ac07c05","entropy":"","rematch_of":"fnYGZoR8Eq75gz3x"}');
INSERT INTO "events" VALUES('nE1yppOU72etuw4I',2,1799236874500002,'match_ended',1,'{"winner":null,"reason":"declined","seed":"496deb474932b431109e2849bb11705dc75a60d18ae1497b2d8cefa4f6bc6a33"}');
INSERT INTO "events" VALUES('qJTlyPNu98K3w7bJ',1,1799236874500008,'match_created',1,'{"player":"TdRJ1Hn6Q0Y2Drxr","opponent":null,"options":{"target_score":1,"turn_seconds":30,"rated":true,"uno_call":"auto","listed":true},"dice":[["blue 1","yellow 2","green 3","red 4","red 5","yellow draw1"],["green 1","blue 2","yellow 3","yellow 4","red 5","green draw1"],["green 1","blue 2","red 3","yellow 4","green 5","blue draw1"],["green 1","yellow 2","red 3","blue 4","blue 5","red draw1"],["red 1","green 2","yellow 3","blue 4","red 5","green draw2"],["yellow 1","red 2","blue 3","green 4","yellow 5","blue draw2"],["blue 1","red 2","green 3","green 4","yellow 5","red draw2"],["red 1","blue 2","blue 3","yellow 4","green 5","yellow draw2"],["yellow 1","green 2","red 3","red 4","blue 5","wild"],["yellow 1","red 2","yellow 3","green 4","blue 5","wild"],["blue 1","yellow 2","green 3","red 4","green 5","wild"]],"commitment":"c5e216d0e841c86f3876f806a0072066e25e6e3e01d218425fc7af1abc403ff5","entropy":""}');
INSERT INTO "events" VALUES('qJTlyPNu98K3w7bJ',2,1799236874500009,'player_joined',1,'{"player":"pXu87mBMNmo92qDx","entropy":""}');
INSERT INTO "events" VALUES('qJTlyPNu98K3w7bJ',3,1799236874500009,'round_started',1,'{"round":1,"first":0,"hands":[[1,4,3,9,2],[6,10,0,5,7]],"start_die":8}');
INSERT INTO "events" VALUES('qJTlyPNu98K3w7bJ',4,1799236874500009,'dice_rolled',1,'{"seat":0,"dice":[{"die":1,"color":"blue","symbol":"2"},{"die":4,"color":"red","symbol":"5"},{"die":3,"color":"yellow","symbol":"2"},{"die":9,"color":null,"symbol":"wild"},{"die":2,"color":"green","symbol":"5"}]}');
INSERT INTO "events" VALUES('qJTlyPNu98K3w7bJ',5,1799236874500009,'dice_rolled',1,'{"seat":1,"dice":[{"die":6,"color":"blue","symbol":"1"},{"die":10,"color":"green","symbol":"5"},{"die":0,"color":"red","symbol":"4"},{"die":5,"color":"red","symbol":"2"},{"die":7,"color":"blue","symbol":"3"}]}');
INSERT INTO "events" VALUES('qJTlyPNu98K3w7bJ',6,1799236874500009,'dice_rolled',1,'{"seat":null,"dice":[{"die":8,"color":"blue","symbol":"5"}]}');
INSERT INTO "events" VALUES('qJTlyPNu98K3w7bJ',7,1799237174500000,'match_ended',1,'{"winner":1,"reason":"timeout","seed":"8bfd52ddf12bbc020b796b7e299ad50566a4476449b62346d9bec900b7376ec9"}');
CREATE TABLE heartbeat (
	id INTEGER NOT NULL, 
	at BIGINT NOT NULL, 
	CONSTRAINT heartbeat_pkey PRIMARY KEY (id)
)
 WITHOUT ROWID

;
CREATE TABLE matches (
	id TEXT NOT NULL, 
	status TEXT NOT NULL, 
	public BOOLEAN NOT NULL, 
	created_at BIGINT NOT NULL, 
	rated_at BIGINT, 
	pool TEXT, 
	wake_at BIGINT, 
	version INTEGER NOT NULL, 
	snapshot TEXT, 
	CONSTRAINT matches_pkey PRIMARY KEY (id)
);
INSERT INTO "matches" VALUES('fnYGZoR8Eq75gz3x','finished',1,1799236801000000,1799236874500000,NULL,NULL,94,'1{"version":94,"status":"finished","options":{"target_score":20,"turn_seconds":259200,"rated":true,"uno_call":"manual","listed":true},"dice":[],"commitment":"5b7dff19737ee21b011bcfbb348f9b1dfbe65993ebae6a379ba2c84816a72e54","players":["TdRJ1Hn6Q0Y2Drxr","kzRtYno5JdHO4XQf"],"challenged":"kzRtYno5JdHO4XQf","entropy":["Ada-1","Bo_2"],"rematch_of":null,"matchmaking":false,"scores":[0,20],"round":1,"first":0,"turn":null,"has_drawn":false,"hands":[[{"die":5,"color":"blue","symbol":"draw2"}],[]],"line":[{"die":3,"color":"red","symbol":"draw1"},{"die":0,"color":"red","symbol":"4"},{"die":10,"color":null,"symbol":"wild"},{"die":1,"color":"blue","symbol":"2"},{"die":6,"color":"blue","symbol":"1"},{"die":9,"color":"yellow","symbol":"1"},{"die":7,"color":"red","symbol":"1"},{"die":8,"color":"red","symbol":"3"},{"die":4,"color":"red","symbol":"5"},{"die":2,"color":"green","symbol":"5"}],"color":"green","rolls":24,"round_moves":51,"has_moved":[true,true],"result":{"winner":1,"reason":"score"},"seed":"242b2ba79ce65a424f4ab9f88bfe6ce5f20f11d545ce7a6369b420f99ff6562f","created_at":1799236801000000,"changed_at":1799236874500000,"turn_started_at":1799236874500000,"started_at":1799236801000001,"ended_at":1799236874500000}156a4370');
INSERT INTO "matches" VALUES('nE1yppOU72etuw4I','cancelled',0,1799236874500001,NULL,NULL,NULL,2,'1{"version":2,"status":"cancelled","options":{"target_score":20,"turn_seconds":259200,"rated":true,"uno_call":"manual","listed":true},"dice":[],"commitment":"5fff341fd0a91a075156cadaa88846508f6416fd69d01ae4b16dd10f2ac07c05","players":["TdRJ1Hn6Q0Y2Drxr",null],"challenged":"kzRtYno5JdHO4XQf","entropy":["",""],"rematch_of":"fnYGZoR8Eq75gz3x","matchmaking":false,"scores":[0,0],"round":0,"first":0,"turn":null,"has_drawn":false,"hands":[[],[]],"line":[],"color":null,"rolls":0,"round_moves":0,"has_moved":[false,false],"result":{"winner":null,"reason":"declined"},"seed":"496deb474932b431109e2849bb11705dc75a60d18ae1497b2d8cefa4f6bc6a33","created_at":1799236874500001,"changed_at":1799236874500002,"turn_started_at":1799236874500001,"started_at":null,"ended_at":1799236874500002}5c202e89');
INSERT INTO "matches" VALUES('Gap15F0eZ5SOirsr','cancelled',0,1799236874500003,NULL,NULL,NULL,2,'1{"version":2,"status":"cancelled","options":{"target_score":1,"turn_seconds":259200,"rated":true,"uno_call":"auto","listed":true},"dice":[],"commitment":"c3fd1b3c8387c05f5f1e9c5abb61635d61749c07d257da2fc8840c01ba01f05f","players":["TdRJ1Hn6Q0Y2Drxr",null],"challenged":null,"entropy":["",""],"rematch_of":null,"matchmaking":true,"scores":[0,0],"round":0,"first":0,"turn":null,"has_drawn":false,"hands":[[],[]],"line":[],"color":null,"rolls":0,"round_moves":0,"has_moved":[false,false],"result":{"winner":null,"reason":"withdrawn"},"seed":"eff89e8ec88d8c87634af8848d2e8c2963c45dccae62574d621837e203ea7e8c","created_at":1799236874500003,"changed_at":1799236874500004,"turn_started_at":1799236874500003,"started_at":null,"ended_at":1799236874500004}cb3f5db7');
INSERT INTO "matches" VALUES('5bHfom0M3gpSNMi1','finished',0,1799236874500005,1799236874500007,NULL,NULL,8,'1{"version":8,"status":"finished","options":{"target_score":1,"turn_seconds":259200,"rated":true,"uno_call":"auto","listed":false},"dice":[],"commitment":"9850415ad24b0f3ad659b75abf0e2de5c692cd00c37e95d612cc7387e1984b59","players":["TdRJ1Hn6Q0Y2Drxr","md5LDoSEyxqGNarS"],"challenged":null,"entropy":["",""],"rematch_of":null,"matchmaking":false,"scores":[0,0],"round":1,"first":1,"turn":null,"has_drawn":false,"hands":[[{"die":3,"color":"red","symbol":"draw1"},{"die":1,"color":"blue","symbol":"2"},{"die":6,"color":"red","symbol":"draw2"},{"die":2,"color":"red","symbol":"3"},{"die":0,"color":"blue","symbol":"1"}],[{"die":7,"color":"green","symbol":"5"},{"die":8,"color":"green","symbol":"2"},{"die":9,"color":"blue","symbol":"5"},{"die":10,"color":"yellow","symbol":"2"},{"die":5,"color":"yellow","symbol":"5"}]],"line":[{"die":4,"color":"blue","symbol":"4"}],"color":"blue","rolls":4,"round_moves":0,"has_moved":[false,false],"result":{"winner":0,"reason":"resignation"},"seed":"910e9574a622160dec1e82d0f5c75336e90e8471462a660adfcccc38ffd0ca07","created_at":1799236874500005,"changed_at":1799236874500007,"turn_started_at":1799236874500006,"started_at":1799236874500006,"ended_at":1799236874500007}14d8323a');
INSERT INTO "matches" VALUES('qJTlyPNu98K3w7bJ','finished',1,1799236874500008,1799237174500000,NULL,NULL,7,'1{"version":7,"status":"finished","options":{"target_score":1,"turn_seconds":30,"rated":true,"uno_call":"auto","listed":true},"dice":[],"commitment":"c5e216d0e841c86f3876f806a0072066e25e6e3e01d218425fc7af1abc403ff5","players":["TdRJ1Hn6Q0Y2Drxr","pXu87mBMNmo92qDx"],"challenged":null,"entropy":["",""],"rematch_of":null,"matchmaking":false,"scores":[0,0],"round":1,"first":0,"turn":null,"has_drawn":false,"hands":[[{"die":1,"color":"blue","symbol":"2"},{"die":4,"color":"red","symbol":"5"},{"die":3,"color":"yellow","symbol":"2"},{"die":9,"color":null,"symbol":"wild"},{"die":2,"color":"green","symbol":"5"}],[{"die":6,"color":"blue","symbol":"1"},{"die":10,"color":"green","symbol":"5"},{"die":0,"color":"red","symbol":"4"},{"die":5,"color":"red","symbol":"2"},{"die":7,"color":"blue","symbol":"3"}]],"line":[{"die":8,"color":"blue","symbol":"5"}],"color":"blue","rolls":3,"round_moves":0,"has_moved":[false,false],"result":{"winner":1,"reason":"timeout"},"seed":"8bfd52ddf12bbc020b796b7e299ad50566a4476449b62346d9bec900b7376ec9","created_at":1799236874500008,"changed_at":1799237174500000,"turn_started_at":1799236874500009,"started_at":1799236874500009,"ended_at":1799237174500000}dbec3542');
INSERT INTO "matches" VALUES('IUVC5UNxFLolsKz8','cancelled',1,1799236874500010,NULL,NULL,NULL,9,'1{"version":9,"status":"cancelled","options":{"target_score":1,"turn_seconds":30,"rated":false,"uno_call":"auto","listed":true},"dice":[],"commitment":"bda50f3cfec3aa8cf181283a064fa4a8a9b0ea03ed144524edfd09165f73cc5e","players":["TdRJ1Hn6Q0Y2Drxr","kzRtYno5JdHO4XQf"],"challenged":null,"entropy":["",""],"rematch_of":null,"matchmaking":false,"scores":[0,0],"round":1,"first":1,"turn":null,"has_drawn":false,"hands":[[{"die":0,"color":"red","symbol":"5"},{"die":9,"color":null,"symbol":"wild"},{"die":1,"color":"yellow","symbol":"3"},{"die":8,"color":null,"symbol":"wild"},{"die":2,"color":"yellow","symbol":"4"}],[{"die":6,"color":"green","symbol":"3"},{"die":4,"color":"green","symbol":"draw2"},{"die":3,"color":"blue","symbol":"5"},{"die":5,"color":"yellow","symbol":"5"},{"die":10,"color":"green","symbol":"5"}]],"line":[{"die":7,"color":"blue","symbol":"3"}],"color":"blue","rolls":5,"round_moves":0,"has_moved":[false,false],"result":{"winner":null,"reason":"no_show"},"seed":"757c6537eea211af6f5de33906fabe670f38a0339856be9289642290dbbc1050","created_at":1799236874500010,"changed_at":1799237174500001,"turn_started_at":1799236874500011,"started_at":1799236874500011,"ended_at":1799237174500001}e5ae2e80');
INSERT INTO "matches" VALUES('TWx4sTuccWf0NQVW','cancelled',1,1799236874500012,NULL,NULL,NULL,2,'1{"version":2,"status":"cancelled","options":{"target_score":1,"turn_seconds":30,"rated":true,"uno_call":"auto","listed":true},"dice":[],"commitment":"743dfbc41ecbc2acad6c05a7ba3985ae65fd672a4a256bf9935eeede3727203f","players":["TdRJ1Hn6Q0Y2Drxr",null],"challenged":null,"entropy":["",""],"rematch_of":null,"matchmaking":false,"scores":[0,0],"round":0,"first":0,"turn":null,"has_drawn":false,"hands":[[],[]],"line":[],"color":null,"rolls":0,"round_moves":0,"has_moved":[false,false],"result":{"winner":null,"reason":"expired"},"seed":"d39fe09cfffa4079c46491408a67c156d78d3da43477a0c957d5b81a6863d666","created_at":1799236874500012,"changed_at":1799237174500002,"turn_started_at":1799236874500012,"started_at":null,"ended_at":1799237174500002}ac8bce59');
INSERT INTO "matches" VALUES('HTX1ceDNNaxm7jNh','finished',1,1799237174500003,NULL,NULL,NULL,7,'1{"version":7,"status":"finished","options":{"target_score":1,"turn_seconds":259200,"rated":false,"uno_call":"auto","listed":true},"dice":[],"commitment":"2794864ceefb7f5562bb802eb03bad0e6419e0a84189a3582de2d8020c68f232","players":["TdRJ1Hn6Q0Y2Drxr","bot-easy"],"challenged":"bot-easy","entropy":["",""],"rematch_of":null,"matchmaking":false,"scores":[0,0],"round":1,"first":1,"turn":null,"has_drawn":false,"hands":[[{"die":8,"color":"yellow","symbol":"1"},{"die":2,"color":"blue","symbol":"2"},{"die":7,"color":"blue","symbol":"2"},{"die":10,"color":"blue","symbol":"1"},{"die":4,"color":"green","symbol":"draw2"}],[{"die":3,"color":"blue","symbol":"5"},{"die":5,"color":"red","symbol":"2"},{"die":6,"color":"blue","symbol":"1"},{"die":0,"color":"green","symbol":"3"},{"die":9,"color":"yellow","symbol":"3"}]],"line":[{"die":1,"color":"red","symbol":"5"}],"color":"red","rolls":3,"round_moves":0,"has_moved":[false,false],"result":{"winner":1,"reason":"resignation"},"seed":"c839e7d6378e175c15ea1b2eadc660e63aa5cc9eb14a24b10d6cb9e4e735af62","created_at":1799237174500003,"changed_at":1799237174500005,"turn_started_at":1799237174500004,"started_at":1799237174500004,"ended_at":1799237174500005}875bbafb');
INSERT INTO "matches" VALUES('hnegWPJcVHiBDiCP','open',1,1799237174500006,NULL,NULL,1800446774500006,1,'1{"version":1,"status":"open","options":{"target_score":1,"turn_seconds":0,"rated":false,"uno_call":"auto","listed":true},"dice":[],"commitment":"93b2bbf68ae6e9f7fbfb3560e063337588d7be7d5d5e8254791307681d628bd6","players":["TdRJ1Hn6Q0Y2Drxr",null],"challenged":null,"entropy":["",""],"rematch_of":null,"matchmaking":false,"scores":[0,0],"round":0,"first":0,"turn":null,"has_drawn":false,"hands":[[],[]],"line":[],"color":null,"rolls":0,"round_moves":0,"has_moved":[false,false],"result":null,"seed":null,"created_at":1799237174500006,"changed_at":1799237174500006,"turn_started_at":1799237174500006,"started_at":null,"ended_at":null}49dffd86');
INSERT INTO "matches" VALUES('ZmAP7S9ar6ACArFO','active',1,1799237174500007,NULL,NULL,1799444534500008,8,'1{"version":8,"status":"active","options":{"target_score":1,"turn_seconds":259200,"rated":true,"uno_call":"auto","listed":true},"dice":[],"commitment":"ccade9a904941fbf42b0703d28ee1bf489eda64df5ae92ed637b0c610defba22","players":["TdRJ1Hn6Q0Y2Drxr","kzRtYno5JdHO4XQf"],"challenged":null,"entropy":["",""],"rematch_of":null,"matchmaking":false,"scores":[0,0],"round":1,"first":0,"turn":0,"has_drawn":true,"hands":[[{"die":3,"color":"blue","symbol":"5"},{"die":7,"color":"yellow","symbol":"draw2"},{"die":1,"color":"green","symbol":"draw1"},{"die":0,"color":"yellow","symbol":"draw1"},{"die":4,"color":"green","symbol":"2"}],[{"die":8,"color":"green","symbol":"2"},{"die":5,"color":"green","symbol":"4"},{"die":6,"color":"red","symbol":"2"},{"die":10,"color":null,"symbol":"wild"},{"die":2,"color":"green","symbol":"5"}]],"line":[{"die":9,"color":"red","symbol":"2"}],"color":"red","rolls":4,"round_moves":1,"has_moved":[true,false],"result":null,"seed":null,"created_at":1799237174500007,"changed_at":1799237174500009,"turn_started_at":1799237174500008,"started_at":1799237174500008,"ended_at":null}3d9bd4a2');
CREATE TABLE outages (
	ended_at BIGINT NOT NULL, 
	began_at BIGINT NOT NULL, 
	CONSTRAINT outages_pkey PRIMARY KEY (ended_at)
)
 WITHOUT ROWID

;
CREATE TABLE outbox (
	match_id TEXT NOT NULL, 
	slot TEXT NOT NULL, 
	channel TEXT NOT NULL, 
	notice TEXT NOT NULL, 
	failures INTEGER NOT NULL, 
	due_at BIGINT NOT NULL, 
	held_until BIGINT NOT NULL, 
	lease TEXT, 
	CONSTRAINT outbox_pkey PRIMARY KEY (match_id, slot)
)
 WITHOUT ROWID

;
CREATE TABLE players (
	id TEXT NOT NULL, 
	name TEXT, 
	name_key TEXT, 
	password_hash TEXT, 
	created_at BIGINT NOT NULL, 
	auto_draw BOOLEAN NOT NULL, 
	banned_at BIGINT, 
	CONSTRAINT players_pkey PRIMARY KEY (id)
)
 WITHOUT ROWID

;
INSERT INTO "players" VALUES('TdRJ1Hn6Q0Y2Drxr','Ada','ada','$argon2id$v=19$m=19456,t=2,p=1$dnrqzEacCHj+ja3dG+PZHg$xzjNfj/c59x2r2zINFI6JnLW0g4ljYaIIDL1X+MjV1c',1799236800000000,0,NULL);
INSERT INTO "players" VALUES('kM9eAs9bVHV0OUJ7','Guest','guest',NULL,1799236801000000,1,NULL);
INSERT INTO "players" VALUES('kzRtYno5JdHO4XQf','Bø 🎲','bø 🎲',NULL,1799236801000000,0,NULL);
INSERT INTO "players" VALUES('md5LDoSEyxqGNarS',NULL,NULL,NULL,1799236801000000,0,NULL);
INSERT INTO "players" VALUES('pXu87mBMNmo92qDx','Banned','banned',NULL,1799236801000000,0,1799237174500000);
CREATE TABLE push_devices (
	token_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	push_token TEXT NOT NULL, 
	registered_at BIGINT NOT NULL, 
	CONSTRAINT push_devices_pkey PRIMARY KEY (token_id), 
	CONSTRAINT push_devices_token_id_fkey FOREIGN KEY(token_id) REFERENCES tokens (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "push_devices" VALUES('fTq11hXP1dQOzdWd','kM9eAs9bVHV0OUJ7','the-guests-phone',1799236801000000);
CREATE TABLE receipts (
	player_id TEXT NOT NULL, 
	key_hash TEXT NOT NULL, 
	request_hash TEXT NOT NULL, 
	match_id TEXT NOT NULL, 
	version_before INTEGER NOT NULL, 
	version_after INTEGER NOT NULL, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT receipts_pkey PRIMARY KEY (player_id, key_hash)
)
 WITHOUT ROWID

;
INSERT INTO "receipts" VALUES('TdRJ1Hn6Q0Y2Drxr','Wpd7tUcy-Z92ZuSYYM3qcK','WVVTLcg4CIhQKBBzhdqkEu','ZmAP7S9ar6ACArFO',6,8,1799237174500000);
CREATE TABLE registrations (
	key_hash TEXT NOT NULL, 
	request_hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT registrations_pkey PRIMARY KEY (key_hash)
)
 WITHOUT ROWID

;
INSERT INTO "registrations" VALUES('Pk4Ms_FAaDmXw9_yv6dKg4','SoL1no4mEGay8W0dydu7IY','kM9eAs9bVHV0OUJ7',1799236801000000);
CREATE TABLE results (
	match_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	listed BOOLEAN NOT NULL, 
	won BOOLEAN, 
	points INTEGER NOT NULL, 
	rating DOUBLE NOT NULL, 
	deviation DOUBLE NOT NULL, 
	volatility DOUBLE NOT NULL, 
	change INTEGER NOT NULL, 
	streak INTEGER NOT NULL, 
	CONSTRAINT results_pkey PRIMARY KEY (match_id, player_id)
)
 WITHOUT ROWID

;
INSERT INTO "results" VALUES('5bHfom0M3gpSNMi1','TdRJ1Hn6Q0Y2Drxr',1799236874500007,0,1,0,1.50254914768577509673e+03,2.56345174733815497339e+02,6.00001614630788354665e-02,165,1);
INSERT INTO "results" VALUES('5bHfom0M3gpSNMi1','md5LDoSEyxqGNarS',1799236874500007,0,0,0,1.26811510100422196955e+03,2.86927209769320313622e+02,6.00003655717972761429e-02,-232,-1);
INSERT INTO "results" VALUES('fnYGZoR8Eq75gz3x','TdRJ1Hn6Q0Y2Drxr',1799236874500000,1,0,0,1.33768910609370232124e+03,2.90318963717980466293e+02,5.99996753723381417988e-02,-162,-1);
INSERT INTO "results" VALUES('fnYGZoR8Eq75gz3x','kzRtYno5JdHO4XQf',1799236874500000,1,1,20,1.66231089390629767875e+03,2.90318963717980466293e+02,5.99996753723381417988e-02,162,1);
INSERT INTO "results" VALUES('qJTlyPNu98K3w7bJ','TdRJ1Hn6Q0Y2Drxr',1799237174500000,1,0,0,1.40016335795159602636e+03,2.30016004866797374017e+02,5.99999328327304876085e-02,-103,-1);
INSERT INTO "results" VALUES('qJTlyPNu98K3w7bJ','pXu87mBMNmo92qDx',1799237174500000,1,1,0,1.67087216377289291815e+03,2.75861322545547579918e+02,5.99995308439887839457e-02,171,1);
CREATE TABLE seats (
	match_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	seat SMALLINT NOT NULL, 
	opponent_id TEXT, 
	rematch_of TEXT, 
	status TEXT NOT NULL, 
	public BOOLEAN NOT NULL, 
	won BOOLEAN, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT seats_pkey PRIMARY KEY (match_id, player_id)
)
 WITHOUT ROWID

;
INSERT INTO "seats" VALUES('5bHfom0M3gpSNMi1','TdRJ1Hn6Q0Y2Drxr',0,'md5LDoSEyxqGNarS',NULL,'finished',0,1,1799236874500005);
INSERT INTO "seats" VALUES('5bHfom0M3gpSNMi1','md5LDoSEyxqGNarS',1,'TdRJ1Hn6Q0Y2Drxr',NULL,'finished',0,0,1799236874500005);
INSERT INTO "seats" VALUES('Gap15F0eZ5SOirsr','TdRJ1Hn6Q0Y2Drxr',0,NULL,NULL,'cancelled',0,NULL,1799236874500003);
INSERT INTO "seats" VALUES('HTX1ceDNNaxm7jNh','TdRJ1Hn6Q0Y2Drxr',0,'bot-easy',NULL,'finished',1,0,1799237174500003);
INSERT INTO "seats" VALUES('HTX1ceDNNaxm7jNh','bot-easy',1,'TdRJ1Hn6Q0Y2Drxr',NULL,'finished',1,1,1799237174500003);
INSERT INTO "seats" VALUES('IUVC5UNxFLolsKz8','TdRJ1Hn6Q0Y2Drxr',0,'kzRtYno5JdHO4XQf',NULL,'cancelled',1,NULL,1799236874500010);
INSERT INTO "seats" VALUES('IUVC5UNxFLolsKz8','kzRtYno5JdHO4XQf',1,'TdRJ1Hn6Q0Y2Drxr',NULL,'cancelled',1,NULL,1799236874500010);
INSERT INTO "seats" VALUES('TWx4sTuccWf0NQVW','TdRJ1Hn6Q0Y2Drxr',0,NULL,NULL,'cancelled',1,NULL,1799236874500012);
INSERT INTO "seats" VALUES('ZmAP7S9ar6ACArFO','TdRJ1Hn6Q0Y2Drxr',0,'kzRtYno5JdHO4XQf',NULL,'active',1,NULL,1799237174500007);
INSERT INTO "seats" VALUES('ZmAP7S9ar6ACArFO','kzRtYno5JdHO4XQf',1,'TdRJ1Hn6Q0Y2Drxr',NULL,'active',1,NULL,1799237174500007);
INSERT INTO "seats" VALUES('fnYGZoR8Eq75gz3x','TdRJ1Hn6Q0Y2Drxr',0,'kzRtYno5JdHO4XQf',NULL,'finished',1,0,1799236801000000);
INSERT INTO "seats" VALUES('fnYGZoR8Eq75gz3x','kzRtYno5JdHO4XQf',1,'TdRJ1Hn6Q0Y2Drxr',NULL,'finished',1,1,1799236801000000);
INSERT INTO "seats" VALUES('hnegWPJcVHiBDiCP','TdRJ1Hn6Q0Y2Drxr',0,NULL,NULL,'open',1,NULL,1799237174500006);
INSERT INTO "seats" VALUES('nE1yppOU72etuw4I','TdRJ1Hn6Q0Y2Drxr',0,'kzRtYno5JdHO4XQf','fnYGZoR8Eq75gz3x','cancelled',1,NULL,1799236874500001);
INSERT INTO "seats" VALUES('nE1yppOU72etuw4I','kzRtYno5JdHO4XQf',1,'TdRJ1Hn6Q0Y2Drxr','fnYGZoR8Eq75gz3x','cancelled',0,NULL,1799236874500001);
INSERT INTO "seats" VALUES('qJTlyPNu98K3w7bJ','TdRJ1Hn6Q0Y2Drxr',0,'pXu87mBMNmo92qDx',NULL,'finished',1,0,1799236874500008);
INSERT INTO "seats" VALUES('qJTlyPNu98K3w7bJ','pXu87mBMNmo92qDx',1,'TdRJ1Hn6Q0Y2Drxr',NULL,'finished',1,1,1799236874500008);
CREATE TABLE seeds (
	match_id TEXT NOT NULL, 
	seed TEXT NOT NULL, 
	CONSTRAINT seeds_pkey PRIMARY KEY (match_id)
)
 WITHOUT ROWID

;
INSERT INTO "seeds" VALUES('ZmAP7S9ar6ACArFO','4a00fb3de9e96f96f343688b93a6f36357adda76e3622f35798973d8b9bd97a2');
INSERT INTO "seeds" VALUES('hnegWPJcVHiBDiCP','719aabe989e2d9fdafb0a1a6a2b7e0b9f3597e0bf989831bce82cb6c436b301f');
CREATE TABLE standings (
	player_id TEXT NOT NULL, 
	period TEXT NOT NULL, 
	played INTEGER NOT NULL, 
	wins INTEGER NOT NULL, 
	losses INTEGER NOT NULL, 
	points INTEGER NOT NULL, 
	rating INTEGER, 
	CONSTRAINT standings_pkey PRIMARY KEY (player_id, period)
)
 WITHOUT ROWID

;
INSERT INTO "standings" VALUES('TdRJ1Hn6Q0Y2Drxr','all',3,1,2,0,940);
INSERT INTO "standings" VALUES('TdRJ1Hn6Q0Y2Drxr','d2027-01-06',3,1,2,0,NULL);
INSERT INTO "standings" VALUES('TdRJ1Hn6Q0Y2Drxr','m2027-01-01',3,1,2,0,NULL);
INSERT INTO "standings" VALUES('TdRJ1Hn6Q0Y2Drxr','w2027-01-04',3,1,2,0,NULL);
INSERT INTO "standings" VALUES('kzRtYno5JdHO4XQf','all',1,1,0,20,1082);
INSERT INTO "standings" VALUES('kzRtYno5JdHO4XQf','d2027-01-06',1,1,0,20,NULL);
INSERT INTO "standings" VALUES('kzRtYno5JdHO4XQf','m2027-01-01',1,1,0,20,NULL);
INSERT INTO "standings" VALUES('kzRtYno5JdHO4XQf','w2027-01-04',1,1,0,20,NULL);
INSERT INTO "standings" VALUES('md5LDoSEyxqGNarS','all',1,0,1,0,694);
INSERT INTO "standings" VALUES('md5LDoSEyxqGNarS','d2027-01-06',1,0,1,0,NULL);
INSERT INTO "standings" VALUES('md5LDoSEyxqGNarS','m2027-01-01',1,0,1,0,NULL);
INSERT INTO "standings" VALUES('md5LDoSEyxqGNarS','w2027-01-04',1,0,1,0,NULL);
CREATE TABLE tallies (
	period TEXT NOT NULL, 
	measure TEXT NOT NULL, 
	span INTEGER NOT NULL, 
	bucket INTEGER NOT NULL, 
	players INTEGER NOT NULL, 
	CONSTRAINT tallies_pkey PRIMARY KEY (period, measure, span, bucket)
)
 WITHOUT ROWID

;
INSERT INTO "tallies" VALUES('all','points',1,0,2);
INSERT INTO "tallies" VALUES('all','points',1,20,1);
INSERT INTO "tallies" VALUES('all','points',64,0,3);
INSERT INTO "tallies" VALUES('all','points',4096,0,3);
INSERT INTO "tallies" VALUES('all','rating',1,694,1);
INSERT INTO "tallies" VALUES('all','rating',1,757,0);
INSERT INTO "tallies" VALUES('all','rating',1,940,1);
INSERT INTO "tallies" VALUES('all','rating',1,990,0);
INSERT INTO "tallies" VALUES('all','rating',1,1082,1);
INSERT INTO "tallies" VALUES('all','rating',1,1119,0);
INSERT INTO "tallies" VALUES('all','rating',64,10,1);
INSERT INTO "tallies" VALUES('all','rating',64,11,0);
INSERT INTO "tallies" VALUES('all','rating',64,14,1);
INSERT INTO "tallies" VALUES('all','rating',64,15,0);
INSERT INTO "tallies" VALUES('all','rating',64,16,1);
INSERT INTO "tallies" VALUES('all','rating',64,17,0);
INSERT INTO "tallies" VALUES('all','rating',4096,0,3);
INSERT INTO "tallies" VALUES('all','wins',1,0,1);
INSERT INTO "tallies" VALUES('all','wins',1,1,2);
INSERT INTO "tallies" VALUES('all','wins',64,0,3);
INSERT INTO "tallies" VALUES('all','wins',4096,0,3);
INSERT INTO "tallies" VALUES('d2027-01-06','points',1,0,2);
INSERT INTO "tallies" VALUES('d2027-01-06','points',1,20,1);
INSERT INTO "tallies" VALUES('d2027-01-06','points',64,0,3);
INSERT INTO "tallies" VALUES('d2027-01-06','points',4096,0,3);
INSERT INTO "tallies" VALUES('d2027-01-06','wins',1,0,1);
INSERT INTO "tallies" VALUES('d2027-01-06','wins',1,1,2);
INSERT INTO "tallies" VALUES('d2027-01-06','wins',64,0,3);
INSERT INTO "tallies" VALUES('d2027-01-06','wins',4096,0,3);
INSERT INTO "tallies" VALUES('m2027-01-01','points',1,0,2);
INSERT INTO "tallies" VALUES('m2027-01-01','points',1,20,1);
INSERT INTO "tallies" VALUES('m2027-01-01','points',64,0,3);
INSERT INTO "tallies" VALUES('m2027-01-01','points',4096,0,3);
INSERT INTO "tallies" VALUES('m2027-01-01','wins',1,0,1);
INSERT INTO "tallies" VALUES('m2027-01-01','wins',1,1,2);
INSERT INTO "tallies" VALUES('m2027-01-01','wins',64,0,3);
INSERT INTO "tallies" VALUES('m2027-01-01','wins',4096,0,3);
INSERT INTO "tallies" VALUES('w2027-01-04','points',1,0,2);
INSERT INTO "tallies" VALUES('w2027-01-04','points',1,20,1);
INSERT INTO "tallies" VALUES('w2027-01-04','points',64,0,3);
INSERT INTO "tallies" VALUES('w2027-01-04','points',4096,0,3);
INSERT INTO "tallies" VALUES('w2027-01-04','wins',1,0,1);
INSERT INTO "tallies" VALUES('w2027-01-04','wins',1,1,2);
INSERT INTO "tallies" VALUES('w2027-01-04','wins',64,0,3);
INSERT INTO "tallies" VALUES('w2027-01-04','wins',4096,0,3);
CREATE TABLE throttles (
	"key" TEXT NOT NULL, 
	clear_at BIGINT NOT NULL, 
	CONSTRAINT throttles_pkey PRIMARY KEY ("key")
)
 WITHOUT ROWID

;
CREATE TABLE tokens (
	hash TEXT NOT NULL, 
	id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	device TEXT, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT tokens_pkey PRIMARY KEY (hash), 
	CONSTRAINT tokens_player_id_fkey FOREIGN KEY(player_id) REFERENCES players (id)
)
 WITHOUT ROWID

;
INSERT INTO "tokens" VALUES('-jawlW6LBE0T6Dl9MIbCwM','5SJJtSroUJNeqIIr','TdRJ1Hn6Q0Y2Drxr','phone',1799236800000000);
INSERT INTO "tokens" VALUES('1PNkpwhqgzGnvLcB4ugnEj','UPhpHxjEHHUBhxad','pXu87mBMNmo92qDx',NULL,1799236801000000);
INSERT INTO "tokens" VALUES('Jw0KosETyyxJdX6JbIml1F','7GDaGQz1ToD9ZRrc','kzRtYno5JdHO4XQf',NULL,1799236801000000);
INSERT INTO "tokens" VALUES('L7acL5XT_x-oNm8ew3E0zg','fTq11hXP1dQOzdWd','kM9eAs9bVHV0OUJ7',NULL,1799236801000000);
INSERT INTO "tokens" VALUES('W1yi9gKmlAABlz7wbWa9wU','CmKzW2RaQp99io0F','TdRJ1Hn6Q0Y2Drxr','tablet',1799236801000000);
CREATE INDEX activity_by_player ON activity (player_id, changed_at);
CREATE INDEX matches_by_status ON matches (public, status, created_at, id);
CREATE INDEX matches_due ON matches (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX matches_newest ON matches (public, created_at, id);
CREATE INDEX matches_rated ON matches (rated_at, id) WHERE rated_at IS NOT NULL;
CREATE INDEX matches_waiting ON matches (pool, created_at) WHERE pool IS NOT NULL;
CREATE INDEX outbox_due ON outbox (channel, due_at);
CREATE UNIQUE INDEX players_by_name ON players (name_key);
CREATE INDEX receipts_by_age ON receipts (created_at);
CREATE INDEX registrations_by_age ON registrations (created_at);
CREATE INDEX registrations_by_player ON registrations (player_id);
CREATE INDEX results_by_player ON results (player_id, at);
CREATE INDEX seats_by_opponent ON seats (player_id, opponent_id, created_at, match_id) WHERE seat <> 4;
CREATE INDEX seats_by_status ON seats (player_id, status, created_at, match_id) WHERE seat <> 3;
CREATE INDEX seats_newest ON seats (player_id, created_at, match_id) WHERE seat <> 2;
CREATE INDEX seats_rematches ON seats (rematch_of) WHERE rematch_of IS NOT NULL;
CREATE INDEX standings_by_points ON standings (period, points, player_id);
CREATE INDEX standings_by_rating ON standings (period, rating, player_id) WHERE rating IS NOT NULL;
CREATE INDEX standings_by_wins ON standings (period, wins, player_id);
CREATE INDEX throttles_by_age ON throttles (clear_at);
CREATE UNIQUE INDEX tokens_by_id ON tokens (id);
CREATE INDEX tokens_by_player ON tokens (player_id, created_at, id);
CREATE INDEX push_devices_by_player ON push_devices (player_id);
CREATE UNIQUE INDEX push_devices_by_push_token ON push_devices (push_token);
CREATE TRIGGER events_no_update BEFORE UPDATE ON events BEGIN SELECT RAISE(ABORT, 'events are append-only'); END;
CREATE TRIGGER events_no_delete BEFORE DELETE ON events BEGIN SELECT RAISE(ABORT, 'events are append-only'); END;
CREATE TRIGGER events_no_replace BEFORE INSERT ON events WHEN EXISTS (SELECT 1 FROM events WHERE match_id = NEW.match_id AND seq = NEW.seq) BEGIN SELECT RAISE(ABORT, 'events are append-only'); END;
CREATE INDEX analysis_queue_due ON analysis_queue (due_at);
CREATE INDEX blocks_by_blocked ON blocks (blocked_id);
COMMIT;
