//! People who talk to a `Play`, and what they see.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use futures_util::future::BoxFuture;
use rand::SeedableRng;
use rand::rngs::StdRng;
use tokio::runtime::Runtime;

use crate::game::{RequestId, Stamp, Timestamp, UserId};
use crate::play::{Button, Call, ChannelId, File, Input, Message, Paste, Play, Reply, Request, Row, Venue};
use crate::render::{Ink, Picture, Square, Subject};
use crate::store::scratch::Scratch;
use crate::store::{Location, ServerId, back_up};
use crate::sudoku::samples::P;
use crate::sudoku::samples::solve;
use crate::sudoku::{Cell, Grid};

pub struct World {
    pub play: Play,
    now: AtomicU64,
    requests: AtomicU64,
    pub runtime: Runtime,
    pub scratch: Scratch,
}

#[derive(Clone, Copy)]
pub struct Person<'a> {
    world: &'a World,
    id: UserId,
    channel: ChannelId,
    venue: Venue,
    is_forced_private: bool,
}

/// Claims a size and a kind, and has these bytes or none.
#[derive(Debug)]
pub struct Upload {
    pub size: usize,
    pub is_picture: bool,
    pub bytes: Option<Vec<u8>>,
}

impl Upload {
    pub fn input(text: &str, files: impl IntoIterator<Item = Self>) -> Input {
        let files = files.into_iter().map(|file| -> Arc<dyn File> { Arc::new(file) });
        Input::Files(Paste { text: text.to_owned(), files: files.collect() })
    }
}

impl File for Upload {
    fn size(&self) -> usize {
        self.size
    }

    fn is_picture(&self) -> bool {
        self.is_picture
    }

    fn fetch(&self, limit: usize) -> BoxFuture<'_, Option<Vec<u8>>> {
        assert!(self.size <= limit, "a file that is too large was fetched");
        Box::pin(async { self.bytes.clone() })
    }
}

impl World {
    pub fn new() -> Self {
        let runtime = Runtime::new().unwrap();
        let scratch = runtime.block_on(Scratch::new());
        let play = runtime.block_on(start(&scratch, 0));
        Self { play, now: 1_800_000_000_000.into(), requests: 1.into(), runtime, scratch }
    }

    /// On a copy of this SQLite file, in whichever engine the tests use.
    pub fn from_store(bytes: &[u8]) -> Self {
        let (mut world, file) = (Self::new(), Scratch::file());
        let Location::File(path) = &file.location else { unreachable!() };
        std::fs::write(path, bytes).unwrap();
        world.scratch = world.runtime.block_on(Scratch::new());
        world.runtime.block_on(back_up(&file.location, &world.scratch.location)).unwrap();
        world.restart();
        world
    }

    /// Forgets all that is not in the database.
    pub fn restart(&mut self) {
        self.play = self.runtime.block_on(start(&self.scratch, self.requests.load(Relaxed)));
    }

    /// Behind the store's back.
    pub fn sql(&self, sql: &str) {
        self.runtime.block_on(async { drop(self.scratch.run(sql).await) });
    }

    /// Every new game is refused, though all else can be written.
    pub fn refuse_new_games(&self) {
        self.sql(if self.scratch.is_file() {
            "CREATE TRIGGER refuse BEFORE INSERT ON games BEGIN SELECT RAISE(FAIL, 'full'); END"
        } else {
            "ALTER TABLE games ADD CHECK (false) NOT VALID"
        });
    }

    pub fn wait(&self, time: Duration) {
        self.now.fetch_add(time.as_millis() as u64, Relaxed);
    }

    pub fn person(&self, id: u64) -> Person<'_> {
        Person {
            world: self,
            id: UserId(id),
            channel: ChannelId(1 << 40),
            venue: Venue::Channel { moderator: false },
            is_forced_private: false,
        }
    }

    pub fn ann(&self) -> Person<'_> {
        self.person(101)
    }

    pub fn bob(&self) -> Person<'_> {
        self.person(102)
    }

    pub fn handle(&self, request: Request) -> Reply {
        self.runtime.block_on(self.play.handle(request))
    }
}

async fn start(scratch: &Scratch, seed: u64) -> Play {
    Play::new(scratch.open().await, StdRng::seed_from_u64(seed))
}

impl Person<'_> {
    pub fn in_dm(self) -> Self {
        Self { channel: ChannelId(self.id.0), venue: Venue::Direct, ..self }
    }

    /// Starts a saved game of the sample puzzle `P`, then plays a script.
    #[track_caller]
    pub fn on_p(self, script: &str) -> Message {
        self.play(format!("new {P} / {script}").trim_end_matches(" / "))
    }

    pub fn in_channel(self, channel: u64) -> Self {
        Self { channel: ChannelId(channel), ..self }
    }

    pub fn in_terminal(self) -> Self {
        Self { channel: ChannelId(0), venue: Venue::Terminal, ..self }
    }

    /// Where Discord makes every reply private.
    pub fn restricted(self) -> Self {
        Self { is_forced_private: true, ..self }
    }

    pub fn moderating(self) -> Self {
        Self { venue: Venue::Channel { moderator: true }, ..self }
    }

    pub fn request(self, input: Input) -> Request {
        let request = RequestId(self.world.requests.fetch_add(1, Relaxed));
        let stamp = Stamp { by: self.id, at: Timestamp(self.world.now.load(Relaxed)), request };
        let server = matches!(self.venue, Venue::Channel { .. }).then_some(ServerId(self.channel.0));
        let deadline = tokio::time::Instant::now() + Duration::from_secs(60);
        let Self { channel, venue, is_forced_private, .. } = self;
        Request { stamp, deadline, channel, venue, server, pressed: Some(7), is_forced_private, input }
    }

    pub fn send(self, input: Input) -> Reply {
        self.world.handle(self.request(input))
    }

    /// Typed text becomes the same requests as slash commands.
    pub fn say(self, text: &str) -> Message {
        seen(self.send(Input::Text(text.to_owned())))
    }

    pub fn upload(self, text: &str, file: Upload) -> Message {
        seen(self.send(Upload::input(text, [file])))
    }

    /// Says each of the parts between slashes, and gives the last reply.
    #[track_caller]
    pub fn play(self, script: &str) -> Message {
        let (early, last) = script.rsplit_once(" / ").unwrap_or(("", script));
        for line in early.split_terminator(" / ") {
            self.say(line).picture();
        }
        self.say(last)
    }

    /// Presses each button, named by its label, on the reply to the one before.
    #[track_caller]
    pub fn tap(self, message: &Message, labels: &[&str]) -> Message {
        let mut message = message.clone();
        for label in labels {
            self.world.wait(Duration::from_millis(100));
            message = seen(self.press(&message, label));
        }
        message
    }

    #[track_caller]
    pub fn press(self, message: &Message, label: &str) -> Reply {
        let button = message.button(label);
        assert!(button.enabled, "{label} is disabled");
        self.send(Input::Press(button.id.clone()))
    }

    pub fn choose(self, message: &Message, menu: usize, choice: usize) -> Message {
        let Row::Menu(menu) = &message.rows[menu] else { panic!("no menu on {}", message.text) };
        seen(self.send(Input::Press(menu.choices[choice].id.clone())))
    }

    /// Enters the rest of the solution in one batch.
    #[track_caller]
    pub fn finish(self, board: &Message) -> Message {
        self.say(&board.moves_left().join(" "))
    }

    pub fn switch(self, setting: &str) {
        self.tap(&self.say("settings"), &[setting]);
    }
}

impl<'a> Call<'a> {
    pub fn for_test(person: Person<'a>) -> Self {
        let Request { stamp, deadline, channel, venue, server, pressed, is_forced_private, .. } =
            person.request(Input::Text(String::new()));
        let play = &person.world.play;
        Self {
            play,
            store: &play.store,
            deadline,
            stamp,
            channel,
            venue,
            server,
            pressed,
            is_forced_private,
            player: Default::default(),
        }
    }
}

pub fn seen(reply: Reply) -> Message {
    match reply {
        Reply::Post(message) | Reply::Update(message) => message,
        Reply::Dm { board, .. } => board,
        Reply::Form(form) => panic!("expected a message, not {form:?}"),
    }
}

impl Message {
    #[track_caller]
    pub fn picture(&self) -> &Picture {
        let Subject::Board(picture) = &self.figure.as_ref().expect(&self.text).subject else {
            panic!("no board")
        };
        picture
    }

    #[track_caller]
    pub fn grid(&self) -> String {
        let picture = self.picture();
        let mut grid = Grid::empty(picture.size);
        for cell in picture.size.cells().iter() {
            if let Square::Digit(digit, _) = picture.squares[cell] {
                grid.set(cell, Some(digit));
            }
        }
        grid.to_string()
    }

    /// The right move for each blank, as typed.
    pub fn moves_left(&self) -> Vec<String> {
        let grid = Grid::from_line(&self.grid()).unwrap();
        let entries = solve(&grid).any().unwrap_or(grid).without(grid.filled());
        entries.placed().map(|(cell, digit)| format!("{cell}={digit}")).collect()
    }

    #[track_caller]
    pub fn notes(&self, cell: &str) -> String {
        match self.picture().squares[Cell::from_name(cell).unwrap()] {
            Square::Open(notes) => notes.to_string(),
            Square::Digit(..) => panic!("{cell} is filled"),
        }
    }

    pub fn cells_in(&self, ink: Ink) -> Vec<String> {
        let picture = self.picture();
        let cells = picture
            .size
            .cells()
            .filter(|cell| matches!(picture.squares[cell], Square::Digit(_, i) if i == ink));
        cells.iter().map(|cell| cell.to_string()).collect()
    }

    /// The last with this label: a filled cell's button, further up, shows a digit too.
    #[track_caller]
    pub fn button(&self, label: &str) -> &Button {
        let found = self.buttons().filter(|button| button.label == label).last();
        found.unwrap_or_else(|| panic!("no {label} under {:?}:\n{}", self.text, self.layout()))
    }

    /// Of its buttons and choices.
    pub fn ids(&self) -> Vec<String> {
        let ids = |row: &Row| -> Vec<_> {
            match row {
                Row::Buttons(buttons) => buttons.iter().map(|button| button.id.clone()).collect(),
                Row::Menu(menu) => menu.choices.iter().map(|choice| choice.id.clone()).collect(),
            }
        };
        self.rows.iter().flat_map(ids).collect()
    }

    /// The labels, row by row. Disabled ones are in brackets.
    pub fn layout(&self) -> String {
        let label = |button: &Button| {
            if button.enabled { button.label.clone() } else { format!("({})", button.label) }
        };
        let row = |row: &Row| match row {
            Row::Buttons(buttons) => buttons.iter().map(label).collect::<Vec<_>>().join(" "),
            Row::Menu(menu) => menu.prompt.to_owned(),
        };
        self.rows.iter().map(row).collect::<Vec<_>>().join(" / ")
    }

    #[track_caller]
    pub fn says(&self, words: &str) -> &Self {
        assert!(self.text.contains(words), "{words:?} is missing from {:?}", self.text);
        self
    }

    #[track_caller]
    pub fn omits(&self, words: &str) -> &Self {
        assert!(!self.text.contains(words), "{words:?} is in {:?}", self.text);
        self
    }

    #[track_caller]
    pub fn shows(&self, grid: &str) -> &Self {
        assert_eq!(self.grid(), grid, "{}", self.text);
        self
    }

    #[track_caller]
    pub fn refuses(&self, words: &str) -> &Self {
        assert!(self.is_refusal && self.private, "{:?} is no refusal", self.text);
        self.says(words)
    }
}
