//! A scene in the terminal.

use std::io::{self, Write};
use std::thread;
use std::time::Duration;

use anstyle::{Ansi256Color, Style};
use common::scene::{Ink, Look, Moment, Motion};
use engine::draw::Scenes;
use engine::draw::text::{ScreenLine, Window, following, whole};
use engine::words;
use itertools::Itertools;

use super::keys::{Key, Keyboard};
use crate::error::Error;
use crate::output;
use crate::program::{catch_interrupt, check_interrupt};

/// The time that a frame takes: shorter in a long animation, so that it plays in about this long.
const JOURNEY_TIME: Duration = Duration::from_secs(30);
const SEARCH_TIME: Duration = Duration::from_secs(9);
const SHORTEST_FRAME: Duration = Duration::from_millis(20);
const LONGEST_FRAME: Duration = Duration::from_millis(250);

/// A journey far longer than a real one skips minutes.
const MOST_FRAMES: usize = 3000;

pub fn show(scenes: &Scenes<'_>, title: &str) -> Result<(), Error> {
    if output::can_redraw(&io::stdout()) && scenes[0].frames() > 1 {
        play(scenes, title)?;
    }
    output::print(
        &(whole(scenes, title, Moment::Still, window()).iter().map(render).join("\n") + "\n"),
    )
}

fn window() -> Window {
    Window { size: output::window(), has_colour: output::has_colour() }
}

/// Draws each frame over the last.
fn play(scenes: &Scenes<'_>, title: &str) -> Result<(), Error> {
    let (frames, is_journey) = (scenes[0].frames(), scenes[0].motion() == Motion::Minutes);
    let pause = (if is_journey { JOURNEY_TIME } else { SEARCH_TIME } / frames as u32)
        .clamp(SHORTEST_FRAME, LONGEST_FRAME);
    // Not through `output::print`, which would drop these along with the colour.
    let steer = |codes: String| io::stdout().write_all(codes.as_bytes()).map_err(Error::Output);
    // First, so that no signal can leave the terminal in its raw mode.
    catch_interrupt();
    let (mut keyboard, mut frame, mut is_paused) = (Keyboard::open(), 0, false);
    let mut ending = Ok(());
    while frame < frames {
        let (moment, mut window) = (Moment::Frame(frame), window());
        window.size[1] = window.size[1].saturating_sub(usize::from(keyboard.is_some()));
        let mut lines = match is_journey {
            true => following(&*scenes[0], title, moment, window.size),
            false => whole(scenes, title, moment, window),
        };
        let help = format!(
            "Space: {}. Left, right: step. q: leave.",
            if is_paused { "play" } else { "pause" }
        );
        lines.extend(
            keyboard.is_some().then(|| ScreenLine::Prose(words::shorten(&help, window.size[0]))),
        );
        let padded = lines.iter().map(render).map(|line| {
            format!("{line}{}\n", " ".repeat(window.size[0].saturating_sub(visible_width(&line))))
        });
        output::print(&padded.collect::<String>())?;

        let key = match &mut keyboard {
            Some(keyboard) if is_paused => {
                let waits = std::iter::repeat_with(|| keyboard.wait(LONGEST_FRAME));
                waits.take_while(|_| check_interrupt().is_ok()).flatten().next()
            }
            Some(keyboard) => keyboard.wait(pause),
            None => {
                thread::sleep(pause);
                None
            }
        };
        let key = check_interrupt().map_or(Some(Key::Interrupt), |()| key);
        steer(format!("\x1b[{}A", lines.len()))?;
        (frame, is_paused) = match key {
            None => (frame + frames.div_ceil(MOST_FRAMES), false),
            Some(Key::Pause) => (frame, !is_paused),
            Some(Key::Forward) => ((frame + 1).min(frames - 1), true),
            Some(Key::Back) => (frame.saturating_sub(1), true),
            Some(Key::Leave) => break,
            Some(Key::Interrupt) => {
                ending = Err(Error::Interrupted);
                break;
            }
        };
    }
    steer("\x1b[J".to_owned()).and(output::print_plain("")).and(ending)
}

fn visible_width(line: &str) -> usize {
    anstream::adapter::strip_str(line).map(|piece| piece.chars().count()).sum()
}

fn render(line: &ScreenLine) -> String {
    let bold = Style::new().bold();
    match line {
        ScreenLine::Heading(words) => format!("{bold}{words}{bold:#}"),
        ScreenLine::Prose(words) => words.clone(),
        ScreenLine::Map(row) => paint(row),
        ScreenLine::Legend(keys) => {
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
        Ink::Frontier => Ansi256Color(16).on(Ansi256Color(189)),
        Ink::Searched(_) => Ansi256Color(252).on(Ansi256Color(54)),
        Ink::Wall => Style::new(),
        _ => Ansi256Color(244).on_default(),
    }
}
