-- A game is one row. Its log holds everything; the other columns only find and guard it.
CREATE TABLE games (
    id       BIGINT PRIMARY KEY,
    owner    BIGINT NOT NULL,
    -- The request that began it, which Discord may deliver twice.
    request  BIGINT NOT NULL,
    finished BIGINT NOT NULL,
    revision BIGINT NOT NULL,
    log      TEXT   NOT NULL
);

CREATE INDEX games_by_owner ON games (owner, finished);

CREATE TABLE players (
    id           BIGINT PRIMARY KEY,
    current_game BIGINT,
    -- One bit for each setting that is on.
    settings     BIGINT NOT NULL DEFAULT 0
);
