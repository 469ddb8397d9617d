-- 0 for a player's own game, 1 for a daily or a race, 2 for a co-op game, whose owner is its channel.
ALTER TABLE games ADD COLUMN kind BIGINT NOT NULL DEFAULT 0;
-- In milliseconds. A game from before this column gets it, and its row in wins, when the store is opened.
ALTER TABLE games ADD COLUMN begun BIGINT;
-- The ID of a co-op game's public message.
ALTER TABLE games ADD COLUMN message BIGINT;

CREATE INDEX games_to_upgrade ON games (id) WHERE begun IS NULL;
CREATE UNIQUE INDEX one_coop_a_channel ON games (owner) WHERE kind = 2 AND finished = 0;

-- The co-op game that they have opened since their current game.
ALTER TABLE players ADD COLUMN coop_game BIGINT;

-- One puzzle for many: a daily or a race.
CREATE TABLE contests (
    id       BIGINT PRIMARY KEY,
    level    BIGINT NOT NULL,
    givens   TEXT   NOT NULL,
    solution TEXT   NOT NULL,
    -- The rest is for races. Once one has started, it has the channel and ID of its public message.
    expires  BIGINT,
    host     BIGINT,
    channel  BIGINT,
    message  BIGINT
);

CREATE INDEX contests_by_expiry ON contests (expires) WHERE expires IS NOT NULL;

-- Who is in a contest. The row outlives its game, so that there is one attempt.
-- Those who have moved in a co-op game are here too, under the game's ID.
CREATE TABLE entrants (
    contest BIGINT NOT NULL,
    player  BIGINT NOT NULL,
    game    BIGINT,
    PRIMARY KEY (contest, player)
);

CREATE INDEX entrants_by_player ON entrants (player);

CREATE TABLE wins (
    player BIGINT NOT NULL,
    game   BIGINT NOT NULL,
    side   BIGINT NOT NULL,
    level  BIGINT NOT NULL,
    won    BIGINT NOT NULL,
    millis BIGINT NOT NULL,
    -- 0 for unhelped, 1 for helped, 2 for unranked.
    merit  BIGINT NOT NULL,
    daily  BIGINT,
    PRIMARY KEY (player, game)
);

-- Running totals of dailies for each day, each week and all time, so that no leaderboard adds up wins.
CREATE TABLE standings (
    period          BIGINT NOT NULL,
    level           BIGINT NOT NULL,
    player          BIGINT NOT NULL,
    unhelped        BIGINT NOT NULL,
    unhelped_millis BIGINT NOT NULL,
    helped          BIGINT NOT NULL,
    helped_millis   BIGINT NOT NULL,
    PRIMARY KEY (period, level, player)
);

CREATE INDEX standings_by_player ON standings (player);

-- Who has played in which server.
CREATE TABLE members (
    server BIGINT NOT NULL,
    player BIGINT NOT NULL,
    PRIMARY KEY (server, player)
);

CREATE INDEX members_by_player ON members (player);
