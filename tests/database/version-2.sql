-- A saves file as schema version 2 wrote it. Once that is released, never edit this.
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
INSERT INTO "games" VALUES(1,'324d83931ff440dd8ef6979d6b913afa~1212121','1212121','','yellow','learner','yellow','2026-12-25T18:54:38+00:00',0,0,0,0,0,'first',NULL,6,0,NULL,2,0,NULL,NULL,NULL,0);
INSERT INTO "games" VALUES(2,'cad6d3a0a3c947d193c781f2b1696645~71212121','71212121','','red','human','yellow','2026-12-25T18:54:39+00:00',0,0,0,0,0,'first','e9ca2b971e234e429c5d36ec1fafab36',0,0,NULL,10,0,NULL,NULL,NULL,0);
INSERT INTO "games" VALUES(3,'7e338d642f7a4b3a895d94a5dc55ce93~44','44','','unfinished','hard:3','yellow','2026-12-25T18:54:39+00:00',0,0,0,1,0,'e9ca2b971e234e429c5d36ec1fafab36',NULL,2,0,NULL,11,0,NULL,NULL,NULL,0);
CREATE TABLE learner_resets (after_game INTEGER NOT NULL, player TEXT NOT NULL DEFAULT 'first');
CREATE TABLE lessons (
            shape TEXT,
            distance INTEGER NOT NULL,
            game TEXT NOT NULL,
            ply INTEGER NOT NULL,
            player TEXT NOT NULL DEFAULT 'first'
        );
INSERT INTO "lessons" VALUES('[[0, -3], [0, -2], [0, -1]]',1,'1212121',7,'first');
CREATE TABLE losses (
            moves TEXT NOT NULL,
            trainer TEXT,
            player TEXT NOT NULL DEFAULT 'first',
            UNIQUE (player, moves)
        );
INSERT INTO "losses" VALUES('1212121',NULL,'first');
CREATE TABLE lost_states (
            key INTEGER NOT NULL,
            distance INTEGER NOT NULL,
            moves TEXT NOT NULL,
            player TEXT NOT NULL DEFAULT 'first'
        );
INSERT INTO "lost_states" VALUES(282578800150543,1,'121212','first');
CREATE TABLE own_puzzles (
            key INTEGER NOT NULL,
            moves TEXT NOT NULL,
            wins_in INTEGER NOT NULL,
            player TEXT NOT NULL DEFAULT 'first',
            UNIQUE (player, key)
        );
CREATE TABLE players (key TEXT NOT NULL UNIQUE, name TEXT NOT NULL);
INSERT INTO "players" VALUES('first','Ana');
INSERT INTO "players" VALUES('e9ca2b971e234e429c5d36ec1fafab36','Ben');
CREATE TABLE puzzle_attempts (
            id INTEGER PRIMARY KEY,
            key INTEGER NOT NULL,
            is_solved INTEGER NOT NULL
        , player TEXT NOT NULL DEFAULT 'first');
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "settings" VALUES('guest','"first"');
INSERT INTO "settings" VALUES('guest_starts','false');
INSERT INTO "settings" VALUES('player','"e9ca2b971e234e429c5d36ec1fafab36"');
CREATE TABLE solved_exercises (
            key INTEGER NOT NULL,
            player TEXT NOT NULL DEFAULT 'first',
            UNIQUE (player, key)
        );
CREATE INDEX resumable_games ON games (id) WHERE is_resumable;
CREATE INDEX games_to_learn_from ON games (id) WHERE is_lesson_due;
CREATE INDEX games_by_sequence ON games (sequence);
CREATE INDEX adaptive_games ON games (player) WHERE is_adaptive;
CREATE INDEX lost_states_by_player ON lost_states (player, key);
CREATE INDEX lessons_by_player ON lessons (player, shape);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('games',3);
COMMIT;
