//! Opening, replacing and discarding a channel's guest grid.

use std::time::Duration;

use rand::RngExt;

use super::button::Press;
use super::guests::{Guest, GuestId};
use super::problem::{Outcome, refuse};
use super::table::Table;
use super::view::Scene;
use super::{BoardId, Call, Message, Reply, Style};
use crate::game::{Game, Setup};
use crate::import::Reading;
use crate::store::Written;

/// After this long without a move, anyone may start a guest grid over.
const ABANDONED: Duration = Duration::from_hours(1);

impl Call<'_> {
    pub(super) async fn blank(&self, wanted: Reading) -> Outcome {
        let size = wanted.grid.size();
        let Some(table @ Table { id: BoardId::Guest(id), .. }) = self.guest_table() else {
            return self.open_guest(wanted, None).await.map(Reply::Post);
        };
        if table.game.board().is_won() {
            return self.open_guest(wanted, Some(id)).await.map(Reply::Post);
        }
        self.open(&table).await?;
        if table.game.has_served(self.stamp.request) {
            return Ok(Reply::Post(self.board(&table, Scene::default())));
        }
        let mut scene = Scene::saying("This channel already has a guest grid, and you are on it now.");
        if !self.may_replace(&table) {
            scene.add(WHO_MAY_REPLACE);
            return Ok(Reply::Post(self.board(&table, scene)));
        }
        let fresh = if wanted.grid.filled().is_empty() {
            format!("an empty {size}")
        } else {
            "your paste".to_owned()
        };
        scene.add(format!("Start over replaces it with {fresh}."));
        let start_over = Press::StartOver(id, Box::new(wanted)).labelled("Start over").styled(Style::Danger);
        Ok(Reply::Post(self.board(&table, scene).with_buttons([start_over])))
    }

    pub(super) async fn start_over(&self, id: GuestId, wanted: Reading) -> Outcome {
        wanted.check_open()?;
        if !self.may_replace(&self.table(BoardId::Guest(id)).await?) {
            return refuse(WHO_MAY_REPLACE);
        }
        self.open_guest(wanted, Some(id)).await.map(Reply::Update)
    }

    async fn open_guest(
        &self,
        Reading { grid, notes }: Reading,
        replacing: Option<GuestId>,
    ) -> Outcome<Message> {
        self.check_seen_by_others()?;
        let id = GuestId(self.rng().random());
        let game = Game::new(Setup {
            stamp: self.stamp,
            rules: crate::sudoku::Rules::classic(grid.size()).clone(),
            givens: grid,
            notes,
            answer: None,
        });
        if self.guests().open(self.channel, Guest { id, log: game.log().clone() }, replacing)
            == Written::Conflict
        {
            let twin = self.guest_table().filter(|table| table.game.has_served(self.stamp.request));
            let twin = twin.map(|table| self.board(&table, Scene::default()));
            return twin
                .map_or_else(|| refuse("Someone has just opened a guest grid here. `/blank` joins it."), Ok);
        }
        let table = Table { id: BoardId::Guest(id), game };
        self.open(&table).await?;
        let said = if grid.filled().is_empty() {
            "Fill it freely with `/place`. Or copy a puzzle in, then Lock it, or Play it as your own saved game."
        } else {
            "Fill it with `/place`, or Play it as your own saved game."
        };
        Ok(self.board(&table, Scene::saying(said)))
    }

    pub(super) fn quit_guest(&self, id: GuestId, table: &Table) -> Reply {
        if !self.may_discard(table) {
            self.guests().leave(self.stamp.by, self.channel);
            return Reply::Post(Message::private(
                "You have left the guest grid. It stays here for the others.",
            ));
        }
        self.guests().discard(self.channel, id);
        Reply::Post(Message::public(
            "The guest grid is discarded. `/blank` opens another, and `/resume` shows your saved game.",
        ))
    }

    fn may_discard(&self, table: &Table) -> bool {
        table.opener() == self.stamp.by || self.is_moderator()
    }

    pub(super) fn may_replace(&self, table: &Table) -> bool {
        self.may_discard(table) || self.stamp.at.since(table.game.log().last_active()) >= ABANDONED
    }
}

pub const WHO_MAY_REPLACE: &str =
    "Only its opener or a moderator can start it over, until it has been idle for an hour.";
