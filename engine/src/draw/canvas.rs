//! An image whose pixels are palette colours, and the few shapes that can be drawn on it.

use std::convert::Infallible;

use common::scene::{Ink, Look, Shape};
use embedded_graphics::mono_font::ascii::{FONT_6X10, FONT_9X15, FONT_10X20};
use embedded_graphics::mono_font::{MonoFont, MonoTextStyle};
use embedded_graphics::pixelcolor::Gray8;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{Circle, PrimitiveStyleBuilder};
use embedded_graphics::text::{Baseline, Text};

use super::layout::Extent;
use super::palette::{self, Colour};

/// The smallest side of a map cell, in pixels, at which a blizzard's arrow can be made out.
const ARROW_SIDE: usize = 7;
/// The smallest side of a map cell, in pixels, at which a digit or a symbol can be read in it.
pub const GLYPH_SIDE: usize = 14;

#[derive(Clone)]
pub struct Canvas {
    pub size: Extent,
    pub pixels: Vec<Colour>,
}

impl Canvas {
    pub fn new(size: Extent) -> Self {
        Self { size, pixels: vec![palette::PAPER; size[0] * size[1]] }
    }

    /// Fills a rectangle, as far as it lies on the canvas.
    pub fn rectangle(&mut self, [left, top]: Extent, [width, height]: Extent, colour: Colour) {
        let columns = left.min(self.size[0])..(left + width).min(self.size[0]);
        for y in top..(top + height).min(self.size[1]) {
            self.pixels[y * self.size[0]..][columns.clone()].fill(colour);
        }
    }

    /// Draws a horizontal or vertical line between the pixels `from` and `to`, thickened by `reach`
    /// pixels on every side.
    pub fn stroke(&mut self, from: Extent, to: Extent, reach: usize, colour: Colour) {
        let corner = [0, 1].map(|axis| from[axis].min(to[axis]).saturating_sub(reach));
        self.rectangle(
            corner,
            [0, 1].map(|axis| from[axis].abs_diff(to[axis]) + 2 * reach + 1),
            colour,
        );
    }

    /// Draws one map cell as a square of `side` pixels, with its top left pixel at `corner`. `zoom`
    /// is the side of the cells in the picture's map, which decides the detail: the cell's `shape`
    /// (such as an arrow) or its character is drawn only if it could be made out at that size.
    pub fn square(&mut self, corner: Extent, side: usize, look: Look, shape: Shape, zoom: usize) {
        let (colour, has_glyph) = (palette::colour(look.ink), zoom >= GLYPH_SIDE);
        if shape == Shape::Plain || zoom < 3 || (shape == Shape::Crowd && has_glyph) {
            self.rectangle(corner, [side; 2], colour);
            if has_glyph {
                self.glyph(corner, side, look.glyph, palette::text_on(look.ink));
            }
            return;
        }
        self.rectangle(corner, [side; 2], palette::colour(Ink::Ground(0)));
        if zoom < ARROW_SIDE {
            return self.rectangle(corner, [side - 1; 2], colour);
        }
        // An arrow is bars that get shorter towards its tip.
        let radius = (side - 2) * 2 / 5;
        let [x, y] = corner.map(|edge| edge + side / 2);
        for step in 0..=radius {
            let (bar, back) = (radius - step, radius / 2);
            let (from, to) = match shape {
                Shape::Arrow(common::Point::RIGHT) => {
                    ([x + step - back, y - bar], [x + step - back, y + bar])
                }
                Shape::Arrow(common::Point::LEFT) => {
                    ([x + back - step, y - bar], [x + back - step, y + bar])
                }
                Shape::Arrow(common::Point::DOWN) => {
                    ([x - bar, y + step - back], [x + bar, y + step - back])
                }
                Shape::Arrow(common::Point::UP) => {
                    ([x - bar, y + back - step], [x + bar, y + back - step])
                }
                _ => ([x - bar, y - step], [x + bar, y + step]),
            };
            self.stroke(from, to, 0, colour);
        }
    }

    /// Draws the character `glyph` in the middle of the square of `side` pixels whose top left
    /// pixel is `corner`.
    pub fn glyph(&mut self, corner: Extent, side: usize, glyph: char, colour: Colour) {
        let font = match side {
            ..22 => &FONT_6X10,
            22..34 => &FONT_9X15,
            _ => &FONT_10X20,
        };
        let size = [font.character_size.width, font.character_size.height];
        let at =
            [0, 1].map(|axis| corner[axis] + (side + 1).saturating_sub(size[axis] as usize) / 2);
        self.text(at, glyph.encode_utf8(&mut [0; 4]), font, colour);
    }

    /// Draws a filled circle with a dark rim.
    pub fn dot(&mut self, centre: Extent, diameter: usize, colour: Colour) {
        let style = PrimitiveStyleBuilder::new().fill_color(Gray8::new(colour));
        let style = style.stroke_color(Gray8::new(palette::PAPER)).stroke_width(1).build();
        let Ok(()) =
            Circle::with_center(point(centre), diameter as u32).into_styled(style).draw(self);
    }

    pub fn text(&mut self, corner: Extent, text: &str, font: &MonoFont<'_>, colour: Colour) {
        let style = MonoTextStyle::new(font, Gray8::new(colour));
        let Ok(_) = Text::with_baseline(text, point(corner), style, Baseline::Top).draw(self);
    }
}

fn point([x, y]: Extent) -> Point {
    Point::new(x as i32, y as i32)
}

impl OriginDimensions for Canvas {
    fn size(&self) -> Size {
        Size::new(self.size[0] as u32, self.size[1] as u32)
    }
}

/// Lets `embedded-graphics` draw on a canvas. That library has no palette colours, so each colour's
/// index is passed as a grey level.
impl DrawTarget for Canvas {
    type Color = Gray8;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Gray8>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        for Pixel(at, colour) in pixels {
            if let (Ok(x), Ok(y)) = (usize::try_from(at.x), usize::try_from(at.y)) {
                self.rectangle([x, y], [1, 1], colour.luma());
            }
        }
        Ok(())
    }
}
