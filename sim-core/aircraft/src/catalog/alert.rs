//! What the ECAM can say. When it says it is in `ecam::alerts`.

use super::{Group, UnknownName};

handle!(
    /// An ECAM warning, caution or advisory.
    Alert, AlertSpec, alerts, title, "alert title", 64
);

/// What the catalog says of an alert.
#[derive(Debug)]
pub struct AlertSpec {
    pub id: &'static str,
    /// The underlined system name on the display. Most titles begin with it.
    pub system: &'static str,
    pub title: &'static str,
    pub source: AlertSource,
}

/// Who decides that an alert's condition holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum AlertSource {
    /// The system raises its own fault flag.
    VendorFlag,
    /// The warning system infers it from sensors.
    Derived,
}

impl AlertSource {
    pub fn name(self) -> &'static str {
        match self {
            Self::VendorFlag => "vendor_flag",
            Self::Derived => "derived",
        }
    }
}

pub(super) const fn flagged(
    id: &'static str,
    system: &'static str,
    title: &'static str,
) -> AlertSpec {
    AlertSpec { id, system, title, source: AlertSource::VendorFlag }
}

pub(super) const fn derived(
    id: &'static str,
    system: &'static str,
    title: &'static str,
) -> AlertSpec {
    AlertSpec { id, system, title, source: AlertSource::Derived }
}
