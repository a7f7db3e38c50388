//! AC distribution: the main buses, AC ESS and the ground service bus.

use super::network::Network;
use super::{Bus, Contactor, Source};
use crate::catalog::Position::{Auto, Norm};
use crate::catalog::{Control, Failure};
use crate::systems::parts::{Pair, Side, Tick};

/// The main sources whose output is within limits.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct MainSources {
    pub generators: Pair<bool>,
    pub apu_generator: bool,
    pub external_power: bool,
}

impl Network {
    /// Each main bus takes its own generator, then ground power, then the APU, then the other
    /// generator. Sources are never paralleled.
    pub(super) fn connect_main_ac(&mut self, tick: &Tick, sources: &MainSources) {
        let on_line = Pair::from_fn(|side| {
            let is_allowed = side == Side::Right || tick.is_on(Control::GEN_1_LINE);
            self.switch(Contactor::generator_line(side), sources.generators[side] && is_allowed)
        });
        let tie_bar = self.connect_tie_bar(tick, sources, on_line);
        let may_tie =
            tick.is_at(Control::BUS_TIE, Auto) && !tick.has_failed(Failure::BUS_TIE_CONTACTORS);
        let feeds = Pair::from_fn(|side| {
            let own = Source::generator(side);
            let needs_tie = tie_bar == Some(own) || (tie_bar.is_some() && !on_line[side]);
            let is_tied = self.switch(Contactor::bus_tie(side), may_tie && needs_tie);
            on_line[side].then_some(own).or(tie_bar.filter(|_| is_tied))
        });

        let is_shorted = Pair::from_fn(|side| {
            tick.has_failed(side.pick(Failure::SHORT_CIRCUIT_AC_1, Failure::SHORT_CIRCUIT_AC_2))
        });
        self.shorted =
            Side::BOTH.into_iter().find_map(|side| feeds[side].filter(|_| is_shorted[side]));
        for side in Side::BOTH {
            // A short pulls down everything that its source feeds, until that source trips.
            let is_pulled_down = is_shorted[side] || feeds[side] == self.shorted;
            self.supply(tick, Bus::main_ac(side), feeds[side].filter(|_| !is_pulled_down));
        }
    }

    fn connect_tie_bar(
        &mut self,
        tick: &Tick,
        sources: &MainSources,
        on_line: Pair<bool>,
    ) -> Option<Source> {
        if on_line.both() {
            None
        } else if self.switch(
            Contactor::ExternalPowerLine,
            sources.external_power && tick.is_on(Control::EXT_PWR),
        ) {
            Some(Source::ExternalPower)
        } else if self.switch(Contactor::ApuGeneratorLine, sources.apu_generator) {
            Some(Source::ApuGenerator)
        } else {
            Side::BOTH.into_iter().find(|side| on_line[*side]).map(Source::generator)
        }
    }

    /// AC 1 feeds AC ESS. AC 2 does with ALTN selected, or once the automatic transfer is due.
    pub(super) fn connect_ac_ess(&mut self, tick: &Tick, is_transfer_due: bool) {
        let is_normal = tick.is_at(Control::AC_ESS_FEED, Norm);
        let (ac_1, ac_2) = (self.feed(Bus::Ac1), self.feed(Bus::Ac2));
        self.connect(
            tick,
            (ac_1, Contactor::AcEssNormalFeed, Bus::AcEss),
            ac_1.is_some() && is_normal && !tick.has_failed(Failure::AC_ESS_NORMAL_FEED),
        );
        let transfers = is_transfer_due && !tick.has_failed(Failure::AC_ESS_AUTO_TRANSFER);
        self.connect(
            tick,
            (ac_2, Contactor::AcEssAlternateFeed, Bus::AcEss),
            ac_2.is_some() && (!is_normal || transfers),
        );
    }

    /// The emergency generator takes AC ESS when nothing else has it, and keeps AC ESS SHED alive.
    pub(super) fn connect_emergency_generator(&mut self, tick: &Tick, is_offered: bool) {
        let is_on_line =
            self.switch(Contactor::EmergencyGeneratorLine, is_offered && !self.is_live(Bus::AcEss));
        self.connect(
            tick,
            (Some(Source::EmergencyGenerator), Contactor::EssentialRectifierFeed, Bus::AcEss),
            is_on_line,
        );
        self.connect(
            tick,
            (self.feed(Bus::AcEss), Contactor::AcEssShed, Bus::AcEssShed),
            self.has_main_ac() || is_on_line,
        );
    }

    /// Returns what feeds the service bus and rectifier 2: AC 2, or else ground power, even with EXT PWR off.
    pub(super) fn connect_service_ac(
        &mut self,
        tick: &Tick,
        has_external_power: bool,
    ) -> Option<Source> {
        let is_sound = !tick.has_failed(Failure::TR_2);
        let feed = if self.switch(Contactor::Rectifier2Feed, is_sound && self.is_live(Bus::Ac2)) {
            self.feed(Bus::Ac2)
        } else {
            self.switch(Contactor::GroundServiceFeed, is_sound && has_external_power)
                .then_some(Source::ExternalPower)
        };
        self.supply(tick, Bus::AcGndFltSvc, feed);
        feed
    }
}
