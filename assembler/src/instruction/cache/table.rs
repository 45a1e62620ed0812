//! A direct-mapped cache. A hash map would spend more time on probing than an operand is worth.

/// A place for each hash. A key takes over the entry of any other that has the same place.
pub(super) struct Table<K, V> {
    /// For each place, the index of its entry, or `NOWHERE`. There are none at first.
    places: Vec<Index>,
    entries: Vec<(K, V)>,
    /// How many more entries are turned away. A few instructions would not repay the memory.
    reluctance: u8,
}

/// Counted from 1, so that fresh memory needs no filling.
pub(super) type Index = u16;
pub(super) const NOWHERE: Index = 0;

const PLACES: usize = 1 << 14;

pub(super) trait Key: Copy + Eq {
    /// The key's bits, which need not be mixed.
    fn fold(self) -> u64;
}

impl Key for u64 {
    #[inline(always)]
    fn fold(self) -> u64 {
        self
    }
}

impl<K, V> Default for Table<K, V> {
    fn default() -> Self {
        Self { places: Vec::new(), entries: Vec::new(), reluctance: 32 }
    }
}

impl<K: Key, V> Table<K, V> {
    /// Fibonacci hashing.
    #[inline(always)]
    fn place(key: K) -> usize {
        (key.fold().wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - PLACES.ilog2())) as usize
    }

    #[inline(always)]
    pub fn find(&self, key: K) -> Option<(Index, &V)> {
        let index = *self.places.get(Self::place(key))?;
        let (found, value) = self.entries.get(usize::from(index).wrapping_sub(1))?;
        (*found == key).then_some((index, value))
    }

    /// The entry at an index, which another key may have taken over.
    #[inline(always)]
    pub fn at(&mut self, index: Index) -> Option<&mut (K, V)> {
        self.entries.get_mut(usize::from(index).wrapping_sub(1))
    }

    #[inline(never)]
    pub fn insert(&mut self, key: K, value: V) -> Index {
        if self.reluctance > 0 {
            self.reluctance -= 1;
            return NOWHERE;
        }
        self.places.resize(PLACES, NOWHERE);
        let index = &mut self.places[Self::place(key)];
        if let Some(entry) = self.entries.get_mut(usize::from(*index).wrapping_sub(1)) {
            *entry = (key, value);
        } else {
            self.entries.push((key, value));
            *index = self.entries.len() as Index;
        }
        *index
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_finds_its_own_value_or_none_and_the_size_is_bounded() {
        let (mut table, keys) = (Table::default(), 0..4 * PLACES as u64);
        keys.clone().for_each(|key| _ = table.insert(key, !key));
        let kept = keys.filter_map(|key| Some((key, *table.find(key)?.1)));
        assert_eq!(kept.inspect(|&(key, value)| assert_eq!(value, !key)).count(), PLACES);
    }
}
