//! The progress bar, and the counts behind it.

use std::fmt::Display;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use indicatif::{HumanCount, ProgressBar, ProgressStyle};

use crate::console;

const TEMPLATE: &str = "{bar:24} {pos}/{len} runs, {msg}, {eta} left";

pub struct Progress {
    bar: ProgressBar,
    passes: AtomicU64,
    errors: AtomicU64,
    tokens: AtomicU64,
}

impl Progress {
    /// The bar shows only if stderr is a terminal.
    pub fn new(runs: usize) -> Self {
        let style = ProgressStyle::with_template(TEMPLATE).unwrap_or(ProgressStyle::default_bar());
        let bar = ProgressBar::new(runs as u64).with_style(style);
        bar.enable_steady_tick(Duration::from_millis(200));
        let progress = Self { bar, passes: 0.into(), errors: 0.into(), tokens: 0.into() };
        progress.refresh();
        progress
    }

    pub fn count_run(&self, has_passed: bool, is_error: bool) {
        self.passes.fetch_add(has_passed.into(), Relaxed);
        self.errors.fetch_add(is_error.into(), Relaxed);
        self.bar.inc(1);
        self.refresh();
    }

    pub fn count_tokens(&self, tokens: u64) {
        self.tokens.update(Relaxed, Relaxed, |total| total.saturating_add(tokens));
        self.refresh();
    }

    pub fn errors(&self) -> u64 {
        self.errors.load(Relaxed)
    }

    pub fn tokens(&self) -> u64 {
        self.tokens.load(Relaxed)
    }

    /// Writes a line above the bar.
    pub fn note(&self, message: impl Display) {
        self.bar.suspend(|| console::note(message));
    }

    /// Writes a line in the bar's place, where stderr is a log and shows no bar.
    pub fn log(&self, message: impl Display) {
        if self.bar.is_hidden() {
            let (flown, planned) = (self.bar.position(), self.bar.length().unwrap_or_default());
            console::note(format_args!("[{flown}/{planned}] {message}"));
        }
    }

    pub fn clear(&self) {
        self.bar.finish_and_clear();
    }

    pub fn counts(&self) -> String {
        let (passes, errors) = (self.passes.load(Relaxed), self.errors());
        format!("{passes} passed, {errors} errors, {} tokens", HumanCount(self.tokens()))
    }

    fn refresh(&self) {
        if !self.bar.is_hidden() {
            self.bar.set_message(self.counts());
        }
    }
}
