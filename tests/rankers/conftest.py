import pytest

from tests.rankers.libraries import random_library


@pytest.fixture(scope="session")
def library():
    return random_library()
