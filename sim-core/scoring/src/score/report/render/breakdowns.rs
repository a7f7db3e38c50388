//! Where each model does well and badly: by the scenarios' labels, by twin pair, and by step.

use super::table::{Row, Table, row, unverified};
use crate::score::{Breakdown, Finding, ModelSummary, Report};

const MAX_FINDINGS: usize = 10;
const MAX_FINDINGS_OF_A_MODEL: usize = 5;

pub(super) type Groups = fn(&ModelSummary) -> &Vec<Breakdown>;

/// Each label by which scenarios are grouped.
pub(super) const LABELS: [(&str, Groups); 4] = [
    ("system", |model| &model.by_system),
    ("difficulty", |model| &model.by_difficulty),
    ("split", |model| &model.by_split),
    ("kind", |model| &model.by_kind),
];

pub(super) fn by_label(report: &Report) -> [Table<'_>; 4] {
    LABELS.map(|(label, groups)| {
        let divided = report.models.iter().filter(|model| groups(model).len() > 1);
        let rows = divided.flat_map(|model| {
            groups(model).iter().map(move |Breakdown { name, summary, .. }| {
                let mut row = row!["model" => &model.label, label => name];
                row.push(unverified(summary.unverified));
                row.extend(row![
                    "score" => summary.score,
                    "pass rate" => summary.pass_rate,
                    "scenarios" => summary.scenarios,
                    "runs" => summary.runs,
                    "excluded" => summary.excluded,
                ]);
                row
            })
        });
        Table::new(format!("By {label}"), rows)
    })
}

pub(super) fn twins(report: &Report) -> [Table<'_>; 2] {
    let all = || report.models.iter().filter_map(|model| Some((model, model.twins.as_ref()?)));
    let pairs = all().flat_map(|(model, twins)| {
        twins.pairs.iter().map(|pair| {
            let mut row = row![
                "model" => &model.label,
                "first" => &pair.first,
                "second" => &pair.second,
                "seeds" => pair.seeds,
                "both" => pair.both,
                "first only" => pair.first_only,
                "second only" => pair.second_only,
                "neither" => pair.neither,
            ];
            row.insert(3, unverified(pair.unverified));
            row
        })
    });
    let totals = all().map(|(model, twins)| {
        let mut row = row![
            "model" => &model.label,
            "passed both" => twins.both,
            "one" => twins.one,
            "neither" => twins.neither,
            "pairs" => twins.pairs.len(),
        ];
        row.insert(1, unverified(twins.pairs.iter().map(|pair| pair.unverified).sum()));
        row
    });
    let note = "Twins start alike and have different right answers. These are shares of seeds, as means over pairs.";
    [Table::new("By twin pair", pairs), Table::new("Twins", totals).with_notes([note.to_owned()])]
}

/// One run's own explanation says all that these would.
pub(super) fn findings(report: &Report) -> Vec<Table<'_>> {
    if report.scorecards.len() < 2 {
        return Vec::new();
    }
    let overall = |title, findings| {
        let all: &[Finding] = findings;
        Table::first(title, MAX_FINDINGS, all.iter().map(finding_row), all.len())
            .with_notes(super::alarm(report.unverified()))
    };
    let models = report.models.iter().filter(|_| report.models.len() > 1);
    let by_model = models.flat_map(|model| {
        model.missed_steps.iter().take(MAX_FINDINGS_OF_A_MODEL).map(|finding| {
            let mut row = row!["model" => &model.label];
            row.push(unverified(model.overall.unverified));
            row.extend(finding_row(finding));
            row
        })
    });
    let is_cut = report.models.iter().any(|it| it.missed_steps.len() > MAX_FINDINGS_OF_A_MODEL);
    let note =
        format!("The first {MAX_FINDINGS_OF_A_MODEL} of each model; JSON and CSV list them all.");
    vec![
        overall("Most often missed steps", &report.missed_steps),
        Table::new("Missed steps by model", by_model).with_notes(is_cut.then_some(note)),
        overall("Most frequent forbidden actions", &report.forbidden_actions),
    ]
}

fn finding_row(finding: &Finding) -> Row<'_> {
    row![
        "times" => finding.count,
        "of runs" => finding.runs,
        "scenario" => &finding.scenario,
        "step" => finding.severity.is_none().then_some(finding.number),
        "severity" => finding.severity.map(|severity| severity.name()),
        "action" => &finding.action,
        "why" => finding.rationale.as_ref(),
    ]
}
