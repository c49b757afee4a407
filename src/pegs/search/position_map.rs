//! A hash table of positions that grows in small steps.
//!
//! It is split into shards that grow one at a time. So no rehash takes long, and the old and the
//! new table never both take up memory, which WebAssembly would not give back.

const SHARD_BITS: u32 = 6;
const SHARDS: usize = 1 << SHARD_BITS;
/// Marks a free slot. No jump leads to a board without pegs.
const FREE: u64 = 0;
/// Marks a slot whose key was removed. No jump starts from or leads to 64 pegs.
const REMOVED: u64 = u64::MAX;
/// How many slots a position may be in, once the set has begun to forget.
const FORGETFUL_WINDOW: usize = 8;

pub(super) type PositionSet = PositionMap<()>;

pub(super) struct PositionMap<V> {
    shards: Box<[Shard<V>; SHARDS]>,
    slots: usize,
}

#[derive(Default)]
struct Shard<V> {
    slots: Vec<(u64, V)>,
    len: usize,
}

#[inline(always)]
fn hash(key: u64) -> u64 {
    (key ^ key >> 29).wrapping_mul(0x9E37_79B9_7F4A_7C15)
}

#[inline(always)]
fn shard_of(key: u64) -> usize {
    (hash(key) >> (64 - SHARD_BITS)) as usize
}

impl<V: Copy + Default> PositionMap<V> {
    pub fn new() -> Self {
        Self { shards: Box::new(std::array::from_fn(|_| Shard::default())), slots: 0 }
    }

    pub fn bytes(&self) -> usize {
        self.slots * size_of::<(u64, V)>()
    }

    #[inline(always)]
    pub fn get(&self, key: u64) -> Option<V> {
        let shard = &self.shards[shard_of(key)];
        let &(found, value) = shard.slots.get(shard.place_of(key))?;
        (found != FREE).then_some(value)
    }

    /// Returns whether the key is new.
    #[inline(always)]
    pub fn insert(&mut self, key: u64, value: V) -> bool {
        let shard = &mut self.shards[shard_of(key)];
        if shard.len * 4 >= shard.slots.len() * 3 {
            self.slots += shard.grow(shard_of(key));
        }
        let place = shard.place_of(key);
        let is_new = std::mem::replace(&mut shard.slots[place], (key, value)).0 == FREE;
        shard.len += usize::from(is_new);
        is_new
    }

    /// Brings the keys' slots into the processor's cache. These reads do not wait for each other,
    /// as the look-ups that follow would.
    pub fn prefetch(&self, keys: &[u64]) {
        let mut seen = 0;
        for &key in keys {
            let shard = &self.shards[shard_of(key)];
            if let Some(slot) = shard.slots.get(shard.home_of(key)) {
                seen ^= slot.0;
            }
        }
        std::hint::black_box(seen);
    }
}

impl PositionSet {
    /// Returns whether the key was there. Its slot is not used again.
    #[inline(always)]
    pub fn remove(&mut self, key: u64) -> bool {
        let shard = &mut self.shards[shard_of(key)];
        let place = shard.place_of(key);
        let slot = shard.slots.get_mut(place).filter(|slot| slot.0 != FREE);
        slot.map(|slot| slot.0 = REMOVED).is_some()
    }

    /// Puts the key in place of the nearby position with the fewest pegs, which is the cheapest to
    /// search again. Returns whether the key seems new.
    ///
    /// This uses up the free slots that end an exact look-up, so no other method may follow it.
    pub fn insert_forgetting(&mut self, key: u64) -> bool {
        let shard = &mut self.shards[shard_of(key)];
        let home = shard.home_of(key);
        let end = shard.slots.len().min(home + FORGETFUL_WINDOW);
        let window = &mut shard.slots[home..end];
        let is_new = window.iter().all(|slot| slot.0 != key);
        if is_new && let Some(cheapest) = window.iter_mut().min_by_key(|slot| slot.0.count_ones()) {
            cheapest.0 = key;
        }
        is_new
    }
}

impl<V: Copy + Default> Shard<V> {
    #[inline(always)]
    fn home_of(&self, key: u64) -> usize {
        let fraction = hash(key) << SHARD_BITS >> 32;
        ((fraction * self.slots.len() as u64) >> 32) as usize
    }

    /// The slot that holds the key, or else the free one where it belongs.
    #[inline(always)]
    fn place_of(&self, key: u64) -> usize {
        let mut place = self.home_of(key);
        while let Some(&(found, _)) = self.slots.get(place)
            && found != key
            && found != FREE
        {
            place = if place + 1 == self.slots.len() { 0 } else { place + 1 };
        }
        place
    }

    /// Returns the number of slots added. Shards start at different sizes, so that they do not all
    /// grow at the same moment.
    #[cold]
    fn grow(&mut self, number: usize) -> usize {
        let size = (self.slots.len() * 3 / 2).max((2 * SHARDS + number) / 4);
        let old = std::mem::replace(&mut self.slots, vec![(FREE, V::default()); size]);
        for &slot in &old {
            if slot.0 != FREE {
                let place = self.place_of(slot.0);
                self.slots[place] = slot;
            }
        }
        size - old.len()
    }
}
