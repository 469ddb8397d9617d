//! A cache that is bounded in bytes, and drops what was used longest ago.

use std::hash::Hash;
use std::sync::{Mutex, MutexGuard, PoisonError};

use lru::LruCache;

pub struct Cache<K, V> {
    max_bytes: usize,
    contents: Mutex<Contents<K, V>>,
}

struct Contents<K, V> {
    /// Each with its size in bytes.
    values: LruCache<K, (V, usize)>,
    bytes: usize,
}

impl<K: Hash + Eq, V: Clone> Cache<K, V> {
    pub fn new(max_bytes: usize) -> Self {
        Self { max_bytes, contents: Mutex::new(Contents { values: LruCache::unbounded(), bytes: 0 }) }
    }

    pub fn get(&self, key: &K) -> Option<V> {
        self.contents().values.get(key).map(|(value, _)| value.clone())
    }

    /// A value that is larger than the whole cache only removes the one that it would replace.
    pub fn put(&self, key: K, value: V, bytes: usize) {
        let mut contents = self.contents();
        contents.remove(&key);
        if bytes > self.max_bytes {
            return;
        }
        contents.values.put(key, (value, bytes));
        contents.bytes += bytes;
        while contents.bytes > self.max_bytes
            && let Some((_, (_, freed))) = contents.values.pop_lru()
        {
            contents.bytes -= freed;
        }
    }

    pub fn remove(&self, key: &K) {
        self.contents().remove(key);
    }

    fn contents(&self) -> MutexGuard<'_, Contents<K, V>> {
        self.contents.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<K: Hash + Eq, V> Contents<K, V> {
    fn remove(&mut self, key: &K) {
        self.bytes -= self.values.pop(key).map_or(0, |(_, bytes)| bytes);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_was_used_longest_ago_makes_room() {
        let cache = Cache::new(10);
        let held = || ['a', 'b', 'c'].into_iter().filter(|key| cache.get(key).is_some()).collect::<String>();
        cache.put('a', (), 4);
        cache.put('b', (), 4);
        cache.put('a', (), 6);
        cache.put('c', (), 4);
        assert_eq!(held(), "ac");
        cache.put('c', (), 11);
        assert_eq!(held(), "a");
    }
}
