## Any request

too-late = That reached me too late, so nothing changed. Try it again.
too-fast = That is too fast for me, so nothing changed. Wait a few seconds, then go on.
busy = I have too much to work out right now, so nothing changed. Try again in a moment.
fault = Something went wrong on my side, sorry. <cmd>resume</cmd> shows your game as it stands.
unknown-button = I don't know that button, so nothing changed. <cmd>resume</cmd> shows your game with fresh ones.
rules-forgotten = I keep a pasted variant's rules only for a while, and no longer have these. Send the puzzle again to go on.
unknown-command = I don't know that command or one of its options. Reload Discord to get my latest ones, and try again.
unreadable-request = Discord sent me that in a form that I can't read, so nothing changed. If it happens again, ask my host to upgrade me.
not-saved = That was not saved: I can't use my database right now. Nothing has changed, so try again in a moment.
maybe-saved = I lost my database while saving that, so I can't tell whether it was saved. <cmd>resume</cmd> will show you.
partly-saved = I lost my database partway through that, so some of it may not be saved. In a moment, <cmd>games</cmd> and <cmd>resume</cmd> will show how things stand.
crossed-forget = That was not saved, because it crossed with a <cmd>forget</cmd>. Send it again if you still want it.

## Finding a game

never-played = You have no game yet. <cmd>new</cmd> starts one.
no-unfinished-game = You have no unfinished game. <cmd>new</cmd> starts one.
no-open-game = You have no game open. <cmd>resume</cmd> goes back to your last, and <cmd>new</cmd> starts another.
no-such-game = You have no unfinished game { $name }. <cmd>games</cmd> lists them with their numbers.
game-deleted = That game has been deleted. <cmd>games</cmd> lists your own, <cmd>new</cmd> starts one, and <cmd>coop</cmd> joins this channel's.
someone-elses-game = That is someone else's game. <cmd>new</cmd> starts your own, and <cmd>blank</cmd> opens a grid for everyone here.
game-unreadable = That saved game is damaged and can't be opened. Your others are fine: <cmd>games</cmd> lists them, and can delete this one.

## Starting a game

level-too-hard = A { $size } goes up to { $hardest }. Choose that, or a 9x9 for { $level }.
too-many-games = You have { $max } unfinished games, the most that I keep. Delete one, then start again.

## Typed text

no-move = There is no move in that.
unreadable-move = I can't read { $words } as a move.
unreadable-later-move = I can't read move { $number }, { $words }, so none of the moves was made.
move-example = A move is a row, a column and a digit, like <code>r4c7=5</code> or <code>475</code>.
unknown-option = I don't know { $word } there.
takes-level-and-size = The levels are { $levels }, the sizes { $sizes }, and the variants { $variants }: try <code>{ $command } hard 6x6</code>.
takes-level = The levels are { $levels }, and the variants { $variants }: try <code>{ $command } hard</code>.
takes-size = The sizes are { $sizes }: try <code>{ $command } 6x6</code>.
takes-grid = Type <code>{ $command }</code> alone, or with a grid after it.

## Moves

no-such-row = There is no row { $number } on a { $size } board: rows go from 1 to { $side }.
no-such-column = There is no column { $number } on a { $size } board: columns go from 1 to { $side }.
no-such-digit = There is no digit { $number } on a { $size } board: digits go from 1 to { $side }.
not-digits = { $text } is not a list of digits. Write notes like <code>124</code>.
off-board = That move does not fit this board.
cell-given = { $cell } is a given, part of the puzzle, so it can't change. Pick an empty cell.
cell-holds-it = { $cell } already holds { $digit }.
cell-filled = { $cell } already holds { $digit }. Erase it first.
cell-changed = { $cell } changed just before your move arrived, so yours was not made. Look again, and repeat it if you still want it.
cell-empty = { $cell } is empty already.
clash = { $digit } is already in { $house }, at { $cell }.
# `$cause` is one of the sentences above.
in-batch = Move { $number }, { $typed }: { $cause } None of the moves was made.
too-many-moves = That is more than { $max } moves, so none was made. Send fewer at a time.

## Other actions

game-finished = That game is finished. <cmd>new</cmd>, <cmd>coop</cmd> or <cmd>blank</cmd> starts another, and <cmd>games</cmd> lists your others.
solution-on-board = This board has been solved for you. Undo takes that back, and <cmd>new</cmd> starts another game.
nothing-to-undo = There is nothing to undo: the board is as it began.
not-your-turn = You have no move of your own left to undo here. Erase clears anyone's entry.
changed-since = Someone has changed { $cell } since your last move, so that move stays.
nothing-to-redo = There is nothing to redo. Redo works right after an undo or a rewind.
not-your-redo = The last undo was someone else's, so only they can redo it. You can make your move again.
nothing-to-lock = There are no new digits to lock. Enter the puzzle's digits first.
nothing-to-restart = The puzzle is at its start already.
notes-already-full = Every candidate is a note already.
too-many-actions = This game has reached its limit of 10,000 actions. <cmd>export</cmd> gives the position, and <cmd>new</cmd> goes on from it.
contended = Too many moves reached this board at once, and yours was not made. Please try it again.
puzzle-unsolvable = This puzzle has no solution, whatever is entered: one of its givens must be wrong. <cmd>blank</cmd> can start over.
board-full = The board is full.
notes-came-with-puzzle = Those notes came with the puzzle, so there is nothing to go back to. Fill notes writes them afresh.
entry-came-with-puzzle = A wrong entry came with your paste, so there is nothing to go back to. <cmd>hint</cmd> takes it out.
lock-is-for-guests = Lock is for a puzzle copied onto a guest grid. <cmd>blank</cmd> opens one.
hint-changed = I reason differently since that hint was given, so I can't retrace it. Its digit is still right.

## Shared boards

forced-private = Discord shows my replies here only to you, so nobody else could join. Ask an admin to add me to this server, or to give you the <b>Use External Apps</b> permission. Meanwhile <cmd>new</cmd> starts a game of your own, and <cmd>blank</cmd> works in my DMs.
may-not-solve = That would end the game for everyone, so only its opener or a moderator can. <cmd>export</cmd> gives you the grid to solve by yourself.
guest-discarded = That guest grid has been discarded, so nothing changed. <cmd>blank</cmd> opens another, and <cmd>resume</cmd> shows your saved game.
guest-just-opened = Someone has just opened a guest grid here. <cmd>blank</cmd> joins it.
guest-stays-in-channel = A guest grid stays in its channel. Its Play button makes it your own game, which can go anywhere.
coop-needs-others = Co-op needs other people, so start it in a server or a group. <cmd>new</cmd> starts a game of your own.
coop-stays-in-channel = A co-op game stays in its channel. <cmd>new</cmd> starts one of your own, which can go anywhere.
coop-over = Your co-op game is finished or has been started over, so nothing changed. <cmd>coop</cmd> goes on to the next, and <cmd>resume</cmd> shows your own game.
coop-just-ended = That co-op game has just ended. <cmd>coop</cmd> starts another.
coop-unreadable = I can't read this channel's co-op game: it is damaged, or a newer release of me saved it. It is kept, so ask my host to upgrade me, or a moderator to start it over with <cmd>coop</cmd>. <cmd>new</cmd> starts a game of your own.

## Dailies, races and results

ranked-puzzle = That is the puzzle of a daily or a race, so it stays on its own private board. <cmd>games</cmd> lists yours.
ranked-never-pauses = The clock of a daily or a race never stops.
maybe-ranked = I can't use my database right now, so I can't check whether that is the puzzle of a daily or a race. Nothing has changed, so try again in a moment.
daily-forfeited = You deleted today's { $level } daily, which forfeits it.
shared-already = You have shared this result already. <cmd>leaderboard</cmd> shows how it compares.
race-needs-others = A race needs other people, so start it in a server or a group. <cmd>daily</cmd> races the clock.
race-gone = That race is long over. <cmd>race</cmd> opens another.
race-joined-already = You are in this race already. Once it starts, <b>My board</b> opens your puzzle.
race-closed = That race is full, or has just started. <cmd>race</cmd> opens another.
race-not-host = Only the one who opened this race, or a moderator, can start, cancel or end it.
race-too-few = A race needs at least two. Wait for someone to press Join.
not-in-race = You are not in this race, so nothing changed.
race-begun = You have seen the puzzle, so leaving now is giving up.
race-just-started = That race has just started, so it can't be cancelled. End stops it.
racers-still-playing =
    { $count ->
        [one] { $count } racer is still playing, and would get no place.
       *[other] { $count } racers are still playing, and would get no place.
    }
race-given-up = You deleted your board, which gives up the race. <cmd>race</cmd> opens another.
race-started-without = That race started without you. <cmd>race</cmd> opens another.
leaderboard-needs-server = Each server has its own leaderboard, so ask for it in one. <cmd>stats</cmd> shows your own results.
not-moderator = Only a moderator can take a result off this leaderboard, or put one back.
results-hidden = { $person } keeps their results private.
no-own-wins = No games won yet. <cmd>daily</cmd> or <cmd>new</cmd> starts one.
no-wins-by = No games won by { $person } yet.
