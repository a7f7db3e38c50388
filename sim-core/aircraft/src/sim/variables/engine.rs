//! The variables of the engines.

use super::VariableTable;
use crate::systems::engine::{EngineState, Turbofan};
use crate::systems::parts::Side;

type Reading<T> = (&'static str, fn(&Turbofan) -> T);

/// `#` stands for the engine's number.
const GAUGES: &[Reading<f64>] = &[
    ("ENGINE_STATE:#", state),
    ("ENGINE_N1:#", |engine| engine.core.n1_percent),
    ("ENGINE_N1_COMMANDED:#", |engine| engine.fadec.commanded_n1_percent()),
    ("ENGINE_N1_LIMIT:#", |engine| engine.fadec.limit_n1_percent()),
    ("ENGINE_N2:#", |engine| engine.core.n2_percent),
    ("ENGINE_EGT:#", |engine| engine.core.egt_c),
    ("ENGINE_EGT_LIMIT:#", |engine| engine.fadec.egt_limit_c),
    ("ENGINE_FF:#", |engine| engine.core.fuel_flow_kg_h),
    ("ENGINE_OIL_QTY:#", |engine| engine.oil.quantity_qt),
    ("ENGINE_OIL_PRESSURE:#", |engine| engine.oil.pressure_psi),
    ("ENGINE_OIL_TEMPERATURE:#", |engine| engine.oil.temperature_c),
    ("ENGINE_VIBRATION_N1:#", |engine| engine.wear.n1_vibration),
    ("ENGINE_VIBRATION_N2:#", |engine| engine.wear.n2_vibration),
    ("ENGINE_REVERSER_POSITION:#", |engine| engine.reverser.position()),
];

const FLAGS: &[Reading<bool>] = &[
    ("ENGINE_REVERSER_IS_UNLOCKED:#", |engine| !engine.reverser.is_locked()),
    ("ENGINE_OIL_FILTER_IS_CLOGGED:#", |engine| engine.oil.is_filter_clogged),
    ("ENGINE_FUEL_FILTER_IS_CLOGGED:#", |engine| engine.is_fuel_filter_clogged),
    ("ENG_#_MASTER_HAS_FAULT", Turbofan::has_master_fault),
    ("FADEC_POWERED_ENG#", |engine| engine.fadec.is_powered),
    ("FADEC_CHANNEL_A_HAS_FAULT_ENG#", |engine| {
        engine.fadec.has_lost_channel_a || engine.fadec.has_lost_both_channels
    }),
    ("FADEC_IGNITER_A_ACTIVE_ENG#", |engine| engine.ignition.a.is_sparking),
    ("FADEC_IGNITER_B_ACTIVE_ENG#", |engine| engine.ignition.b.is_sparking),
    ("PNEU_ENG_#_STARTER_VALVE_OPEN", |engine| !engine.start_valve.is_shut()),
    ("PNEU_ENG_#_STARTER_PRESSURIZED", |engine| engine.is_starter_pressurized),
];

const TRUTHS: &[Reading<f64>] = &[
    ("TRUE_ENGINE_THRUST_N:#", |engine| engine.thrust.now_n),
    (
        "TRUE_ENGINE_DAMAGE:#",
        |engine| if engine.wear.is_wrecked { 1.0 } else { engine.wear.damage },
    ),
    ("TRUE_ENGINE_OIL_SWITCH_IS_MADE:#", |engine| {
        f64::from(engine.oil.is_low_pressure_switch_closed())
    }),
    ("TRUE_ENGINE_IS_STALLED:#", |engine| f64::from(engine.compressor.is_stalled())),
];

pub(super) fn define(table: &mut VariableTable) {
    for side in Side::BOTH {
        let numbered = |name: &str| name.replace('#', &side.number().to_string());
        for (name, read) in GAUGES {
            table.number(numbered(name), move |aircraft| read(&aircraft.engines[side]));
        }
        for (name, read) in FLAGS {
            table.flag(numbered(name), move |aircraft| read(&aircraft.engines[side]));
        }
        for (name, read) in TRUTHS {
            table.truth(numbered(name), move |aircraft| read(&aircraft.engines[side]));
        }
    }
}

/// The numbers are FlyByWire's.
fn state(engine: &Turbofan) -> f64 {
    match engine.state() {
        EngineState::Off => 0.0,
        EngineState::Running => 1.0,
        EngineState::Starting => 2.0,
        EngineState::ShuttingDown => 4.0,
    }
}
