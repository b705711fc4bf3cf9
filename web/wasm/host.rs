//! The worker's clock, and its way to report progress.

use std::time::Duration;

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds() -> f64;

    /// Defined in `worker.ts`.
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(done: usize, total: usize);
}

pub struct Worker;

impl engine::Host for Worker {
    fn now(&self) -> Duration {
        Duration::from_secs_f64(milliseconds() / 1000.0)
    }

    fn progress(&self, done: usize, total: usize) {
        report_progress(done, total);
    }
}
