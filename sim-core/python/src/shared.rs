//! State that Python's threads may share. They take turns at it, and none holds the interpreter while it waits.

use std::sync::{Mutex, PoisonError};

use pyo3::prelude::*;
use pyo3::sync::MutexExt;

pub struct Shared<T>(Mutex<T>);

impl<T: Send> Shared<T> {
    pub fn new(state: T) -> Self {
        Self(Mutex::new(state))
    }

    /// Does `work` while other Python threads run.
    pub fn work<R: Send>(&self, py: Python<'_>, work: impl FnOnce(&mut T) -> R + Send) -> R {
        py.detach(|| work(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner)))
    }

    /// For a read that is quicker than handing the interpreter over. It must make no Python object,
    /// since that can run a finalizer which wants the same state.
    pub fn peek<R>(&self, py: Python<'_>, read: impl FnOnce(&T) -> R) -> R {
        read(&self.0.lock_py_attached(py).unwrap_or_else(PoisonError::into_inner))
    }
}
