//! The expedition among the blizzards, minute by minute.

use common::scene::{Ink, Key, Look, Moment, Motion, Overlay, Scene, Shape};
use common::{Part, Point, Route};

use crate::solvers::journey::gaps;
use crate::valley::{HEADINGS, Valley};

const WALL: Look = Look::new(Ink::Wall, '#');
const CLEAR: Look = Look::new(Ink::Ground(0), '.');
const EXPEDITION: Look = Look::new(Ink::Marker, '@');
const LEGS: [Key; 3] = [
    Key::new(Look::new(Ink::Route(0), 'O'), "there"),
    Key::new(Look::new(Ink::Route(1), 'B'), "back"),
    Key::new(Look::new(Ink::Route(2), 'A'), "there again"),
];

/// The minutes of route that trail behind the expedition as it moves.
const TAIL: usize = 24;

const WAIT: char = 'w';

/// By its symbol, which is a digit where there are several.
fn blizzard(symbol: u8) -> Look {
    Look::new(Ink::Weather(if symbol.is_ascii_digit() { 6 } else { 3 }), char::from(symbol))
}

pub(crate) struct ValleyScene<'a> {
    valley: &'a Valley,
    /// For each minute, the expedition's cell and the leg that it is on. Empty if there is no
    /// route.
    minutes: Vec<(Point, usize)>,
    /// The minute at which each leg ends.
    arrivals: Vec<usize>,
}

impl<'a> ValleyScene<'a> {
    pub fn new(valley: &'a Valley, part: Part, route: Option<&Route>) -> Self {
        let goals: Vec<Point> = gaps(valley, part).map(|(_, to)| to).collect();
        let (mut minutes, mut arrivals) = (Vec::new(), Vec::new());
        for (minute, step) in route.iter().flat_map(|route| route.steps()).enumerate() {
            minutes.push((step.point(), arrivals.len().min(goals.len() - 1)));
            if goals.get(arrivals.len()) == Some(&step.point()) {
                arrivals.push(minute);
            }
        }
        Self { valley, minutes, arrivals }
    }

    /// How many legs the route sets out on.
    fn legs(&self) -> usize {
        self.minutes.last().map_or(0, |&(_, leg)| leg + 1)
    }

    fn summary(&self) -> String {
        let waits = self.minutes.windows(2).filter(|pair| pair[0].0 == pair[1].0).count();
        match self.arrivals[..] {
            [there] => format!("{there} minutes, {waits} of them waiting"),
            [there, back, again] => {
                format!(
                    "{again} minutes, {waits} of them waiting: there at {there}, back at {back}"
                )
            }
            _ => "No route: the blizzards never leave a way through".to_owned(),
        }
    }
}

impl Scene for ValleyScene<'_> {
    fn corner(&self) -> Point {
        self.valley.corner()
    }

    fn motion(&self) -> Motion {
        Motion::Minutes
    }

    fn frames(&self) -> usize {
        self.minutes.len().max(1)
    }

    fn legend(&self) -> Vec<Key> {
        let mut keys = LEGS[..self.legs()].to_vec();
        keys.extend(keys.first().map(|there| Key::new(Look { glyph: WAIT, ..there.look }, "wait")));
        keys.extend(self.minutes.first().map(|_| Key::new(EXPEDITION, "expedition")));
        keys.extend([
            Key::new(blizzard(b'>'), "blizzard"),
            Key::new(blizzard(b'2'), "several"),
            Key::new(WALL, "wall"),
        ]);
        keys
    }

    /// The still picture has the blizzards of minute 0.
    fn cell(&self, moment: Moment, point: Point) -> Look {
        match self.valley.symbol(point, self.minute(moment)) {
            b'#' => WALL,
            b'.' => CLEAR,
            symbol => blizzard(symbol),
        }
    }

    fn overlay(&self, moment: Moment) -> Overlay {
        let (shown, caption) = match moment {
            Moment::Frame(minute) if minute < self.minutes.len() => {
                let (last, leg) = (self.minutes.len() - 1, LEGS[self.minutes[minute].1].label);
                (
                    &self.minutes[minute.saturating_sub(TAIL)..=minute],
                    format!("Minute {minute} of {last}: {leg}"),
                )
            }
            _ => (&self.minutes[..], self.summary()),
        };
        let mut overlay = Overlay::new(caption);
        overlay.trail = shown.iter().map(|&(cell, leg)| (cell, LEGS[leg].look)).collect();
        let waits = overlay.trail.windows(2).filter(|pair| pair[0].0 == pair[1].0);
        overlay.marks = waits.map(|pair| (pair[1].0, Look { glyph: WAIT, ..pair[1].1 })).collect();
        overlay.marks.dedup();
        overlay.marks.extend(shown.last().map(|&(cell, _)| (cell, EXPEDITION)));
        overlay
    }

    fn shape(&self, look: Look) -> Shape {
        let heading = HEADINGS.iter().find(|&&(symbol, _)| look == blizzard(symbol));
        match (heading, look.ink) {
            (Some(&(_, heading)), _) => Shape::Arrow(heading),
            (None, Ink::Weather(_)) => Shape::Crowd,
            (None, Ink::Route(leg)) => {
                // A lone leg takes the middle track.
                let track = if self.legs() > 1 { leg } else { 1 };
                if look.glyph == WAIT { Shape::Halt(track) } else { Shape::Track(track) }
            }
            _ if look == EXPEDITION => Shape::Endpoint,
            _ => Shape::Plain,
        }
    }
}
