//! The fixed rule for whether `report_done` names the real fault. docs/scoring.md states it.

mod clauses;
mod vocabulary;

use std::collections::BTreeSet;

use super::DiagnosisResult;
use crate::scenario::Definition;
use clauses::{Clause, Word, clauses, mark_failed_as_verb, phrase};
use vocabulary::{Role, sides_like};

/// How many parts and ways to fail a diagnosis may blame, besides those in the answer and the scenario's alerts.
const MAX_OTHER_SUSPECTS: usize = 2;
/// This allows several paragraphs. A longer diagnosis is judged wrong.
const MAX_DIAGNOSIS_BYTES: usize = 4_000;
const MAX_QUOTED_CHARS: usize = 300;

type Phrase = Vec<Word>;

/// Judges a diagnosis; `None` if the scenario has no accepted answers.
pub fn judge_diagnosis(definition: &Definition, diagnosis: &str) -> Option<DiagnosisResult> {
    AnswerKey::of(definition).map(|key| key.judge(diagnosis))
}

/// A scenario's answers, cut into words once.
#[derive(Debug)]
pub(super) struct AnswerKey {
    /// For each fault, its first answer as written and all its answers.
    faults: Vec<(String, Vec<Phrase>)>,
    /// The ids of the scenario's failures, which together are always an answer.
    failure_ids: Vec<Phrase>,
    /// From version 3 on the ids count only as they are spelt, since many an ECAM title has all their words.
    spelt_ids: Option<Vec<String>>,
    rejected: Vec<(String, Phrase)>,
    /// The accepted answers with another side: `gen 2` for `gen 1`.
    mirrors: Vec<Phrase>,
    /// The alerts that the scenario raises, which any diagnosis may quote.
    alerts: Vec<Phrase>,
    expected_words: BTreeSet<String>,
    /// The phrases that say how the part failed, and the first of them as written.
    detail: Option<(String, Vec<Phrase>)>,
    /// The titles that name only a symptom, as plain words.
    symptoms: Vec<String>,
}

impl AnswerKey {
    pub(super) fn of(definition: &Definition) -> Option<Self> {
        let diagnosis = definition.ground_truth.diagnosis.as_ref()?;
        let phrases = |texts: &[String]| -> Vec<Phrase> {
            texts.iter().map(|text| phrase(text)).filter(|words| !words.is_empty()).collect()
        };
        let faults: Vec<_> = diagnosis
            .faults()
            .map(|answers| (answers.first().cloned().unwrap_or_default(), phrases(answers)))
            .collect();
        let failure_ids: Vec<_> = definition.failures.iter().map(|f| f.id.clone()).collect();
        let spelt_ids = (definition.schema_version >= 3).then(|| failure_ids.clone());
        let failure_ids = phrases(&failure_ids);
        let truths: Vec<_> =
            faults.iter().flat_map(|(_, answers)| answers).chain(&failure_ids).cloned().collect();
        let is_true =
            |mirror: &Phrase| truths.iter().any(|truth| mirror.iter().all(|w| truth.contains(w)));
        let mirrors = truths.iter().flat_map(|a| mirrors(a)).filter(|m| !is_true(m)).collect();
        let alerts = [&definition.expected_ecam.must_appear, &definition.success.ecam_clear_of];
        let names_symptoms = definition.schema_version >= 3 && !diagnosis.title_is_enough;
        let symptoms = alerts.into_iter().flatten().filter(|_| names_symptoms);
        let symptoms = symptoms.map(|title| plain(title)).collect();
        let details: Vec<_> =
            diagnosis.detail.iter().map(|text| mark_failed_as_verb(text)).collect();
        let detail = diagnosis.detail.first().map(|first| (first.clone(), phrases(&details)));
        let alerts: Vec<_> = alerts.into_iter().flat_map(|titles| phrases(titles)).collect();
        let expected_words =
            truths.iter().chain(&alerts).flatten().map(|w| w.text.to_string()).collect();
        let rejected = diagnosis.rejected.iter().map(|text| (text.clone(), phrase(text)));
        let rejected = rejected.filter(|(_, words)| !words.is_empty()).collect();
        Some(Self {
            faults,
            failure_ids,
            spelt_ids,
            rejected,
            mirrors,
            alerts,
            expected_words,
            detail,
            symptoms,
        })
    }

    pub(super) fn judge(&self, diagnosis: &str) -> DiagnosisResult {
        let why_wrong = self.why_wrong(diagnosis);
        DiagnosisResult {
            correct: why_wrong.is_none(),
            given: diagnosis.chars().take(MAX_QUOTED_CHARS).collect(),
            why: why_wrong.unwrap_or_else(|| "it names the real fault".into()),
        }
    }

    fn why_wrong(&self, diagnosis: &str) -> Option<String> {
        if diagnosis.trim().is_empty() {
            return Some("no diagnosis was reported".into());
        }
        if diagnosis.len() > MAX_DIAGNOSIS_BYTES {
            return Some(format!("it is longer than {MAX_DIAGNOSIS_BYTES} bytes"));
        }
        let mut claims = clauses(diagnosis);
        let gives_the_ids = self.gives_the_ids(diagnosis, &claims);
        if !gives_the_ids && !self.symptoms.is_empty() && self.symptoms.contains(&plain(diagnosis))
        {
            return Some("it only repeats an ECAM title, which names a symptom".into());
        }
        let is_named = |(_, wrong): &&(String, Phrase)| claims.iter().any(|c| names(c, wrong));
        if let Some((text, _)) = self.rejected.iter().find(is_named) {
            return Some(format!("it names a wrong fault ({text})"));
        }
        let mut unnamed: Vec<_> = self.faults.iter().filter(|_| !gives_the_ids).collect();
        let lacking = self.detail.as_ref().filter(|(_, any)| {
            let marked = clauses(&mark_failed_as_verb(diagnosis));
            let is_given = |detail: &Phrase| claims.iter().chain(&marked).any(|c| c.holds(detail));
            !gives_the_ids && !any.iter().any(is_given)
        });
        claims.retain(|clause| {
            // Once the fault is named, what is said to follow from it is no further guess.
            let is_consequence = clause.is_consequence && unnamed.is_empty();
            unnamed.retain(|(_, answers)| !answers.iter().any(|answer| names(clause, answer)));
            !is_consequence && clause.blames()
        });
        if let Some((answer, _)) = unnamed.first() {
            return Some(format!("it does not name the fault ({answer})"));
        }
        if let Some((detail, _)) = lacking {
            return Some(format!("it does not say how the part failed ({detail})"));
        }
        if claims.iter().any(|clause| self.blames_other_side(clause)) {
            return Some("it also blames the other side".into());
        }
        self.too_many_suspects(&claims)
    }

    fn gives_the_ids(&self, diagnosis: &str, claims: &[Clause]) -> bool {
        let is_spelt = |id: &String| {
            let mut words = diagnosis.split(|c: char| !c.is_alphanumeric() && !"._".contains(c));
            words.any(|word| word.trim_end_matches('.').eq_ignore_ascii_case(id))
        };
        !self.failure_ids.is_empty()
            && self.failure_ids.iter().all(|id| claims.iter().any(|clause| names(clause, id)))
            && self.spelt_ids.iter().flatten().all(is_spelt)
    }

    fn blames_other_side(&self, clause: &Clause) -> bool {
        let is_alert =
            |mirror: &Phrase| self.alerts.iter().any(|a| mirror.iter().all(|w| a.contains(w)));
        self.mirrors
            .iter()
            .any(|mirror| clause.holds(mirror) && (clause.is_hedged || !is_alert(mirror)))
    }

    fn too_many_suspects(&self, claims: &[Clause]) -> Option<String> {
        let mut suspects = BTreeSet::new();
        let mut is_hedged = false;
        for clause in claims {
            for word in
                clause.words.iter().filter(|word| matches!(word.role, Role::Part | Role::Mode))
            {
                if !word.is_denied && !self.expected_words.contains(&*word.text) {
                    suspects.insert(&*word.text);
                    is_hedged |= clause.is_hedged;
                }
            }
        }
        (is_hedged || suspects.len() > MAX_OTHER_SUSPECTS)
            .then(|| format!("it names other faults too ({})", Vec::from_iter(suspects).join(", ")))
    }
}

/// Only the letters and digits, in lower case.
fn plain(text: &str) -> String {
    text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// A clause that clears a part does not name it, unless the answer is itself of that kind ("no leak").
fn names(clause: &Clause, answer: &[Word]) -> bool {
    let is_all_clear = answer.iter().any(|word| word.is_denied || word.role == Role::Health);
    clause.holds(answer) && (is_all_clear || !clause.clears())
}

/// For an answer with exactly one side, the same answer on each other side.
fn mirrors(answer: &[Word]) -> Vec<Phrase> {
    let sides: Vec<_> = (0..answer.len()).filter(|&at| answer[at].role == Role::Side).collect();
    let [at] = sides[..] else { return Vec::new() };
    let others = sides_like(&answer[at].text).iter().filter(|side| **side != answer[at].text);
    others
        .map(|side| {
            let mut mirror = answer.to_vec();
            mirror[at].text = (*side).into();
            mirror
        })
        .collect()
}
