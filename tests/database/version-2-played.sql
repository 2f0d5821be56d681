-- A saves file that 5d5354b wrote, with rows in every table. Never edit this.
PRAGMA application_id = 1127498066;
PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE games (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            stamp TEXT NOT NULL UNIQUE,
            moves TEXT NOT NULL,
            undone TEXT NOT NULL,
            result TEXT NOT NULL,
            opponent TEXT NOT NULL,
            player_colour TEXT NOT NULL,
            started TEXT NOT NULL,
            used_hints INTEGER NOT NULL,
            used_undo INTEGER NOT NULL,
            is_practice INTEGER NOT NULL,
            is_resumable INTEGER NOT NULL,
            is_lesson_due INTEGER NOT NULL
        , player TEXT NOT NULL DEFAULT 'first', guest TEXT, preset_moves INTEGER NOT NULL DEFAULT 0, is_mixed INTEGER NOT NULL DEFAULT 0, relieved TEXT, sequence INTEGER NOT NULL DEFAULT 0, is_adaptive INTEGER NOT NULL DEFAULT 0, accuracy INTEGER, blunders INTEGER, mistakes TEXT, invented_moves INTEGER NOT NULL DEFAULT 0);
INSERT INTO "games" VALUES(1,'b819ce741c2f4fee8ab00678b30c30f4~141444141','141444141','','yellow','learner','yellow','2026-12-29T22:24:31+00:00',0,0,0,0,0,'first',NULL,0,0,NULL,9,0,0,1,'',0);
INSERT INTO "games" VALUES(2,'c52926e7a4f0442f8450542d02197ccc~141444141','141444141','','yellow','learner','yellow','2026-12-29T22:24:32+00:00',0,0,0,0,0,'first',NULL,0,0,NULL,18,0,0,1,'',0);
INSERT INTO "games" VALUES(3,'e2f6297a40e04dbea88c5de052617b6a~422424242','422424242','','yellow','rival:5','yellow','2026-12-29T22:24:32+00:00',0,0,0,0,0,'first',NULL,0,0,NULL,27,1,100,0,'',0);
INSERT INTO "games" VALUES(4,'17fe2e16b2c24a5ca2ea0a61085a3437~1411141414','1411141414','','red','normal','yellow','2026-12-29T22:24:32+00:00',0,0,0,0,0,'first',NULL,0,0,NULL,37,0,0,1,'blocking',0);
INSERT INTO "games" VALUES(5,'7ad7b251ce9f4c3aa74aec9aa7f5490b~1212121','1212121','','yellow','human','yellow','2026-12-29T22:24:32+00:00',0,0,0,0,0,'first','1b1bee6be31646abb5b0431c371627db',0,0,NULL,44,0,NULL,NULL,NULL,0);
INSERT INTO "games" VALUES(6,'0b51c250012e494c96abe06ac9252475~4744','4744','13','unfinished','hard:3','yellow','2026-12-29T22:24:32+00:00',1,1,0,1,0,'first',NULL,0,1,'normal',54,0,NULL,NULL,NULL,0);
CREATE TABLE learner_resets (after_game INTEGER NOT NULL, player TEXT NOT NULL DEFAULT 'first');
INSERT INTO "learner_resets" VALUES(9,'first');
CREATE TABLE lessons (
            shape TEXT,
            distance INTEGER NOT NULL,
            game TEXT NOT NULL,
            ply INTEGER NOT NULL,
            player TEXT NOT NULL DEFAULT 'first'
        );
INSERT INTO "lessons" VALUES('[[0, -3], [0, -2], [0, -1]]',1,'141444141',9,'first');
CREATE TABLE losses (
            moves TEXT NOT NULL,
            trainer TEXT,
            player TEXT NOT NULL DEFAULT 'first',
            UNIQUE (player, moves)
        );
INSERT INTO "losses" VALUES('141444141',NULL,'first');
CREATE TABLE lost_states (
            key INTEGER NOT NULL,
            distance INTEGER NOT NULL,
            moves TEXT NOT NULL,
            player TEXT NOT NULL DEFAULT 'first'
        );
INSERT INTO "lost_states" VALUES(282579387351311,1,'14144414','first');
CREATE TABLE own_puzzles (
            key INTEGER NOT NULL,
            moves TEXT NOT NULL,
            wins_in INTEGER NOT NULL,
            player TEXT NOT NULL DEFAULT 'first',
            UNIQUE (player, key)
        );
INSERT INTO "own_puzzles" VALUES(282578917589307,'14111414',0,'first');
CREATE TABLE players (key TEXT NOT NULL UNIQUE, name TEXT NOT NULL);
INSERT INTO "players" VALUES('first','Ana');
INSERT INTO "players" VALUES('1b1bee6be31646abb5b0431c371627db','Bén');
CREATE TABLE puzzle_attempts (
            id INTEGER PRIMARY KEY,
            key INTEGER NOT NULL,
            is_solved INTEGER NOT NULL
        , player TEXT NOT NULL DEFAULT 'first');
INSERT INTO "puzzle_attempts" VALUES(1,282583767646465,1,'first');
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "settings" VALUES('guest','"1b1bee6be31646abb5b0431c371627db"');
INSERT INTO "settings" VALUES('guest_starts','true');
INSERT INTO "settings" VALUES('theme','"light"');
INSERT INTO "settings" VALUES('language','"de"');
CREATE TABLE solved_exercises (
            key INTEGER NOT NULL,
            player TEXT NOT NULL DEFAULT 'first',
            UNIQUE (player, key)
        );
INSERT INTO "solved_exercises" VALUES(283695626781185,'first');
CREATE INDEX resumable_games ON games (id) WHERE is_resumable;
CREATE INDEX games_to_learn_from ON games (id) WHERE is_lesson_due;
CREATE INDEX games_by_sequence ON games (sequence);
CREATE INDEX adaptive_games ON games (player) WHERE is_adaptive;
CREATE INDEX lost_states_by_player ON lost_states (player, key);
CREATE INDEX lessons_by_player ON lessons (player, shape);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('games',6);
COMMIT;
