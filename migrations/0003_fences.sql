-- How often someone in a slot has been forgotten. A request's writes land only while that is as it read it.
-- A slot is a remainder of the user's ID, which a great many people share, so it names nobody.
CREATE TABLE fences (
    slot  BIGINT PRIMARY KEY,
    times BIGINT NOT NULL
);
