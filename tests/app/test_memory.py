"""A page's pixels are freed when it is done, without waiting for the garbage collector."""

import gc

import pytest

import gridsight
from gridsight_vision.observation import Observation
from support.commands import SAMPLES


def observations():
    return sum(type(each) is Observation for each in gc.get_objects())


@pytest.mark.parametrize("sample", ["binairo", "tents", "sudoku-played"])
def test_no_observation_outlives_its_result(sample):
    gc.collect()
    gc.disable()
    try:
        before = observations()
        [result] = gridsight.solve(SAMPLES / f"{sample}.png")
        assert (result.status, observations()) == ("solved", before)
    finally:
        gc.enable()
