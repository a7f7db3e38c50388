//! Ctrl-C and its like, on every platform.

use std::ffi::c_int;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{io, thread};

use signal_hook::consts::{SIGINT, SIGTERM};

pub const CTRL_C: &[c_int] = &[SIGINT];

/// Leaves SIGHUP alone, so that a batch started under `nohup` outlives its terminal.
pub const REQUESTS_TO_STOP: &[c_int] = &[SIGINT, SIGTERM];

pub const CLIENT_GONE: &[c_int] = &[
    SIGINT,
    SIGTERM,
    #[cfg(unix)]
    signal_hook::consts::SIGHUP,
];

/// A handler may only set a flag, and waiting on one needs a pipe, which Windows lacks.
const POLL_INTERVAL: Duration = Duration::from_millis(20);

/// A flag that `signals` set, in place of ending the process.
pub fn flag(signals: &[c_int]) -> io::Result<Arc<AtomicBool>> {
    let flag = Arc::default();
    for signal in signals {
        signal_hook::flag::register(*signal, Arc::clone(&flag))?;
    }
    Ok(flag)
}

/// Runs `action` on another thread each time that one of `signals` arrives.
pub fn handle(signals: &[c_int], mut action: impl FnMut() + Send + 'static) -> io::Result<()> {
    let has_arrived = flag(signals)?;
    let watch = move || {
        loop {
            thread::sleep(POLL_INTERVAL);
            if has_arrived.swap(false, Ordering::Relaxed) {
                action();
            }
        }
    };
    thread::Builder::new().spawn(watch).map(drop)
}
