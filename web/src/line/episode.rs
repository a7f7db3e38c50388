//! What sits in a line check's seat: a person's episode, or the captain's flight being watched.

use std::time::Duration;

use sim_core::unstable::line::{CaptainFlight, CrewView};
use sim_core::{Action, Episode, Input, Sim};

use crate::cockpit::Flyable;

#[derive(Clone)]
pub enum LineEpisode {
    ByPerson {
        episode: Box<Episode>,
        /// Someone has just spoken, or a chime has sounded. The clock goes no further until it has been slowed.
        has_news: bool,
    },
    ByCaptain {
        playback: Box<CaptainFlight>,
        steps: u32,
    },
}

impl LineEpisode {
    /// The flight as far as it has got.
    pub fn episode(&self) -> &Episode {
        match self {
            Self::ByPerson { episode, .. } => episode,
            Self::ByCaptain { playback, .. } => playback.shown(),
        }
    }

    /// The run to score and to download, once the flight is over.
    pub fn run(&self) -> &Episode {
        self.playback().map_or(self.episode(), CaptainFlight::whole)
    }

    pub fn playback(&self) -> Option<&CaptainFlight> {
        match self {
            Self::ByPerson { .. } => None,
            Self::ByCaptain { playback, .. } => Some(playback),
        }
    }

    pub fn has_news(&self) -> bool {
        matches!(self, Self::ByPerson { has_news: true, .. })
    }

    pub fn forget_news(&mut self) {
        if let Self::ByPerson { has_news, .. } = self {
            *has_news = false;
        }
    }
}

impl Flyable for LineEpisode {
    fn apply(&mut self, input: &Input) -> Result<(), String> {
        match self {
            Self::ByPerson { episode, has_news } => {
                let heard = |episode: &Episode| CrewView::of(episode).map(CrewView::heard_count);
                let before = heard(episode);
                // The clock may tick once more before the page has seen an accident.
                if !(episode.is_over() && input.action == Action::Wait) {
                    Flyable::apply(&mut **episode, input)?;
                }
                *has_news |= heard(episode) != before || episode.sim().new_master_light().is_some();
            }
            Self::ByCaptain { playback, steps } => {
                let mut left = input.cost;
                while left > Duration::ZERO && !playback.shown().is_over() {
                    playback.step();
                    (*steps, left) = (*steps + 1, left.saturating_sub(Input::TICK));
                }
            }
        }
        Ok(())
    }

    fn inputs(&self) -> Vec<Input> {
        match self {
            Self::ByPerson { episode, .. } => episode.inputs().collect(),
            Self::ByCaptain { steps: 0, .. } => Vec::new(),
            Self::ByCaptain { steps, .. } => vec![Input::wait(Input::TICK * *steps)],
        }
    }

    fn sim(&self) -> &Sim {
        self.episode().sim()
    }
}
