//! The height profile, and under it a lane for each threat, all on one axis of time.

use leptos::ev::MouseEvent;
use leptos::html::Div;
use leptos::prelude::*;
use sim_core::unstable::story::{Journey, Sample, Strand};
use sim_core::unstable::wording;

use super::{Choice, Telling, name, status};

const TOP_FT: f64 = 40_000.0;
const TICK_STEPS_S: [f64; 6] = [15.0, 60.0, 120.0, 300.0, 600.0, 1800.0];
const MAX_TICKS: f64 = 6.0;

pub(super) fn view(telling: Telling) -> AnyView {
    let drawing = move || {
        let (story, beside) = (telling.story.read_value(), telling.beside.read());
        let beside_s =
            beside.as_ref().and_then(|it| it.track.last()).map_or(0.0, |last| last.time_s);
        let axis = Axis { length_s: story.length_s.max(beside_s).max(1.0) };
        let lanes = story.strands.iter().enumerate();
        let cursor = move || telling.cursor_s.get().map(|time_s| axis.left(time_s));
        view! {
            {story.journey.as_ref().map(|journey| profile(telling, axis, journey, beside.as_ref()))}
            {lanes.map(|(index, strand)| lane(telling, axis, index, strand)).collect_view()}
            <div class="lane">
                <span class="lane-name dim">"Time"</span>
                <div class="lane-track axis">{axis.ticks()}</div>
            </div>
            <div class="timeline-cursor"><span hidden=move || cursor().is_none() style=cursor></span></div>
        }
    };
    view! { <div class="story-timeline" data-testid="story-timeline">{drawing}</div> }.into_any()
}

#[derive(Clone, Copy)]
struct Axis {
    length_s: f64,
}

impl Axis {
    fn percent(self, time_s: f64) -> f64 {
        (time_s / self.length_s).clamp(0.0, 1.0) * 100.0
    }

    fn left(self, time_s: f64) -> String {
        format!("left:{:.2}%", self.percent(time_s))
    }

    fn ticks(self) -> AnyView {
        let fitting = TICK_STEPS_S.into_iter().find(|step_s| self.length_s / step_s <= MAX_TICKS);
        let step_s = fitting.unwrap_or(self.length_s / MAX_TICKS);
        let times = (0..=MAX_TICKS as u32).map(|index| f64::from(index) * step_s);
        let tick = |time_s| view! { <span style=self.left(time_s)>{wording::clock(time_s)}</span> };
        times.filter(|time_s| *time_s < self.length_s * 0.97).map(tick).collect_view().into_any()
    }

    fn points(self, track: &[Sample], height_ft: fn(&Sample) -> f64) -> String {
        let point = |sample: &Sample| {
            (self.percent(sample.time_s), 100.0 - height_ft(sample) / TOP_FT * 100.0)
        };
        track.iter().map(point).map(|(x, y)| format!("{x:.2},{y:.2} ")).collect()
    }
}

fn profile(telling: Telling, axis: Axis, journey: &Journey, beside: Option<&Journey>) -> AnyView {
    let node = NodeRef::<Div>::new();
    let choose = move |event: MouseEvent| {
        let Some(bounds) = node.get().map(|node| node.get_bounding_client_rect()) else { return };
        let share = (f64::from(event.client_x()) - bounds.left()) / bounds.width();
        let time_s = (share * axis.length_s).clamp(0.0, telling.story.read_value().length_s);
        telling.choose.run(Choice { time_s, strand: None, duty: None });
    };
    let heights = |journey: &Journey| axis.points(&journey.track, |sample| sample.altitude_ft);
    let end = axis.percent(journey.track.last().map_or(0.0, |last| last.time_s));
    let ground =
        format!("0,100 {}{end:.2},100", axis.points(&journey.track, |sample| sample.safe_ft));
    let level = |thousands: u32| {
        let style = format!("bottom:{}%", f64::from(thousands * 1000) / TOP_FT * 100.0);
        view! { <span style=style>{format!("{thousands},000 ft")}</span> }
    };
    view! {
        <div class="lane profile">
            <div class="lane-name dim">{[10, 20, 30].map(level)}</div>
            <div class="lane-track" node_ref=node on:click=choose>
                <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label="Altitude against time">
                    <path class="grid" d="M0 25h100M0 50h100M0 75h100"/>
                    <polygon class="ground" points=ground/>
                    <polyline class="flown" points=heights(journey)/>
                    <polyline class="beside" points=beside.map(heights)/>
                </svg>
            </div>
        </div>
    }
    .into_any()
}

fn lane(telling: Telling, axis: Axis, index: usize, strand: &Strand) -> AnyView {
    let mark = |class: String, what: String, time_s: f64, duty: Option<usize>| {
        let spoken = format!("{}: {what} at {}", strand.title, wording::clock(time_s));
        let choice = Choice { time_s, strand: Some(index), duty };
        view! {
            <button
                type="button"
                class=class
                style=axis.left(time_s)
                title=spoken.clone()
                aria-label=spoken
                on:click=move |_| telling.choose.run(choice)
            ></button>
        }
    };
    let span = strand.began_s.map(|began_s| {
        let ended_s = strand.duties.iter().map(|duty| duty.time_s).fold(began_s, f64::max);
        let style = format!("{};width:{:.2}%", axis.left(began_s), axis.percent(ended_s - began_s));
        view! { <span class="lane-span" style=style></span> }
    });
    let duties = strand.duties.iter().enumerate().map(|(at, duty)| {
        let (tone, status) = status(duty);
        mark(format!("lane-mark duty {tone}"), status.to_lowercase(), duty.time_s, Some(at))
    });
    view! {
        <div class="lane">
            <span class="lane-name">{name(index, strand)}</span>
            <div class="lane-track">
                {span}
                {strand.began_s.map(|time_s| mark("lane-mark began".to_owned(), "began".to_owned(), time_s, None))}
                {duties.collect_view()}
            </div>
        </div>
    }
    .into_any()
}
