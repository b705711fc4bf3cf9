//! Drawing maps and routes as lines of characters, fitted to a terminal window.

use std::collections::HashMap;

use common::Point;
use common::scene::{Ink, Key, Look, Moment, Overlay, Scene, Shape};
use itertools::{Itertools, chain};
use textwrap::core::Fragment;
use textwrap::wrap_algorithms::wrap_first_fit;

use super::layout::{Extent, Layout};
use super::{Scenes, legend};
use crate::words;

/// What fills the gap between the strips into which a long map is cut to fit the window. No puzzle
/// uses this character in its maps.
const GUTTER: Look = Look::new(Ink::Wall, '░');
const BLANK: Look = Look::new(Ink::Ground(0), ' ');
/// The mark and legend entry for a cell that several legs of a journey cross. It is used when there
/// is no room to give each leg a map of its own.
const SHARED: Key = Key::new(Look::new(Ink::Marker, '*'), "several legs");
/// The number of blank columns between two maps that stand side by side.
const APART: usize = 3;

/// A line on the screen, for the front end to colour.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ScreenLine {
    /// A line of a title or caption, to be shown with emphasis.
    Heading(String),
    /// A line of ordinary text, such as a note under the map.
    Prose(String),
    /// A row of the map.
    Map(Vec<Look>),
    /// Entries of the legend, each to be written `[glyph] label`, two spaces apart.
    Legend(Vec<Key>),
}

/// The terminal window that a map must fit: its size, and whether it shows colour.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    /// The window's size in characters, as `[columns, rows]`.
    pub size: Extent,
    /// Whether the window shows colour. If it does not, the cells that a search has reached or
    /// expanded are given characters of their own.
    pub has_colour: bool,
}

/// The screen lines for as much of the map as fits in `columns` and `rows`, at one character for
/// each cell, with a heading and a legend. The view follows the scene's last mark, such as the
/// moving expedition. It is for a moving map, which shrinking would turn into noise.
pub fn following(
    scene: &dyn Scene,
    title: &str,
    moment: Moment,
    [columns, rows]: Extent,
) -> Vec<ScreenLine> {
    let overlay = scene.overlay(moment);
    let (above, below) =
        (heading(&format!("{title}. {}.", overlay.caption), columns), key(scene.legend(), columns));
    let room = Point::new(columns as i32 - 1, rows as i32 - (above.len() + below.len()) as i32 - 1)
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
    chain!(above, screen.into_iter().map(ScreenLine::Map), below).take(rows.max(1)).collect()
}

/// The screen lines that show the whole map of each scene, shrunk to fit the `window` if need be,
/// with a heading and a legend. Notes on the route go below, in at most a quarter of the rows.
pub fn whole(scenes: &Scenes<'_>, title: &str, moment: Moment, window: Window) -> Vec<ScreenLine> {
    let ([columns, rows], first) = (window.size, &*scenes[0]);
    let overlays = scenes.iter().map(|scene| scene.overlay(moment)).collect_vec();
    let above = match &overlays[..] {
        [only] => heading(&format!("{title}. {}.", only.caption), columns),
        several => chain!([title], several.iter().map(|it| &*it.caption))
            .flat_map(|it| heading(it, columns))
            .collect(),
    };
    let notes = if moment == Moment::Still { first.notes() } else { Vec::new() };
    let mut notes = notes.iter().flat_map(|note| words::wrap(note, columns)).collect_vec();
    if notes.len() > rows / 4 {
        notes.truncate((rows / 4).saturating_sub(1));
        notes.push(words::shorten("… --format json lists them all.", columns));
    }

    // Rows are kept for the longest that the legend and the description of the fit can be.
    let taken =
        above.len() + notes.len() + key(chain!(legend(scenes), [SHARED]).collect(), columns).len();
    let size = [columns, rows.saturating_sub(taken)];
    let mut panels = scenes.iter().map(|scene| &**scene).zip(overlays).collect_vec();
    if let [(scene, overlay)] = &panels[..] {
        let tracks = by_track(*scene, overlay);
        if tracks.len() > 1 && arrange(first.corner(), tracks.len(), size).0.is_whole() {
            panels = tracks.into_iter().map(|overlay| (*scene, overlay)).collect();
        }
    }
    let describe = |layout: Layout| {
        layout.describe("character").map_or(Vec::new(), |text| words::wrap(&text, columns))
    };
    let described = describe(arrange(first.corner(), panels.len(), size).0).len();
    let (layout, is_stacked) =
        arrange(first.corner(), panels.len(), [columns, size[1].saturating_sub(described)]);

    let has_route =
        panels.iter().any(|(_, overlay)| !overlay.trail.is_empty()) && moment == Moment::Still;
    let plain = |look: Look| match look.ink {
        Ink::Frontier if !window.has_colour => Look { glyph: 'o', ..look },
        Ink::Searched(_) if !window.has_colour => Look { glyph: '-', ..look },
        // A sample of the cells says nothing, and among the weather's arrows a route is lost.
        Ink::Ground(_) | Ink::Searched(_) | Ink::Frontier if layout.is_shrunk() => {
            Look { glyph: ' ', ..look }
        }
        Ink::Weather(_) if has_route || layout.is_shrunk() => {
            Look::new(Ink::Ground(0), if layout.is_shrunk() { ' ' } else { '.' })
        }
        _ => look,
    };
    let maps = panels
        .iter()
        .map(|(scene, overlay)| map(*scene, overlay, moment, layout, &plain))
        .collect_vec();
    let is_shared = maps.iter().flatten().flatten().contains(&SHARED.look);
    let keys = legend(scenes).into_iter().filter(|key| {
        !matches!(key.look.ink, Ink::Ground(_) | Ink::Weather(_)) || plain(key.look) == key.look
    });
    let keys = keys.map(|key| Key::new(plain(key.look), key.label));
    let keys = chain!(keys, is_shared.then_some(SHARED))
        .unique_by(|key| (key.look.glyph, key.look.glyph == ' ' && key.look.ink == Ink::Frontier));

    let screen = match is_stacked {
        true => Itertools::intersperse(maps.into_iter(), vec![Vec::new()]).concat(),
        false => (0..maps[0].len())
            .map(|y| maps.iter().map(|map| &map[y][..]).collect_vec().join(&[BLANK; APART][..]))
            .collect(),
    };
    let below = chain!(describe(layout), notes).map(ScreenLine::Prose);
    chain!(above, screen.into_iter().map(ScreenLine::Map), key(keys.collect(), columns), below)
        .collect()
}

/// Fits `count` maps, each with `corner` as its bottom right cell, into `columns` and `rows`.
/// Returns the layout of one map, and true if the maps go one above the other, not side by side.
fn arrange(corner: Point, count: usize, [columns, rows]: Extent) -> (Layout, bool) {
    let beside =
        Layout::shrunk(corner, [columns.saturating_sub(APART * (count - 1)) / count, rows], 1, 2);
    let stacked = Layout::shrunk(corner, [columns, rows.saturating_sub(count - 1) / count], 1, 2);
    if stacked.cells_to_a_tile() < beside.cells_to_a_tile() {
        (stacked, true)
    } else {
        (beside, false)
    }
}

fn track(scene: &dyn Scene, look: Look) -> Option<u8> {
    if let Shape::Track(track) | Shape::Halt(track) = scene.shape(look) {
        Some(track)
    } else {
        None
    }
}

/// Splits `overlay`, which is the route and marks drawn over the map, into one overlay for each
/// track. A track is one leg of day 24's journey.
fn by_track(scene: &dyn Scene, overlay: &Overlay) -> Vec<Overlay> {
    let only = |own: u8| {
        let mut overlay = overlay.clone();
        overlay.trail.retain(|&(_, look)| track(scene, look) == Some(own));
        let is_on_track = |cell: Point| overlay.trail.iter().any(|it| it.0 == cell);
        overlay.marks.retain(|&(cell, look)| {
            track(scene, look) == Some(own) || (look.ink == Ink::Fault && is_on_track(cell))
        });
        overlay
    };
    overlay.trail.iter().filter_map(|&(_, look)| track(scene, look)).unique().map(only).collect()
}

fn map(
    scene: &dyn Scene,
    overlay: &Overlay,
    moment: Moment,
    layout: Layout,
    plain: &dyn Fn(Look) -> Look,
) -> Vec<Vec<Look>> {
    let [width, height] = layout.size();
    let (mut screen, mut tracks) = (vec![vec![GUTTER; width]; height], HashMap::new());
    let ground = layout.cells().map(|cell| (cell, plain(scene.cell(moment, cell))));
    for (cell, look) in chain!(ground, overlay.trail.iter().copied(), overlay.marks.iter().copied())
    {
        let (_, [x, y]) = layout.place(cell);
        let own = track(scene, look);
        let is_shared = own.is_some()
            && (*tracks.entry([x, y]).or_insert(own) != own || screen[y][x] == SHARED.look);
        screen[y][x] = if is_shared { SHARED.look } else { look };
    }
    screen
}

fn heading(words: &str, columns: usize) -> Vec<ScreenLine> {
    words::wrap(words, columns).into_iter().map(ScreenLine::Heading).collect()
}

fn key(keys: Vec<Key>, columns: usize) -> Vec<ScreenLine> {
    let entries: Vec<LegendEntry> = keys.into_iter().map(LegendEntry).collect();
    let line =
        |entries: &[LegendEntry]| ScreenLine::Legend(entries.iter().map(|it| it.0).collect());
    wrap_first_fit(&entries, &[columns as f64]).into_iter().map(line).collect()
}

/// An entry of the legend, which `textwrap` treats as one word so that no line break splits it.
#[derive(Debug)]
struct LegendEntry(Key);

impl Fragment for LegendEntry {
    fn width(&self) -> f64 {
        ("[ ] ".len() + self.0.label.len()) as f64
    }

    fn whitespace_width(&self) -> f64 {
        2.0
    }

    fn penalty_width(&self) -> f64 {
        0.0
    }
}
