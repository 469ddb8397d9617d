//! What the latest people are called. A name goes from here to the store only with a ranked result.

use std::num::NonZero;
use std::sync::{Mutex, MutexGuard, PoisonError};

use lru::LruCache;

use super::{App, Result, Session};
use crate::game::UserId;
use crate::store::{Name, ServerId, Write};

const MAX_PEOPLE: NonZero<usize> = NonZero::new(20_000).unwrap();
/// As in Discord.
const MAX_CHARS: usize = 32;

pub struct Names(Mutex<LruCache<UserId, Known>>);

#[derive(Clone, Default)]
struct Known {
    name: Option<String>,
    /// In the server in which they were last seen, where it may be none.
    nickname: Option<(ServerId, Option<String>)>,
}

impl Names {
    pub fn new() -> Self {
        Self(Mutex::new(LruCache::new(MAX_PEOPLE)))
    }

    pub fn forget(&self, user: UserId) {
        self.people().pop(&user);
    }

    fn get(&self, user: UserId) -> Known {
        self.people().get(&user).cloned().unwrap_or_default()
    }

    fn people(&self) -> MutexGuard<'_, LruCache<UserId, Known>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl App {
    pub fn remember_name(&self, user: UserId, name: &str) {
        self.names.people().get_or_insert_mut(user, Known::default).name = cleaned(name);
    }

    pub fn remember_nickname(&self, user: UserId, server: ServerId, nickname: Option<&str>) {
        self.names.people().get_or_insert_mut(user, Known::default).nickname =
            Some((server, nickname.and_then(cleaned)));
    }

    /// A nickname is used only in its own server.
    pub fn name_of(&self, user: UserId, server: Option<ServerId>) -> Name {
        let Known { name, nickname } = self.names.get(user);
        let nickname = nickname.filter(|&(of, _)| Some(of) == server).and_then(|(_, nickname)| nickname);
        Name { user, text: nickname.or(name) }
    }

    /// For a name from the store, which has none for results from before names were kept.
    pub(super) fn or_remembered(&self, stored: Name, server: Option<ServerId>) -> Name {
        if stored.text.is_some() { stored } else { self.name_of(stored.user, server) }
    }
}

impl Session<'_> {
    pub fn name(&self) -> Name {
        self.app.name_of(self.user(), self.actor.server)
    }

    /// For when they have won a daily that ranks.
    pub(super) async fn store_name(&self) -> Result<()> {
        let Known { name: text @ Some(_), nickname } = self.app.names.get(self.user()) else { return Ok(()) };
        let nickname = nickname.filter(|&(server, _)| Some(server) == self.actor.server);
        self.store.write(Write::SetName(Name { user: self.user(), text }, nickname)).await?;
        Ok(())
    }
}

/// Without what would break its line, or turn the rest of that around. None if nothing is left.
fn cleaned(name: &str) -> Option<String> {
    let is_layout = |symbol| matches!(symbol, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let name: String =
        name.chars().filter(|&symbol| !symbol.is_control() && !is_layout(symbol)).take(MAX_CHARS).collect();
    Some(name.trim().to_owned()).filter(|name| !name.is_empty())
}
