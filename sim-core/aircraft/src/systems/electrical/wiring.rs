//! The wiring diagram as data, to check the distribution logic against by another route.

use super::{Bus, Contactor, Electrical, Source};
use crate::systems::parts::Side;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Node {
    Bar(Bus),
    Output(Source),
    Input(Source),
    TieBar,
    /// Between a generator's line contactor, its bus and its bus tie contactor.
    Junction(Side),
}

/// Current flows from the first node to the second, through the contactor if there is one.
type Wire = (Node, Option<Contactor>, Node);

#[rustfmt::skip]
const WIRES: &[Wire] = {
    use {Bus::*, Contactor as C, Node::*, Side::*, Source as S};
    &[
        (Output(S::Generator1), Some(C::GeneratorLine1), Junction(Left)),
        (Output(S::Generator2), Some(C::GeneratorLine2), Junction(Right)),
        (Output(S::ExternalPower), Some(C::ExternalPowerLine), TieBar),
        (Output(S::ApuGenerator), Some(C::ApuGeneratorLine), TieBar),
        (Junction(Left), Some(C::BusTie1), TieBar),
        (Junction(Right), Some(C::BusTie2), TieBar),
        (TieBar, Some(C::BusTie1), Junction(Left)),
        (TieBar, Some(C::BusTie2), Junction(Right)),
        (Junction(Left), None, Bar(Ac1)),
        (Junction(Right), None, Bar(Ac2)),
        (Bar(Ac1), Some(C::AcEssNormalFeed), Bar(AcEss)),
        (Bar(Ac2), Some(C::AcEssAlternateFeed), Bar(AcEss)),
        (Bar(AcEss), Some(C::AcEssShed), Bar(AcEssShed)),
        (Output(S::EmergencyGenerator), Some(C::EmergencyGeneratorLine), Input(S::EssentialRectifier)),
        (Input(S::EssentialRectifier), Some(C::EssentialRectifierFeed), Bar(AcEss)),
        (Bar(AcEss), Some(C::EssentialRectifierFeed), Input(S::EssentialRectifier)),
        (Bar(Ac1), None, Input(S::Rectifier1)),
        (Bar(Ac2), Some(C::Rectifier2Feed), Input(S::Rectifier2)),
        (Output(S::ExternalPower), Some(C::GroundServiceFeed), Input(S::Rectifier2)),
        (Input(S::Rectifier2), None, Bar(AcGndFltSvc)),
        (Output(S::Rectifier1), Some(C::Rectifier1Line), Bar(Dc1)),
        (Output(S::Rectifier2), Some(C::Rectifier2Line), Bar(Dc2)),
        (Output(S::Rectifier2), Some(C::Rectifier2ToService), Bar(DcGndFltSvc)),
        (Bar(Dc2), Some(C::Dc2ToService), Bar(DcGndFltSvc)),
        (Bar(Dc1), Some(C::DcTie1), Bar(DcBat)),
        (Bar(Dc2), Some(C::DcTie2), Bar(DcBat)),
        (Bar(DcBat), Some(C::DcTie1), Bar(Dc1)),
        (Bar(DcBat), Some(C::DcTie2), Bar(Dc2)),
        (Bar(DcBat), Some(C::DcBatToDcEss), Bar(DcEss)),
        (Output(S::EssentialRectifier), Some(C::EssentialRectifierLine), Bar(DcEss)),
        (Bar(DcEss), Some(C::DcEssShed), Bar(DcEssShed)),
        (Output(S::Battery1), None, Bar(DcHot1)),
        (Output(S::Battery2), None, Bar(DcHot2)),
        (Bar(DcHot1), Some(C::Battery1), Bar(DcBat)),
        (Bar(DcHot2), Some(C::Battery2), Bar(DcBat)),
        (Bar(DcBat), Some(C::Battery1), Bar(DcHot1)),
        (Bar(DcBat), Some(C::Battery2), Bar(DcHot2)),
        (Bar(DcHot1), Some(C::Hot1ToInverter), Input(S::StaticInverter)),
        (Bar(DcHot2), Some(C::Hot2ToDcEss), Bar(DcEss)),
        (Output(S::StaticInverter), None, Bar(AcStatInv)),
        (Output(S::StaticInverter), Some(C::InverterToAcEss), Bar(AcEss)),
    ]
};

impl Electrical {
    /// How many live buses no path of closed contactors joins to a source with output. It should be none.
    pub(crate) fn buses_live_without_source(&self) -> usize {
        let mut reached: Vec<Node> = self.sources_with_output().map(Node::Output).collect();
        let mut visited = 0;
        while let Some(&node) = reached.get(visited) {
            visited += 1;
            for next in self.downstream_of(node) {
                if !reached.contains(&next) {
                    reached.push(next);
                }
            }
        }
        Bus::all()
            .filter(|bus| self.is_powered(*bus) && !reached.contains(&Node::Bar(*bus)))
            .count()
    }

    fn sources_with_output(&self) -> impl Iterator<Item = Source> {
        let potentials_v = [
            (Source::Generator1, self.generator(Side::Left).potential_v()),
            (Source::Generator2, self.generator(Side::Right).potential_v()),
            (Source::ApuGenerator, self.apu_generator().potential_v()),
            (Source::ExternalPower, self.external_power().potential_v()),
            (Source::EmergencyGenerator, self.emergency_generator().potential_v()),
            (Source::Battery1, self.battery(Side::Left).potential_v()),
            (Source::Battery2, self.battery(Side::Right).potential_v()),
        ];
        potentials_v.into_iter().filter(|(_, volts)| *volts > 0.0).map(|(source, _)| source)
    }

    fn downstream_of(&self, node: Node) -> impl Iterator<Item = Node> {
        let conducts = !matches!(node, Node::Bar(bus) if !self.is_powered(bus));
        let wired = WIRES.iter().filter(move |(from, contactor, _)| {
            conducts && *from == node && contactor.is_none_or(|contactor| self.is_closed(contactor))
        });
        let converted = match node {
            Node::Input(converter) if self.has_output(converter) => Some(Node::Output(converter)),
            _ => None,
        };
        wired.map(|wire| wire.2).chain(converted)
    }
}
