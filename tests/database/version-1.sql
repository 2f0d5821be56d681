-- A saves file as schema version 1 wrote it. Never edit this: add a file for each new version.
PRAGMA application_id = 1127498066;
PRAGMA user_version = 1;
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
        );
INSERT INTO "games" VALUES(1,'a464f9be3725410ebfbe0ae112282ed9','12121272','','red','learner','yellow','2026-12-25T09:56:51+00:00',0,0,0,0,0);
INSERT INTO "games" VALUES(2,'2fe389da91654ae49a5d9722c5213560','4433552','','yellow','learner','yellow','2026-12-25T09:56:57+00:00',0,0,0,0,0);
INSERT INTO "games" VALUES(3,'3ed31933bde14febbb2fb657f2a32952','12121272','','red','normal','yellow','2026-12-25T09:56:58+00:00',0,0,0,0,0);
INSERT INTO "games" VALUES(4,'572f438bdf5d477d9e0dc6bf1c2b498b','44','35','unfinished','hard:3','yellow','2026-12-25T09:56:58+00:00',0,1,0,1,0);
CREATE TABLE learner_resets (after_game INTEGER NOT NULL);
CREATE TABLE lessons (
            shape TEXT PRIMARY KEY,
            distance INTEGER NOT NULL,
            game TEXT NOT NULL,
            ply INTEGER NOT NULL
        );
INSERT INTO "lessons" VALUES('[[-3, 0], [-2, 0], [-1, 0]]',1,'4433552',7);
INSERT INTO "lessons" VALUES('[[-2, 0], [-1, 0]]',2,'4433552',5);
CREATE TABLE lost_states (
            key INTEGER PRIMARY KEY,
            distance INTEGER NOT NULL,
            moves TEXT NOT NULL
        );
INSERT INTO "lost_states" VALUES(282578867519745,2,'4433');
INSERT INTO "lost_states" VALUES(282596047388929,1,'443355');
CREATE TABLE own_puzzles (
            key INTEGER NOT NULL UNIQUE,
            moves TEXT NOT NULL,
            wins_in INTEGER NOT NULL
        );
INSERT INTO "own_puzzles" VALUES(282578800150543,'121212',1);
CREATE TABLE puzzle_attempts (
            id INTEGER PRIMARY KEY,
            key INTEGER NOT NULL,
            is_solved INTEGER NOT NULL
        );
INSERT INTO "puzzle_attempts" VALUES(1,282583767646465,0);
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "settings" VALUES('theme','"light"');
CREATE INDEX resumable_games ON games (id) WHERE is_resumable;
CREATE INDEX games_to_learn_from ON games (id) WHERE is_lesson_due;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('games',4);
COMMIT;
