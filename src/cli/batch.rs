//! Runs jobs on all cores, and hands on their results in order.

use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::sync::mpsc;

/// Workers run at most this many jobs each ahead of the one being reported, so memory does not grow with the batch.
const LOOKAHEAD: usize = 4;

pub fn in_order<R: Send>(
    count: usize,
    threads: usize,
    work: impl Fn(usize) -> R + Sync,
    mut report: impl FnMut(R) -> ControlFlow<()>,
) {
    let Ok(pool) = rayon::ThreadPoolBuilder::new().num_threads(threads.min(count)).build() else {
        let _ = (0..count).map(work).try_for_each(report);
        return;
    };
    pool.in_place_scope_fifo(|scope| {
        let work = &work;
        let mut started = (0..count).map(|index| {
            let (result, slot) = mpsc::channel();
            scope.spawn_fifo(move |_| drop(result.send(work(index))));
            slot
        });
        let mut pending: VecDeque<_> = started.by_ref().take(threads * LOOKAHEAD).collect();
        while pending.pop_front().and_then(|slot| slot.recv().ok()).is_some_and(|result| report(result).is_continue()) {
            pending.extend(started.next());
        }
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::sync::atomic::{AtomicUsize, Ordering};

    #[test]
    fn results_come_in_order_and_a_break_stops_the_work() {
        let (started, mut seen) = (AtomicUsize::new(0), Vec::new());
        let work = |index| (started.fetch_add(1, Ordering::Relaxed), index).1;
        in_order(10_000, 3, work, |index| {
            seen.push(index);
            if index == 99 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        assert_eq!(seen, (0..100).collect::<Vec<_>>());
        assert!(started.into_inner() <= 100 + 3 * LOOKAHEAD + 3);
    }
}
