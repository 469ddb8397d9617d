//! Keeping one shard connected.
//!
//! However a connection is lost, the same loop takes over: it logs the cause once, waits longer after
//! each failure, and resumes the session if it can. New sessions are rationed, so they back off further.

use std::convert::Infallible;
use std::time::Duration;

use serde::Deserialize;
use serde_json::json;
use serenity::constants::Opcode;
use serenity::model::gateway::GatewayIntents;
use tokio::time::{Instant, sleep, sleep_until, timeout_at};

use super::loss::Loss;
use super::socket::{Dispatch, Socket};
use super::{Event, Gateway};
use crate::discord::backoff::Backoff;
use crate::discord::{ServeError, report_unreadable};

const FIRST_RECONNECT_PAUSE: Duration = Duration::from_millis(250);
const MAX_RECONNECT_PAUSE: Duration = Duration::from_secs(30);
/// A connection that lasts this long ends a run of failures.
const STABLE_CONNECTION: Duration = Duration::from_secs(10);

/// From one new session to the next. At the longest pause, a shard starts under 200 in a day.
const FIRST_IDENTIFY_PAUSE: Duration = Duration::from_secs(6);
const MAX_IDENTIFY_PAUSE: Duration = Duration::from_mins(10);
const STABLE_SESSION: Duration = Duration::from_mins(30);
/// While no sessions are left, Discord is asked again at least this often.
const MAX_BUDGET_PAUSE: Duration = Duration::from_mins(10);

const READY_TIMEOUT: Duration = Duration::from_secs(15);
const MAX_UNANSWERED_RESUMES: u32 = 3;

pub struct Supervisor<'a> {
    gateway: &'a Gateway<'a>,
    /// Its number and the total.
    shard: [u32; 2],
    session: Option<Session>,
    reconnects: Backoff,
    identifies: Backoff,
    identified_at: Option<Instant>,
    identified_url: String,
    is_budget_low: bool,
    /// Since when it has been disconnected, and the cause that was last logged.
    outage: Option<(Instant, String)>,
}

struct Session {
    id: String,
    /// Where to resume it, and where to try next if that cannot be opened.
    urls: [String; 2],
    sequence: Option<u64>,
    unanswered_resumes: u32,
}

impl<'a> Supervisor<'a> {
    pub fn new(gateway: &'a Gateway<'a>, shard: [u32; 2]) -> Self {
        Self {
            gateway,
            shard,
            session: None,
            reconnects: Backoff::new(FIRST_RECONNECT_PAUSE, MAX_RECONNECT_PAUSE, gateway.speedup),
            identifies: Backoff::new(FIRST_IDENTIFY_PAUSE, MAX_IDENTIFY_PAUSE, gateway.speedup),
            identified_at: None,
            identified_url: String::new(),
            is_budget_low: false,
            outage: None,
        }
    }

    /// Until the bot stops, or until connecting again cannot help.
    pub async fn run(mut self) -> Result<(), ServeError> {
        let stop = self.gateway.stop;
        while let Some(loss) = self.connect_once().await {
            if let Some(error) = loss.fatal() {
                return Err(error);
            }
            self.log(&loss);
            stop.run_until_cancelled(sleep(self.pause_after(&loss))).await;
        }
        Ok(())
    }

    /// One connection, from its opening to its loss. None if the bot stops first.
    async fn connect_once(&mut self) -> Option<Loss> {
        let stop = self.gateway.stop;
        let mut socket = match stop.run_until_cancelled(self.open()).await? {
            Ok(socket) => socket,
            Err(loss) => return Some(loss),
        };
        let Some(Err(loss)) = stop.run_until_cancelled(self.listen(&mut socket)).await else {
            socket.hang_up().await;
            return None;
        };
        Some(loss)
    }

    async fn open(&mut self) -> Result<Socket, Loss> {
        let Gateway { token, speedup, .. } = *self.gateway;
        self.session.take_if(|session| session.unanswered_resumes >= MAX_UNANSWERED_RESUMES);
        let Some(session) = &mut self.session else { return self.identify().await };
        let mut socket =
            Socket::open(&session.urls[0], speedup).await.inspect_err(|_| session.urls.reverse())?;
        session.unanswered_resumes += 1;
        socket
            .send(Opcode::Resume, json!({"token": token, "session_id": session.id, "seq": session.sequence}))
            .await?;
        Ok(socket)
    }

    async fn identify(&mut self) -> Result<Socket, Loss> {
        let Gateway { token, speedup, rest, .. } = *self.gateway;
        if let Some(last) = self.identified_at {
            if last.elapsed() >= speedup.apply(STABLE_SESSION) {
                self.identifies.reset();
            }
            sleep_until(last + self.identifies.pause()).await;
        }
        let turn = self.gateway.budget.turn(rest).await?;
        let mut socket = Socket::open(&turn.advice.url, speedup).await?;
        self.is_budget_low = turn.advice.is_running_low();
        self.identified_at = Some(Instant::now());
        self.identified_url.clone_from(&turn.advice.url);
        // Each session counts as wasted until it brings an event.
        self.identifies.lengthen();
        turn.spend();
        let name = env!("CARGO_PKG_NAME");
        let identity = json!({
            "token": token,
            "intents": GatewayIntents::DIRECT_MESSAGES.bits(),
            "shard": self.shard,
            "properties": {"os": std::env::consts::OS, "browser": name, "device": name},
        });
        socket.send(Opcode::Identify, identity).await?;
        Ok(socket)
    }

    async fn listen(&mut self, socket: &mut Socket) -> Result<Infallible, Loss> {
        let speedup = self.gateway.speedup;
        let ready_by = Instant::now() + speedup.apply(READY_TIMEOUT);
        timeout_at(ready_by, self.catch_up(socket)).await.map_err(|_| Loss::Silent("Ready"))??;
        let _connected = self.gateway.status.count_connection();
        let since = Instant::now();
        let loss = loop {
            match self.next_event(socket).await {
                Ok(event) => self.pass_on(event, false),
                Err(loss) => break loss,
            }
        };
        if since.elapsed() >= speedup.apply(STABLE_CONNECTION) {
            self.reconnects.reset();
        }
        Err(loss)
    }

    /// Until the session has begun, or has replayed what was missed.
    async fn catch_up(&mut self, socket: &mut Socket) -> Result<(), Loss> {
        loop {
            let event = self.next_event(socket).await?;
            match (event.name.as_str(), &mut self.session) {
                ("READY", _) => break self.begin_session(&event),
                ("RESUMED", Some(session)) => break session.unanswered_resumes = 0,
                _ => self.pass_on(event, true),
            }
        }
        if let Some((since, _)) = self.outage.take() {
            tracing::info!(
                "Shard {} is connected, after {} s away.",
                self.shard[0],
                since.elapsed().as_secs()
            );
        }
        Ok(())
    }

    /// If this cannot be read, the session works all the same, but it cannot be resumed.
    fn begin_session(&mut self, event: &Dispatch) {
        #[derive(Deserialize)]
        struct Ready {
            session_id: String,
            resume_gateway_url: String,
            user: User,
        }
        #[derive(Deserialize)]
        struct User {
            username: String,
        }
        match serde_json::from_str(event.data.get()) {
            Ok(Ready { session_id: id, resume_gateway_url: url, user }) => {
                tracing::info!("Connected as {}.", user.username.escape_debug());
                let urls = [url, self.identified_url.clone()];
                self.session = Some(Session { id, urls, sequence: event.sequence, unanswered_resumes: 0 });
            }
            Err(error) => report_unreadable("Ready", &error),
        }
    }

    async fn next_event(&mut self, socket: &mut Socket) -> Result<Dispatch, Loss> {
        let event = socket.next_event(self.session.as_ref().and_then(|session| session.sequence)).await?;
        if let Some(session) = &mut self.session {
            session.sequence = session.sequence.max(event.sequence);
        }
        Ok(event)
    }

    fn pass_on(&mut self, Dispatch { name, data, .. }: Dispatch, is_replayed: bool) {
        // A session that has been of use was no waste, unless there are few to spare.
        if !self.is_budget_low {
            self.identifies.reset();
        }
        (self.gateway.on_event)(Event { name, data, is_replayed });
    }

    fn log(&mut self, loss: &Loss) {
        let (_, logged) = self.outage.get_or_insert((Instant::now(), String::new()));
        if *logged == loss.to_string() {
            return;
        }
        *logged = loss.to_string();
        let line = format!("Shard {} is off the gateway: {loss}. The bot keeps trying.", self.shard[0]);
        // Discord does this several times a day.
        if matches!(loss, Loss::Reconnect) { tracing::info!("{line}") } else { tracing::warn!("{line}") }
    }

    fn pause_after(&mut self, loss: &Loss) -> Duration {
        if loss.ends_session() {
            self.session = None;
        }
        self.reconnects.lengthen();
        match *loss {
            Loss::NoSessionsLeft(wait) => {
                wait.min(self.gateway.speedup.apply(MAX_BUDGET_PAUSE)).max(self.reconnects.pause())
            }
            _ => self.reconnects.pause(),
        }
    }
}
