import pytest

from tests.driver import Driver


@pytest.fixture
def start():
    """Starts the app, with any settings given by name."""
    drivers = []

    def started(**options):
        drivers.append(Driver(**options))
        return drivers[-1]

    yield started
    for driver in drivers:
        driver.close()
