//! A scene as characters, fitted to the window.

use std::io::{self, IsTerminal, Write};
use std::time::Duration;
use std::{env, thread};

use anstyle::Style;
use common::Point;
use common::scene::{Ink, Key, Look, Moment, Motion, Overlay, Scene};
use itertools::{Itertools, chain};

use super::layout::{Extent, Layout};
use super::{legend, palette};
use crate::failure::Failure;
use crate::output::{self, WIDTH};

/// The time that a minute takes: shorter in a long journey, so that it plays in about this long.
const PLAY_TIME: Duration = Duration::from_secs(30);
const SHORTEST_MINUTE: Duration = Duration::from_millis(20);
const LONGEST_MINUTE: Duration = Duration::from_millis(250);

/// A journey far longer than a real one skips minutes.
const MOST_FRAMES: usize = 3000;

/// Where there is no window: enough rows for a real scan, a cell to a character.
const PIPED_ROWS: usize = 110;

type Screen = Vec<Vec<Look>>;

pub fn show(scene: &dyn Scene, title: &str) -> Result<(), Failure> {
    let can_redraw = io::stdout().is_terminal() && env::var("TERM").as_deref() != Ok("dumb");
    if can_redraw && scene.motion() == Motion::Minutes && scene.frames() > 1 {
        play(scene, title)?;
    }
    output::print(&(still(scene, title, window()).join("\n") + "\n"))
}

/// The columns and rows to draw in, which leave a row for the prompt.
fn window() -> Extent {
    match terminal_size::terminal_size_of(io::stdout()) {
        Some((columns, rows)) => [columns.0.into(), usize::from(rows.0).saturating_sub(1)],
        None => [("COLUMNS", WIDTH), ("LINES", PIPED_ROWS)].map(|(name, default)| {
            env::var(name)
                .ok()
                .and_then(|value| value.parse::<u16>().ok())
                .map_or(default, usize::from)
        }),
    }
}

/// Draws each minute over the last. It changes no mode of the terminal, so Ctrl-C leaves it sound.
fn play(scene: &dyn Scene, title: &str) -> Result<(), Failure> {
    let pause = (PLAY_TIME / scene.frames() as u32).clamp(SHORTEST_MINUTE, LONGEST_MINUTE);
    // Not through `output::print`, which would drop these along with the colour.
    let steer = |codes: String| io::stdout().write_all(codes.as_bytes()).map_err(Failure::Output);
    for minute in (0..scene.frames()).step_by(scene.frames().div_ceil(MOST_FRAMES)) {
        let (moment, window) = (Moment::Frame(minute), window());
        let lines = following(scene, title, moment, window);
        let padded = lines.iter().map(|line| {
            format!("{line}{}\n", " ".repeat(window[0].saturating_sub(visible_width(line))))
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

/// A window on the map, a cell to a character, around the overlay's last mark. Shrinking a moving
/// map would turn it into noise.
fn following(scene: &dyn Scene, title: &str, moment: Moment, window: Extent) -> Vec<String> {
    let overlay = scene.overlay(moment);
    let (above, below) =
        (heading(title, &overlay, window[0]), key(legend(scene, moment), window[0]));
    let room =
        Point::new(window[0] as i32 - 1, window[1] as i32 - (above.len() + below.len()) as i32 - 1)
            .max(Point::ORIGIN);

    let (corner, focus) =
        (scene.corner(), overlay.marks.last().map_or(Point::ORIGIN, |&(cell, _)| cell));
    let span = Point::new(room.x.min(corner.x), room.y.min(corner.y));
    let origin = Point::new(
        (focus.x - span.x / 2).clamp(0, corner.x - span.x),
        (focus.y - span.y / 2).clamp(0, corner.y - span.y),
    );
    let row = |y| (0..=span.x).map(|x| scene.cell(moment, origin + Point::new(x, y))).collect();
    let mut screen: Screen = (0..=span.y).map(row).collect();
    for &(cell, look) in
        chain!(&overlay.trail, &overlay.marks).filter(|(cell, _)| (*cell - origin).is_within(span))
    {
        screen[(cell.y - origin.y) as usize][(cell.x - origin.x) as usize] = look;
    }
    chain!(above, screen.iter().map(|row| paint(row)), below).take(window[1].max(1)).collect()
}

/// The whole map with its route, and as many of the notes as leave it most of the window.
fn still(scene: &dyn Scene, title: &str, [columns, rows]: Extent) -> Vec<String> {
    let overlay = scene.overlay(Moment::Still);
    // Without colour, a route would be lost among the weather's arrows.
    let has_route = !overlay.trail.is_empty();
    let calm = |look: Look| match look.ink {
        Ink::Weather(_) if has_route => Look::new(look.ink, '.'),
        _ => look,
    };
    let keys =
        legend(scene, Moment::Still).into_iter().map(|key| Key::new(calm(key.look), key.label));
    let keys = keys.unique_by(|key| key.look.glyph).collect();
    let (above, below) = (heading(title, &overlay, columns), key(keys, columns));
    let mut notes = scene.notes().iter().flat_map(|note| output::wrap(note, columns)).collect_vec();
    if notes.len() > rows / 4 {
        notes.truncate((rows / 4).saturating_sub(1));
        notes.push(output::shorten("… --format json lists them all.", columns));
    }

    let taken = above.len() + below.len() + notes.len();
    let fit = |more: usize| {
        let layout =
            Layout::shrunk(scene.corner(), [columns, rows.saturating_sub(taken + more)], 1, 2);
        (
            layout,
            layout.describe("character").map_or(Vec::new(), |text| output::wrap(&text, columns)),
        )
    };
    // The description takes rows itself, and says how the map was fitted into the rest.
    let (_, description) = fit(0);
    let (layout, description) = fit(description.len());

    let [width, height] = layout.size();
    let gutter = Look::new(Ink::Wall, ['-', '|'][layout.cut]);
    let mut screen: Screen = vec![vec![gutter; width]; height];
    let map = layout.cells().map(|cell| (cell, calm(scene.cell(Moment::Still, cell))));
    for (cell, look) in chain!(map, overlay.trail, overlay.marks) {
        let (_, [x, y]) = layout.place(cell);
        screen[y][x] = look;
    }
    chain!(above, screen.iter().map(|row| paint(row)), below, description, notes).collect()
}

fn heading(title: &str, overlay: &Overlay, columns: usize) -> Vec<String> {
    let bold = Style::new().bold();
    let lines = output::wrap(&format!("{title}. {}.", overlay.caption), columns);
    lines.iter().map(|line| format!("{bold}{line}{bold:#}")).collect()
}

fn key(keys: Vec<Key>, columns: usize) -> Vec<String> {
    let entries = keys.into_iter().map(|key| {
        let entry = format!("[{}] {}", paint(&[key.look]), key.label);
        let width = visible_width(&entry);
        (entry, width)
    });
    output::fill(entries, "  ", columns)
}

fn paint(row: &[Look]) -> String {
    let runs = row.iter().chunk_by(|look| palette::style(look.ink));
    runs.into_iter()
        .map(|(style, run)| format!("{style}{}{style:#}", run.map(|look| look.glyph).join("")))
        .join("")
}
