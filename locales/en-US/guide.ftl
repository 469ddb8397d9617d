# Command names, and moves as they are typed, are the same in every language.

typing-moves = To move, type the row, the column and the digit, like <code>r4c7=5</code> or just <code>475</code>. <code>learn</code> teaches the rules and techniques, and <code>help</code> lists the rest.
getting-started = Type <code>new</code> to start a game, or <code>new hard 6x6</code>. Or paste a grid and I'll solve it. <code>learn</code> teaches the rules and techniques, and <code>help</code> lists the rest.
guide-rules = <b>Sudoku:</b> fill the grid so that each row, column and box holds every digit once. <code>r4c7</code> is row 4 from the top, column 7 from the left.
guide-discord =
    <b>Play</b>
    <cmd>new</cmd> starts a game, saved after every move. Tap a digit, a box and a cell, or use <cmd>place</cmd>, <cmd>erase</cmd> and <cmd>note</cmd>. Its <code>variant</code> may be killer, jigsaw or X.
    <cmd>moves</cmd> takes several at once: <code>r4c7=5 128 note r2c2 39</code>
    <cmd>undo</cmd> and <cmd>redo</cmd> have no limit.
    <b>Stuck?</b>
    <cmd>hint</cmd> explains the next digit; a <code>step</code> gives one deduction, and a <code>nudge</code> only where to look. <cmd>check</cmd> looks for mistakes. <cmd>solve</cmd> fills the grid.
    Give <cmd>hint</cmd>, <cmd>solve</cmd> or <cmd>new</cmd> a <code>grid</code>, or a screenshot or photo as the <code>file</code>, to use a puzzle of your own. On any message, Apps has a nudge, a hint or the solution.
    <cmd>learn</cmd> teaches the rules and every technique, with practice.
    <b>Your games</b>
    <cmd>games</cmd> lists them, <cmd>resume</cmd> shows one, <cmd>quit</cmd> leaves it and <cmd>export</cmd> gives it as text.
    <cmd>dm</cmd> continues in my DMs, where you can just type <code>475</code>, or send a grid or a picture of one.
    <b>Together</b>
    <cmd>daily</cmd> is one puzzle a day for everyone, with a <cmd>leaderboard</cmd>. <cmd>stats</cmd> shows your results.
    <cmd>race</cmd> gives up to { $racers } people the same puzzle. <cmd>coop</cmd> is one that the channel solves together.
    <cmd>blank</cmd> opens a grid that everyone in the channel can fill. It is never saved.
    <cmd>setup</cmd> lets a server's managers post the daily each day.
    <b>You</b>
    <cmd>settings</cmd> has a dark board, quick entry and more. <cmd>forget</cmd> deletes your data.
guide-keys = <b>Keys on the pad:</b> { $keys }. □ is an empty cell.
guide-web-board = <cmd>web</cmd>, or Open on a board, gives you the same game to play by touch or keyboard.
guide-terminal =
    <code>new</code>, <code>new hard 6x6</code>     start a game, saved after every move
    <code>new killer</code>, <code>new x</code>     a variant: killer, jigsaw or x
    <code>r4c7=5</code>, <code>475</code>           place a digit; several moves may share a line
    <code>r4c7=0</code>, <code>note r4c7 125</code> erase; toggle notes
    <code>undo</code>, <code>redo</code>, <code>restart</code>   go back and forth
    <code>hint</code>, <code>nudge</code>, <code>solve</code>    a digit with its reason; where to look; the whole grid
    <code>step</code>                  the easiest step that your notes don't show yet
    <code>check</code>, <code>rewind</code>         look for mistakes; go back to before the first
    <code>fill notes</code>, <code>export</code>    note every candidate; the game as text
    <code>learn</code>, <code>learn x-wing</code>   lessons from the rules to chains, with practice
    <code>games</code>, <code>resume 2</code>       list your games; open one
    <code>blank</code>, <code>lock</code>           an empty grid that is not saved; make its digits the puzzle
    <code>daily</code>, <code>stats</code>          the puzzle of the day; your results
    <code>settings</code>, <code>forget</code>      preferences; delete your data
    <code>quit</code>                  leave
    Paste a grid to have it solved. Words in [brackets] can be typed too.
terminal-new-store = I have made a new store for your games: { $location }. If you have played before, start me in that folder, or set DATABASE_URL.
terminal-next-row = next row, or Enter twice
