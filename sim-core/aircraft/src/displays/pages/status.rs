//! The STATUS page in words. The warning system decides what is on it.

use crate::displays::entries::{Entries, joined, unpadded, when};
use crate::ecam::Status;

pub(super) fn read_out(status: &Status, entries: &mut Entries) {
    entries.put("Status", when(status.is_empty(), "NORMAL"));
    for (heading, lines) in [
        ("Limits", &status.limits),
        ("Approach procedure", &status.approach),
        ("Information", &status.information),
        ("Cancelled cautions", &status.cancelled),
        ("Inoperative", &status.inoperative),
    ] {
        entries.put(heading, joined(lines.iter().map(|line| unpadded(line)), "; "));
    }
}
