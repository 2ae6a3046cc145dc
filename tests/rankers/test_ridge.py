from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from premsel.rankers.ridge import PANEL, Ridge, Summary

SIZE = 2 * PANEL + 100


@pytest.fixture(scope="module")
def matrix():
    points = np.random.default_rng(0).normal(size=(SIZE + 3, 6))
    squares = (points**2).sum(1)
    return np.exp((2 * points @ points.T - squares - squares[:, None]) / 4).astype(np.float32)


def weights(matrix, counts, examples=SIZE, summarised=0):
    def kernel(rows, columns):
        return matrix[np.ix_(rows, columns)]

    summary = Summary.of(kernel, summarised, 60) if summarised else None
    ridge = Ridge(kernel, 0.5, examples, summary)
    with ThreadPoolExecutor(2) as pool:
        ridge.grow(max(counts), pool)
    return ridge.weights(
        matrix[-len(counts) :, : max(counts)], np.array(counts), np.array(counts) % 89
    ), summary


def test_one_factor_solves_every_prefix(matrix):
    counts = [SIZE, PANEL, PANEL + 9]
    for row, goal, m in zip(weights(matrix, counts)[0], matrix[-3:], counts, strict=True):
        expected = np.linalg.solve(matrix[:m, :m] + 0.5 * np.eye(m), goal[:m])
        np.testing.assert_allclose(row, np.pad(expected, (0, SIZE - m)), atol=1e-4)


def test_later_examples_and_other_goals_change_no_bit(matrix):
    m = PANEL + 9
    alone, among = weights(matrix, [m], m)[0][0], weights(matrix, [SIZE, 5, m])[0][2]
    assert alone.tobytes() == among[:m].tobytes()


def test_a_summary_puts_the_nystrom_kernel_in_place_of_the_older_examples(matrix):
    old, m = 500, PANEL + 600
    [row], summary = weights(matrix, [m], summarised=old)
    sides = matrix[:, summary.landmarks].astype(float)
    mixed = sides @ np.linalg.solve(sides[summary.landmarks], sides.T)
    mixed[old:, old:] = matrix[old:, old:]
    expected = np.linalg.solve(mixed[:m, :m] + 0.5 * np.eye(m), mixed[-1, :m])
    np.testing.assert_allclose(row, expected, atol=1e-4)
