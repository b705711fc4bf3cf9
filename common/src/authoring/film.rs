//! An algorithm at work on a map, and then the route, as the frames of a scene.

use crate::authoring::trace::{Trace, Visit};
use crate::authoring::weight::Weight;
use crate::scene::{Ink, Key, Look, Moment, Motion, Overlay, Scene, Shape};
use crate::{Algorithm, Budget, OverBudget, Part, Point, Puzzle, Settings};

/// How a trace's steps are cut into frames. Films of one tempo run in step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tempo {
    frames: usize,
    steps: u64,
}

impl Tempo {
    /// The frames of searching in an animation of a few seconds.
    pub const BRIEF: usize = 90;

    /// `steps` steps in `frames` frames, or in one frame each if they are fewer.
    pub fn new(steps: u64, frames: usize) -> Self {
        Self { frames: steps.clamp(1, frames.max(1) as u64) as usize, steps }
    }

    /// The same frames, for another number of steps.
    pub fn with_steps(self, steps: u64) -> Self {
        Self { steps, ..self }
    }

    /// The frames in which the route is drawn, once the search is over.
    fn route_frames(self) -> usize {
        self.frames.div_ceil(3).min(30)
    }
}

/// A route's scene, with a trace played over it.
pub struct Film<'a> {
    map: Box<dyn Scene + 'a>,
    /// The map's still overlay.
    route: Overlay,
    /// The algorithm's name, and what its caption ends on once it is done.
    name: String,
    ending: String,
    trace: Box<dyn Trace>,
    tempo: Tempo,
}

impl<'a> Film<'a> {
    /// `map` must cover the trace.
    pub fn new(
        map: Box<dyn Scene + 'a>,
        algorithm: Algorithm,
        trace: Box<dyn Trace>,
        tempo: Tempo,
    ) -> Self {
        let (name, ending) = (algorithm.to_string(), ", done".to_owned());
        Self { route: map.overlay(Moment::Still), map, name, ending, trace, tempo }
    }

    /// This film, of A* with its estimate at another `weight`.
    pub fn weighted(self, weight: Weight) -> Self {
        Self { name: format!("{}, {weight}", self.name), ..self }
    }

    /// This film, of an algorithm whose route costs `total`, where the `best` costs less.
    pub fn falling_short(self, total: u64, best: u64) -> Self {
        Self { ending: format!("; {total}, not the best {best}"), ..self }
    }

    /// The scene of a day whose animation is its search by `algorithm`.
    pub fn of(
        puzzle: &'a dyn Puzzle,
        algorithm: Algorithm,
        part: Part,
        budget: Budget,
    ) -> Result<Box<dyn Scene + 'a>, OverBudget> {
        let trace = puzzle.extras().pictures.trace(
            algorithm,
            part,
            Settings::default().with_budget(budget),
        )?;
        let covering = trace.as_ref().map_or(Point::ORIGIN, |trace| trace.corner());
        let map = puzzle.extras().pictures.route_scene(
            part,
            puzzle.route(part, budget)?.as_ref(),
            covering,
        );
        let Some(trace) = trace else { return Ok(map) };
        let tempo = Tempo::new(trace.steps(), Tempo::BRIEF);
        Ok(Box::new(Self::new(map, algorithm, trace, tempo)))
    }

    fn step(&self, frame: usize) -> u64 {
        let due = (frame as u64).saturating_mul(self.tempo.steps) / self.tempo.frames as u64;
        due.min(self.trace.steps())
    }

    /// The frames since the search ended, if it has.
    fn since_the_end(&self, frame: usize) -> Option<usize> {
        let end = (self.trace.steps() * self.tempo.frames as u64).div_ceil(self.tempo.steps.max(1));
        frame.checked_sub(end as usize)
    }

    /// The still picture is the last frame.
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
            // The open states belong to many minutes, so no one minute's weather would be true.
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
        let is_due = |look: Look| drawn == whole || self.shape(look) == Shape::Endpoint;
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
