//! The contactors, under the numbers they have on the wiring diagram.

use crate::systems::parts::Side;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Contactor {
    GeneratorLine1,
    GeneratorLine2,
    ExternalPowerLine,
    ApuGeneratorLine,
    BusTie1,
    BusTie2,
    AcEssNormalFeed,
    AcEssAlternateFeed,
    EmergencyGeneratorLine,
    /// Between AC ESS and the essential rectifier. The emergency generator feeds through it backwards.
    EssentialRectifierFeed,
    InverterToAcEss,
    AcEssShed,
    Rectifier2Feed,
    GroundServiceFeed,
    Rectifier1Line,
    Rectifier2Line,
    Dc2ToService,
    Rectifier2ToService,
    DcTie1,
    DcTie2,
    DcBatToDcEss,
    EssentialRectifierLine,
    Hot1ToInverter,
    Hot2ToDcEss,
    DcEssShed,
    Battery1,
    Battery2,
    ApuStarter,
}

impl Contactor {
    pub(crate) const NUMBERED: [(Self, &str); 28] = [
        (Self::GeneratorLine1, "9XU1"),
        (Self::GeneratorLine2, "9XU2"),
        (Self::ExternalPowerLine, "3XG"),
        (Self::ApuGeneratorLine, "3XS"),
        (Self::BusTie1, "11XU1"),
        (Self::BusTie2, "11XU2"),
        (Self::AcEssNormalFeed, "3XC1"),
        (Self::AcEssAlternateFeed, "3XC2"),
        (Self::EmergencyGeneratorLine, "2XE"),
        (Self::EssentialRectifierFeed, "15XE1"),
        (Self::InverterToAcEss, "15XE2"),
        (Self::AcEssShed, "8XH"),
        (Self::Rectifier2Feed, "14PU"),
        (Self::GroundServiceFeed, "12XN"),
        (Self::Rectifier1Line, "5PU1"),
        (Self::Rectifier2Line, "5PU2"),
        (Self::Dc2ToService, "8PN"),
        (Self::Rectifier2ToService, "3PX"),
        (Self::DcTie1, "1PC1"),
        (Self::DcTie2, "1PC2"),
        (Self::DcBatToDcEss, "4PC"),
        (Self::EssentialRectifierLine, "3PE"),
        (Self::Hot1ToInverter, "2XB1"),
        (Self::Hot2ToDcEss, "2XB2"),
        (Self::DcEssShed, "8PH"),
        (Self::Battery1, "6PB1"),
        (Self::Battery2, "6PB2"),
        (Self::ApuStarter, "10KA_AND_5KA"),
    ];

    pub(crate) fn generator_line(side: Side) -> Self {
        side.pick(Self::GeneratorLine1, Self::GeneratorLine2)
    }

    pub(crate) fn battery(side: Side) -> Self {
        side.pick(Self::Battery1, Self::Battery2)
    }

    pub(super) fn bus_tie(side: Side) -> Self {
        side.pick(Self::BusTie1, Self::BusTie2)
    }
}
