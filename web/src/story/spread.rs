//! Finds room on the map for the threats' numbers. Threats come in rushes, so many begin at nearly one point.

pub type Point = (f64, f64);

/// A number goes up to this many gaps further away rather than cover something.
const DETOUR_GAPS: f64 = 4.0;

/// Gives a place near each of `anchors`, within a drawing of `size`. The places are at least `gap` apart,
/// they keep off `obstacles` where there is room, and the lines to their anchors do not cross.
pub fn spread(anchors: &[Point], obstacles: &[Point], size: Point, gap: f64) -> Vec<Point> {
    let step = gap / 2.0;
    let stops = |length: f64| (1..(length / step) as u32).map(move |at| f64::from(at) * step);
    let detour = |place: Point| {
        let covers = obstacles.iter().any(|obstacle| distance(place, *obstacle) < gap * 0.7);
        if covers { DETOUR_GAPS * gap } else { 0.0 }
    };
    let grid = stops(size.1).flat_map(|y| stops(size.0).map(move |x| (x, y)));
    let mut free: Vec<(Point, f64)> = grid.map(|place| (place, detour(place))).collect();
    let take_nearest = |anchor: &Point| {
        let cost = |(place, detour): &&(Point, f64)| distance(*place, *anchor) + detour;
        let best = free.iter().min_by(|a, b| cost(a).total_cmp(&cost(b)));
        let taken = best.map_or(*anchor, |(place, _)| *place);
        free.retain(|(place, _)| distance(*place, taken) >= gap);
        taken
    };
    let mut places: Vec<Point> = anchors.iter().map(take_nearest).collect();
    uncross(anchors, &mut places);
    places
}

/// Two lines that cross get shorter when they swap ends, so it swaps until no pair does.
fn uncross(anchors: &[Point], places: &mut [Point]) {
    let pairs = || (0..anchors.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
    let gains = |places: &[Point], (a, b): (usize, usize)| {
        let length = |first, second| distance(anchors[a], first) + distance(anchors[b], second);
        length(places[a], places[b]) - length(places[b], places[a]) > 0.01
    };
    while let Some((a, b)) = pairs().find(|pair| gains(places, *pair)) {
        places.swap(a, b);
    }
}

fn distance(a: Point, b: Point) -> f64 {
    (a.0 - b.0).hypot(a.1 - b.1)
}
