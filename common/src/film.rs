//! An algorithm at work on a map, and then the route, as the frames of a scene.

use crate::scene::{Ink, Key, Look, Moment, Motion, Overlay, Scene, Shape};
use crate::search::Weight;
use crate::trace::{Trace, Visit};
use crate::{Algorithm, Budget, OverBudget, Part, Point, Puzzle, Settings};

/// The speed of an animation: how many of an algorithm's steps are shown in how many frames. Films
/// with the same tempo keep pace with each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tempo {
    frames: usize,
    steps: u64,
}

impl Tempo {
    /// How many frames show the search, in an animation that lasts a few seconds.
    pub const BRIEF: usize = 90;

    /// A tempo that spreads `steps` steps over `frames` frames. If there are fewer steps than
    /// frames, each step gets one frame.
    pub fn new(steps: u64, frames: usize) -> Self {
        Self { frames: steps.clamp(1, frames.max(1) as u64) as usize, steps }
    }

    /// A tempo with as many frames as this one, but with `steps` steps spread over them.
    pub fn with_steps(self, steps: u64) -> Self {
        Self { steps, ..self }
    }

    /// How many frames it takes to draw the route, once the search is over.
    fn route_frames(self) -> usize {
        self.frames.div_ceil(3).min(30)
    }
}

/// An animation of an algorithm at work on a map, which ends by drawing the route.
pub struct Film<'a> {
    map: Box<dyn Scene + 'a>,
    /// The whole route and its marks, as the map's still picture draws them.
    route: Overlay,
    /// The algorithm's name, which begins the caption. `ending` is added once the search is over.
    name: String,
    ending: String,
    trace: Box<dyn Trace>,
    tempo: Tempo,
}

impl<'a> Film<'a> {
    /// A film that plays the `trace` of `algorithm` over `map`, at this `tempo`. The map must hold
    /// every cell that the trace reaches.
    pub fn new(
        map: Box<dyn Scene + 'a>,
        algorithm: Algorithm,
        trace: Box<dyn Trace>,
        tempo: Tempo,
    ) -> Self {
        let (name, ending) = (algorithm.to_string(), ", done".to_owned());
        Self { route: map.overlay(Moment::Still), map, name, ending, trace, tempo }
    }

    /// This film, with a caption that names the `weight` by which A* multiplied its estimate.
    pub fn weighted(self, weight: Weight) -> Self {
        Self { name: format!("{}, {weight}", self.name), ..self }
    }

    /// This film, with a last caption that says that its route costs `total`, and not the `best`.
    pub fn falling_short(self, total: u64, best: u64) -> Self {
        Self { ending: format!("; {total}, not the best {best}"), ..self }
    }

    /// Runs `algorithm` on a part of `puzzle`, and returns a brief animation of its search. If the
    /// algorithm does no search that could be drawn, it returns just the map with the route.
    pub fn of(
        puzzle: &'a dyn Puzzle,
        algorithm: Algorithm,
        part: Part,
        budget: Budget,
    ) -> Result<Box<dyn Scene + 'a>, OverBudget> {
        let trace = puzzle.trace(algorithm, part, Settings::default().with_budget(budget))?;
        let covering = trace.as_ref().map_or(Point::ORIGIN, |trace| trace.corner());
        let map = match trace.as_ref().and_then(|trace| trace.route()) {
            Some(own) => puzzle.route_scene(part, Some(own), covering),
            None => puzzle.route_scene(part, puzzle.route(part, budget)?.as_ref(), covering),
        };
        let Some(trace) = trace else { return Ok(map) };
        let tempo = Tempo::new(trace.steps(), Tempo::BRIEF);
        Ok(Box::new(Self::new(map, algorithm, trace, tempo)))
    }

    fn step(&self, frame: usize) -> u64 {
        let due = (frame as u64).saturating_mul(self.tempo.steps) / self.tempo.frames as u64;
        due.min(self.trace.steps())
    }

    /// How many frames after the end of the search `frame` comes, or `None` if it comes before.
    fn since_the_end(&self, frame: usize) -> Option<usize> {
        let end = (self.trace.steps() * self.tempo.frames as u64).div_ceil(self.tempo.steps.max(1));
        frame.checked_sub(end as usize)
    }

    /// The number of the frame to draw for `moment`. A still picture shows the last frame.
    fn frame(&self, moment: Moment) -> usize {
        if let Moment::Frame(frame) = moment { frame } else { self.frames() - 1 }
    }
}

impl Scene for Film<'_> {
    fn corner(&self) -> Point {
        self.map.corner()
    }

    fn motion(&self) -> Motion {
        Motion::Search
    }

    fn frames(&self) -> usize {
        self.tempo.frames + self.tempo.route_frames()
    }

    fn legend(&self) -> Vec<Key> {
        let (mut keys, [open, done]) = (self.map.legend(), self.trace.labels());
        let has_weather = self.trace.minute(0).is_some();
        keys.retain(|key| has_weather || !matches!(key.look.ink, Ink::Weather(_)));
        keys.push(Key::new(Look::new(Ink::Frontier, ' '), open));
        if !done.is_empty() {
            keys.push(Key::new(Look::new(Ink::Searched(5), ' '), done));
        }
        keys
    }

    fn cell(&self, moment: Moment, point: Point) -> Look {
        let step = self.step(self.frame(moment));
        let look = match self.trace.minute(step) {
            Some(minute) => self.map.cell(Moment::Frame(minute as usize), point),
            // The queued states belong to many minutes, so no one minute's blizzards would be true.
            None => match self.map.cell(Moment::Still, point) {
                Look { ink: Ink::Weather(_), .. } => Look::new(Ink::Ground(0), '.'),
                look => look,
            },
        };
        match (self.trace.visit(step, point), look.ink) {
            (Visit::Open, _) => Look { ink: Ink::Frontier, ..look },
            (Visit::Done, Ink::Ground(shade)) => Look { ink: Ink::Searched(shade), ..look },
            _ => look,
        }
    }

    fn overlay(&self, moment: Moment) -> Overlay {
        let frame = self.frame(moment);
        let (since, whole) = (self.since_the_end(frame), self.tempo.route_frames());
        let drawn = since.map_or(0, |since| (since + 1).min(whole));
        let (work, ending) =
            (self.trace.work(self.step(frame)), since.map_or("", |_| &self.ending));

        let mut overlay = Overlay::new(format!("{}: {work}{ending}", self.name));
        overlay.trail = self.route.trail[..self.route.trail.len() * drawn / whole].to_vec();
        // The start and the goal are known from the outset. On a map that moves, the mark is of
        // where the route has got to, which is not.
        let has_fixed_ends = self.map.motion() == Motion::Search;
        let is_due =
            |look: Look| drawn == whole || (has_fixed_ends && self.shape(look) == Shape::Endpoint);
        overlay.marks = self.route.marks.iter().copied().filter(|mark| is_due(mark.1)).collect();
        overlay
    }

    fn notes(&self) -> Vec<String> {
        self.map.notes()
    }

    fn minute(&self, moment: Moment) -> u64 {
        self.trace.minute(self.step(self.frame(moment))).unwrap_or(0)
    }

    fn trace_at(&self, moment: Moment) -> Option<(&dyn Trace, u64)> {
        Some((&*self.trace, self.step(self.frame(moment))))
    }

    fn shape(&self, look: Look) -> Shape {
        self.map.shape(look)
    }
}
