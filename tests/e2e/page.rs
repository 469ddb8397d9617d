//! What the web board's page does, without a browser.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Instant;

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

use crate::discord::{MAX_WAIT, Person};

pub const WEB_ON: &str = "WEB_ADDR=127.0.0.1:0";

/// A web board's address, such as `127.0.0.1:8080`, and a link's secret or a session's token there.
#[derive(Clone)]
pub struct Pass {
    pub address: String,
    pub secret: String,
}

pub struct Http {
    pub status: u16,
    pub head: String,
    pub body: Value,
}

impl Pass {
    pub fn in_link(link: &str) -> Self {
        let (address, secret) = link.strip_prefix("http://").unwrap().split_once("/#").unwrap();
        Self { address: address.to_owned(), secret: secret.to_owned() }
    }

    pub fn link_of(person: Person) -> Self {
        Self::in_link(
            person.slash("web", json!({})).buttons().find_map(|button| button.url.as_ref()).unwrap(),
        )
    }

    pub fn session_of(person: Person) -> Self {
        Self::link_of(person).signed_in()
    }

    #[track_caller]
    pub fn signed_in(self) -> Self {
        let Http { body, .. } = self.sign_in();
        Self { secret: body["token"].as_str().unwrap_or_else(|| panic!("{body}")).to_owned(), ..self }
    }

    /// Each secret comes from an address of its own, as a proxy would report it.
    pub fn sign_in(&self) -> Http {
        let sender = format!("X-Forwarded-For: fd00::{}:{}", &self.secret[..4], &self.secret[4..8]);
        let body = json!({"link": self.secret}).to_string();
        self.http("POST /api/sign-in", &["Content-Type: application/json", &sender], body.as_bytes())
    }

    /// `Host` and `Content-Length` are added, unless they are among the headers.
    pub fn http(&self, route: &str, headers: &[&str], body: &[u8]) -> Http {
        let usual = [format!("Host: {}", self.address), format!("Content-Length: {}", body.len())];
        let is_given =
            |usual: &str| headers.iter().any(|header| header[..5] == usual[..5] && !header.contains("Type"));
        let usual = usual.iter().map(String::as_str).filter(|usual| !is_given(usual));
        let head: String =
            usual.chain(headers.iter().copied()).map(|header| format!("{header}\r\n")).collect();
        let mut stream = connect(&self.address);
        stream
            .write_all(
                &[format!("{route} HTTP/1.1\r\nConnection: close\r\n{head}\r\n").as_bytes(), body].concat(),
            )
            .unwrap();
        let mut answer = Vec::new();
        // A refusal that leaves the body unread may be followed by a reset.
        let _ = stream.read_to_end(&mut answer);
        let answer = String::from_utf8_lossy(&answer);
        let (head, body) = answer.split_once("\r\n\r\n").unwrap();
        Http {
            status: head[9..12].parse().unwrap(),
            head: head.to_owned(),
            body: serde_json::from_str(body).unwrap_or_default(),
        }
    }
}

pub struct Page {
    pub socket: WebSocket<TcpStream>,
    /// All that the server has sent.
    pub heard: Vec<Value>,
    /// The latest among that.
    pub board: Value,
}

impl Page {
    /// Only says hello.
    pub fn greeting(session: &Pass) -> Self {
        let url = format!("ws://{}/api/socket", session.address);
        let (socket, _) = tungstenite::client(url, connect(&session.address)).unwrap();
        let mut page = Self { socket, heard: Vec::new(), board: Value::Null };
        page.send(json!({"type": "hello", "token": session.secret}));
        page
    }

    /// On the player's current game.
    pub fn open(session: &Pass) -> Self {
        let mut page = Self::greeting(session);
        page.ask(json!({"type": "watch"}));
        page
    }

    pub fn send(&mut self, message: Value) {
        self.socket.send(Message::text(message.to_string())).unwrap();
    }

    #[track_caller]
    pub fn ask(&mut self, request: Value) -> Value {
        self.ask_as(rand::random::<u32>().into(), request)
    }

    #[track_caller]
    pub fn ask_as(&mut self, id: u64, request: Value) -> Value {
        self.send(json!({"type": "request", "id": id, "request": request}));
        self.wait_for(|message| message["id"] == id)
    }

    #[track_caller]
    pub fn edit(&mut self, changes: Value) -> Value {
        self.ask(json!({"type": "edit", "game": self.board["id"], "changes": changes}))
    }

    #[track_caller]
    pub fn place(&mut self, cell: &str, digit: u32) -> Value {
        self.edit(json!([{"type": "place", "cell": cell, "digit": digit, "seen": null}]))
    }

    #[track_caller]
    pub fn act(&mut self, op: &str) -> Value {
        self.ask(json!({"type": "do", "game": self.board["id"], "op": op}))
    }

    /// The next such message.
    #[track_caller]
    pub fn wait_for(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        let start = Instant::now();
        loop {
            // The server's pings keep the socket's own time-out from running out.
            assert!(start.elapsed() < MAX_WAIT, "gave up waiting after {:?}", self.heard.last());
            let message = self.socket.read();
            let message = message.unwrap_or_else(|error| panic!("{error} after {:?}", self.heard.last()));
            let Message::Text(text) = message else { continue };
            let message: Value = serde_json::from_str(&text).unwrap();
            if message["board"].is_object() {
                self.board = message["board"].clone();
            }
            self.heard.push(message.clone());
            if is_wanted(&message) {
                return message;
            }
        }
    }

    #[track_caller]
    pub fn wait_for_bye(&mut self) -> Value {
        self.wait_for(|message| message["type"] == "bye")
    }

    /// The board as one line, with `.` for a blank.
    pub fn grid(&self) -> String {
        grid_of(&self.board)
    }
}

pub fn grid_of(board: &Value) -> String {
    let cells = board["cells"].as_array().into_iter().flatten();
    cells.map(|cell| cell["digit"].as_u64().map_or(".".to_owned(), |digit| digit.to_string())).collect()
}

/// The words of an answer's refusal.
#[track_caller]
pub fn refusal(answer: &Value) -> String {
    let spans = answer["refusal"]["text"].as_array().unwrap_or_else(|| panic!("no refusal: {answer}"));
    spans.iter().map(|span| span["text"].as_str().unwrap()).collect()
}

fn connect(address: &str) -> TcpStream {
    let stream = TcpStream::connect(address).unwrap();
    stream.set_read_timeout(Some(MAX_WAIT)).unwrap();
    stream.set_nodelay(true).unwrap();
    stream
}
