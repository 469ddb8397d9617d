//! The web board's routes, sign-in and socket. The page is in `page/`, and `page/protocol.js` has what the
//! two say to each other.
//!
//! Knows nothing of `chat/`, the rules or SQL.

mod address;
mod assets;
mod json;
mod listen;
mod problem;
mod request;
mod rooms;
mod routes;
mod serve;
mod sign_in;
mod socket;
mod tab;
mod upload;
mod watch;

use std::sync::Arc;
use std::time::Duration;

use tokio::net::TcpListener;
use tokio::sync::Semaphore;
use tokio::time::Instant;

pub use address::Address;
#[cfg(test)]
pub use assets::WORDS;

use crate::app::sign_in::{Visitor, visitor};
use crate::app::{Actor, App, Session};
use crate::discord::Handle;
use crate::game::RequestId;
use crate::store::SecretHash;
use assets::Assets;
use problem::Problem;
use rooms::Rooms;
use sign_in::SignInLimits;

const MAX_SOCKETS: usize = 10_000;
const REQUEST_TIMEOUT: Duration = Duration::from_secs(10);

/// How players get in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Entrance {
    /// By a link that the terminal prints.
    Terminal,
    /// By a link from the bot.
    Link,
    LinkOrActivity,
}

/// What every route and socket shares.
struct Web {
    app: Arc<App>,
    discord: Handle,
    address: Address,
    entrance: Entrance,
    assets: Assets,
    rooms: Rooms,
    sockets: Arc<Semaphore>,
    sign_in_limits: SignInLimits,
}

/// Serves until the process ends. Nothing need be finished first: a page sends again what got no reply.
pub fn start(listener: TcpListener, address: Address, entrance: Entrance, app: Arc<App>, discord: Handle) {
    let web = Web {
        app,
        discord,
        address,
        entrance,
        assets: Assets::new(),
        rooms: Rooms::default(),
        sockets: Semaphore::new(MAX_SOCKETS).into(),
        sign_in_limits: SignInLimits::new(),
    };
    tokio::spawn(listen::accept(listener, routes::all(web.into())));
}

impl Web {
    /// The application's ID, while the Activity can be opened.
    fn activity(&self) -> Option<u64> {
        self.discord.application().filter(|_| self.entrance == Entrance::LinkOrActivity)
    }

    /// For a request that has no ID of its own.
    fn actor(&self, visitor: Visitor) -> Actor {
        visitor.actor(self.discord.now(), RequestId(rand::random()), Instant::now() + REQUEST_TIMEOUT)
    }

    async fn visitor(&self, token: SecretHash) -> Result<Visitor, Problem> {
        visitor(&self.app, token, self.discord.now()).await.map_err(|error| self.entrance.problem(error))
    }

    /// The token is checked last, so a `/forget` either has ended it or will fence the request's writes.
    async fn begin_request(&self, token: SecretHash, actor: Actor) -> Result<Session<'_>, Problem> {
        let session = Session::open(&self.app, actor).await?;
        self.visitor(token).await?;
        Ok(session)
    }
}
