//! Notes beside the inputs: what a model said, and what it took to get an answer from it.

use std::time::Duration;

use a320_scoring::trajectory::{Retry, Turn};

use super::apply::Watcher;
use super::{Entry, Episode, Note};
use crate::input::{Ending, Input};
use crate::tools;

const NUDGE: &str = "That turn called no tool. Go on with a tool call, or call report_done if the situation is handled.";

impl Episode {
    /// Notes a turn of the model and its tokens. Do this before making the turn's calls.
    ///
    /// After a turn with no call, send the model the reminder that is returned. A second such
    /// turn in a row ends the episode with [`Ending::Silence`].
    pub fn record_turn(&mut self, turn: Turn, has_calls: bool) -> Option<&'static str> {
        let was_nudged = self.log.was_last_turn_nudged();
        self.note(Note::Turn(turn));
        if has_calls || self.is_over() {
            None
        } else if was_nudged {
            self.end(Ending::Silence);
            None
        } else {
            self.note(Note::Nudge(NUDGE.to_owned()));
            Some(NUDGE)
        }
    }

    /// Notes a request to the model's server that failed and is being sent again.
    pub fn record_retry(&mut self, retry: Retry) {
        self.note(Note::Retry(retry));
    }

    /// Notes how much real time the latest tool call took. The library has no clock to tell.
    pub fn record_wall_time(&mut self, took: Duration) {
        self.log.set_wall_time_of_last_call(u64::try_from(took.as_millis()).unwrap_or(u64::MAX));
    }

    /// Takes an entry of a trajectory, which gets a record of its own even if it is a second wait.
    pub(crate) fn replay(&mut self, entry: Entry, watcher: Watcher) {
        self.log.close_clock();
        match entry {
            Entry::Input(input) => _ = self.apply_watched(&input, watcher),
            // What was refused then did nothing, even if this release would take it.
            Entry::RefusedCall(tool, arguments)
                if !self.is_over() && tools::only_looks(&tool, self.profile()) =>
            {
                _ = self.call_tool(&tool, &arguments, true, watcher);
            }
            Entry::RefusedCall(tool, arguments) => {
                _ = self.apply_watched(&Input::call(tool, arguments), watcher)
            }
            Entry::Note(note) => self.note(note),
        }
    }

    fn note(&mut self, note: Note) {
        if !self.is_over() {
            self.log.add_note(note);
        }
    }
}
