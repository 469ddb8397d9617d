//! The board message: whose board it is, what just happened, the picture and the buttons.

use itertools::Itertools;

use super::controls::Controls;
use super::pad::Selection;
use super::table::Table;
use super::words::{capitalised, mention};
use super::{Call, Figure, Live, Message, Op, Reply, Row, Topic, Venue};
use crate::game::{Answer, Game, Source};
use crate::render::{Ink, Markup, Picture, Subject, Theme};
use crate::store::Setting;
use crate::sudoku::{Cells, Level, Rating, Size};

/// What a board message shows besides the position.
#[derive(Clone, Debug, Default)]
pub struct Scene {
    pub said: String,
    /// Entries to mark as mistakes.
    pub wrong: Cells,
    pub markup: Markup,
    /// The position in the log of a hint that has steps to show.
    pub why: Option<usize>,
    pub panel: Panel,
}

#[derive(Clone, Debug, Default)]
pub enum Panel {
    #[default]
    Usual,
    More,
    Offers(Vec<Op>),
}

impl Scene {
    pub fn saying(said: impl Into<String>) -> Self {
        Self { said: said.into(), ..Self::default() }
    }

    pub fn offering(self, offers: impl Into<Vec<Op>>) -> Self {
        Self { panel: Panel::Offers(offers.into()), ..self }
    }

    pub fn add(&mut self, sentence: impl AsRef<str>) {
        self.said = format!("{} {}", self.said, sentence.as_ref()).trim().to_owned();
    }
}

/// Such as `Hard 9x9`.
pub fn title(game: &Game) -> String {
    let size = game.board().size();
    match game.log().setup.answer {
        Some(Answer { level, source: Source::Pasted(rating), .. }) => rated(level, size, Rating(rating)),
        Some(Answer { level, source: Source::Daily(day), .. }) => {
            format!("Daily {day} · {}", capitalised(level))
        }
        Some(Answer { level, source: Source::Race(_), .. }) => {
            format!("Race · {} {size}", capitalised(level))
        }
        Some(Answer { level, source: Source::Coop, .. }) => format!("Co-op · {} {size}", capitalised(level)),
        Some(answer) => format!("{} {size}", capitalised(answer.level)),
        None => format!("Guest grid {size}"),
    }
}

pub fn rated(level: Level, size: Size, rating: Rating) -> String {
    format!("{} {size}, rated {rating}", capitalised(level))
}

impl Table {
    pub fn export(&self) -> Reply {
        let board = self.game.board();
        Reply::Post(Message::private(format!("Puzzle:\n`{}`\nPosition:\n`{}`", board.puzzle(), board.grid())))
    }
}

impl Call<'_> {
    /// The board as a command posts it.
    pub(super) fn board(&self, table: &Table, scene: Scene) -> Message {
        self.copy_of(table, (!table.is_shared()).then(Selection::default), scene)
    }

    /// One copy of a board: with a selection, one person's pad; without, a shared board's public copy.
    pub(super) fn copy_of(&self, table: &Table, selection: Option<Selection>, scene: Scene) -> Message {
        let board = table.game.board();
        let selection = selection.map(|selection| selection.fitted_to(board));
        let (controls, quick) = (
            Controls { table, selection, why: scene.why },
            self.player.settings.has(Setting::QuickEntry) && scene.why.is_none() && !table.game.is_ranked(),
        );
        let mut prompt = String::new();
        let rows = match (&scene.panel, selection) {
            _ if board.grid().is_full() => controls.full(),
            (Panel::Offers(offers), _) if self.venue == Venue::Terminal => controls.terminal(offers),
            _ if self.venue == Venue::Terminal => controls.terminal(&[]),
            (Panel::Offers(offers), _) => controls.offers(offers),
            (Panel::More, _) => controls.more(),
            (Panel::Usual, None) => controls.shared(),
            (Panel::Usual, Some(selection)) => {
                prompt = selection.prompt(board, quick);
                controls.pad(selection, quick)
            }
        };
        let is_personal_pad = table.is_shared() && selection.is_some();
        let picture = self.picture(table, selection.unwrap_or_default(), scene.wrong);
        let mut figure = self.figure(Picture { markup: scene.markup, ..picture });
        if selection.is_none() {
            // A public copy does not flicker between its players' themes.
            figure.theme = Theme::default();
        }
        Message {
            text: [self.header(table), scene.said, prompt].iter().filter(|line| !line.is_empty()).join("\n"),
            figure: Some(figure),
            rows: rows.into_iter().filter(|row| !row.is_empty()).map(Row::Buttons).collect(),
            private: is_personal_pad
                || table.game.is_ranked()
                || (!table.is_shared() && self.player.settings.has(Setting::PrivateBoards)),
            live: (!is_personal_pad).then(|| Live {
                topic: Topic::Board(table.id),
                revision: table.game.log().revision(),
                home: None,
            }),
            is_refusal: false,
            also: None,
        }
    }

    pub(super) fn figure(&self, subject: impl Into<Subject>) -> Box<Figure> {
        let theme = if self.player.settings.has(Setting::DarkBoard) { Theme::Dark } else { Theme::Light };
        Box::new(Figure { subject: subject.into(), theme, spoiler: false })
    }

    fn header(&self, table: &Table) -> String {
        let opener = mention(table.opener());
        let whose = match (table.is_guest(), self.venue) {
            (true, Venue::Channel { .. }) => format!("opened by {opener} for everyone here · not saved"),
            (true, _) => "not saved".to_owned(),
            _ if table.is_shared() => {
                let last = table.game.log().entries.iter().rfind(|entry| entry.action.changes_the_board());
                let mover = last.map(|entry| format!(" · last move by {}", mention(entry.stamp.by)));
                format!("for everyone here · saved{}", mover.unwrap_or_default())
            }
            (false, Venue::Channel { .. }) => format!("{opener}'s game · saved"),
            (false, _) => "your game · saved".to_owned(),
        };
        format!("**{}** · {whose}", title(&table.game))
    }

    /// The wrong entries, if the player has asked to see them at once and that is fair on this board.
    pub(super) fn shown_mistakes(&self, table: &Table) -> Cells {
        let is_wanted =
            self.player.settings.has(Setting::ShowMistakes) && !table.is_shared() && !table.game.is_ranked();
        let answer = table.game.log().setup.answer.filter(|_| is_wanted);
        answer.map_or(Cells::NONE, |answer| table.game.board().wrong_entries(&answer.solution))
    }

    fn picture(&self, table: &Table, selection: Selection, wrong: Cells) -> Picture {
        let (board, wrong) = (table.game.board(), wrong | self.shown_mistakes(table));
        let last_move = board.touched().sole().map(Cells::from);
        let picture = Picture::new(board.grid(), board.givens())
            .inked(board.revealed(), Ink::Hint)
            .inked(wrong | board.corrected(), Ink::Error)
            .noted(|cell| board.notes(cell));
        Picture {
            focus: selection.framed(board.size()).or(last_move).unwrap_or_default(),
            highlight: selection.digit(),
            tally: !board.grid().is_full(),
            ..picture
        }
    }
}
