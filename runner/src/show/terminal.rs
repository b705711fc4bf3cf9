//! A scene in the terminal.

use std::io::{self, Write};
use std::thread;
use std::time::Duration;

use anstyle::{Ansi256Color, Style};
use common::scene::{Ink, Look, Moment, Motion, Scene};
use engine::draw::text::{Line, following, still};
use itertools::Itertools;

use crate::error::Error;
use crate::output::{self, window};

/// The time that a minute takes: shorter in a long journey, so that it plays in about this long.
const PLAY_TIME: Duration = Duration::from_secs(30);
const SHORTEST_MINUTE: Duration = Duration::from_millis(20);
const LONGEST_MINUTE: Duration = Duration::from_millis(250);

/// A journey far longer than a real one skips minutes.
const MOST_FRAMES: usize = 3000;

pub fn show(scene: &dyn Scene, title: &str) -> Result<(), Error> {
    let can_redraw = output::can_redraw(&io::stdout());
    if can_redraw && scene.motion() == Motion::Minutes && scene.frames() > 1 {
        play(scene, title)?;
    }
    output::print(&(still(scene, title, window()).iter().map(render).join("\n") + "\n"))
}

/// Draws each minute over the last. It changes no mode of the terminal, so Ctrl-C leaves it sound.
fn play(scene: &dyn Scene, title: &str) -> Result<(), Error> {
    let pause = (PLAY_TIME / scene.frames() as u32).clamp(SHORTEST_MINUTE, LONGEST_MINUTE);
    // Not through `output::print`, which would drop these along with the colour.
    let steer = |codes: String| io::stdout().write_all(codes.as_bytes()).map_err(Error::Output);
    for minute in (0..scene.frames()).step_by(scene.frames().div_ceil(MOST_FRAMES)) {
        let (moment, window) = (Moment::Frame(minute), window());
        let lines = following(scene, title, moment, window);
        let padded = lines.iter().map(render).map(|line| {
            format!("{line}{}\n", " ".repeat(window[0].saturating_sub(visible_width(&line))))
        });
        output::print(&padded.collect::<String>())?;
        thread::sleep(pause);
        steer(format!("\x1b[{}A", lines.len()))?;
    }
    steer("\x1b[J".to_owned())
}

fn visible_width(line: &str) -> usize {
    anstream::adapter::strip_str(line).map(|piece| piece.chars().count()).sum()
}

fn render(line: &Line) -> String {
    let bold = Style::new().bold();
    match line {
        Line::Heading(words) => format!("{bold}{words}{bold:#}"),
        Line::Prose(words) => words.clone(),
        Line::Map(row) => paint(row),
        Line::Legend(keys) => {
            keys.iter().map(|key| format!("[{}] {}", paint(&[key.look]), key.label)).join("  ")
        }
    }
}

fn paint(row: &[Look]) -> String {
    let runs = row.iter().chunk_by(|look| style(look.ink));
    runs.into_iter()
        .map(|(style, run)| format!("{style}{}{style:#}", run.map(|look| look.glyph).join("")))
        .join("")
}

/// For a terminal, whose background may be dark or light.
fn style(ink: Ink) -> Style {
    match ink {
        Ink::Route(kind) => {
            let ground = Ansi256Color([220, 74, 166][usize::from(kind % 3)]);
            Ansi256Color(16).on(ground)
        }
        Ink::Marker => Style::new().bold().invert(),
        Ink::Wall => Style::new(),
        _ => Ansi256Color(244).on_default(),
    }
}
