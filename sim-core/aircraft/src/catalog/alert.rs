//! What the ECAM can say. When it says it is in `ecam::alerts`.

use a320_names::named_enum;

use super::{Entry, Group, UnknownName};

handle!(
    /// An ECAM warning, caution or advisory.
    Alert, AlertSpec, alerts, title, "alert title"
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

named_enum! {
    /// Who decides that an alert's condition holds.
    pub enum AlertSource as "alert source" {
        /// The system raises its own fault flag.
        VendorFlag = "vendor_flag",
        /// The warning system infers it from sensors.
        Derived = "derived",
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
