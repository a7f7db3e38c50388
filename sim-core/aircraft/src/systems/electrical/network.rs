//! The state of the network in one tick: which contactors are closed, and what feeds what.
//!
//! It is always worked out afresh, from the sources downwards, so it settles without iterating.

use super::{Bus, Contactor, PoweredBuses, Source};
use crate::systems::parts::{Side, Tick};

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(super) struct Network {
    closed: u32,
    powered: PoweredBuses,
    feeds: [Option<Source>; Bus::COUNT],
    /// What drives each rectifier and the inverter.
    converter_inputs: [Option<Source>; Source::COUNT],
    working_converters: u16,
    /// A source that closed onto a short circuit.
    pub shorted: Option<Source>,
}

impl Network {
    /// A parked aircraft's, in which each battery keeps its hot bus live.
    pub(super) fn parked() -> Self {
        let mut network = Self::default();
        for side in Side::BOTH {
            network.feeds[Bus::hot(side) as usize] = Some(Source::battery(side));
            network.powered.add(Bus::hot(side));
        }
        network
    }

    /// Closes the contactor if `should_close`, and says whether it did.
    pub(super) fn switch(&mut self, contactor: Contactor, should_close: bool) -> bool {
        self.closed |= u32::from(should_close) << contactor as u32;
        should_close
    }

    /// Offers a bus a source. It keeps the first that it is given, and a broken bus takes none.
    pub(super) fn supply(&mut self, tick: &Tick, bus: Bus, source: Option<Source>) {
        if source.is_some() && !self.is_live(bus) && !bus.is_broken(tick) {
            self.feeds[bus as usize] = source;
            self.powered.add(bus);
        }
    }

    /// Switches a contactor between `source` and `bus`.
    pub(super) fn connect(
        &mut self,
        tick: &Tick,
        (source, contactor, bus): (Option<Source>, Contactor, Bus),
        should_close: bool,
    ) {
        if self.switch(contactor, should_close) {
            self.supply(tick, bus, source);
        }
    }

    /// Gives a converter its input, and returns its output.
    pub(super) fn convert(
        &mut self,
        converter: Source,
        input: Option<Source>,
        is_sound: bool,
    ) -> Option<Source> {
        self.converter_inputs[converter as usize] = input;
        self.working_converters |= u16::from(input.is_some() && is_sound) << converter as u16;
        self.output_of(converter)
    }

    pub(super) fn output_of(&self, converter: Source) -> Option<Source> {
        (self.working_converters & (1 << converter as u16) != 0).then_some(converter)
    }

    pub(super) fn input_of(&self, converter: Source) -> Option<Source> {
        self.converter_inputs[converter as usize]
    }

    pub(super) fn is_closed(&self, contactor: Contactor) -> bool {
        self.closed & (1 << contactor as u32) != 0
    }

    pub(super) fn feed(&self, bus: Bus) -> Option<Source> {
        self.feeds[bus as usize]
    }

    pub(super) fn is_live(&self, bus: Bus) -> bool {
        self.powered.has(bus)
    }

    pub(super) fn powered(&self) -> PoweredBuses {
        self.powered
    }

    pub(super) fn has_main_ac(&self) -> bool {
        self.powered.has_main_ac()
    }
}
