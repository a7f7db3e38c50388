//! Cuts a diagnosis into clauses of normalized words, and finds phrases in them.

use std::borrow::Cow;

use super::vocabulary::{NUMBERED_FROM_LEFT, Role, SPELLINGS, look_up, sides_like};

/// "Fuel leak, left wing": an afterthought this short belongs to the clause before it.
const MAX_AFTERTHOUGHT_WORDS: usize = 3;

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Word {
    pub text: Cow<'static, str>,
    pub role: Role,
    pub is_denied: bool,
}

#[derive(Debug, Default)]
pub(super) struct Clause {
    pub words: Vec<Word>,
    /// It stands before or after an "or".
    pub is_hedged: bool,
    /// It follows a word such as "causing".
    pub is_consequence: bool,
}

impl Word {
    fn new(text: &str) -> Self {
        let (text, role) = match look_up(text) {
            Some((text, role)) => (text.into(), role),
            None => (stem(text).to_owned().into(), Role::Other),
        };
        Self { text, role, is_denied: false }
    }

    fn means_trouble(&self) -> bool {
        matches!(self.role, Role::Mode | Role::Fault)
    }

    /// Whether it can stand for `wanted`. Any trouble is a "fault", and so is "not working".
    fn answers(&self, wanted: &Self) -> bool {
        let is_trouble =
            if self.is_denied { self.role == Role::Health } else { self.means_trouble() };
        self.text == wanted.text && self.is_denied == wanted.is_denied
            || wanted.text == "fault" && !wanted.is_denied && is_trouble
    }
}

fn stem(word: &str) -> &str {
    let stems =
        ["ing", "ed", "es", "s", "e"].into_iter().filter_map(|suffix| word.strip_suffix(suffix));
    stems.into_iter().find(|stem| stem.len() >= 3).unwrap_or(word)
}

impl Clause {
    /// Whether it says that something is wrong, or is nothing but the name of a part.
    pub(super) fn blames(&self) -> bool {
        self.reports_trouble()
            || self.words.iter().all(|w| matches!(w.role, Role::Part | Role::Side))
    }

    /// Whether it says that something works, or has not failed.
    pub(super) fn clears(&self) -> bool {
        let clears =
            |w: &Word| if w.is_denied { w.means_trouble() } else { w.role == Role::Health };
        !self.reports_trouble() && self.words.iter().any(clears)
    }

    fn reports_trouble(&self) -> bool {
        self.words
            .iter()
            .any(|w| if w.is_denied { w.role == Role::Health } else { w.means_trouble() })
    }

    /// Whether all of `phrase` is here, in any order, with each side attached to one of its words.
    pub(super) fn holds(&self, phrase: &[Word]) -> bool {
        let others = || phrase.iter().filter(|wanted| wanted.role != Role::Side);
        let found = |wanted: &Word| self.words.iter().any(|word| word.answers(wanted));
        let anchors = || {
            // "Fault" can follow any part, so a side attaches to it only if the phrase has no other word.
            let is_vague = others().all(|wanted| wanted.text == "fault");
            let is_anchor = move |word: &Word| {
                others().any(|w| word.answers(w) && (is_vague || w.text != "fault"))
            };
            (0..self.words.len()).filter(move |&at| is_anchor(&self.words[at]))
        };
        let attached = |side: &Word| {
            others().next().is_none() || anchors().any(|at| self.is_nearest(side, at))
        };
        phrase.iter().all(found) && phrase.iter().filter(|w| w.role == Role::Side).all(attached)
    }

    /// Whether `side` is in the run of like sides ("1 and 2") nearest to the word at `anchor`.
    fn is_nearest(&self, side: &Word, anchor: usize) -> bool {
        let is_like = |at: &usize| sides_like(&side.text).contains(&&*self.words[*at].text);
        // Between two equally near, a number follows its noun and any other side precedes it.
        let follows = side.text.starts_with(|c: char| c.is_ascii_digit());
        let distance = |at: &usize| (at.abs_diff(anchor), (*at > anchor) != follows);
        let Some(nearest) = (0..self.words.len()).filter(is_like).min_by_key(distance) else {
            return false;
        };
        let after = (nearest..self.words.len()).take_while(is_like);
        after.chain((0..nearest).rev().take_while(is_like)).any(|at| self.words[at].answers(side))
    }

    fn is_afterthought_to(&self, previous: &Self) -> bool {
        let has_side = |clause: &Self| clause.words.iter().any(|word| word.role == Role::Side);
        self.words.len() <= MAX_AFTERTHOUGHT_WORDS
            && !self.reports_trouble()
            && !self.clears()
            && has_side(self)
            && !has_side(previous)
    }
}

/// Respells the verb "failed", so that it no longer stands for any trouble. "The reset failed" then differs from
/// "a reset cleared the fault", and from "a reset restored the failed generator".
pub(super) fn mark_failed_as_verb(text: &str) -> String {
    let text = text.to_lowercase();
    let mut pieces: Vec<_> = text.split_inclusive(|c: char| !c.is_alphanumeric()).collect();
    for at in 0..pieces.len() {
        let next = pieces.get(at + 1).and_then(|next| tokens(next).first().map(|t| Word::new(t)));
        let is_adjective = pieces[at].ends_with(' ')
            && next.is_some_and(|word| matches!(word.role, Role::Part | Role::Side));
        let word = pieces[at].trim_end_matches(|c: char| !c.is_alphanumeric());
        if matches!(word, "failed" | "fails") && !is_adjective {
            let ending = &pieces[at][word.len()..];
            pieces[at] = if ending == " " { "miscarried " } else { "miscarried, " };
        }
    }
    pieces.concat()
}

/// The words of an accepted or rejected answer.
pub(super) fn phrase(text: &str) -> Vec<Word> {
    clauses(text).into_iter().flat_map(|clause| clause.words).collect()
}

pub(super) fn clauses(text: &str) -> Vec<Clause> {
    let mut text = text.to_lowercase() + " ";
    for (spelling, plain) in SPELLINGS {
        if text.contains(spelling) {
            text = text.replace(spelling, plain);
        }
    }
    // A full stop inside a word is part of a failure id or a number.
    let sentences = text.split(['!', '?', ';', '\n']).flat_map(|part| part.split(". "));
    sentences.flat_map(|sentence| split_sentence(&words(sentence))).collect()
}

/// Runs of letters or of digits, and commas. `n1`, `2.5` and `3,000` stay whole: they name no side.
fn tokens(sentence: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    let mut rest = sentence;
    while let Some(start) = rest.find(|c: char| c.is_alphanumeric() || c == ',') {
        rest = &rest[start..];
        let run = |text: &str, is_inside: fn(char) -> bool| {
            text.find(|c| !is_inside(c)).unwrap_or(text.len())
        };
        let digits = |text| run(text, |c| c.is_ascii_digit());
        let length = match rest.as_bytes() {
            [b',', ..] => 1,
            [b'n', b'1' | b'2', ..] => 2,
            [b'0'..=b'9', ..] => {
                let (whole, after) = rest.split_at(digits(rest));
                let fraction = after.strip_prefix('.').map(digits).filter(|count| *count > 0);
                let thousands = after.strip_prefix(',').map(digits).filter(|count| *count == 3);
                whole.len() + fraction.or(thousands).map_or(0, |count| count + 1)
            }
            _ => run(rest, |c| c.is_alphanumeric() && !c.is_ascii_digit()),
        };
        tokens.push(&rest[..length]);
        rest = &rest[length..];
    }
    tokens
}

/// Always ends with a comma, which closes the last clause.
fn words(sentence: &str) -> Vec<Word> {
    let tokens = [tokens(sentence), vec![","]].concat();
    let mut words: Vec<_> = tokens.iter().map(|token| Word::new(token)).collect();
    for at in 1..words.len() {
        let names_a_thing = matches!(words[at].role, Role::Part | Role::Other);
        match tokens[at - 1] {
            "two" if names_a_thing && tokens[at].ends_with('s') => {
                words[at - 1] = Word::new("both")
            }
            // In "normal feed", the word is part of a name and does not say that something works.
            "normal" if names_a_thing => words[at - 1].role = Role::Other,
            _ => {}
        }
    }
    words.retain(|word| word.role != Role::Filler);
    for at in 1..words.len() {
        if words[at - 1].role == Role::Negation && ["1", "2", "3"].contains(&&*words[at].text) {
            words[at - 1].role = Role::Filler; // "No 1 engine"
        }
        if NUMBERED_FROM_LEFT.contains(&&*words[at].text) {
            match &*words[at - 1].text {
                "left" => words[at - 1].text = "1".into(),
                "right" => words[at - 1].text = "2".into(),
                _ => {}
            }
        }
    }
    words
}

fn split_sentence(words: &[Word]) -> Vec<Clause> {
    let mut clauses: Vec<Clause> = Vec::new();
    let (mut clause, mut is_denied) = (Clause::default(), false);
    for (at, word) in words.iter().enumerate() {
        let follows_negation = words[..at].last().is_some_and(|last| last.role == Role::Negation);
        match word.role {
            Role::Dismissal | Role::Evidence
                if follows_negation == (word.role == Role::Evidence) =>
            {
                clause.words.iter_mut().for_each(|word| word.is_denied = true);
                is_denied = true;
            }
            Role::Filler | Role::Dismissal | Role::Evidence => {}
            Role::Negation => is_denied = true,
            Role::Conjunction | Role::Hedge if joins_sides(&clause, &words[at + 1..]) => {}
            // "No leak or fire" denies both.
            Role::Hedge if is_denied => {}
            Role::Conjunction | Role::Hedge | Role::Consequence => {
                let is_hedged = word.role == Role::Hedge;
                let is_consequence = clause.is_consequence || word.role == Role::Consequence;
                let next = Clause { words: Vec::new(), is_hedged, is_consequence };
                let mut ended = std::mem::replace(&mut clause, next);
                ended.is_hedged |= is_hedged;
                match clauses.last_mut() {
                    _ if ended.words.is_empty() => {}
                    Some(previous) if !ended.is_hedged && ended.is_afterthought_to(previous) => {
                        previous.words.append(&mut ended.words);
                    }
                    _ => clauses.push(ended),
                }
                is_denied = false;
            }
            _ => clause.words.push(Word { is_denied, ..word.clone() }),
        }
    }
    clauses
}

/// "Gen 1 and 2", "left or right wing": one clause about two sides.
fn joins_sides(clause: &Clause, rest: &[Word]) -> bool {
    let sides = clause.words.last().zip(rest.first());
    sides.is_some_and(|(before, after)| sides_like(&before.text).contains(&&*after.text))
}
