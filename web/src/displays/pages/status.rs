//! The STATUS page: limits, approach procedures and information on the left, what is lost on the right.

use sim_core::unstable::ecam::Status;

use crate::displays::picture::{Ink, Picture, Style};

const TOP: i32 = 68;
const BOTTOM: i32 = 530;
const LINE_HEIGHT: i32 = 27;
const DIVIDER: i32 = 392;

pub fn draw(picture: &mut Picture, status: &Status) {
    picture.title((300, 30), "STATUS");
    if status.is_empty() {
        picture.text((300, 280), Ink::Green, "NORMAL").size(22);
        return;
    }
    picture.line(Ink::Grey, &[(DIVIDER, 52), (DIVIDER, BOTTOM)]).style(Style::Thick);
    let left = [
        (None, Ink::Cyan, &status.limits),
        (Some("APPR PROC"), Ink::Cyan, &status.approach),
        (None, Ink::Green, &status.information),
        (Some("CANCELLED CAUTION"), Ink::White, &status.cancelled),
    ];
    column(picture, 12, DIVIDER - 24, &left);
    column(picture, DIVIDER + 14, 188, &[(Some("INOP SYS"), Ink::Amber, &status.inoperative)]);
}

/// Sections with a blank line between them. A long column is set smaller, so that nothing is hidden.
fn column(
    picture: &mut Picture,
    x: i32,
    width: i32,
    sections: &[(Option<&str>, Ink, &Vec<String>)],
) {
    let sections = sections.iter().filter(|(.., lines)| !lines.is_empty());
    let rows = sections.clone().map(|(heading, _, lines)| lines.len() + 1 + heading.iter().len());
    let pitch = LINE_HEIGHT.min((BOTTOM - TOP) / (rows.sum::<usize>() as i32 - 2).max(1));
    let size = pitch * 22 / LINE_HEIGHT;
    let mut y = TOP;
    for (heading, ink, lines) in sections {
        if let Some(heading) = heading {
            let underline = picture.label((x, y), heading).size(size).start().width();
            picture.line(Ink::White, &[(x, y + 4), (x + underline, y + 4)]);
            y += pitch;
        }
        for line in *lines {
            picture.text((x, y), *ink, line).size(size).start().fit(width);
            y += pitch;
        }
        y += pitch;
    }
}
