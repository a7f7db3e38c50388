//! What a person has done, kept in the browser. The aircraft is deterministic, so a reload need only do it again.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Journal {
    pub run_id: String,
    pub ts_utc: String,
    pub moves: Vec<Move>,
    /// Once finished, so that the gallery need not fly the run again.
    pub score: Option<f64>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Move {
    Ticks(u64),
    Set(String, f64),
    Key(String),
    Fail(String, bool),
    /// With the diagnosis.
    Finish(String),
}

impl Journal {
    pub fn begin() -> Self {
        let ts_utc = String::from(js_sys::Date::new_0().to_iso_string());
        let digits: String = ts_utc.chars().filter(char::is_ascii_digit).take(14).collect();
        let salt = (js_sys::Math::random() * f64::from(u32::MAX)) as u32;
        Self { run_id: format!("page-{digits}-{salt:08x}"), ts_utc, moves: Vec::new(), score: None }
    }

    pub fn note(&mut self, step: Move) {
        match (self.moves.last_mut(), step) {
            (Some(Move::Ticks(so_far)), Move::Ticks(more)) => *so_far += more,
            (_, step) => self.moves.push(step),
        }
    }
}
