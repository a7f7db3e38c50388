//! The ECAM as coloured lines of text.

use anstyle::{AnsiColor, Style};
use sim_core::Sim;
use sim_core::unstable::ecam::{AlertView, Colour, Status, TextLine};

/// Alerts with the lines still to do, then memos, then STATUS.
pub fn render(sim: &Sim) -> String {
    if let Some(accident) = accident(sim) {
        return accident;
    }
    let display = sim.display();
    if !display.is_powered {
        return "ECAM unpowered".to_owned();
    }
    let painted = |line: &TextLine| paint(&line.text, line.colour);
    let mut lines = Vec::new();
    for view in sim.raised_alerts() {
        lines.push(title(&view));
        lines.extend(view.lines.iter().map(|line| format!("  {}", painted(line))));
    }
    if lines.is_empty() {
        lines.push("No alerts".to_owned());
    }
    let memos = display.left_memos.iter().chain(&display.right_column).map(painted);
    lines.extend(section("MEMO", memos.collect()));
    lines.extend(status(&display.status));
    lines.join("\n")
}

/// What has ended the flight, if anything has.
pub fn accident(sim: &Sim) -> Option<String> {
    sim.accident().map(|accident| paint(&format!("ACCIDENT: {}", accident.describe()), Colour::Red))
}

/// With its severity in words, for output that has no colour.
pub fn title(view: &AlertView) -> String {
    let style = style(view.level.colour()).bold();
    format!("{style}{}{style:#} ({})", view.alert.title(), view.level.severity())
}

fn status(status: &Status) -> Vec<String> {
    let all =
        |lines: &[String], colour| lines.iter().map(|line| paint(line, colour)).collect::<Vec<_>>();
    let notes = [
        all(&status.limits, Colour::Cyan),
        all(&status.approach, Colour::Cyan),
        all(&status.information, Colour::Green),
    ];
    [
        section("STATUS", notes.concat()),
        section("INOP SYS", all(&status.inoperative, Colour::Amber)),
    ]
    .concat()
}

fn section(heading: &str, lines: Vec<String>) -> Vec<String> {
    let underlined = Style::new().underline();
    let heading = (!lines.is_empty()).then(|| format!("{underlined}{heading}{underlined:#}"));
    heading.into_iter().chain(lines.iter().map(|line| format!("  {line}"))).collect()
}

fn paint(text: &str, colour: Colour) -> String {
    let style = style(colour);
    format!("{style}{text}{style:#}")
}

fn style(colour: Colour) -> Style {
    match colour {
        Colour::Red => AnsiColor::Red.on_default(),
        Colour::Amber => AnsiColor::Yellow.on_default(),
        Colour::Green => AnsiColor::Green.on_default(),
        Colour::Cyan => AnsiColor::Cyan.on_default(),
        Colour::Magenta => AnsiColor::Magenta.on_default(),
        // The terminal's own text colour, which also shows on a light background.
        Colour::White => Style::new(),
    }
}
