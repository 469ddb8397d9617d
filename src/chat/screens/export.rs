//! A game as text, for other programs and to be pasted back.

use crate::app::games::GameView;
use crate::chat::Message;
use crate::chat::message::fits;
use crate::import::Reading;
use crate::import::programs::{hodoku, sudokuwiki};
use crate::sudoku::{CellMap, Size};
use crate::text::{Text, say};

pub fn message(GameView { board, .. }: &GameView) -> Message {
    let (puzzle, position) = (board.puzzle(), *board.grid());
    // Corner marks are no list of candidates, so they stay behind.
    let notes = CellMap::from_fn(|cell| board.notes(cell));
    let reading = Reading { notes, ..Reading::new(board.rules(), puzzle) }.at(position);
    let code = Text::Literal(sudokuwiki::write(&reading));
    let packed = match board.size() {
        Size::Nine => say!("export-sudokuwiki", link = code),
        Size::Six | Size::Four => say!("export-code", code),
    };
    let ending_with = |last| Text::lines([say!("export", puzzle, position), packed.clone(), last]);
    let line = hodoku::write(&reading).map(|line| say!("export-hodoku", line = Text::Literal(line)));
    let whole = ending_with(line.unwrap_or_default());
    Message::private(if fits(&whole) { whole } else { ending_with(say!("export-hodoku-too-long")) })
}
