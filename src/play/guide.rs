//! The help text.

use super::{Message, Venue};

pub const TYPING_MOVES: &str =
    "To move, type the row, the column and the digit, like `r4c7=5` or just `475`. `help` lists the rest.";
pub const GETTING_STARTED: &str = "Type `new` to start a game, or `new hard 6x6`. Or paste a grid and I'll solve it. `help` lists the rest.";

pub const POSTED_FOR_ALL: &str = "The grid is posted below, for everyone here.";

const RULES: &str = "**Sudoku:** fill the grid so that each row, column and box holds every digit once. `r4c7` is row 4 from the top, column 7 from the left.";

const IN_DISCORD: &str = "\
**Play**
`/new` starts a game, saved after every move. Tap a digit, a box and a cell, or use `/place`, `/erase` and `/note`.
`/moves` takes several at once: `r4c7=5 128 note r2c2 39`
`/undo` and `/redo` have no limit.
**Stuck?**
`/hint` places a digit and says why; its `nudge` only says where to look. `/check` looks for mistakes. `/solve` fills the grid.
Give `/hint`, `/solve` or `/new` a `grid`, or a screenshot or photo as the `file`, to use a puzzle of your own. On any message, Apps has `Solve this grid`.
**Your games**
`/games` lists them, `/resume` shows one, `/quit` leaves it and `/export` gives it as text.
`/dm` continues in my DMs, where you can just type `475`, or send a grid or a picture of one.
**Together**
`/daily` is one puzzle a day for everyone, with a `/leaderboard`. `/stats` shows your results.
`/race` gives up to ten people the same puzzle. `/coop` is one that the channel solves together.
`/blank` opens a grid that everyone in the channel can fill. It is never saved.
**You**
`/settings` has a dark board, quick entry and more. `/forget` deletes your data.";

const IN_THE_TERMINAL: &str = "\
`new`, `new hard 6x6`     start a game, saved after every move
`r4c7=5`, `475`           place a digit; several moves may share a line
`r4c7=0`, `note r4c7 125` erase; toggle notes
`undo`, `redo`, `restart`   go back and forth
`hint`, `nudge`, `solve`    a digit with its reason; where to look; the whole grid
`check`, `rewind`         look for mistakes; go back to before the first
`fill notes`, `export`    note every candidate; the game as text
`games`, `resume 2`       list your games; open one
`blank`, `lock`           an empty grid that is not saved; make its digits the puzzle
`daily`, `stats`          the puzzle of the day; your results
`settings`, `forget`      preferences; delete your data
`quit`                  leave
Paste a grid to have it solved. Words in [brackets] can be typed too.";

pub fn help(venue: Venue) -> Message {
    Message::private(format!(
        "{RULES}\n{}",
        if venue == Venue::Terminal { IN_THE_TERMINAL } else { IN_DISCORD }
    ))
}
