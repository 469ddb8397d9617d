-- What a daily's or a race's rules add to the classic ones, in their notation.
ALTER TABLE contests ADD COLUMN rules TEXT NOT NULL DEFAULT '';

-- The sum of 1 for killer, 2 for jigsaw and 4 for X.
ALTER TABLE wins ADD COLUMN variants BIGINT NOT NULL DEFAULT 0;

-- In standings and removed_results, a variant's level is 16 times that number more than the classic one.
