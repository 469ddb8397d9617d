-- What lists show of a game, as JSON. One that is missing or out of date is made again from the log.
ALTER TABLE games ADD COLUMN summary TEXT NOT NULL DEFAULT '';

-- The older lines of a long log, so that a move does not rewrite them. A game's whole log is its parts
-- in the order of their revisions, and then `games.log`.
CREATE TABLE log_parts (
    game     BIGINT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    revision BIGINT NOT NULL,
    part     TEXT   NOT NULL,
    PRIMARY KEY (game, revision)
);

-- The bytes in a game's parts.
ALTER TABLE games ADD COLUMN archived BIGINT NOT NULL DEFAULT 0;

-- 1 once a race has started, whether or not it has a public message.
ALTER TABLE contests ADD COLUMN started BIGINT NOT NULL DEFAULT 0;
UPDATE contests SET started = 1 WHERE message IS NOT NULL;

-- The server of a race's channel, which tells whose shard keeps its public message up to date.
ALTER TABLE contests ADD COLUMN server BIGINT;
