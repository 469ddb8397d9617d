-- What a server's managers have chosen.
CREATE TABLE servers (
    id             BIGINT PRIMARY KEY,
    private_boards BIGINT NOT NULL
);

-- A server's daily post: where and when it goes, and how far the latest one has got.
CREATE TABLE daily_posts (
    server        BIGINT PRIMARY KEY,
    channel       BIGINT NOT NULL,
    hour          BIGINT NOT NULL,
    level         BIGINT NOT NULL,
    role          BIGINT,
    is_on         BIGINT NOT NULL DEFAULT 1,
    -- Why Discord would not take it, until it is set up again.
    pause         BIGINT,
    -- How often it has been set up again, and how often it had been when it was last sent or edited.
    setups        BIGINT NOT NULL DEFAULT 0,
    setups_shown  BIGINT NOT NULL DEFAULT 0,
    -- The day of the latest post, and its message once Discord has taken that.
    day           BIGINT NOT NULL DEFAULT 0,
    message       BIGINT,
    -- 1 while that message needs an edit, whether or not post_changes says so.
    is_behind     BIGINT NOT NULL DEFAULT 0,
    -- The server's streak as it stood at the end of a day, so that it need not be counted from its start.
    streak_day    BIGINT NOT NULL DEFAULT 0,
    streak        BIGINT NOT NULL DEFAULT 0,
    -- No process posts or edits it before this time.
    claimed_until BIGINT NOT NULL DEFAULT 0,
    -- Grows with each claim and each setup, so that a write can name the row that it read.
    revision      BIGINT NOT NULL DEFAULT 0
);

-- A row for each change that a server's post does not show yet. Rows are only added, so no win waits for a lock.
CREATE TABLE post_changes (
    server BIGINT NOT NULL
);

CREATE INDEX post_changes_by_server ON post_changes (server);

-- Dailies that a moderator has taken off their server's leaderboard.
CREATE TABLE removed_results (
    server BIGINT NOT NULL,
    level  BIGINT NOT NULL,
    day    BIGINT NOT NULL,
    player BIGINT NOT NULL,
    PRIMARY KEY (server, level, day, player)
);

CREATE INDEX removed_results_by_player ON removed_results (player);

-- Names are kept only with ranked results: a winner's of a daily, and a racer's on their line of the race.
ALTER TABLE players ADD COLUMN name TEXT;
ALTER TABLE members ADD COLUMN nickname TEXT;
ALTER TABLE entrants ADD COLUMN name TEXT;
ALTER TABLE sign_ins DROP COLUMN name;

-- 1 once they have had their first board.
ALTER TABLE players ADD COLUMN introduced BIGINT NOT NULL DEFAULT 0;
UPDATE players SET introduced = 1;

-- The request that shared a daily's result with a channel.
ALTER TABLE wins ADD COLUMN shared_by BIGINT;

-- When a race's countdown ends.
ALTER TABLE contests ADD COLUMN starts BIGINT NOT NULL DEFAULT 0;
-- 1 once a race has been cancelled or ended.
ALTER TABLE contests ADD COLUMN stopped BIGINT NOT NULL DEFAULT 0;
ALTER TABLE contests ADD COLUMN rematch BIGINT;
-- How many have left a race.
ALTER TABLE contests ADD COLUMN departures BIGINT NOT NULL DEFAULT 0;

CREATE INDEX contests_by_host ON contests (host) WHERE host IS NOT NULL;
