-- Links to the web board, and the sessions that they become.
CREATE TABLE sign_ins (
    -- The first 128 bits of the secret's SHA-256. The secret itself is never stored.
    hash_high  BIGINT NOT NULL,
    hash_low   BIGINT NOT NULL,
    -- 0 for a link, 1 for a session.
    kind       BIGINT NOT NULL,
    player     BIGINT NOT NULL,
    name       TEXT,
    -- Where they signed in, which tells the shared boards and the leaderboard that they reach.
    channel    BIGINT NOT NULL,
    server     BIGINT,
    has_others BIGINT NOT NULL,
    expires    BIGINT NOT NULL,
    PRIMARY KEY (hash_high, hash_low)
);

CREATE INDEX sign_ins_by_player ON sign_ins (player);
CREATE INDEX sign_ins_by_expiry ON sign_ins (expires);
