//! A scene as a picture: a title, a caption, the map with its route, and a legend.

use std::io;

use common::Point;
use common::scene::{Ink, Key, Look, Moment, Scene, Shape};
use embedded_graphics::mono_font::ascii::{FONT_9X15, FONT_10X20};
use itertools::Itertools;

use super::canvas::Canvas;
use super::layout::{Extent, Layout};
use super::palette;
use crate::words;

/// The most pixels that the map takes.
const ROOM: Extent = [1500, 1000];
/// The side of a cell of the smallest maps.
pub const LARGEST_ZOOM: usize = 48;
const LEAST_WIDTH: usize = 760;
const MARGIN: usize = 24;
const MAP_TOP: usize = MARGIN + 58;
const LINE: usize = 24;
const LETTER: usize = FONT_9X15.character_size.width as usize;
const SWATCH: usize = 15;

/// The still picture, as a PNG file.
pub fn png(scene: &dyn Scene, title: &str) -> io::Result<Vec<u8>> {
    let canvas = Picture::new(scene, title, LARGEST_ZOOM).draw(Moment::Still);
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
    scene: &'a dyn Scene,
    layout: Layout,
    /// The side of a tile, in pixels.
    pub zoom: usize,
    /// The map's top left pixel.
    origin: Extent,
    /// All that is the same in every frame.
    backdrop: Canvas,
}

impl<'a> Picture<'a> {
    /// Lays a picture out with tiles of at most `zoom` pixels.
    pub fn new(scene: &'a dyn Scene, title: &str, zoom: usize) -> Self {
        let fit = |zoom: usize| {
            let layout = Layout::fit(
                scene.corner(),
                [1, 1],
                ROOM.map(|room| room / zoom),
                MARGIN.div_ceil(zoom),
            );
            layout.map(|layout| (layout, zoom))
        };
        let fitted = (1..=zoom).rev().find_map(fit);
        let (layout, zoom) =
            fitted.unwrap_or_else(|| (Layout::shrunk(scene.corner(), ROOM, MARGIN, 1), 1));

        let [map_width, map_height] = layout.size().map(|tiles| tiles * zoom);
        let width = map_width.max(LEAST_WIDTH);
        let keys = arrange(scene.legend(), width);
        let key_lines = keys.last().map_or(0, |(_, [_, line])| line + 1);
        let notes =
            layout.describe("pixel").map_or(Vec::new(), |text| words::wrap(&text, width / LETTER));

        let legend_top = MAP_TOP + map_height + MARGIN * 3 / 4;
        let height = legend_top + (key_lines + notes.len()) * LINE + MARGIN / 2;
        let mut backdrop = Canvas::new([width + 2 * MARGIN, height]);
        backdrop.text([MARGIN, MARGIN - 4], title, &FONT_10X20, palette::TEXT);
        for (key, [x, line]) in keys {
            draw_key(
                &mut backdrop,
                [MARGIN + x, legend_top + line * LINE],
                key,
                scene.shape(key.look),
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
        Self { scene, layout, zoom, origin: [MARGIN + (width - map_width) / 2, MAP_TOP], backdrop }
    }

    pub fn size(&self) -> Extent {
        self.backdrop.size
    }

    pub fn draw(&self, moment: Moment) -> Canvas {
        let (mut canvas, overlay) = (self.backdrop.clone(), self.scene.overlay(moment));
        canvas.text([MARGIN, MARGIN + 24], &overlay.caption, &FONT_9X15, palette::FAINT_TEXT);
        for cell in self.layout.cells() {
            let look = self.scene.cell(moment, cell);
            canvas.square(
                self.corner(cell),
                self.zoom,
                look.ink,
                self.scene.shape(look),
                self.zoom,
            );
        }

        // A dark line under the whole trail first, so that it stands out on any ground.
        let reach = (self.zoom / 10).max(1);
        self.draw_trail(&mut canvas, &overlay.trail, reach + 1, |_| palette::PAPER);
        self.draw_trail(&mut canvas, &overlay.trail, reach, palette::colour);
        for (cell, look) in overlay.marks {
            canvas.dot(
                self.centre(cell),
                dot_size(self.scene.shape(look), self.zoom),
                palette::colour(look.ink),
            );
        }
        canvas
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
            let from = if crosses_fold { to } else { from };
            let shift = match self.scene.shape(look) {
                Shape::Track(track) => (isize::from(track) - 1) * (self.zoom / 3) as isize,
                _ => 0,
            };
            let [from, to] =
                [from, to].map(|cell| self.centre(cell).map(|at| at.saturating_add_signed(shift)));
            canvas.stroke(from, to, reach, colour(look.ink));
        }
    }

    fn corner(&self, cell: Point) -> Extent {
        let (_, at) = self.layout.place(cell);
        [0, 1].map(|axis| self.origin[axis] + at[axis] * self.zoom)
    }

    fn centre(&self, cell: Point) -> Extent {
        self.corner(cell).map(|edge| edge + self.zoom / 2)
    }
}

fn dot_size(shape: Shape, zoom: usize) -> usize {
    (if shape == Shape::Endpoint { (zoom * 3 / 4).max(15) } else { (zoom / 2).max(9) }) | 1
}

/// Each key with its x and its line.
fn arrange(keys: Vec<Key>, width: usize) -> Vec<(Key, Extent)> {
    let (mut x, mut line) = (0, 0);
    let place = |key: Key| {
        let length = SWATCH + (key.label.len() + 1) * LETTER;
        if x + length > width {
            (x, line) = (0, line + 1);
        }
        let at = [x, line];
        x += length + 2 * LETTER;
        (key, at)
    };
    keys.into_iter().map(place).collect()
}

fn draw_key(
    canvas: &mut Canvas,
    [x, y]: Extent,
    Key { look, label }: Key,
    shape: Shape,
    zoom: usize,
) {
    let (middle, colour) = (y + SWATCH / 2, palette::colour(look.ink));
    match look.ink {
        Ink::Route(_) => canvas.stroke([x + 2, middle], [x + SWATCH - 3, middle], 2, colour),
        Ink::Marker => canvas.dot([x + SWATCH / 2, middle], dot_size(shape, 1), colour),
        _ => {
            canvas.rectangle([x - 1, y - 1], [SWATCH + 2; 2], palette::colour(Ink::Wall));
            canvas.square([x, y], SWATCH, look.ink, shape, zoom);
        }
    }
    canvas.text([x + SWATCH + LETTER, y], label, &FONT_9X15, palette::TEXT);
}
