//! Every control, failure and alert, each declared once with its name and text, in one file per system.

#[macro_use]
mod declare;

mod alert;
mod control;
mod failure;
mod group;
pub(crate) mod markings;
mod position;
mod set;
#[cfg(test)]
mod tests;

mod apu;
mod bleed;
mod electrical;
mod engine;
mod fire;
mod flight;
mod flight_controls;
mod fuel;
mod gear;
mod hydraulic;
mod navigation;
mod pressurization;
mod smoke;

use a320_names::UnknownName;
pub use alert::{Alert, AlertSource, AlertSpec};
pub use control::{Control, ControlKind, ControlSpec, Domain, Light, Travel};
pub use failure::{Failure, FailureSpec};
pub use group::Group;
pub use position::{NumberedPosition, Position};
pub(crate) use set::{AlertSet, ControlSet, Entry, FailureSet};
