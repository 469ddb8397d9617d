//! Where players reach the web board, and telling their requests from those that another site has made.

use std::fmt;
use std::str::FromStr;

use reqwest::Url;

/// An origin, such as `https://sudoku.example.com`.
#[derive(Clone)]
pub struct Address(Url);

#[derive(Debug, thiserror::Error)]
#[error("WEB_URL must be an origin with no path, such as https://sudoku.example.com.")]
pub struct NotAnOrigin;

impl FromStr for Address {
    type Err = NotAnOrigin;

    fn from_str(text: &str) -> Result<Self, NotAnOrigin> {
        let url = Url::parse(text).map_err(|_| NotAnOrigin)?;
        let is_origin = url.as_str() == format!("{}/", url.origin().ascii_serialization());
        if is_origin && matches!(url.scheme(), "http" | "https") { Ok(Self(url)) } else { Err(NotAnOrigin) }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0.origin().ascii_serialization())
    }
}

impl Address {
    /// Whether a request with these headers is for the board and from it. `activity` is the application's ID.
    ///
    /// Another site can point a name of its own at this machine, but not a number or `localhost`. A request
    /// with no origin is not another site's, and Discord does not say whether its proxy passes one on.
    pub(super) fn admits(&self, host: &str, origin: Option<&str>, activity: Option<u64>) -> bool {
        let Ok(Self(asked)) = format!("http://{host}").parse() else { return false };
        let proxy = activity.map(|application| format!("{application}.discordsays.com"));
        let is_own_host = asked
            .domain()
            .is_none_or(|name| [Some("localhost"), self.0.domain(), proxy.as_deref()].contains(&Some(name)));
        let own_origins = [
            Some(self.to_string()),
            Some(Self(asked).to_string()),
            proxy.map(|name| format!("https://{name}")),
        ];
        is_own_host && origin.is_none_or(|origin| own_origins.iter().flatten().any(|own| own == origin))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_an_origin_however_it_is_typed() {
        let read = |text: &str| text.parse::<Address>().ok().map(|address| address.to_string());
        assert_eq!(read("HTTPS://Sudoku.Example.com:443/").unwrap(), "https://sudoku.example.com");
        for text in [
            "example.com",
            "example.com:80",
            "ftp://example.com",
            "https://example.com/play",
            "https://a:b@example.com",
        ] {
            assert_eq!(read(text), None, "{text}");
        }
    }

    #[test]
    fn only_its_own_hosts_and_origins_are_admitted() {
        let address: Address = "https://sudoku.example".parse().unwrap();
        for (host, origin, activity, is_admitted) in [
            ("sudoku.example", Some("https://sudoku.example"), None, true),
            ("127.0.0.1:80", Some("https://sudoku.example"), None, true),
            ("localhost:81", Some("http://localhost:81"), None, true),
            ("[::1]:81", None, None, true),
            ("sudoku.example", Some("https://7.discordsays.com"), Some(7), true),
            ("7.discordsays.com", Some("https://7.discordsays.com"), Some(7), true),
            ("sudoku.example", Some("https://7.discordsays.com"), None, false),
            ("sudoku.example", Some("https://8.discordsays.com"), Some(7), false),
            ("sudoku.example", Some("null"), None, false),
            ("localhost:81", Some("http://localhost:82"), None, false),
            ("other.example", Some("http://other.example"), None, false),
            ("other.example", None, None, false),
            ("", None, None, false),
        ] {
            assert_eq!(address.admits(host, origin, activity), is_admitted, "{host} {origin:?}");
        }
    }
}
