//! Which part of the window shows the deck, once the bars that stay on screen are taken away.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::Element;

/// Each of these stays on screen in some layout.
const BARS: &str = ".cockpit-top, .upper-screen, .cockpit-time, .guide, .line-strip";

/// The heights in the window between which no bar lies.
pub struct ClearBand {
    top: f64,
    bottom: f64,
}

impl ClearBand {
    /// Counts the bars that `part` can scroll under.
    pub fn around(part: &Element) -> Self {
        let mut band = Self { top: 0.0, bottom: window_height() };
        let own = part.get_bounding_client_rect();
        let Ok(bars) = document().query_selector_all(BARS) else { return band };
        for bar in (0..bars.length()).filter_map(|index| bars.get(index)?.dyn_into().ok()) {
            let bounds = Element::get_bounding_client_rect(&bar);
            if bounds.right() <= own.left() || bounds.left() >= own.right() {
                continue;
            }
            match style_of(&bar, "position").as_str() {
                "fixed" => band.bottom = band.bottom.min(bounds.top()),
                "sticky" => {
                    let sticks_at = js_sys::parse_float(&style_of(&bar, "top"));
                    band.top = band.top.max(sticks_at + bounds.height());
                }
                _ => {}
            }
        }
        band
    }

    pub fn centre(&self, part: &Element) {
        let own = part.get_bounding_client_rect();
        let distance = (own.top() + own.bottom() - self.top - self.bottom) / 2.0;
        window().scroll_by_with_x_and_y(0.0, distance);
    }

    pub fn covered_at_foot(&self) -> i32 {
        (window_height() - self.bottom) as i32
    }
}

/// Whether a tap would reach `part` at both its top and its bottom.
pub fn is_in_sight(part: &Element) -> bool {
    let own = part.get_bounding_client_rect();
    let x = own.left() + own.width() / 2.0;
    let panel = part.closest(".plate, .world-control").ok().flatten();
    [own.top() + 1.0, own.bottom() - 1.0].into_iter().all(|y| {
        let hit = document().element_from_point(x as f32, y as f32);
        panel.as_ref().is_some_and(|panel| panel.contains(hit.as_deref()))
    })
}

/// In a narrow window a drawer lies over the deck, and no scrolling gets out from under it.
pub fn is_under_drawer(part: &Element) -> bool {
    let Ok(Some(drawer)) = document().query_selector(".drawer") else { return false };
    style_of(&drawer, "position") == "absolute"
        && drawer.get_bounding_client_rect().left() < part.get_bounding_client_rect().right()
}

fn style_of(element: &Element, property: &str) -> String {
    let style = window().get_computed_style(element).ok().flatten();
    style.and_then(|style| style.get_property_value(property).ok()).unwrap_or_default()
}

fn window_height() -> f64 {
    window().inner_height().ok().and_then(|height| height.as_f64()).unwrap_or_default()
}
