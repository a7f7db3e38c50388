//! What can break.

use super::{Entry, Group, UnknownName};

handle!(
    /// A part that can be broken.
    Failure, FailureSpec, failures, id, "failure"
);

/// What the catalog says of a failure.
#[derive(Debug)]
pub struct FailureSpec {
    pub id: &'static str,
    /// The ATA chapter of the part.
    pub ata: u8,
    pub description: &'static str,
}

pub(super) const fn failure(id: &'static str, ata: u8, description: &'static str) -> FailureSpec {
    FailureSpec { id, ata, description }
}
