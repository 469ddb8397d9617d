//! What can go wrong with a request, and trying it again within bounds.

use std::error::Error;
use std::time::Duration;

use reqwest::header::RETRY_AFTER;
use reqwest::{Response, StatusCode};
use serde::Deserialize;
use tokio::time::Instant;

const MAX_ATTEMPTS: u32 = 4;
const FIRST_PAUSE: Duration = Duration::from_millis(100);
/// No rate limit is believed to last longer.
const MAX_RETRY_AFTER: Duration = Duration::from_hours(24);
const MAX_MESSAGE_CHARS: usize = 200;

pub const UNKNOWN_CHANNEL: u32 = 10003;
pub const UNKNOWN_MESSAGE: u32 = 10008;
pub const ALREADY_ACKNOWLEDGED: u32 = 40060;
pub const MISSING_ACCESS: u32 = 50001;
pub const DMS_CLOSED: u32 = 50007;
pub const MISSING_PERMISSIONS: u32 = 50013;
pub const NO_SHARED_SERVER: u32 = 50278;
/// Explicit content, a missing permission, AutoMod, and an upload that is not allowed.
const CONTENT_REFUSED: [u32; 4] = [20009, MISSING_PERMISSIONS, 200_000, 400_001];

/// Holds no URL, since URLs hold tokens.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("Discord answered {status}, code {code}: {message:?}")]
    Refused { status: StatusCode, code: u32, message: String },
    #[error("Discord answered 429 Too Many Requests, for {} s", retry_after.as_secs_f32().ceil())]
    RateLimited { retry_after: Duration, is_global: bool },
    #[error("it could not be sent in time, behind a rate limit or other requests")]
    Shed,
    #[error("the connection timed out")]
    TimedOut,
    #[error("the connection failed: {0}")]
    Cut(String),
    #[error("the answer was not what Discord sends")]
    Unreadable,
}

/// No attempt begins after the deadline.
pub async fn retrying<T, F: Future<Output = Result<T, Fault>>>(
    deadline: Instant,
    request: impl Fn() -> F,
) -> Result<T, Fault> {
    for attempt in 1..MAX_ATTEMPTS {
        let fault = match request().await {
            Err(fault) if fault.is_transient() && !matches!(fault, Fault::Shed) => fault,
            done => return done,
        };
        let next = Instant::now() + fault.retry_after().unwrap_or(FIRST_PAUSE * attempt * attempt);
        if next > deadline {
            return Err(fault);
        }
        tokio::time::sleep_until(next).await;
    }
    request().await
}

/// The response, unless it is a refusal.
pub async fn accepted(response: Response) -> Result<Response, Fault> {
    #[derive(Default, Deserialize)]
    #[serde(default)]
    struct Reason {
        code: u32,
        message: String,
        retry_after: Option<f64>,
        global: bool,
    }
    let status = response.status();
    if status.is_success() {
        return Ok(response);
    }
    let in_header = wait_in(&response, RETRY_AFTER.as_str());
    let reason: Reason = serde_json::from_slice(&response.bytes().await?).unwrap_or_default();
    if status == StatusCode::TOO_MANY_REQUESTS {
        let retry_after =
            reason.retry_after.and_then(wait_of).or(in_header).unwrap_or(Duration::from_secs(1));
        return Err(Fault::RateLimited { retry_after, is_global: reason.global });
    }
    let message = reason.message.chars().take(MAX_MESSAGE_CHARS).collect();
    Err(Fault::Refused { status, code: reason.code, message })
}

/// The wait that a header gives in seconds.
pub fn wait_in(response: &Response, header: &str) -> Option<Duration> {
    wait_of(response.headers().get(header)?.to_str().ok()?.parse().ok()?)
}

fn wait_of(seconds: f64) -> Option<Duration> {
    Duration::try_from_secs_f64(seconds).ok().map(|wait| wait.min(MAX_RETRY_AFTER))
}

impl Fault {
    /// Whether the same request might work later.
    pub fn is_transient(&self) -> bool {
        !matches!(self, Self::Refused { status, .. } if !status.is_server_error())
    }

    /// Whether something in between refused, such as a captive portal. Discord's own refusals have a message.
    pub fn is_from_elsewhere(&self) -> bool {
        matches!(self, Self::Refused { message, .. } if message.is_empty()) && !self.is_unauthorized()
    }

    pub fn is_unauthorized(&self) -> bool {
        matches!(self, Self::Refused { status: StatusCode::UNAUTHORIZED, .. })
    }

    /// Whether the same message might be taken in private and without its picture.
    pub fn is_about_content(&self) -> bool {
        matches!(self, Self::Refused { code, .. } if CONTENT_REFUSED.contains(code))
    }

    pub fn retry_after(&self) -> Option<Duration> {
        if let Self::RateLimited { retry_after, .. } = self { Some(*retry_after) } else { None }
    }
}

impl From<reqwest::Error> for Fault {
    fn from(error: reqwest::Error) -> Self {
        if error.is_timeout() {
            return Self::TimedOut;
        }
        let error = error.without_url();
        let root = std::iter::successors(Some(&error as &dyn Error), |&error| error.source()).last();
        Self::Cut(root.map(ToString::to_string).unwrap_or_default())
    }
}
