//! Serving buttons and forms.

use super::button::{Go, Key, Press};
use super::pad::Selection;
use super::problem::{Outcome, Problem};
use super::table::Table;
use super::turn::Intent;
use super::view::{Panel, Scene};
use super::{Call, Form, HintKind, Message, Op, Purpose, Reply, scan, typed};
use crate::game::Move;
use crate::sudoku::Level;

impl Call<'_> {
    pub(super) async fn press(&self, press: Press) -> Outcome {
        match press {
            Press::Board(id, selection, key) => self.press_key(self.table(id).await?, selection, key).await,
            Press::Paste(purpose, grid) => Ok(scan::form(purpose, grid.map(|grid| *grid))),
            Press::HintPaste(progress) => {
                let answer = async { self.hint_paste(*progress, HintKind::Move).await.map(Reply::Update) };
                self.fairly(&progress.paste.grid, answer).await
            }
            Press::WhyPaste(progress, page) => {
                self.fairly(&progress.paste.grid, self.why_paste(*progress, page)).await
            }
            Press::PlayPaste(reading) => self.serve_grid(*reading, Purpose::New).await,
            Press::StartOver(guest, reading) => self.start_over(guest, *reading).await,
            Press::CoopOver(game, size, level) => self.start_coop_over(game, size, level).await,
            Press::Race(race, key) => self.press_race(race, key).await,
            Press::Resume(game) => self.resume(game).await,
            Press::AskToDelete(game) => Ok(Reply::Update(self.ask_to_delete(game).await?)),
            Press::Delete(game) => self.delete(game).await,
            Press::Games => Ok(Reply::Update(self.game_list("").await?)),
            Press::Set(setting, on) => self.set(setting, on).await,
            Press::Forget => self.forget().await,
            Press::Cancel => Ok(Reply::Update(Message::private("All right. Nothing has changed."))),
        }
    }

    pub(super) async fn submit(&self, form: Press, text: &str) -> Outcome {
        match form {
            Press::Board(id, selection, Key::Go(Go::Type)) => {
                self.update_turn(self.table(id).await?, selection, Intent::Typed(typed::moves(text)?)).await
            }
            Press::Paste(purpose, None) => self.serve_paste(text.into(), purpose).await,
            Press::Paste(purpose, Some(misread)) => self.correct(*misread, text.to_owned(), purpose).await,
            _ => Err(Problem::unknown_button()),
        }
    }

    async fn press_key(&self, table: Table, selection: Option<Selection>, key: Key) -> Outcome {
        if !matches!(key, Key::Go(Go::Again | Go::Share) | Key::Why(..)) {
            table.check_unfinished()?;
        }
        match key {
            Key::Tap(tap) => match selection.ok_or_else(Problem::unknown_button)?.after(tap) {
                (next, Some(one)) => self.update_turn(table, Some(next), Intent::Moves(vec![one])).await,
                (next, None) => Ok(Reply::Update(self.copy_of(&table, Some(next), Scene::default()))),
            },
            Key::Do(op) => self.update_turn(table, selection, Intent::Do(op)).await,
            Key::Go(go) => self.go(table, selection, go).await,
            Key::Why(entry, page) => self.why(&table, entry, page).await,
            // Its button is on a private refusal, which is no place for the board.
            Key::Replace(cell, digit) => {
                let erase = table.game.board().grid()[cell].map(|_| Move::Erase(cell));
                self.post_turn(
                    table,
                    Intent::Moves(erase.into_iter().chain([Move::Place(cell, digit)]).collect()),
                )
                .await
            }
        }
    }

    async fn go(&self, table: Table, selection: Option<Selection>, go: Go) -> Outcome {
        let show = |scene| Ok(Reply::Update(self.copy_of(&table, selection, scene)));
        match go {
            Go::Back => show(Scene::default()),
            Go::More => show(Scene { panel: Panel::More, ..Scene::default() }),
            Go::AskToSolve if table.game.board().is_solved() => {
                self.post_turn(table, Intent::Do(Op::Solve)).await
            }
            Go::AskToSolve => {
                let cost = if table.game.is_ranked() { ", and this game will never rank" } else { "" };
                show(
                    Scene::saying(format!("Show the whole solution? That is no win{cost}."))
                        .offering([Op::Solve]),
                )
            }
            Go::Pad => {
                self.remember_home(&table).await?;
                Ok(Reply::Post(self.copy_of(&table, Some(Selection::default()), Scene::default())))
            }
            Go::Type => Ok(Reply::Form(Form {
                id: Press::Board(table.id, selection, Key::Go(go)).to_string(),
                title: "Type moves",
                label: "Row, column and digit for each move",
                example: "r4c7=5 or 475, as many as you like\nr4c7=0 erases\nnote r4c7 125",
                text: None,
            })),
            Go::Share => self.share(&table.game).await,
            Go::Export => Ok(table.export()),
            Go::Dm => self.send_to_dm(table).await,
            Go::Play => self.start_from_guest(&table).await,
            Go::Again => {
                let answer = table.game.log().setup.answer.ok_or_else(Problem::unknown_button)?;
                let size = answer.solution.size();
                self.start_generated(size, answer.level.min(Level::hardest_at(size))).await
            }
        }
    }

    async fn update_turn(&self, table: Table, selection: Option<Selection>, intent: Intent) -> Outcome {
        let (table, scene) = self.turn(table, &intent).await?;
        if table.is_shared() && selection.is_some() {
            // What a check found, and what it offers, is for the one who asked.
            let is_news = matches!(scene.panel, Panel::Usual);
            let mut public =
                Box::new(self.board(&table, if is_news { scene.clone() } else { Scene::default() }));
            if let Some(live) = &mut public.live {
                live.home = self.home_of(&table).await;
            }
            return Ok(Reply::Update(Message {
                also: Some(public),
                ..self.copy_of(&table, selection, scene)
            }));
        }
        Ok(Reply::Update(self.with_race(&table, self.copy_of(&table, selection, scene)).await))
    }
}
