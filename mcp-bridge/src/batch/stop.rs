//! The signal that ends a batch early, for every episode at once.

use tokio::sync::watch;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Cause {
    Interrupted,
    /// Going on would only fail in the same way.
    Fatal(String),
}

#[derive(Clone, Default)]
pub struct Stop(watch::Sender<Option<Cause>>);

impl Stop {
    /// The first cause stands.
    pub fn raise(&self, cause: Cause) {
        self.0.send_modify(|standing| _ = standing.get_or_insert(cause));
    }

    pub fn cause(&self) -> Option<Cause> {
        self.0.borrow().clone()
    }

    /// Waits for `work`, unless the batch stops first.
    pub async fn unless_raised<T>(&self, work: impl Future<Output = T>) -> Option<T> {
        let mut changes = self.0.subscribe();
        tokio::select! {
            biased;
            _ = changes.wait_for(Option::is_some) => None,
            done = work => Some(done),
        }
    }
}
