//! Discord's rate limits, as fixed windows.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use axum::Json;
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use serde_json::json;

const WINDOW: Duration = Duration::from_secs(1);
const GLOBAL: usize = 50;
/// For one method in one channel. Discord publishes no figure.
const PER_ROUTE: usize = 3;

#[derive(Default)]
pub struct Limits {
    windows: HashMap<String, (Instant, usize)>,
    /// How many requests got a 429.
    pub refused: usize,
}

impl Limits {
    /// The headers for a request that may go, or the answer to one that may not.
    pub fn admit(&mut self, method: &str, path: &str) -> Result<HeaderMap, Box<Response>> {
        let Some(channel) = path.strip_prefix("/api/v10/channels/").and_then(|rest| rest.split('/').next())
        else {
            return Ok(HeaderMap::new());
        };
        self.take(String::new(), GLOBAL)?;
        let (left, wait) = self.take(format!("{method} {channel}"), PER_ROUTE)?;
        let mut headers = HeaderMap::new();
        headers.insert("x-ratelimit-remaining", left.into());
        headers.insert("x-ratelimit-reset-after", wait.to_string().parse().unwrap());
        Ok(headers)
    }

    /// Gives the requests that are left, and the seconds until there are more.
    fn take(&mut self, key: String, limit: usize) -> Result<(usize, f64), Box<Response>> {
        let (now, is_global) = (Instant::now(), key.is_empty());
        let (end, used) = self.windows.entry(key).or_insert((now, 0));
        if *end <= now {
            (*end, *used) = (now + WINDOW, 0);
        }
        *used += 1;
        let wait = (*end - now).as_secs_f64();
        if *used <= limit {
            return Ok((limit - *used, wait));
        }
        self.refused += 1;
        let body =
            json!({"message": "You are being rate limited.", "retry_after": wait, "global": is_global});
        Err((StatusCode::TOO_MANY_REQUESTS, Json(body)).into_response().into())
    }
}
