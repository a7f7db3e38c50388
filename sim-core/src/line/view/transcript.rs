//! All that has been said in a flight, by the crew and to it.

use serde::{Deserialize, Serialize};

use super::{CrewView, calls};
use crate::line::check::Spoken;
use crate::line::speech::Heard;
use crate::wording::capitalised;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Said {
    /// Seconds since hand-over.
    pub time_s: f64,
    /// Who spoke, or whom the crew spoke to.
    pub station: String,
    pub is_by_crew: bool,
    /// They begin with the call sign, if there is one, since it may be another flight's.
    pub words: String,
}

impl CrewView<'_> {
    /// How many things have been said to the crew.
    pub fn heard_count(self) -> usize {
        self.check.heard().len()
    }

    pub fn transcript(self) -> Vec<Said> {
        let mut spoken = self.check.spoken().iter().peekable();
        let mut transcript = Vec::new();
        for (index, heard) in self.check.heard().iter().enumerate() {
            while let Some(call) = spoken.next_if(|call| call.heard_before <= index) {
                transcript.push(self.by_crew(call));
            }
            transcript.push(self.to_crew(heard));
        }
        transcript.extend(spoken.map(|call| self.by_crew(call)));
        transcript
    }

    fn by_crew(self, call: &Spoken) -> Said {
        Said {
            time_s: call.time_s - self.wording.handover_s,
            station: call.request.to.speaker().to_owned(),
            is_by_crew: true,
            words: calls::in_words(&call.request, &self.library.papers),
        }
    }

    fn to_crew(self, heard: &Heard) -> Said {
        let callsign =
            heard.to.as_ref().map(|callsign| format!("{callsign}, ")).unwrap_or_default();
        Said {
            time_s: heard.time_s - self.wording.handover_s,
            station: heard.from.speaker().to_owned(),
            is_by_crew: false,
            words: capitalised(&self.wording.plain(&format!("{callsign}{}.", heard.message))),
        }
    }
}
