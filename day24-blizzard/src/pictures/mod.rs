//! What there is to draw: the map with a route on it, and the course of each algorithm.

mod scenery;
mod trace;

use common::authoring::extras::Pictures;
use common::authoring::trace::Traced;
use common::scene::Scene;
use common::{Algorithm, Part, Point, Route, Settings};

use crate::Valley;

impl Pictures for Valley {
    fn route_scene(&self, part: Part, route: Option<&Route>, _: Point) -> Box<dyn Scene + '_> {
        Box::new(scenery::ValleyScene::new(self, part, route))
    }

    fn trace(&self, algorithm: Algorithm, part: Part, settings: Settings) -> Traced {
        trace::of(self, algorithm, part, settings)
    }
}
