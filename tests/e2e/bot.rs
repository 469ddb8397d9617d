//! The binary running as a bot.

use std::fs;
use std::io::{self, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;

use serde_json::json;

use crate::discord::{Discord, MAX_WAIT, Person, TOKEN};
use crate::home::Home;
use crate::puzzles::SMALL;

/// The setting that shortens the timers of recovery.
pub const HURRIED: &str = "SUDOKU_TEST_SPEEDUP=10";

/// Runs a test with a bot that has these settings, and a player who has just begun the small puzzle.
pub fn with_game(settings: &str, test: impl FnOnce(&Discord, Bot, Person)) {
    let discord = Discord::start();
    let bot = Bot::start_with(&discord, settings);
    let ann = discord.person("ann");
    ann.slash("new", json!({"grid": SMALL}));
    test(&discord, bot, ann);
}

/// Sends a signal, such as `TERM`, to a process that the test has started.
pub fn signal(process: u32, name: &str) {
    let kill = Command::new("sh").arg("-c").arg(format!("kill -s {name} {process}")).status();
    assert!(kill.unwrap().success());
}

/// A free address for `/healthz` and `/metrics`.
pub struct Monitor(SocketAddr);

impl Monitor {
    pub fn new() -> Self {
        Self(TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap())
    }

    pub fn setting(&self) -> String {
        format!("METRICS_ADDR={}", self.0)
    }

    /// The whole answer, from its status line on.
    pub fn get(&self, path: &str) -> String {
        let (mut stream, mut answer) = (TcpStream::connect(self.0).unwrap(), String::new());
        write!(stream, "GET {path} HTTP/1.0\r\n\r\n").unwrap();
        stream.read_to_string(&mut answer).map(|_| answer).unwrap()
    }
}

/// A bot that is connected to the stand-in. Dropping it kills the process.
pub struct Bot<'a> {
    process: Process,
    discord: &'a Discord,
    pub home: Home,
}

impl<'a> Bot<'a> {
    pub fn start(discord: &'a Discord) -> Self {
        Self::start_with(discord, "")
    }

    /// Starts with these lines in `.env`, after the token.
    pub fn start_with(discord: &'a Discord, settings: &str) -> Self {
        let home = Home::new();
        home.write(".env", &format!("DISCORD_TOKEN={TOKEN}\n{settings}"));
        let process = Process::spawn(discord, &home);
        discord.wait_for_bot();
        Self { process, discord, home }
    }

    /// Kills the bot without warning and starts it again. Returns the log of the run that ended.
    pub fn restart(&mut self) -> String {
        let log = self.process.kill();
        self.process = Process::spawn(self.discord, &self.home);
        self.discord.wait_for_bot();
        log
    }

    /// Kills the bot and returns its log.
    pub fn stop(mut self) -> String {
        self.process.kill()
    }

    pub fn id(&self) -> u32 {
        self.process.child.id()
    }

    pub fn signal(&self, name: &str) {
        signal(self.id(), name);
    }

    /// Waits for the bot to end by itself, and returns its status and log.
    pub fn ending(mut self) -> (ExitStatus, String) {
        self.process.ending()
    }

    pub fn resident_mib(&self) -> f64 {
        self.memory_mib("VmRSS:")
    }

    pub fn peak_mib(&self) -> f64 {
        self.memory_mib("VmHWM:")
    }

    fn memory_mib(&self, field: &str) -> f64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.id())).unwrap();
        let kib = status.split_once(field).and_then(|(_, rest)| rest.split_whitespace().next());
        kib.unwrap().parse::<f64>().unwrap() / 1024.0
    }

    pub fn database_url(&self) -> String {
        format!("sqlite://{}", self.home.path("sudoku.db").display())
    }

    /// The bytes of the database, with its write-ahead log if it has one.
    pub fn database(&self) -> Vec<u8> {
        let database = fs::read(self.home.path("sudoku.db")).unwrap();
        [database, fs::read(self.home.path("sudoku.db-wal")).unwrap_or_default()].concat()
    }
}

/// Runs a bot that is expected to end by itself, and returns its status and log.
pub fn run_to_exit(discord: &Discord, home: &Home) -> (ExitStatus, String) {
    Process::spawn(discord, home).ending()
}

struct Process {
    child: Child,
    /// Delivers both output streams as one text, once the process has ended.
    log: Receiver<String>,
}

impl Process {
    fn spawn(discord: &Discord, home: &Home) -> Self {
        let (mut reader, writer) = io::pipe().unwrap();
        let mut command = home.command();
        command.env("DISCORD_API_URL", discord.url());
        command.stdin(Stdio::null()).stdout(writer.try_clone().unwrap()).stderr(writer);
        let child = command.spawn().unwrap();

        let (sender, log) = mpsc::channel();
        let presence = discord.expect_bot();
        thread::spawn(move || {
            let mut bytes = Vec::new();
            reader.read_to_end(&mut bytes).unwrap();
            drop(presence);
            sender.send(String::from_utf8_lossy(&bytes).into_owned())
        });
        Self { child, log }
    }

    fn ending(&mut self) -> (ExitStatus, String) {
        let log = self.log.recv_timeout(MAX_WAIT).expect("the bot should have ended");
        (self.child.wait().unwrap(), log)
    }

    fn kill(&mut self) -> String {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
        self.log.recv().unwrap_or_default()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let log = self.kill();
        if thread::panicking() {
            println!("The bot's log:\n{log}");
        }
    }
}
