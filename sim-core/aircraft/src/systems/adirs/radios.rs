//! Radio altimeters, transponders, TCAS and GPWS, at the level of what is available.

use crate::catalog::Position::Sys2;
use crate::catalog::{Control, Failure};
use crate::systems::electrical::{Bus, PoweredBuses};
use crate::systems::parts::{Pair, Settles, Side, Tick};

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Radios {
    pub altimeters: Pair<Radio>,
    pub transponders: Pair<Radio>,
    pub tcas: Radio,
    pub gpws: Radio,
    is_second_transponder_selected: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Radio {
    is_working: bool,
    has_fault: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct RadioSupplies {
    pub buses: PoweredBuses,
    pub has_ir_1: bool,
    pub has_adr_1: bool,
}

impl Settles for Radios {
    type Inputs = RadioSupplies;

    /// TCAS and GPWS are wired to ADIRU 1 alone.
    fn update(
        &mut self,
        tick: &Tick,
        &RadioSupplies { buses, has_ir_1, has_adr_1 }: &RadioSupplies,
    ) {
        let radio = |bus, failure, has_inputs: bool| {
            let has_fault = buses.has(bus) && tick.has_failed(failure);
            Radio { is_working: buses.has(bus) && !has_fault && has_inputs, has_fault }
        };
        self.altimeters = Pair([
            radio(Bus::Ac1, Failure::RADIO_ALTIMETER_1, true),
            radio(Bus::Ac2, Failure::RADIO_ALTIMETER_2, true),
        ]);
        self.transponders = Pair([
            radio(Bus::AcEssShed, Failure::TRANSPONDER_1, true),
            radio(Bus::Ac2, Failure::TRANSPONDER_2, true),
        ]);
        self.is_second_transponder_selected = tick.is_at(Control::ATC_SYSTEM, Sys2);

        let has_tcas_inputs = self.is_replying() && has_ir_1;
        self.tcas = radio(Bus::Ac1, Failure::TCAS, has_tcas_inputs);
        let has_gpws_inputs = tick.is_on(Control::GPWS_SYS)
            && buses.has(Bus::DcEss)
            && self.altimeters[Side::Left].is_working
            && has_adr_1;
        self.gpws = radio(Bus::Ac1, Failure::GPWS, has_gpws_inputs);
    }
}

impl Radios {
    pub(crate) fn selected_transponder(&self) -> Side {
        if self.is_second_transponder_selected { Side::Right } else { Side::Left }
    }

    pub(crate) fn is_replying(&self) -> bool {
        self.transponders[self.selected_transponder()].is_working
    }
}

impl Radio {
    pub(crate) fn is_working(self) -> bool {
        self.is_working
    }

    /// It has power, and reports a fault of its own.
    pub(crate) fn has_fault(self) -> bool {
        self.has_fault
    }
}
