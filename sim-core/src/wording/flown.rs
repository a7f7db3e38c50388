//! A run that is to be told: its records, and the scenario as its seed drew it.

use std::borrow::Cow;

use a320_scoring::scenario::Definition;
use a320_scoring::score::{Commanded, commands};
use a320_scoring::trajectory::{Final, Record, Trajectory};

use crate::episode::Episode;

/// What a ScoreCard was made from.
pub struct Flown<'a> {
    pub(super) definition: Cow<'a, Definition>,
    pub(super) records: &'a [Record],
    pub(super) commands: Vec<Commanded<'a>>,
    /// It knows the lines of a file. An episode has one record a line.
    trajectory: Option<&'a Trajectory>,
}

impl<'a> Flown<'a> {
    /// A run that was flown here.
    pub fn episode(episode: &'a Episode) -> Self {
        let (definition, records) = (Cow::Borrowed(episode.definition()), episode.records());
        Self { definition, records, commands: commands(records), trajectory: None }
    }

    /// A run that was read from a file.
    pub fn trajectory(trajectory: &'a Trajectory) -> Self {
        let (scenario, records) = (trajectory.scenario(), trajectory.records());
        let resolved = match records.first() {
            Some(Record::Meta(meta)) => scenario.resolve_with(&meta.variation).ok(),
            _ => None,
        };
        // A run whose variation cannot be filled in has no ScoreCard either.
        let definition =
            resolved.map_or(Cow::Borrowed(scenario.nominal()), |it| Cow::Owned(it.definition));
        Self { definition, records, commands: commands(records), trajectory: Some(trajectory) }
    }

    pub(super) fn line_of(&self, record: usize) -> usize {
        self.trajectory.map_or(record + 1, |trajectory| trajectory.line_of(record))
    }

    pub(super) fn command_on(&self, line: usize) -> Option<&Commanded<'a>> {
        self.commands.iter().find(|command| self.line_of(command.record) == line)
    }

    pub(super) fn ending(&self) -> Option<&'a Final> {
        self.records.iter().rev().find_map(|record| match record {
            Record::Final(ending) => Some(&**ending),
            _ => None,
        })
    }
}
