//! lit's parallelism groups, which limit how many of their tests run at once.

use std::sync::{Condvar, Mutex, PoisonError};

#[derive(Debug)]
pub struct ParallelismGroup {
    free_places: Mutex<usize>,
    freed: Condvar,
}

/// A running test's place in its group, which it gives up when dropped.
pub struct Place<'a>(&'a ParallelismGroup);

impl ParallelismGroup {
    pub fn new(size: usize) -> Self {
        Self { free_places: Mutex::new(size.max(1)), freed: Condvar::new() }
    }

    /// Waits for a free place.
    pub fn enter(&self) -> Place<'_> {
        let free = self.free_places.lock().unwrap_or_else(PoisonError::into_inner);
        let waited = self.freed.wait_while(free, |free| *free == 0);
        *waited.unwrap_or_else(PoisonError::into_inner) -= 1;
        Place(self)
    }
}

impl Drop for Place<'_> {
    fn drop(&mut self) {
        *self.0.free_places.lock().unwrap_or_else(PoisonError::into_inner) += 1;
        self.0.freed.notify_one();
    }
}
