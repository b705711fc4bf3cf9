//! An input as a front end sees it: what can be solved and drawn.

use std::any::Any;

use crate::map_scene::MapScene;
use crate::scene::Scene;
use crate::search::NumberedGraph;
use crate::trace::Traced;
use crate::{Algorithm, Budget, OverBudget, Part, Point, Route, Settings, Size, Solver};

/// A valid input.
pub trait Puzzle: Any + Send + Sync {
    /// A solver for one run, or `None` if the day lacks this algorithm.
    fn solver(&self, algorithm: Algorithm, settings: Settings) -> Option<Box<dyn Solver + '_>>;

    /// A best route, or `None` if the part has none, or the day gives none.
    fn route(&self, _part: Part, _budget: Budget) -> Result<Option<Route>, OverBudget> {
        Ok(None)
    }

    /// The puzzle and its route, ready to draw.
    fn scene(&self, part: Part, budget: Budget) -> Result<Box<dyn Scene + '_>, OverBudget> {
        let route = self.route(part, budget)?;
        Ok(self.route_scene(part, route.as_ref(), Point::ORIGIN))
    }

    /// The part's map with this `route` on it. A map without end, as the cave is, is drawn at least
    /// as far as the cell `covering`. By default the route is drawn on blank ground.
    fn route_scene(
        &self,
        _part: Part,
        route: Option<&Route>,
        covering: Point,
    ) -> Box<dyn Scene + '_> {
        Box::new(MapScene::new(None, route, covering))
    }

    /// Runs `algorithm` on the part, and returns a record of each step that it took, or `None` if
    /// it does no search that could be drawn.
    fn trace(&self, _algorithm: Algorithm, _part: Part, _settings: Settings) -> Traced {
        Ok(None)
    }

    /// The part's graph, for code that cannot know the type of its states. `explain --route` judges
    /// a route by its moves, unless the day has a referee of its own.
    fn numbered_graph(&self, _part: Part) -> Option<Box<dyn NumberedGraph + '_>> {
        None
    }

    /// The input's size, in the terms that [`Day::generate`](crate::Day::generate) takes.
    fn size(&self) -> Option<Size> {
        None
    }

    /// The input in the puzzle's own format, with nothing around it.
    fn text(&self) -> Option<String> {
        None
    }

    /// The text of this input after a click on one `cell` of its map, which changes that cell or
    /// moves the target there. `None` if the cell cannot be changed.
    fn edited(&self, _cell: Point) -> Option<String> {
        None
    }
}
