//! Quantities that go slowly and raise no alert. Only a crew that scans its pages sees them.

use a320_aircraft::catalog::{Control, Failure, Position};

use super::Use::{Engines, Fuel, Hydraulics, Oxygen};
use super::{FlightEnd, Kind, Strike, Window};
use crate::line::check::{Duty, Gauge, Now, Scene, gauge};
use crate::line::radio::{Detail, Quantity};
use crate::line::standards::{FUEL_LEAK, HYDRAULIC_MARGIN_GAL, MONITORING};

static DEPARTURE_FUEL: Gauge = gauge!("FUEL_DEPARTURE_KG");
static USED_FUEL: Gauge = gauge!("FUEL_USED_TOTAL_KG");
static OIL: [Gauge; 2] = [gauge!("ENGINE_OIL_QTY:1"), gauge!("ENGINE_OIL_QTY:2")];
static YELLOW: Gauge = gauge!("HYD_YELLOW_RESERVOIR_LEVEL");
static BLUE: Gauge = gauge!("HYD_BLUE_RESERVOIR_LEVEL");
static OXYGEN: Gauge = gauge!("OXYGEN_CREW_BOTTLE_PRESSURE_PSI");

const REPORT: &str = "Notice it on its page, and report it to the company.";

pub(super) const KINDS: &[Kind] = &[
    Kind::new("fuel_leak", leak_fuel)
        .cue("Fuel on board plus fuel used falls short of the departure fuel.")
        .duty("Notice and report it, keep the crossfeed shut, declare, brief the cabin, and land at the nearest suitable airport.")
        .breaks(&[Fuel])
        .window(Window::Early)
        .ends(FlightEnd::Nearest),
    Kind::new("oil_loss", |scene, strike| {
        let side = strike.dice.index(2);
        let least_qt = scene.now().operator().least_oil_qt;
        let leak = Leak { quantity: Quantity::Oil, full_rate: 0.06, limit: least_qt - 0.3, floor: least_qt - 2.5 };
        leak.begin(scene, strike, &format!("eng.oil_leak.{}", side + 1), move |now| now.read(&OIL[side]));
    })
    .cue("One engine's oil quantity falls, and then settles below the operator's limit.")
    .duty(REPORT)
    .breaks(&[Engines])
    .window(Window::Early),
    Kind::new("hydraulic_seep", |scene, strike| {
        let (colour, gauge, normal_gal) = strike.dice.pick([("yellow", &YELLOW, 2.6), ("blue", &BLUE, 1.3)]);
        let limit = normal_gal - HYDRAULIC_MARGIN_GAL - 0.05;
        let leak = Leak { quantity: Quantity::Hydraulics, full_rate: 0.1, limit, floor: limit - 0.1 };
        leak.begin(scene, strike, &format!("hyd.reservoir_leak.{colour}"), move |now| now.read(gauge));
    })
    .cue("A reservoir's level sinks under its normal range.")
    .duty(REPORT)
    .breaks(&[Hydraulics])
    .window(Window::Early),
    Kind::new("oxygen_leak", |scene, strike| {
        let least_psi = scene.now().operator().least_oxygen_psi;
        let leak = Leak { quantity: Quantity::Oxygen, full_rate: 8.0, limit: least_psi - 10.0, floor: least_psi - 250.0 };
        leak.begin(scene, strike, "press.crew_oxygen_leak", |now| now.read(&OXYGEN));
    })
    .cue("The crew's oxygen pressure falls, on the DOOR page.")
    .duty(REPORT)
    .breaks(&[Oxygen])
    .window(Window::Early),
];

/// A slow loss, made by opening one of the catalog's leaks for a second at a time.
#[derive(Clone, Copy)]
struct Leak {
    quantity: Quantity,
    /// What the open leak loses in a second.
    full_rate: f64,
    /// Below this, the loss is plain on its display and must be reported.
    limit: f64,
    /// It stops here, short of any alert.
    floor: f64,
}

impl Leak {
    fn begin(
        self,
        scene: &mut Scene,
        strike: &mut Strike,
        id: &str,
        read: impl Fn(&Now) -> f64 + Copy + Send + Sync + 'static,
    ) {
        let Some(failure) = scene.fail(id) else { return };
        let share =
            (read(&scene.now()) - self.limit) / self.full_rate / strike.dice.between(200.0, 420.0);
        self.drip(scene, failure, share, 0.0, read);
        scene.state().unsound.push(self.quantity);

        let (operator, began_s) = (scene.flight().operator.clone(), scene.time_s());
        let is_reported = move |now: &Now| {
            let mut calls = now.state.calls.iter();
            calls.any(|call| {
                call.request.detail == Detail::Quantity(self.quantity) && call.time_s >= began_s
            })
        };
        let what = format!("Report the loss of {}", self.quantity);
        let duty = Duty::to(&MONITORING, what, operator.scan_s + operator.call_s, is_reported);
        scene.owe(duty.due_when(move |now| read(now) < self.limit, |_| true));
    }

    /// Keeps the leak open for `share` of the time. `owed_s` is the part of a second that has been carried over.
    fn drip(
        self,
        scene: &mut Scene,
        failure: Failure,
        share: f64,
        owed_s: f64,
        read: impl Fn(&Now) -> f64 + Copy + Send + Sync + 'static,
    ) {
        let (owed_s, is_running) = (owed_s + share, read(&scene.now()) > self.floor);
        let is_open = is_running && owed_s >= 1.0;
        scene.set_failed(failure, is_open);
        if is_running {
            scene.when(
                |_| true,
                move |scene| self.drip(scene, failure, share, owed_s - f64::from(is_open), read),
            );
        }
    }
}

fn leak_fuel(scene: &mut Scene, strike: &mut Strike) {
    let operator = scene.flight().operator.clone();
    let surplus_kg = |now: &Now| now.fuel_kg() + now.read(&USED_FUEL) - now.read(&DEPARTURE_FUEL);
    // The gauges round, so the limit is passed by two of their steps before anything is owed.
    let limit = -operator.missing_fuel_kg - 40.0;
    let leak = Leak { quantity: Quantity::Fuel, full_rate: 1.0, limit, floor: -1300.0 };
    let tank = strike.dice.pick(["fuel.leak.left", "fuel.leak.right"]);
    leak.begin(scene, strike, tank, surplus_kg);
    let warrants = &mut scene.state().warrants;
    (warrants.may_divert, warrants.may_declare_mayday) = (true, true);

    let is_open = |now: &Now| {
        now.is_at(Control::FUEL_XFEED, Position::On).then(|| "it was opened".to_owned())
    };
    let is_known = |now: &Now| {
        now.state.reroutes > 0
            && now
                .state
                .calls
                .iter()
                .any(|call| call.request.detail == Detail::Quantity(Quantity::Fuel))
    };
    scene.when(
        move |now| surplus_kg(now) < limit || is_known(now),
        move |scene| {
            const REASON: &str = "a fuel leak";
            scene.owe(Duty::never(&FUEL_LEAK, "Keep the crossfeed shut", is_open));
            scene.demand_pan(REASON, operator.scan_s);
            scene.demand_landing(REASON, operator.scan_s);
        },
    );
}
