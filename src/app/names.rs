//! What the latest people are called, for the web board, which has no mentions to name them by.

use std::num::NonZero;
use std::sync::{Mutex, MutexGuard, PoisonError};

use lru::LruCache;

use super::App;
use crate::game::UserId;

const MAX_PEOPLE: NonZero<usize> = NonZero::new(20_000).unwrap();
/// As in Discord.
const MAX_CHARS: usize = 32;

pub struct Names(Mutex<LruCache<UserId, String>>);

impl Names {
    pub fn new() -> Self {
        Self(Mutex::new(LruCache::new(MAX_PEOPLE)))
    }

    pub fn forget(&self, user: UserId) {
        self.people().pop(&user);
    }

    fn people(&self) -> MutexGuard<'_, LruCache<UserId, String>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl App {
    /// Without a web board, no name is kept.
    pub fn remember_name(&self, user: UserId, name: &str) {
        if self.has_web_board() {
            let name = name.chars().filter(|symbol| !symbol.is_control()).take(MAX_CHARS).collect();
            self.names.people().put(user, name);
        }
    }

    pub fn name_of(&self, user: UserId) -> Option<String> {
        self.names.people().get(&user).cloned()
    }
}
