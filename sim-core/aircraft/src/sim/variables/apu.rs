//! The variables of the APU.

use super::VariableTable;
use crate::catalog::markings::APU_EGT_AMBER_MARGIN_C;
use crate::systems::apu::Shutdown;

pub(super) fn define(table: &mut VariableTable) {
    table.number("APU_N", |a| a.apu.n_percent());
    table.number("APU_N_RAW", |a| a.apu.n_percent());
    table.number("APU_EGT", |a| a.apu.egt_c());
    table.number("APU_EGT_WARNING", |a| a.apu.egt_limit_c());
    table.number("APU_EGT_CAUTION", |a| a.apu.egt_limit_c() - APU_EGT_AMBER_MARGIN_C);
    table.number("APU_FLAP_OPEN_PERCENTAGE", |a| 100.0 * a.apu.flap_open_fraction());
    table.flag("APU_FLAP_FULLY_OPEN", |a| a.apu.flap_open_fraction() >= 1.0);
    table.flag("APU_ECB_IS_AWAKE", |a| a.apu.is_awake());
    table.flag("APU_LOW_OIL_LEVEL", |a| a.apu.has_low_oil_level());

    table.flag("APU_IS_AUTO_SHUTDOWN", |a| a.apu.has_shut_down_automatically());
    table.flag("APU_IS_EMERGENCY_SHUTDOWN", |a| a.apu.shutdown() == Some(Shutdown::Emergency));
    table.flag("APU_LOW_FUEL_PRESSURE_FAULT", |a| {
        a.apu.shutdown() == Some(Shutdown::LowFuelPressure)
    });
    table.flag("ECAM_INOP_SYS_APU", |a| a.is_apu_inoperative());

    table.flag("OVHD_APU_MASTER_SW_PB_HAS_FAULT", |a| {
        a.apu.is_awake() && a.apu.shutdown().is_some()
    });
    table.flag("OVHD_APU_START_PB_IS_AVAILABLE", |a| a.apu.is_available());
    table.flag("OVHD_APU_START_PB_IS_ON", |a| a.apu.is_start_selected());

    table.truth("TRUE_APU_START_ATTEMPTS", |a| a.apu.start_attempts().into());
}
