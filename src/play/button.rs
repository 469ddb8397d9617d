//! What a button asks for, and the ID that carries it.
//!
//! An ID holds all that is needed to serve it after a restart, in at most 100 characters. Buttons
//! on posted messages must go on working, so the forms here are added to and never changed.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;
use strum::{EnumString, IntoStaticStr};

use super::guests::GuestId;
use super::packing::{Progress, pack, unpack};
use super::pad::{Aim, Pen, Selection, Tap};
use super::problem::Problem;
use super::together::RaceKey;
use super::why::PageNumber;
use super::{BoardId, Button, Op, Purpose, Style};
use crate::game::RaceId;
use crate::import::Reading;
use crate::store::{GameId, Setting};
use crate::sudoku::{Cell, Digit, Grid, Level, Size};

const VERSION: &str = "1";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Press {
    /// Without a selection, the button is on the public copy of a shared board.
    Board(BoardId, Option<Selection>, Key),
    /// The form that takes a grid, and the grid that it starts with.
    Paste(Purpose, Option<Box<Grid>>),
    HintPaste(Box<Progress>),
    WhyPaste(Box<Progress>, PageNumber),
    PlayPaste(Box<Reading>),
    StartOver(GuestId, Box<Reading>),
    CoopOver(GameId, Size, Level),
    Race(RaceId, RaceKey),
    Resume(GameId),
    AskToDelete(GameId),
    Delete(GameId),
    Games,
    Set(Setting, bool),
    Forget,
    Cancel,
}

/// A button on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Tap(Tap),
    Do(Op),
    Go(Go),
    Replace(Cell, Digit),
    /// About the hint at this position in the log.
    Why(usize, PageNumber),
}

/// Keys that leave the board as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Go {
    Back,
    More,
    Pad,
    Type,
    AskToSolve,
    Export,
    Dm,
    Play,
    Again,
    Share,
}

impl Press {
    pub fn labelled(&self, label: impl Into<String>) -> Button {
        Button { id: self.to_string(), label: label.into(), style: Style::Plain, enabled: true }
    }

    fn parse(id: &str) -> Option<Self> {
        Some(match *id.split(':').collect_vec().strip_prefix(&[VERSION])? {
            ["b", board, selection, key] => {
                let selection = if selection.is_empty() { None } else { Some(parse_selection(selection)?) };
                Self::Board(parse_board(board)?, selection, parse_key(key)?)
            }
            ["f", purpose] => Self::Paste(purpose.parse().ok()?, None),
            ["f", purpose, grid] => Self::Paste(purpose.parse().ok()?, Some(Grid::from_line(grid)?.into())),
            ["h", grid] => Self::HintPaste(unpack(grid)?.into()),
            ["w", grid, page] => Self::WhyPaste(unpack(grid)?.into(), parse_page(page)?),
            ["p", grid] => Self::PlayPaste(unpack(grid)?.paste.into()),
            ["o", guest, grid] => Self::StartOver(parse_guest(guest)?, unpack(grid)?.paste.into()),
            ["coop", game, size, level] => {
                Self::CoopOver(GameId::from_hex(game)?, Size::from_name(size)?, Level::from_name(level)?)
            }
            ["race", race, key] => Self::Race(RaceId(u64::from_str_radix(race, 16).ok()?), key.parse().ok()?),
            ["resume", game] => Self::Resume(GameId::from_hex(game)?),
            ["ask-to-delete", game] => Self::AskToDelete(GameId::from_hex(game)?),
            ["delete", game] => Self::Delete(GameId::from_hex(game)?),
            ["games"] => Self::Games,
            ["set", setting, on] => Self::Set(setting.parse().ok()?, on.parse().ok()?),
            ["forget"] => Self::Forget,
            ["cancel"] => Self::Cancel,
            _ => return None,
        })
    }
}

impl FromStr for Press {
    type Err = Problem;

    fn from_str(id: &str) -> Result<Self, Problem> {
        Self::parse(id).ok_or_else(Problem::unknown_button)
    }
}

impl Problem {
    pub fn unknown_button() -> Self {
        Self::refusal(
            "I don't know that button, so nothing changed. `/resume` shows your game with fresh ones.",
        )
    }
}

impl fmt::Display for Press {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{VERSION}:")?;
        match self {
            Self::Board(board, selection, key) => {
                let selection = selection.map(selection_code).unwrap_or_default();
                write!(f, "b:{}:{selection}:{}", board_code(*board), key_code(*key))
            }
            Self::Paste(purpose, None) => write!(f, "f:{}", <&str>::from(purpose)),
            Self::Paste(purpose, Some(grid)) => write!(f, "f:{}:{grid}", <&str>::from(purpose)),
            Self::HintPaste(progress) => write!(f, "h:{}", pack(**progress)),
            Self::WhyPaste(progress, page) => write!(f, "w:{}:{}", pack(**progress), page_code(*page)),
            Self::PlayPaste(reading) => write!(f, "p:{}", pack(**reading)),
            Self::StartOver(guest, reading) => write!(f, "o:{:x}:{}", guest.0, pack(**reading)),
            Self::CoopOver(game, size, level) => write!(f, "coop:{game}:{size}:{level}"),
            Self::Race(race, key) => write!(f, "race:{:x}:{}", race.0, <&str>::from(key)),
            Self::Resume(game) => write!(f, "resume:{game}"),
            Self::AskToDelete(game) => write!(f, "ask-to-delete:{game}"),
            Self::Delete(game) => write!(f, "delete:{game}"),
            Self::Games => write!(f, "games"),
            Self::Set(setting, on) => write!(f, "set:{}:{on}", <&str>::from(setting)),
            Self::Forget => write!(f, "forget"),
            Self::Cancel => write!(f, "cancel"),
        }
    }
}

fn board_code(board: BoardId) -> String {
    match board {
        BoardId::Saved(game) => format!("s{game}"),
        BoardId::Guest(guest) => format!("g{:x}", guest.0),
    }
}

fn parse_board(code: &str) -> Option<BoardId> {
    match code.split_at_checked(1)? {
        ("s", game) => GameId::from_hex(game).map(BoardId::Saved),
        ("g", guest) => parse_guest(guest).map(BoardId::Guest),
        _ => None,
    }
}

fn parse_guest(hex: &str) -> Option<GuestId> {
    u32::from_str_radix(hex, 16).ok().map(GuestId)
}

/// Such as `5,b3,n,0`: placing 5 in box index 3, notes on, first page.
fn selection_code(Selection { pen, aim, notes, page }: Selection) -> String {
    format!(
        "{},{},{},{page}",
        pen.map(pen_code).unwrap_or_default(),
        aim_code(aim),
        if notes { "n" } else { "" }
    )
}

fn parse_selection(code: &str) -> Option<Selection> {
    let (pen, aim, notes @ ("n" | ""), page) = code.split(',').collect_tuple()? else { return None };
    let pen = if pen.is_empty() { None } else { Some(parse_pen(pen)?) };
    Some(Selection { pen, aim: parse_aim(aim)?, notes: notes == "n", page: page.parse().ok()? })
}

fn pen_code(pen: Pen) -> String {
    match pen {
        Pen::Digit(digit) => digit.to_string(),
        Pen::Eraser => "erase".to_owned(),
    }
}

fn parse_pen(code: &str) -> Option<Pen> {
    if code == "erase" { Some(Pen::Eraser) } else { Digit::new(code.parse().ok()?).map(Pen::Digit) }
}

fn aim_code(aim: Aim) -> String {
    match aim {
        Aim::Board => "all".to_owned(),
        Aim::Box(number) => format!("b{number}"),
        Aim::Cell(cell) => cell.to_string(),
    }
}

fn parse_aim(code: &str) -> Option<Aim> {
    match code.strip_prefix('b') {
        Some(number) => number.parse().ok().filter(|&number| number < 9).map(Aim::Box),
        None if code == "all" => Some(Aim::Board),
        None => Cell::from_name(code).map(Aim::Cell),
    }
}

fn key_code(key: Key) -> String {
    match key {
        Key::Tap(Tap::Aim(aim)) => aim_code(aim),
        Key::Tap(Tap::Pen(pen)) => pen_code(pen),
        Key::Tap(Tap::Notes) => "notes".to_owned(),
        Key::Tap(Tap::NextPage) => "page".to_owned(),
        Key::Do(op) => <&str>::from(op).to_owned(),
        Key::Go(go) => <&str>::from(go).to_owned(),
        Key::Replace(cell, digit) => format!("{cell}={digit}"),
        Key::Why(entry, page) => format!("{entry}?{}", page_code(page)),
    }
}

fn parse_key(code: &str) -> Option<Key> {
    if let Some((cell, digit)) = code.split_once('=') {
        return Some(Key::Replace(Cell::from_name(cell)?, Digit::new(digit.parse().ok()?)?));
    }
    if let Some((entry, page)) = code.split_once('?') {
        return Some(Key::Why(entry.parse().ok()?, parse_page(page)?));
    }
    let tap = match code {
        "notes" => Some(Tap::Notes),
        "page" => Some(Tap::NextPage),
        _ => parse_aim(code).map(Tap::Aim).or(parse_pen(code).map(Tap::Pen)),
    };
    tap.map(Key::Tap).or(code.parse().ok().map(Key::Do)).or(code.parse().ok().map(Key::Go))
}

fn page_code(page: PageNumber) -> String {
    page.map(|page| page.to_string()).unwrap_or_default()
}

fn parse_page(code: &str) -> Option<PageNumber> {
    if code.is_empty() { Some(None) } else { code.parse().ok().map(Some) }
}
