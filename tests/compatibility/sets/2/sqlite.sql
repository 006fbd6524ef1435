BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0006');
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
INSERT INTO "blocks" VALUES('SMRFI1Ql1QX1Saob','i6At4JprhMx2MDUr');
CREATE TABLE board_changes (
	stripe INTEGER NOT NULL, 
	changes BIGINT NOT NULL, 
	CONSTRAINT board_changes_pkey PRIMARY KEY (stripe)
)
 WITHOUT ROWID

;
INSERT INTO "board_changes" VALUES(1,15320297);
INSERT INTO "board_changes" VALUES(8,11039);
INSERT INTO "board_changes" VALUES(13,15720004);
INSERT INTO "board_changes" VALUES(14,11588261);
INSERT INTO "board_changes" VALUES(15,15152565);
CREATE TABLE checkpoint_queue (
	match_id TEXT NOT NULL, 
	done INTEGER NOT NULL, 
	CONSTRAINT checkpoint_queue_pkey PRIMARY KEY (match_id)
)
 WITHOUT ROWID

;
CREATE TABLE checkpoints (
	match_id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	snapshot TEXT NOT NULL, 
	CONSTRAINT checkpoints_pkey PRIMARY KEY (match_id, version)
);
CREATE TABLE downtimes (
	subject TEXT NOT NULL, 
	ended_at BIGINT NOT NULL, 
	began_at BIGINT NOT NULL, 
	CONSTRAINT downtimes_pkey PRIMARY KEY (subject, ended_at, began_at)
)
 WITHOUT ROWID

;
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
INSERT INTO "events" VALUES('0fb7b4sTMxMvRacD',1,1799236880500012,'match_created',1,'{"player":"SMRFI1Ql1QX1Saob","opponent":null,"options":{"target_score":1,"turn_seconds":30,"rated":false,"uno_call":"auto","listed":true},"dice":[["blue 1","yellow 2","green 3","red 4","red 5","yellow draw1"],["green 1","blue 2","yellow 3","yellow 4","red 5","green draw1"],["green 1","blue 2","red 3","yellow 4","green 5","blue draw1"],["green 1","yellow 2","red 3","blue 4","blue 5","red draw1"],["red 1","green 2","yellow 3","blue 4","red 5","green draw2"],["yellow 1","red 2","blue 3","green 4","yellow 5","blue draw2"],["blue 1","red 2","green 3","green 4","yellow 5","red draw2"],["red 1","blue 2","blue 3","yellow 4","green 5","yellow draw2"],["yellow 1","green 2","red 3","red 4","blue 5","wild"],["yellow 1","red 2","yellow 3","green 4","blue 5","wild"],["blue 1","yellow 2","green 3","red 4","green 5","wild"]],"commitment":"b7fb746fd07c66483117a9e104387aafa610ffa51259888257958c5e527d5a26","entropy":""}');
INSERT INTO "events" VALUES('0fb7b4sTMxMvRacD',2,1799236880500013,'player_joined',1,'{"player":"577CzvMoiPQ8qtWU","entropy":""}');
INSERT INTO "events" VALUES('0fb7b4sTMxMvRacD',3,1799236880500013,'round_started',1,'{"round":1,"first":1,"hands":[[7,6,5,2,1],[0,3,10,8,9]],"start_die":4}');
INSERT INTO "events" VALUES('0fb7b4sTMxMvRacD',4,1799236880500013,'dice_rolled',1,'{"seat":0,"dice":[{"die":7,"color":"blue","symbol":"2"},{"die":6,"color":"red","symbol":"2"},{"die":5,"color":"blue","symbol":"draw2"},{"die":2,"color":"blue","symbol":"2"},{"die":1,"color":"blue","symbol":"2"}]}');
INSERT INTO "events" VALUES('0fb7b4sTMxMvRacD',5,1799236880500013,'dice_rolled',1,'{"seat":1,"dice":[{"die":0,"color":"yellow","symbol":"2"},{"die":3,"color":"blue","symbol":"5"},{"die":10,"color":"green","symbol":"5"},{"die":8,"color":"green","symbol":"2"},{"die":9,"color":"red","symbol":"2"}]}');
INSERT INTO "events" VALUES('0fb7b4sTMxMvRacD',6,1799236880500013,'dice_rolled',1,'{"seat":null,"dice":[{"die":4,"color":"red","symbol":"5"}]}');
INSERT INTO "events" VALUES('0fb7b4sTMxMvRacD',7,1799237180500001,'match_ended',1,'{"winner":null,"reason":"no_show","seed":"0c50d6cc27e6cf0bf158b034d17c02586f3232f4ea489295bfd9a17b7dd076d9"}');
INSERT INTO "events" VALUES('8c71HBhz9fpuuSXa',1,1799236880500005,'match_created',1,'{"player":"SMRFI1Ql1QX1Saob","opponent":null,"options":{"target_score":1,"turn_seconds":259200,"rated":true,"uno_call":"auto","listed":false},"dice":[["blue 1","yellow 2","green 3","red 4","red 5","yellow draw1"],["green 1","blue 2","yellow 3","yellow 4","red 5","green draw1"],["green 1","blue 2","red 3","yellow 4","green 5","blue draw1"],["green 1","yellow 2","red 3","blue 4","blue 5","red draw1"],["red 1","green 2","yellow 3","blue 4","red 5","green draw2"],["yellow 1","red 2","blue 3","green 4","yellow 5","blue draw2"],["blue 1","red 2","green 3","green 4","yellow 5","red draw2"],["red 1","blue 2","blue 3","yellow 4","green 5","yellow draw2"],["yellow 1","green 2","red 3","red 4","blue 5","wild"],["yellow 1","red 2","yellow 3","green 4","blue 5","wild"],["blue 1","yellow 2","green 3","red 4","green 5","wild"]],"commitment":"d72e12bb81e6a3550d0005b45ca1803e190d449c93a3245b2282b3b0b438e84c","entropy":""}');
INSERT INTO "events" VALUES('8c71HBhz9fpuuSXa',2,1799236880500006,'player_joined',1,'{"player":"LkJ5uTKwEw9dI471","entropy":""}');
INSERT INTO "events" VALUES('8c71HBhz9fpuuSXa',3,1799236880500006,'round_started',1,'{"round":1,"first":0,"hands":[[3,5,7,9,10],[8,2,6,0,1]],"start_die":4}');
INSERT INTO "events" VALUES('8c71HBhz9fpuuSXa',4,1799236880500006,'dice_rolled',1,'{"seat":0,"dice":[{"die":3,"color":"yellow","symbol":"2"},{"die":5,"color":"yellow","symbol":"1"},{"die":7,"color":"red","symbol":"1"},{"die":9,"color":"yellow","symbol":"3"},{"die":10,"color":"yellow","symbol":"2"}]}');
INSERT INTO "events" VALUES('8c71HBhz9fpuuSXa',5,1799236880500006,'dice_rolled',1,'{"seat":1,"dice":[{"die":8,"color":"blue","symbol":"5"},{"die":2,"color":"green","symbol":"5"},{"die":6,"color":"blue","symbol":"1"},{"die":0,"color":"yellow","symbol":"draw1"},{"die":1,"color":"green","symbol":"1"}]}');
INSERT INTO "events" VALUES('8c71HBhz9fpuuSXa',6,1799236880500006,'dice_rolled',1,'{"seat":null,"dice":[{"die":4,"color":"blue","symbol":"4"}]}');
INSERT INTO "events" VALUES('8c71HBhz9fpuuSXa',7,1799236880500007,'match_ended',1,'{"winner":0,"reason":"resignation","seed":"a78b6dbf0b134e34ff8d94401483ff8b1a8aa8e16501204f4eebc6eb93cea99b"}');
INSERT INTO "events" VALUES('NrrxgGwiQJPRs5Uu',1,1799237180500007,'match_created',1,'{"player":"SMRFI1Ql1QX1Saob","opponent":null,"options":{"target_score":1,"turn_seconds":259200,"rated":true,"uno_call":"auto","listed":true},"dice":[["blue 1","yellow 2","green 3","red 4","red 5","yellow draw1"],["green 1","blue 2","yellow 3","yellow 4","red 5","green draw1"],["green 1","blue 2","red 3","yellow 4","green 5","blue draw1"],["green 1","yellow 2","red 3","blue 4","blue 5","red draw1"],["red 1","green 2","yellow 3","blue 4","red 5","green draw2"],["yellow 1","red 2","blue 3","green 4","yellow 5","blue draw2"],["blue 1","red 2","green 3","green 4","yellow 5","red draw2"],["red 1","blue 2","blue 3","yellow 4","green 5","yellow draw2"],["yellow 1","green 2","red 3","red 4","blue 5","wild"],["yellow 1","red 2","yellow 3","green 4","blue 5","wild"],["blue 1","yellow 2","green 3","red 4","green 5","wild"]],"commitment":"7a4b0615ebd20c9ab5fbd5f75a3f4c75e88df429fd03147c32ab17656fd4e4ee","entropy":""}');
INSERT INTO "events" VALUES('NrrxgGwiQJPRs5Uu',2,1799237180500008,'player_joined',1,'{"player":"577CzvMoiPQ8qtWU","entropy":""}');
INSERT INTO "events" VALUES('NrrxgGwiQJPRs5Uu',3,1799237180500008,'round_started',1,'{"round":1,"first":1,"hands":[[3,1,9,0,7],[2,4,10,8,5]],"start_die":6}');
INSERT INTO "events" VALUES('NrrxgGwiQJPRs5Uu',4,1799237180500008,'dice_rolled',1,'{"seat":0,"dice":[{"die":3,"color":"red","symbol":"draw1"},{"die":1,"color":"yellow","symbol":"4"},{"die":9,"color":"yellow","symbol":"1"},{"die":0,"color":"blue","symbol":"1"},{"die":7,"color":"blue","symbol":"3"}]}');
INSERT INTO "events" VALUES('NrrxgGwiQJPRs5Uu',5,1799237180500008,'dice_rolled',1,'{"seat":1,"dice":[{"die":2,"color":"blue","symbol":"draw1"},{"die":4,"color":"green","symbol":"draw2"},{"die":10,"color":null,"symbol":"wild"},{"die":8,"color":"blue","symbol":"5"},{"die":5,"color":"red","symbol":"2"}]}');
INSERT INTO "events" VALUES('NrrxgGwiQJPRs5Uu',6,1799237180500008,'dice_rolled',1,'{"seat":null,"dice":[{"die":6,"color":"green","symbol":"3"}]}');
INSERT INTO "events" VALUES('NrrxgGwiQJPRs5Uu',7,1799237180500009,'dice_drawn',1,'{"seat":1,"dice":[],"reason":"choice"}');
INSERT INTO "events" VALUES('NrrxgGwiQJPRs5Uu',8,1799237180500009,'dice_rolled',1,'{"seat":1,"dice":[{"die":2,"color":"blue","symbol":"2"},{"die":4,"color":"blue","symbol":"4"},{"die":10,"color":null,"symbol":"wild"},{"die":8,"color":"blue","symbol":"5"},{"die":5,"color":"green","symbol":"4"}]}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',1,1799236801000001,'match_created',1,'{"player":"SMRFI1Ql1QX1Saob","opponent":"577CzvMoiPQ8qtWU","options":{"target_score":20,"turn_seconds":259200,"rated":true,"uno_call":"manual","listed":true},"dice":[["blue 1","yellow 2","green 3","red 4","red 5","yellow draw1"],["green 1","blue 2","yellow 3","yellow 4","red 5","green draw1"],["green 1","blue 2","red 3","yellow 4","green 5","blue draw1"],["green 1","yellow 2","red 3","blue 4","blue 5","red draw1"],["red 1","green 2","yellow 3","blue 4","red 5","green draw2"],["yellow 1","red 2","blue 3","green 4","yellow 5","blue draw2"],["blue 1","red 2","green 3","green 4","yellow 5","red draw2"],["red 1","blue 2","blue 3","yellow 4","green 5","yellow draw2"],["yellow 1","green 2","red 3","red 4","blue 5","wild"],["yellow 1","red 2","yellow 3","green 4","blue 5","wild"],["blue 1","yellow 2","green 3","red 4","green 5","wild"]],"commitment":"70da3041b385daa2b037af68e1f83a2b3ff3d119d19438c3a68f2b35e8bc9500","entropy":"Ada-1"}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',2,1799236801000002,'player_joined',1,'{"player":"577CzvMoiPQ8qtWU","entropy":"Bo_2"}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',3,1799236801000002,'round_started',1,'{"round":1,"first":1,"hands":[[6,5,1,4,7],[10,3,2,0,9]],"start_die":8}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',4,1799236801000002,'dice_rolled',1,'{"seat":0,"dice":[{"die":6,"color":"green","symbol":"3"},{"die":5,"color":"blue","symbol":"3"},{"die":1,"color":"green","symbol":"1"},{"die":4,"color":"green","symbol":"2"},{"die":7,"color":"blue","symbol":"3"}]}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',5,1799236801000002,'dice_rolled',1,'{"seat":1,"dice":[{"die":10,"color":"red","symbol":"4"},{"die":3,"color":"green","symbol":"1"},{"die":2,"color":"blue","symbol":"draw1"},{"die":0,"color":"red","symbol":"5"},{"die":9,"color":null,"symbol":"wild"}]}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',6,1799236801000002,'dice_rolled',1,'{"seat":null,"dice":[{"die":8,"color":"yellow","symbol":"1"}]}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',7,1799236802500000,'die_placed',1,'{"seat":1,"die":9,"color":"red"}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',8,1799236804000000,'dice_drawn',1,'{"seat":0,"dice":[8],"reason":"choice"}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',9,1799236804000000,'dice_rolled',1,'{"seat":0,"dice":[{"die":6,"color":"yellow","symbol":"5"},{"die":5,"color":"blue","symbol":"3"},{"die":1,"color":"blue","symbol":"2"},{"die":4,"color":"yellow","symbol":"3"},{"die":7,"color":"blue","symbol":"3"},{"die":8,"color":"red","symbol":"3"}]}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',10,1799236805500000,'die_placed',1,'{"seat":0,"die":8,"color":"red"}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',11,1799236807000000,'die_placed',1,'{"seat":1,"die":10,"color":"red"}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',12,1799236808500000,'dice_drawn',1,'{"seat":0,"dice":[9],"reason":"choice"}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',13,1799236808500000,'dice_rolled',1,'{"seat":0,"dice":[{"die":6,"color":"blue","symbol":"1"},{"die":5,"color":"yellow","symbol":"1"},{"die":1,"color":"red","symbol":"5"},{"die":4,"color":"green","symbol":"draw2"},{"die":7,"color":"green","symbol":"5"},{"die":9,"color":"red","symbol":"2"}]}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',14,1799236810000000,'turn_passed',1,'{"seat":0,"reason":"choice"}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',15,1799236811500000,'die_placed',1,'{"seat":1,"die":0,"color":"red"}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',16,1799236813000000,'die_placed',1,'{"seat":0,"die":9,"color":"red"}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',17,1799236813000001,'dice_drawn',1,'{"seat":1,"dice":[8],"reason":"choice","auto":true}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',18,1799236813000001,'dice_rolled',1,'{"seat":1,"dice":[{"die":3,"color":"red","symbol":"draw1"},{"die":2,"color":"yellow","symbol":"4"},{"die":8,"color":null,"symbol":"wild"}]}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',19,1799236814500000,'die_placed',1,'{"seat":1,"die":8,"color":"green"}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',20,1799236816000000,'die_placed',1,'{"seat":0,"die":4,"color":"green"}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',21,1799236816000000,'dice_drawn',1,'{"seat":1,"dice":[10,0],"reason":"draw2"}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',22,1799236816000000,'dice_rolled',1,'{"seat":1,"dice":[{"die":3,"color":"blue","symbol":"4"},{"die":2,"color":"green","symbol":"1"},{"die":10,"color":"green","symbol":"5"},{"die":0,"color":"blue","symbol":"1"}]}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',23,1799236816000000,'turn_passed',1,'{"seat":1,"reason":"skipped"}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',24,1799236817500000,'dice_drawn',1,'{"seat":0,"dice":[9],"reason":"choice"}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',25,1799236817500000,'dice_rolled',1,'{"seat":0,"dice":[{"die":6,"color":"green","symbol":"3"},{"die":5,"color":"blue","symbol":"3"},{"die":1,"color":"yellow","symbol":"4"},{"die":7,"color":"blue","symbol":"3"},{"die":9,"color":null,"symbol":"wild"}]}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',26,1799236819000000,'die_placed',1,'{"seat":0,"die":9,"color":"blue"}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',27,1799236820500000,'die_placed',1,'{"seat":1,"die":3,"color":"blue"}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',28,1799236822000000,'die_placed',1,'{"seat":0,"die":5,"color":"blue"}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',29,1799236823500000,'die_placed',1,'{"seat":1,"die":0,"color":"blue"}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',30,1799236825000000,'die_placed',1,'{"seat":0,"die":7,"color":"blue"}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',31,1799236825000001,'dice_drawn',1,'{"seat":1,"dice":[8],"reason":"choice","auto":true}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',32,1799236825000001,'dice_rolled',1,'{"seat":1,"dice":[{"die":2,"color":"green","symbol":"1"},{"die":10,"color":"yellow","symbol":"2"},{"die":8,"color":"red","symbol":"4"}]}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',33,1799236825000001,'turn_passed',1,'{"seat":1,"reason":"no_fit"}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',34,1799236826500000,'die_placed',1,'{"seat":0,"die":6,"color":"green"}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',35,1799236826500000,'uno_called',1,'{"seat":0}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',36,1799236828000000,'die_placed',1,'{"seat":1,"die":2,"color":"green"}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',37,1799236829500000,'dice_drawn',1,'{"seat":0,"dice":[4],"reason":"choice"}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',38,1799236829500000,'dice_rolled',1,'{"seat":0,"dice":[{"die":1,"color":"green","symbol":"draw1"},{"die":4,"color":"red","symbol":"5"}]}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',39,1799236831000000,'die_placed',1,'{"seat":0,"die":1,"color":"green"}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',40,1799236831000000,'uno_called',1,'{"seat":0}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',41,1799236831000000,'dice_drawn',1,'{"seat":1,"dice":[9],"reason":"draw1"}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',42,1799236831000000,'dice_rolled',1,'{"seat":1,"dice":[{"die":10,"color":"red","symbol":"4"},{"die":8,"color":"red","symbol":"3"},{"die":9,"color":"blue","symbol":"5"}]}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',43,1799236831000000,'turn_passed',1,'{"seat":1,"reason":"skipped"}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',44,1799236832500000,'dice_drawn',1,'{"seat":0,"dice":[3],"reason":"choice"}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',45,1799236832500000,'dice_rolled',1,'{"seat":0,"dice":[{"die":4,"color":"blue","symbol":"4"},{"die":3,"color":"yellow","symbol":"2"}]}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',46,1799236832500000,'turn_passed',1,'{"seat":0,"reason":"no_fit"}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',47,1799236832500001,'dice_drawn',1,'{"seat":1,"dice":[5],"reason":"choice","auto":true}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',48,1799236832500001,'dice_rolled',1,'{"seat":1,"dice":[{"die":10,"color":"green","symbol":"3"},{"die":8,"color":"red","symbol":"3"},{"die":9,"color":"yellow","symbol":"1"},{"die":5,"color":"yellow","symbol":"5"}]}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',49,1799236834000000,'turn_passed',1,'{"seat":1,"reason":"choice"}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',50,1799236835500000,'dice_drawn',1,'{"seat":0,"dice":[0],"reason":"choice"}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',51,1799236835500000,'dice_rolled',1,'{"seat":0,"dice":[{"die":4,"color":"green","symbol":"draw2"},{"die":3,"color":"red","symbol":"draw1"},{"die":0,"color":"blue","symbol":"1"}]}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',52,1799236837000000,'die_placed',1,'{"seat":0,"die":4,"color":"green"}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',53,1799236837000000,'dice_drawn',1,'{"seat":1,"dice":[7,6],"reason":"draw2"}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',54,1799236837000000,'dice_rolled',1,'{"seat":1,"dice":[{"die":10,"color":"red","symbol":"4"},{"die":8,"color":"yellow","symbol":"1"},{"die":9,"color":"red","symbol":"2"},{"die":5,"color":"green","symbol":"4"},{"die":7,"color":"blue","symbol":"2"},{"die":6,"color":"green","symbol":"4"}]}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',55,1799236837000000,'turn_passed',1,'{"seat":1,"reason":"skipped"}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',56,1799236838500000,'dice_drawn',1,'{"seat":0,"dice":[2],"reason":"choice"}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',57,1799236838500000,'dice_rolled',1,'{"seat":0,"dice":[{"die":3,"color":"blue","symbol":"5"},{"die":0,"color":"green","symbol":"3"},{"die":2,"color":"green","symbol":"1"}]}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',58,1799236840000000,'die_placed',1,'{"seat":0,"die":2,"color":"green"}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',59,1799236841500000,'die_placed',1,'{"seat":1,"die":5,"color":"green"}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',60,1799236843000000,'die_placed',1,'{"seat":0,"die":0,"color":"green"}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',61,1799236843000000,'uno_called',1,'{"seat":0}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',62,1799236844500000,'die_placed',1,'{"seat":1,"die":6,"color":"green"}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',63,1799236846000000,'dice_drawn',1,'{"seat":0,"dice":[1],"reason":"choice"}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',64,1799236846000000,'dice_rolled',1,'{"seat":0,"dice":[{"die":3,"color":"blue","symbol":"5"},{"die":1,"color":"green","symbol":"draw1"}]}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',65,1799236847500000,'die_placed',1,'{"seat":0,"die":1,"color":"green"}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',66,1799236847500000,'uno_called',1,'{"seat":0}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',67,1799236847500000,'dice_drawn',1,'{"seat":1,"dice":[4],"reason":"draw1"}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',68,1799236847500000,'dice_rolled',1,'{"seat":1,"dice":[{"die":10,"color":"yellow","symbol":"2"},{"die":8,"color":"red","symbol":"3"},{"die":9,"color":"yellow","symbol":"1"},{"die":7,"color":"yellow","symbol":"4"},{"die":4,"color":"green","symbol":"2"}]}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',69,1799236847500000,'turn_passed',1,'{"seat":1,"reason":"skipped"}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',70,1799236849000000,'dice_drawn',1,'{"seat":0,"dice":[2],"reason":"choice"}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',71,1799236849000000,'dice_rolled',1,'{"seat":0,"dice":[{"die":3,"color":"yellow","symbol":"2"},{"die":2,"color":"red","symbol":"3"}]}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',72,1799236849000000,'turn_passed',1,'{"seat":0,"reason":"no_fit"}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',73,1799236850500000,'die_placed',1,'{"seat":1,"die":4,"color":"green"}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',74,1799236852000000,'die_placed',1,'{"seat":0,"die":3,"color":"yellow"}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',75,1799236852000000,'dice_drawn',1,'{"seat":0,"dice":[5,0],"reason":"missed_uno"}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',76,1799236852000000,'dice_rolled',1,'{"seat":0,"dice":[{"die":2,"color":"green","symbol":"1"},{"die":5,"color":"green","symbol":"4"},{"die":0,"color":"yellow","symbol":"draw1"}]}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',77,1799236853500000,'dice_drawn',1,'{"seat":1,"dice":[6],"reason":"choice"}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',78,1799236853500000,'dice_rolled',1,'{"seat":1,"dice":[{"die":10,"color":"green","symbol":"5"},{"die":8,"color":"yellow","symbol":"1"},{"die":9,"color":"yellow","symbol":"1"},{"die":7,"color":"red","symbol":"1"},{"die":6,"color":"blue","symbol":"1"}]}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',79,1799236855000000,'die_placed',1,'{"seat":1,"die":8,"color":"yellow"}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',80,1799236856500000,'dice_drawn',1,'{"seat":0,"dice":[1],"reason":"choice"}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',81,1799236856500000,'dice_rolled',1,'{"seat":0,"dice":[{"die":2,"color":"green","symbol":"5"},{"die":5,"color":"blue","symbol":"draw2"},{"die":0,"color":"red","symbol":"4"},{"die":1,"color":"green","symbol":"1"}]}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',82,1799236858000000,'die_placed',1,'{"seat":0,"die":1,"color":"green"}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',83,1799236859500000,'die_placed',1,'{"seat":1,"die":7,"color":"red"}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',84,1799236861000000,'die_placed',1,'{"seat":0,"die":0,"color":"red"}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',85,1799236861000001,'dice_drawn',1,'{"seat":1,"dice":[4],"reason":"choice","auto":true}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',86,1799236861000001,'dice_rolled',1,'{"seat":1,"dice":[{"die":10,"color":"yellow","symbol":"2"},{"die":9,"color":"yellow","symbol":"1"},{"die":6,"color":"green","symbol":"3"},{"die":4,"color":"green","symbol":"draw2"}]}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',87,1799236861000001,'turn_passed',1,'{"seat":1,"reason":"no_fit"}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',88,1799236862500000,'dice_drawn',1,'{"seat":0,"dice":[3],"reason":"choice"}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',89,1799236862500000,'dice_rolled',1,'{"seat":0,"dice":[{"die":2,"color":"yellow","symbol":"4"},{"die":5,"color":"yellow","symbol":"5"},{"die":3,"color":"blue","symbol":"5"}]}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',90,1799236864000000,'die_placed',1,'{"seat":0,"die":2,"color":"yellow"}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',91,1799236865500000,'dice_drawn',1,'{"seat":1,"dice":[8],"reason":"choice"}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',92,1799236865500000,'dice_rolled',1,'{"seat":1,"dice":[{"die":10,"color":"green","symbol":"5"},{"die":9,"color":"red","symbol":"2"},{"die":6,"color":"red","symbol":"draw2"},{"die":4,"color":"red","symbol":"1"},{"die":8,"color":"red","symbol":"4"}]}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',93,1799236867000000,'die_placed',1,'{"seat":1,"die":8,"color":"red"}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',94,1799236868500000,'dice_drawn',1,'{"seat":0,"dice":[1],"reason":"choice"}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',95,1799236868500000,'dice_rolled',1,'{"seat":0,"dice":[{"die":5,"color":"green","symbol":"4"},{"die":3,"color":"red","symbol":"draw1"},{"die":1,"color":"yellow","symbol":"4"}]}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',96,1799236870000000,'die_placed',1,'{"seat":0,"die":1,"color":"yellow"}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',97,1799236870000001,'dice_drawn',1,'{"seat":1,"dice":[7],"reason":"choice","auto":true}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',98,1799236870000001,'dice_rolled',1,'{"seat":1,"dice":[{"die":10,"color":"green","symbol":"5"},{"die":9,"color":"yellow","symbol":"3"},{"die":6,"color":"red","symbol":"2"},{"die":4,"color":"green","symbol":"2"},{"die":7,"color":"yellow","symbol":"draw2"}]}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',99,1799236871500000,'turn_passed',1,'{"seat":1,"reason":"choice"}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',100,1799236873000000,'dice_drawn',1,'{"seat":0,"dice":[0],"reason":"choice"}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',101,1799236873000000,'dice_rolled',1,'{"seat":0,"dice":[{"die":5,"color":"yellow","symbol":"5"},{"die":3,"color":"red","symbol":"3"},{"die":0,"color":"red","symbol":"4"}]}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',102,1799236874500000,'die_placed',1,'{"seat":0,"die":0,"color":"red"}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',103,1799236876000000,'die_placed',1,'{"seat":1,"die":6,"color":"red"}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',104,1799236877500000,'die_placed',1,'{"seat":0,"die":3,"color":"red"}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',105,1799236877500000,'uno_called',1,'{"seat":0}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',106,1799236879000000,'die_placed',1,'{"seat":1,"die":9,"color":"yellow"}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',107,1799236880500000,'die_placed',1,'{"seat":0,"die":5,"color":"yellow"}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',108,1799236880500000,'round_ended',1,'{"round":1,"winner":0,"points":27}');
INSERT INTO "events" VALUES('UKvFnccVOugqhysS',109,1799236880500000,'match_ended',1,'{"winner":0,"reason":"score","seed":"c394598b37454af4e8d38b06ac6a070909f735a94d2c757477381b6214ed87f3"}');
INSERT INTO "events" VALUES('WvZG4EgTV5vCKOlr',1,1799236880500003,'match_created',1,'{"player":"SMRFI1Ql1QX1Saob","opponent":null,"options":{"target_score":1,"turn_seconds":259200,"rated":true,"uno_call":"auto","listed":true},"dice":[["blue 1","yellow 2","green 3","red 4","red 5","yellow draw1"],["green 1","blue 2","yellow 3","yellow 4","red 5","green draw1"],["green 1","blue 2","red 3","yellow 4","green 5","blue draw1"],["green 1","yellow 2","red 3","blue 4","blue 5","red draw1"],["red 1","green 2","yellow 3","blue 4","red 5","green draw2"],["yellow 1","red 2","blue 3","green 4","yellow 5","blue draw2"],["blue 1","red 2","green 3","green 4","yellow 5","red draw2"],["red 1","blue 2","blue 3","yellow 4","green 5","yellow draw2"],["yellow 1","green 2","red 3","red 4","blue 5","wild"],["yellow 1","red 2","yellow 3","green 4","blue 5","wild"],["blue 1","yellow 2","green 3","red 4","green 5","wild"]],"commitment":"a74054f69e97fa7808a07e6ae18401884e02772368daf9110010fd5e0a1f15cc","entropy":"","matchmaking":true}');
INSERT INTO "events" VALUES('WvZG4EgTV5vCKOlr',2,1799236880500004,'match_ended',1,'{"winner":null,"reason":"withdrawn","seed":"7382a54d61ea66c8242f7fa18b58af2c1ba67b5fe7afcd75883ce37b88ecce40"}');
INSERT INTO "events" VALUES('bR8GeYFkzifcBenB',1,1799237180500006,'match_created',1,'{"player":"SMRFI1Ql1QX1Saob","opponent":null,"options":{"target_score":1,"turn_seconds":0,"rated":false,"uno_call":"auto","listed":true},"dice":[["blue 1","yellow 2","green 3","red 4","red 5","yellow draw1"],["green 1","blue 2","yellow 3","yellow 4","red 5","green draw1"],["green 1","blue 2","red 3","yellow 4","green 5","blue draw1"],["green 1","yellow 2","red 3","blue 4","blue 5","red draw1"],["red 1","green 2","yellow 3","blue 4","red 5","green draw2"],["yellow 1","red 2","blue 3","green 4","yellow 5","blue draw2"],["blue 1","red 2","green 3","green 4","yellow 5","red draw2"],["red 1","blue 2","blue 3","yellow 4","green 5","yellow draw2"],["yellow 1","green 2","red 3","red 4","blue 5","wild"],["yellow 1","red 2","yellow 3","green 4","blue 5","wild"],["blue 1","yellow 2","green 3","red 4","green 5","wild"]],"commitment":"d114677eef09b10eca7f25c78b39a4d6a30b9ac14238efa2a8a8c2da42dd084d","entropy":""}');
INSERT INTO "events" VALUES('g1rJ2zuYoduScQcs',1,1799236880500014,'match_created',1,'{"player":"SMRFI1Ql1QX1Saob","opponent":null,"options":{"target_score":1,"turn_seconds":30,"rated":true,"uno_call":"auto","listed":true},"dice":[["blue 1","yellow 2","green 3","red 4","red 5","yellow draw1"],["green 1","blue 2","yellow 3","yellow 4","red 5","green draw1"],["green 1","blue 2","red 3","yellow 4","green 5","blue draw1"],["green 1","yellow 2","red 3","blue 4","blue 5","red draw1"],["red 1","green 2","yellow 3","blue 4","red 5","green draw2"],["yellow 1","red 2","blue 3","green 4","yellow 5","blue draw2"],["blue 1","red 2","green 3","green 4","yellow 5","red draw2"],["red 1","blue 2","blue 3","yellow 4","green 5","yellow draw2"],["yellow 1","green 2","red 3","red 4","blue 5","wild"],["yellow 1","red 2","yellow 3","green 4","blue 5","wild"],["blue 1","yellow 2","green 3","red 4","green 5","wild"]],"commitment":"8017911e9b2a2e3207c5a4e7a16459b69657bc22414fd864d12a1208c0b65b01","entropy":""}');
INSERT INTO "events" VALUES('g1rJ2zuYoduScQcs',2,1799237180500002,'match_ended',1,'{"winner":null,"reason":"expired","seed":"d19243915883335ce9bb23e8b36f13fdffd575049312a811a01301ddaffc0288"}');
INSERT INTO "events" VALUES('sFmfUzGNHNP8RIlP',1,1799237180500003,'match_created',1,'{"player":"SMRFI1Ql1QX1Saob","opponent":"bot-easy","options":{"target_score":1,"turn_seconds":259200,"rated":false,"uno_call":"auto","listed":true},"dice":[["blue 1","yellow 2","green 3","red 4","red 5","yellow draw1"],["green 1","blue 2","yellow 3","yellow 4","red 5","green draw1"],["green 1","blue 2","red 3","yellow 4","green 5","blue draw1"],["green 1","yellow 2","red 3","blue 4","blue 5","red draw1"],["red 1","green 2","yellow 3","blue 4","red 5","green draw2"],["yellow 1","red 2","blue 3","green 4","yellow 5","blue draw2"],["blue 1","red 2","green 3","green 4","yellow 5","red draw2"],["red 1","blue 2","blue 3","yellow 4","green 5","yellow draw2"],["yellow 1","green 2","red 3","red 4","blue 5","wild"],["yellow 1","red 2","yellow 3","green 4","blue 5","wild"],["blue 1","yellow 2","green 3","red 4","green 5","wild"]],"commitment":"7dc3bd46ac8e565e6621338bdc3cbd54a25921cb2f89b36b55c612ce3fe03892","entropy":""}');
INSERT INTO "events" VALUES('sFmfUzGNHNP8RIlP',2,1799237180500004,'player_joined',1,'{"player":"bot-easy","entropy":""}');
INSERT INTO "events" VALUES('sFmfUzGNHNP8RIlP',3,1799237180500004,'round_started',1,'{"round":1,"first":1,"hands":[[3,9,2,4,10],[0,6,7,8,1]],"start_die":5}');
INSERT INTO "events" VALUES('sFmfUzGNHNP8RIlP',4,1799237180500004,'dice_rolled',1,'{"seat":0,"dice":[{"die":3,"color":"green","symbol":"1"},{"die":9,"color":"yellow","symbol":"3"},{"die":2,"color":"red","symbol":"3"},{"die":4,"color":"red","symbol":"5"},{"die":10,"color":null,"symbol":"wild"}]}');
INSERT INTO "events" VALUES('sFmfUzGNHNP8RIlP',5,1799237180500004,'dice_rolled',1,'{"seat":1,"dice":[{"die":0,"color":"yellow","symbol":"2"},{"die":6,"color":"green","symbol":"4"},{"die":7,"color":"green","symbol":"5"},{"die":8,"color":"yellow","symbol":"1"},{"die":1,"color":"green","symbol":"1"}]}');
INSERT INTO "events" VALUES('sFmfUzGNHNP8RIlP',6,1799237180500004,'dice_rolled',1,'{"seat":null,"dice":[{"die":5,"color":"red","symbol":"2"}]}');
INSERT INTO "events" VALUES('sFmfUzGNHNP8RIlP',7,1799237180500005,'match_ended',1,'{"winner":1,"reason":"resignation","seed":"98d0f519a72b37a7c6241c45066ecdd08c2d7a25dd0746980308b7bc2b4ada74"}');
INSERT INTO "events" VALUES('yr2pZIN4MFUJxfgT',1,1799236880500010,'match_created',1,'{"player":"SMRFI1Ql1QX1Saob","opponent":null,"options":{"target_score":1,"turn_seconds":30,"rated":true,"uno_call":"auto","listed":true},"dice":[["blue 1","yellow 2","green 3","red 4","red 5","yellow draw1"],["green 1","blue 2","yellow 3","yellow 4","red 5","green draw1"],["green 1","blue 2","red 3","yellow 4","green 5","blue draw1"],["green 1","yellow 2","red 3","blue 4","blue 5","red draw1"],["red 1","green 2","yellow 3","blue 4","red 5","green draw2"],["yellow 1","red 2","blue 3","green 4","yellow 5","blue draw2"],["blue 1","red 2","green 3","green 4","yellow 5","red draw2"],["red 1","blue 2","blue 3","yellow 4","green 5","yellow draw2"],["yellow 1","green 2","red 3","red 4","blue 5","wild"],["yellow 1","red 2","yellow 3","green 4","blue 5","wild"],["blue 1","yellow 2","green 3","red 4","green 5","wild"]],"commitment":"424d2c653489452afc4b6a45c16b7e6dc1d7c4ed494b70738cf5767e70f76911","entropy":""}');
INSERT INTO "events" VALUES('yr2pZIN4MFUJxfgT',2,1799236880500011,'player_joined',1,'{"player":"SssIwJZTyeww2Yva","entropy":""}');
INSERT INTO "events" VALUES('yr2pZIN4MFUJxfgT',3,1799236880500011,'round_started',1,'{"round":1,"first":1,"hands":[[1,7,5,8,3],[2,10,0,9,6]],"start_die":4}');
INSERT INTO "events" VALUES('yr2pZIN4MFUJxfgT',4,1799236880500011,'dice_rolled',1,'{"seat":0,"dice":[{"die":1,"color":"yellow","symbol":"3"},{"die":7,"color":"green","symbol":"5"},{"die":5,"color":"blue","symbol":"3"},{"die":8,"color":"yellow","symbol":"1"},{"die":3,"color":"red","symbol":"draw1"}]}');
INSERT INTO "events" VALUES('yr2pZIN4MFUJxfgT',5,1799236880500011,'dice_rolled',1,'{"seat":1,"dice":[{"die":2,"color":"green","symbol":"1"},{"die":10,"color":null,"symbol":"wild"},{"die":0,"color":"green","symbol":"3"},{"die":9,"color":"green","symbol":"4"},{"die":6,"color":"yellow","symbol":"5"}]}');
INSERT INTO "events" VALUES('yr2pZIN4MFUJxfgT',6,1799236880500011,'dice_rolled',1,'{"seat":null,"dice":[{"die":4,"color":"blue","symbol":"4"}]}');
INSERT INTO "events" VALUES('yr2pZIN4MFUJxfgT',7,1799237180500000,'match_ended',1,'{"winner":0,"reason":"timeout","seed":"d82c48852aa615cf134c9ace95066db3765ca439d6af5f120cab715c43dab192"}');
INSERT INTO "events" VALUES('z9qqRRQ9czpFhWE6',1,1799236880500001,'match_created',1,'{"player":"SMRFI1Ql1QX1Saob","opponent":"577CzvMoiPQ8qtWU","options":{"target_score":20,"turn_seconds":259200,"rated":true,"uno_call":"manual","listed":true},"dice":[["blue 1","yellow 2","green 3","red 4","red 5","yellow draw1"],["green 1","blue 2","yellow 3","yellow 4","red 5","green draw1"],["green 1","blue 2","red 3","yellow 4","green 5","blue draw1"],["green 1","yellow 2","red 3","blue 4","blue 5","red draw1"],["red 1","green 2","yellow 3","blue 4","red 5","green draw2"],["yellow 1","red 2","blue 3","green 4","yellow 5","blue draw2"],["blue 1","red 2","green 3","green 4","yellow 5","red draw2"],["red 1","blue 2","blue 3","yellow 4","green 5","yellow draw2"],["yellow 1","green 2","red 3","red 4","blue 5","wild"],["yellow 1","red 2","yellow 3","green 4","blue 5","wild"],["blue 1","yellow 2","green 3","red 4","green 5","wild"]],"commitment":"0a457be0f90f165d16863cd45952520201c9fdd6ac32f73a522eff300bfdced7","entropy":"","rematch_of":"UKvFnccVOugqhysS"}');
INSERT INTO "events" VALUES('z9qqRRQ9czpFhWE6',2,1799236880500002,'match_ended',1,'{"winner":null,"reason":"declined","seed":"febdadafca9e722598bd6842285c3c89ae8e0a74718eea2d882865556603e6f8"}');
CREATE TABLE followers (
	name TEXT NOT NULL, 
	position BIGINT NOT NULL, 
	CONSTRAINT followers_pkey PRIMARY KEY (name)
)
 WITHOUT ROWID

;
INSERT INTO "followers" VALUES('names_in_sync',126);
CREATE TABLE heartbeat (
	id INTEGER NOT NULL, 
	beat_at BIGINT NOT NULL, 
	CONSTRAINT heartbeat_pkey PRIMARY KEY (id)
)
 WITHOUT ROWID

;
CREATE TABLE inbox (
	subject TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	type TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	queued_at BIGINT NOT NULL, 
	needs_action BOOLEAN NOT NULL, 
	data JSON, 
	CONSTRAINT inbox_pkey PRIMARY KEY (subject, player_id)
)
 WITHOUT ROWID

;
INSERT INTO "inbox" VALUES('0fb7b4sTMxMvRacD','577CzvMoiPQ8qtWU','match',1799237180500001,1799237180500001,0,NULL);
INSERT INTO "inbox" VALUES('0fb7b4sTMxMvRacD','SMRFI1Ql1QX1Saob','match',1799237180500001,1799237180500001,0,NULL);
INSERT INTO "inbox" VALUES('8c71HBhz9fpuuSXa','LkJ5uTKwEw9dI471','match',1799236880500007,1799236880500009,0,NULL);
INSERT INTO "inbox" VALUES('8c71HBhz9fpuuSXa','SMRFI1Ql1QX1Saob','match',1799236880500007,1799236880500009,0,NULL);
INSERT INTO "inbox" VALUES('NrrxgGwiQJPRs5Uu','577CzvMoiPQ8qtWU','match',1799237180500009,1799237180500009,1,NULL);
INSERT INTO "inbox" VALUES('NrrxgGwiQJPRs5Uu','SMRFI1Ql1QX1Saob','match',1799237180500009,1799237180500009,0,NULL);
INSERT INTO "inbox" VALUES('UKvFnccVOugqhysS','577CzvMoiPQ8qtWU','match',1799236880500000,1799236880500000,0,NULL);
INSERT INTO "inbox" VALUES('UKvFnccVOugqhysS','SMRFI1Ql1QX1Saob','match',1799236880500000,1799236880500000,0,NULL);
INSERT INTO "inbox" VALUES('WvZG4EgTV5vCKOlr','SMRFI1Ql1QX1Saob','match',1799236880500004,1799236880500004,0,NULL);
INSERT INTO "inbox" VALUES('account_changed','577CzvMoiPQ8qtWU','account_changed',1799237180500002,1799237180500002,0,'{"player": "577CzvMoiPQ8qtWU"}');
INSERT INTO "inbox" VALUES('account_changed','SssIwJZTyeww2Yva','account_changed',1799237180500001,1799237180500001,0,'{"player": "SssIwJZTyeww2Yva"}');
INSERT INTO "inbox" VALUES('account_changed','i6At4JprhMx2MDUr','account_changed',1799237180500000,1799237180500000,0,'{"player": "i6At4JprhMx2MDUr"}');
INSERT INTO "inbox" VALUES('bR8GeYFkzifcBenB','SMRFI1Ql1QX1Saob','match',1799237180500006,1799237180500006,0,NULL);
INSERT INTO "inbox" VALUES('g1rJ2zuYoduScQcs','SMRFI1Ql1QX1Saob','match',1799237180500002,1799237180500002,0,NULL);
INSERT INTO "inbox" VALUES('sFmfUzGNHNP8RIlP','SMRFI1Ql1QX1Saob','match',1799237180500005,1799237180500005,0,NULL);
INSERT INTO "inbox" VALUES('sFmfUzGNHNP8RIlP','bot-easy','match',1799237180500005,1799237180500005,0,NULL);
INSERT INTO "inbox" VALUES('yr2pZIN4MFUJxfgT','SMRFI1Ql1QX1Saob','match',1799237180500000,1799237180500000,0,NULL);
INSERT INTO "inbox" VALUES('yr2pZIN4MFUJxfgT','SssIwJZTyeww2Yva','match',1799237180500000,1799237180500000,0,NULL);
INSERT INTO "inbox" VALUES('z9qqRRQ9czpFhWE6','577CzvMoiPQ8qtWU','match',1799236880500002,1799236880500002,0,NULL);
INSERT INTO "inbox" VALUES('z9qqRRQ9czpFhWE6','SMRFI1Ql1QX1Saob','match',1799236880500002,1799236880500002,0,NULL);
CREATE TABLE journal (
	at BIGINT NOT NULL, 
	entries INTEGER NOT NULL, 
	match_id TEXT, 
	seq INTEGER, 
	type TEXT, 
	data TEXT, 
	position BIGINT NOT NULL, 
	checksum INTEGER NOT NULL, 
	CONSTRAINT journal_pkey PRIMARY KEY (position)
)
 WITHOUT ROWID

;
INSERT INTO "journal" VALUES(1799236800000000,1,NULL,NULL,'player_registered','{"player":"SMRFI1Ql1QX1Saob"}',1,1986099402);
INSERT INTO "journal" VALUES(1799236801000000,1,NULL,NULL,'player_registered','{"player":"577CzvMoiPQ8qtWU"}',2,1825715157);
INSERT INTO "journal" VALUES(1799236801000000,1,NULL,NULL,'player_registered','{"player":"LkJ5uTKwEw9dI471"}',3,1665330912);
INSERT INTO "journal" VALUES(1799236801000000,1,NULL,NULL,'player_registered','{"player":"SssIwJZTyeww2Yva"}',4,1504946667);
INSERT INTO "journal" VALUES(1799236801000000,1,NULL,NULL,'player_registered','{"player":"i6At4JprhMx2MDUr"}',5,1344562422);
INSERT INTO "journal" VALUES(1799236801000001,1,'UKvFnccVOugqhysS',1,NULL,NULL,6,1184178178);
INSERT INTO "journal" VALUES(1799236801000002,5,'UKvFnccVOugqhysS',2,NULL,NULL,7,1023793935);
INSERT INTO "journal" VALUES(1799236802500000,1,'UKvFnccVOugqhysS',7,NULL,NULL,12,864909690);
INSERT INTO "journal" VALUES(1799236804000000,2,'UKvFnccVOugqhysS',8,NULL,NULL,13,707525445);
INSERT INTO "journal" VALUES(1799236805500000,1,'UKvFnccVOugqhysS',10,NULL,NULL,15,551641200);
INSERT INTO "journal" VALUES(1799236807000000,1,'UKvFnccVOugqhysS',11,NULL,NULL,16,397256955);
INSERT INTO "journal" VALUES(1799236808500000,2,'UKvFnccVOugqhysS',12,NULL,NULL,17,244372710);
INSERT INTO "journal" VALUES(1799236810000000,1,'UKvFnccVOugqhysS',14,NULL,NULL,19,92988465);
INSERT INTO "journal" VALUES(1799236811500000,1,'UKvFnccVOugqhysS',15,NULL,NULL,20,2090587867);
INSERT INTO "journal" VALUES(1799236813000001,3,'UKvFnccVOugqhysS',16,NULL,NULL,21,1942203623);
INSERT INTO "journal" VALUES(1799236814500000,1,'UKvFnccVOugqhysS',19,NULL,NULL,24,1795319378);
INSERT INTO "journal" VALUES(1799236816000000,4,'UKvFnccVOugqhysS',20,NULL,NULL,25,1649935133);
INSERT INTO "journal" VALUES(1799236817500000,2,'UKvFnccVOugqhysS',24,NULL,NULL,29,1506050888);
INSERT INTO "journal" VALUES(1799236819000000,1,'UKvFnccVOugqhysS',26,NULL,NULL,31,1363666643);
INSERT INTO "journal" VALUES(1799236820500000,1,'UKvFnccVOugqhysS',27,NULL,NULL,32,1222782398);
INSERT INTO "journal" VALUES(1799236822000000,1,'UKvFnccVOugqhysS',28,NULL,NULL,33,1083398153);
INSERT INTO "journal" VALUES(1799236823500000,1,'UKvFnccVOugqhysS',29,NULL,NULL,34,945513908);
INSERT INTO "journal" VALUES(1799236825000001,4,'UKvFnccVOugqhysS',30,NULL,NULL,35,809129664);
INSERT INTO "journal" VALUES(1799236826500000,2,'UKvFnccVOugqhysS',34,NULL,NULL,39,674245419);
INSERT INTO "journal" VALUES(1799236828000000,1,'UKvFnccVOugqhysS',36,NULL,NULL,41,540861174);
INSERT INTO "journal" VALUES(1799236829500000,2,'UKvFnccVOugqhysS',37,NULL,NULL,42,408976929);
INSERT INTO "journal" VALUES(1799236831000000,5,'UKvFnccVOugqhysS',39,NULL,NULL,44,278592684);
INSERT INTO "journal" VALUES(1799236832500001,5,'UKvFnccVOugqhysS',44,NULL,NULL,49,149708440);
INSERT INTO "journal" VALUES(1799236834000000,1,'UKvFnccVOugqhysS',49,NULL,NULL,54,22324195);
INSERT INTO "journal" VALUES(1799236835500000,2,'UKvFnccVOugqhysS',50,NULL,NULL,55,2043923597);
INSERT INTO "journal" VALUES(1799236837000000,4,'UKvFnccVOugqhysS',52,NULL,NULL,57,1919539352);
INSERT INTO "journal" VALUES(1799236838500000,2,'UKvFnccVOugqhysS',56,NULL,NULL,61,1796655107);
INSERT INTO "journal" VALUES(1799236840000000,1,'UKvFnccVOugqhysS',58,NULL,NULL,63,1675270862);
INSERT INTO "journal" VALUES(1799236841500000,1,'UKvFnccVOugqhysS',59,NULL,NULL,64,1555386617);
INSERT INTO "journal" VALUES(1799236843000000,2,'UKvFnccVOugqhysS',60,NULL,NULL,65,1437002372);
INSERT INTO "journal" VALUES(1799236844500000,1,'UKvFnccVOugqhysS',62,NULL,NULL,67,1320118127);
INSERT INTO "journal" VALUES(1799236846000000,2,'UKvFnccVOugqhysS',63,NULL,NULL,68,1204733882);
INSERT INTO "journal" VALUES(1799236847500000,5,'UKvFnccVOugqhysS',65,NULL,NULL,70,1090849637);
INSERT INTO "journal" VALUES(1799236849000000,3,'UKvFnccVOugqhysS',70,NULL,NULL,75,978465392);
INSERT INTO "journal" VALUES(1799236850500000,1,'UKvFnccVOugqhysS',73,NULL,NULL,78,867581147);
INSERT INTO "journal" VALUES(1799236852000000,3,'UKvFnccVOugqhysS',74,NULL,NULL,79,758196902);
INSERT INTO "journal" VALUES(1799236853500000,2,'UKvFnccVOugqhysS',77,NULL,NULL,82,650312657);
INSERT INTO "journal" VALUES(1799236855000000,1,'UKvFnccVOugqhysS',79,NULL,NULL,84,543928412);
INSERT INTO "journal" VALUES(1799236856500000,2,'UKvFnccVOugqhysS',80,NULL,NULL,85,439044167);
INSERT INTO "journal" VALUES(1799236858000000,1,'UKvFnccVOugqhysS',82,NULL,NULL,87,335659922);
INSERT INTO "journal" VALUES(1799236859500000,1,'UKvFnccVOugqhysS',83,NULL,NULL,88,233775677);
INSERT INTO "journal" VALUES(1799236861000001,4,'UKvFnccVOugqhysS',84,NULL,NULL,89,133391433);
INSERT INTO "journal" VALUES(1799236862500000,2,'UKvFnccVOugqhysS',88,NULL,NULL,93,34507188);
INSERT INTO "journal" VALUES(1799236864000000,1,'UKvFnccVOugqhysS',90,NULL,NULL,95,2084606590);
INSERT INTO "journal" VALUES(1799236865500000,2,'UKvFnccVOugqhysS',91,NULL,NULL,96,1988722345);
INSERT INTO "journal" VALUES(1799236867000000,1,'UKvFnccVOugqhysS',93,NULL,NULL,98,1894338100);
INSERT INTO "journal" VALUES(1799236868500000,2,'UKvFnccVOugqhysS',94,NULL,NULL,99,1801453855);
INSERT INTO "journal" VALUES(1799236870000001,3,'UKvFnccVOugqhysS',96,NULL,NULL,101,1710069611);
INSERT INTO "journal" VALUES(1799236871500000,1,'UKvFnccVOugqhysS',99,NULL,NULL,104,1620185366);
INSERT INTO "journal" VALUES(1799236873000000,2,'UKvFnccVOugqhysS',100,NULL,NULL,105,1531801121);
INSERT INTO "journal" VALUES(1799236874500000,1,'UKvFnccVOugqhysS',102,NULL,NULL,107,1444916876);
INSERT INTO "journal" VALUES(1799236876000000,1,'UKvFnccVOugqhysS',103,NULL,NULL,108,1359532631);
INSERT INTO "journal" VALUES(1799236877500000,2,'UKvFnccVOugqhysS',104,NULL,NULL,109,1275648386);
INSERT INTO "journal" VALUES(1799236879000000,1,'UKvFnccVOugqhysS',106,NULL,NULL,111,1193264141);
INSERT INTO "journal" VALUES(1799236880500000,3,'UKvFnccVOugqhysS',107,NULL,NULL,112,1112379896);
INSERT INTO "journal" VALUES(1799236880500001,1,'z9qqRRQ9czpFhWE6',1,NULL,NULL,115,1031495652);
INSERT INTO "journal" VALUES(1799236880500002,1,'z9qqRRQ9czpFhWE6',2,NULL,NULL,116,950611409);
INSERT INTO "journal" VALUES(1799236880500003,1,'WvZG4EgTV5vCKOlr',1,NULL,NULL,117,869727167);
INSERT INTO "journal" VALUES(1799236880500004,1,'WvZG4EgTV5vCKOlr',2,NULL,NULL,118,788842926);
INSERT INTO "journal" VALUES(1799236880500005,1,'8c71HBhz9fpuuSXa',1,NULL,NULL,119,707958686);
INSERT INTO "journal" VALUES(1799236880500006,5,'8c71HBhz9fpuuSXa',2,NULL,NULL,120,627074447);
INSERT INTO "journal" VALUES(1799236880500007,1,'8c71HBhz9fpuuSXa',7,NULL,NULL,125,546190209);
INSERT INTO "journal" VALUES(1799236880500008,1,NULL,NULL,'player_deleted','{"player":"LkJ5uTKwEw9dI471"}',126,465305972);
CREATE TABLE journal_queue (
	at BIGINT NOT NULL, 
	entries INTEGER NOT NULL, 
	match_id TEXT, 
	seq INTEGER, 
	type TEXT, 
	data TEXT, 
	id INTEGER NOT NULL, 
	CONSTRAINT journal_queue_pkey PRIMARY KEY (id)
);
INSERT INTO "journal_queue" VALUES(1799236880500010,1,'yr2pZIN4MFUJxfgT',1,NULL,NULL,1);
INSERT INTO "journal_queue" VALUES(1799236880500011,5,'yr2pZIN4MFUJxfgT',2,NULL,NULL,2);
INSERT INTO "journal_queue" VALUES(1799236880500012,1,'0fb7b4sTMxMvRacD',1,NULL,NULL,3);
INSERT INTO "journal_queue" VALUES(1799236880500013,5,'0fb7b4sTMxMvRacD',2,NULL,NULL,4);
INSERT INTO "journal_queue" VALUES(1799236880500014,1,'g1rJ2zuYoduScQcs',1,NULL,NULL,5);
INSERT INTO "journal_queue" VALUES(1799237180500000,1,'yr2pZIN4MFUJxfgT',7,NULL,NULL,6);
INSERT INTO "journal_queue" VALUES(1799237180500001,1,'0fb7b4sTMxMvRacD',7,NULL,NULL,7);
INSERT INTO "journal_queue" VALUES(1799237180500002,1,'g1rJ2zuYoduScQcs',2,NULL,NULL,8);
INSERT INTO "journal_queue" VALUES(1799237180500001,1,NULL,NULL,'player_banned','{"player":"SssIwJZTyeww2Yva"}',9);
INSERT INTO "journal_queue" VALUES(1799237180500004,6,'sFmfUzGNHNP8RIlP',1,NULL,NULL,10);
INSERT INTO "journal_queue" VALUES(1799237180500005,1,'sFmfUzGNHNP8RIlP',7,NULL,NULL,11);
INSERT INTO "journal_queue" VALUES(1799237180500006,1,'bR8GeYFkzifcBenB',1,NULL,NULL,12);
INSERT INTO "journal_queue" VALUES(1799237180500007,1,'NrrxgGwiQJPRs5Uu',1,NULL,NULL,13);
INSERT INTO "journal_queue" VALUES(1799237180500008,5,'NrrxgGwiQJPRs5Uu',2,NULL,NULL,14);
INSERT INTO "journal_queue" VALUES(1799237180500009,2,'NrrxgGwiQJPRs5Uu',7,NULL,NULL,15);
CREATE TABLE matches (
	id TEXT NOT NULL, 
	status TEXT NOT NULL, 
	public BOOLEAN NOT NULL, 
	created_at BIGINT NOT NULL, 
	rated_at BIGINT, 
	pool TEXT, 
	wake_at BIGINT, 
	version INTEGER NOT NULL, 
	snapshot TEXT, changed_at BIGINT, 
	CONSTRAINT matches_pkey PRIMARY KEY (id)
);
INSERT INTO "matches" VALUES('UKvFnccVOugqhysS','finished',1,1799236801000001,1799236880500000,NULL,NULL,109,'1{"version":109,"status":"finished","options":{"target_score":20,"turn_seconds":259200,"rated":true,"uno_call":"manual","listed":true},"dice":[],"commitment":"70da3041b385daa2b037af68e1f83a2b3ff3d119d19438c3a68f2b35e8bc9500","players":["SMRFI1Ql1QX1Saob","577CzvMoiPQ8qtWU"],"challenged":"577CzvMoiPQ8qtWU","entropy":["Ada-1","Bo_2"],"rematch_of":null,"matchmaking":false,"scores":[27,0],"round":1,"first":1,"turn":null,"has_drawn":false,"hands":[[],[{"die":10,"color":"green","symbol":"5"},{"die":4,"color":"green","symbol":"2"},{"die":7,"color":"yellow","symbol":"draw2"}]],"line":[{"die":2,"color":"yellow","symbol":"4"},{"die":8,"color":"red","symbol":"4"},{"die":1,"color":"yellow","symbol":"4"},{"die":0,"color":"red","symbol":"4"},{"die":6,"color":"red","symbol":"2"},{"die":3,"color":"red","symbol":"3"},{"die":9,"color":"yellow","symbol":"3"},{"die":5,"color":"yellow","symbol":"5"}],"color":"yellow","rolls":28,"round_moves":58,"has_moved":[true,true],"result":{"winner":0,"reason":"score"},"seed":"c394598b37454af4e8d38b06ac6a070909f735a94d2c757477381b6214ed87f3","created_at":1799236801000001,"changed_at":1799236880500000,"turn_started_at":1799236880500000,"started_at":1799236801000002,"ended_at":1799236880500000}b2c623d6',1799236880500000);
INSERT INTO "matches" VALUES('z9qqRRQ9czpFhWE6','cancelled',0,1799236880500001,NULL,NULL,NULL,2,'1{"version":2,"status":"cancelled","options":{"target_score":20,"turn_seconds":259200,"rated":true,"uno_call":"manual","listed":true},"dice":[],"commitment":"0a457be0f90f165d16863cd45952520201c9fdd6ac32f73a522eff300bfdced7","players":["SMRFI1Ql1QX1Saob",null],"challenged":"577CzvMoiPQ8qtWU","entropy":["",""],"rematch_of":"UKvFnccVOugqhysS","matchmaking":false,"scores":[0,0],"round":0,"first":0,"turn":null,"has_drawn":false,"hands":[[],[]],"line":[],"color":null,"rolls":0,"round_moves":0,"has_moved":[false,false],"result":{"winner":null,"reason":"declined"},"seed":"febdadafca9e722598bd6842285c3c89ae8e0a74718eea2d882865556603e6f8","created_at":1799236880500001,"changed_at":1799236880500002,"turn_started_at":1799236880500001,"started_at":null,"ended_at":1799236880500002}8d6cb581',1799236880500002);
INSERT INTO "matches" VALUES('WvZG4EgTV5vCKOlr','cancelled',0,1799236880500003,NULL,NULL,NULL,2,'1{"version":2,"status":"cancelled","options":{"target_score":1,"turn_seconds":259200,"rated":true,"uno_call":"auto","listed":true},"dice":[],"commitment":"a74054f69e97fa7808a07e6ae18401884e02772368daf9110010fd5e0a1f15cc","players":["SMRFI1Ql1QX1Saob",null],"challenged":null,"entropy":["",""],"rematch_of":null,"matchmaking":true,"scores":[0,0],"round":0,"first":0,"turn":null,"has_drawn":false,"hands":[[],[]],"line":[],"color":null,"rolls":0,"round_moves":0,"has_moved":[false,false],"result":{"winner":null,"reason":"withdrawn"},"seed":"7382a54d61ea66c8242f7fa18b58af2c1ba67b5fe7afcd75883ce37b88ecce40","created_at":1799236880500003,"changed_at":1799236880500004,"turn_started_at":1799236880500003,"started_at":null,"ended_at":1799236880500004}202a20f6',1799236880500004);
INSERT INTO "matches" VALUES('8c71HBhz9fpuuSXa','finished',0,1799236880500005,1799236880500007,NULL,NULL,7,'1{"version":7,"status":"finished","options":{"target_score":1,"turn_seconds":259200,"rated":true,"uno_call":"auto","listed":false},"dice":[],"commitment":"d72e12bb81e6a3550d0005b45ca1803e190d449c93a3245b2282b3b0b438e84c","players":["SMRFI1Ql1QX1Saob","LkJ5uTKwEw9dI471"],"challenged":null,"entropy":["",""],"rematch_of":null,"matchmaking":false,"scores":[0,0],"round":1,"first":0,"turn":null,"has_drawn":false,"hands":[[{"die":3,"color":"yellow","symbol":"2"},{"die":5,"color":"yellow","symbol":"1"},{"die":7,"color":"red","symbol":"1"},{"die":9,"color":"yellow","symbol":"3"},{"die":10,"color":"yellow","symbol":"2"}],[{"die":8,"color":"blue","symbol":"5"},{"die":2,"color":"green","symbol":"5"},{"die":6,"color":"blue","symbol":"1"},{"die":0,"color":"yellow","symbol":"draw1"},{"die":1,"color":"green","symbol":"1"}]],"line":[{"die":4,"color":"blue","symbol":"4"}],"color":"blue","rolls":3,"round_moves":0,"has_moved":[false,false],"result":{"winner":0,"reason":"resignation"},"seed":"a78b6dbf0b134e34ff8d94401483ff8b1a8aa8e16501204f4eebc6eb93cea99b","created_at":1799236880500005,"changed_at":1799236880500007,"turn_started_at":1799236880500006,"started_at":1799236880500006,"ended_at":1799236880500007}7c9dc525',1799236880500007);
INSERT INTO "matches" VALUES('yr2pZIN4MFUJxfgT','finished',1,1799236880500010,1799237180500000,NULL,NULL,7,'1{"version":7,"status":"finished","options":{"target_score":1,"turn_seconds":30,"rated":true,"uno_call":"auto","listed":true},"dice":[],"commitment":"424d2c653489452afc4b6a45c16b7e6dc1d7c4ed494b70738cf5767e70f76911","players":["SMRFI1Ql1QX1Saob","SssIwJZTyeww2Yva"],"challenged":null,"entropy":["",""],"rematch_of":null,"matchmaking":false,"scores":[0,0],"round":1,"first":1,"turn":null,"has_drawn":false,"hands":[[{"die":1,"color":"yellow","symbol":"3"},{"die":7,"color":"green","symbol":"5"},{"die":5,"color":"blue","symbol":"3"},{"die":8,"color":"yellow","symbol":"1"},{"die":3,"color":"red","symbol":"draw1"}],[{"die":2,"color":"green","symbol":"1"},{"die":10,"color":null,"symbol":"wild"},{"die":0,"color":"green","symbol":"3"},{"die":9,"color":"green","symbol":"4"},{"die":6,"color":"yellow","symbol":"5"}]],"line":[{"die":4,"color":"blue","symbol":"4"}],"color":"blue","rolls":3,"round_moves":0,"has_moved":[false,false],"result":{"winner":0,"reason":"timeout"},"seed":"d82c48852aa615cf134c9ace95066db3765ca439d6af5f120cab715c43dab192","created_at":1799236880500010,"changed_at":1799237180500000,"turn_started_at":1799236880500011,"started_at":1799236880500011,"ended_at":1799237180500000}802167c0',1799237180500000);
INSERT INTO "matches" VALUES('0fb7b4sTMxMvRacD','cancelled',1,1799236880500012,NULL,NULL,NULL,7,'1{"version":7,"status":"cancelled","options":{"target_score":1,"turn_seconds":30,"rated":false,"uno_call":"auto","listed":true},"dice":[],"commitment":"b7fb746fd07c66483117a9e104387aafa610ffa51259888257958c5e527d5a26","players":["SMRFI1Ql1QX1Saob","577CzvMoiPQ8qtWU"],"challenged":null,"entropy":["",""],"rematch_of":null,"matchmaking":false,"scores":[0,0],"round":1,"first":1,"turn":null,"has_drawn":false,"hands":[[{"die":7,"color":"blue","symbol":"2"},{"die":6,"color":"red","symbol":"2"},{"die":5,"color":"blue","symbol":"draw2"},{"die":2,"color":"blue","symbol":"2"},{"die":1,"color":"blue","symbol":"2"}],[{"die":0,"color":"yellow","symbol":"2"},{"die":3,"color":"blue","symbol":"5"},{"die":10,"color":"green","symbol":"5"},{"die":8,"color":"green","symbol":"2"},{"die":9,"color":"red","symbol":"2"}]],"line":[{"die":4,"color":"red","symbol":"5"}],"color":"red","rolls":3,"round_moves":0,"has_moved":[false,false],"result":{"winner":null,"reason":"no_show"},"seed":"0c50d6cc27e6cf0bf158b034d17c02586f3232f4ea489295bfd9a17b7dd076d9","created_at":1799236880500012,"changed_at":1799237180500001,"turn_started_at":1799236880500013,"started_at":1799236880500013,"ended_at":1799237180500001}581382dc',1799237180500001);
INSERT INTO "matches" VALUES('g1rJ2zuYoduScQcs','cancelled',1,1799236880500014,NULL,NULL,NULL,2,'1{"version":2,"status":"cancelled","options":{"target_score":1,"turn_seconds":30,"rated":true,"uno_call":"auto","listed":true},"dice":[],"commitment":"8017911e9b2a2e3207c5a4e7a16459b69657bc22414fd864d12a1208c0b65b01","players":["SMRFI1Ql1QX1Saob",null],"challenged":null,"entropy":["",""],"rematch_of":null,"matchmaking":false,"scores":[0,0],"round":0,"first":0,"turn":null,"has_drawn":false,"hands":[[],[]],"line":[],"color":null,"rolls":0,"round_moves":0,"has_moved":[false,false],"result":{"winner":null,"reason":"expired"},"seed":"d19243915883335ce9bb23e8b36f13fdffd575049312a811a01301ddaffc0288","created_at":1799236880500014,"changed_at":1799237180500002,"turn_started_at":1799236880500014,"started_at":null,"ended_at":1799237180500002}ae91fd2b',1799237180500002);
INSERT INTO "matches" VALUES('sFmfUzGNHNP8RIlP','finished',1,1799237180500003,NULL,NULL,NULL,7,'1{"version":7,"status":"finished","options":{"target_score":1,"turn_seconds":259200,"rated":false,"uno_call":"auto","listed":true},"dice":[],"commitment":"7dc3bd46ac8e565e6621338bdc3cbd54a25921cb2f89b36b55c612ce3fe03892","players":["SMRFI1Ql1QX1Saob","bot-easy"],"challenged":"bot-easy","entropy":["",""],"rematch_of":null,"matchmaking":false,"scores":[0,0],"round":1,"first":1,"turn":null,"has_drawn":false,"hands":[[{"die":3,"color":"green","symbol":"1"},{"die":9,"color":"yellow","symbol":"3"},{"die":2,"color":"red","symbol":"3"},{"die":4,"color":"red","symbol":"5"},{"die":10,"color":null,"symbol":"wild"}],[{"die":0,"color":"yellow","symbol":"2"},{"die":6,"color":"green","symbol":"4"},{"die":7,"color":"green","symbol":"5"},{"die":8,"color":"yellow","symbol":"1"},{"die":1,"color":"green","symbol":"1"}]],"line":[{"die":5,"color":"red","symbol":"2"}],"color":"red","rolls":3,"round_moves":0,"has_moved":[false,false],"result":{"winner":1,"reason":"resignation"},"seed":"98d0f519a72b37a7c6241c45066ecdd08c2d7a25dd0746980308b7bc2b4ada74","created_at":1799237180500003,"changed_at":1799237180500005,"turn_started_at":1799237180500004,"started_at":1799237180500004,"ended_at":1799237180500005}fcb5846d',1799237180500005);
INSERT INTO "matches" VALUES('bR8GeYFkzifcBenB','open',1,1799237180500006,NULL,NULL,1800446780500006,1,'1{"version":1,"status":"open","options":{"target_score":1,"turn_seconds":0,"rated":false,"uno_call":"auto","listed":true},"dice":[],"commitment":"d114677eef09b10eca7f25c78b39a4d6a30b9ac14238efa2a8a8c2da42dd084d","players":["SMRFI1Ql1QX1Saob",null],"challenged":null,"entropy":["",""],"rematch_of":null,"matchmaking":false,"scores":[0,0],"round":0,"first":0,"turn":null,"has_drawn":false,"hands":[[],[]],"line":[],"color":null,"rolls":0,"round_moves":0,"has_moved":[false,false],"result":null,"seed":null,"created_at":1799237180500006,"changed_at":1799237180500006,"turn_started_at":1799237180500006,"started_at":null,"ended_at":null}8ab3d336',1799237180500006);
INSERT INTO "matches" VALUES('NrrxgGwiQJPRs5Uu','active',1,1799237180500007,NULL,NULL,1799444540500008,8,'1{"version":8,"status":"active","options":{"target_score":1,"turn_seconds":259200,"rated":true,"uno_call":"auto","listed":true},"dice":[],"commitment":"7a4b0615ebd20c9ab5fbd5f75a3f4c75e88df429fd03147c32ab17656fd4e4ee","players":["SMRFI1Ql1QX1Saob","577CzvMoiPQ8qtWU"],"challenged":null,"entropy":["",""],"rematch_of":null,"matchmaking":false,"scores":[0,0],"round":1,"first":1,"turn":1,"has_drawn":true,"hands":[[{"die":3,"color":"red","symbol":"draw1"},{"die":1,"color":"yellow","symbol":"4"},{"die":9,"color":"yellow","symbol":"1"},{"die":0,"color":"blue","symbol":"1"},{"die":7,"color":"blue","symbol":"3"}],[{"die":2,"color":"blue","symbol":"2"},{"die":4,"color":"blue","symbol":"4"},{"die":10,"color":null,"symbol":"wild"},{"die":8,"color":"blue","symbol":"5"},{"die":5,"color":"green","symbol":"4"}]],"line":[{"die":6,"color":"green","symbol":"3"}],"color":"green","rolls":4,"round_moves":1,"has_moved":[false,true],"result":null,"seed":null,"created_at":1799237180500007,"changed_at":1799237180500009,"turn_started_at":1799237180500008,"started_at":1799237180500008,"ended_at":null}44db38ce',1799237180000000);
CREATE TABLE outbox (
	subject TEXT NOT NULL, 
	slot TEXT NOT NULL, 
	channel TEXT NOT NULL, 
	notice TEXT NOT NULL, 
	failures INTEGER NOT NULL, 
	due_at BIGINT NOT NULL, 
	held_until BIGINT NOT NULL, 
	lease TEXT, 
	CONSTRAINT outbox_pkey PRIMARY KEY (subject, slot)
)
 WITHOUT ROWID

;
CREATE TABLE players (
	id TEXT NOT NULL, 
	name TEXT, 
	folded_name TEXT, 
	password_hash TEXT, 
	created_at BIGINT NOT NULL, 
	auto_draw BOOLEAN NOT NULL, 
	banned_at BIGINT, 
	CONSTRAINT players_pkey PRIMARY KEY (id)
)
 WITHOUT ROWID

;
INSERT INTO "players" VALUES('577CzvMoiPQ8qtWU','Bø 🎲','bø 🎲',NULL,1799236801000000,0,NULL);
INSERT INTO "players" VALUES('LkJ5uTKwEw9dI471',NULL,NULL,NULL,1799236801000000,0,NULL);
INSERT INTO "players" VALUES('SMRFI1Ql1QX1Saob','Ada','ada','$argon2id$v=19$m=19456,t=2,p=1$hLZIB0FSudDlj157dyz9KA$15oQET2MYT+FgqLqnE/unPx+skYEFscCOSiX7ealHaA',1799236800000000,0,NULL);
INSERT INTO "players" VALUES('SssIwJZTyeww2Yva','Banned','banned',NULL,1799236801000000,0,1799237180500000);
INSERT INTO "players" VALUES('i6At4JprhMx2MDUr','Guest','guest',NULL,1799236801000000,1,NULL);
CREATE TABLE push_devices (
	token_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	push_token TEXT NOT NULL, 
	registered_at BIGINT NOT NULL, kinds TEXT, 
	CONSTRAINT push_devices_pkey PRIMARY KEY (token_id), 
	CONSTRAINT push_devices_token_id_fkey FOREIGN KEY(token_id) REFERENCES tokens (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "push_devices" VALUES('oxso7F0r47SH1hMj','i6At4JprhMx2MDUr','the-guests-phone',1799236801000000,NULL);
CREATE TABLE receipts (
	player_id TEXT NOT NULL, 
	key_hash TEXT NOT NULL, 
	request_hash TEXT NOT NULL, 
	result TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	CONSTRAINT receipts_pkey PRIMARY KEY (player_id, key_hash)
)
 WITHOUT ROWID

;
INSERT INTO "receipts" VALUES('','SSaruQLcwIUXh2HbNgeT-7','dp4QV2alufXJryAOJ14WWS','"i6At4JprhMx2MDUr"',1799236801000000);
INSERT INTO "receipts" VALUES('577CzvMoiPQ8qtWU','Wpd7tUcy-Z92ZuSYYM3qcK','WWWz67OYtIJbPo1mMbu9gw','["NrrxgGwiQJPRs5Uu",6,8]',1799237180500000);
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
INSERT INTO "results" VALUES('8c71HBhz9fpuuSXa','LkJ5uTKwEw9dI471',1799236880500007,0,0,0,1.38335807927336759345e+03,2.86927206672346130755e+02,5.99992770780630596538e-02,-117,-1);
INSERT INTO "results" VALUES('8c71HBhz9fpuuSXa','SMRFI1Ql1QX1Saob',1799236880500007,0,1,0,1.75054210980175366783e+03,2.56345169983146320196e+02,5.99990521279234328977e-02,89,2);
INSERT INTO "results" VALUES('UKvFnccVOugqhysS','577CzvMoiPQ8qtWU',1799236880500000,1,0,0,1.33768910609370232124e+03,2.90318963717980466293e+02,5.99996753723381417988e-02,-162,-1);
INSERT INTO "results" VALUES('UKvFnccVOugqhysS','SMRFI1Ql1QX1Saob',1799236880500000,1,1,27,1.66231089390629767875e+03,2.90318963717980466293e+02,5.99996753723381417988e-02,162,1);
INSERT INTO "results" VALUES('yr2pZIN4MFUJxfgT','SMRFI1Ql1QX1Saob',1799237180500000,1,1,0,1.80906664057524767495e+03,2.34687487319839675585e+02,0.0599983640136181,58,3);
INSERT INTO "results" VALUES('yr2pZIN4MFUJxfgT','SssIwJZTyeww2Yva',1799237180500000,1,0,0,1.40726455998562505556e+03,2.90411868485586296632e+02,5.99991959525345147641e-02,-93,-1);
CREATE TABLE seats (
	match_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	seat SMALLINT NOT NULL, 
	opponent_id TEXT, 
	rematch_of TEXT, 
	status TEXT NOT NULL, 
	public BOOLEAN NOT NULL, 
	won BOOLEAN, 
	created_at BIGINT NOT NULL, changed_at BIGINT, 
	CONSTRAINT seats_pkey PRIMARY KEY (match_id, player_id)
)
 WITHOUT ROWID

;
INSERT INTO "seats" VALUES('0fb7b4sTMxMvRacD','577CzvMoiPQ8qtWU',1,'SMRFI1Ql1QX1Saob',NULL,'cancelled',1,NULL,1799236880500012,1799237180500001);
INSERT INTO "seats" VALUES('0fb7b4sTMxMvRacD','SMRFI1Ql1QX1Saob',0,'577CzvMoiPQ8qtWU',NULL,'cancelled',1,NULL,1799236880500012,1799237180500001);
INSERT INTO "seats" VALUES('8c71HBhz9fpuuSXa','LkJ5uTKwEw9dI471',1,'SMRFI1Ql1QX1Saob',NULL,'finished',0,0,1799236880500005,1799236880500007);
INSERT INTO "seats" VALUES('8c71HBhz9fpuuSXa','SMRFI1Ql1QX1Saob',0,'LkJ5uTKwEw9dI471',NULL,'finished',0,1,1799236880500005,1799236880500007);
INSERT INTO "seats" VALUES('NrrxgGwiQJPRs5Uu','577CzvMoiPQ8qtWU',1,'SMRFI1Ql1QX1Saob',NULL,'active',1,NULL,1799237180500007,1799237180500007);
INSERT INTO "seats" VALUES('NrrxgGwiQJPRs5Uu','SMRFI1Ql1QX1Saob',0,'577CzvMoiPQ8qtWU',NULL,'active',1,NULL,1799237180500007,1799237180500007);
INSERT INTO "seats" VALUES('UKvFnccVOugqhysS','577CzvMoiPQ8qtWU',1,'SMRFI1Ql1QX1Saob',NULL,'finished',1,0,1799236801000001,1799236880500000);
INSERT INTO "seats" VALUES('UKvFnccVOugqhysS','SMRFI1Ql1QX1Saob',0,'577CzvMoiPQ8qtWU',NULL,'finished',1,1,1799236801000001,1799236880500000);
INSERT INTO "seats" VALUES('WvZG4EgTV5vCKOlr','SMRFI1Ql1QX1Saob',0,NULL,NULL,'cancelled',0,NULL,1799236880500003,1799236880500004);
INSERT INTO "seats" VALUES('bR8GeYFkzifcBenB','SMRFI1Ql1QX1Saob',0,NULL,NULL,'open',1,NULL,1799237180500006,1799237180500006);
INSERT INTO "seats" VALUES('g1rJ2zuYoduScQcs','SMRFI1Ql1QX1Saob',0,NULL,NULL,'cancelled',1,NULL,1799236880500014,1799237180500002);
INSERT INTO "seats" VALUES('sFmfUzGNHNP8RIlP','SMRFI1Ql1QX1Saob',0,'bot-easy',NULL,'finished',1,0,1799237180500003,1799237180500005);
INSERT INTO "seats" VALUES('sFmfUzGNHNP8RIlP','bot-easy',1,'SMRFI1Ql1QX1Saob',NULL,'finished',1,1,1799237180500003,1799237180500005);
INSERT INTO "seats" VALUES('yr2pZIN4MFUJxfgT','SMRFI1Ql1QX1Saob',0,'SssIwJZTyeww2Yva',NULL,'finished',1,1,1799236880500010,1799237180500000);
INSERT INTO "seats" VALUES('yr2pZIN4MFUJxfgT','SssIwJZTyeww2Yva',1,'SMRFI1Ql1QX1Saob',NULL,'finished',1,0,1799236880500010,1799237180500000);
INSERT INTO "seats" VALUES('z9qqRRQ9czpFhWE6','577CzvMoiPQ8qtWU',1,'SMRFI1Ql1QX1Saob','UKvFnccVOugqhysS','cancelled',0,NULL,1799236880500001,1799236880500002);
INSERT INTO "seats" VALUES('z9qqRRQ9czpFhWE6','SMRFI1Ql1QX1Saob',0,'577CzvMoiPQ8qtWU','UKvFnccVOugqhysS','cancelled',1,NULL,1799236880500001,1799236880500002);
CREATE TABLE seeds (
	match_id TEXT NOT NULL, 
	seed TEXT NOT NULL, 
	CONSTRAINT seeds_pkey PRIMARY KEY (match_id)
)
 WITHOUT ROWID

;
INSERT INTO "seeds" VALUES('NrrxgGwiQJPRs5Uu','891180dfbeee182aa70cfe7d19f25f8361182824f07760d662f8b846b7056806');
INSERT INTO "seeds" VALUES('bR8GeYFkzifcBenB','fb25192361e2d9de2ad867e525f8415687d9654615d0e94c7e64ec86b3c7bba5');
CREATE TABLE standings (
	player_id TEXT NOT NULL, 
	period TEXT NOT NULL, 
	played INTEGER NOT NULL, 
	wins INTEGER NOT NULL, 
	losses INTEGER NOT NULL, 
	points INTEGER NOT NULL, 
	rating INTEGER, plain_rating INTEGER, 
	CONSTRAINT standings_pkey PRIMARY KEY (player_id, period)
)
 WITHOUT ROWID

;
INSERT INTO "standings" VALUES('577CzvMoiPQ8qtWU','all',1,0,1,0,757,1338);
INSERT INTO "standings" VALUES('577CzvMoiPQ8qtWU','d2027-01-06',1,0,1,0,NULL,NULL);
INSERT INTO "standings" VALUES('577CzvMoiPQ8qtWU','m2027-01-01',1,0,1,0,NULL,NULL);
INSERT INTO "standings" VALUES('577CzvMoiPQ8qtWU','w2027-01-04',1,0,1,0,NULL,NULL);
INSERT INTO "standings" VALUES('LkJ5uTKwEw9dI471','all',1,0,1,0,810,1383);
INSERT INTO "standings" VALUES('LkJ5uTKwEw9dI471','d2027-01-06',1,0,1,0,NULL,NULL);
INSERT INTO "standings" VALUES('LkJ5uTKwEw9dI471','m2027-01-01',1,0,1,0,NULL,NULL);
INSERT INTO "standings" VALUES('LkJ5uTKwEw9dI471','w2027-01-04',1,0,1,0,NULL,NULL);
INSERT INTO "standings" VALUES('SMRFI1Ql1QX1Saob','all',3,3,0,27,1340,1809);
INSERT INTO "standings" VALUES('SMRFI1Ql1QX1Saob','d2027-01-06',3,3,0,27,NULL,NULL);
INSERT INTO "standings" VALUES('SMRFI1Ql1QX1Saob','m2027-01-01',3,3,0,27,NULL,NULL);
INSERT INTO "standings" VALUES('SMRFI1Ql1QX1Saob','w2027-01-04',3,3,0,27,NULL,NULL);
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
INSERT INTO "tallies" VALUES('all','points',1,27,1);
INSERT INTO "tallies" VALUES('all','points',64,0,3);
INSERT INTO "tallies" VALUES('all','points',4096,0,3);
INSERT INTO "tallies" VALUES('all','rating',1,757,1);
INSERT INTO "tallies" VALUES('all','rating',1,810,1);
INSERT INTO "tallies" VALUES('all','rating',1,826,0);
INSERT INTO "tallies" VALUES('all','rating',1,1082,0);
INSERT INTO "tallies" VALUES('all','rating',1,1238,0);
INSERT INTO "tallies" VALUES('all','rating',1,1340,1);
INSERT INTO "tallies" VALUES('all','rating',64,11,1);
INSERT INTO "tallies" VALUES('all','rating',64,12,1);
INSERT INTO "tallies" VALUES('all','rating',64,16,0);
INSERT INTO "tallies" VALUES('all','rating',64,19,0);
INSERT INTO "tallies" VALUES('all','rating',64,20,1);
INSERT INTO "tallies" VALUES('all','rating',4096,0,3);
INSERT INTO "tallies" VALUES('all','wins',1,0,2);
INSERT INTO "tallies" VALUES('all','wins',1,1,0);
INSERT INTO "tallies" VALUES('all','wins',1,2,0);
INSERT INTO "tallies" VALUES('all','wins',1,3,1);
INSERT INTO "tallies" VALUES('all','wins',64,0,3);
INSERT INTO "tallies" VALUES('all','wins',4096,0,3);
INSERT INTO "tallies" VALUES('d2027-01-06','points',1,0,2);
INSERT INTO "tallies" VALUES('d2027-01-06','points',1,27,1);
INSERT INTO "tallies" VALUES('d2027-01-06','points',64,0,3);
INSERT INTO "tallies" VALUES('d2027-01-06','points',4096,0,3);
INSERT INTO "tallies" VALUES('d2027-01-06','wins',1,0,2);
INSERT INTO "tallies" VALUES('d2027-01-06','wins',1,1,0);
INSERT INTO "tallies" VALUES('d2027-01-06','wins',1,2,0);
INSERT INTO "tallies" VALUES('d2027-01-06','wins',1,3,1);
INSERT INTO "tallies" VALUES('d2027-01-06','wins',64,0,3);
INSERT INTO "tallies" VALUES('d2027-01-06','wins',4096,0,3);
INSERT INTO "tallies" VALUES('m2027-01-01','points',1,0,2);
INSERT INTO "tallies" VALUES('m2027-01-01','points',1,27,1);
INSERT INTO "tallies" VALUES('m2027-01-01','points',64,0,3);
INSERT INTO "tallies" VALUES('m2027-01-01','points',4096,0,3);
INSERT INTO "tallies" VALUES('m2027-01-01','wins',1,0,2);
INSERT INTO "tallies" VALUES('m2027-01-01','wins',1,1,0);
INSERT INTO "tallies" VALUES('m2027-01-01','wins',1,2,0);
INSERT INTO "tallies" VALUES('m2027-01-01','wins',1,3,1);
INSERT INTO "tallies" VALUES('m2027-01-01','wins',64,0,3);
INSERT INTO "tallies" VALUES('m2027-01-01','wins',4096,0,3);
INSERT INTO "tallies" VALUES('w2027-01-04','points',1,0,2);
INSERT INTO "tallies" VALUES('w2027-01-04','points',1,27,1);
INSERT INTO "tallies" VALUES('w2027-01-04','points',64,0,3);
INSERT INTO "tallies" VALUES('w2027-01-04','points',4096,0,3);
INSERT INTO "tallies" VALUES('w2027-01-04','wins',1,0,2);
INSERT INTO "tallies" VALUES('w2027-01-04','wins',1,1,0);
INSERT INTO "tallies" VALUES('w2027-01-04','wins',1,2,0);
INSERT INTO "tallies" VALUES('w2027-01-04','wins',1,3,1);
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
INSERT INTO "tokens" VALUES('Nh7eVzGlUH_gVhj93qq8Bb','gjsw8isi7yZ1icyQ','SMRFI1Ql1QX1Saob','phone',1799236800000000);
INSERT INTO "tokens" VALUES('_QZSiCBUs4WPbAsEd0Arhi','oxso7F0r47SH1hMj','i6At4JprhMx2MDUr',NULL,1799236801000000);
INSERT INTO "tokens" VALUES('ewtk7TSAnpmU8G2uMHs9t4','knvNh4tGfiv7izsp','SssIwJZTyeww2Yva',NULL,1799236801000000);
INSERT INTO "tokens" VALUES('khJ_rOjR22YejWSl0t_Vkb','tZQI5G32dtTzPNir','SMRFI1Ql1QX1Saob','tablet',1799236801000000);
INSERT INTO "tokens" VALUES('yXXJf9g8tLWqzB0KJSV3KP','OBRU9dYom5EEWn2G','577CzvMoiPQ8qtWU',NULL,1799236801000000);
CREATE INDEX matches_by_status ON matches (public, status, created_at, id);
CREATE INDEX matches_due ON matches (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX matches_newest ON matches (public, created_at, id);
CREATE INDEX matches_rated ON matches (rated_at, id) WHERE rated_at IS NOT NULL;
CREATE INDEX matches_waiting ON matches (pool, created_at) WHERE pool IS NOT NULL;
CREATE INDEX outbox_due ON outbox (channel, due_at);
CREATE UNIQUE INDEX players_by_name ON players (folded_name);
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
CREATE INDEX inbox_by_player ON inbox (player_id, queued_at);
CREATE INDEX receipts_by_age ON receipts (created_at);
CREATE INDEX receipts_anonymous ON receipts (result) WHERE player_id = '';
CREATE INDEX journal_facts ON journal (position) WHERE type IS NOT NULL;
CREATE TRIGGER journal_no_update BEFORE UPDATE ON journal BEGIN SELECT RAISE(ABORT, 'the journal is append-only'); END;
CREATE TRIGGER journal_no_delete BEFORE DELETE ON journal BEGIN SELECT RAISE(ABORT, 'the journal is append-only'); END;
CREATE INDEX matches_by_activity ON matches (public, status, changed_at, id);
CREATE INDEX seats_by_activity ON seats (player_id, status, changed_at, match_id) WHERE seat <> 5;
COMMIT;
