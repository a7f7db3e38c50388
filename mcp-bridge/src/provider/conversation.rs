//! What has been said in one episode, in a form that the strictest server takes back.

use serde_json::{Value, json};
use sim_core::ToolSpec;

use super::truncation::{TokenFloor, Truncation};
use super::wire::{Answer, Reply, Wire};

/// Stands for a turn with nothing in it. Servers refuse an empty one, and Mistral also refuses a
/// user's message straight after a tool's.
const EMPTY_TURN: &str = "(no reply)";

const OMITTED_TURN: &str = "(this turn could not be sent back)";

/// Takes the place of the task when we only want to know whether the model answers at all.
const HARMLESS_TASK: &str = "This is only a test of the connection. Answer with the word OK.";

#[derive(Clone)]
pub struct Conversation {
    wire: &'static dyn Wire,
    pub(super) system: String,
    pub(super) tools: Vec<ToolSpec>,
    pub(super) history: Vec<Value>,
    /// The instructions, the task, the tools and their results, as plain text.
    pub(super) shown: String,
    turns: usize,
    /// Where in the history the model's last turn starts, unless it has been replaced.
    last_turn_at: Option<usize>,
    /// What followed that turn, as plain text.
    last_answers: String,
    floor: TokenFloor,
}

impl Conversation {
    pub(super) fn new(
        wire: &'static dyn Wire,
        system: &str,
        task: &str,
        tools: &[ToolSpec],
    ) -> Self {
        let mut floor = TokenFloor::default();
        floor.add_text(system);
        floor.add_text(task);
        Self {
            wire,
            system: system.to_owned(),
            tools: tools.to_vec(),
            history: vec![wire.user_message(task)],
            shown: format!("{system}{task}{}", json!(tools)),
            turns: 0,
            last_turn_at: None,
            last_answers: String::new(),
            floor,
        }
    }

    /// How many turns the model has had.
    pub fn turns(&self) -> usize {
        self.turns
    }

    /// The most tokens that the server has counted in it so far.
    pub fn highest_count(&self) -> u64 {
        self.floor.highest_count
    }

    /// Whether the model's last turn stands in the history in its own words.
    pub fn holds_last_turn(&self) -> bool {
        self.last_turn_at.is_some()
    }

    /// Whether `reply` shows that the server passed only a part of this conversation to the model.
    pub fn truncation_shown_by(&self, reply: &Reply) -> Option<Truncation> {
        self.floor.check(reply)
    }

    pub fn add_reply(&mut self, reply: &Reply) {
        self.floor.add_reply(reply);
        self.turns += 1;
        self.last_answers.clear();
        self.last_turn_at = (!reply.history.is_empty()).then_some(self.history.len());
        if reply.history.is_empty() {
            self.history.push(self.wire.model_message(EMPTY_TURN));
        }
        self.history.extend_from_slice(&reply.history);
    }

    pub fn add_answers(&mut self, answers: &[Answer]) {
        self.floor.add_answers(answers);
        self.history.extend(self.wire.answers(answers));
        for Answer { call, text, is_error } in answers {
            if !is_error {
                self.shown += text;
            }
            // An error may quote the very thing that the server chokes on.
            let is_plain = |c: &char| !is_error || *c == ' ' || c.is_ascii_graphic() && *c != '|';
            let text: String = text.chars().filter(is_plain).collect();
            self.last_answers += &format!("Result of {}: {text}\n", call.name_to_send_back());
        }
    }

    pub fn add_user_text(&mut self, text: &str) {
        self.history.push(self.wire.user_message(text));
        self.last_answers += text;
    }

    /// The same conversation without the model's last turn, but with its results as plain text.
    pub fn without_last_turn(&self) -> Option<Self> {
        let mut history = self.history.get(..self.last_turn_at?)?.to_vec();
        history.push(self.wire.model_message(OMITTED_TURN));
        history.push(self.wire.user_message(&self.last_answers));
        Some(Self { history, last_turn_at: None, ..self.clone() })
    }

    pub fn without_tools(&self) -> Self {
        Self { tools: Vec::new(), ..self.clone() }
    }

    /// The same instructions and tools, with a short task that no filter can object to.
    pub fn with_harmless_task(&self) -> Self {
        Self::new(self.wire, &self.system, HARMLESS_TASK, &self.tools)
    }
}
