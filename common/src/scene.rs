//! A puzzle and its route as plain cells, with nothing of terminals or image files.

use crate::Point;
use crate::trace::Trace;

/// Something to draw. Cells are looked up one by one, so a huge map costs only what is shown.
pub trait Scene: Sync {
    /// The bottom right cell; the top left is the origin.
    fn corner(&self) -> Point;

    /// What the frames show.
    fn motion(&self) -> Motion;

    /// The number of frames, at least 1.
    fn frames(&self) -> usize;

    /// Every look that the scene uses.
    fn legend(&self) -> Vec<Key>;

    /// The background at `point`.
    fn cell(&self, moment: Moment, point: Point) -> Look;

    /// What is drawn over the background.
    fn overlay(&self, moment: Moment) -> Overlay;

    /// Facts about the route that are too long for a caption, a sentence each.
    fn notes(&self) -> Vec<String> {
        Vec::new()
    }

    /// The puzzle's minute that a picture shows, which is 0 unless the map moves.
    fn minute(&self, moment: Moment) -> u64 {
        match (self.motion(), moment) {
            (Motion::Minutes, Moment::Frame(minute)) => minute as u64,
            _ => 0,
        }
    }

    /// The algorithm at work, and the step that a picture shows it after.
    fn trace_at(&self, _moment: Moment) -> Option<(&dyn Trace, u64)> {
        None
    }

    /// What a picture draws for one of this scene's looks.
    fn shape(&self, _look: Look) -> Shape {
        Shape::Plain
    }
}

/// How a look is drawn where there are pixels to draw it with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shape {
    /// A square in the background, a line in a trail, or a dot among the marks.
    Plain,
    /// Something that moves this way.
    Arrow(Point),
    /// Several things in one cell.
    Crowd,
    /// Where a route begins or ends, or has got to.
    Endpoint,
    /// A trail that keeps to one of three tracks through its cells, so that it hides no other.
    Track(u8),
    /// A mark on such a track.
    Halt(u8),
}

/// Which picture of a scene.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    /// The one picture that tells the whole story.
    Still,
    /// A frame of the animation, from 0.
    Frame(usize),
}

/// What a scene's frames show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Motion {
    /// An algorithm at work on a map that stands still.
    Search,
    /// A map that changes, a minute to a frame.
    Minutes,
}

/// How something looks, in colour and as text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    /// The colour's role.
    pub ink: Ink,
    /// The character, which must tell looks apart where there is no colour.
    pub glyph: char,
}

impl Look {
    /// `glyph` in `ink`.
    pub const fn new(ink: Ink, glyph: char) -> Self {
        Self { ink, glyph }
    }

    /// A cell of the map with this `symbol`, in a `shade` from 0 (open) to 8 (dense).
    pub fn ground(symbol: u8, shade: u8) -> Self {
        Self::new(Ink::Ground(shade.min(8)), char::from(symbol))
    }

    /// A wall.
    pub const WALL: Self = Self::new(Ink::Wall, '#');
}

/// The role of a colour. The one who draws picks the colour itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ink {
    /// The map, in a shade from 0 (open) to 8 (dense).
    Ground(u8),
    /// The map where a search has been, in the same shades.
    Searched(u8),
    /// The open set: what a search has reached, and has yet to expand.
    Frontier,
    /// Something that moves over the map, in the same shades.
    Weather(u8),
    /// A wall.
    Wall,
    /// One of three kinds of stretch of a route, from 0.
    Route(u8),
    /// A point of interest.
    Marker,
    /// The step at which somebody's route first goes wrong.
    Fault,
}

/// An entry of the legend.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    /// The look.
    pub look: Look,
    /// What it stands for.
    pub label: &'static str,
}

impl Key {
    /// `look` stands for `label`.
    pub const fn new(look: Look, label: &'static str) -> Self {
        Self { look, label }
    }
}

/// The foreground of one picture.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Overlay {
    /// One line about this picture.
    pub caption: String,
    /// A line through neighbouring cells.
    pub trail: Vec<(Point, Look)>,
    /// Single cells, drawn in order over the trail. A moving view follows the last.
    pub marks: Vec<(Point, Look)>,
}

impl Overlay {
    /// A caption, and nothing to draw yet.
    pub fn new(caption: String) -> Self {
        Self { caption, ..Self::default() }
    }
}
