//! A bug in one episode or call must not take a whole batch or connection with it.

use std::panic::{AssertUnwindSafe, catch_unwind};

/// Runs `work`, and turns a panic into an error.
pub fn catch_panic<T>(work: impl FnOnce() -> T) -> anyhow::Result<T> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|panic| {
        let formatted = panic.downcast_ref::<String>().map(String::as_str);
        let message = formatted.or(panic.downcast_ref::<&str>().copied()).unwrap_or("no message");
        anyhow::anyhow!("internal error: {message}")
    })
}
