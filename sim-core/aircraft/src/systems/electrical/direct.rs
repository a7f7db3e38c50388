//! DC distribution: the rectifiers, the battery buses, DC ESS and the static inverter.

use super::network::Network;
use super::{Bus, Contactor, Source};
use crate::catalog::Failure;
use crate::systems::parts::{Pair, Side, Tick};

impl Network {
    /// Each rectifier feeds its own bus. With one lost, the other reaches across through DC BAT.
    pub(super) fn connect_main_dc(&mut self, tick: &Tick, rectifier_2_input: Option<Source>) {
        let rectifier_1 =
            self.convert(Source::Rectifier1, self.feed(Bus::Ac1), !tick.has_failed(Failure::TR_1));
        let rectifier_2 =
            self.convert(Source::Rectifier2, rectifier_2_input, !tick.has_failed(Failure::TR_2));
        let is_on_ac_2 = rectifier_2.is_some() && self.is_live(Bus::Ac2);
        self.connect(
            tick,
            (rectifier_1, Contactor::Rectifier1Line, Bus::Dc1),
            rectifier_1.is_some(),
        );
        self.connect(tick, (rectifier_2, Contactor::Rectifier2Line, Bus::Dc2), is_on_ac_2);

        let (dc_1, dc_2) = (self.feed(Bus::Dc1), self.feed(Bus::Dc2));
        self.connect(tick, (dc_1, Contactor::DcTie1, Bus::DcBat), dc_1.or(dc_2).is_some());
        self.connect(tick, (dc_2, Contactor::DcTie2, Bus::DcBat), dc_1.xor(dc_2).is_some());
        // The batteries join DC BAT only later in the tick, so they can never feed DC 1 or DC 2 through it.
        self.supply(tick, Bus::Dc1, self.feed(Bus::DcBat));
        self.supply(tick, Bus::Dc2, self.feed(Bus::DcBat).filter(|_| dc_2.is_none()));

        self.connect(
            tick,
            (self.feed(Bus::Dc2), Contactor::Dc2ToService, Bus::DcGndFltSvc),
            is_on_ac_2,
        );
        self.connect(
            tick,
            (rectifier_2, Contactor::Rectifier2ToService, Bus::DcGndFltSvc),
            rectifier_2.is_some() && !is_on_ac_2,
        );
    }

    /// DC BAT feeds DC ESS while both main rectifiers work. Otherwise the essential rectifier does.
    pub(super) fn connect_dc_ess(&mut self, tick: &Tick) {
        let is_normal = self.output_of(Source::Rectifier1).is_some()
            && self.is_closed(Contactor::Rectifier2Line)
            && self.is_live(Bus::DcBat);
        self.connect(tick, (self.feed(Bus::DcBat), Contactor::DcBatToDcEss, Bus::DcEss), is_normal);

        let input = if self.is_closed(Contactor::EmergencyGeneratorLine) {
            Some(Source::EmergencyGenerator)
        } else {
            let ac_ess = self.feed(Bus::AcEss);
            let is_needed =
                self.switch(Contactor::EssentialRectifierFeed, !is_normal && ac_ess.is_some());
            ac_ess.filter(|_| is_needed)
        };
        let output =
            self.convert(Source::EssentialRectifier, input, !tick.has_failed(Failure::TR_ESS));
        self.connect(
            tick,
            (output, Contactor::EssentialRectifierLine, Bus::DcEss),
            !is_normal && output.is_some(),
        );
    }

    /// Each battery is wired to its hot bus, which a closed contactor joins to DC BAT.
    pub(super) fn connect_batteries(
        &mut self,
        tick: &Tick,
        has_charge: Pair<bool>,
        is_closed: Pair<bool>,
    ) {
        let joins = Pair::from_fn(|side| {
            is_closed[side] && has_charge[side] && !Bus::hot(side).is_broken(tick)
        });
        let together = match joins.0 {
            [true, true] => Some(Source::BothBatteries),
            [true, false] => Some(Source::Battery1),
            [false, true] => Some(Source::Battery2),
            [false, false] => None,
        };
        self.supply(tick, Bus::DcBat, together);
        for side in Side::BOTH {
            self.connect(
                tick,
                (self.feed(Bus::DcBat), Contactor::battery(side), Bus::hot(side)),
                is_closed[side],
            );
            self.supply(tick, Bus::hot(side), has_charge[side].then_some(Source::battery(side)));
        }
    }

    /// With no generator at all, battery 1 drives the inverter and battery 2 takes DC ESS.
    /// The inverter reaches AC ESS only above 50 kt.
    pub(super) fn connect_battery_backup(&mut self, tick: &Tick, is_above_50_kt: bool) {
        let has_generator = self.has_main_ac() || self.is_closed(Contactor::EmergencyGeneratorLine);
        let are_both_on =
            self.is_closed(Contactor::Battery1) && self.is_closed(Contactor::Battery2);
        let is_needed = self
            .switch(Contactor::Hot1ToInverter, !has_generator && (is_above_50_kt || are_both_on));

        let input = self.feed(Bus::DcHot1).filter(|_| is_needed);
        let inverter =
            self.convert(Source::StaticInverter, input, !tick.has_failed(Failure::STATIC_INVERTER));
        self.supply(tick, Bus::AcStatInv, inverter);
        self.connect(
            tick,
            (inverter, Contactor::InverterToAcEss, Bus::AcEss),
            !has_generator && is_above_50_kt,
        );
        self.connect(tick, (self.feed(Bus::DcHot2), Contactor::Hot2ToDcEss, Bus::DcEss), is_needed);
        self.connect(
            tick,
            (self.feed(Bus::DcEss), Contactor::DcEssShed, Bus::DcEssShed),
            !is_needed,
        );
    }
}
