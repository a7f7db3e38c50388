//! The columns of a transcript. Text from a file goes only in the last, so it can never pass for a score.

use sim_core::files::one_line;

const MAX_BRIEF_LINES: usize = 4;
const MAX_BRIEF_CHARS: usize = 160;

/// How much of each prompt, reply and result to show.
#[derive(Clone, Copy, PartialEq)]
pub enum Verbosity {
    Brief,
    Full,
}

pub(super) struct Sheet {
    text: String,
    verbosity: Verbosity,
    /// The line and time of the record that is being written, until its first row has shown them.
    place: Option<(usize, Option<f64>)>,
    is_shortened: bool,
}

impl Sheet {
    pub(super) fn new(verbosity: Verbosity) -> Self {
        Self { text: String::new(), verbosity, place: None, is_shortened: false }
    }

    pub(super) fn is_full(&self) -> bool {
        self.verbosity == Verbosity::Full
    }

    /// A line outside the columns.
    pub(super) fn plain(&mut self, text: &str) {
        self.text += one_line(text).trim_end();
        self.text.push('\n');
    }

    pub(super) fn begin_columns(&mut self) {
        self.plain("");
        self.columns(["line", "t", "score"], "");
    }

    pub(super) fn begin_record(&mut self, line: usize, time_s: Option<f64>) {
        self.place = Some((line, time_s));
    }

    fn columns(&mut self, [line, time, mark]: [&str; 3], text: &str) {
        self.plain(&format!("{line:>5} {time:>7}  {mark:<6} | {text}"));
    }

    /// A row with something in the column of the score.
    pub(super) fn marked(&mut self, mark: &str, text: &str) {
        let (line, time_s) = self.place.take().unzip();
        let line = line.map(|line| line.to_string()).unwrap_or_default();
        let time = time_s.flatten().map(|time_s| format!("{time_s:.1}")).unwrap_or_default();
        self.columns([&line, &time, mark], text);
    }

    /// What happened, on one row.
    pub(super) fn event(&mut self, text: &str) {
        let text = self.shortened(text);
        self.marked("", &text);
    }

    /// A row under an event, which is never shortened.
    pub(super) fn detail(&mut self, text: &str) {
        self.marked("", &format!("    {}", text.trim()));
    }

    /// Any number of rows under an event.
    pub(super) fn passage(&mut self, text: &str) {
        let lines: Vec<_> = text.lines().filter(|line| !line.trim().is_empty()).collect();
        // Hiding one line would save no room.
        let is_whole = self.is_full() || lines.len() <= MAX_BRIEF_LINES + 1;
        let (shown, hidden) = lines.split_at(if is_whole { lines.len() } else { MAX_BRIEF_LINES });
        for line in shown {
            let line = self.shortened(line);
            self.marked("", &format!("    {line}"));
        }
        if !hidden.is_empty() {
            self.is_shortened = true;
            self.detail(&format!("... {} more lines", hidden.len()));
        }
    }

    fn shortened(&mut self, text: &str) -> String {
        match text.char_indices().nth(MAX_BRIEF_CHARS).filter(|_| !self.is_full()) {
            Some((end, _)) => {
                self.is_shortened = true;
                format!("{}...", &text[..end])
            }
            None => text.to_owned(),
        }
    }

    pub(super) fn finish(mut self) -> String {
        if self.is_shortened {
            self.plain("Long texts are cut short. --full shows them whole, with the instructions.");
        }
        self.text
    }
}
