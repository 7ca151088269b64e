import multiprocessing
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from itertools import count, islice

import pytest

from chevalet import Lexicon, records

from .samples import MISCOUNTED, SOUND, game

WORDS = Lexicon.from_words(["JOUER"])
SOURCES = [SOUND, b"", MISCOUNTED.encode(), game(">a: 8D JOUER +40 40"), SOUND] * 2


def expected():
    return [records.validate(records.read(data), lexicon=WORDS) for data in SOURCES]


def reports(executor):
    return list(records.validate_all(SOURCES, lexicon=WORDS, executor=executor, batch_size=3))


def test_reports_come_in_order_with_or_without_an_executor():
    with ThreadPoolExecutor(3) as threads:
        assert reports(None) == reports(threads) == expected()


def test_sources_are_taken_only_as_needed_and_in_batches():
    taken, tasks = count(), []

    class Counting(ThreadPoolExecutor):
        def submit(self, task):
            tasks.append(task)
            return super().submit(task)

    endless = (game() for _ in taken)
    with Counting(1) as threads:
        results = records.validate_all(endless, executor=threads, batch_size=5, batches_ahead=2)
        assert next(results).status == "valid"
        results.close()
    assert (next(taken), len(tasks)) == (10, 2)


@pytest.mark.bulk
def test_a_spawned_process_pool_gives_the_same_reports():
    with ProcessPoolExecutor(2, mp_context=multiprocessing.get_context("spawn")) as pool:
        assert reports(pool) == expected()


@pytest.mark.bulk
def test_a_dask_cluster_gives_the_same_reports():
    distributed = pytest.importorskip("distributed")
    settings = {"n_workers": 1, "host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with distributed.LocalCluster(**settings) as cluster, distributed.Client(cluster) as client:
        assert reports(client.get_executor()) == expected()
        for _ in range(5):
            results = records.validate_all(
                [game()] * 40, executor=client.get_executor(), batch_size=2
            )
            assert [report.status for report in islice(results, 5)] == ["valid"] * 5
            results.close()
