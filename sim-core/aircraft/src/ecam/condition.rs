//! Conditions on the aircraft's sensors, which raise alerts, show memos and tick off lines.

use crate::systems::Aircraft;

/// Any closure that says whether something is true of the aircraft.
pub(crate) trait Condition: Fn(&Aircraft) -> bool + Send + Sync + 'static {}

impl<F: Fn(&Aircraft) -> bool + Send + Sync + 'static> Condition for F {}

/// A [`Condition`] as a table stores it.
pub(crate) type BoxedCondition = Box<dyn Fn(&Aircraft) -> bool + Send + Sync>;
