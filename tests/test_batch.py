"""The parallel map behaves as `map` does."""

import itertools
import threading

import pytest

from speller.api.threads import in_order


@pytest.mark.parametrize("jobs", [None, 1, 2, 5])
def test_results_keep_their_order(jobs):
    assert list(in_order(str, range(300), jobs)) == list(map(str, range(300)))


def test_workers_run_at_once():
    meeting = threading.Barrier(3, timeout=30)
    assert sorted(in_order(lambda _: meeting.wait(), range(3), 3)) == [0, 1, 2]


def test_it_reads_only_a_little_ahead_and_its_workers_stop():
    source = itertools.count()
    results = in_order(str, source, 2)
    assert list(itertools.islice(results, 10)) == list("0123456789")
    workers = [thread for thread in threading.enumerate() if thread.name.startswith("speller")]
    results.close()
    for worker in workers:
        worker.join(30)
    assert workers and not any(worker.is_alive() for worker in workers)
    assert next(source) <= 15


def test_it_does_not_read_ahead_of_a_source_that_pauses():
    source = itertools.count()
    results = in_order(str, source, 2, lambda item: item == 2)
    assert list(itertools.islice(results, 3)) == ["0", "1", "2"]
    assert next(source) == 3


@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize("in_source", [False, True])
def test_an_error_follows_the_results_before_it(jobs, in_source):
    items = ["1", "2", "three", "4"]
    results = in_order(int, map(int, items) if in_source else items, jobs)
    assert [next(results), next(results)] == [1, 2]
    with pytest.raises(ValueError, match="three"):
        next(results)


@pytest.mark.parametrize(("jobs", "error"), [(0, ValueError), (1.5, TypeError), (True, TypeError)])
def test_a_bad_number_of_jobs_is_refused_at_once(jobs, error):
    with pytest.raises(error, match="jobs"):
        in_order(str, [], jobs)
