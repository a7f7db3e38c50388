//! Invents airports, with their runways, weather and notices, and the names of everything on the map.

use a320_aircraft::world::Point;

use crate::line::airport::{Aid, Airport, Conditions, Runway, Surface};
use crate::line::dice::{Dice, rounded};
use crate::line::flight::Outlook;
use crate::line::paperwork::Notice;

const CONSONANTS: &[u8] = b"BDGKLMNPRSTV";
const VOWELS: &[u8] = b"AEIOU";
const FORECAST_RIGHT_SHARE: f64 = 0.7;
const SHORTENED_SHARE: f64 = 0.3;

const HARMLESS_NOTICES: [&str; 12] = [
    "taxiway C is closed",
    "a crane stands 3 NM north, 180 ft high",
    "birds near the threshold",
    "no fuel after 2200",
    "stands 4 to 9 are closed",
    "the windsock is unlit",
    "grass is being cut beside the runway",
    "the VOR is on test",
    "gliders to the west below 2000 ft",
    "customs need 30 minutes' notice",
    "the apron's floodlights are dimmed",
    "no engine runs at night",
];

/// Makes up names, and never the same one twice.
#[derive(Default)]
pub(super) struct Names(Vec<String>);

impl Names {
    /// No real airport's code begins with X.
    fn airport(&mut self, dice: &mut Dice) -> String {
        self.invent("X", 3, dice)
    }

    pub(super) fn fix(&mut self, dice: &mut Dice) -> String {
        self.invent("", 5, dice)
    }

    /// Two names never begin alike, so that a slip of one letter is not another name.
    fn invent(&mut self, prefix: &str, length: usize, dice: &mut Dice) -> String {
        loop {
            let letters = [CONSONANTS, VOWELS].into_iter().cycle().take(length);
            let name = letters.fold(prefix.to_owned(), |name, letters| {
                format!("{name}{}", char::from(letters[dice.index(letters.len())]))
            });
            if self.0.iter().all(|taken| taken[..3] != name[..3]) {
                self.0.push(name.clone());
                return name;
            }
        }
    }
}

/// A sound airport can take the aircraft as it is handed over. Any other may be short, fogged in, windswept or icy.
pub(super) fn invent(
    at: Point,
    course_deg: f64,
    is_sound: bool,
    names: &mut Names,
    dice: &mut Dice,
) -> (Airport, Outlook) {
    let number = ((course_deg / 10.0).round() - 1.0).rem_euclid(36.0) as u8 + 1;
    let best = if is_sound {
        dice.pick([Aid::Cat1, Aid::Cat3, Aid::Cat3])
    } else {
        dice.pick([Aid::Rnav, Aid::Cat1, Aid::Cat3])
    };
    let runways = [
        (number, best),
        (
            (number + 17) % 36 + 1,
            dice.pick([Aid::Rnav, if best == Aid::Rnav { best } else { Aid::Cat1 }]),
        ),
    ]
    .map(|(number, aid)| Runway { number, aid, fix: names.fix(dice) });
    let length_m = if is_sound || dice.chance(0.7) {
        dice.steps(3000.0, 3800.0, 50.0)
    } else {
        dice.steps(1700.0, 2600.0, 50.0)
    };
    let mut weather = |is_fair| weather(&runways[0], is_fair, dice);
    let (now, changed, guess) = (weather(is_sound), weather(is_sound), weather(is_sound));
    let outlook = Outlook {
        now,
        later: if dice.chance(0.4) { changed } else { now },
        changes_after_s: dice.steps(300.0, 1800.0, 10.0),
    };

    let texts = dice.shuffled(HARMLESS_NOTICES.to_vec());
    let mut notices = [0, 1].map(|place| Notice::Harmless { text: texts[place].to_owned() });
    if length_m >= 3000.0 && dice.chance(SHORTENED_SHARE) {
        notices[1] = Notice::shortened(dice);
    }
    let airport = Airport {
        code: names.airport(dice),
        at: at.into(),
        elevation_ft: rounded(dice.between(0.0, 1500.0), 10.0),
        has_hospital: is_sound || dice.chance(0.6),
        length_m,
        runways,
        forecast: if dice.chance(FORECAST_RIGHT_SHARE) { outlook.later } else { guess },
        notices,
    };
    (airport, outlook)
}

fn weather(runway: &Runway, is_fair: bool, dice: &mut Dice) -> Conditions {
    let visibility_m = dice.pick([2500.0, 4000.0, 6000.0, 8000.0, 9999.0]);
    let calm = Conditions {
        wind_deg: 0.0,
        wind_kt: 0.0,
        visibility_m,
        surface: dice.pick([Surface::Dry, Surface::Dry, Surface::Wet]),
    };
    let fair = calm.with_wind(runway, dice.steps(-60.0, 60.0, 10.0), dice.steps(3.0, 16.0, 1.0));
    match dice.index(8) {
        _ if is_fair => fair,
        0 => Conditions { visibility_m: dice.pick([100.0, 250.0, 400.0, 700.0, 1200.0]), ..fair },
        1 => fair.with_wind(
            runway,
            dice.pick([-80.0, -60.0, 60.0, 80.0]),
            dice.steps(22.0, 48.0, 1.0),
        ),
        2 => Conditions { surface: dice.pick([Surface::Snow, Surface::Ice]), ..fair },
        _ => fair,
    }
}
