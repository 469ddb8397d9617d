## Answers

paste-solved = <b>{ $grade }</b> · It has exactly one solution:
paste-posted = Posted by { $person }:
paste-one-of-them = Here is one:
# `$entries` is a list of `flaw-suspect`.
paste-entries-wrong =
    { $count ->
        [one] You have made a mistake: { $entries } is wrong.
       *[other] You have made { $count } mistakes: { $entries } are wrong.
    }
paste-entries-go =
    { $count ->
        [one] The next hint will start without it.
       *[other] The next hint will start without them.
    }
flaw-unsolvable = That grid has no solution, and removing one digit does not give it exactly one, so several may be wrong. If some are your entries, send the puzzle without them.
flaw-unsolvable-variant = That puzzle has no solution. Check its digits, and any sums, cages, regions and diagonals, against where it came from.
# `$suspects` is a list of `flaw-suspect`.
flaw-typo = That grid has no solution. Without { $suspects } it would have exactly one, so look there for a typo.
flaw-suspect = the { $digit } at { $cell }
flaw-several = That grid has several solutions: { $count } in all.
flaw-countless = That grid has several solutions: more than 1,000.
flaw-uncounted = That grid has several solutions: I stopped counting at { $count }.
flaw-too-hard = I gave up on that puzzle: its search is longer than I allow myself, so I can't say how many solutions it has. If you know a few more of its digits, add them and send it again.
flaw-differing =
    { $count ->
        [one] { $cells } differs between two of them.
       *[other] { $cells } differ between two of them.
    }
flaw-needs-one = A saved game needs exactly one: look there for a missing digit, or play it unsaved with <cmd>blank</cmd>.

## Choosing among several puzzles

puzzle-choose = Choose one.
puzzle-choose-among =
    { $count ->
        [one] I can read only this one.
       *[other] Choose one of the first { $count } that I can read, or send another by itself.
    }
puzzle-menu = Puzzles { $first } to { $last }
puzzle-choice =
    { $count ->
        [one] { $number }. { $size }, { $count } given, top row { $row }
       *[other] { $number }. { $size }, { $count } givens, top row { $row }
    }
puzzle-choice-killer =
    { $count ->
        [one] { $number }. { $size }, with only { $cage }
       *[other] { $number }. { $size }, { $count } cages, first { $cage }
    }
puzzle-choose-by-flag = Choose one by its number, with --puzzle N.
puzzle-not-there = There is no puzzle { $number } in that input.

## Why an answer is private

paste-notes-wrong = The next hint will start with every candidate back there.
ask-to-help-with-paste = That is the puzzle of a daily or a race that you have not finished. An answer would start your clock, if it is not running yet, and mark your result as helped. Go ahead?
secret-counted-as-help = Pasting the puzzle of your daily or race counts as help there.
secret-others-playing = Others may still be playing this puzzle, so only you see this.
secret-unchecked = I can't check right now whether this is the puzzle of a daily or a race, so only you see this.

## Pictures

picture-read-as = I read your picture as:
picture-entries =
    { $count ->
        [one] One digit looks like your own entry.
       *[other] { $count } digits look like your own entries.
    }
picture-notes = Your pencil marks are now notes.
picture-notes-doubtful = Your pencil marks are now notes, but those in { $cells } were hard to read, so I don't rely on them.
picture-notes-partial = Your pencil marks may be only some of the candidates, so I don't rely on them.
picture-doubts =
    { $count ->
        [one] { $cells } was hard to read, so check it.
       *[other] { $cells } were hard to read, so check them.
    }
picture-fix = If a cell is wrong, press { $key }.

## The box for a grid. Discord allows 45 characters for the title and the label.

form-solve-title = Solve a grid
form-fix-title = Fix the grid
form-grid-label = Paste a grid, row by row, with . for a blank

## Why a text or a picture can't be read

read-empty = There is no grid in that text.
read-cell-count =
    { $count ->
        [one] The grid has { $count } cell, not 81, 36 or 16.
       *[other] The grid has { $count } cells, not 81, 36 or 16.
    }
read-row-count =
    { $count ->
        [one] The grid has { $count } row, not { $side }.
       *[other] The grid has { $count } rows, not { $side }.
    }
read-row-length =
    { $count ->
        [one] Row { $row } has { $count } cell, not { $side }.
       *[other] Row { $row } has { $count } cells, not { $side }.
    }
read-uneven-rows = The rows or boxes are not all the same width.
read-bad-symbol = Cell { $cell } holds { $symbol }, which is neither a blank nor a digit from 1 to { $side }.
read-long-number = Cell { $cell } holds more than one digit.
read-wrong-sum = The givens in { $cage } add up to { $total }, so it can't make its sum.
read-duplicate = Two { $digit }s in { $house }: { $cell } and { $other }.
read-word-in-cell = Cell { $cell } holds { $word }, which is neither a digit nor a blank.
read-tall-boxes = That 6x6 has boxes 3 high and 2 wide, and mine are 2 high and 3 wide.
# `$rules` is a list of names from the paste, and of `unknown-rule-…`.
read-unknown-rules = That puzzle has rules that I can't read: { $rules }.
read-unknown-clue = That puzzle has the clue { $clue }, which is neither one of its digits nor a cage's sum.
read-rule-missing = That puzzle has no single solution by the rules that I can read, so its { $field } may hold one that I can't.
read-numbered-shape = That link gives only a number for the jigsaw's shape, so I can't tell where its regions are.
read-not-of-variant = You chose { $variant }, but I can read only digits there, and not its rules.
read-drawn-rules = That board is drawn with cages, regions or diagonals, and I can't read those from a drawing. For a game of mine, <cmd>export</cmd> gives a link.
read-short-link = That is a short link: the puzzle is not in it, and I never open links.
read-seed = That is a random seed, which only Solo can turn into a puzzle.
read-too-hard = I gave up on that puzzle: checking it takes a longer search than I allow myself.
read-damaged-code = That code is damaged or cut short.
read-code-too-large = That code unpacks to far more than a puzzle takes.
read-unknown-layout = That { $format } has a layout that I don't know.
read-other-size = That grid is { $side }x{ $side }, and the sizes are 9x9, 6x6 and 4x4.
read-blanks-lost = Nothing marks the blanks, so the digits' places cannot be known.
read-two-readings = That text can be read as two different grids.
read-several-grids = That holds more than one puzzle.
read-grid-too-large = That grid is { $side }x{ $side }, and the largest size is 9x9.
read-text-too-long = That text is longer than { $kib } KiB.
read-not-readable = That file is neither text nor a PNG, JPEG, WebP or GIF picture.
read-not-utf-8 = That file is not in UTF-8, so some of its characters can't be read.
read-damaged-picture = That picture is damaged or cut short.
read-no-grid-found = No grid can be found in that picture.
read-no-digits = I can't read any digit of a grid in that picture.
read-killer = That looks like a killer Sudoku, and I can't read cages from a picture.
read-jigsaw = That looks like a jigsaw Sudoku, and I can't read regions from a picture.
read-other-rules = That looks like a Sudoku with more rules, and I can't read those from a picture.
read-picture-too-long = That picture is larger than { $mib } MiB.
read-too-many-pixels = That picture has more than { $megapixels } megapixels.

## Rules that no grid could keep

rules-region-size =
    { $count ->
        [one] The region at { $cell } has { $count } cell, and needs as many as a row.
       *[other] The region at { $cell } has { $count } cells, and needs as many as a row.
    }
rules-no-region = Cell { $cell } is in no region, and I play only grids that regions fill.
rules-overlap = Cell { $cell } is in two cages or two regions, and I play only those that lie apart.
rules-off-grid = A cage or a region takes in { $cell }, which is off the grid.
rules-cage-too-large = There are { $count } cells in { $cage }, so a digit would have to repeat.
rules-impossible-sum =
    { $count ->
        [one] No digit can fill { $cage }, which has one cell.
       *[other] No { $count } different digits add up to { $cage }.
    }

## Rules that are not played. `$field` is the name that the puzzle's program has for the rule.

unknown-rule-knight = anti-knight ({ $field })
unknown-rule-king = anti-king ({ $field })
unknown-rule-kropki = kropki dots ({ $field })
unknown-rule-little-killer = little killer sums ({ $field })
unknown-rule-extra-region = an extra region ({ $field })
unknown-rule-candidates = candidates fixed by the setter ({ $field })
unknown-rule-repeats = a cage that may repeat a digit ({ $field })
unknown-rule-drawing = a drawing ({ $field })

## What to try next

remedy-better-picture = A good picture has the whole grid, sharp, evenly lit and seen from straight above, in print or on a screen.
remedy-screenshot = Send a screenshot of the grid, or paste it as text.
remedy-crop = Crop it to the grid, or send a screenshot of it.
remedy-save-as-utf-8 = Save it as UTF-8, or paste the grid as text.
remedy-one-puzzle = Send one at a time.
remedy-turn = Give its columns as rows, which makes the same puzzle with wide boxes.
remedy-link = I play killer, jigsaw and X Sudoku from a link or a code: send its SudokuPad, f-puzzles or SudokuWiki link, or its Solo game ID.
remedy-known-rules = I play killer, jigsaw and X Sudoku in any mix, from SudokuPad, f-puzzles, SudokuWiki or Solo.
remedy-size = Send a grid of one of those sizes.
remedy-check-rules = Check that place in the program that the puzzle came from, and copy it again.
remedy-newer-link = Open it on SudokuWiki and share it again: the newer links hold the regions.
remedy-long-link = Open it yourself, and send the long link that has the whole puzzle in it, or the grid.
remedy-game-id = Send its game ID, which has a colon where the seed has a #.
remedy-more-givens = Make givens of a few digits that you are sure of, and send it again by itself.
remedy-copy-again = Copy the whole of it again.
remedy-rows = Give the cells row by row, with <code>.</code> for a blank, like this 4x4: <code>4.1. .... 123. ....</code>

## Refusals

grid-complete = That grid is complete already, and it is correct.
too-many-files = That is { $count } files, and I read up to { $max }. Send me just the one with the grid.
download-failed = I couldn't download that file. Send it again, or paste the grid as text.
picture-needs-memory = That picture is too large for the memory that I have.
