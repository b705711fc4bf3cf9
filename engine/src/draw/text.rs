//! A scene as characters, fitted to a window.

use common::Point;
use common::scene::{Ink, Key, Look, Moment, Overlay, Scene};
use itertools::{Itertools, chain};

use super::layout::{Extent, Layout};
use crate::words;

/// A line on the screen, for the front end to colour.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Line {
    /// Words that stand out.
    Heading(String),
    /// Other words.
    Prose(String),
    /// A row of the map.
    Map(Vec<Look>),
    /// Entries of the legend, each to be written `[glyph] label`, two spaces apart.
    Legend(Vec<Key>),
}

/// A window on the map, a cell to a character, around the overlay's last mark. Shrinking a moving
/// map would turn it into noise.
pub fn following(scene: &dyn Scene, title: &str, moment: Moment, window: Extent) -> Vec<Line> {
    let overlay = scene.overlay(moment);
    let (above, below) = (heading(title, &overlay, window[0]), key(scene.legend(), window[0]));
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
    let mut screen: Vec<Vec<Look>> = (0..=span.y).map(row).collect();
    for &(cell, look) in
        chain!(&overlay.trail, &overlay.marks).filter(|(cell, _)| (*cell - origin).is_within(span))
    {
        screen[(cell.y - origin.y) as usize][(cell.x - origin.x) as usize] = look;
    }
    chain!(above, screen.into_iter().map(Line::Map), below).take(window[1].max(1)).collect()
}

/// The whole map with its route, and as many of the notes as leave it most of the window.
pub fn still(scene: &dyn Scene, title: &str, [columns, rows]: Extent) -> Vec<Line> {
    let overlay = scene.overlay(Moment::Still);
    // Without colour, a route would be lost among the weather's arrows.
    let has_route = !overlay.trail.is_empty();
    let calm = |look: Look| match look.ink {
        Ink::Weather(_) if has_route => Look::new(look.ink, '.'),
        _ => look,
    };
    let keys = scene.legend().into_iter().map(|key| Key::new(calm(key.look), key.label));
    let keys = keys.unique_by(|key| key.look.glyph).collect();
    let (above, below) = (heading(title, &overlay, columns), key(keys, columns));
    let mut notes = scene.notes().iter().flat_map(|note| words::wrap(note, columns)).collect_vec();
    if notes.len() > rows / 4 {
        notes.truncate((rows / 4).saturating_sub(1));
        notes.push(words::shorten("… --format json lists them all.", columns));
    }

    let taken = above.len() + below.len() + notes.len();
    let fit = |more: usize| {
        let layout =
            Layout::shrunk(scene.corner(), [columns, rows.saturating_sub(taken + more)], 1, 2);
        (
            layout,
            layout.describe("character").map_or(Vec::new(), |text| words::wrap(&text, columns)),
        )
    };
    // The description takes rows itself, and says how the map was fitted into the rest.
    let (_, description) = fit(0);
    let (layout, description) = fit(description.len());

    let [width, height] = layout.size();
    let gutter = Look::new(Ink::Wall, ['-', '|'][layout.cut]);
    let mut screen: Vec<Vec<Look>> = vec![vec![gutter; width]; height];
    let map = layout.cells().map(|cell| (cell, calm(scene.cell(Moment::Still, cell))));
    for (cell, look) in chain!(map, overlay.trail, overlay.marks) {
        let (_, [x, y]) = layout.place(cell);
        screen[y][x] = look;
    }
    chain!(
        above,
        screen.into_iter().map(Line::Map),
        below,
        chain!(description, notes).map(Line::Prose)
    )
    .collect()
}

fn heading(title: &str, overlay: &Overlay, columns: usize) -> Vec<Line> {
    let lines = words::wrap(&format!("{title}. {}.", overlay.caption), columns);
    lines.into_iter().map(Line::Heading).collect()
}

fn key(keys: Vec<Key>, columns: usize) -> Vec<Line> {
    let entries = keys.into_iter().map(|key| (key, "[ ] ".len() + key.label.len()));
    words::fill(entries, 2, columns).into_iter().map(Line::Legend).collect()
}
