//! Drawing scenes in pixels: a title, each scene's caption and map, and a legend.

use std::io;

use common::Point;
use common::scene::{Ink, Key, Look, Moment, Scene, Shape};
use embedded_graphics::mono_font::ascii::{FONT_9X15, FONT_10X20};
use itertools::Itertools;

use super::canvas::{Canvas, GLYPH_SIDE};
use super::layout::{Extent, Layout};
use super::palette::{self, Colour};
use super::{Scenes, legend};
use crate::words;

/// The greatest width and height, in pixels, that all the maps of a picture may take together.
const ROOM: Extent = [1500, 1000];
/// The most pixels that a side of a map cell may take. Only the smallest maps are drawn so large.
pub const LARGEST_ZOOM: usize = 48;
/// The least width of a picture in pixels, so that captions fit even above a narrow map.
const LEAST_WIDTH: usize = 1000;
const MARGIN: usize = 24;
const TITLE: usize = MARGIN + 24;
const CAPTION: usize = 34;
const LINE: usize = 24;
const LETTER: usize = FONT_9X15.character_size.width as usize;
const SWATCH: usize = 15;

/// Draws the `scenes` as they are at `moment`, under a `title`, and returns a PNG file's bytes.
pub fn png(scenes: &Scenes<'_>, title: &str, moment: Moment) -> io::Result<Vec<u8>> {
    let canvas = Picture::new(scenes, title, LARGEST_ZOOM).draw(moment);
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, canvas.size[0] as u32, canvas.size[1] as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette::colours());
    // Filters predict gradients, which palette indices do not have.
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&canvas.pixels)?;
    writer.finish()?;
    Ok(bytes)
}

pub struct Picture<'a> {
    panels: Vec<Panel<'a>>,
    /// The side, in pixels, of each square of the map.
    pub zoom: usize,
    /// The parts of the picture that are the same in every frame: the title, the legend and the
    /// notes.
    backdrop: Canvas,
}

/// One scene, and where in the picture its caption and its map are drawn.
struct Panel<'a> {
    scene: &'a dyn Scene,
    layout: Layout,
    zoom: usize,
    /// The `[x, y]` of the caption's top left pixel.
    caption: Extent,
    /// The `[x, y]` of the map's top left pixel.
    origin: Extent,
}

impl<'a> Picture<'a> {
    /// Lays out a picture of the `scenes`, which must all have the same size. The squares of a map
    /// are as large as fits, but at most `zoom` pixels wide.
    pub fn new(scenes: &'a Scenes<'a>, title: &str, zoom: usize) -> Self {
        let corner = scenes[0].corner();
        // Wide maps go one above the other.
        let grid = if corner.x > 2 * corner.y { [1, scenes.len()] } else { [scenes.len(), 1] };
        let room = [0, 1].map(|axis| ROOM[axis] / grid[axis]);
        let fit = |zoom: usize| {
            let layout =
                Layout::fit(corner, [1, 1], room.map(|room| room / zoom), MARGIN.div_ceil(zoom));
            layout.map(|layout| (layout, zoom))
        };
        let fitted = (1..=zoom).rev().find_map(fit);
        let (layout, zoom) = fitted.unwrap_or_else(|| (Layout::shrunk(corner, room, MARGIN, 1), 1));

        let [map_width, map_height] = layout.size().map(|tiles| tiles * zoom);
        let panel_width = map_width.max((LEAST_WIDTH / grid[0]).min(760));
        let pitch = [panel_width + MARGIN, CAPTION + map_height + MARGIN * 3 / 4];
        let panel = |(index, scene): (usize, &'a (dyn Scene + 'a))| {
            let caption = [MARGIN + index % grid[0] * pitch[0], TITLE + index / grid[0] * pitch[1]];
            let origin = [caption[0] + (panel_width - map_width) / 2, caption[1] + CAPTION];
            Panel { scene, layout, zoom, caption, origin }
        };

        let width = grid[0] * pitch[0] - MARGIN;
        let legend: Vec<Key> = legend(scenes);
        let keys = arrange(&legend, width);
        let key_lines = keys.last().map_or(0, |(_, [_, line])| line + 1);
        let notes =
            layout.describe("pixel").map_or(Vec::new(), |text| words::wrap(&text, width / LETTER));

        let legend_top = TITLE + grid[1] * pitch[1];
        let height = legend_top + (key_lines + notes.len()) * LINE + MARGIN / 2;
        let mut backdrop = Canvas::new([width + 2 * MARGIN, height]);
        backdrop.text([MARGIN, MARGIN - 4], title, &FONT_10X20, palette::TEXT);
        for (key, [x, line]) in keys {
            draw_key(
                &mut backdrop,
                [MARGIN + x, legend_top + line * LINE],
                key,
                scenes[0].shape(key.look),
                palette::once_searched(key.look.ink, &legend),
                zoom,
            );
        }
        for (line, note) in (key_lines..).zip(&notes) {
            backdrop.text(
                [MARGIN, legend_top + line * LINE],
                note,
                &FONT_9X15,
                palette::FAINT_TEXT,
            );
        }
        Self {
            panels: scenes.iter().map(Box::as_ref).enumerate().map(panel).collect(),
            zoom,
            backdrop,
        }
    }

    pub fn size(&self) -> Extent {
        self.backdrop.size
    }

    pub fn draw(&self, moment: Moment) -> Canvas {
        let mut canvas = self.backdrop.clone();
        self.panels.iter().for_each(|panel| panel.draw(&mut canvas, moment));
        canvas
    }
}

impl Panel<'_> {
    fn draw(&self, canvas: &mut Canvas, moment: Moment) {
        let (overlay, zoom) = (self.scene.overlay(moment), self.zoom);
        canvas.text(self.caption, &overlay.caption, &FONT_9X15, palette::FAINT_TEXT);
        for cell in self.layout.cells() {
            let look = self.scene.cell(moment, cell);
            canvas.square(self.corner(cell), zoom, look, self.scene.shape(look), zoom);
        }

        // A dark line under the whole trail first, so that it stands out on any ground.
        let reach = (zoom / 14).max(1);
        self.draw_trail(canvas, &overlay.trail, reach + 1, |_| palette::PAPER);
        self.draw_trail(canvas, &overlay.trail, reach, palette::colour);
        let hides_a_glyph = |&&(_, look): &&(Point, Look)| {
            zoom >= GLYPH_SIDE && self.scene.shape(look) == Shape::Plain
        };
        for &(cell, look) in overlay.trail.iter().filter(hides_a_glyph) {
            canvas.stroke(
                self.centre(cell, look),
                self.centre(cell, look),
                (zoom / 4).max(5),
                palette::colour(look.ink),
            );
        }
        for &(cell, look) in &overlay.marks {
            draw_mark(canvas, self.centre(cell, look), look, self.scene.shape(look), zoom);
        }
        let lettered = overlay.marks.iter().filter(|it| is_lettered(it.1, self.scene.shape(it.1)));
        let lettered: Vec<Point> = lettered.map(|&(cell, _)| cell).collect();
        let has_no_letter = |(cell, _): &&(Point, Look)| !lettered.contains(cell);
        for &(cell, _) in overlay.trail.iter().filter(hides_a_glyph).filter(has_no_letter) {
            canvas.glyph(
                self.corner(cell),
                zoom,
                self.scene.cell(moment, cell).glyph,
                palette::PAPER,
            );
        }
    }

    fn draw_trail(
        &self,
        canvas: &mut Canvas,
        trail: &[(Point, Look)],
        reach: usize,
        colour: fn(Ink) -> u8,
    ) {
        for (&(from, _), &(to, look)) in trail.iter().tuple_windows() {
            let crosses_fold = self.layout.place(from).0 != self.layout.place(to).0;
            // Somebody's own route may jump.
            let from = if crosses_fold || from.distance(to) > 1 { to } else { from };
            canvas.stroke(self.centre(from, look), self.centre(to, look), reach, colour(look.ink));
        }
    }

    fn corner(&self, cell: Point) -> Extent {
        let (_, at) = self.layout.place(cell);
        [0, 1].map(|axis| self.origin[axis] + at[axis] * self.zoom)
    }

    /// The pixel on which a route or a mark with this `look` is centred in `cell`. That is the
    /// cell's middle, but the legs of a journey are shifted apart so that none hides another.
    fn centre(&self, cell: Point, look: Look) -> Extent {
        let shift = match self.scene.shape(look) {
            Shape::Track(track) | Shape::Halt(track) => {
                (isize::from(track) - 1) * (self.zoom / 3).max(3) as isize
            }
            _ => 0,
        };
        self.corner(cell).map(|edge| (edge + self.zoom / 2).saturating_add_signed(shift))
    }
}

/// Whether a mark is told from the others by its letter, as the cave's mouth and target are.
fn is_lettered(look: Look, shape: Shape) -> bool {
    shape == Shape::Endpoint && look.glyph.is_ascii_uppercase()
}

fn draw_mark(canvas: &mut Canvas, centre: Extent, look: Look, shape: Shape, zoom: usize) {
    let size: usize = dot_size(shape, zoom);
    canvas.dot(centre, size, palette::colour(look.ink));
    if is_lettered(look, shape) {
        canvas.glyph(
            centre.map(|it| it.saturating_sub(size / 2)),
            size,
            look.glyph,
            palette::PAPER,
        );
    }
}

fn dot_size(shape: Shape, zoom: usize) -> usize {
    1 | match shape {
        Shape::Endpoint => (zoom * 3 / 4).max(15),
        Shape::Halt(_) => (zoom * 2 / 5).max(9),
        _ if zoom >= GLYPH_SIDE => zoom * 3 / 4,
        _ => 9,
    }
}

/// Lays the legend's entries out in lines of `width` pixels. Each comes back with its place, as
/// `[x in pixels, line number]`.
fn arrange(keys: &[Key], width: usize) -> Vec<(Key, Extent)> {
    let (mut x, mut line) = (0, 0);
    let place = |key: Key| {
        let length = swatch_width(palette::once_searched(key.look.ink, keys))
            + (key.label.len() + 1) * LETTER;
        if x + length > width {
            (x, line) = (0, line + 1);
        }
        let at = [x, line];
        x += length + 2 * LETTER;
        (key, at)
    };
    keys.iter().copied().map(place).collect()
}

fn swatch_width(once_searched: Option<Colour>) -> usize {
    if once_searched.is_some() { 2 * SWATCH + 1 } else { SWATCH }
}

fn draw_key(
    canvas: &mut Canvas,
    [x, y]: Extent,
    Key { look, label }: Key,
    shape: Shape,
    once_searched: Option<Colour>,
    zoom: usize,
) {
    let (middle, colour) = (y + SWATCH / 2, palette::colour(look.ink));
    match (look.ink, shape) {
        (Ink::Marker | Ink::Fault, _) | (_, Shape::Halt(_)) => {
            draw_mark(canvas, [x + SWATCH / 2, middle], look, shape, 1)
        }
        (Ink::Route(_), _) => canvas.stroke([x + 2, middle], [x + SWATCH - 3, middle], 2, colour),
        _ => {
            canvas.rectangle([x - 1, y - 1], [SWATCH + 2; 2], palette::colour(Ink::Wall));
            canvas.square([x, y], SWATCH, look, shape, zoom);
            // A second square, for the same ground where the search has been.
            if let Some(colour) = once_searched {
                let x: usize = x + SWATCH + 1;
                canvas.rectangle([x, y - 1], [SWATCH + 1, SWATCH + 2], palette::colour(Ink::Wall));
                canvas.rectangle([x, y], [SWATCH; 2], colour);
            }
        }
    }
    canvas.text([x + swatch_width(once_searched) + LETTER, y], label, &FONT_9X15, palette::TEXT);
}

#[cfg(test)]
mod tests {
    use common::{Algorithm, Part, Settings};

    use super::*;
    use crate::Input;
    use crate::draw::Drawing;

    #[test]
    fn the_mouth_and_the_target_look_different() {
        let input = Input::parse(&day22_mode_maze::ModeMaze, b"510 10,10").unwrap();
        let drawing = Drawing::new(&input, Part::Two, Settings::default()).unwrap();
        let scene = drawing.scene();
        let drawn = |label: &str| {
            let look = scene.legend().iter().find(|key| key.label == label).unwrap().look;
            let mut canvas = Canvas::new([20, 20]);
            draw_mark(&mut canvas, [10, 10], look, scene.shape(look), 4);
            canvas.pixels
        };
        assert_ne!(drawn("mouth"), drawn("target"));
    }

    #[test]
    fn the_legend_has_the_colours_of_searched_ground() {
        let input = Input::parse(&day15_chiton::Chiton, b"19\n99").unwrap();
        let drawing = Drawing::new(&input, Part::One, Settings::default()).unwrap();
        let films = drawing.films(&[Algorithm::Dijkstra], 9).unwrap();
        let picture = Picture::new(&films, "", LARGEST_ZOOM);
        for cell in [Point::ORIGIN, Point::new(1, 0)] {
            let ink = films[0].cell(Moment::Still, cell).ink;
            assert!(matches!(ink, Ink::Searched(_)));
            assert!(picture.backdrop.pixels.contains(&palette::colour(ink)));
        }
    }
}
