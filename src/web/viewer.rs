//! What one open page shows: answering its requests, and keeping it up with its board, its race and its room.

use std::panic::AssertUnwindSafe;
use std::time::Duration;

use futures_util::FutureExt;
use serde_json::{Value, json};

use super::request::Request;
use super::rooms::{Person, Seat, Sharing};
use super::serve::{Answer, serve};
use super::watch::Watch;
use super::{Problem, Web, json};
use crate::app::games::{self, GameRef, GameView};
use crate::app::ranked::race;
use crate::app::ranked::race_view::RaceView;
use crate::app::sign_in::Visitor;
use crate::app::{Policy, Refusal, Session, Topic};
use crate::game::{Mode, RaceId, RequestId};
use crate::store::SecretHash;
use crate::sudoku::Cells;

const BETWEEN_RACE_LOOKS: Duration = Duration::from_millis(250);
const RETRY_PAUSE: Duration = Duration::from_secs(1);

pub struct Viewer<'a> {
    web: &'a Web,
    token: SecretHash,
    visitor: Visitor,
    seat: Seat<'a>,
    /// With the revision that the page has.
    board: Option<Watch<GameRef, usize>>,
    race: Option<Watch<RaceId, RaceView>>,
    sharing: Option<Sharing>,
    others: Vec<Person>,
}

/// What may have changed.
pub enum Due {
    Board(GameRef),
    Race(RaceId),
    Others(Vec<Person>),
}

impl<'a> Viewer<'a> {
    pub fn new(web: &'a Web, token: SecretHash, visitor: Visitor, seat: Seat<'a>) -> Self {
        Self { web, token, visitor, seat, board: None, race: None, sharing: None, others: Vec::new() }
    }

    /// Gives the reply. It fails only if the player has been signed out.
    pub async fn answer(&mut self, id: RequestId, request: Request) -> Result<Value, Problem> {
        metrics::counter!("sudoku_requests_total", "kind" => "web").increment(1);
        let mut actor = self.web.actor(self.visitor);
        actor.stamp.request = id;
        let served = async { serve(self.web, &self.web.session(self.token, actor).await?, request).await };
        let served =
            AssertUnwindSafe(served).catch_unwind().await.unwrap_or_else(|_| Err(Refusal::Fault.into()));
        let mut reply = match served {
            Ok(answer) => self.show(answer),
            Err(problem) if problem.is_signed_out() => return Err(problem),
            Err(problem) => json!({"refusal": problem.to_json()}),
        };
        reply["type"] = "reply".into();
        reply["id"] = id.0.into();
        Ok(reply)
    }

    pub fn select(&mut self, cells: Cells) {
        if let Some(Sharing::Board(game, _)) = self.sharing {
            self.share(Some(Sharing::Board(game, cells)));
        }
    }

    pub async fn next_due(&mut self) -> Due {
        tokio::select! {
            game = Watch::due(&mut self.board) => Due::Board(game),
            race = Watch::due(&mut self.race) => Due::Race(race),
            others = self.seat.others() => Due::Others(others),
        }
    }

    /// None if the page has it all already. It fails only if the player has been signed out.
    pub async fn news(&mut self, due: Due) -> Result<Option<Value>, Problem> {
        let news = match due {
            Due::Board(game) => self.board_news(game).await,
            Due::Race(race) => self.race_news(race).await,
            Due::Others(others) => self.room_news(others),
        };
        if news.is_some()
            && let Err(problem) = self.web.visitor(self.token).await
            && problem.is_signed_out()
        {
            return Err(problem);
        }
        Ok(news)
    }

    async fn board_news(&mut self, game: GameRef) -> Option<Value> {
        let session = self.subscriber().await;
        let watch = self.board.as_mut()?;
        match games::view(&session, game).await.map_err(|error| session.explain(error)) {
            Ok(view) if watch.shown.replace(view.revision) == Some(view.revision) => None,
            Ok(view) => Some(json!({"type": "board", "board": json::board(self.web, &view)})),
            Err(refusal) if refusal.is_transient() => {
                watch.retry_after(RETRY_PAUSE);
                None
            }
            Err(refusal) => {
                self.board = None;
                self.share(self.race.as_ref().map(|race| Sharing::Race(race.id)));
                Some(json!({"type": "gone", "refusal": Problem::from(refusal).to_json()}))
            }
        }
    }

    async fn race_news(&mut self, id: RaceId) -> Option<Value> {
        let session = self.subscriber().await;
        let watch = self.race.as_mut()?;
        watch.rest(BETWEEN_RACE_LOOKS);
        match race::view(&session, id).await.map_err(|error| session.explain(error)) {
            Ok(view) if watch.shown.as_ref() != Some(&view) => {
                let race = json::race(&self.web.app, self.visitor.user, watch.shown.insert(view));
                return Some(json!({"type": "race", "race": race}));
            }
            Err(refusal) if refusal.is_transient() => watch.retry_after(RETRY_PAUSE),
            Ok(_) | Err(_) => {}
        }
        None
    }

    fn room_news(&mut self, others: Vec<Person>) -> Option<Value> {
        (others != self.others).then(|| {
            self.others = others;
            json::people(&self.web.app, &self.others)
        })
    }

    async fn subscriber(&self) -> Session<'a> {
        Session::for_subscriber(&self.web.app, self.web.actor(self.visitor)).await
    }

    fn show(&mut self, answer: Answer) -> Value {
        match answer {
            Answer::Board(outcome) => {
                self.watch_board(&outcome.view);
                json::outcome(self.web, &outcome)
            }
            Answer::Race(view) => {
                let race = json::race(&self.web.app, self.visitor.user, &view);
                self.share(Some(Sharing::Race(view.id)));
                let watch = self.watch_race(view.id);
                watch.shown = Some(view);
                json!({"race": race})
            }
            Answer::Settings(settings) => {
                if let Some(board) = &mut self.board {
                    board.shown = None;
                    board.retry_after(Duration::ZERO);
                }
                settings
            }
            Answer::Other(answer) => answer,
        }
    }

    /// A move leaves the rest as it is, so that a lobby can be waited out on another board.
    fn watch_board(&mut self, view: &GameView) {
        let id = view.id;
        if self.board.as_ref().is_none_or(|board| board.id != id) {
            self.board = Some(Watch::new(id, self.web.app.subscribe(Topic::Game(id))));
            let sharing = match view.mode {
                Mode::Race(race) => Some(Sharing::Race(self.watch_race(race).id)),
                _ => {
                    self.race = None;
                    (view.policy == Policy::Shared).then_some(Sharing::Board(id, Cells::NONE))
                }
            };
            self.share(sharing);
        }
        if let Some(board) = &mut self.board {
            board.shown = Some(view.revision);
        }
    }

    fn watch_race(&mut self, id: RaceId) -> &mut Watch<RaceId, RaceView> {
        self.race.take_if(|race| race.id != id);
        self.race.get_or_insert_with(|| Watch::new(id, self.web.app.subscribe(Topic::Race(id))))
    }

    fn share(&mut self, sharing: Option<Sharing>) {
        self.sharing = sharing;
        self.seat.share(sharing);
    }
}
