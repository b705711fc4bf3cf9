//! Drawing animated scenes as a GIF that is small enough to post online.

use std::io;

use common::scene::{Moment, Motion, Scene};
use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::canvas::Canvas;
use super::picture::{LARGEST_ZOOM, Picture};
use super::{Scenes, palette};

/// The size that a GIF file should stay under. It is below the limit of 10 MB because the size is
/// only estimated, from one frame.
const TARGET_BYTES: usize = 9_000_000;
/// The most pixels that all frames together should have, so that a GIF is drawn in a few seconds.
const TARGET_PIXELS: usize = 360_000_000;
/// To make a GIF smaller, its map cells are shrunk down to this many pixels a side. If that is not
/// enough, frames are dropped.
const LEAST_ZOOM: usize = 4;
/// The number of consecutive frames in a batch, which is one thread's piece of work.
const BATCH: usize = 12;
/// How long the last frame is shown before the GIF repeats, in hundredths of a second.
const LAST_DELAY: u16 = 300;

/// A GIF that is yet to be drawn. Its frames are drawn in batches, which a front end may share
/// among threads.
pub struct Animation<'a> {
    scene: &'a dyn Scene,
    picture: Picture<'a>,
    moments: Vec<Moment>,
}

/// A run of consecutive frames of an [`Animation`], drawn and compressed.
pub struct Batch(Vec<Frame<'static>>);

impl<'a> Animation<'a> {
    /// Plans a GIF of the `scenes`: chooses its size in pixels and which frames to draw, so that
    /// the file stays small.
    pub fn new(scenes: &'a Scenes<'a>, title: &str) -> Self {
        let (scene, (picture, stride)) = (&*scenes[0], fit(scenes, title));
        let mut moments: Vec<Moment> =
            (0..scene.frames()).rev().step_by(stride).map(Moment::Frame).collect();
        moments.reverse();
        if scene.motion() == Motion::Minutes {
            moments.push(Moment::Still);
        }
        Self { scene, picture, moments }
    }

    /// The number of batches of frames that must be drawn to make the whole GIF.
    pub fn batches(&self) -> usize {
        self.moments.len().div_ceil(BATCH)
    }

    /// Draws and compresses the frames of the batch with this index, counted from 0.
    pub fn draw(&self, batch: usize) -> Batch {
        let start = batch * BATCH;
        let mut before = start.checked_sub(1).map(|before| self.picture.draw(self.moments[before]));
        let frames = self.moments[start..].iter().take(BATCH).map(|&moment| {
            let canvas = self.picture.draw(moment);
            let frame = encode(self.scene, &canvas, before.as_ref());
            before = Some(canvas);
            frame
        });
        Batch(frames.collect())
    }

    /// Joins the `batches`, which must be complete and in order, into the bytes of a GIF file.
    pub fn finish(&self, batches: Vec<Batch>) -> io::Result<Vec<u8>> {
        let mut frames: Vec<Frame<'_>> = batches.into_iter().flat_map(|batch| batch.0).collect();
        // A short animation is slowed, to last a few seconds.
        let delay = (600 / frames.len()).clamp(5, 40) as u16;
        frames.iter_mut().for_each(|frame| frame.delay = delay);
        if let Some(last) = frames.last_mut() {
            last.delay = LAST_DELAY;
        }

        let write = || {
            let [width, height] = self.picture.size().map(|side| side as u16);
            let mut encoder = Encoder::new(Vec::new(), width, height, &palette::colours())?;
            encoder.set_repeat(Repeat::Infinite)?;
            frames.iter().try_for_each(|frame| encoder.write_lzw_pre_encoded_frame(frame))?;
            encoder.into_inner()
        };
        write().map_err(io::Error::other)
    }
}

/// The largest picture of the `scenes` whose GIF stays within `TARGET_BYTES` and `TARGET_PIXELS`,
/// and the step between the frames to draw: 1 for every frame, 2 for every other, and so on.
fn fit<'a>(scenes: &'a Scenes<'a>, title: &str) -> (Picture<'a>, usize) {
    let scene = &*scenes[0];
    let (frames, mut zoom) = (scene.frames(), LARGEST_ZOOM);
    loop {
        let picture = Picture::new(scenes, title, zoom);
        let [before, middle] =
            [(frames / 2).saturating_sub(1), frames / 2].map(|at| picture.draw(Moment::Frame(at)));
        let bytes = encode(scene, &middle, Some(&before)).buffer.len() * frames;
        let stride = bytes
            .div_ceil(TARGET_BYTES)
            .max((middle.pixels.len() * frames).div_ceil(TARGET_PIXELS));
        if stride <= 1 || picture.zoom <= LEAST_ZOOM {
            return (picture, stride.max(1));
        }
        zoom = picture.zoom - 1;
    }
}

/// Compresses `canvas` as a GIF frame that holds only the rows that differ from `before`, the
/// previous frame's canvas. With `None`, for the first frame, it holds every row.
fn encode(scene: &dyn Scene, canvas: &Canvas, before: Option<&Canvas>) -> Frame<'static> {
    let [width, height] = canvas.size;
    let mut pixels = canvas.pixels.clone();
    let mut changed_rows = Vec::new();
    for (y, row) in pixels.chunks_exact_mut(width).enumerate() {
        match before.map(|before| &before.pixels[y * width..][..width]) {
            Some(old) if row == old => {
                row.fill(palette::UNCHANGED);
                continue;
            }
            // Where the whole map moves, marking what stayed would only break up its patterns.
            Some(old) if scene.motion() == Motion::Search => {
                for (pixel, old) in row.iter_mut().zip(old) {
                    *pixel = if pixel == old { palette::UNCHANGED } else { *pixel };
                }
            }
            _ => {}
        }
        changed_rows.push(y);
    }

    let (top, bottom) = changed_rows
        .first()
        .zip(changed_rows.last())
        .map_or((height - 1, height), |(&top, &last)| (top, last + 1));
    let pixels = &pixels[top * width..bottom * width];
    let mut frame = Frame::from_indexed_pixels(
        width as u16,
        (bottom - top) as u16,
        pixels,
        Some(palette::UNCHANGED),
    );
    frame.top = top as u16;
    frame.dispose = DisposalMethod::Keep;
    frame.make_lzw_pre_encoded();
    frame
}
