//! Notices from the token counts that a server has dropped part of the conversation in silence.
//!
//! Every word that a tool returns adds to the next request's count. A count that falls short of
//! that shows that something else was left out.

use super::wire::{Answer, Reply};

/// The smallest context window that the benchmark supports.
pub const MIN_CONTEXT_TOKENS: u64 = 32_000;

/// The tools alone take more. A lower count is a placeholder, and says nothing.
const MIN_REAL_COUNT: u64 = 512;

/// A template may render a turn a little differently once it is no longer the last.
const TOLERANCE_TOKENS: u64 = 64;
const TOLERANCE_PERCENT: u64 = 3;

/// Rough figures for JSON.
pub const BYTES_PER_TOKEN: u64 = 4;
const MIN_BYTES_PER_TOKEN: u64 = 3;

#[derive(Default, Clone)]
pub struct TokenFloor {
    /// The next request cannot have fewer tokens than this.
    floor: u64,
    /// A generous estimate of the tokens that it does have.
    estimate: u64,
    pub highest_count: u64,
    /// Thinking in earlier turns, which a server is free to leave out.
    optional: u64,
    /// Who served the last turn. A router may change to one that counts differently.
    served_by: String,
}

/// The server counted fewer tokens than it was sent.
pub struct Truncation {
    pub counted: u64,
    /// About how many the whole conversation has.
    pub needed: u64,
}

impl TokenFloor {
    /// Adds the instructions, the task or a tool's result.
    pub fn add_text(&mut self, text: &str) {
        let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        // A word takes at least one token. Counting half leaves room for any tokenizer.
        self.floor = self.floor.saturating_add(words.count() as u64 / 2);
        self.estimate = self.estimate.saturating_add(text.len() as u64 / MIN_BYTES_PER_TOKEN);
    }

    /// An error may quote the model, which must have no way to raise the floor unduly.
    pub fn add_answers(&mut self, answers: &[Answer]) {
        answers.iter().filter(|answer| !answer.is_error).for_each(|a| self.add_text(&a.text));
    }

    pub fn check(&self, reply: &Reply) -> Option<Truncation> {
        let counted = reply.tokens.prompt;
        let tolerance = TOLERANCE_TOKENS + self.floor / 100 * TOLERANCE_PERCENT;
        let is_comparable = counted >= MIN_REAL_COUNT && served_by(reply) == self.served_by;
        (is_comparable && counted < self.floor.saturating_sub(tolerance))
            .then(|| Truncation { counted, needed: self.estimate.max(self.floor) })
    }

    pub fn add_reply(&mut self, reply: &Reply) {
        let counted = reply.tokens.prompt;
        if counted >= MIN_REAL_COUNT {
            let server = served_by(reply);
            if server != self.served_by {
                *self = Self { served_by: server, optional: self.optional, ..Self::default() };
            }
            // A count that has stopped growing leaves the floor to rise past it.
            self.floor = self.floor.max(counted.saturating_sub(self.optional));
            if counted > self.highest_count {
                (self.highest_count, self.estimate) = (counted, counted);
            }
        }
        let whole_calls = reply.calls.iter().filter(|call| call.arguments.is_object());
        let call_bytes = whole_calls.map(|call| call.arguments.to_string().len());
        let call_tokens = call_bytes.sum::<usize>() as u64 / BYTES_PER_TOKEN;
        let output = reply.tokens.output;
        self.optional = self.optional.saturating_add(output.saturating_sub(call_tokens));
        self.estimate = self.estimate.saturating_add(output);
    }
}

fn served_by(reply: &Reply) -> String {
    reply.raw["provider"].as_str().unwrap_or_default().to_owned()
}
