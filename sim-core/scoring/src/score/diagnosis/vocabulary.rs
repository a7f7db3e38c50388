//! The fixed word lists by which a diagnosis is read. Changing them changes the `diagnosis` of old runs.

/// The part that a word plays in a diagnosis.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    /// A part or system that can be at fault.
    Part,
    /// A particular way to fail, such as a leak.
    Mode,
    /// Says only that something is wrong.
    Fault,
    /// Says that something works.
    Health,
    Side,
    /// Denies what follows it.
    Negation,
    /// Denies its whole clause.
    Dismissal,
    /// Denies its whole clause after a "not".
    Evidence,
    /// Starts a new clause.
    Conjunction,
    /// Starts a clause that offers another answer.
    Hedge,
    /// Starts the consequences, which last to the end of the sentence.
    Consequence,
    Filler,
    Other,
}

/// Words that mean the same are joined by `/`, and the first stands for them all.
const WORDS: &[(Role, &str)] = &[
    (
        Role::Part,
        "gen/generator/generators/gens eng/engine/engines apu idg tr/tru/trs/rectifier/transformer \
         bat/battery/batteries/batt inverter/inv hyd/hydraulic/hydraulics pump/pumps \
         reservoir/rsvr/reservoirs ptu fuel bleed/bleeds pack/packs outflow controller/cpc/controllers \
         gear/lgciu/undercarriage brake/brakes/braking flap/flaps slat/slats elac sec fac \
         adr/adrs/adiru ir/irs/inertial pitot/probe/probes/pitots oil cargo avionics/avncs \
         lavatory/lav/toilet reverser/reverse",
    ),
    (
        Role::Mode,
        "leak/leaks/leaking/leakage/leaked fire/fires/burning smoke/fumes \
         overheat/overheating/overheated/ovht/overtemperature flameout/flamed stall/surge/stalled/surging \
         decompression/depressurization/depressurisation/depressurized/depressurised \
         imbalance/unbalance/imbalanced/unbalanced jam/jammed/stuck/seized/seizure \
         blocked/blockage/clog/clogged/obstructed/iced damage/damaged vibration/vibrations/vib \
         overspeed overload/overloaded short/shorted/shorts",
    ),
    (
        Role::Fault,
        "fault/faults/faulty/faulted/fail/fails/failed/failing/failure/failures/inop/inoperative/lost/loss/\
         malfunction/malfunctioned/malfunctioning/broken/dead/trip/tripped/offline/problem/defective/\
         unserviceable/unavailable/cause/culprit \
         low/lo high/hi unreliable/erroneous spurious/false disagree/disagreement",
    ),
    (
        Role::Health,
        "healthy/ok/okay/fine/good/unaffected/serviceable/intact/normally normal available/avail \
         working/works/operating/operative/operational/running/online/functioning \
         supplying/supplies/feeding/feeds/powering/powers/powered/carrying/carries",
    ),
    (Role::Side, "1/one 2/two 3/three left/l/lh right/r/rh green/g yellow/y blue/b"),
    (Role::Negation, "not/no/never/without/neither/nor/cannot/rather/instead"),
    (Role::Dismissal, "excluded/ruled/unlikely"),
    (Role::Evidence, "present/found/detected/confirmed/observed/evident/suspected/indicated"),
    (
        Role::Conjunction,
        ",/and/but/while/whereas/plus/also/then/after/because/due/since/which/following",
    ),
    (Role::Hedge, "or/alternatively"),
    (
        Role::Consequence,
        "causing/leading/resulting/result/so/therefore/hence/consequently/thus/with/secondary/\
         consequence/consequences/consequential/cascade/cascading/associated/subsequent",
    ),
    (
        Role::Filler,
        "the/a/an/of/in/on/at/to/from/by/is/was/are/were/has/had/have/been/be/it/its/s/did/does/than/\
         number/nr/system/sys/side/hand",
    ),
    (
        Role::Other,
        "elec/electric/electrical pressure/pr/press ess/essential emer/emergency bus/buses/busbar \
         cabin/cab center/centre/ctr temperature/temp level/lvl crossfeed/xfeed airspeed/speed/ias \
         both/dual/double extend/extension/extended/extending retract/retraction/retracted n1 n2",
    ),
];

/// The word that stands for `word`, and its role.
pub(super) fn look_up(word: &str) -> Option<(&'static str, Role)> {
    use std::collections::BTreeMap;
    use std::sync::LazyLock;
    static INDEX: LazyLock<BTreeMap<&str, (&str, Role)>> = LazyLock::new(|| {
        let mut index = BTreeMap::new();
        for &(role, groups) in WORDS {
            for group in groups.split_whitespace() {
                let first = group.split('/').next().unwrap_or(group);
                index.extend(group.split('/').map(|word| (word, (first, role))));
            }
        }
        index
    });
    INDEX.get(word).copied()
}

/// The sides that could be mistaken for `side`, itself included.
pub(super) fn sides_like(side: &str) -> &'static [&'static str] {
    const AXES: [&[&str]; 3] = [&["1", "2", "3"], &["left", "right"], &["green", "yellow", "blue"]];
    AXES.into_iter().find(|axis| axis.contains(&side)).unwrap_or_default()
}

/// The parts of which the left one is number 1.
pub(super) const NUMBERED_FROM_LEFT: [&str; 5] = ["eng", "gen", "idg", "pack", "bleed"];

/// Spellings in several words, and what they become before the text is cut up.
pub(super) const SPELLINGS: [(&str, &str); 11] = [
    ("n't", " not"),
    ("n\u{2019}t", " not"),
    ("flame-out", "flameout"),
    ("flame out", "flameout"),
    ("auxiliary power unit", "apu"),
    ("integrated drive generator", "idg"),
    ("cross-feed", "crossfeed"),
    ("l/g", "gear"),
    ("shut down", "shutdown"),
    (" one of ", " "),
    ("no. ", "no "),
];
