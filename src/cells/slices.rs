//! Slow work in slices of time.
//!
//! Slow work is written as a plain `async fn` that takes [`Slices`] and calls [`Slices::rest`] now and then. A [`Task`]
//! runs it against one deadline after another, and dropping the task cancels it. No executor is involved.

use crate::clock::Deadline;
use std::cell::{Cell, RefCell};
use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

const NO_DEADLINE: &str = "work rests only at a deadline, and there is none";

/// What slow work knows of the task that runs it.
#[derive(Clone)]
pub struct Slices {
    deadline: Rc<RefCell<Deadline>>,
    progress: Rc<Cell<Option<f64>>>,
    /// Where this part of the work starts in the whole, and its share of the whole.
    part: (f64, f64),
}

impl Slices {
    fn new() -> Self {
        Self { deadline: Rc::new(RefCell::new(Deadline::never())), progress: Rc::default(), part: (0.0, 1.0) }
    }

    /// For a part of the work, whose own progress from 0 to 1 counts as the whole's from `from` to `to`.
    pub fn part(&self, from: f64, to: f64) -> Self {
        let (start, share) = self.part;
        Self { part: (start + from * share, (to - from) * share), ..self.clone() }
    }

    /// Notes the progress from 0 to 1, where it can be told, and waits for the next slice if this one is used up.
    /// It reads the clock, so hot loops should call it only now and then.
    pub async fn rest(&self, progress: impl Into<Option<f64>>) {
        self.progress.set(progress.into().map(|done| self.part.0 + done * self.part.1));
        self.pause().await;
    }

    /// As [`Self::rest`], but the progress stays as it was.
    pub async fn pause(&self) {
        let mut must_wait = self.deadline.borrow().has_passed();
        poll_fn(|_| if std::mem::take(&mut must_wait) { Poll::Pending } else { Poll::Ready(()) }).await;
    }

    /// Gives the slice's deadline to work that stops and resumes by itself, such as an engine.
    pub fn within<T>(&self, work: impl FnOnce(&Deadline) -> T) -> T {
        work(&self.deadline.borrow())
    }
}

pub struct Task<T> {
    work: Pin<Box<dyn Future<Output = T>>>,
    slices: Slices,
}

impl<T> Task<T> {
    pub fn new(work: impl AsyncFnOnce(&Slices) -> T + 'static) -> Self {
        let slices = Slices::new();
        let own = slices.clone();
        Self { work: Box::pin(async move { work(&own).await }), slices }
    }

    /// Gives `None` if the deadline came first. A task that has given its result must not be resumed.
    pub fn resume(&mut self, deadline: Deadline) -> Option<T> {
        self.slices.deadline.replace(deadline);
        poll(self.work.as_mut())
    }

    /// Does the rest of the work in one go.
    pub fn finish(mut self) -> T {
        self.resume(Deadline::never()).expect(NO_DEADLINE)
    }

    /// From 0 to 1, where it can be told.
    pub fn progress(&self) -> Option<f64> {
        self.slices.progress.get()
    }
}

/// Does slow work in one go.
pub fn at_once<T>(work: impl AsyncFnOnce(&Slices) -> T) -> T {
    let slices = Slices::new();
    poll(pin!(work(&slices))).expect(NO_DEADLINE)
}

fn poll<T>(work: Pin<&mut dyn Future<Output = T>>) -> Option<T> {
    match work.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => Some(result),
        Poll::Pending => None,
    }
}
