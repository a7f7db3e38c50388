//! Every alert's trigger. Testing them all is the largest part of a tick.

use std::any::Any;

use super::condition::Condition;
use crate::catalog::{Alert, AlertSet};
use crate::systems::Aircraft;

/// Triggers that come from the same closure, as for two engines or seven computers, are stored in one batch. That
/// halves the number of indirect calls, which are slow in WebAssembly.
#[derive(Default)]
pub(super) struct Triggers(Vec<Box<dyn Batch>>);

trait Batch: Any + Send + Sync {
    fn test(&self, aircraft: &Aircraft, present: &mut AlertSet);
}

impl Triggers {
    pub(super) fn add<F: Condition>(&mut self, alert: Alert, trigger: F) {
        let mut batches = self.0.iter_mut().map(|batch| &mut **batch as &mut dyn Any);
        match batches.find_map(|batch| batch.downcast_mut::<Vec<(Alert, F)>>()) {
            Some(batch) => batch.push((alert, trigger)),
            None => self.0.push(Box::new(vec![(alert, trigger)])),
        }
    }

    /// The alerts whose trigger holds.
    pub(super) fn present(&self, aircraft: &Aircraft) -> AlertSet {
        let mut present = AlertSet::default();
        self.0.iter().for_each(|batch| batch.test(aircraft, &mut present));
        present
    }
}

impl<F: Condition> Batch for Vec<(Alert, F)> {
    fn test(&self, aircraft: &Aircraft, present: &mut AlertSet) {
        for (alert, trigger) in self {
            if trigger(aircraft) {
                present.add(*alert);
            }
        }
    }
}
