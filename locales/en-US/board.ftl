## A board's first line

header-own = <b>{ $title }</b> · your game · saved
header-owned = <b>{ $title }</b> · { $owner }'s game · saved
header-coop = <b>{ $title }</b> · for everyone here · saved
header-coop-moved = <b>{ $title }</b> · for everyone here · saved · last move by { $mover }
header-guest = <b>{ $title }</b> · opened by { $opener } for everyone here · not saved
header-guest-alone = <b>{ $title }</b> · not saved
# All that is left of a board once its player has gone on to another.
put-away = <b>{ $title }</b> · put away by { $owner }, and kept in <cmd>games</cmd>
put-away-won = <b>{ $title }</b> · solved by { $owner } in { $time }

## Opening a game

started = A new game. Good luck!
clashes-left-out =
    { $count ->
        [one] Your entry at { $cells } clashes with another digit, so I left it out.
       *[other] Your entries at { $cells } clash with other digits, so I left them out.
    }
last-game-kept = Your last one is kept in <cmd>games</cmd>.
guest-opened-empty = Fill it freely with <cmd>place</cmd>. Or copy a puzzle in, then Lock it, or Play it as your own saved game.
guest-opened = Fill it with <cmd>place</cmd>, or Play it as your own saved game.
guest-joined = This channel already has a guest grid, and you are on it now.
guest-posted = The grid is posted below, for everyone here.
coop-started = Solve it together! Anyone can press Pad to tap moves, and after that <cmd>place</cmd> works here too.
coop-joined = This channel has a co-op game going, and you are in it now.
may-replace-with-empty = Start over replaces it with an empty { $size }.
may-replace-with-paste = Start over replaces it with your paste.
may-replace-with-new = Start over replaces it with a new { $level } { $size }.
may-not-replace = Only its opener or a moderator can start it over, until it has been idle for an hour.
daily-running = One attempt, and the clock is running.
daily-won = You solved it in { $time }.
# `$when` is such as "in 5 hours".
daily-next = The next one comes { $when }.
daily-next-at-midnight = The next one comes at midnight UTC.
race-running = Go! Your clock runs from your first sight of this board.

## Moves

placed = Placed { $digit } at { $cell }.
changed = Changed { $cell } to { $digit }.
erased = Erased the { $digit } at { $cell }.
notes-cleared = Cleared the notes at { $cell }.
notes-none-left = No notes are left at { $cell }.
notes-now = Notes at { $cell }: { $digits }.
marked = Changed the marks at { $cells }.
moved =
    { $count ->
        [one] Made { $count } move.
       *[other] Made { $count } moves.
    }
undone = Undone.
undone-at = Undid the move at { $cell }.
redone = Redone.
notes-filled = Every candidate is now a note.
restarted = Back at the start. Undo brings your moves back.
paused = Paused. The clock is stopped until the next move.
unpaused = The clock is running again.
locked-unique = Locked: these digits are now the puzzle. It has exactly one solution.
locked-several = Locked: these digits are now the puzzle. It has several solutions, so a digit may be missing. Undo unlocks it.

## Help

mistake-removed = First, a mistake: the { $digit } at { $cell } is wrong, so I took it out.
other-mistakes =
    { $count ->
        [0] The rest is right.
        [one] { $count } more entry is wrong too.
       *[other] { $count } more entries are wrong too.
    }
notes-added = I have noted the candidates where you had none.
notes-restored = I have put every candidate back there. Ask again to go on.
some-notes-wrong = Some of your notes leave out the true digit: Check can show where.
check-right = Everything is right so far. Keep going!
check-entries =
    { $entries ->
        [one] Not quite: { $entries } entry is wrong.
       *[other] Not quite: { $entries } entries are wrong.
    }
check-notes =
    { $notes ->
        [one] Not quite: the notes of { $notes } cell leave out the true digit.
       *[other] Not quite: the notes of { $notes } cells leave out the true digit.
    }
check-both =
    Not quite: { $entries ->
        [one] { $entries } entry is
       *[other] { $entries } entries are
    } wrong, and the notes of { $notes ->
        [one] { $notes } cell
       *[other] { $notes } cells
    } leave out the true digit.
check-offer = I can show where, or rewind to just before it went wrong.
wrong-entries =
    { $count ->
        [one] { $cells } is wrong.
       *[other] { $cells } are wrong.
    }
wrong-notes =
    { $count ->
        [one] { $cells } has notes that leave out its digit.
       *[other] { $cells } have notes that leave out their digit.
    }
rewound-to-solvable =
    Went back { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }, to the last position with a solution. Redo brings it all back.
rewound-to-right-entries =
    Went back { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }, to just before the first wrong entry. Redo brings it all back.
rewound-to-right-notes =
    Went back { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }, to just before the notes went wrong. Redo brings it all back.
ask-to-help-ranked = This game is ranked. With any help, your result is marked as helped, and ranks after all those without. Go ahead?
ask-to-solve = Show the whole solution? That is no win.
ask-to-solve-ranked = Show the whole solution? That is no win, and this game will never rank.
ask-to-solve-for-everyone = Show the whole solution to everyone here? That is no win, and nobody can unsee it.
solution-shown = Here is the solution. Undo takes it back.
corrected =
    { $count ->
        [one] { $cells } was wrong.
       *[other] { $cells } were wrong.
    }
one-of-several = This grid has several solutions, and this is from one of them.
stuck = This grid has no solution as it stands. Rewind goes back to the last position that had one.

## What an action led to

completed =
    { $count ->
        [one] { CAPITALISE($houses) } is complete!
       *[other] { CAPITALISE($houses) } are complete!
    }
dead-ends =
    { $count ->
        [one] { $cells } has no candidate left, so an entry is wrong: Check can take you back.
       *[other] { $cells } have no candidate left, so an entry is wrong: Check can take you back.
    }
# `$help` is a list of the `help-` messages.
won = 🎉 <b>You win!</b> Solved in { $time } with { $help }.
hardest-needed = Hardest technique needed: <b>{ $technique }</b>.
none-suffices = This puzzle is beyond every technique that I teach.
finished = 🏁 <b>Finished</b> in { $time } with { $help }.
# `$place` is `place-ordinal`.
came-first = 🎉 <b>You win!</b> You came { $place } of { $racers }.
came-in = You came <b>{ $place }</b> of { $racers }.
came-in-so-far = You are <b>{ $place }</b> of { $racers } so far.
missed-race = The race was over by then, so that has no place in it.
help-none = no help
help-hints =
    { $count ->
        [one] { $count } hint
       *[other] { $count } hints
    }
help-nudges =
    { $count ->
        [one] { $count } nudge
       *[other] { $count } nudges
    }
help-checks =
    { $count ->
        [one] { $count } check
       *[other] { $count } checks
    }
help-flagged =
    { $count ->
        [one] { $count } mistake shown
       *[other] { $count } mistakes shown
    }
help-solves =
    { $count ->
        [one] { $count } look at the solution
       *[other] { $count } looks at the solution
    }
help-pastes =
    { $count ->
        [one] { $count } paste of the puzzle
       *[other] { $count } pastes of the puzzle
    }
unranked = A game whose solution was shown does not rank or add to a streak.
# `$credits` is a list of the `credit` messages.
credits = Cells filled: { $credits }.
credit = { $person } { $count }
credit-others =
    { $count ->
        [one] { $count } other
       *[other] { $count } others
    }

## The pad's last line

pad-cell = At { $cell }: pick a digit.
pad-cell-notes = Notes at { $cell }: tap digits to toggle them.
pad-notes-on = Notes on.
pad-idle = Pick a digit or a box.
pad-idle-in = In { $house }: pick a cell.
pad-placing = Placing { $digit }: pick a box.
pad-placing-in = Placing { $digit } in { $house }: pick a cell.
pad-placing-quick = Placing { $digit }: pick a cell.
pad-placing-nowhere = Placing { $digit }: no cell can take it.
pad-noting = Noting { $digit }: pick a box.
pad-noting-in = Noting { $digit } in { $house }: pick a cell.
pad-noting-quick = Noting { $digit }: pick a cell.
pad-noting-nowhere = Noting { $digit }: no cell can take it.
pad-short-cells = 47 is row 4, column 7.
pad-let-go = Tap { $digit } again to let go.
pad-erasing = Erasing: pick a box.
pad-erasing-in = Erasing in { $house }: pick a cell.

## A person's first board. `$keys` is a list of `key-legend`.

first-pad = Tap a digit, then a box, then a cell in it.
first-keys = Symbols: { $keys }.
key-legend = { $symbol } { $word }
# `$key` is the button's label.
first-quick-entry = Press { $key } for fewer taps: after a digit, the pad then offers the cells where it is legal.
quick-entry-on = Quick entry is on, until you turn it off in <cmd>settings</cmd>.

## The box for typing moves. Discord allows 45 characters for the title and the label, and 100 for the example.

form-moves-title = Type moves
form-moves-label = Row, column and digit for each move
form-moves-example =
    r4c7=5 or 475, as many as you like
    r4c7=0 erases
    note r4c7 125

export =
    Puzzle:
    <code>{ $puzzle }</code>
    Position:
    <code>{ $position }</code>
export-sudokuwiki =
    With entries and notes, for SudokuWiki or for me:
    <code>{ $link }</code>
export-code =
    With entries and notes:
    <code>{ $code }</code>
export-hodoku =
    For HoDoKu:
    <code>{ $line }</code>
export-hodoku-too-long = The line for HoDoKu is too long for a message, since the notes leave out so many candidates.
export-solo =
    Puzzle, for Solo:
    <code>{ $id }</code>
export-sudokupad =
    Puzzle, for SudokuPad:
    <code>{ $link }</code>
export-fpuzzles =
    With entries and notes, for f-puzzles or for me:
    <code>{ $link }</code>
export-fpuzzles-without-notes =
    With entries, for f-puzzles or for me. The notes would not fit in a message:
    <code>{ $link }</code>
picture-refused = Discord would not take my picture here, so this is text.
