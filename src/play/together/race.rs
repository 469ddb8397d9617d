//! A race: a lobby, and then the same puzzle on a private board for each.

use std::time::Duration;

use rand::RngExt;
use strum::{EnumString, IntoStaticStr};

use crate::game::{RaceId, Source};
use crate::play::problem::{Outcome, Problem, refuse};
use crate::play::view::Scene;
use crate::play::{Call, Reply, Venue};
use crate::store::{Attempt, Contest, ContestId, Post, Race, Write, Written};
use crate::sudoku::{Level, Size};

pub const MOST_RACERS: usize = 10;
const LOBBY_TIME: Duration = Duration::from_hours(1);
const RACE_TIME: Duration = Duration::from_hours(6);

/// A button on a race's message. The names are in buttons: add to them, never rename.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum RaceKey {
    Join,
    Start,
    Board,
    Refresh,
}

impl Call<'_> {
    pub(in crate::play) async fn open_race(&self, size: Size, level: Level) -> Outcome {
        if !matches!(self.venue, Venue::Channel { .. }) {
            return refuse(
                "A race needs other people, so start it in a server or a group. `/daily` races the clock.",
            );
        }
        self.check_seen_by_others()?;
        let (id, puzzle) = (RaceId(self.rng().random::<u64>() >> 1), self.generate(size, level).await?);
        let race = Some(Race {
            expires: self.stamp.at.after(LOBBY_TIME),
            host: Some(self.stamp.by),
            started_at: None,
        });
        self.store
            .write(Write::OpenContest(ContestId::Race(id), Box::new(Contest { puzzle, level, race })))
            .await?;
        self.race_message(id).await.map(Reply::Post)
    }

    pub(super) async fn race(&self, id: RaceId) -> Outcome<(Contest, Race)> {
        let contest = self.store.contest(ContestId::Race(id)).await?;
        contest
            .and_then(|contest| Some((contest, contest.race?)))
            .ok_or_else(|| Problem::refusal("That race is long over. `/race` opens another."))
    }

    pub(in crate::play) async fn press_race(&self, id: RaceId, key: RaceKey) -> Outcome {
        let (contest, race) = self.race(id).await?;
        match (key, race.started_at) {
            _ if self.stamp.at >= race.expires => {}
            (RaceKey::Join, None) => self.join(id).await?,
            (RaceKey::Start, None) => self.start_race(id, race).await?,
            (RaceKey::Join | RaceKey::Board, Some(_)) => return self.race_board(id, contest).await,
            _ => {}
        }
        self.race_message(id).await.map(Reply::Update)
    }

    async fn join(&self, race: RaceId) -> Outcome<()> {
        if self.store.attempt(ContestId::Race(race), self.stamp.by).await?.is_some() {
            return refuse("You are in this race already. Once it starts, **My board** opens your puzzle.");
        }
        match self.store.write(Write::JoinRace { race, user: self.stamp.by, limit: MOST_RACERS }).await? {
            Written::Done => Ok(()),
            Written::Conflict => refuse("That race is full, or has just started. `/race` opens another."),
        }
    }

    async fn start_race(&self, id: RaceId, race: Race) -> Outcome<()> {
        if race.host.is_some_and(|host| host != self.stamp.by) && !self.is_moderator() {
            return refuse("Only the one who opened this race, or a moderator, can start it.");
        }
        if self.store.racers(id).await?.len() < 2 {
            return refuse("A race needs at least two. Wait for someone to press Join.");
        }
        let post =
            Post { channel: self.channel.0, message: self.pressed.ok_or_else(Problem::unknown_button)? };
        self.store
            .write(Write::StartRace { race: id, post, expires: self.stamp.at.after(RACE_TIME) })
            .await?;
        Ok(())
    }

    async fn race_board(&self, id: RaceId, contest: Contest) -> Outcome {
        let attempt = || self.store.attempt(ContestId::Race(id), self.stamp.by);
        if let Some(Attempt::NotBegun) = attempt().await? {
            self.begin_attempt(contest, Source::Race(id)).await?;
        }
        let table = match attempt().await? {
            Some(Attempt::Begun(saved)) => self.saved_table(*saved)?,
            Some(_) => {
                return refuse("You deleted your board, which gives up the race. `/race` opens another.");
            }
            None => return refuse("That race started without you. `/race` opens another."),
        };
        table.check_unfinished()?;
        self.open(&table).await?;
        let board =
            self.board(&table, Scene::saying("Go! Your clock runs from your first sight of this board."));
        Ok(Reply::Post(self.with_race(&table, board).await))
    }
}
