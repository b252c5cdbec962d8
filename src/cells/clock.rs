//! The time, and the deadlines that let every long job stop.

use std::cell::Cell;

/// Milliseconds since some fixed moment.
#[cfg(not(target_arch = "wasm32"))]
pub fn now() -> f64 {
    static START: std::sync::LazyLock<std::time::Instant> = std::sync::LazyLock::new(std::time::Instant::now);
    START.elapsed().as_secs_f64() * 1000.0
}

/// Milliseconds since some fixed moment.
#[cfg(target_arch = "wasm32")]
pub fn now() -> f64 {
    use js_sys::{Reflect, global};
    thread_local! {
        static PERFORMANCE: Option<web_sys::Performance> =
            Reflect::get(&global(), &"performance".into()).ok().map(Into::into);
    }
    PERFORMANCE.with(|performance| performance.as_ref().map_or_else(js_sys::Date::now, web_sys::Performance::now))
}

/// When a job should hand control back.
#[derive(Clone, Debug)]
pub struct Deadline {
    time: f64,
    /// Lets tests interrupt a job at a point that repeats from run to run.
    checks_left: Cell<u64>,
}

impl Deadline {
    pub fn never() -> Self {
        Self { time: f64::INFINITY, checks_left: Cell::new(u64::MAX) }
    }

    pub fn after(milliseconds: f64) -> Self {
        Self { time: now() + milliseconds, ..Self::never() }
    }

    /// For tests, which must stop at the same point in every run.
    pub fn after_checks(checks: u64) -> Self {
        Self { checks_left: Cell::new(checks), ..Self::never() }
    }

    /// Reads the clock, so hot loops should ask only now and then.
    pub fn has_passed(&self) -> bool {
        self.checks_left.replace(self.checks_left.get().saturating_sub(1)) == 0 || now() >= self.time
    }
}
