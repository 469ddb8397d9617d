//! What can go wrong with a request, and trying it again within bounds.

use std::time::Duration;

use reqwest::header::RETRY_AFTER;
use reqwest::{Response, StatusCode};
use serde::Deserialize;

const ATTEMPTS: u32 = 4;
const FIRST_PAUSE: Duration = Duration::from_millis(100);
/// A rate limit that lasts longer is not waited out.
const LONGEST_PAUSE: Duration = Duration::from_secs(10);

/// Holds no URL, since URLs hold tokens.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("Discord answered {status}, code {code}")]
    Refused { status: StatusCode, code: u32, retry_after: Option<Duration> },
    #[error("the connection timed out")]
    TimedOut,
    #[error("the connection failed")]
    Cut,
}

pub async fn retrying<T, F: Future<Output = Result<T, Fault>>>(request: impl Fn() -> F) -> Result<T, Fault> {
    for attempt in 1..ATTEMPTS {
        let fault = match request().await {
            Err(fault) => fault,
            done => return done,
        };
        tokio::time::sleep(fault.pause(FIRST_PAUSE * attempt * attempt).ok_or(fault)?).await;
    }
    request().await
}

/// The response, unless it is a refusal.
pub async fn accepted(response: Response) -> Result<Response, Fault> {
    #[derive(Default, Deserialize)]
    #[serde(default)]
    struct Reason {
        code: u32,
        retry_after: Option<f64>,
    }
    let status = response.status();
    if status.is_success() {
        return Ok(response);
    }
    let in_header =
        response.headers().get(RETRY_AFTER).and_then(|seconds| seconds.to_str().ok()?.parse().ok());
    let Reason { code, retry_after } = serde_json::from_slice(&response.bytes().await?).unwrap_or_default();
    let retry_after = retry_after.or(in_header).and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    Err(Fault::Refused { status, code, retry_after })
}

impl Fault {
    /// Whether the same request might work later.
    pub fn may_pass(&self) -> bool {
        !matches!(self, Self::Refused { status, .. } if status.is_client_error() && *status != StatusCode::TOO_MANY_REQUESTS)
    }

    /// How long to wait before another attempt, if one could help.
    fn pause(&self, usual: Duration) -> Option<Duration> {
        match *self {
            Self::Refused { status: StatusCode::TOO_MANY_REQUESTS, retry_after, .. } => {
                Some(retry_after.unwrap_or(usual)).filter(|&pause| pause <= LONGEST_PAUSE)
            }
            Self::Refused { status, .. } => status.is_server_error().then_some(usual),
            Self::TimedOut | Self::Cut => Some(usual),
        }
    }
}

impl From<reqwest::Error> for Fault {
    fn from(error: reqwest::Error) -> Self {
        if error.is_timeout() { Self::TimedOut } else { Self::Cut }
    }
}
