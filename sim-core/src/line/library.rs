//! All of a line check that its crew may read: the papers, the manual and the chart. It holds no threat.

use std::sync::Arc;

use a320_aircraft::world::{Chart, Setting};

use super::flight::{Flight, Papers};
use super::manual;
use super::operator::Operator;
use super::panel::Knob;
use super::radio::Request;
use super::standards::Chapter;
use crate::tools::ToolError;

#[derive(Debug, Clone)]
pub(crate) struct Library {
    pub(super) papers: Arc<Papers>,
    pub(super) operator: Operator,
    chart: Chart,
}

impl Library {
    pub(crate) fn of(flight: &Flight) -> Self {
        Self {
            papers: Arc::clone(&flight.papers),
            operator: flight.operator.clone(),
            chart: flight.chart(),
        }
    }

    pub(crate) fn request(&self, to: &str, ask: &str, value: &str) -> Result<Request, ToolError> {
        Request::parse(to, ask, value, &self.papers)
    }

    pub(crate) fn setting(&self, knob: Knob, value: &str) -> Result<Setting, ToolError> {
        knob.setting(value, &self.chart)
    }

    pub(crate) fn chapters() -> impl Iterator<Item = &'static str> {
        Chapter::ALL.iter().map(|chapter| chapter.name())
    }

    /// The name and the text of the chapter that a topic names, or that takes the place of a page of the handbook.
    pub(crate) fn chapter(&self, topic: &str) -> Option<(&'static str, String)> {
        let chapter =
            manual::chapter_named(topic).or_else(|| manual::chapter_in_place_of(topic))?;
        Some((chapter.name(), manual::text(chapter, &self.operator)))
    }
}
