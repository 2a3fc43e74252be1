//! Shares work among threads, where the caller allows more than one.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

/// `work` for each index below `count`, in order. Each thread gets its own state from `start`.
pub fn map<S, R: Send>(
    threads: usize,
    count: usize,
    start: impl Fn() -> S + Sync,
    work: impl Fn(&mut S, usize) -> R + Sync,
) -> Vec<R> {
    let next = AtomicUsize::new(0);
    let worker = || {
        let mut state = start();
        let claimed =
            std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed)).take_while(|&index| index < count);
        claimed.map(|index| (index, work(&mut state, index))).collect::<Vec<_>>()
    };
    let mut results = if threads.min(count) < 2 {
        worker()
    } else {
        thread::scope(|scope| {
            // If no thread can be had, this one does it all.
            let helpers: Vec<_> = (1..threads.min(count))
                .filter_map(|_| thread::Builder::new().spawn_scoped(scope, worker).ok())
                .collect();
            let mut results = worker();
            for helper in helpers {
                results.extend(helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
            }
            results
        })
    };
    results.sort_unstable_by_key(|result| result.0);
    results.into_iter().map(|result| result.1).collect()
}

/// Both results, made side by side if there are threads for it.
pub fn join<A: Send, B>(threads: usize, first: impl Fn() -> A + Sync, second: impl FnOnce() -> B) -> (A, B) {
    if threads < 2 {
        return (first(), second());
    }
    thread::scope(|scope| {
        let helper = thread::Builder::new().spawn_scoped(scope, &first);
        let second = second();
        (
            helper.map_or_else(
                |_| first(),
                |helper| helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
            ),
            second,
        )
    })
}

/// `work` on each part of `items`, with the part's index.
pub fn fill<T: Send>(threads: usize, items: &mut [T], part: usize, work: impl Fn(usize, &mut [T]) + Sync) {
    let count = items.len().div_ceil(part);
    let parts = Mutex::new(items.chunks_mut(part).enumerate());
    let next = || parts.lock().ok()?.next();
    map(threads, count, || (), |(), _| next().map(|(index, part)| work(index, part)));
}

#[cfg(test)]
mod tests {
    #[test]
    fn results_keep_their_order() {
        assert_eq!(super::map(3, 100, || 2, |factor, index| index * *factor), (0..200).step_by(2).collect::<Vec<_>>());
    }
}
