//! From a file's bytes to the runs in it, one run at a time.
//!
//! A file is always skimmed first, and a full read only fills the skimmed runs in. That is why
//! scoring and verifying cannot disagree on which runs a file holds, or on where they begin and end.

use super::Trajectory;
use super::archive::{self, Member};
use super::decode::{self, Detail};
use super::limits::{MAX_VALUES_PER_RECORD, MAX_VALUES_PER_RUN};
use super::repair::repair;
use super::skim::{Found, Skimmed, Skimmer};
use super::split::Fields;
use crate::text::decode_text;

#[derive(Debug, Default)]
pub(crate) struct Reader {
    skimmer: Skimmer,
}

impl Reader {
    /// Reports what is in the file, or in those of its members whose names are `wanted`.
    pub(crate) fn read(
        &mut self,
        (file, bytes): (&str, &[u8]),
        detail: Detail,
        wanted: &dyn Fn(&str) -> bool,
        report: &mut dyn FnMut(Found),
    ) {
        archive::unpack(file, bytes, &mut |member| match member {
            Member::File(name, bytes) if wanted(name) => {
                self.read_plain(name, bytes, detail, report)
            }
            Member::File(..) => {}
            Member::PassedOver(why) => report(Found::PassedOver(why)),
            Member::Unreadable(error) => report(Found::Error(error)),
        });
    }

    fn read_plain(
        &mut self,
        file: &str,
        bytes: &[u8],
        detail: Detail,
        report: &mut dyn FnMut(Found),
    ) {
        let bytes = decode_text(bytes);
        // The strict check is many times faster than the lossy one.
        let text =
            str::from_utf8(&bytes).map_or_else(|_| String::from_utf8_lossy(&bytes), Into::into);
        let mut report_all = |skimmed: Skimmed| {
            for (mut found, texts) in skimmed.found {
                if let (Found::Run(run), Detail::Full) = (&mut found, detail) {
                    fill_in(run, &texts);
                }
                report(found);
            }
        };
        let skimmed = self.skimmer.skim(file, &text);
        match skimmed.is_damaged.then(|| repair(&text)).flatten() {
            Some(repaired) => {
                drop(skimmed);
                report_all(self.skimmer.skim(file, &repaired));
            }
            None => report_all(skimmed),
        }
    }
}

/// Adds what skimming left out. A value takes many times more memory than its text, so there is a limit on their number.
fn fill_in(run: &mut Trajectory, texts: &[&str]) {
    let mut values_left = MAX_VALUES_PER_RUN;
    for (record, text) in run.records.iter_mut().zip(texts) {
        let repaired = repair(text);
        let Ok(fields) = serde_json::from_str::<Fields>(repaired.as_deref().unwrap_or(text)) else {
            continue;
        };
        let bulk = fields.iter().filter(|(key, _)| decode::BULK_FIELDS.contains(key));
        let values: usize = bulk.map(|(_, value)| count_values(value.get())).sum();
        if values > values_left.min(MAX_VALUES_PER_RECORD) {
            run.is_abridged = true;
            continue;
        }
        values_left -= values;
        if let Ok(Some(full)) =
            decode::decode(&fields.text("type").unwrap_or_default(), &fields, Detail::Full)
        {
            *record = full;
        }
    }
}

/// How many values a JSON text holds, without building them. An empty list or object counts twice.
fn count_values(json: &str) -> usize {
    let (mut count, mut in_string, mut is_escaped) = (1, false, false);
    for byte in json.bytes() {
        match byte {
            _ if is_escaped => is_escaped = false,
            b'\\' => is_escaped = true,
            b'"' => in_string = !in_string,
            b',' | b'[' | b'{' if !in_string => count += 1,
            _ => {}
        }
    }
    count
}
