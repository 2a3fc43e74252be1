//! Runs jobs on all cores, and hands on their results in order.

use std::ops::ControlFlow;
use std::sync::{Mutex, mpsc};
use std::thread;

/// Workers run at most this many jobs each ahead of the one being reported, so memory does not grow with the batch.
const LOOKAHEAD: usize = 8;

pub fn in_order<R: Send>(
    count: usize,
    threads: usize,
    work: impl Fn(usize) -> R + Sync,
    mut report: impl FnMut(R) -> ControlFlow<()>,
) {
    if count == 1 {
        let _ = report(work(0));
        return;
    }
    let (announce, pending) = mpsc::sync_channel(threads * LOOKAHEAD);
    let queue = Mutex::new((0..count, announce));
    // Each job announces its own channel while it holds the queue, which keeps the channels in input order.
    let claim = || {
        let mut queue = queue.lock().ok()?;
        let (index, (result, slot)) = (queue.0.next()?, mpsc::channel());
        queue.1.send(slot).ok().map(|()| (index, result))
    };
    thread::scope(|scope| {
        for _ in 0..threads.min(count) {
            scope.spawn(|| while claim().is_some_and(|(index, result)| result.send(work(index)).is_ok()) {});
        }
        let _ = pending.into_iter().take(count).map_while(|slot| slot.recv().ok()).try_for_each(&mut report);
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
